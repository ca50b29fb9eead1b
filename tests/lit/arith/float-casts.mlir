// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @contracted_round_trip(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    return %[[ARG0]] : f32
// CHECK-NEXT:  }
func.func @contracted_round_trip(%x: f32) -> f32 {
  %0 = arith.truncf %x fastmath<contract> : f32 to f16
  %1 = arith.extf %0 fastmath<contract> : f16 to f32
  return %1 : f32
}

// CHECK-LABEL: func.func @half_contracted_round_trip(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[TRUNCF:.*]] = arith.truncf %[[ARG0]] : f32 to f16
// CHECK-NEXT:    %[[EXTF:.*]] = arith.extf %[[TRUNCF]] fastmath<contract> : f16 to f32
// CHECK-NEXT:    return %[[EXTF]] : f32
// CHECK-NEXT:  }
func.func @half_contracted_round_trip(%x: f32) -> f32 {
  %0 = arith.truncf %x : f32 to f16
  %1 = arith.extf %0 fastmath<contract> : f16 to f32
  return %1 : f32
}

// CHECK-LABEL: func.func @truncated_extension(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> (f32, f16) {
// CHECK-NEXT:    %[[TRUNCF:.*]] = arith.truncf %[[ARG0]] : f32 to f16
// CHECK-NEXT:    return %[[ARG0]], %[[TRUNCF]] : f32, f16
// CHECK-NEXT:  }
func.func @truncated_extension(%x: f32) -> (f32, f16) {
  %0 = arith.extf %x : f32 to f64
  %1 = arith.truncf %0 : f64 to f32
  %2 = arith.truncf %0 : f64 to f16
  return %1, %2 : f32, f16
}

// f16 is wider, but has less range.
// CHECK-LABEL: func.func @extension_that_rounds(
// CHECK-SAME:      %[[ARG0:.*]]: f8E8M0FNU) -> f8E8M0FNU {
// CHECK-NEXT:    %[[EXTF:.*]] = arith.extf %[[ARG0]] : f8E8M0FNU to f16
// CHECK-NEXT:    %[[TRUNCF:.*]] = arith.truncf %[[EXTF]] : f16 to f8E8M0FNU
// CHECK-NEXT:    return %[[TRUNCF]] : f8E8M0FNU
// CHECK-NEXT:  }
func.func @extension_that_rounds(%x: f8E8M0FNU) -> f8E8M0FNU {
  %0 = arith.extf %x : f8E8M0FNU to f16
  %1 = arith.truncf %0 : f16 to f8E8M0FNU
  return %1 : f8E8M0FNU
}

// CHECK-LABEL: func.func @exact_constants() -> (f64, tensor<2xf16>) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 1.500000e+00 : f64
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<[2.500000e-01, -0.000000e+00]> : tensor<2xf16>
// CHECK-NEXT:    return %[[CST]], %[[CST_0]] : f64, tensor<2xf16>
// CHECK-NEXT:  }
func.func @exact_constants() -> (f64, tensor<2xf16>) {
  %cst = arith.constant 1.5 : bf16
  %cst_0 = arith.constant dense<[0.25, -0.0]> : tensor<2xf32>
  %0 = arith.extf %cst : bf16 to f64
  %1 = arith.truncf %cst_0 : tensor<2xf32> to tensor<2xf16>
  return %0, %1 : f64, tensor<2xf16>
}

// CHECK-LABEL: func.func @inexact_constant() -> f16 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 1.000000e-01 : f32
// CHECK-NEXT:    %[[TRUNCF:.*]] = arith.truncf %[[CST]] : f32 to f16
// CHECK-NEXT:    return %[[TRUNCF]] : f16
// CHECK-NEXT:  }
func.func @inexact_constant() -> f16 {
  %cst = arith.constant 0.1 : f32
  %0 = arith.truncf %cst : f32 to f16
  return %0 : f16
}

// CHECK-LABEL: func.func @infinity_to_a_type_without_one() -> (f4E2M1FN, f8E4M3FN) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:    %[[TRUNCF:.*]] = arith.truncf %[[CST]] : f32 to f4E2M1FN
// CHECK-NEXT:    %[[TRUNCF_1:.*]] = arith.truncf %[[CST]] : f32 to f8E4M3FN
// CHECK-NEXT:    return %[[TRUNCF]], %[[TRUNCF_1]] : f4E2M1FN, f8E4M3FN
// CHECK-NEXT:  }
func.func @infinity_to_a_type_without_one() -> (f4E2M1FN, f8E4M3FN) {
  %cst = arith.constant 0x7F800000 : f32
  %0 = arith.truncf %cst : f32 to f4E2M1FN
  %1 = arith.truncf %cst : f32 to f8E4M3FN
  return %0, %1 : f4E2M1FN, f8E4M3FN
}

// CHECK-LABEL: func.func @from_integers() -> (f32, f32) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant 2.550000e+02 : f32
// CHECK-NEXT:    return %[[CST]], %[[CST_0]] : f32, f32
// CHECK-NEXT:  }
func.func @from_integers() -> (f32, f32) {
  %true = arith.constant true
  %c-1 = arith.constant -1 : i8
  %0 = arith.sitofp %true : i1 to f32
  %1 = arith.uitofp %c-1 : i8 to f32
  return %0, %1 : f32, f32
}

// Rounding to f64 first would make this a tie, and go down to 0x5D800000.
// CHECK-LABEL: func.func @from_an_integer_rounds_once() -> i32 {
// CHECK-NEXT:    %[[C1568669697_I32:.*]] = arith.constant 1568669697 : i32
// CHECK-NEXT:    return %[[C1568669697_I32]] : i32
// CHECK-NEXT:  }
func.func @from_an_integer_rounds_once() -> i32 {
  %c1152921573326323713 = arith.constant 1152921573326323713 : i64
  %0 = arith.sitofp %c1152921573326323713 : i64 to f32
  %1 = arith.bitcast %0 : f32 to i32
  return %1 : i32
}

// CHECK-LABEL: func.func @to_integers() -> (i8, i8) {
// CHECK-NEXT:    %[[C_128_I8:.*]] = arith.constant -128 : i8
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    return %[[C_128_I8]], %[[C0_I8]] : i8, i8
// CHECK-NEXT:  }
func.func @to_integers() -> (i8, i8) {
  %cst = arith.constant -128.9 : f32
  %cst_0 = arith.constant -0.9 : f32
  %0 = arith.fptosi %cst : f32 to i8
  %1 = arith.fptoui %cst_0 : f32 to i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: func.func @beyond_the_integers() -> (i8, i8, i8) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 1.280000e+02 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant -1.000000e+00 : f32
// CHECK-NEXT:    %[[CST_1:.*]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT:    %[[FPTOSI:.*]] = arith.fptosi %[[CST]] : f32 to i8
// CHECK-NEXT:    %[[FPTOUI:.*]] = arith.fptoui %[[CST_0]] : f32 to i8
// CHECK-NEXT:    %[[FPTOSI_1:.*]] = arith.fptosi %[[CST_1]] : f32 to i8
// CHECK-NEXT:    return %[[FPTOSI]], %[[FPTOUI]], %[[FPTOSI_1]] : i8, i8, i8
// CHECK-NEXT:  }
func.func @beyond_the_integers() -> (i8, i8, i8) {
  %cst = arith.constant 128.0 : f32
  %cst_0 = arith.constant -1.0 : f32
  %cst_1 = arith.constant 0x7FC00000 : f32
  %0 = arith.fptosi %cst : f32 to i8
  %1 = arith.fptoui %cst_0 : f32 to i8
  %2 = arith.fptosi %cst_1 : f32 to i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: func.func @truncated_conversion(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> f32 {
// CHECK-NEXT:    %[[SITOFP:.*]] = arith.sitofp %[[ARG0]] : i32 to f32
// CHECK-NEXT:    return %[[SITOFP]] : f32
// CHECK-NEXT:  }
func.func @truncated_conversion(%x: i32) -> f32 {
  %0 = arith.sitofp %x : i32 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}

// CHECK-LABEL: func.func @conversion_that_rounds_twice(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> bf16 {
// CHECK-NEXT:    %[[SITOFP:.*]] = arith.sitofp %[[ARG0]] : i32 to f32
// CHECK-NEXT:    %[[TRUNCF:.*]] = arith.truncf %[[SITOFP]] : f32 to bf16
// CHECK-NEXT:    return %[[TRUNCF]] : bf16
// CHECK-NEXT:  }
func.func @conversion_that_rounds_twice(%x: i32) -> bf16 {
  %0 = arith.sitofp %x : i32 to f32
  %1 = arith.truncf %0 : f32 to bf16
  return %1 : bf16
}

// CHECK-LABEL: func.func @conversion_with_a_rounding_mode(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> f32 {
// CHECK-NEXT:    %[[UITOFP:.*]] = arith.uitofp %[[ARG0]] : i32 to f64
// CHECK-NEXT:    %[[TRUNCF:.*]] = arith.truncf %[[UITOFP]] upward : f64 to f32
// CHECK-NEXT:    return %[[TRUNCF]] : f32
// CHECK-NEXT:  }
func.func @conversion_with_a_rounding_mode(%x: i32) -> f32 {
  %0 = arith.uitofp %x : i32 to f64
  %1 = arith.truncf %0 upward : f64 to f32
  return %1 : f32
}

// CHECK-LABEL: func.func @bitcast_constants() -> (i16, tensor<2xf16>) {
// CHECK-NEXT:    %[[C_17408_I16:.*]] = arith.constant -17408 : i16
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[1.000000e+00, 0.000000e+00]> : tensor<2xf16>
// CHECK-NEXT:    return %[[C_17408_I16]], %[[CST]] : i16, tensor<2xf16>
// CHECK-NEXT:  }
func.func @bitcast_constants() -> (i16, tensor<2xf16>) {
  %cst = arith.constant -1.0 : f16
  %cst_0 = arith.constant dense<[15360, 0]> : tensor<2xi16>
  %0 = arith.bitcast %cst : f16 to i16
  %1 = arith.bitcast %cst_0 : tensor<2xi16> to tensor<2xf16>
  return %0, %1 : i16, tensor<2xf16>
}

// CHECK-LABEL: func.func @bitcast_chains(
// CHECK-SAME:      %[[ARG0:.*]]: f16) -> (bf16, f16) {
// CHECK-NEXT:    %[[BITCAST:.*]] = arith.bitcast %[[ARG0]] : f16 to bf16
// CHECK-NEXT:    return %[[BITCAST]], %[[ARG0]] : bf16, f16
// CHECK-NEXT:  }
func.func @bitcast_chains(%x: f16) -> (bf16, f16) {
  %0 = arith.bitcast %x : f16 to i16
  %1 = arith.bitcast %0 : i16 to bf16
  %2 = arith.bitcast %0 : i16 to f16
  return %1, %2 : bf16, f16
}
