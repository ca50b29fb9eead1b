// RUN: mlirlite-opt %s --resolve-shapes=input-shapes=arg0:2x4 2>&1 | FileCheck %s
// RUN: mlirlite-opt %s --simplify=input-shapes=arg0:2x4 2>&1 | FileCheck %s

// CHECK: stopped.mlir:9:8: warning: 'npu.scale' op is unregistered, so the sizes of tensor<2x4xf32> stop here; sizes stop at 2 such ops in all
// CHECK-NOT: warning
func.func @main(%x: tensor<?x4xf32>) -> (tensor<4xf32>, tensor<?x4xf32>, tensor<?x4xf32>) {
  %t = math.tanh %x : tensor<?x4xf32>
  %a = "npu.mean"(%t) : (tensor<?x4xf32>) -> tensor<4xf32>
  %b = "npu.scale"(%t) : (tensor<?x4xf32>) -> tensor<?x4xf32>
  %c = "npu.shift"(%x) : (tensor<?x4xf32>) -> tensor<?x4xf32>
  return %a, %b, %c : tensor<4xf32>, tensor<?x4xf32>, tensor<?x4xf32>
}
