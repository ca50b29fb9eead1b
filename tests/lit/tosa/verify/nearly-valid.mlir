// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

// Each function stands at the edge of a condition in the check that it is named after.

func.func @expect_flag(%arg0: tensor<2xf64>, %arg1: tensor<i32>) -> tensor<2xf64> {
  // expected-error @+1 {{requires a condition that is a tensor of one i1, found tensor<i32>}}
  %0 = tosa.while_loop (%arg2 = %arg0) : (tensor<2xf64>) -> tensor<2xf64> {
    tosa.yield %arg1 : tensor<i32>
  } do {
  ^bb0(%arg2: tensor<2xf64>):
    %1 = "tosa.const"() <{values = dense<[5.000000e-01, 0x7FF8000000000000]> : tensor<2xf64>}> : () -> tensor<2xf64>
    tosa.yield %1 : tensor<2xf64>
  }
  return %0 : tensor<2xf64>
}

// -----

func.func @expect_flag_2(%c: tensor<?xi1>) {
  %0 = tosa.cond_if %c : tensor<?xi1> -> tensor<?xi1> {
    tosa.yield %c : tensor<?xi1>
  } else {
    tosa.yield %c : tensor<?xi1>
  }
  return
}

// -----

func.func @clamp(%arg0: tensor<?xf16>) -> tensor<?xf16> {
  // expected-error @+1 {{requires min_val and max_val of type f16, found f16 and bf16}}
  %0 = tosa.clamp %arg0 {max_val = 0xFC00 : bf16, min_val = 0xFC00 : f16} : (tensor<?xf16>) -> tensor<?xf16>
  return %0 : tensor<?xf16>
}

// -----

func.func @mul(%arg0: tensor<2xi8>) -> tensor<2xf8E5M2> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{requires the same element type for input1 and output, found i8 and f8E5M2}}
  %2 = tosa.mul %arg0, %0, %1 : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xf8E5M2>
  return %2 : tensor<2xf8E5M2>
}

// -----

func.func @mul_2(%arg0: tensor<2xi16>, %arg1: tensor<1xi8>) -> tensor<2xi16> {
  %0 = "tosa.const"() <{values = dense<1> : tensor<i16>}> : () -> tensor<i16>
  // expected-error @+1 {{requires the same rank for its tensors, found 0 and 1}}
  %1 = tosa.mul %0, %arg0, %arg1 : (tensor<i16>, tensor<2xi16>, tensor<1xi8>) -> tensor<2xi16>
  return %1 : tensor<2xi16>
}

// -----

func.func @pad(%arg0: tensor<*xf16>) -> tensor<*xf16> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<-6.550400e+04> : tensor<1xf16>}> : () -> tensor<1xf16>
  %2 = tosa.pad %arg0, %0, %1 : (tensor<*xf16>, !tosa.shape<8>, tensor<1xf16>) -> tensor<1x5x5x1xf16>
  %3 = tosa.max_pool2d %2 {kernel = array<i64: 2, 2>, nan_mode = PROPAGATE, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x1xf16>) -> tensor<*xf16>
  return %3 : tensor<*xf16>
}

// -----

func.func @reshape(%arg0: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = tosa.const_shape {values = dense<[-2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{requires every size to be at least -1, found [-2, 4]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// -----

func.func @reshape_2(%arg0: tensor<5xf32>) -> tensor<3x2xf32> {
  %0 = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{cannot reshape 5 elements into [3, 2]}}
  %1 = tosa.reshape %arg0, %0 : (tensor<5xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return %1 : tensor<3x2xf32>
}

// -----

func.func @slice(%0: tensor<4xi8>) -> tensor<1x2xi8> {
  %1 = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{requires the same rank for its tensors, found 1 and 2}}
  %2 = tosa.slice %0, %1, %1 : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1x2xi8>
  return %2 : tensor<1x2xi8>
}

// -----

func.func @tile(%arg0: tensor<1x?x4xi8>) -> tensor<1x?x4xi8> {
  %0 = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expected 3 numbers in multiples, found 2}}
  %1 = tosa.tile %arg0, %0 : (tensor<1x?x4xi8>, !tosa.shape<2>) -> tensor<1x?x4xi8>
  return %1 : tensor<1x?x4xi8>
}

// -----

func.func @const() -> tensor<2xbf16> {
  // expected-error @+1 {{requires values of the result's shape and element type, tensor<2xbf16>, found}}
  %0 = "tosa.const"() <{values = dense<-2.560000e+02> : tensor<1x2xbf16>}> : () -> tensor<2xbf16>
  %1 = "tosa.const"() <{values = dense<1.000000e+00> : tensor<2xbf16>}> : () -> tensor<2xbf16>
  %2 = tosa.sub %0, %1 : (tensor<2xbf16>, tensor<2xbf16>) -> tensor<2xbf16>
  return %2 : tensor<2xbf16>
}

// -----

func.func @slice_2(%other: tensor<1xi32>, %b: tensor<1xi32>) {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.slice_shape %a, %other, %c : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return
}

// -----

func.func @slice_3(%other: tensor<1xi32>) {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.slice_shape %a, %b, %other : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return
}

// -----

func.func @require_at_least(%a: tensor<1x4x4x2xf32>, %b: tensor<3x1x1x2xf32>, %c: tensor<3xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @+1 {{requires every pad to be at least 0, found [0, -1, 0, 0]}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {pad = array<i64: 0, -1, 0, 0>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x4x4x2xf32>, tensor<3x1x1x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4x3xf32>
  return
}

// -----

func.func @convolution_operands(%arg0: tensor<*xi64>, %arg1: tensor<2x3x2x1xi64>, %arg2: tensor<2xi32>) -> tensor<1x4x6x2xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1xi64>}> : () -> tensor<1xi64>
  // expected-error @+1 {{requires input_zp to be 0 for i64; only 8-bit integers have another}}
  %1 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = i32, out_pad = array<i64: -1, 0, 0, 0>, stride = array<i64: 2, 3>} : (tensor<*xi64>, tensor<2x3x2x1xi64>, tensor<2xi32>, tensor<1xi64>, tensor<1xi64>) -> tensor<1x4x6x2xi32>
  return %1 : tensor<1x4x6x2xi32>
}

// -----

func.func @convolution_operands_2(%arg0: tensor<1x?x2x1xi8>, %arg1: tensor<2x3x2x1xi8>, %arg2: tensor<2xi32>) -> tensor<1x?x5x?xi32> {
  %0 = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %1 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = i32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 3>} : (tensor<1x?x2x1xi8>, tensor<2x3x2x1xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x?x5x?xi32>
  return %1 : tensor<1x?x5x?xi32>
}

// -----

func.func @depthwise_convolution(%arg0: tensor<1x4x4x1x!quant.uniform<u8:f32, 5.000000e-01:128>>, %arg1: tensor<1x1x1x1x!quant.uniform<u8:f32, 5.000000e-01:128>>, %arg2: tensor<2xi32>) -> tensor<1x6x4x1xi32> {
  %0 = tosa.const_shape {values = dense<[0, 0, 1, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %1 = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1x!quant.uniform<u8:f32, 5.000000e-01:128>>
  %2 = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1xui8>
  %3 = tosa.pad %arg0, %0, %1 : (tensor<1x4x4x1x!quant.uniform<u8:f32, 5.000000e-01:128>>, !tosa.shape<8>, tensor<1x!quant.uniform<u8:f32, 5.000000e-01:128>>) -> tensor<1x6x4x1x!quant.uniform<u8:f32, 5.000000e-01:128>>
  // expected-error @+1 {{expected one bias, or one for each of the 1 output channels, found 2}}
  %4 = tosa.depthwise_conv2d %3, %arg1, %arg2, %2, %2 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x4x1x!quant.uniform<u8:f32, 5.000000e-01:128>>, tensor<1x1x1x1x!quant.uniform<u8:f32, 5.000000e-01:128>>, tensor<2xi32>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x6x4x1xi32>
  return %4 : tensor<1x6x4x1xi32>
}

// -----

func.func @transposed_convolution(%arg0: tensor<1x4x4x2xf32>, %arg1: tensor<3x?x?x2xf32>, %arg2: tensor<3xf32>, %arg3: tensor<1xf32>, %arg4: tensor<1xf32>) -> tensor<1x8x8x3xf32> {
  // expected-error @+1 {{requires every stride to be at least 1, found [2, -2]}}
  %0 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %arg3, %arg4 {acc_type = f32, out_pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 2, -2>} : (tensor<1x4x4x2xf32>, tensor<3x?x?x2xf32>, tensor<3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x3xf32>
  return %0 : tensor<1x8x8x3xf32>
}

// -----

func.func @argmax(%a: tensor<*xf32>) {
  %0 = tosa.argmax %a {axis = 0 : i32} : (tensor<*xf32>) -> tensor<2xi32>
  return
}

// -----

func.func @concat(%arg0: tensor<*xf32>) -> tensor<*xf32> {
  %0 = tosa.concat %arg0 {axis = 1 : i32} : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @slide(%a: tensor<1x?x4x2xf32>, %b: tensor<3x1x2x1xf32>, %c: tensor<2xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  %0 = tosa.depthwise_conv2d %a, %b, %c, %d, %e {pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>, dilation = array<i64: 1, 1>, acc_type = f32} : (tensor<1x?x4x2xf32>, tensor<3x1x2x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  return
}

// -----

func.func @transposed_area(%0: tensor<1xf32>, %arg0: tensor<?x2x2x1xf32>, %arg1: tensor<2x2x3x1xf32>, %arg2: tensor<2xf32>) -> tensor<?x2x5x2xf32> {
  %1 = tosa.transpose_conv2d %arg0, %arg1, %arg2, %0, %0 {acc_type = f32, out_pad = array<i64: -1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<?x2x2x1xf32>, tensor<2x2x3x1xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x2x5x2xf32>
  return %1 : tensor<?x2x5x2xf32>
}

// -----

func.func @reverse_element(%a: tensor<2xf32>) -> tensor<2xf16> {
  // expected-error @+1 {{requires the same element type for input1 and output, found f32 and f16}}
  %0 = tosa.reverse %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// -----

func.func @reduced_element(%a: tensor<2xf32>) -> tensor<1xf16> {
  // expected-error @+1 {{requires the same element type for all operands and results, found f32 and f16}}
  %0 = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<1xf16>
  return %0 : tensor<1xf16>
}

// -----

func.func @concat_element(%a: tensor<2xf32>) -> tensor<2xf16> {
  // expected-error @+1 {{requires the same element type for input1 and output, found f32 and f16}}
  %0 = tosa.concat %a {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// -----

func.func @reshaped_element(%a: tensor<2xf32>) -> tensor<2xf16> {
  %s2 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{requires the same element type for input1 and output, found f32 and f16}}
  %0 = tosa.reshape %a, %s2 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// -----

func.func @reshape_to_unranked(%a: tensor<2xf32>) -> tensor<*xf32> {
  %s2 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.reshape %a, %s2 : (tensor<2xf32>, !tosa.shape<1>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @reshape_with_an_open_1(%a: tensor<2xf32>) -> tensor<?x2xf32> {
  %s2 = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %a, %s2 : (tensor<2xf32>, !tosa.shape<2>) -> tensor<?x2xf32>
  return %0 : tensor<?x2xf32>
}

// -----

func.func @reshape_to_fewer(%a: tensor<4xf32>) -> tensor<?xf32> {
  %s2 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{cannot reshape 4 elements into [2]}}
  %0 = tosa.reshape %a, %s2 : (tensor<4xf32>, !tosa.shape<1>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

func.func @slice_starts(%a: tensor<4xf32>) -> tensor<1xf32> {
  %s2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s3 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{expected 1 numbers in start, found 2}}
  %0 = tosa.slice %a, %s2, %s3 : (tensor<4xf32>, !tosa.shape<2>, !tosa.shape<1>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// -----

func.func @transposed_element(%a: tensor<2xf32>) -> tensor<2xf16> {
  // expected-error @+1 {{requires the same element type for all operands and results, found f32 and f16}}
  %0 = tosa.transpose %a {perms = array<i32: 0>} : (tensor<2xf32>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// -----

func.func @gathered_element(%a: tensor<1x2x1xf32>, %b: tensor<1x1xi32>) -> tensor<1x1x1xf16> {
  // expected-error @+1 {{requires the same element type for values and output, found f32 and f16}}
  %0 = tosa.gather %a, %b : (tensor<1x2x1xf32>, tensor<1x1xi32>) -> tensor<1x1x1xf16>
  return %0 : tensor<1x1x1xf16>
}

// -----

func.func @scattered_into(%a: tensor<1x2x1xf16>, %b: tensor<1x1xi32>, %c: tensor<1x1x1xf32>) -> tensor<1x2x1xf32> {
  // expected-error @+1 {{requires the same element type for values_in and values_out, found f16 and f32}}
  %0 = tosa.scatter %a, %b, %c : (tensor<1x2x1xf16>, tensor<1x1xi32>, tensor<1x1x1xf32>) -> tensor<1x2x1xf32>
  return %0 : tensor<1x2x1xf32>
}

// -----

func.func @scattered_element(%a: tensor<1x2x1xf32>, %b: tensor<1x1xi32>, %c: tensor<1x1x1xf16>) -> tensor<1x2x1xf32> {
  // expected-error @+1 {{requires the same element type for input and values_out, found f16 and f32}}
  %0 = tosa.scatter %a, %b, %c : (tensor<1x2x1xf32>, tensor<1x1xi32>, tensor<1x1x1xf16>) -> tensor<1x2x1xf32>
  return %0 : tensor<1x2x1xf32>
}

// -----

func.func @pad_of_unranked(%a: tensor<*xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %s2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.pad %a, %s2, %b : (tensor<*xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @mul_of_two_types(%a: tensor<2xi8>, %b: tensor<2xi16>, %c: tensor<1xi8>) -> tensor<2xi32> {
  // expected-error @+1 {{requires the same element type for input1 and input2, found i8 and i16}}
  %0 = tosa.mul %a, %b, %c : (tensor<2xi8>, tensor<2xi16>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

func.func @mul_of_floats_to_integers(%a: tensor<2xf32>, %b: tensor<2xf32>, %c: tensor<1xi8>) -> tensor<2xi32> {
  // expected-error @+1 {{requires integer operands no wider than the result's i32, found f32}}
  %0 = tosa.mul %a, %b, %c : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

func.func @mul_shapes(%a: tensor<2xf32>, %b: tensor<3xf32>, %c: tensor<1xi8>) -> tensor<3xf32> {
  // expected-error @+1 {{has operands that do not broadcast: [2] and [3]}}
  %0 = tosa.mul %a, %b, %c : (tensor<2xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

func.func @float_mul_by_open_shift(%a: tensor<2xf32>, %b: tensor<2xf32>, %c: tensor<1xi8>) -> tensor<2xf32> {
  %0 = tosa.mul %a, %b, %c : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @table_rank(%a: tensor<2xi8>, %b: tensor<256xi8>) -> tensor<2x1xi8> {
  // expected-error @+1 {{requires the same rank for its tensors, found 1 and 2}}
  %0 = tosa.table %a, %b : (tensor<2xi8>, tensor<256xi8>) -> tensor<2x1xi8>
  return %0 : tensor<2x1xi8>
}

// -----

func.func @table_of_unranked(%a: tensor<*xi8>, %b: tensor<256xi8>) -> tensor<*xi8> {
  %0 = tosa.table %a, %b : (tensor<*xi8>, tensor<256xi8>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
}

// -----

func.func @clamp_lower_bound(%a: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{requires min_val and max_val of type f32, found f16 and f32}}
  %0 = tosa.clamp %a {min_val = 0.0 : f16, max_val = 1.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @fft_element(%a: tensor<1x2x2xf16>) -> tensor<1x2x2xf32> {
  // expected-error @+1 {{requires the same element type for all operands and results, found f16 and f32}}
  %0:2 = tosa.rfft2d %a : (tensor<1x2x2xf16>) -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>)
  return %0#0 : tensor<1x2x2xf32>
}

// -----

func.func @fft_of_open_size(%a: tensor<1x?x2xf32>) -> tensor<1x?x2xf32> {
  %0:2 = tosa.rfft2d %a : (tensor<1x?x2xf32>) -> (tensor<1x?x2xf32>, tensor<1x?x2xf32>)
  return %0#0 : tensor<1x?x2xf32>
}

// -----

func.func @block_scaled_types(%a: tensor<1x1x32xf8E5M2>, %b: tensor<1x1x1xf8E8M0FNU>, %c: tensor<1x1x32xf8E4M3FN>, %d: tensor<1x1x1xf8E8M0FNU>) -> tensor<1x1x1xf32> {
  // expected-error @+1 {{requires the same element type for a_data and b_data, found f8E5M2 and f8E4M3FN}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<1x1x32xf8E5M2>, tensor<1x1x1xf8E8M0FNU>, tensor<1x1x32xf8E4M3FN>, tensor<1x1x1xf8E8M0FNU>) -> tensor<1x1x1xf32>
  return %0 : tensor<1x1x1xf32>
}

// -----

func.func @block_scaled_shape(%a: tensor<32xf8E5M2>, %b: tensor<1xf8E8M0FNU>) -> tensor<64xf32> {
  // expected-error @+1 {{requires the same shape for input_data and output_data, found [32], [64]}}
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<32xf8E5M2>, tensor<1xf8E8M0FNU>) -> tensor<64xf32>
  return %0 : tensor<64xf32>
}

// -----

func.func @rescale_unranked(%a: tensor<*xi8>, %b: tensor<2xi32>, %c: tensor<2xi8>, %d: tensor<1xi8>, %e: tensor<1xi8>) -> tensor<*xi8> {
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<*xi8>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi8>
  return %0 : tensor<*xi8>
}

// -----

func.func @rescale_rank_0(%a: tensor<i8>, %b: tensor<1xi32>, %c: tensor<1xi8>, %d: tensor<1xi8>) -> tensor<i8> {
  %c4 = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.rescale %a, %b, %c, %c4, %d {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<i8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<i8>
  return %0 : tensor<i8>
}

// -----

func.func @rescale_float_zero_point(%a: tensor<2xi16>, %b: tensor<1xi32>, %c: tensor<1xi8>, %d: tensor<1xf16>, %e: tensor<1xi8>) -> tensor<2xi8> {
  // expected-error @+1 {{requires input_zp to be an integer of 16 bits, found f16}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xf16>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @rescale_unsigned_i32(%a: tensor<2xi32>, %b: tensor<1xi32>, %c: tensor<1xi8>, %d: tensor<1xi8>) -> tensor<2xi8> {
  %c4 = "tosa.const"() <{values = dense<32768> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{requires input_zp to be 0 for this input, found 32768}}
  %0 = tosa.rescale %a, %b, %c, %c4, %d {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// -----

func.func @apply_scale_shapes(%a: tensor<2xi32>, %b: tensor<3xi32>, %c: tensor<2xi8>) -> tensor<2xi32> {
  // expected-error @+1 {{requires the same shape for all operands and results, found [2], [3], [2], [2]}}
  %0 = tosa.apply_scale %a, %b, %c {rounding_mode = SINGLE_ROUND} : (tensor<2xi32>, tensor<3xi32>, tensor<2xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

func.func @dim_length(%a: tensor<2xf32>) {
  // expected-error @+1 {{expected the result type !tosa.shape<1>, found !tosa.shape<2>}}
  %0 = tosa.dim %a {axis = 0 : i32} : (tensor<2xf32>) -> !tosa.shape<2>
  return
}

// -----

func.func @slice_shape_from_0() {
  %s1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c3 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.slice_shape %s1, %c2, %c3 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return
}

// -----

func.func @slice_shape_of_nothing() {
  %s1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{requires a positive size, found 0}}
  %0 = tosa.slice_shape %s1, %c2, %c3 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<0>
  return
}

// -----

func.func @slice_shape_length() {
  %s1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c2 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c3 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{expected the result type !tosa.shape<1>, found !tosa.shape<2>}}
  %0 = tosa.slice_shape %s1, %c2, %c3 : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return
}

// -----

func.func @depthwise_dilation(%a: tensor<1x4x4x1xf32>, %b: tensor<1x1x1x1xf32>, %c: tensor<1xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) -> tensor<1x?x?x1xf32> {
  // expected-error @+1 {{requires every dilation to be at least 1, found [0, 1]}}
  %0 = tosa.depthwise_conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 0, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// -----

func.func @pool_kernel(%a: tensor<1x4x4x1xf32>) -> tensor<1x?x?x1xf32> {
  // expected-error @+1 {{requires every kernel to be at least 1, found [0, 1]}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 0, 1>, pad = array<i64: -1, -1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// -----

func.func @pool_padding(%a: tensor<1x4x4x1xf32>) -> tensor<1x?x?x1xf32> {
  // expected-error @+1 {{requires every pad to be at least 0, found [-1, 0, 0, 0]}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 1, 1>, pad = array<i64: -1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// -----

func.func @fp8_weights(%a: tensor<1x4x4x1xf32>, %b: tensor<1x1x1x1xf8E5M2>, %c: tensor<1xf32>, %d: tensor<1xf32>, %e: tensor<1xf8E5M2>) -> tensor<1x?x?x1xf32> {
  // expected-error @+1 {{requires the same element type for input and weight, found f32 and f8E5M2}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1x1x1x1xf8E5M2>, tensor<1xf32>, tensor<1xf32>, tensor<1xf8E5M2>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// -----

func.func @unsigned_accumulator(%a: tensor<1x1x1x1xui8>, %b: tensor<1x1x1x1xi8>, %c: tensor<1xi32>, %d: tensor<1xui8>, %e: tensor<1xi8>) -> tensor<1x1x1x1xi32> {
  // expected-error @+1 {{requires the acc_type i32 for ui8, found i48}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xui8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xui8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>
  return %0 : tensor<1x1x1x1xi32>
}

// -----

func.func @transposed_crop(%a: tensor<1x4x4x1xf32>, %b: tensor<1x1x1x1xf32>, %c: tensor<1xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) -> tensor<1x?x?x1xf32> {
  // expected-error @+1 {{requires every out_pad of a kernel of size 1 to be at least 0, found [-1, 0]}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: -1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x?x?x1xf32>
  return %0 : tensor<1x?x?x1xf32>
}

// -----

func.func @resize_scale(%a: tensor<1x4x4x1xf32>) -> tensor<*xf32> {
  %s2 = tosa.const_shape {values = dense<[0, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s4 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{requires every scale to be at least 1, found [0, 1, 1, 1]}}
  %0 = tosa.resize %a, %s2, %s3, %s4 {mode = NEAREST_NEIGHBOR} : (tensor<1x4x4x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @resize_computed_scale(%a: tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32> {
  %s2 = tosa.const_shape {values = dense<[1, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %computed2 = tosa.max_shape %s2, %s2 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  %s3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s4 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %a, %computed2, %s3, %s4 {mode = NEAREST_NEIGHBOR} : (tensor<1x4x4x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xf32>
  return %0 : tensor<1x4x4x1xf32>
}

// -----

func.func @resize_of_one_pixel(%a: tensor<1x1x1x1xf32>) -> tensor<1x3x5x1xf32> {
  %s2 = tosa.const_shape {values = dense<[1, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s4 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %a, %s2, %s3, %s4 {mode = NEAREST_NEIGHBOR} : (tensor<1x1x1x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x5x1xf32>
  return %0 : tensor<1x3x5x1xf32>
}

// -----

func.func @loop_result(%x: tensor<2xf32>, %go: tensor<i1>) {
  // expected-error @+1 {{requires its results to match its inputs, (tensor<2xf32>), found}}
  %0 = "tosa.while_loop"(%x) ({
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %go : tensor<i1>
  }, {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %x : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @condition_argument(%x: tensor<2xf32>, %go: tensor<i1>) {
  // expected-error @+1 {{requires the arguments of the condition to match its inputs, (tensor<2xf32>),}}
  %0 = "tosa.while_loop"(%x) ({
  ^bb0(%a: tensor<3xf32>):
    tosa.yield %go : tensor<i1>
  }, {
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %x : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @body_argument(%x: tensor<2xf32>, %go: tensor<i1>) {
  // expected-error @+1 {{requires the arguments of the body to match its inputs, (tensor<2xf32>), found}}
  %0 = "tosa.while_loop"(%x) ({
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %go : tensor<i1>
  }, {
  ^bb0(%a: tensor<3xf32>):
    tosa.yield %x : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @body_ends_otherwise(%x: tensor<2xf32>, %go: tensor<i1>) {
  // expected-error @+1 {{expects its regions to end with 'tosa.yield', found 'demo.end'}}
  %0 = "tosa.while_loop"(%x) ({
  ^bb0(%a: tensor<2xf32>):
    tosa.yield %go : tensor<i1>
  }, {
  ^bb0(%a: tensor<2xf32>):
    "demo.end"(%x) : (tensor<2xf32>) -> ()
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @concat_of_no_shape() {
  %0 = "tosa.concat_shape"() : () -> !tosa.shape<0>
  return
}

// -----

func.func @concat_of_empty_shape() {
  %none = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
  %0 = tosa.concat_shape %none : (!tosa.shape<0>) -> !tosa.shape<0>
  return
}

// -----

!A = !quant.uniform<i8:f32, 0.5>
!B = !quant.uniform<i8:f32, 0.25>
func.func @may_become(%x: tensor<2x!A>) {
  // expected-error @+1 {{element type}}
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<2x!A>) -> tensor<2x!B>
  return
}

// -----

func.func @is_like(%x: tensor<f32>, %go: tensor<i1>, %n: i32) {
  // expected-error @+1 {{requires the arguments of the body to match its inputs}}
  %0 = tosa.while_loop (%a = %x) : (tensor<f32>) -> tensor<f32> {
    tosa.yield %go : tensor<i1>
  } do {
  ^bb0(%a: i32):
    tosa.yield %x : tensor<f32>
  }
  return
}

// -----

func.func @resize_by_computed_offset(%x: tensor<1x2x2x1xf32>) {
  %scale = tosa.const_shape {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
  %zero = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
  %sum = tosa.add_shape %zero, %zero : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %0 = tosa.resize %x, %scale, %sum, %zero {mode = BILINEAR}
      : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x1xf32>
  %1 = tosa.resize %x, %scale, %zero, %sum {mode = BILINEAR}
      : (tensor<1x2x2x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x2x2x1xf32>
  return
}
