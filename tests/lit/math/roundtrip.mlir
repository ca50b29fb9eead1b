// RUN: mlirlite-opt %s | FileCheck %s
// RUN: mlirlite-opt %s --mlir-print-op-generic | mlirlite-opt | FileCheck %s

// CHECK-LABEL: @forms
func.func @forms(%x: f32, %t: tensor<?xf16>, %n: i32) {
  // CHECK-NEXT: %0 = math.exp %arg1 fastmath<nnan,afn> {note} : tensor<?xf16>
  %0 = math.exp %t fastmath<afn, nnan> {note} : tensor<?xf16>
  // CHECK-NEXT: %1 = math.fma %arg0, %arg0, %arg0 : f32
  %1 = math.fma %x, %x, %x fastmath<none> : f32
  // CHECK-NEXT: %2 = math.clampf %arg0 to [%1, %arg0] fastmath<fast> : f32
  %2 = math.clampf %x to [%1, %x] fastmath<fast> : f32
  // CHECK-NEXT: %3 = math.fpowi %arg0, %arg2 : f32, i32
  %3 = math.fpowi %x, %n : f32, i32
  // CHECK-NEXT: %sin, %cos = math.sincos %arg0 : f32
  %4:2 = math.sincos %x : f32
  // CHECK-NEXT: %4 = math.isnan %arg1 : tensor<?xf16>
  %5 = math.isnan %t : tensor<?xf16>
  // CHECK-NEXT: %5 = math.ipowi %arg2, %arg2 : i32
  %6 = math.ipowi %n, %n : i32
  // CHECK-NEXT: %6 = math.fma %arg0, %arg0, %arg0 upward : f32
  %7 = math.fma %x, %x, %x upward : f32
  // CHECK-NEXT: %7 = "math.from_a_later_release"(%arg0)
  %8 = "math.from_a_later_release"(%x) : (f32) -> f32
  return
}
