// RUN: mlirlite-opt --canonicalize %s | FileCheck %s
// RUN: mlirlite-opt --mlir-print-op-generic %s | mlirlite-opt --canonicalize | FileCheck %s

// CHECK-LABEL: @new_ops
// CHECK-NEXT: %0 = arith.flush_denormals %arg0 fastmath<nnan> : f16
// CHECK-NEXT: %1 = arith.maximumnumf %0, %arg0 : f16
// CHECK-NEXT: %2 = arith.convertf %1 toward_zero : f16 to bf16
// CHECK-NEXT: %diff, %borrow = arith.subui_extended %arg1, %arg2 : i8, i1
// CHECK-NEXT: return
func.func @new_ops(%f: f16, %x: i8, %y: i8) -> (bf16, i1) {
  %0 = arith.flush_denormals %f fastmath<nnan> : f16
  %1 = arith.maximumnumf %0, %f : f16
  %2 = arith.convertf %1 toward_zero : f16 to bf16
  %3:2 = arith.subui_extended %x, %y : i8, i1
  %dead = arith.minimumnumf %0, %f : f16
  return %2, %3#1 : bf16, i1
}

// Only the first extension can promise anything about x.
// CHECK-LABEL: @non_negative
// CHECK-NEXT: arith.extui %arg0 : i8 to i32
// CHECK-NEXT: arith.uitofp %arg0 nneg : i8 to f32
func.func @non_negative(%x: i8) -> (i32, f32) {
  %0 = arith.extui %x : i8 to i16
  %1 = arith.extui %0 nneg : i16 to i32
  %2 = arith.uitofp %x nneg : i8 to f32
  return %1, %2 : i32, f32
}

// CHECK-LABEL: @rounding_modes
// CHECK-DAG: arith.constant 3.332520e-01 : f16
// CHECK-DAG: arith.divf %{{.*}} upward : f16
// CHECK-DAG: arith.addf %arg0, %{{.*}} downward : f16
// CHECK-DAG: arith.mulf %arg0, %arg0 upward : f16
func.func @rounding_modes(%x: f16) -> (f16, f16, f16, f16) {
  %one = arith.constant 1.0 : f16
  %three = arith.constant 3.0 : f16
  %zero = arith.constant -0.0 : f16
  %0 = arith.divf %one, %three to_nearest_even : f16
  %1 = arith.divf %one, %three upward : f16
  %2 = arith.addf %x, %zero downward : f16
  %negated = arith.negf %x : f16
  %3 = arith.mulf %negated, %negated upward : f16
  return %0, %1, %2, %3 : f16, f16, f16, f16
}

// CHECK-LABEL: @unsigned_float
// CHECK-NEXT: dense<[0.000000e+00, 7.629390e-06, 1.000000e+00, 1.146880e+05, 0xFF]> : tensor<5xf8E5M3FNU>
func.func @unsigned_float() -> tensor<5xf8E5M3FNU> {
  %0 = arith.constant dense<[0x00, 0x01, 0x78, 0xFE, 1.0e10]> : tensor<5xf8E5M3FNU>
  return %0 : tensor<5xf8E5M3FNU>
}
