// RUN: mlirlite-opt %s | FileCheck %s
// RUN: mlirlite-opt %s | mlirlite-opt | FileCheck %s
// RUN: mlirlite-opt %s --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL

#unmentioned = affine_map<(i) -> (i + 1)>
#rows = affine_map<(i, j) -> (i)>
#map = [1, 2]
#trait = {maps = [#rows]}
#file = #demo.file<"a.c">
#scope = #demo.scope<id = distinct[7]<>, file = #file>
!buffer = memref<4xf32>

// CHECK-NOT: d0 + 1
// CHECK-DAG: !buffer = memref<4xf32>
// CHECK-DAG: #file = #demo.file<"a.c">
// CHECK-DAG: #map = affine_map<(d0, d1) -> (d0)>
// CHECK-DAG: #map1 = [1, 2]
// CHECK-DAG: #trait = {maps = [#map]}
// CHECK-DAG: #scope = #demo.scope<id = distinct[0]<>, file = #file>

// CHECK: demo.generic #trait, #map1 "#rows" : !buffer
// LOCAL: demo.generic {maps = [affine_map<(d0, d1) -> (d0)>]}, [1, 2] "#rows" : memref<4xf32>
demo.generic #trait, #map "#rows" : !buffer

// CHECK: demo.debug #scope
// CHECK: {same = distinct[0]<>}
demo.debug #scope
"demo.op"() {same = distinct[7]<>} : () -> ()

// One type, however it is written.
// CHECK: @one_type(%arg0: !demo.list<memref<4xf32>,2>) -> !demo.list<memref<4xf32>,2>
func.func @one_type(%x: !demo.list<!buffer,2>) -> !demo.list<memref<4xf32>, 2> {
  return %x : !demo.list< !buffer, 2 >
}

// CHECK: demo.global @weights = dense_resource<kept>
// CHECK: builtin: {
// CHECK-NEXT: kept: "0x0400000001000000"
// CHECK-NEXT: }
demo.global @weights = dense_resource<kept> : tensor<1xi32>

{-#
  dialect_resources: {
    builtin: {
      dropped: "0x0400000002000000",
      kept: "0x0400000001000000"
    }
  }
#-}
