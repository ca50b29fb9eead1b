// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @double_negation(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    return %[[ARG0]] : f32
// CHECK-NEXT:  }
func.func @double_negation(%x: f32) -> f32 {
  %0 = arith.negf %x : f32
  %1 = arith.negf %0 : f32
  return %1 : f32
}

// CHECK-LABEL: func.func @negated_constants() -> (f32, tensor<2xbf16>) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant -0.000000e+00 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<[-1.500000e+00, 2.000000e+00]> : tensor<2xbf16>
// CHECK-NEXT:    return %[[CST]], %[[CST_0]] : f32, tensor<2xbf16>
// CHECK-NEXT:  }
func.func @negated_constants() -> (f32, tensor<2xbf16>) {
  %cst = arith.constant 0.0 : f32
  %cst_0 = arith.constant dense<[1.5, -2.0]> : tensor<2xbf16>
  %0 = arith.negf %cst : f32
  %1 = arith.negf %cst_0 : tensor<2xbf16>
  return %0, %1 : f32, tensor<2xbf16>
}

// This type spends the bits of -0.0 on its NaN.
// CHECK-LABEL: func.func @negated_zero_without_sign() -> f8E4M3FNUZ {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f8E4M3FNUZ
// CHECK-NEXT:    return %[[CST]] : f8E4M3FNUZ
// CHECK-NEXT:  }
func.func @negated_zero_without_sign() -> f8E4M3FNUZ {
  %cst = arith.constant 0.0 : f8E4M3FNUZ
  %0 = arith.negf %cst : f8E4M3FNUZ
  return %0 : f8E4M3FNUZ
}

// CHECK-LABEL: func.func @neutral_zeros(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    return %[[ARG0]] : f32
// CHECK-NEXT:  }
func.func @neutral_zeros(%x: f32) -> f32 {
  %cst = arith.constant -0.0 : f32
  %cst_0 = arith.constant 0.0 : f32
  %0 = arith.addf %x, %cst : f32
  %1 = arith.subf %0, %cst_0 : f32
  return %1 : f32
}

// Either turns -0.0 into 0.0.
// CHECK-LABEL: func.func @other_zeros(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> (f32, f32) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant -0.000000e+00 : f32
// CHECK-NEXT:    %[[ADDF:.*]] = arith.addf %[[ARG0]], %[[CST]] : f32
// CHECK-NEXT:    %[[SUBF:.*]] = arith.subf %[[ARG0]], %[[CST_0]] : f32
// CHECK-NEXT:    return %[[ADDF]], %[[SUBF]] : f32, f32
// CHECK-NEXT:  }
func.func @other_zeros(%x: f32) -> (f32, f32) {
  %cst = arith.constant 0.0 : f32
  %cst_0 = arith.constant -0.0 : f32
  %0 = arith.addf %x, %cst : f32
  %1 = arith.subf %x, %cst_0 : f32
  return %0, %1 : f32, f32
}

// CHECK-LABEL: func.func @by_one(
// CHECK-SAME:      %[[ARG0:.*]]: f16) -> f16 {
// CHECK-NEXT:    return %[[ARG0]] : f16
// CHECK-NEXT:  }
func.func @by_one(%x: f16) -> f16 {
  %cst = arith.constant 1.0 : f16
  %0 = arith.mulf %cst, %x : f16
  %1 = arith.divf %0, %cst : f16
  return %1 : f16
}

// CHECK-LABEL: func.func @by_zero(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    return %[[CST]] : f32
// CHECK-NEXT:  }
func.func @by_zero(%x: f32) -> f32 {
  %cst = arith.constant 0.0 : f32
  %0 = arith.mulf %x, %cst fastmath<nnan,nsz> : f32
  return %0 : f32
}

// CHECK-LABEL: func.func @by_zero_with_signs(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[MULF:.*]] = arith.mulf %[[ARG0]], %[[CST]] fastmath<nnan> : f32
// CHECK-NEXT:    return %[[MULF]] : f32
// CHECK-NEXT:  }
func.func @by_zero_with_signs(%x: f32) -> f32 {
  %cst = arith.constant 0.0 : f32
  %0 = arith.mulf %x, %cst fastmath<nnan> : f32
  return %0 : f32
}

// CHECK-LABEL: func.func @extreme_of_self(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    return %[[ARG0]] : f32
// CHECK-NEXT:  }
func.func @extreme_of_self(%x: f32) -> f32 {
  %0 = arith.maximumf %x, %x : f32
  %1 = arith.minnumf %0, %0 : f32
  return %1 : f32
}

// CHECK-LABEL: func.func @neutral_extremes(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    return %[[ARG0]] : f32
// CHECK-NEXT:  }
func.func @neutral_extremes(%x: f32) -> f32 {
  %cst = arith.constant 0xFF800000 : f32
  %cst_0 = arith.constant 0x7F800000 : f32
  %cst_1 = arith.constant 0x7FC00000 : f32
  %0 = arith.maximumf %x, %cst : f32
  %1 = arith.minimumf %0, %cst_0 : f32
  %2 = arith.maxnumf %1, %cst_1 : f32
  return %2 : f32
}

// For a NaN, the first gives -inf; the second is always NaN.
// CHECK-LABEL: func.func @other_extremes(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> (f32, f32) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:    %[[MAXNUMF:.*]] = arith.maxnumf %[[ARG0]], %[[CST]] : f32
// CHECK-NEXT:    %[[MAXIMUMF:.*]] = arith.maximumf %[[ARG0]], %[[CST_0]] : f32
// CHECK-NEXT:    return %[[MAXNUMF]], %[[MAXIMUMF]] : f32, f32
// CHECK-NEXT:  }
func.func @other_extremes(%x: f32) -> (f32, f32) {
  %cst = arith.constant 0xFF800000 : f32
  %cst_0 = arith.constant 0x7FC00000 : f32
  %0 = arith.maxnumf %x, %cst : f32
  %1 = arith.maximumf %x, %cst_0 : f32
  return %0, %1 : f32, f32
}

// CHECK-LABEL: func.func @rounded_to_the_type() -> (f16, bf16, f128) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 2.048000e+03 : f16
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant 3.339840e-01 : bf16
// CHECK-NEXT:    %[[CST_1:.*]] = arith.constant 0.333333333333333333333333333333333317 : f128
// CHECK-NEXT:    return %[[CST]], %[[CST_0]], %[[CST_1]] : f16, bf16, f128
// CHECK-NEXT:  }
func.func @rounded_to_the_type() -> (f16, bf16, f128) {
  %cst = arith.constant 2048.0 : f16
  %cst_0 = arith.constant 1.0 : f16
  %cst_1 = arith.constant 1.0 : bf16
  %cst_2 = arith.constant 3.0 : bf16
  %cst_3 = arith.constant 1.0 : f128
  %cst_4 = arith.constant 3.0 : f128
  %0 = arith.addf %cst, %cst_0 : f16
  %1 = arith.divf %cst_1, %cst_2 : bf16
  %2 = arith.divf %cst_3, %cst_4 : f128
  return %0, %1, %2 : f16, bf16, f128
}

// CHECK-LABEL: func.func @special_results() -> (f32, f32, f8E4M3FN) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0xFF800000 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:    %[[CST_1:.*]] = arith.constant 0x7F : f8E4M3FN
// CHECK-NEXT:    return %[[CST]], %[[CST_0]], %[[CST_1]] : f32, f32, f8E4M3FN
// CHECK-NEXT:  }
func.func @special_results() -> (f32, f32, f8E4M3FN) {
  %cst = arith.constant 1.0 : f32
  %cst_0 = arith.constant -0.0 : f32
  %cst_1 = arith.constant 0x7F800000 : f32
  %cst_2 = arith.constant 448.0 : f8E4M3FN
  %cst_3 = arith.constant 2.0 : f8E4M3FN
  %0 = arith.divf %cst, %cst_0 : f32
  %1 = arith.subf %cst_1, %cst_1 : f32
  %2 = arith.mulf %cst_2, %cst_3 : f8E4M3FN
  return %0, %1, %2 : f32, f32, f8E4M3FN
}

// CHECK-LABEL: func.func @signs() -> (f32, f32) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant -1.500000e+00 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant -0.000000e+00 : f32
// CHECK-NEXT:    return %[[CST]], %[[CST_0]] : f32, f32
// CHECK-NEXT:  }
func.func @signs() -> (f32, f32) {
  %cst = arith.constant -5.5 : f32
  %cst_0 = arith.constant 2.0 : f32
  %cst_1 = arith.constant 0.0 : f32
  %cst_2 = arith.constant -0.0 : f32
  %0 = arith.remf %cst, %cst_0 : f32
  %1 = arith.minimumf %cst_1, %cst_2 : f32
  return %0, %1 : f32, f32
}

// This type has neither an infinity nor a NaN.
// CHECK-LABEL: func.func @division_without_a_result() -> f4E2M1FN {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 2.000000e+00 : f4E2M1FN
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant 0.000000e+00 : f4E2M1FN
// CHECK-NEXT:    %[[DIVF:.*]] = arith.divf %[[CST]], %[[CST_0]] : f4E2M1FN
// CHECK-NEXT:    return %[[DIVF]] : f4E2M1FN
// CHECK-NEXT:  }
func.func @division_without_a_result() -> f4E2M1FN {
  %cst = arith.constant 2.0 : f4E2M1FN
  %cst_0 = arith.constant 0.0 : f4E2M1FN
  %0 = arith.divf %cst, %cst_0 : f4E2M1FN
  return %0 : f4E2M1FN
}

// CHECK-LABEL: func.func @negated_factors(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: f32) -> (f32, f32) {
// CHECK-NEXT:    %[[MULF:.*]] = arith.mulf %[[ARG0]], %[[ARG1]] fastmath<nnan> : f32
// CHECK-NEXT:    %[[DIVF:.*]] = arith.divf %[[ARG0]], %[[ARG1]] : f32
// CHECK-NEXT:    return %[[MULF]], %[[DIVF]] : f32, f32
// CHECK-NEXT:  }
func.func @negated_factors(%x: f32, %y: f32) -> (f32, f32) {
  %0 = arith.negf %x : f32
  %1 = arith.negf %y : f32
  %2 = arith.mulf %0, %1 fastmath<nnan> : f32
  %3 = arith.divf %0, %1 : f32
  return %2, %3 : f32, f32
}

// CHECK-LABEL: func.func @one_negated_factor(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    %[[NEGF:.*]] = arith.negf %[[ARG0]] : f32
// CHECK-NEXT:    %[[MULF:.*]] = arith.mulf %[[NEGF]], %[[ARG1]] : f32
// CHECK-NEXT:    return %[[MULF]] : f32
// CHECK-NEXT:  }
func.func @one_negated_factor(%x: f32, %y: f32) -> f32 {
  %0 = arith.negf %x : f32
  %1 = arith.mulf %0, %y : f32
  return %1 : f32
}
