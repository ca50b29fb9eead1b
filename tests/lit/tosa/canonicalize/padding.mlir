// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

!qu8 = !quant.uniform<u8:f32, 0.5:128>

// CHECK-LABEL: func.func @pad_by_nothing(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<1xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @pad_by_nothing(%x: tensor<?xf32>, %filler: tensor<1xf32>) -> tensor<?xf32> {
  %padding = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.pad %x, %padding, %filler : (tensor<?xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @pad_of_the_same_dynamic_type_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<1xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[ARG1]] : (tensor<?xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
// CHECK-NEXT:    return %[[PAD]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @pad_of_the_same_dynamic_type_stays(%x: tensor<?xf32>, %filler: tensor<1xf32>) -> tensor<?xf32> {
  %padding = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.pad %x, %padding, %filler : (tensor<?xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @into_conv(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x3x3x1xf32>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>) -> tensor<1x6x10x1xf32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 2, 2, 3, 5>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x10x1xf32>
// CHECK-NEXT:    return %[[CONV2D]] : tensor<1x6x10x1xf32>
// CHECK-NEXT:  }
func.func @into_conv(%x: tensor<1x4x4x1xf32>, %weight: tensor<1x3x3x1xf32>, %bias: tensor<1xf32>) -> tensor<1x6x10x1xf32> {
  %padding = tosa.const_shape {values = dense<[0, 0, 1, 2, 3, 4, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.pad %x, %padding, %zero : (tensor<1x4x4x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x7x11x1xf32>
  %1 = tosa.conv2d %0, %weight, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x7x11x1xf32>, tensor<1x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x10x1xf32>
  return %1 : tensor<1x6x10x1xf32>
}

// CHECK-LABEL: func.func @zero_point_into_depthwise_conv(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x1x!quant.uniform<u8:f32, 5.000000e-01:128>>, %[[ARG1:[^ ,:]+]]: tensor<1x1x1x1x!quant.uniform<u8:f32, 5.000000e-01:128>>, %[[ARG2:[^ ,:]+]]: tensor<1xi32>) -> tensor<1x6x4x1xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1xui8>
// CHECK-NEXT:    %[[DEPTHWISE_CONV2D:.*]] = tosa.depthwise_conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1x!quant.uniform<u8:f32, 5.000000e-01:128>>, tensor<1x1x1x1x!quant.uniform<u8:f32, 5.000000e-01:128>>, tensor<1xi32>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x6x4x1xi32>
// CHECK-NEXT:    return %[[DEPTHWISE_CONV2D]] : tensor<1x6x4x1xi32>
// CHECK-NEXT:  }
func.func @zero_point_into_depthwise_conv(%x: tensor<1x4x4x1x!qu8>, %weight: tensor<1x1x1x1x!qu8>, %bias: tensor<1xi32>) -> tensor<1x6x4x1xi32> {
  %padding = tosa.const_shape {values = dense<[0, 0, 1, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %filler = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1x!qu8>
  %point = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1xui8>
  %0 = tosa.pad %x, %padding, %filler : (tensor<1x4x4x1x!qu8>, !tosa.shape<8>, tensor<1x!qu8>) -> tensor<1x6x4x1x!qu8>
  %1 = tosa.depthwise_conv2d %0, %weight, %bias, %point, %point {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x4x1x!qu8>, tensor<1x1x1x1x!qu8>, tensor<1xi32>, tensor<1xui8>, tensor<1xui8>) -> tensor<1x6x4x1xi32>
  return %1 : tensor<1x6x4x1xi32>
}

// CHECK-LABEL: func.func @other_filler_than_the_zero_point_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x1xi8>, %[[ARG1:[^ ,:]+]]: tensor<1x1x1x1xi8>, %[[ARG2:[^ ,:]+]]: tensor<1xi32>) -> tensor<1x6x4x1xi32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, 1, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x6x4x1xi8>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[PAD]], %[[ARG1]], %[[ARG2]], %[[CONST_1]], %[[CONST]] {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x4x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x6x4x1xi32>
// CHECK-NEXT:    return %[[CONV2D]] : tensor<1x6x4x1xi32>
// CHECK-NEXT:  }
func.func @other_filler_than_the_zero_point_stays(%x: tensor<1x4x4x1xi8>, %weight: tensor<1x1x1x1xi8>, %bias: tensor<1xi32>) -> tensor<1x6x4x1xi32> {
  %padding = tosa.const_shape {values = dense<[0, 0, 1, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %point = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.pad %x, %padding, %zero : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x6x4x1xi8>
  %1 = tosa.conv2d %0, %weight, %bias, %point, %zero {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x4x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x6x4x1xi32>
  return %1 : tensor<1x6x4x1xi32>
}

// CHECK-LABEL: func.func @padded_channels_stay(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x1x1x2xf32>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>) -> tensor<1x4x4x1xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0, 0, 1]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x4x4x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[PAD]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
// CHECK-NEXT:    return %[[CONV2D]] : tensor<1x4x4x1xf32>
// CHECK-NEXT:  }
func.func @padded_channels_stay(%x: tensor<1x4x4x1xf32>, %weight: tensor<1x1x1x2xf32>, %bias: tensor<1xf32>) -> tensor<1x4x4x1xf32> {
  %padding = tosa.const_shape {values = dense<[0, 0, 0, 0, 0, 0, 0, 1]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.pad %x, %padding, %zero : (tensor<1x4x4x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x4x4x2xf32>
  %1 = tosa.conv2d %0, %weight, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<1x1x1x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x1xf32>
  return %1 : tensor<1x4x4x1xf32>
}

// CHECK-LABEL: func.func @unknown_padding_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x1x1x1xf32>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>) -> tensor<1x?x4x1xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, -1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x4x4x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x?x4x1xf32>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[PAD]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x?x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x?x4x1xf32>
// CHECK-NEXT:    return %[[CONV2D]] : tensor<1x?x4x1xf32>
// CHECK-NEXT:  }
func.func @unknown_padding_stays(%x: tensor<1x4x4x1xf32>, %weight: tensor<1x1x1x1xf32>, %bias: tensor<1xf32>) -> tensor<1x?x4x1xf32> {
  %padding = tosa.const_shape {values = dense<[0, 0, -1, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.pad %x, %padding, %zero : (tensor<1x4x4x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x?x4x1xf32>
  %1 = tosa.conv2d %0, %weight, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x?x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x?x4x1xf32>
  return %1 : tensor<1x?x4x1xf32>
}

// CHECK-LABEL: func.func @more_than_8192_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x1x1x1xf32>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>) -> tensor<1x8197x4x1xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, 8192, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x4x4x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x8196x4x1xf32>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[PAD]], %[[ARG1]], %[[ARG2]], %[[CONST]], %[[CONST]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x8196x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8197x4x1xf32>
// CHECK-NEXT:    return %[[CONV2D]] : tensor<1x8197x4x1xf32>
// CHECK-NEXT:  }
func.func @more_than_8192_stays(%x: tensor<1x4x4x1xf32>, %weight: tensor<1x1x1x1xf32>, %bias: tensor<1xf32>) -> tensor<1x8197x4x1xf32> {
  %padding = tosa.const_shape {values = dense<[0, 0, 8192, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.pad %x, %padding, %zero : (tensor<1x4x4x1xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<1x8196x4x1xf32>
  %1 = tosa.conv2d %0, %weight, %bias, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x8196x4x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8197x4x1xf32>
  return %1 : tensor<1x8197x4x1xf32>
}

// CHECK-LABEL: func.func @into_max_pool(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xi8>) -> tensor<1x5x4x1xi8> {
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[ARG0]] {kernel = array<i64: 2, 2>, pad = array<i64: 1, 1, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xi8>) -> tensor<1x5x4x1xi8>
// CHECK-NEXT:    return %[[MAX_POOL2D]] : tensor<1x5x4x1xi8>
// CHECK-NEXT:  }
func.func @into_max_pool(%x: tensor<1x4x4x1xi8>) -> tensor<1x5x4x1xi8> {
  %padding = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %least = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.pad %x, %padding, %least : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x5x5x1xi8>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 1, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x1xi8>) -> tensor<1x5x4x1xi8>
  return %1 : tensor<1x5x4x1xi8>
}

// These bits are the least number only of a signed type.
// CHECK-LABEL: func.func @filler_that_is_not_the_least_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1x!quant.uniform<u8:f32, 5.000000e-01:128>>) -> tensor<1x4x4x1x!quant.uniform<u8:f32, 5.000000e-01:128>> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1x!quant.uniform<u8:f32, 5.000000e-01:128>>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x4x4x1x!quant.uniform<u8:f32, 5.000000e-01:128>>, !tosa.shape<8>, tensor<1x!quant.uniform<u8:f32, 5.000000e-01:128>>) -> tensor<1x5x5x1x!quant.uniform<u8:f32, 5.000000e-01:128>>
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[PAD]] {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x1x!quant.uniform<u8:f32, 5.000000e-01:128>>) -> tensor<1x4x4x1x!quant.uniform<u8:f32, 5.000000e-01:128>>
// CHECK-NEXT:    return %[[MAX_POOL2D]] : tensor<1x4x4x1x!quant.uniform<u8:f32, 5.000000e-01:128>>
// CHECK-NEXT:  }
func.func @filler_that_is_not_the_least_stays(%x: tensor<1x4x4x1x!qu8>) -> tensor<1x4x4x1x!qu8> {
  %padding = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %filler = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1x!qu8>
  %0 = tosa.pad %x, %padding, %filler : (tensor<1x4x4x1x!qu8>, !tosa.shape<8>, tensor<1x!qu8>) -> tensor<1x5x5x1x!qu8>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x1x!qu8>) -> tensor<1x4x4x1x!qu8>
  return %1 : tensor<1x4x4x1x!qu8>
}

// CHECK-LABEL: func.func @padding_as_wide_as_the_window_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xi8>) -> tensor<1x5x3x1xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, 2, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x6x4x1xi8>
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[PAD]] {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x4x1xi8>) -> tensor<1x5x3x1xi8>
// CHECK-NEXT:    return %[[MAX_POOL2D]] : tensor<1x5x3x1xi8>
// CHECK-NEXT:  }
func.func @padding_as_wide_as_the_window_stays(%x: tensor<1x4x4x1xi8>) -> tensor<1x5x3x1xi8> {
  %padding = tosa.const_shape {values = dense<[0, 0, 2, 0, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %least = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.pad %x, %padding, %least : (tensor<1x4x4x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x6x4x1xi8>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x6x4x1xi8>) -> tensor<1x5x3x1xi8>
  return %1 : tensor<1x5x3x1xi8>
}

// CHECK-LABEL: func.func @pool_that_ignores_nans_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xf16>) -> tensor<1x4x4x1xf16> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-6.550400e+04> : tensor<1xf16>}> : () -> tensor<1xf16>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x4x4x1xf16>, !tosa.shape<8>, tensor<1xf16>) -> tensor<1x5x5x1xf16>
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[PAD]] {kernel = array<i64: 2, 2>, nan_mode = IGNORE, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x1xf16>) -> tensor<1x4x4x1xf16>
// CHECK-NEXT:    return %[[MAX_POOL2D]] : tensor<1x4x4x1xf16>
// CHECK-NEXT:  }
func.func @pool_that_ignores_nans_stays(%x: tensor<1x4x4x1xf16>) -> tensor<1x4x4x1xf16> {
  %padding = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %least = "tosa.const"() <{values = dense<-65504.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %0 = tosa.pad %x, %padding, %least : (tensor<1x4x4x1xf16>, !tosa.shape<8>, tensor<1xf16>) -> tensor<1x5x5x1xf16>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 2>, nan_mode = IGNORE, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x1xf16>) -> tensor<1x4x4x1xf16>
  return %1 : tensor<1x4x4x1xf16>
}

// CHECK-LABEL: func.func @pool_of_one_pixel(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x1x1x3xf32>) -> tensor<2x1x1x3xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2x1x1x3xf32>
// CHECK-NEXT:  }
func.func @pool_of_one_pixel(%x: tensor<2x1x1x3xf32>) -> tensor<2x1x1x3xf32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 1, 0>, stride = array<i64: 1, 1>} : (tensor<2x1x1x3xf32>) -> tensor<2x1x1x3xf32>
  return %0 : tensor<2x1x1x3xf32>
}

// CHECK-LABEL: func.func @pool_of_two_pixels_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x2x1x3xf32>) -> tensor<2x2x1x3xf32> {
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[ARG0]] {kernel = array<i64: 2, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x2x1x3xf32>) -> tensor<2x2x1x3xf32>
// CHECK-NEXT:    return %[[MAX_POOL2D]] : tensor<2x2x1x3xf32>
// CHECK-NEXT:  }
func.func @pool_of_two_pixels_stays(%x: tensor<2x2x1x3xf32>) -> tensor<2x2x1x3xf32> {
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<2x2x1x3xf32>) -> tensor<2x2x1x3xf32>
  return %0 : tensor<2x2x1x3xf32>
}
