// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s
// A function is named for the constraints of the specification that it breaks.

func.func @gather_c1(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects the number of entries in 'offset_dims', 'collapsed_slice_dims' and 'operand_batching_dims' to be 2}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 3>} : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @gather_c2(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects 'index_vector_dim' within [0, 1], found 2}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 3>} : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @gather_c3(%a: tensor<5x3xf32>, %b: tensor<4x2xi32>) {
  // expected-error @+1 {{expects 2 entries in 'start_index_map', as each index has, found 1}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 3>} : (tensor<5x3xf32>, tensor<4x2xi32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @gather_c4(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects 'offset_dims' in ascending order, found [2, 1]}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [2, 1], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 3>} : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4x1x3xf32>
  return
}

// -----

func.func @gather_c5(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects 'offset_dims' within [0, 2), found [2]}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 3>} : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @gather_c6(%a: tensor<4x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects no repeats in 'collapsed_slice_dims' and 'operand_batching_dims', found [0, 0]}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>} : (tensor<4x3xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @gather_c7_c8(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects 'collapsed_slice_dims' in ascending order, found [1, 0]}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1, 0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>} : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @gather_c9_c12(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects slice sizes of at most 1 on collapsed and batching axes, found [2, 3]}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 2, 3>} : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @gather_c10_c11(%a: tensor<4x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects 'operand_batching_dims' within [0, 2), found [2]}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [2], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>} : (tensor<4x3xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @gather_c13_c14(%a: tensor<4x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects 'start_indices_batching_dims' within [0, 1), found [2]}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [2], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>} : (tensor<4x3xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @gather_c15(%a: tensor<1x3xf32>, %b: tensor<4x1xi32>) {
  // expected-error @+1 {{expects 'start_indices_batching_dims' without 'index_vector_dim', 1}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [1], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>} : (tensor<1x3xf32>, tensor<4x1xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @gather_c16_c17(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects the same sizes at 'operand_batching_dims' and 'start_indices_batching_dims'}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>} : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @gather_c18_c19(%a: tensor<5x3xf32>, %b: tensor<4x2xi32>) {
  // expected-error @+1 {{expects no repeats in 'start_index_map' and 'operand_batching_dims', found [0, 0]}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0, 0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 3>} : (tensor<5x3xf32>, tensor<4x2xi32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @gather_c20(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects the number of slice sizes to be 2, found 1}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>} : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @gather_c21(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects slice sizes within the shape [5, 3], found [1, 4]}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>} : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @gather_c22(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects a result of shape [4, 3], found tensor<3x4xf32>}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 3>} : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<3x4xf32>
  return
}

// -----

func.func @gather_c23(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<4x3xi32>}}
  %0 = "stablehlo.gather"(%a, %b) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 3>} : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4x3xi32>
  return
}

// -----

func.func @dynamic_gather_c20(%a: tensor<5x3xf32>, %b: tensor<4xi32>, %c: tensor<3xi32>) {
  // expected-error @+1 {{expects 'slice_sizes' of shape [2], found [3]}}
  %0 = "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<5x3xf32>, tensor<4xi32>, tensor<3xi32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @dynamic_gather_c22(%a: tensor<5x3xf32>, %b: tensor<4xi32>) {
  %c = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  // expected-error @+1 {{expects a result of shape [4, 2], found tensor<4x3xf32>}}
  %0 = "stablehlo.dynamic_gather"(%a, %b, %c) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<5x3xf32>, tensor<4xi32>, tensor<2xi32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @scatter_c1(%a: tensor<5x3xf32>, %b: tensor<6x3xf32>, %c: tensor<4xi32>, %d: tensor<4x3xf32>, %e: tensor<4x3xf32>) {
  // expected-error @+1 {{expects inputs of one shape, found (tensor<5x3xf32>, tensor<6x3xf32>)}}
  %0:2 = "stablehlo.scatter"(%a, %b, %c, %d, %e) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>, %z: tensor<f32>, %w: tensor<f32>):
    stablehlo.return %x, %y : tensor<f32>, tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<5x3xf32>, tensor<6x3xf32>, tensor<4xi32>, tensor<4x3xf32>, tensor<4x3xf32>) -> (tensor<5x3xf32>, tensor<6x3xf32>)
  return
}

// -----

func.func @scatter_c2(%a: tensor<5x3x1xf32>, %b: tensor<4xi32>, %c: tensor<4x3xf32>) {
  // expected-error @+1 {{expects the number of entries in 'update_window_dims', 'inserted_window_dims' and 'input_batching_dims' to be 3}}
  %0 = "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<5x3x1xf32>, tensor<4xi32>, tensor<4x3xf32>) -> tensor<5x3x1xf32>
  return
}

// -----

func.func @scatter_c21(%a: tensor<5xf32>, %b: tensor<4xi32>, %c: tensor<4xf32>) {
  // expected-error @+1 {{expects 'scatter_dims_to_operand_dims' and 'input_batching_dims' within [0, 1), found [1]}}
  %0 = "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>} : (tensor<5xf32>, tensor<4xi32>, tensor<4xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @scatter_c3(%a: tensor<5x3xf32>, %b: tensor<5x3xf32>, %c: tensor<4xi32>, %d: tensor<4x3xf32>, %e: tensor<4x2xf32>) {
  // expected-error @+1 {{expects updates of one shape, found (tensor<4x3xf32>, tensor<4x2xf32>)}}
  %0:2 = "stablehlo.scatter"(%a, %b, %c, %d, %e) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>, %z: tensor<f32>, %w: tensor<f32>):
    stablehlo.return %x, %y : tensor<f32>, tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<5x3xf32>, tensor<5x3xf32>, tensor<4xi32>, tensor<4x3xf32>, tensor<4x2xf32>) -> (tensor<5x3xf32>, tensor<5x3xf32>)
  return
}

// -----

func.func @scatter_c4(%a: tensor<5x3xf32>, %b: tensor<4xi32>, %c: tensor<2x3xf32>) {
  // expected-error @+1 {{expects updates of shape [4, ?], found [2, 3]}}
  %0 = "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<5x3xf32>, tensor<4xi32>, tensor<2x3xf32>) -> tensor<5x3xf32>
  return
}

// -----

func.func @scatter_c4_window(%a: tensor<5x3xf32>, %b: tensor<4xi32>, %c: tensor<4x4xf32>) {
  // expected-error @+1 {{expects sizes of the updates within the shape [4, 3], found [4, 4]}}
  %0 = "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<5x3xf32>, tensor<4xi32>, tensor<4x4xf32>) -> tensor<5x3xf32>
  return
}

// -----

func.func @scatter_c5(%a: tensor<5x3xf32>, %b: tensor<4xi32>, %c: tensor<4x3xf32>, %d: tensor<4x3xf32>) {
  // expected-error @+1 {{expects the number of updates to be 1, found 2}}
  %0 = "stablehlo.scatter"(%a, %b, %c, %d) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<5x3xf32>, tensor<4xi32>, tensor<4x3xf32>, tensor<4x3xf32>) -> tensor<5x3xf32>
  return
}

// -----

func.func @scatter_c6_c23(%a: tensor<5x3xf32>, %b: tensor<4xi32>, %c: tensor<4x3xi32>) {
  // expected-error @+1 {{cannot promote i32 to the f32 of its region}}
  %0 = "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<5x3xf32>, tensor<4xi32>, tensor<4x3xi32>) -> tensor<5x3xf32>
  return
}

// -----

func.func @scatter_c24(%a: tensor<5x3xf32>, %b: tensor<4xi32>, %c: tensor<4x3xf32>) {
  // expected-error @+1 {{expects a result of shape [5, 3], found tensor<4x3xf32>}}
  %0 = "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<5x3xf32>, tensor<4xi32>, tensor<4x3xf32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @scatter_c25(%a: tensor<5x3xf32>, %b: tensor<4xi32>, %c: tensor<4x3xf32>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<5x3xf64>}}
  %0 = "stablehlo.scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<5x3xf32>, tensor<4xi32>, tensor<4x3xf32>) -> tensor<5x3xf64>
  return
}

// -----

func.func @scatter_c5_no_input(%at: tensor<1xi32>) {
  // expected-error @+1 {{expects at least one input}}
  "stablehlo.scatter"(%at) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<index_vector_dim = 1>} : (tensor<1xi32>) -> ()
  return
}
