// RUN: mlirlite-opt %s --canonicalize --mlir-print-op-generic | mlirlite-opt --canonicalize | FileCheck %s

// Another dialect's type may be a float, or a container of numbers. Nothing is folded on it.
// CHECK-LABEL: @numbers
// CHECK-COUNT-2: arith.negf
// CHECK: math.exp
// CHECK: arith.extf
// CHECK: arith.cmpf
func.func @numbers(%x: !my.vec<f32>, %t: tensor<2x!my.float>) -> (!my.vec<f64>, tensor<2xi1>) {
  %0 = arith.negf %x : !my.vec<f32>
  %1 = arith.negf %0 : !my.vec<f32>
  %2 = math.exp %1 : !my.vec<f32>
  %3 = arith.extf %2 : !my.vec<f32> to !my.vec<f64>
  %4 = arith.cmpf olt, %t, %t : tensor<2x!my.float>
  return %3, %4 : !my.vec<f64>, tensor<2xi1>
}

// CHECK-LABEL: @select_is_as_usual
// CHECK-NEXT: return %arg1
func.func @select_is_as_usual(%c: i1, %x: !my.ptr) -> !my.ptr {
  %0 = arith.select %c, %x, %x : !my.ptr
  return %0 : !my.ptr
}
