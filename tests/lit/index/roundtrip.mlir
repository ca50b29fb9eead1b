// RUN: mlirlite-opt %s | FileCheck %s
// RUN: mlirlite-opt %s --mlir-print-op-generic | mlirlite-opt | FileCheck %s
// RUN: mlirlite-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// CHECK: %idx-3 = index.constant -3
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %0 = index.sizeof
// CHECK-NEXT: %1 = index.ceildivs %arg0, %idx-3 {note}
// CHECK-NEXT: %2 = index.cmp ule(%0, %1)
// CHECK-NEXT: %3 = index.castu %1 : index to i16
// GENERIC: "index.cmp"(%{{.*}}) <{pred = #index<cmp_predicate ule>}> : (index, index) -> i1
func.func @f(%x: index) {
  %c = index.constant -3
  %yes = index.bool.constant true
  %bits = index.sizeof
  %q = index.ceildivs %x, %c {note}
  %less = index.cmp ule(%bits, %q)
  %short = index.castu %q : index to i16
  return
}
