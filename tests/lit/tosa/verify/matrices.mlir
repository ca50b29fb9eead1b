// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @half_quantized(%a: tensor<1x2x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<1x2x2xi8>, %c: tensor<1xi8>, %d: tensor<1xi8>) {
  // expected-error @+1 {{quantized to one width, or not at all}}
  %0 = tosa.matmul %a, %b, %c, %d : (tensor<1x2x2x!quant.uniform<i8:f32, 0.5>>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  return
}

// -----

func.func @matmul_zero_point(%a: tensor<1x2x2xf32>, %b: tensor<1x2x2xf32>, %c: tensor<1xf32>) {
  %d = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @+1 {{requires b_zp to be 0 for f32}}
  %0 = tosa.matmul %a, %b, %c, %d : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return
}

// -----

func.func @batches(%a: tensor<2x1x32xf8E5M2>, %b: tensor<2x1x1xf8E8M0FNU>, %c: tensor<3x1x32xf8E5M2>, %d: tensor<3x1x1xf8E8M0FNU>) {
  // expected-error @+1 {{a batch size of 1 or 2, found 3}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<2x1x32xf8E5M2>, tensor<2x1x1xf8E8M0FNU>, tensor<3x1x32xf8E5M2>, tensor<3x1x1xf8E8M0FNU>) -> tensor<2x1x1xf32>
  return
}

// -----

func.func @blocks(%a: tensor<1x1x64xf8E5M2>, %b: tensor<1x1x1xf8E8M0FNU>, %c: tensor<1x1x64xf8E5M2>, %d: tensor<1x1x1xf8E8M0FNU>) {
  // expected-error @+1 {{one size for the number of blocks, found 2 and 1}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<1x1x64xf8E5M2>, tensor<1x1x1xf8E8M0FNU>, tensor<1x1x64xf8E5M2>, tensor<1x1x1xf8E8M0FNU>) -> tensor<1x1x1xf32>
  return
}

// -----

func.func @fft_integers(%a: tensor<1x2x2xi8>, %b: tensor<1x2x2xi8>) {
  // expected-error @+1 {{requires tensors of floats}}
  %0:2 = tosa.fft2d %a, %b {inverse = false} : (tensor<1x2x2xi8>, tensor<1x2x2xi8>) -> (tensor<1x2x2xi8>, tensor<1x2x2xi8>)
  return
}

// -----

func.func @fft_size(%a: tensor<1x2x3xf32>, %b: tensor<1x2x3xf32>) {
  // expected-error @+1 {{powers of two, found 3}}
  %0:2 = tosa.fft2d %a, %b {inverse = false} : (tensor<1x2x3xf32>, tensor<1x2x3xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
  return
}

// -----

func.func @half_spectrum(%a: tensor<1x2x8xf32>) {
  // expected-error @+1 {{expected a result of shape [1, 2, 5]}}
  %0:2 = tosa.rfft2d %a : (tensor<1x2x8xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  return
}
