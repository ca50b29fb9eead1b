// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s
// A function is named for the constraints of the specification that it breaks.

func.func @batch_norm_inference_c1(%a: tensor<4x2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>, %d: tensor<2xf32>, %e: tensor<2xf32>) {
  // expected-error @+1 {{expects 'feature_index' within [0, 2), found 2}}
  %0 = "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 2} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<4x2xf32>
  return
}

// -----

func.func @batch_norm_inference_c2(%a: tensor<4x2xf32>, %b: tensor<2xf32>, %c: tensor<2xf64>, %d: tensor<2xf32>, %e: tensor<2xf32>) {
  // expected-error @+1 {{expects operands of one element type, found (f32, f64)}}
  %0 = "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf64>, tensor<2xf32>, tensor<2xf32>) -> tensor<4x2xf32>
  return
}

// -----

func.func @batch_norm_inference_c6(%a: tensor<4x2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>, %d: tensor<2xf32>, %e: tensor<3xf32>) {
  // expected-error @+1 {{expects statistics of one shape, found (tensor<2xf32>, tensor<3xf32>)}}
  %0 = "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<3xf32>) -> tensor<4x2xf32>
  return
}

// -----

func.func @batch_norm_training_c3_c4(%a: tensor<4x2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>) {
  // expected-error @+1 {{expects statistics of shape [4], found [2]}}
  %0:3 = "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 0} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<4xf32>, tensor<4xf32>)
  return
}

// -----

func.func @batch_norm_training_c5_c6(%a: tensor<4x2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<4xf32>}}
  %0:3 = "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<4xf32>)
  return
}

// -----

func.func @batch_norm_grad_c3(%a: tensor<4x2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>, %d: tensor<2xf32>, %e: tensor<3x2xf32>) {
  // expected-error @+1 {{expects an operand and a gradient of one shape, found (tensor<4x2xf32>, tensor<3x2xf32>)}}
  %0:3 = "stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {epsilon = 0.5 : f32, feature_index = 1} : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<3x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)
  return
}

// -----

func.func @fft_c1_c3(%a: tensor<4xcomplex<f32>>) {
  // expected-error @+1 {{expects 1 to 3 lengths, and at most one for each axis, found [4, 4]}}
  %0 = stablehlo.fft %a, type = FFT, length = [4, 4] : (tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>>
  return
}

// -----

func.func @fft_c2(%a: tensor<4xf32>) {
  // expected-error @+1 {{expects complex elements for IFFT, found f32}}
  %0 = stablehlo.fft %a, type = IFFT, length = [4] : (tensor<4xf32>) -> tensor<4xcomplex<f32>>
  return
}

// -----

func.func @fft_c2_real(%a: tensor<4xf16>) {
  // expected-error @+1 {{expects f32 or f64 elements for RFFT, found f16}}
  %0 = stablehlo.fft %a, type = RFFT, length = [4] : (tensor<4xf16>) -> tensor<3xcomplex<f32>>
  return
}

// -----

func.func @fft_c4(%a: tensor<4xcomplex<f32>>) {
  // expected-error @+1 {{expects an operand of shape [3], found [4]}}
  %0 = stablehlo.fft %a, type = IRFFT, length = [4] : (tensor<4xcomplex<f32>>) -> tensor<4xf32>
  return
}

// -----

func.func @fft_c5(%a: tensor<4xf32>) {
  // expected-error @+1 {{expects a result of shape [3], found tensor<4xcomplex<f32>>}}
  %0 = stablehlo.fft %a, type = RFFT, length = [4] : (tensor<4xf32>) -> tensor<4xcomplex<f32>>
  return
}

// -----

func.func @cholesky_c1(%a: tensor<2x2xf32>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<2x2xf64>}}
  %0 = stablehlo.cholesky %a : (tensor<2x2xf32>) -> tensor<2x2xf64>
  return
}

// -----

func.func @cholesky_c2(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects square matrices in 'a', found the shape [2]}}
  %0 = stablehlo.cholesky %a : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @cholesky_c3(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expects square matrices in 'a', found the shape [2, 3]}}
  %0 = stablehlo.cholesky %a : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @triangular_solve_c1(%a: tensor<2x2xf64>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{expects operands of one element type, found (f64, f32)}}
  %0 = "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf64>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @triangular_solve_c2_c3(%a: tensor<2x2xf32>, %b: tensor<3x2xf32>) {
  // expected-error @+1 {{expects 'b' of shape [2, ?], found [3, 2]}}
  %0 = "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (tensor<2x2xf32>, tensor<3x2xf32>) -> tensor<3x2xf32>
  return
}

// -----

func.func @triangular_solve_c4(%a: tensor<2x2xf32>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{expects a result of shape [2, 3], found tensor<2x2xf32>}}
  %0 = "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @triangular_solve_option(%a: tensor<2x2xf32>, %b: tensor<2x3xf32>) {
  // expected-error @+1 {{attribute 'transpose_a' must be NO_TRANSPOSE, TRANSPOSE or ADJOINT}}
  %0 = "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose TRANSPOSE_INVALID>} : (tensor<2x2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @rng_c1(%a: tensor<f32>, %b: tensor<f64>, %c: tensor<1xi32>) {
  // expected-error @+1 {{expects 'a' and 'b' of one element type, found (f32, f64)}}
  %0 = stablehlo.rng %a, %b, %c, distribution = UNIFORM : (tensor<f32>, tensor<f64>, tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @rng_c2(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<1xi32>) {
  // expected-error @+1 {{expects floats for a normal distribution}}
  %0 = stablehlo.rng %a, %b, %c, distribution = NORMAL : (tensor<i32>, tensor<i32>, tensor<1xi32>) -> tensor<?xi32>
  return
}

// -----

func.func @rng_c3(%a: tensor<f32>, %b: tensor<f32>) {
  %c = stablehlo.constant dense<3> : tensor<1xi32>
  // expected-error @+1 {{expects a result of shape [3], found tensor<4xf32>}}
  %0 = stablehlo.rng %a, %b, %c, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<1xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @rng_bit_generator_c1(%a: tensor<2xui64>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<3xui64>}}
  %0:2 = stablehlo.rng_bit_generator %a, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<3xui64>, tensor<4xui32>)
  return
}
