// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @conv_bias_element(%a: tensor<1x4x4x2xf32>, %b: tensor<3x1x1x2xf32>, %c: tensor<3xf16>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{same element type for bias and output}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf16>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @conv_mixes_kinds(%a: tensor<1x4x4x2xf32>, %b: tensor<3x1x1x2xi8>, %c: tensor<3xf32>, %d: tensor<1xf32>, %e: tensor<1xi8>) {
  // expected-error @+1 {{both floats or neither}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xi8>, tensor<3xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @conv_mixes_fp8(%a: tensor<1x4x4x2xf8E5M2>, %b: tensor<3x1x1x2xf32>, %c: tensor<3xf32>, %d: tensor<1xf8E5M2>, %e: tensor<1xf32>) {
  // expected-error @+1 {{same element type for input and weight}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf8E5M2>, tensor<3x1x1x2xf32>, tensor<3xf32>, tensor<1xf8E5M2>, tensor<1xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @conv_accumulator(%a: tensor<1x4x4x2xf32>, %b: tensor<3x1x1x2xf32>, %c: tensor<3xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{requires the acc_type f32 for f32, found f16}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f16} : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @conv_bias_count(%a: tensor<1x4x4x2xf32>, %b: tensor<3x1x1x2xf32>, %c: tensor<2xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{one for each of the 3 output channels, found 2}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @conv_stride(%a: tensor<1x4x4x2xf32>, %b: tensor<3x1x1x2xf32>, %c: tensor<3xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{every stride to be at least 1}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 0, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @conv_remainder(%a: tensor<1x4x4x2xf32>, %b: tensor<3x1x1x2xf32>, %c: tensor<3xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{moves 3 along dimension 1, which is not a multiple of its step, 2}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4x3xf32>
  return
}

// -----

func.func @conv_dilated_size(%a: tensor<1x4x4x2xf32>, %b: tensor<3x1x2x2xf32>, %c: tensor<3xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expected the size 2 in dimension 2}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 2>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x1x2x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @depthwise_size(%a: tensor<1x4x4x2xf32>, %b: tensor<3x1x2x1xf32>, %c: tensor<2xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expected the size 2 in dimension 1}}
  %0 = tosa.depthwise_conv2d %a, %b, %c, %d, %e {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x1x2x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  return
}

// -----

func.func @transposed_size(%a: tensor<1x4x4x2xf32>, %b: tensor<3x1x1x2xf32>, %c: tensor<3xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{expected the size 7 in dimension 1}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x3xf32>
  return
}

// -----

func.func @transposed_crop(%a: tensor<1x4x4x2xf32>, %b: tensor<3x1x1x2xf32>, %c: tensor<3xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{every out_pad of a kernel of size 1 to be at least 0}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {out_pad = array<i64: -1, 0, 0, 0>, stride = array<i64: 2, 2>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x7x3xf32>
  return
}

// -----

func.func @transposed_dynamic_kernel(%a: tensor<1x4x4x2xf32>, %b: tensor<3x?x?x2xf32>, %c: tensor<3xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x?x?x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x3xf32>
  return
}

// -----

func.func @pool_padding(%a: tensor<1x4x4x2xf32>) {
  // expected-error @+1 {{less padding than the kernel's size}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 2>} : (tensor<1x4x4x2xf32>) -> tensor<1x2x3x2xf32>
  return
}

// -----

func.func @pool_size(%a: tensor<1x4x4x2xf32>) {
  // expected-error @+1 {{expected the size 2 in dimension 1}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x4x4x2xf32>) -> tensor<1x4x4x2xf32>
  return
}

// -----

func.func @pool_accumulator(%a: tensor<1x4x4x2xi8>, %b: tensor<1xi8>, %c: tensor<1xi8>) {
  // expected-error @+1 {{requires the acc_type i32 for i8}}
  %0 = tosa.avg_pool2d %a, %b, %c {kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, acc_type = i48} : (tensor<1x4x4x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2x2xi8>
  return
}

// -----

func.func @resize_scale(%a: tensor<1x4x4x2xf32>) {
  %b = tosa.const_shape {values = dense<[2, 0, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{every scale to be at least 1}}
  %0 = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x2xf32>
  return
}

// -----

func.func @resize_size(%a: tensor<1x4x4x2xf32>) {
  %b = tosa.const_shape {values = dense<[2, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expected the size 8 in dimension 1}}
  %0 = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x4x4x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x2xf32>
  return
}
