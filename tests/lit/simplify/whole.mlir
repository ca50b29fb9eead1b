// RUN: mlirlite-opt %s --simplify=input-shapes=arg0:4x2 | FileCheck %s

// CHECK-NOT: @layer
// CHECK-LABEL: @main(%arg0: tensor<4x2xf32>) -> tensor<4x2xf32>
// CHECK-COUNT-2: dense_resource<__elided__>
// CHECK-NOT: tosa.transpose
// CHECK-COUNT-2: tosa.add
// CHECK-NEXT: tosa.sub
// CHECK-NEXT: return
// CHECK-NOT: @layer
func.func private @layer(%x: tensor<?x2xf32>, %w: tensor<1x2xf32>) -> tensor<2x?xf32> {
  %a = tosa.add %x, %w : (tensor<?x2xf32>, tensor<1x2xf32>) -> tensor<?x2xf32>
  %t = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<?x2xf32>) -> tensor<2x?xf32>
  return %t : tensor<2x?xf32>
}

func.func @main(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %v = "tosa.const"() <{values = dense_resource<__elided__> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
  %w = "tosa.const"() <{values = dense_resource<__elided__> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
  %a = call @layer(%x, %v) : (tensor<?x2xf32>, tensor<1x2xf32>) -> tensor<2x?xf32>
  %b = call @layer(%x, %w) : (tensor<?x2xf32>, tensor<1x2xf32>) -> tensor<2x?xf32>
  %d = tosa.sub %a, %b : (tensor<2x?xf32>, tensor<2x?xf32>) -> tensor<2x?xf32>
  %r = tosa.transpose %d {perms = array<i32: 1, 0>} : (tensor<2x?xf32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}
