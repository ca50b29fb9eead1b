// RUN: mlirlite-opt %s --split-input-file --syntax=22 --verify-diagnostics

func.func @permutation_at_run_time(%x: tensor<2x2xf32>, %perms: tensor<2xi32>) {
  // expected-error @+1 {{'tosa.transpose' op has no equal in TOSA 1.0: its permutation must be a constant}}
  %0 = tosa.transpose %x, %perms : (tensor<2x2xf32>, tensor<2xi32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @padding_at_run_time(%x: tensor<2xf32>, %padding: tensor<1x2xi32>) {
  // expected-error @+1 {{its padding must be a constant}}
  %0 = tosa.pad %x, %padding : (tensor<2xf32>, tensor<1x2xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @zero_point_too_large(%x: tensor<2xi8>) {
  // expected-error @+1 {{the zero point 300 does not fit i8}}
  %0 = tosa.negate %x {quantization_info = #tosa.unary_quant<input_zp = 300, output_zp = 0>} : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @zero_point_of_wide_integers(%x: tensor<2xi32>) {
  // expected-error @+1 {{cannot upgrade: in LLVM 22, 'tosa.negate' op requires input1_zp to be 0 for i32}}
  %0 = tosa.negate %x {quantization_info = #tosa.unary_quant<input_zp = 3, output_zp = 0>} : (tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @two_dynamic_sizes_from_one(%x: tensor<?xf32>) {
  // expected-error @+1 {{nothing tells how to split dimension 0}}
  %0 = tensor.expand_shape %x [[0, 1]] : tensor<?xf32> into tensor<?x?xf32>
  return
}
