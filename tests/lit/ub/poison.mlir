// RUN: mlirlite-opt %s | FileCheck %s
// RUN: mlirlite-opt --mlir-print-op-generic %s | mlirlite-opt | FileCheck %s
// RUN: mlirlite-opt --canonicalize %s | FileCheck %s --check-prefix=MERGED

// CHECK: %0 = ub.poison : i8
// CHECK-NEXT: %1 = ub.poison : i8
// CHECK-NEXT: %2 = ub.poison {note} : tensor<?xf32>
// CHECK-NEXT: %3 = ub.poison : complex<f32>

// MERGED: func.func
// MERGED-NEXT: %0 = ub.poison : i8
// MERGED-NEXT: %1 = ub.poison {note} : tensor<?xf32>
// MERGED-NEXT: return %0, %0, %1
func.func @f() -> (i8, i8, tensor<?xf32>) {
  %0 = ub.poison : i8
  %1 = ub.poison <#ub.poison> : i8
  %2 = ub.poison {note} : tensor<?xf32>
  %3 = "ub.poison"() : () -> complex<f32>
  return %0, %1, %2 : i8, i8, tensor<?xf32>
}
