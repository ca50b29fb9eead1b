// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

!q8 = !quant.uniform<i8:f32, 0.5>

// CHECK-LABEL: func.func @to_the_same_type(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @to_the_same_type(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = tosa.cast %x : (tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @between_integers() -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi8>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-3> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<253> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_2:.*]] = "tosa.const"() <{values = dense<44> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]], %[[CONST_2]] : tensor<2xi32>, tensor<2xi32>, tensor<2xi8>
// CHECK-NEXT:  }
func.func @between_integers() -> (tensor<2xi32>, tensor<2xi32>, tensor<2xi8>) {
  %signed = "tosa.const"() <{values = dense<-3> : tensor<2xi8>}> : () -> tensor<2xi8>
  %unsigned = "tosa.const"() <{values = dense<253> : tensor<2xui8>}> : () -> tensor<2xui8>
  %wide = "tosa.const"() <{values = dense<300> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.cast %signed : (tensor<2xi8>) -> tensor<2xi32>
  %1 = tosa.cast %unsigned : (tensor<2xui8>) -> tensor<2xi32>
  %2 = tosa.cast %wide : (tensor<2xi32>) -> tensor<2xi8>
  return %0, %1, %2 : tensor<2xi32>, tensor<2xi32>, tensor<2xi8>
}

// CHECK-LABEL: func.func @true_is_one() -> (tensor<2xi8>, tensor<2xf16>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<2xf16>}> : () -> tensor<2xf16>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]] : tensor<2xi8>, tensor<2xf16>
// CHECK-NEXT:  }
func.func @true_is_one() -> (tensor<2xi8>, tensor<2xf16>) {
  %true = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
  %0 = tosa.cast %true : (tensor<2xi1>) -> tensor<2xi8>
  %1 = tosa.cast %true : (tensor<2xi1>) -> tensor<2xf16>
  return %0, %1 : tensor<2xi8>, tensor<2xf16>
}

// CHECK-LABEL: func.func @all_but_zero_is_true() -> (tensor<1xi1>, tensor<2xi1>, tensor<3xi1>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<true> : tensor<2xi1>}> : () -> tensor<2xi1>
// CHECK-NEXT:    %[[CONST_2:.*]] = "tosa.const"() <{values = dense<false> : tensor<3xi1>}> : () -> tensor<3xi1>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]], %[[CONST_2]] : tensor<1xi1>, tensor<2xi1>, tensor<3xi1>
// CHECK-NEXT:  }
func.func @all_but_zero_is_true() -> (tensor<1xi1>, tensor<2xi1>, tensor<3xi1>) {
  %even = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %small = "tosa.const"() <{values = dense<0.125> : tensor<2xf32>}> : () -> tensor<2xf32>
  %zero = "tosa.const"() <{values = dense<-0.0> : tensor<3xf32>}> : () -> tensor<3xf32>
  %0 = tosa.cast %even : (tensor<1xi8>) -> tensor<1xi1>
  %1 = tosa.cast %small : (tensor<2xf32>) -> tensor<2xi1>
  %2 = tosa.cast %zero : (tensor<3xf32>) -> tensor<3xi1>
  return %0, %1, %2 : tensor<1xi1>, tensor<2xi1>, tensor<3xi1>
}

// CHECK-LABEL: func.func @floats_round_to_even_and_saturate() -> (tensor<2xi8>, tensor<2xi8>, tensor<2xi8>, tensor<2xi8>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<2> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<127> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[CONST_2:.*]] = "tosa.const"() <{values = dense<-128> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[CONST_3:.*]] = "tosa.const"() <{values = dense<0> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]], %[[CONST_2]], %[[CONST_3]] : tensor<2xi8>, tensor<2xi8>, tensor<2xi8>, tensor<2xi8>
// CHECK-NEXT:  }
func.func @floats_round_to_even_and_saturate() -> (tensor<2xi8>, tensor<2xi8>, tensor<2xi8>, tensor<2xi8>) {
  %half = "tosa.const"() <{values = dense<2.5> : tensor<2xf32>}> : () -> tensor<2xf32>
  %large = "tosa.const"() <{values = dense<1000.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %minus_infinity = "tosa.const"() <{values = dense<0xFF800000> : tensor<2xf32>}> : () -> tensor<2xf32>
  %nan = "tosa.const"() <{values = dense<0x7FC00000> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.cast %half : (tensor<2xf32>) -> tensor<2xi8>
  %1 = tosa.cast %large : (tensor<2xf32>) -> tensor<2xi8>
  %2 = tosa.cast %minus_infinity : (tensor<2xf32>) -> tensor<2xi8>
  %3 = tosa.cast %nan : (tensor<2xf32>) -> tensor<2xi8>
  return %0, %1, %2, %3 : tensor<2xi8>, tensor<2xi8>, tensor<2xi8>, tensor<2xi8>
}

// CHECK-LABEL: func.func @to_floats() -> (tensor<2xf16>, tensor<2xf16>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<2.048000e+03> : tensor<2xf16>}> : () -> tensor<2xf16>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<0x7C00> : tensor<2xf16>}> : () -> tensor<2xf16>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]] : tensor<2xf16>, tensor<2xf16>
// CHECK-NEXT:  }
func.func @to_floats() -> (tensor<2xf16>, tensor<2xf16>) {
  %integer = "tosa.const"() <{values = dense<2049> : tensor<2xi32>}> : () -> tensor<2xi32>
  %large = "tosa.const"() <{values = dense<1.0e6> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.cast %integer : (tensor<2xi32>) -> tensor<2xf16>
  %1 = tosa.cast %large : (tensor<2xf32>) -> tensor<2xf16>
  return %0, %1 : tensor<2xf16>, tensor<2xf16>
}

// CHECK-LABEL: func.func @infinity_to_a_type_without_one_stays() -> tensor<2xf8E4M3FN> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0x7F800000> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[CONST]] : (tensor<2xf32>) -> tensor<2xf8E4M3FN>
// CHECK-NEXT:    return %[[CAST]] : tensor<2xf8E4M3FN>
// CHECK-NEXT:  }
func.func @infinity_to_a_type_without_one_stays() -> tensor<2xf8E4M3FN> {
  %infinity = "tosa.const"() <{values = dense<0x7F800000> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.cast %infinity : (tensor<2xf32>) -> tensor<2xf8E4M3FN>
  return %0 : tensor<2xf8E4M3FN>
}

// CHECK-LABEL: func.func @dynamic_or_quantized_stays() -> (tensor<?xi32>, tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2xf32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<3> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<3> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[CONST]] : (tensor<2xi8>) -> tensor<?xi32>
// CHECK-NEXT:    %[[CAST_1:.*]] = tosa.cast %[[CONST]] : (tensor<2xi8>) -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    %[[CAST_2:.*]] = tosa.cast %[[CONST_1]] : (tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[CAST]], %[[CAST_1]], %[[CAST_2]] : tensor<?xi32>, tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2xf32>
// CHECK-NEXT:  }
func.func @dynamic_or_quantized_stays() -> (tensor<?xi32>, tensor<2x!q8>, tensor<2xf32>) {
  %a = "tosa.const"() <{values = dense<3> : tensor<2xi8>}> : () -> tensor<2xi8>
  %q = "tosa.const"() <{values = dense<3> : tensor<2xi8>}> : () -> tensor<2x!q8>
  %0 = tosa.cast %a : (tensor<2xi8>) -> tensor<?xi32>
  %1 = tosa.cast %a : (tensor<2xi8>) -> tensor<2x!q8>
  %2 = tosa.cast %q : (tensor<2x!q8>) -> tensor<2xf32>
  return %0, %1, %2 : tensor<?xi32>, tensor<2x!q8>, tensor<2xf32>
}

// CHECK-LABEL: func.func @round_trip_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[ARG0]] : (tensor<2xf32>) -> tensor<2xf16>
// CHECK-NEXT:    %[[CAST_1:.*]] = tosa.cast %[[CAST]] : (tensor<2xf16>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[CAST_1]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @round_trip_stays(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cast %x : (tensor<2xf32>) -> tensor<2xf16>
  %1 = tosa.cast %0 : (tensor<2xf16>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
