// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s
// A function is named for the constraints of the specification that it breaks.

func.func @slice_c1(%a: tensor<4xf32>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<2xi32>}}
  %0 = stablehlo.slice %a [0:2] : (tensor<4xf32>) -> tensor<2xi32>
  return
}

// -----

func.func @slice_c2(%a: tensor<4x4xf32>) {
  // expected-error @+1 {{expects the number of entries in 'start_indices' to be 2, found 1}}
  %0 = stablehlo.slice %a [0:2] : (tensor<4x4xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @slice_c3(%a: tensor<4xf32>) {
  // expected-error @+1 {{cannot take 3:2 from axis 0 of [4]}}
  %0 = stablehlo.slice %a [3:2] : (tensor<4xf32>) -> tensor<0xf32>
  return
}

// -----

func.func @slice_c3_limit(%a: tensor<4xf32>) {
  // expected-error @+1 {{cannot take 0:5 from axis 0 of [4]}}
  %0 = stablehlo.slice %a [0:5] : (tensor<4xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @slice_c3_bound(%a: tensor<?xf32, #stablehlo.bounds<4>>) {
  // expected-error @+1 {{cannot take 0:5 from axis 0 of [4]}}
  %0 = stablehlo.slice %a [0:5] : (tensor<?xf32, #stablehlo.bounds<4>>) -> tensor<5xf32>
  return
}

// -----

func.func @slice_c4(%a: tensor<4xf32>) {
  // expected-error @+1 {{expects positive strides, found [0]}}
  %0 = stablehlo.slice %a [0:2:0] : (tensor<4xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @slice_c5(%a: tensor<4xf32>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<1xf32>}}
  %0 = stablehlo.slice %a [0:3:2] : (tensor<4xf32>) -> tensor<1xf32>
  return
}

// -----

func.func @real_dynamic_slice_types(%a: tensor<4xf32>, %b: tensor<1xi32>, %c: tensor<1xi32>, %d: tensor<1xi64>) {
  // expected-error @+1 {{expects its last three operands to have one type}}
  %0 = stablehlo.real_dynamic_slice %a, %b, %c, %d : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi64>) -> tensor<?xf32>
  return
}

// -----

func.func @real_dynamic_slice_rank(%a: tensor<4xf32>, %b: tensor<2xi32>, %c: tensor<2xi32>, %d: tensor<2xi32>) {
  // expected-error @+1 {{expects its last three operands of shape [1], found [2]}}
  %0 = stablehlo.real_dynamic_slice %a, %b, %c, %d : (tensor<4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @dynamic_slice_c1(%a: tensor<4xf32>, %b: tensor<i32>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<2xf16>}}
  %0 = stablehlo.dynamic_slice %a, %b, sizes = [2] : (tensor<4xf32>, tensor<i32>) -> tensor<2xf16>
  return
}

// -----

func.func @dynamic_slice_c2(%a: tensor<4x4xf32>, %b: tensor<i32>) {
  // expected-error @+1 {{expects the number of start indices to be 2, found 1}}
  %0 = stablehlo.dynamic_slice %a, %b, sizes = [2, 2] : (tensor<4x4xf32>, tensor<i32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @dynamic_slice_c3(%a: tensor<4x4xf32>, %b: tensor<i32>, %c: tensor<i64>) {
  // expected-error @+1 {{expects start indices of one element type, found (i32, i64)}}
  %0 = stablehlo.dynamic_slice %a, %b, %c, sizes = [2, 2] : (tensor<4x4xf32>, tensor<i32>, tensor<i64>) -> tensor<2x2xf32>
  return
}

// -----

func.func @dynamic_slice_c4(%a: tensor<4xf32>, %b: tensor<i32>) {
  // expected-error @+1 {{expects slice sizes within the shape [4], found [5]}}
  %0 = stablehlo.dynamic_slice %a, %b, sizes = [5] : (tensor<4xf32>, tensor<i32>) -> tensor<5xf32>
  return
}

// -----

func.func @dynamic_slice_c5(%a: tensor<4xf32>, %b: tensor<i32>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<3xf32>}}
  %0 = stablehlo.dynamic_slice %a, %b, sizes = [2] : (tensor<4xf32>, tensor<i32>) -> tensor<3xf32>
  return
}

// -----

func.func @dynamic_update_slice_c1(%a: tensor<4xf32>, %b: tensor<2xf32>, %c: tensor<i32>) {
  // expected-error @+1 {{expects a result of shape [4], found tensor<2xf32>}}
  %0 = stablehlo.dynamic_update_slice %a, %b, %c : (tensor<4xf32>, tensor<2xf32>, tensor<i32>) -> tensor<2xf32>
  return
}

// -----

func.func @dynamic_update_slice_c2(%a: tensor<4xf32>, %b: tensor<2xf16>, %c: tensor<i32>) {
  // expected-error @+1 {{expects two operands and a result of one element type, found (f32, f16)}}
  %0 = stablehlo.dynamic_update_slice %a, %b, %c : (tensor<4xf32>, tensor<2xf16>, tensor<i32>) -> tensor<4xf32>
  return
}

// -----

func.func @dynamic_update_slice_c3(%a: tensor<4xf32>, %b: tensor<1x2xf32>, %c: tensor<i32>) {
  // expected-error @+1 {{expects the number of sizes of the update to be 1, found 2}}
  %0 = stablehlo.dynamic_update_slice %a, %b, %c : (tensor<4xf32>, tensor<1x2xf32>, tensor<i32>) -> tensor<4xf32>
  return
}

// -----

func.func @dynamic_update_slice_c4(%a: tensor<4xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{expects the number of start indices to be 1, found 0}}
  %0 = stablehlo.dynamic_update_slice %a, %b : (tensor<4xf32>, tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @dynamic_update_slice_c5(%a: tensor<4x4xf32>, %b: tensor<2x2xf32>, %c: tensor<i32>, %d: tensor<ui32>) {
  // expected-error @+1 {{expects start indices of one element type, found (i32, ui32)}}
  %0 = stablehlo.dynamic_update_slice %a, %b, %c, %d : (tensor<4x4xf32>, tensor<2x2xf32>, tensor<i32>, tensor<ui32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @dynamic_update_slice_c6(%a: tensor<4xf32>, %b: tensor<5xf32>, %c: tensor<i32>) {
  // expected-error @+1 {{expects sizes of the update within the shape [4], found [5]}}
  %0 = stablehlo.dynamic_update_slice %a, %b, %c : (tensor<4xf32>, tensor<5xf32>, tensor<i32>) -> tensor<4xf32>
  return
}

// -----

func.func @pad_c1(%a: tensor<2xf32>, %b: tensor<f16>) {
  // expected-error @+1 {{expects two operands and a result of one element type, found (f32, f16)}}
  %0 = stablehlo.pad %a, %b, low = [1], high = [1], interior = [0] : (tensor<2xf32>, tensor<f16>) -> tensor<4xf32>
  return
}

// -----

func.func @pad_c2(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects the number of entries in 'edge_padding_high' to be 1, found 2}}
  %0 = stablehlo.pad %a, %b, low = [1], high = [1, 1], interior = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @pad_c3(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects no negative interior padding, found [-1]}}
  %0 = stablehlo.pad %a, %b, low = [1], high = [1], interior = [-1] : (tensor<2xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @pad_c4(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects a result of shape [5], found tensor<4xf32>}}
  %0 = stablehlo.pad %a, %b, low = [1], high = [1], interior = [1] : (tensor<2xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @pad_c4_bound(%a: tensor<?xf32, #stablehlo.bounds<2>>, %b: tensor<f32>) {
  // expected-error @+1 {{would have a result of the impossible shape [-1]}}
  %0 = stablehlo.pad %a, %b, low = [-3], high = [0], interior = [0] : (tensor<?xf32, #stablehlo.bounds<2>>, tensor<f32>) -> tensor<?xf32>
  return
}

// -----

func.func @dynamic_pad_c2(%a: tensor<2xf32>, %b: tensor<f32>, %c: tensor<2xi32>, %d: tensor<2xi32>, %e: tensor<2xi32>) {
  // expected-error @+1 {{expects its last three operands of shape [1], found [2]}}
  %0 = stablehlo.dynamic_pad %a, %b, %c, %d, %e : (tensor<2xf32>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @dynamic_pad_c3(%a: tensor<2xf32>, %b: tensor<f32>, %c: tensor<1xi32>, %d: tensor<1xi32>) {
  %e = stablehlo.constant dense<-1> : tensor<1xi32>
  // expected-error @+1 {{expects no negative interior padding, found [-1]}}
  %0 = stablehlo.dynamic_pad %a, %b, %c, %d, %e : (tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @dynamic_pad_c4(%a: tensor<2xf32>, %b: tensor<f32>) {
  %c = stablehlo.constant dense<1> : tensor<1xi32>
  %d = stablehlo.constant dense<2> : tensor<1xi32>
  %e = stablehlo.constant dense<3> : tensor<1xi32>
  // expected-error @+1 {{expects a result of shape [8], found tensor<5xf32>}}
  %0 = stablehlo.dynamic_pad %a, %b, %c, %d, %e : (tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<5xf32>
  return
}

// -----

func.func @dynamic_update_slice_c1_bound(%a: tensor<?xf32, #stablehlo.bounds<2>>, %b: tensor<?xf32, #stablehlo.bounds<4>>, %at: tensor<i32>) {
  // expected-error @+1 {{expects a result of at most [2], found tensor<3xf32>}}
  %0 = stablehlo.dynamic_update_slice %a, %b, %at : (tensor<?xf32, #stablehlo.bounds<2>>, tensor<?xf32, #stablehlo.bounds<4>>, tensor<i32>) -> tensor<3xf32>
  return
}
