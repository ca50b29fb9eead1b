// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

// Each function stands at the edge of a condition in the check that it is named after.

func.func @body(%v: f32) {
  // expected-error @+1 {{expects region #0 to have one block, found 0}}
  %0 = tensor.generate {
  } : tensor<f32>
  return
}

// -----

func.func @body_2() {
  // expected-error @+1 {{expected block argument #0 to be 'index', found 'f32'}}
  %0 = tensor.generate {
  ^bb0(%i: f32):
    tensor.yield %i : f32
  } : tensor<2xf32>
  return
}

// -----

func.func @scatter(%arg0: tensor<4x5xf32>, %arg1: tensor<7x1xi32>, %arg2: index) -> tensor<4x5xf32> {
  %gather = tensor.gather %arg0[%arg1] gather_dims([1]) : (tensor<4x5xf32>, tensor<7x1xi32>) -> tensor<7x4x1xf32>
  // expected-error @+1 {{type mismatch: expected 'tensor<7x1x5xf32>' or 'tensor<7x5xf32>', found}}
  %scatter = tensor.scatter %gather into %arg0[%arg1] scatter_dims([0]) unique {note} : (tensor<7x4x1xf32>, tensor<4x5xf32>, tensor<7x1xi32>) -> tensor<4x5xf32>
  return %scatter : tensor<4x5xf32>
}

// -----

func.func @check_coordinates(%x: tensor<f32>, %at: tensor<1xindex>) {
  // expected-error @+1 {{gather_dims must be one or more increasing dimensions below 0, found [-1]}}
  %0 = tensor.gather %x[%at] gather_dims([-1]) : (tensor<f32>, tensor<1xindex>) -> tensor<f32>
  return
}

// -----

func.func @check_coordinates_2(%x: tensor<2xf64>, %at: tensor<1xindex>) {
  // expected-error @+1 {{gather_dims must be one or more increasing dimensions below 1, found [1]}}
  %0 = tensor.gather %x[%at] gather_dims([1]) : (tensor<2xf64>, tensor<1xindex>) -> tensor<2xf64>
  return
}

// -----

func.func @extracted_type(%x: tensor<4xf32>, %i: index) {
  // expected-error @+1 {{expected the result type to be 'f32'}}
  %0 = "tensor.extract"(%x, %i) : (tensor<4xf32>, index) -> f16
  return
}

// -----

func.func @no_gather_dims(%x: tensor<4xf32>, %i: tensor<0xindex>) {
  // expected-error @+1 {{must be one or more increasing dimensions}}
  %0 = tensor.gather %x[%i] gather_dims([]) : (tensor<4xf32>, tensor<0xindex>) -> tensor<4xf32>
  return
}

// -----

func.func @negative_size(%x: tensor<4xf32>) {
  // expected-error @+1 {{expected sizes to be non-negative}}
  %0 = tensor.extract_slice %x[0] [-1] [1] : tensor<4xf32> to tensor<1xf32>
  return
}

// -----

func.func @slice_element(%x: tensor<4xf32>) {
  // expected-error @+1 {{expected type to be 'tensor<2xf32>'}}
  %0 = tensor.extract_slice %x[0] [2] [1] : tensor<4xf32> to tensor<2xf16>
  return
}

// -----

func.func @low_amounts(%x: tensor<4xf32>, %v: f32) {
  // expected-error @+1 {{expected 1 values in 'low'}}
  %0 = tensor.pad %x low[1, 1] high[1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  return
}

// -----

func.func @high_amounts(%x: tensor<4xf32>, %v: f32) {
  // expected-error @+1 {{expected 1 values in 'high'}}
  %0 = tensor.pad %x low[1] high[1, 1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  return
}

// -----

func.func @padded_rank(%x: tensor<4x2xf32>, %v: f32) {
  // expected-error @+1 {{does not match the inferred type}}
  %0 = tensor.pad %x low[1, 0] high[1, 0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4x2xf32> to tensor<6xf32>
  return
}

// -----

func.func @reshaped_element(%x: tensor<4xf32>, %s: tensor<1xindex>) {
  // expected-error @+1 {{expected the result's element type to be 'f32'}}
  %0 = tensor.reshape %x(%s) : (tensor<4xf32>, tensor<1xindex>) -> tensor<4xf16>
  return
}

// -----

func.func @empty_group(%x: tensor<4xf32>) {
  // expected-error @+1 {{expected reassociation to list}}
  %0 = tensor.collapse_shape %x [[0], []] : tensor<4xf32> into tensor<4x1xf32>
  return
}

// -----

func.func @collapsed_element(%x: tensor<2x2xf32>) {
  // expected-error @+1 {{expected collapsed type to be 'tensor<4xf32>'}}
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<2x2xf32> into tensor<4xf16>
  return
}
