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

// -----

// A type may leave out its last parameters, which then have their default values. Each value keeps its own.
// CHECK-LABEL: func.func @defaults
// CHECK:         scf.yield %arg0 : !demo.ptr<f32>
// CHECK:         return %{{.*}}, %arg1 : !demo.ptr<f32, 1>, tensor<4x!demo.ptr<tensor<2xf32>, 1>>
func.func @defaults(%p: !demo.ptr<f32>, %t: tensor<4x!demo.ptr<tensor<2xf32>, 1>>)
    -> (!demo.ptr<f32>, tensor<4x!demo.ptr<tensor<2xf32>>>) {
  %0 = scf.execute_region -> !demo.ptr<f32, 1> {
    scf.yield %p : !demo.ptr<f32, 1>
  }
  return %0, %t : !demo.ptr<f32>, tensor<4x!demo.ptr<tensor<2xf32>>>
}
