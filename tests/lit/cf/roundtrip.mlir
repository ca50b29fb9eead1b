// RUN: mlirlite-opt %s | FileCheck %s
// RUN: mlirlite-opt %s --mlir-print-op-generic | mlirlite-opt | FileCheck %s

// CHECK: cf.assert %arg0, "not \22so\22" {note}
// CHECK-NEXT: cf.cond_br %arg0 weights([3, 1]), ^bb1(%arg1 : i8), ^bb2
// CHECK-NEXT: ^bb1(%0: i8): // 3 preds: ^bb0, ^bb1, ^bb1
// CHECK-NEXT: cf.switch %0 : i8, [
// CHECK-NEXT: default: ^bb1(%0 : i8),
// CHECK-NEXT: 255: ^bb2,
// CHECK-NEXT: 16: ^bb1(%arg1 : i8)
// CHECK-NEXT: ] {note}
// CHECK: default: ^bb3]
// CHECK: cf.br ^bb3 {note}
func.func @forms(%c: i1, %n: i8) {
  cf.assert %c, "not \"so\"" {note}
  cf.cond_br %c weights([3, 1]), ^a(%n : i8), ^b
^a(%x: i8):
  cf.switch %x : i8, [default: ^a(%x : i8), -1: ^b, 0x10: ^a(%n : i8)] {note}
^b:
  cf.switch %n : i8, [default: ^c]
^c:
  cf.br ^c {note}
}
