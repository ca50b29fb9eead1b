// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @mul_one(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xf32>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @mul_one(%x: tensor<2xf32>, %shift: tensor<1xi8>) -> tensor<2xf32> {
  %one = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.mul %x, %one, %shift : (tensor<2xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<2xf32>
  %1 = tosa.mul %one, %0, %shift : (tensor<1xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: func.func @mul_one_that_is_shifted_back(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @mul_one_that_is_shifted_back(%x: tensor<2xi32>) -> tensor<2xi32> {
  %eight = "tosa.const"() <{values = dense<8> : tensor<2xi32>}> : () -> tensor<2xi32>
  %shift = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %x, %eight, %shift : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @mul_one_with_a_shift_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi32>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG0]], %[[CONST]], %[[CONST_1]] : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    %[[MUL_1:.*]] = tosa.mul %[[MUL]], %[[CONST]], %[[ARG1]] : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[MUL_1]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @mul_one_with_a_shift_stays(%x: tensor<2xi32>, %unknown: tensor<1xi8>) -> tensor<2xi32> {
  %one = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %shift = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %x, %one, %shift : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  %1 = tosa.mul %0, %one, %unknown : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// CHECK-LABEL: func.func @mul_one_that_may_broadcast_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<1.000000e+00> : tensor<4xf32>}> : () -> tensor<4xf32>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG0]], %[[CONST]], %[[ARG1]] : (tensor<?xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<?xf32>
// CHECK-NEXT:    return %[[MUL]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @mul_one_that_may_broadcast_stays(%x: tensor<?xf32>, %shift: tensor<1xi8>) -> tensor<?xf32> {
  %one = "tosa.const"() <{values = dense<1.0> : tensor<4xf32>}> : () -> tensor<4xf32>
  %0 = tosa.mul %x, %one, %shift : (tensor<?xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @mul_one_that_widens_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi8>) -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG0]], %[[CONST]], %[[CONST_1]] : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[MUL]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @mul_one_that_widens_stays(%x: tensor<2xi8>) -> tensor<2xi32> {
  %one = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %x, %one, %shift : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @mul_zero(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi16>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xi16> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<2xi16>}> : () -> tensor<2xi16>
// CHECK-NEXT:    return %[[CONST]] : tensor<2xi16>
// CHECK-NEXT:  }
func.func @mul_zero(%x: tensor<2xi16>, %shift: tensor<1xi8>) -> tensor<2xi16> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %0 = tosa.mul %zero, %x, %shift : (tensor<1xi16>, tensor<2xi16>, tensor<1xi8>) -> tensor<2xi16>
  return %0 : tensor<2xi16>
}

// CHECK-LABEL: func.func @mul_zero_of_dynamic_shape_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xi16>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<?xi16> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG0]], %[[CONST]], %[[ARG1]] : (tensor<?xi16>, tensor<1xi16>, tensor<1xi8>) -> tensor<?xi16>
// CHECK-NEXT:    return %[[MUL]] : tensor<?xi16>
// CHECK-NEXT:  }
func.func @mul_zero_of_dynamic_shape_stays(%x: tensor<?xi16>, %shift: tensor<1xi8>) -> tensor<?xi16> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %0 = tosa.mul %x, %zero, %shift : (tensor<?xi16>, tensor<1xi16>, tensor<1xi8>) -> tensor<?xi16>
  return %0 : tensor<?xi16>
}

// CHECK-LABEL: func.func @mul_splats_in_the_width_of_the_result() -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-600> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    return %[[CONST]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @mul_splats_in_the_width_of_the_result() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense<-120> : tensor<2xi8>}> : () -> tensor<2xi8>
  %b = "tosa.const"() <{values = dense<5> : tensor<2xi8>}> : () -> tensor<2xi8>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %a, %b, %shift : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// 15 / 4 rounds to 4, and -6 / 4 to -1.
// CHECK-LABEL: func.func @mul_splats_round_half_up() -> (tensor<2xi32>, tensor<2xi32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<4> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<-1> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]] : tensor<2xi32>, tensor<2xi32>
// CHECK-NEXT:  }
func.func @mul_splats_round_half_up() -> (tensor<2xi32>, tensor<2xi32>) {
  %a = "tosa.const"() <{values = dense<5> : tensor<2xi32>}> : () -> tensor<2xi32>
  %b = "tosa.const"() <{values = dense<3> : tensor<2xi32>}> : () -> tensor<2xi32>
  %c = "tosa.const"() <{values = dense<-2> : tensor<2xi32>}> : () -> tensor<2xi32>
  %shift = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %a, %b, %shift : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  %1 = tosa.mul %c, %b, %shift : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %0, %1 : tensor<2xi32>, tensor<2xi32>
}

// CHECK-LABEL: func.func @mul_splats_that_overflow_stay() -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<100000> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[CONST]], %[[CONST]], %[[CONST_1]] : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[MUL]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @mul_splats_that_overflow_stay() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense<100000> : tensor<2xi32>}> : () -> tensor<2xi32>
  %shift = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %a, %a, %shift : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @mul_float_splats(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1xi8>) -> tensor<2xf16> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<2.250000e+00> : tensor<2xf16>}> : () -> tensor<2xf16>
// CHECK-NEXT:    return %[[CONST]] : tensor<2xf16>
// CHECK-NEXT:  }
func.func @mul_float_splats(%shift: tensor<1xi8>) -> tensor<2xf16> {
  %a = "tosa.const"() <{values = dense<1.5> : tensor<2xf16>}> : () -> tensor<2xf16>
  %0 = tosa.mul %a, %a, %shift : (tensor<2xf16>, tensor<2xf16>, tensor<1xi8>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// CHECK-LABEL: func.func @intdiv_of_zero(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    return %[[CONST]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @intdiv_of_zero(%x: tensor<2xi32>) -> tensor<2xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.intdiv %zero, %x : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @intdiv_by_one(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi32>) -> tensor<2xi32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @intdiv_by_one(%x: tensor<2xi32>) -> tensor<2xi32> {
  %one = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.intdiv %x, %one : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @intdiv_that_may_broadcast_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[INTDIV:.*]] = tosa.intdiv %[[ARG0]], %[[CONST_1]] : (tensor<?xi32>, tensor<2xi32>) -> tensor<?xi32>
// CHECK-NEXT:    %[[INTDIV_1:.*]] = tosa.intdiv %[[CONST]], %[[ARG0]] : (tensor<2xi32>, tensor<?xi32>) -> tensor<?xi32>
// CHECK-NEXT:    return %[[INTDIV]], %[[INTDIV_1]] : tensor<?xi32>, tensor<?xi32>
// CHECK-NEXT:  }
func.func @intdiv_that_may_broadcast_stays(%x: tensor<?xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %zero = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %one = "tosa.const"() <{values = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.intdiv %x, %one : (tensor<?xi32>, tensor<2xi32>) -> tensor<?xi32>
  %1 = tosa.intdiv %zero, %x : (tensor<2xi32>, tensor<?xi32>) -> tensor<?xi32>
  return %0, %1 : tensor<?xi32>, tensor<?xi32>
}

// CHECK-LABEL: func.func @intdiv_splats_round_toward_zero() -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<-3> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    return %[[CONST]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @intdiv_splats_round_toward_zero() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense<-7> : tensor<2xi32>}> : () -> tensor<2xi32>
  %b = "tosa.const"() <{values = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.intdiv %a, %b : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @intdiv_by_zero_stays() -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<7> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[INTDIV:.*]] = tosa.intdiv %[[CONST]], %[[CONST_1]] : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[INTDIV]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @intdiv_by_zero_stays() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense<7> : tensor<2xi32>}> : () -> tensor<2xi32>
  %zero = "tosa.const"() <{values = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.intdiv %a, %zero : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// CHECK-LABEL: func.func @reciprocal_splats() -> (tensor<2xf32>, tensor<2xf32>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<1.250000e-01> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<0xFF800000> : tensor<2xf32>}> : () -> tensor<2xf32>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]] : tensor<2xf32>, tensor<2xf32>
// CHECK-NEXT:  }
func.func @reciprocal_splats() -> (tensor<2xf32>, tensor<2xf32>) {
  %a = "tosa.const"() <{values = dense<8.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %zero = "tosa.const"() <{values = dense<-0.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.reciprocal %a : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.reciprocal %zero : (tensor<2xf32>) -> tensor<2xf32>
  return %0, %1 : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: func.func @reciprocal_without_an_infinity_stays() -> tensor<2xf8E4M3FN> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0.000000e+00> : tensor<2xf8E4M3FN>}> : () -> tensor<2xf8E4M3FN>
// CHECK-NEXT:    %[[RECIPROCAL:.*]] = tosa.reciprocal %[[CONST]] : (tensor<2xf8E4M3FN>) -> tensor<2xf8E4M3FN>
// CHECK-NEXT:    return %[[RECIPROCAL]] : tensor<2xf8E4M3FN>
// CHECK-NEXT:  }
func.func @reciprocal_without_an_infinity_stays() -> tensor<2xf8E4M3FN> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<2xf8E4M3FN>}> : () -> tensor<2xf8E4M3FN>
  %0 = tosa.reciprocal %zero : (tensor<2xf8E4M3FN>) -> tensor<2xf8E4M3FN>
  return %0 : tensor<2xf8E4M3FN>
}

// CHECK-LABEL: func.func @reciprocal_of_integers_stays() -> tensor<2xi32> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
// CHECK-NEXT:    %[[RECIPROCAL:.*]] = tosa.reciprocal %[[CONST]] : (tensor<2xi32>) -> tensor<2xi32>
// CHECK-NEXT:    return %[[RECIPROCAL]] : tensor<2xi32>
// CHECK-NEXT:  }
func.func @reciprocal_of_integers_stays() -> tensor<2xi32> {
  %a = "tosa.const"() <{values = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
  %0 = tosa.reciprocal %a : (tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}
