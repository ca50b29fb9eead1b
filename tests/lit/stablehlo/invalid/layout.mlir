// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s
// A function is named for the constraints of the specification that it breaks.

func.func @reshape_c1(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{expects an operand and a result of one element type}}
  %0 = stablehlo.reshape %a : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x1x!quant.uniform<i8:f32, 0.25>>
  return
}

// -----

func.func @reshape_c1_per_axis(%a: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{expects the result to keep the scales and zero points of}}
  %0 = stablehlo.reshape %a : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x!quant.uniform<i8:f32:0, {0.5, 4.0}>>
  return
}

// -----

func.func @reshape_c2(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{cannot give the 6 elements of [2, 3] the shape [5]}}
  %0 = stablehlo.reshape %a : (tensor<2x3xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @reshape_c3(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{expects as many elements before the quantized axis as the operand has}}
  %0 = stablehlo.reshape %a : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

// -----

func.func @reshape_to_dynamic(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{result #0 must be a ranked tensor of boolean, signed, unsigned, float, complex, quantized or per-axis quantized elements, of stati}}
  %0 = stablehlo.reshape %a : (tensor<2x3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @dynamic_reshape_c1(%a: tensor<6xf32>, %b: tensor<1xi32>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<?xi32>}}
  %0 = stablehlo.dynamic_reshape %a, %b : (tensor<6xf32>, tensor<1xi32>) -> tensor<?xi32>
  return
}

// -----

func.func @dynamic_reshape_c2(%a: tensor<6xf32>) {
  %b = stablehlo.constant dense<[2, 2]> : tensor<2xi32>
  // expected-error @+1 {{cannot give the 6 elements of [6] the shape [2, 2]}}
  %0 = stablehlo.dynamic_reshape %a, %b : (tensor<6xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @dynamic_reshape_c4(%a: tensor<6xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{expects an 'output_shape' of shape [1], found [2]}}
  %0 = stablehlo.dynamic_reshape %a, %b : (tensor<6xf32>, tensor<2xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @transpose_c1(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<2xi32>}}
  %0 = stablehlo.transpose %a, dims = [0] : (tensor<2xf32>) -> tensor<2xi32>
  return
}

// -----

func.func @transpose_c2(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expects no repeats in 'permutation', found [1, 1]}}
  %0 = stablehlo.transpose %a, dims = [1, 1] : (tensor<2x3xf32>) -> tensor<3x3xf32>
  return
}

// -----

func.func @transpose_c2_count(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expects the number of entries in 'permutation' to be 2, found 1}}
  %0 = stablehlo.transpose %a, dims = [0] : (tensor<2x3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @transpose_c3(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expects a result of shape [3, 2], found tensor<2x3xf32>}}
  %0 = stablehlo.transpose %a, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @transpose_c4(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{expects the quantized axis to move along}}
  %0 = stablehlo.transpose %a, dims = [1, 0] : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

// -----

func.func @reverse_c1(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<3xf32>}}
  %0 = stablehlo.reverse %a, dims = [0] : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @reverse_c2(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects no repeats in 'dimensions', found [0, 0]}}
  %0 = stablehlo.reverse %a, dims = [0, 0] : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @reverse_c3(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects 'dimensions' within [0, 1), found [1]}}
  %0 = stablehlo.reverse %a, dims = [1] : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @broadcast_in_dim_c1(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<2x3xf16>}}
  %0 = stablehlo.broadcast_in_dim %a, dims = [0] : (tensor<2xf32>) -> tensor<2x3xf16>
  return
}

// -----

func.func @broadcast_in_dim_c2(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects the number of entries in 'broadcast_dimensions' to be 1, found 0}}
  %0 = stablehlo.broadcast_in_dim %a, dims = [] : (tensor<2xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @broadcast_in_dim_c3(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects 'broadcast_dimensions' within [0, 2), found [2]}}
  %0 = stablehlo.broadcast_in_dim %a, dims = [2] : (tensor<2xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @broadcast_in_dim_c4(%a: tensor<2x2xf32>) {
  // expected-error @+1 {{expects no repeats in 'broadcast_dimensions', found [0, 0]}}
  %0 = stablehlo.broadcast_in_dim %a, dims = [0, 0] : (tensor<2x2xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @broadcast_in_dim_c5(%a: tensor<2xf32>) {
  // expected-error @+1 {{cannot broadcast [2] to [2, 3] along [1]}}
  %0 = stablehlo.broadcast_in_dim %a, dims = [1] : (tensor<2xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @broadcast_in_dim_c6(%a: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{expects the quantized axis to move along}}
  %0 = stablehlo.broadcast_in_dim %a, dims = [0] : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

// -----

func.func @broadcast_in_dim_c6_spread(%a: tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) {
  // expected-error @+1 {{expects the result to keep the scales and zero points of}}
  %0 = stablehlo.broadcast_in_dim %a, dims = [0] : (tensor<1x!quant.uniform<i8:f32:0, {0.5}>>) -> tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

// -----

func.func @dynamic_broadcast_in_dim_c5(%a: tensor<2xf32>) {
  %b = stablehlo.constant dense<[3]> : tensor<1xi32>
  // expected-error @+1 {{cannot broadcast [2] to [3] along [0]}}
  %0 = stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0] : (tensor<2xf32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @dynamic_broadcast_in_dim_c7(%a: tensor<f32>) {
  %b = stablehlo.constant dense<[3]> : tensor<1xi32>
  // expected-error @+1 {{expects a result of shape [3], found tensor<4xf32>}}
  %0 = stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [] : (tensor<f32>, tensor<1xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @dynamic_broadcast_in_dim_c8(%a: tensor<?xf32>, %b: tensor<1xi32>) {
  // expected-error @+1 {{expects no repeats in the dimensions known to expand or not, found [0, 0]}}
  %0 = stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0] {known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 0>} : (tensor<?xf32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @dynamic_broadcast_in_dim_c9_c10(%a: tensor<?xf32>, %b: tensor<1xi32>) {
  // expected-error @+1 {{expects the dimensions known to expand or not within [0, 1), found [1]}}
  %0 = stablehlo.dynamic_broadcast_in_dim %a, %b, dims = [0] {known_expanding_dimensions = array<i64: 1>} : (tensor<?xf32>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @broadcast_negative(%a: tensor<3xf32>) {
  // expected-error @+1 {{attribute 'broadcast_sizes' must be an array<i64> of sizes, but got array<i64: -2>}}
  %0 = stablehlo.broadcast %a, sizes = [-2] : (tensor<3xf32>) -> tensor<?x3xf32>
  return
}

// -----

func.func @broadcast_result(%a: tensor<3xf32>) {
  // expected-error @+1 {{expects a result of shape [2, 3], found tensor<3x2xf32>}}
  %0 = stablehlo.broadcast %a, sizes = [2] : (tensor<3xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @concatenate_c1(%a: tensor<2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{expects inputs and a result of one element type, found (f32, i32)}}
  %0 = stablehlo.concatenate %a, %b, dim = 0 : (tensor<2xf32>, tensor<2xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @concatenate_c2(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>) {
  // expected-error @+1 {{expects inputs of shape [?, 4], found tensor<2x3xf32>}}
  %0 = stablehlo.concatenate %a, %b, dim = 0 : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @concatenate_c2_rank(%a: tensor<2x3xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{expects the number of axes in each input to be 2, found 1}}
  %0 = stablehlo.concatenate %a, %b, dim = 0 : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @concatenate_c3() {
  // expected-error @+1 {{expects at least one input}}
  %0 = stablehlo.concatenate dim = 0 : () -> tensor<4xf32>
  return
}

// -----

func.func @concatenate_c4(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{expects 'dimension' within [0, 1), found 1}}
  %0 = stablehlo.concatenate %a, %b, dim = 1 : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @concatenate_c6(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects a result of shape [5], found tensor<6xf32>}}
  %0 = stablehlo.concatenate %a, %b, dim = 0 : (tensor<2xf32>, tensor<3xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @bitcast_convert_c1_narrower(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a result of shape [2, 4], found tensor<2x2xi8>}}
  %0 = stablehlo.bitcast_convert %a : (tensor<2xf32>) -> tensor<2x2xi8>
  return
}

// -----

func.func @bitcast_convert_c1_wider(%a: tensor<2x3xi8>) {
  // expected-error @+1 {{expects an operand of shape [2, 4], found [2, 3]}}
  %0 = stablehlo.bitcast_convert %a : (tensor<2x3xi8>) -> tensor<2xf32>
  return
}

// -----

func.func @bitcast_convert_c1_widths(%a: tensor<2xf6E2M3FN>) {
  // expected-error @+1 {{cannot make elements of 8 bits from those of 6}}
  %0 = stablehlo.bitcast_convert %a : (tensor<2xf6E2M3FN>) -> tensor<i8>
  return
}

// -----

func.func @bitcast_convert_c2(%a: tensor<2xcomplex<f32>>) {
  // expected-error @+1 {{cannot convert between real and complex elements}}
  %0 = stablehlo.bitcast_convert %a : (tensor<2xcomplex<f32>>) -> tensor<2xf64>
  return
}

// -----

func.func @get_dimension_size_c1(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects 'dimension' within [0, 1), found 1}}
  %0 = stablehlo.get_dimension_size %a, dim = 1 : (tensor<2xf32>) -> tensor<i32>
  return
}

// -----

func.func @set_dimension_size_axis(%a: tensor<2xf32>, %b: tensor<i32>) {
  // expected-error @+1 {{expects 'dimension' within [0, 1), found 1}}
  %0 = stablehlo.set_dimension_size %a, %b, dim = 1 : (tensor<2xf32>, tensor<i32>) -> tensor<?xf32>
  return
}

// -----

func.func @set_dimension_size_result(%a: tensor<2xf32>) {
  %b = stablehlo.constant dense<2> : tensor<i32>
  // expected-error @+1 {{expects a result of shape [2], found tensor<1xf32>}}
  %0 = stablehlo.set_dimension_size %a, %b, dim = 0 : (tensor<2xf32>, tensor<i32>) -> tensor<1xf32>
  return
}

// -----

func.func @concatenate_c6_bounds(%a: tensor<?xf32, #stablehlo.bounds<4>>, %b: tensor<?xf32, #stablehlo.bounds<2>>) {
  // expected-error @+1 {{expects a result of at most [6], found tensor<7xf32>}}
  %0 = stablehlo.concatenate %a, %b, dim = 0 : (tensor<?xf32, #stablehlo.bounds<4>>, tensor<?xf32, #stablehlo.bounds<2>>) -> tensor<7xf32>
  return
}
