// RUN: mlirlite-opt --canonicalize %s | FileCheck %s
// RUN: mlirlite-opt --mlir-print-op-generic %s | FileCheck %s --check-prefix=GENERIC

// CHECK-LABEL: @old_names
// CHECK-NEXT: %[[C:.*]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %[[MAX:.*]] = arith.maxf %arg0, %[[C]] : f32
// CHECK-NEXT: return %[[MAX]]
func.func @old_names(%x: f32) -> f32 {
  %two = arith.constant 2.0 : f32
  %three = arith.constant 3.0 : f32
  %0 = arith.minf %two, %three : f32
  %1 = arith.maxf %0, %x : f32
  return %1 : f32
}

// These ops had no properties yet.
// GENERIC: "arith.addi"(%{{.*}}) : (i16, i16) -> i16
// GENERIC-NEXT: "arith.trunci"(%{{.*}}) : (i16) -> i8
// GENERIC-NEXT: "ub.poison"() : () -> i8
func.func @no_overflow_flags(%x: i16) -> (i8, i8) {
  %0 = arith.addi %x, %x : i16
  %1 = arith.trunci %0 : i16 to i8
  %2 = ub.poison : i8
  return %1, %2 : i8, i8
}
