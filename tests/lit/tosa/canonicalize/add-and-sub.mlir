// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

!q8 = !quant.uniform<i8:f32, 0.5>

// CHECK-LABEL: func.func @add_zero(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3xi32>) -> tensor<2x3xi32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2x3xi32>
// CHECK-NEXT:  }
func.func @add_zero(%x: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1x1xi32>}> : () -> tensor<1x1xi32>
  %0 = tosa.add %x, %zero : (tensor<2x3xi32>, tensor<1x1xi32>) -> tensor<2x3xi32>
  %1 = tosa.add %zero, %0 : (tensor<1x1xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}

// CHECK-LABEL: func.func @sub_zero(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @sub_zero(%x: tensor<2xi32>) -> tensor<2xi32> {
  %zero = arith.constant dense<0> : tensor<2xi32>
  %0 = tosa.sub %x, %zero : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @sub_from_zero_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[SUB:.*]] = tosa.sub %[[CONST]], %[[ARG0]] : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[SUB]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @sub_from_zero_stays(%x: tensor<2xi32>) -> tensor<2xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.sub %zero, %x : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @zero_that_broadcasts_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1xi32>) -> tensor<4xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[ARG0]], %[[CONST]] : (tensor<1xi32>, tensor<4xi32>) -> tensor<4xi32>
// CHECK-NEXT:    return %[[ADD]] : tensor<4xi32>
// CHECK-NEXT:  }
func.func @zero_that_broadcasts_stays(%x: tensor<1xi32>) -> tensor<4xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
  %0 = tosa.add %x, %zero : (tensor<1xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// %x may have one element, and the result four.
// CHECK-LABEL: func.func @zero_that_may_broadcast_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xi32>) -> tensor<?xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[ARG0]], %[[CONST]] : (tensor<?xi32>, tensor<4xi32>) -> tensor<?xi32>
// CHECK-NEXT:    %[[SUB:.*]] = tosa.sub %[[ADD]], %[[CONST]] : (tensor<?xi32>, tensor<4xi32>) -> tensor<?xi32>
// CHECK-NEXT:    return %[[SUB]] : tensor<?xi32>
// CHECK-NEXT:  }
func.func @zero_that_may_broadcast_stays(%x: tensor<?xi32>) -> tensor<?xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
  %0 = tosa.add %x, %zero : (tensor<?xi32>, tensor<4xi32>) -> tensor<?xi32>
  %1 = tosa.sub %0, %zero : (tensor<?xi32>, tensor<4xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

// CHECK-LABEL: func.func @zero_that_cannot_broadcast(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x4xi32>) -> tensor<?x4xi32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<?x4xi32>
// CHECK-NEXT:  }
func.func @zero_that_cannot_broadcast(%x: tensor<?x4xi32>) -> tensor<?x4xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1x4xi32>}> : () -> tensor<1x4xi32>
  %0 = tosa.add %x, %zero : (tensor<?x4xi32>, tensor<1x4xi32>) -> tensor<?x4xi32>
  return %0 : tensor<?x4xi32>
}

// CHECK-LABEL: func.func @quantized_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>) -> (tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[ARG0]], %[[CONST]] : (tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    %[[ADD_1:.*]] = tosa.add %[[CONST]], %[[CONST]] : (tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    return %[[ADD]], %[[ADD_1]] : tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:  }
func.func @quantized_stays(%x: tensor<2x!q8>) -> (tensor<2x!q8>, tensor<2x!q8>) {
  %zero = "tosa.const"() <{values = dense<0> : tensor<2xi8>}> : () -> tensor<2x!q8>
  %0 = tosa.add %x, %zero : (tensor<2x!q8>, tensor<2x!q8>) -> tensor<2x!q8>
  %1 = tosa.add %zero, %zero : (tensor<2x!q8>, tensor<2x!q8>) -> tensor<2x!q8>
  return %0, %1 : tensor<2x!q8>, tensor<2x!q8>
}

// CHECK-LABEL: func.func @integer_splats_wrap() -> (tensor<2x3xi48>, tensor<2x3xi48>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-140737488355327> : tensor<2x3xi48>}> : () -> tensor<2x3xi48>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<-140737488355325> : tensor<2x3xi48>}> : () -> tensor<2x3xi48>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]] : tensor<2x3xi48>, tensor<2x3xi48>
// CHECK-NEXT:  }
func.func @integer_splats_wrap() -> (tensor<2x3xi48>, tensor<2x3xi48>) {
  %a = "tosa.const"() <{values = dense<140737488355327> : tensor<2x1xi48>}> : () -> tensor<2x1xi48>
  %b = "tosa.const"() <{values = dense<2> : tensor<1x3xi48>}> : () -> tensor<1x3xi48>
  %0 = tosa.add %a, %b : (tensor<2x1xi48>, tensor<1x3xi48>) -> tensor<2x3xi48>
  %1 = tosa.sub %b, %a : (tensor<1x3xi48>, tensor<2x1xi48>) -> tensor<2x3xi48>
  return %0, %1 : tensor<2x3xi48>, tensor<2x3xi48>
}

// 257 lies halfway between two bf16 numbers.
// CHECK-LABEL: func.func @float_splats_round_to_even() -> (tensor<2xbf16>, tensor<2xbf16>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<2.560000e+02> : tensor<2xbf16>}> : () -> tensor<2xbf16>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<2.550000e+02> : tensor<2xbf16>}> : () -> tensor<2xbf16>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]] : tensor<2xbf16>, tensor<2xbf16>
// CHECK-NEXT:  }
func.func @float_splats_round_to_even() -> (tensor<2xbf16>, tensor<2xbf16>) {
  %a = "tosa.const"() <{values = dense<256.0> : tensor<2xbf16>}> : () -> tensor<2xbf16>
  %b = "tosa.const"() <{values = dense<1.0> : tensor<2xbf16>}> : () -> tensor<2xbf16>
  %0 = tosa.add %a, %b : (tensor<2xbf16>, tensor<2xbf16>) -> tensor<2xbf16>
  %1 = tosa.sub %a, %b : (tensor<2xbf16>, tensor<2xbf16>) -> tensor<2xbf16>
  return %0, %1 : tensor<2xbf16>, tensor<2xbf16>
}

// CHECK-LABEL: func.func @dynamic_result_stays() -> tensor<?xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[CONST]], %[[CONST]] : (tensor<2xi32>, tensor<2xi32>) -> tensor<?xi32>
// CHECK-NEXT:    return %[[ADD]] : tensor<?xi32>
// CHECK-NEXT:  }
func.func @dynamic_result_stays() -> tensor<?xi32> {
  %a = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.add %a, %a : (tensor<2xi32>, tensor<2xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// CHECK-LABEL: func.func @other_constants_stay() -> (tensor<2xi32>, tensor<2xi32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[CONST]], %[[CONST]] : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:    %[[SUB:.*]] = tosa.sub %[[CONST_1]], %[[CONST_1]] : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[ADD]], %[[SUB]] : tensor<2xi32>, tensor<2xi32>
// CHECK-NEXT:  }
func.func @other_constants_stay() -> (tensor<2xi32>, tensor<2xi32>) {
  %a = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %b = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.add %a, %a : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %1 = tosa.sub %b, %b : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0, %1 : tensor<2xi32>, tensor<2xi32>
}
