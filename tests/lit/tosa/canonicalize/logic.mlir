// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @integers_equal_themselves(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi32>) -> tensor<2xi1> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
// CHECK-NEXT:    return %[[CONST]] : tensor<2xi1>
// CHECK-NEXT:  }
func.func @integers_equal_themselves(%x: tensor<2xi32>) -> tensor<2xi1> {
  %0 = tosa.equal %x, %x : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi1>
  return %0 : tensor<2xi1>
}

// CHECK-LABEL: func.func @floats_and_dynamic_shapes_stay(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<?xi32>) -> (tensor<2xi1>, tensor<?xi1>) {
// CHECK-NEXT:    %[[EQUAL:.*]] = tosa.equal %[[ARG0]], %[[ARG0]] : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
// CHECK-NEXT:    %[[EQUAL_1:.*]] = tosa.equal %[[ARG1]], %[[ARG1]] : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi1>
// CHECK-NEXT:    return %[[EQUAL]], %[[EQUAL_1]] : tensor<2xi1>, tensor<?xi1>
// CHECK-NEXT:  }
func.func @floats_and_dynamic_shapes_stay(%x: tensor<2xf32>, %y: tensor<?xi32>) -> (tensor<2xi1>, tensor<?xi1>) {
  %0 = tosa.equal %x, %x : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
  %1 = tosa.equal %y, %y : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi1>
  return %0, %1 : tensor<2xi1>, tensor<?xi1>
}

// CHECK-LABEL: func.func @compare_signed() -> (tensor<2xi1>, tensor<2xi1>, tensor<2xi1>, tensor<2xi1>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<false> : tensor<2xi1>}> : () -> tensor<2xi1>
// CHECK-NEXT:    return %[[CONST]], %[[CONST]], %[[CONST_1]], %[[CONST_1]] : tensor<2xi1>, tensor<2xi1>, tensor<2xi1>, tensor<2xi1>
// CHECK-NEXT:  }
func.func @compare_signed() -> (tensor<2xi1>, tensor<2xi1>, tensor<2xi1>, tensor<2xi1>) {
  %a = "tosa.const"() <{values = dense<-1> : tensor<2xi8>}> : () -> tensor<2xi8>
  %b = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  %0 = tosa.greater %b, %a : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi1>
  %1 = tosa.greater_equal %a, %a : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi1>
  %2 = tosa.greater %a, %a : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi1>
  %3 = tosa.equal %a, %b : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi1>
  return %0, %1, %2, %3 : tensor<2xi1>, tensor<2xi1>, tensor<2xi1>, tensor<2xi1>
}

// CHECK-LABEL: func.func @compare_unsigned_and_booleans() -> (tensor<2xi1>, tensor<2xi1>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
// CHECK-NEXT:    return %[[CONST]], %[[CONST]] : tensor<2xi1>, tensor<2xi1>
// CHECK-NEXT:  }
func.func @compare_unsigned_and_booleans() -> (tensor<2xi1>, tensor<2xi1>) {
  %high = "tosa.const"() <{values = dense<200> : tensor<2xui8>}> : () -> tensor<2xui8>
  %low = "tosa.const"() <{values = dense<100> : tensor<2xui8>}> : () -> tensor<2xui8>
  %true = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  %false = "tosa.const"() <{values = dense<false> : tensor<2xi1>}> : () -> tensor<2xi1>
  %0 = tosa.greater %high, %low : (tensor<2xui8>, tensor<2xui8>) -> tensor<2xi1>
  %1 = tosa.greater %true, %false : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %0, %1 : tensor<2xi1>, tensor<2xi1>
}

// CHECK-LABEL: func.func @compare_nans_and_zeros() -> (tensor<2xi1>, tensor<2xi1>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<false> : tensor<2xi1>}> : () -> tensor<2xi1>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]] : tensor<2xi1>, tensor<2xi1>
// CHECK-NEXT:  }
func.func @compare_nans_and_zeros() -> (tensor<2xi1>, tensor<2xi1>) {
  %nan = "tosa.const"() <{values = dense<0x7E00> : tensor<2xf16>}> : () -> tensor<2xf16>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<2xf16>}> : () -> tensor<2xf16>
  %minus_zero = "tosa.const"() <{values = dense<-0.0> : tensor<2xf16>}> : () -> tensor<2xf16>
  %0 = tosa.greater_equal %nan, %nan : (tensor<2xf16>, tensor<2xf16>) -> tensor<2xi1>
  %1 = tosa.equal %zero, %minus_zero : (tensor<2xf16>, tensor<2xf16>) -> tensor<2xi1>
  return %0, %1 : tensor<2xi1>, tensor<2xi1>
}

// CHECK-LABEL: func.func @compare_to_a_dynamic_result_stays() -> tensor<?xi1> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[GREATER:.*]] = tosa.greater %[[CONST]], %[[CONST]] : (tensor<2xi8>, tensor<2xi8>) -> tensor<?xi1>
// CHECK-NEXT:    return %[[GREATER]] : tensor<?xi1>
// CHECK-NEXT:  }
func.func @compare_to_a_dynamic_result_stays() -> tensor<?xi1> {
  %a = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  %0 = tosa.greater %a, %a : (tensor<2xi8>, tensor<2xi8>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}

// CHECK-LABEL: func.func @select_same(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi1>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    return %[[ARG1]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @select_same(%c: tensor<2xi1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.select %c, %x, %x : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: func.func @select_known(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
// CHECK-NEXT:    return %[[ARG0]], %[[ARG1]] : tensor<2xf32>, tensor<2xf32>
// CHECK-NEXT:  }
func.func @select_known(%x: tensor<2xf32>, %y: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %true = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  %false = "tosa.const"() <{values = dense<false> : tensor<2xi1>}> : () -> tensor<2xi1>
  %0 = tosa.select %true, %x, %y : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.select %false, %x, %y : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0, %1 : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: func.func @select_that_may_broadcast_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xi1>, %[[ARG1:[^ ,:]+]]: tensor<?xf32>, %[[ARG2:[^ ,:]+]]: tensor<?xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<true> : tensor<4xi1>}> : () -> tensor<4xi1>
// CHECK-NEXT:    %[[SELECT:.*]] = tosa.select %[[ARG0]], %[[ARG1]], %[[ARG1]] : (tensor<?xi1>, tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:    %[[SELECT_1:.*]] = tosa.select %[[CONST]], %[[ARG1]], %[[ARG2]] : (tensor<4xi1>, tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:    return %[[SELECT]], %[[SELECT_1]] : tensor<?xf32>, tensor<?xf32>
// CHECK-NEXT:  }
func.func @select_that_may_broadcast_stays(%c: tensor<?xi1>, %x: tensor<?xf32>, %y: tensor<?xf32>) -> (tensor<?xf32>, tensor<?xf32>) {
  %true = "tosa.const"() <{values = dense<true> : tensor<4xi1>}> : () -> tensor<4xi1>
  %0 = tosa.select %c, %x, %x : (tensor<?xi1>, tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %1 = tosa.select %true, %x, %y : (tensor<4xi1>, tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %0, %1 : tensor<?xf32>, tensor<?xf32>
}

// CHECK-LABEL: func.func @select_not(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi1>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>, %[[ARG2:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[SELECT:.*]] = tosa.select %[[ARG0]], %[[ARG2]], %[[ARG1]] : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[SELECT]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @select_not(%c: tensor<2xi1>, %x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.logical_not %c : (tensor<2xi1>) -> tensor<2xi1>
  %1 = tosa.select %0, %x, %y : (tensor<2xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
