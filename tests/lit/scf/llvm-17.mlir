// RUN: mlirlite-opt %s --canonicalize | FileCheck %s
// RUN: mlirlite-opt %s --mlir-print-op-generic | mlirlite-opt | FileCheck %s

// CHECK: scf.parallel
// CHECK-NEXT: scf.reduce(%arg1) : f32 {
// CHECK: scf.yield
// CHECK: scf.parallel
// CHECK-NEXT: "demo.use"
// CHECK-NEXT: scf.yield
func.func @reductions(%n: index, %x: f32) -> f32 {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x) : f32 {
    ^bb0(%a: f32, %b: f32):
      %sum = arith.addf %a, %b : f32
      scf.reduce.return %sum : f32
    }
  }
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    "demo.use"(%i) : (index) -> ()
    scf.yield
  }
  return %0 : f32
}
