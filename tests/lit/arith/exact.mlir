// RUN: mlirlite-opt --canonicalize=exact %s | FileCheck %s

// CHECK-LABEL: func.func @product_with_zero(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[MULF:.*]] = arith.mulf %[[ARG0]], %[[CST]] fastmath<fast> : f32
// CHECK-NEXT:    return %[[MULF]] : f32
// CHECK-NEXT:  }
func.func @product_with_zero(%x: f32) -> f32 {
  %cst = arith.constant 0.0 : f32
  %0 = arith.mulf %x, %cst fastmath<fast> : f32
  return %0 : f32
}

// CHECK-LABEL: func.func @narrowing_round_trip(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[TRUNCF:.*]] = arith.truncf %[[ARG0]] fastmath<contract> : f32 to f16
// CHECK-NEXT:    %[[EXTF:.*]] = arith.extf %[[TRUNCF]] fastmath<contract> : f16 to f32
// CHECK-NEXT:    return %[[EXTF]] : f32
// CHECK-NEXT:  }
func.func @narrowing_round_trip(%x: f32) -> f32 {
  %0 = arith.truncf %x fastmath<contract> : f32 to f16
  %1 = arith.extf %0 fastmath<contract> : f16 to f32
  return %1 : f32
}

// CHECK-LABEL: func.func @product_with_one(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    return %[[ARG0]] : f32
// CHECK-NEXT:  }
func.func @product_with_one(%x: f32) -> f32 {
  %cst = arith.constant 1.0 : f32
  %0 = arith.mulf %x, %cst fastmath<fast> : f32
  return %0 : f32
}
