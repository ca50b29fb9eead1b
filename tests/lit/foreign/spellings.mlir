// RUN: mlirlite-opt %s --split-input-file | FileCheck %s

// An encoding or a memory space equals itself however it is spaced, and whatever aliases it uses.
// CHECK-LABEL: func.func @spaces
#inner = #demo.inner<{order = [0]}>
#slice = #demo.slice<{dim = 1, parent = #inner}>
func.func @spaces(%a: tensor<4xi32, #slice>, %m: memref<i8, #demo.space<a, b>>)
    -> (tensor<4xi32, #demo.slice<{dim=1, parent=#demo.inner<{order=[0]}>}>>, memref<i8, #demo.space<a,b>>) {
  return %a, %m : tensor<4xi32, #slice>, memref<i8, #demo.space<a, b>>
}

// -----

// A dialect's type may leave out the prefix of its own types inside it.
// CHECK-LABEL: func.func @prefix
// CHECK-SAME: -> !demo.list<int>
func.func @prefix(%a: !demo.list<int>) -> !demo.list<!demo.int> {
  return %a : !demo.list<int>
}

// -----

// CHECK: demo.extern @port(in %a "a name" : i1, out b: i1)
demo.extern @port(in %a "a name" : i1, out b: i1)
