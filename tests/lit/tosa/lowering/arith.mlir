// RUN: mlirlite-opt %s --tosa-to-arith | FileCheck %s --check-prefixes=CHECK,KEPT
// RUN: mlirlite-opt %s --tosa-to-arith=include-apply-rescale | FileCheck %s --check-prefixes=CHECK,WIDE
// RUN: mlirlite-opt %s --tosa-to-arith="include-apply-rescale use-32-bit" | FileCheck %s --check-prefixes=CHECK,NARROW

// The second sum does not see that the first is folded.
// CHECK-LABEL: @constants
// CHECK-NEXT: %[[NINE:.*]] = arith.constant dense<9>
// CHECK-NEXT: %[[SUM:.*]] = arith.constant dense<18>
// CHECK-NEXT: tosa.add %[[SUM]], %[[NINE]]
func.func @constants() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = tosa.add %0, %0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %2 = tosa.add %1, %0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// CHECK-LABEL: @apply_scale
// KEPT: tosa.apply_scale
// WIDE: arith.muli %{{.*}} : i64
// NARROW: arith.mulsi_extended %arg0, %arg1 : i32
// NARROW-NOT: i64
func.func @apply_scale(%x: i32, %multiplier: i32, %shift: i8) -> i32 {
  %0 = tosa.apply_scale %x, %multiplier, %shift {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32
  return %0 : i32
}
