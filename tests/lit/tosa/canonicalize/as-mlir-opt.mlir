// RUN: mlirlite-opt --canonicalize --as-mlir-opt %s | FileCheck %s --check-prefix=LOOSE
// RUN: mlirlite-opt --canonicalize %s | FileCheck %s --check-prefix=EXACT
// RUN: mlirlite-opt --canonicalize=exact --as-mlir-opt %s | FileCheck %s --check-prefix=EXACT

// LOOSE-LABEL: func.func @zeros_that_change_the_sign_of_zero(
// LOOSE-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// LOOSE-NEXT:    return %[[ARG0]] : tensor<2xf32>
// LOOSE-NEXT:  }
// EXACT-LABEL: func.func @zeros_that_change_the_sign_of_zero(
// EXACT-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// EXACT-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
// EXACT-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<-0.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
// EXACT-NEXT:    %[[ADD:.*]] = tosa.add %[[ARG0]], %[[CONST]] : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
// EXACT-NEXT:    %[[SUB:.*]] = tosa.sub %[[ADD]], %[[CONST_1]] : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
// EXACT-NEXT:    return %[[SUB]] : tensor<2xf32>
// EXACT-NEXT:  }
func.func @zeros_that_change_the_sign_of_zero(%x: tensor<2xf32>) -> tensor<2xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %minus_zero = "tosa.const"() <{values = dense<-0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.add %x, %zero : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.sub %0, %minus_zero : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// LOOSE-LABEL: func.func @zeros_that_change_nothing(
// LOOSE-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// LOOSE-NEXT:    return %[[ARG0]] : tensor<2xf32>
// LOOSE-NEXT:  }
// EXACT-LABEL: func.func @zeros_that_change_nothing(
// EXACT-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// EXACT-NEXT:    return %[[ARG0]] : tensor<2xf32>
// EXACT-NEXT:  }
func.func @zeros_that_change_nothing(%x: tensor<2xf32>) -> tensor<2xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %minus_zero = "tosa.const"() <{values = dense<-0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.add %x, %minus_zero : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.sub %0, %zero : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// LOOSE-LABEL: func.func @mul_float_zero(
// LOOSE-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xf32> {
// LOOSE-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
// LOOSE-NEXT:    return %[[CONST]] : tensor<2xf32>
// LOOSE-NEXT:  }
// EXACT-LABEL: func.func @mul_float_zero(
// EXACT-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xf32> {
// EXACT-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2xf32>}> : () -> tensor<2xf32>
// EXACT-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG0]], %[[CONST]], %[[ARG1]] : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
// EXACT-NEXT:    return %[[MUL]] : tensor<2xf32>
// EXACT-NEXT:  }
func.func @mul_float_zero(%x: tensor<2xf32>, %shift: tensor<1xi8>) -> tensor<2xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.mul %x, %zero, %shift : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// LOOSE-LABEL: func.func @negate_integers_twice(
// LOOSE-SAME:      %[[ARG0:.*]]: tensor<2xi8>) -> tensor<2xi8> {
// LOOSE-NEXT:    return %[[ARG0]] : tensor<2xi8>
// LOOSE-NEXT:  }
// EXACT-LABEL: func.func @negate_integers_twice(
// EXACT-SAME:      %[[ARG0:.*]]: tensor<2xi8>) -> tensor<2xi8> {
// EXACT-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// EXACT-NEXT:    %[[NEGATE:.*]] = tosa.negate %[[ARG0]], %[[CONST]], %[[CONST]] : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
// EXACT-NEXT:    %[[NEGATE_1:.*]] = tosa.negate %[[NEGATE]], %[[CONST]], %[[CONST]] : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
// EXACT-NEXT:    return %[[NEGATE_1]] : tensor<2xi8>
// EXACT-NEXT:  }
func.func @negate_integers_twice(%x: tensor<2xi8>) -> tensor<2xi8> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.negate %x, %zero, %zero : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  %1 = tosa.negate %0, %zero, %zero : (tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// LOOSE-LABEL: func.func @sum_of_one_float(
// LOOSE-SAME:      %[[ARG0:.*]]: tensor<1x4xf32>) -> tensor<1x4xf32> {
// LOOSE-NEXT:    return %[[ARG0]] : tensor<1x4xf32>
// LOOSE-NEXT:  }
// EXACT-LABEL: func.func @sum_of_one_float(
// EXACT-SAME:      %[[ARG0:.*]]: tensor<1x4xf32>) -> tensor<1x4xf32> {
// EXACT-NEXT:    %[[REDUCE_SUM:.*]] = tosa.reduce_sum %[[ARG0]] {axis = 0 : i32} : (tensor<1x4xf32>) -> tensor<1x4xf32>
// EXACT-NEXT:    return %[[REDUCE_SUM]] : tensor<1x4xf32>
// EXACT-NEXT:  }
func.func @sum_of_one_float(%x: tensor<1x4xf32>) -> tensor<1x4xf32> {
  %0 = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<1x4xf32>) -> tensor<1x4xf32>
  return %0 : tensor<1x4xf32>
}

// LOOSE-LABEL: func.func @resize_bilinear(
// LOOSE-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32> {
// LOOSE-NEXT:    return %[[ARG0]] : tensor<1x4x4x1xf32>
// LOOSE-NEXT:  }
// EXACT-LABEL: func.func @resize_bilinear(
// EXACT-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32> {
// EXACT-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
// EXACT-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// EXACT-NEXT:    %[[RESIZE:.*]] = tosa.resize %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_1]] {mode = BILINEAR} : (tensor<1x4x4x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xf32>
// EXACT-NEXT:    return %[[RESIZE]] : tensor<1x4x4x1xf32>
// EXACT-NEXT:  }
func.func @resize_bilinear(%x: tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32> {
  %scale = tosa.const_shape {values = dense<[1, 1, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %none = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %scale, %none, %none {mode = BILINEAR} : (tensor<1x4x4x1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xf32>
  return %0 : tensor<1x4x4x1xf32>
}

// LOOSE-LABEL: func.func @pad_into_float_max_pool(
// LOOSE-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xf16>) -> tensor<1x4x4x1xf16> {
// LOOSE-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[ARG0]] {kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x4x4x1xf16>) -> tensor<1x4x4x1xf16>
// LOOSE-NEXT:    return %[[MAX_POOL2D]] : tensor<1x4x4x1xf16>
// LOOSE-NEXT:  }
// EXACT-LABEL: func.func @pad_into_float_max_pool(
// EXACT-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xf16>) -> tensor<1x4x4x1xf16> {
// EXACT-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
// EXACT-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-6.550400e+04> : tensor<1xf16>}> : () -> tensor<1xf16>
// EXACT-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<1x4x4x1xf16>, !tosa.shape<8>, tensor<1xf16>) -> tensor<1x5x5x1xf16>
// EXACT-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[PAD]] {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x1xf16>) -> tensor<1x4x4x1xf16>
// EXACT-NEXT:    return %[[MAX_POOL2D]] : tensor<1x4x4x1xf16>
// EXACT-NEXT:  }
func.func @pad_into_float_max_pool(%x: tensor<1x4x4x1xf16>) -> tensor<1x4x4x1xf16> {
  %padding = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 1, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %least = "tosa.const"() <{values = dense<-65504.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %0 = tosa.pad %x, %padding, %least : (tensor<1x4x4x1xf16>, !tosa.shape<8>, tensor<1xf16>) -> tensor<1x5x5x1xf16>
  %1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x1xf16>) -> tensor<1x4x4x1xf16>
  return %1 : tensor<1x4x4x1xf16>
}
