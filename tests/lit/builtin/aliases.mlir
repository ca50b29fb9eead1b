// RUN: mlirlite-opt %s --split-input-file --mlir-print-debuginfo | FileCheck %s

// Distinct attributes are numbered as they are printed.
// CHECK: #distinct = distinct[0]<[1]>
// CHECK: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK: {a = distinct[1]<>, b = #distinct, c = [#map, i32]} : () -> () loc(#[[PLACE:.*]])
// CHECK: #[[PLACE]] = loc("model.py":3:4)
!word = i32
#next = affine_map<(i) -> (i + 1)>
"demo.op"() {a = distinct[5]<>, b = distinct[9]<[1]>, c = [#next, !word]} : () -> () loc(#below)
#below = loc("model.py":3:4)

// -----

// Another dialect's attribute of several lines stays behind its name.
// CHECK: #layout = #demo.layout<{
// CHECK: @f(tensor<2xf32, #layout>)
#layout = #demo.layout<{
  rows = dense
}>
func.func private @f(tensor<2xf32, #layout>)

// -----

// The arguments of a function with a body use an alias only if other text needs it.
// CHECK: #map = affine_map<(d0) -> (d0 + 2)>
// CHECK: %arg0: i1 {demo.a = affine_map<(d0) -> (d0 + 1)>, demo.b = #map}
func.func @f(%x: i1 {demo.a = affine_map<(i) -> (i + 1)>, demo.b = affine_map<(i) -> (i + 2)>}) {
  return {demo.c = affine_map<(i) -> (i + 2)>}
}
