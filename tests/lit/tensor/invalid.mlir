// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

func.func @cast_changes_a_size(%x: tensor<4xf32>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = tensor.cast %x : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

func.func @cast_changes_the_element(%x: tensor<4xf32>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = tensor.cast %x : tensor<4xf32> to tensor<4xi32>
  return
}

// -----

func.func @bitcast_changes_the_width(%x: tensor<4xf32>) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = tensor.bitcast %x : tensor<4xf32> to tensor<4xi16>
  return
}

// -----

func.func @dim_of_rank_0(%x: tensor<f32>, %n: index) {
  // expected-error @+1 {{rank 1 or more}}
  %0 = tensor.dim %x, %n : tensor<f32>
  return
}

// -----

func.func @empty_lacks_a_size(%n: index) {
  // expected-error @+1 {{incorrect number of dynamic sizes: expected 2, found 1}}
  %0 = tensor.empty(%n) : tensor<?x?xf32>
  return
}

// -----

func.func @splat_of_another_type(%v: i32) {
  // expected-error @+1 {{expected the element to be 'f32', found 'i32'}}
  %0 = "tensor.splat"(%v) : (i32) -> tensor<2xf32>
  return
}

// -----

func.func @too_few_elements(%v: f32) {
  // expected-error @+1 {{incorrect number of elements: expected 2, found 1}}
  %0 = tensor.from_elements %v : tensor<2xf32>
  return
}

// -----

func.func @body_lacks_an_index(%v: f32) {
  // expected-error @+1 {{incorrect number of block arguments: expected 2, found 1}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<2x2xf32>
  return
}

// -----

func.func @body_yields_another_type() {
  // expected-error @+1 {{expected the yielded type to be 'f32', found 'index'}}
  %0 = tensor.generate {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<2xf32>
  return
}

// -----

func.func @extract_lacks_an_index(%x: tensor<2x2xf32>, %n: index) {
  // expected-error @+1 {{incorrect number of indices: expected 2, found 1}}
  %0 = tensor.extract %x[%n] : tensor<2x2xf32>
  return
}

// -----

func.func @extract_from_a_scalar(%x: f32) {
  // expected-error @+1 {{expected a tensor type, found}}
  %0 = tensor.extract %x[] : f32
  return
}

// -----

func.func @insert_lacks_an_index(%x: tensor<2xf32>, %v: f32) {
  // expected-error @+1 {{incorrect number of indices: expected 1, found 0}}
  %0 = tensor.insert %v into %x[] : tensor<2xf32>
  return
}

// -----

func.func @insert_changes_the_type(%x: tensor<f32>, %v: f32) {
  // expected-error @+1 {{expected the result type to be}}
  %0 = "tensor.insert"(%v, %x) : (f32, tensor<f32>) -> tensor<1xf32>
  return
}

// -----

func.func @gather_dims_out_of_order(%x: tensor<2x2xf32>, %at: tensor<2xindex>) {
  // expected-error @+1 {{increasing dimensions below 2}}
  %0 = tensor.gather %x[%at] gather_dims([1, 0]) : (tensor<2x2xf32>, tensor<2xindex>) -> tensor<1x1xf32>
  return
}

// -----

func.func @gather_with_long_coordinates(%x: tensor<2xf32>, %at: tensor<3xindex>) {
  // expected-error @+1 {{gather_dims has length 1}}
  %0 = tensor.gather %x[%at] gather_dims([0]) : (tensor<2xf32>, tensor<3xindex>) -> tensor<1xf32>
  return
}

// -----

func.func @gather_of_another_shape(%x: tensor<2xf32>, %at: tensor<1xindex>) {
  // expected-error @+1 {{type mismatch}}
  %0 = tensor.gather %x[%at] gather_dims([0]) : (tensor<2xf32>, tensor<1xindex>) -> tensor<2xf32>
  return
}

// -----

func.func @scatter_is_not_unique(%x: tensor<1xf32>, %at: tensor<1xindex>) {
  // expected-error @+1 {{requires 'unique'}}
  %0 = tensor.scatter %x into %x[%at] scatter_dims([0]) : (tensor<1xf32>, tensor<1xf32>, tensor<1xindex>) -> tensor<1xf32>
  return
}

// -----

func.func @slice_lacks_an_offset(%x: tensor<4x4xf32>) {
  // expected-error @+1 {{expected 2 values in 'offsets', found 1}}
  %0 = tensor.extract_slice %x[0] [2, 2] [1, 1] : tensor<4x4xf32> to tensor<2x2xf32>
  return
}

// -----

func.func @slice_at_a_negative_offset(%x: tensor<4xf32>) {
  // expected-error @+1 {{expected offsets to be non-negative}}
  %0 = tensor.extract_slice %x[-1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @slice_of_another_shape(%x: tensor<4x4xf32>) {
  // expected-error @+1 {{or a rank-reduced version}}
  %0 = tensor.extract_slice %x[0, 0] [2, 2] [1, 1] : tensor<4x4xf32> to tensor<2xf32>
  return
}

// -----

func.func @slice_strides_past_the_end(%x: tensor<2xf32>, %y: tensor<4xf32>) {
  // expected-error @+1 {{along dimension 0 runs out-of-bounds}}
  %0 = tensor.insert_slice %x into %y[1] [2] [3] : tensor<2xf32> into tensor<4xf32>
  return
}

// -----

func.func @parallel_insert_in_a_function(%x: tensor<2xf32>) {
  // expected-error @+1 {{expected a parent such as}}
  tensor.parallel_insert_slice %x into %x[0] [2] [1] : tensor<2xf32> into tensor<2xf32>
  return
}

// -----

func.func @concat_of_nothing() {
  // expected-error @+1 {{requires at least one input}}
  %0 = tensor.concat dim(0) : () -> tensor<0xf32>
  return
}

// -----

func.func @concat_of_two_ranks(%x: tensor<2xf32>, %y: tensor<2x2xf32>) {
  // expected-error @+1 {{rank of inputs must be 1, found 2}}
  %0 = tensor.concat dim(0) %x, %y : (tensor<2xf32>, tensor<2x2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @concat_along_no_dimension(%x: tensor<2xf32>) {
  // expected-error @+1 {{dim must be less than 1, found 1}}
  %0 = tensor.concat dim(1) %x : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @concat_of_other_sizes(%x: tensor<2x3xf32>, %y: tensor<2x4xf32>) {
  // expected-error @+1 {{size mismatch along dimension 1}}
  %0 = tensor.concat dim(0) %x, %y : (tensor<2x3xf32>, tensor<2x4xf32>) -> tensor<4x?xf32>
  return
}

// -----

func.func @concat_to_a_wrong_sum(%x: tensor<2xf32>) {
  // expected-error @+1 {{does not match the inferred type}}
  %0 = tensor.concat dim(0) %x, %x : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @pad_forgets_a_size(%x: tensor<2xf32>, %v: f32) {
  // expected-error @+1 {{does not match the inferred type}}
  %0 = tensor.pad %x low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<?xf32>
  return
}

// -----

func.func @reshape_changes_the_count(%x: tensor<4xf32>, %s: tensor<1xi32>) {
  // expected-error @+1 {{expected 4, found 5}}
  %0 = tensor.reshape %x(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}

// -----

func.func @reshape_to_another_rank(%x: tensor<4xf32>, %s: tensor<1xi32>) {
  // expected-error @+1 {{length of shape operand must be 2}}
  %0 = tensor.reshape %x(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @groups_out_of_order(%x: tensor<2x3xf32>) {
  // expected-error @+1 {{list the 2 dimensions in order}}
  %0 = tensor.collapse_shape %x [[1, 0]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----

func.func @too_few_groups(%x: tensor<2x3xf32>) {
  // expected-error @+1 {{incorrect number of reassociation groups}}
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<2x3xf32> into tensor<6x1xf32>
  return
}

// -----

func.func @several_elements_into_rank_0(%x: tensor<3xf32>) {
  // expected-error @+1 {{expected only 1s beside rank 0}}
  %0 = tensor.collapse_shape %x [] : tensor<3xf32> into tensor<f32>
  return
}

// -----

func.func @expand_changes_the_count(%x: tensor<5xf32>) {
  // expected-error @+1 {{expected collapsed type to be}}
  %0 = tensor.expand_shape %x [[0, 1]] output_shape [2, 3] : tensor<5xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @output_shape_too_short(%x: tensor<6xf32>) {
  // expected-error @+1 {{expected 2 values in 'output_shape', found 1}}
  %0 = tensor.expand_shape %x [[0, 1]] output_shape [6] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @body_returns(%v: f32) -> f32 {
  %0 = tensor.generate {
    // expected-error @+1 {{cannot end the body of 'tensor.generate'}}
    func.return %v : f32
  } : tensor<f32>
  return %v : f32
}

// -----

func.func @body_yields_nothing() {
  // expected-error @+1 {{expects regions to end with 'tensor.yield', found 'arith.constant'}}
  %0 = tensor.generate {
    %v = arith.constant 1.0 : f32
  } : tensor<f32>
  return
}
