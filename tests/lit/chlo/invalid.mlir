// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

func.func @erf_of_integers(%a: tensor<2xi32>) {
  // expected-error @+1 {{operand #0 must be a tensor of float elements, but got 'tensor<2xi32>'}}
  %0 = "chlo.erf"(%a) : (tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @zeta_shapes(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects operands of one shape, found (tensor<2xf32>, tensor<3xf32>)}}
  %0 = "chlo.zeta"(%a, %b) : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @broadcast_result(%a: tensor<2x1xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{expects a result of shape [2, 1], found tensor<2x2xf32>}}
  %0 = chlo.broadcast_add %a, %b {broadcast_dimensions = array<i64: 0>} : (tensor<2x1xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @broadcast_dimensions(%a: tensor<2x3xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{expects the number of entries in 'broadcast_dimensions' to be 1, found 2}}
  %0 = chlo.broadcast_add %a, %b {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @broadcast_select_choices(%a: tensor<i1>, %b: tensor<2xf32>, %c: tensor<2xi32>) {
  // expected-error @+1 {{expects choices of one element type, found (f32, i32)}}
  %0 = chlo.broadcast_select %a, %b, %c : (tensor<i1>, tensor<2xf32>, tensor<2xi32>) -> tensor<2xf32>
  return
}

// -----

func.func @constant_like_element(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a result with elements of i32, found tensor<2xf32>}}
  %0 = "chlo.constant_like"(%a) {value = 1 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @top_k_too_many(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a last axis of at least 3 elements, found the shape [2]}}
  %0:2 = "chlo.top_k"(%a) {k = 3} : (tensor<2xf32>) -> (tensor<3xf32>, tensor<3xi32>)
  return
}

// -----

func.func @top_k_indices(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a result with elements of i32, found tensor<1xi64>}}
  %0:2 = "chlo.top_k"(%a) {k = 1} : (tensor<2xf32>) -> (tensor<1xf32>, tensor<1xi64>)
  return
}

// -----

func.func @ragged_dot_no_ragged_axis(%a: tensor<6x3xf32>, %b: tensor<2x3x4xf32>, %c: tensor<2xi32>) {
  // expected-error @+1 {{expects the number of entries in 'lhs_ragged_dimensions' to be 1, found 0}}
  %0 = "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], rhs_group_dimensions = [0]>} : (tensor<6x3xf32>, tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  return
}

// -----

func.func @ragged_dot_no_group_axis(%a: tensor<6x3xf32>, %b: tensor<2x3x4xf32>, %c: tensor<2xi32>) {
  // expected-error @+1 {{expects the number of entries in 'rhs_group_dimensions' to be 1, found 0}}
  %0 = "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0]>} : (tensor<6x3xf32>, tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<6x2x4xf32>
  return
}

// -----

func.func @ragged_dot_groups(%a: tensor<6x3xf32>, %b: tensor<2x3x4xf32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{expects group sizes of shape [2], found [3]}}
  %0 = "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<6x3xf32>, tensor<2x3x4xf32>, tensor<3xi32>) -> tensor<6x4xf32>
  return
}

// -----

func.func @ragged_dot_result(%a: tensor<6x3xf32>, %b: tensor<4x3xf32>, %c: tensor<2xi32>) {
  // expected-error @+1 {{expects a result of shape [2, 6, 4], found tensor<6x4xf32>}}
  %0 = "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [1]>} : (tensor<6x3xf32>, tensor<4x3xf32>, tensor<2xi32>) -> tensor<6x4xf32>
  return
}

// -----

func.func @scan_arguments(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects its region to take (tensor<2xf32>, tensor<3xf32>), found (tensor<3xf32>, tensor<3xf32>)}}
  %0 = chlo.scan(%a) inits (%b) dimension = 1 {
  ^bb0(%x: tensor<3xf32>, %y: tensor<3xf32>):
    stablehlo.return %x : tensor<3xf32>
  } : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @scan_length(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects inputs of size 3 on axis 0, found tensor<2x3xf32>}}
  %0 = chlo.scan(%a) inits (%b) dimension = 0 attributes {scan_dim_size = 3} {
  ^bb0(%x: tensor<3xf32>, %y: tensor<3xf32>):
    stablehlo.return %x : tensor<3xf32>
  } : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @scan_outputs(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects a result of type tensor<2x3xf32>, found tensor<3x2xf32>}}
  %0:2 = chlo.scan(%a) inits (%b) dimension = 0 {
  ^bb0(%x: tensor<3xf32>, %y: tensor<3xf32>):
    stablehlo.return %x, %y : tensor<3xf32>, tensor<3xf32>
  } : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<3x2xf32>, tensor<3xf32>)
  return
}

// -----

func.func @ragged_axis(%a: tensor<4x3xf32>, %b: tensor<2x3x5xf32>, %c: tensor<2xi32>) {
  // expected-error @+1 {{expects 'lhs_ragged_dimensions' within [0, 2), found [2]}}
  %0 = "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [2], rhs_group_dimensions = [0]>} : (tensor<4x3xf32>, tensor<2x3x5xf32>, tensor<2xi32>) -> tensor<4x5xf32>
  return
}

// -----

func.func @ragged_group_axis(%a: tensor<4x3xf32>, %b: tensor<2x3x5xf32>, %c: tensor<2xi32>) {
  // expected-error @+1 {{expects no repeats in the dimensions of rhs, found [1, 1]}}
  %0 = "chlo.ragged_dot"(%a, %b, %c) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [1]>} : (tensor<4x3xf32>, tensor<2x3x5xf32>, tensor<2xi32>) -> tensor<4x5xf32>
  return
}

// -----

func.func @broadcast_axis(%a: tensor<4x3xf32>, %b: tensor<4xf32>) {
  // expected-error @+1 {{expects 'broadcast_dimensions' within [0, 2), found [2]}}
  %0 = chlo.broadcast_add %a, %b {broadcast_dimensions = array<i64: 2>} : (tensor<4x3xf32>, tensor<4xf32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @scan_axis(%a: tensor<4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects 'dimension' within [0, 1), found 1}}
  %0:2 = chlo.scan(%a) inits (%b) dimension = 1 {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x, %y : tensor<f32>, tensor<f32>
  } : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
  return
}

// -----

func.func @scan_carry(%a: tensor<4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects its region to carry on (tensor<f32>), found (tensor<4xf32>)}}
  %0:2 = chlo.scan(%a) inits (%b) dimension = 0 {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x, %a : tensor<f32>, tensor<4xf32>
  } : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
  return
}

// -----

func.func @scan_stack(%a: tensor<4x3xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{cannot stack tensor<f32> along axis 1}}
  %0:2 = chlo.scan(%a) inits (%b) dimension = 1 {
  ^bb0(%x: tensor<4xf32>, %y: tensor<f32>):
    stablehlo.return %y, %y : tensor<f32>, tensor<f32>
  } : (tensor<4x3xf32>, tensor<f32>) -> (tensor<4x3xf32>, tensor<f32>)
  return
}

// -----

func.func @scan_result_counts(%a: tensor<4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects 'resultSegmentSizes' to be [1, 1]}}
  %0:2 = "chlo.scan"(%a, %b) <{dimension = 0, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 2, 0>}> ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x, %y : tensor<f32>, tensor<f32>
  }) : (tensor<4xf32>, tensor<f32>) -> (tensor<4xf32>, tensor<f32>)
  return
}
