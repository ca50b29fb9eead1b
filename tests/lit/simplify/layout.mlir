// RUN: mlirlite-opt %s --propagate-layout | FileCheck %s

// CHECK-LABEL: @residual
// CHECK-NOT: tosa.transpose
// CHECK: dense<{{.*}}> : tensor<1x1x2xf32>
// CHECK-NOT: tosa.transpose
// CHECK: tosa.concat {{.*}} {axis = 2 : i32} : {{.*}} -> tensor<3x4x4xf32>
// CHECK-NOT: tosa.transpose
func.func @residual(%x: tensor<3x4x2xf32>) -> tensor<3x4x4xf32> {
  %c = "tosa.const"() <{values = dense<[[[1.0]], [[2.0]]]> : tensor<2x1x1xf32>}> : () -> tensor<2x1x1xf32>
  %t = tosa.transpose %x {perms = array<i32: 2, 0, 1>} : (tensor<3x4x2xf32>) -> tensor<2x3x4xf32>
  %a = tosa.add %t, %c : (tensor<2x3x4xf32>, tensor<2x1x1xf32>) -> tensor<2x3x4xf32>
  %b = tosa.sub %a, %t : (tensor<2x3x4xf32>, tensor<2x3x4xf32>) -> tensor<2x3x4xf32>
  %j = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2x3x4xf32>, tensor<2x3x4xf32>) -> tensor<4x3x4xf32>
  %r = tosa.transpose %j {perms = array<i32: 1, 2, 0>} : (tensor<4x3x4xf32>) -> tensor<3x4x4xf32>
  return %r : tensor<3x4x4xf32>
}

// Moving it past the first op would take a transpose for each result.
// CHECK-LABEL: @several_users
// CHECK-NEXT: tosa.transpose
// CHECK-NOT: tosa.transpose
func.func @several_users(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %a = tosa.abs %t : (tensor<3x2xf32>) -> tensor<3x2xf32>
  %b = tosa.exp %a : (tensor<3x2xf32>) -> tensor<3x2xf32>
  return %a, %b : tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @branches_from_one_input
// CHECK-NEXT: tosa.transpose
// CHECK-NOT: tosa.transpose
func.func @branches_from_one_input(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<3x2xf32>) {
  %a = tosa.abs %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %b = tosa.exp %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %s = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %t = tosa.transpose %b {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %s, %t : tensor<3x2xf32>, tensor<3x2xf32>
}

// CHECK-LABEL: @argmax
// CHECK-NEXT: tosa.argmax %arg0 {axis = 2 : i32} : (tensor<?x4x2xf32>) -> tensor<?x4xi32>
// CHECK-NEXT: return
func.func @argmax(%x: tensor<?x4x2xf32>) -> tensor<?x4xi32> {
  %t = tosa.transpose %x {perms = array<i32: 2, 0, 1>} : (tensor<?x4x2xf32>) -> tensor<2x?x4xf32>
  %r = tosa.argmax %t {axis = 0 : i32} : (tensor<2x?x4xf32>) -> tensor<?x4xi32>
  return %r : tensor<?x4xi32>
}

// CHECK-LABEL: @tensor_ops
// CHECK-NOT: tosa.transpose
// CHECK: tensor.pad %arg0 low[0, %arg1] high[2, 0]
// CHECK: tensor.extract_slice %{{.*}}[1, 0] [3, 2] [1, 2]
// CHECK-NEXT: return
func.func @tensor_ops(%x: tensor<2x3xf32>, %n: index, %zero: f32) -> tensor<3x2xf32> {
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %p = tensor.pad %t low[%n, 0] high[0, 2] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<3x2xf32> to tensor<?x4xf32>
  %s = tensor.extract_slice %p[0, 1] [2, 3] [2, 1] : tensor<?x4xf32> to tensor<2x3xf32>
  %r = tosa.transpose %s {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %r : tensor<3x2xf32>
}

// CHECK-LABEL: @flattened_patches
// CHECK-NOT: tosa.transpose
// CHECK: tosa.reshape %arg0, %{{.*}} -> tensor<12x2xf32>
// CHECK-NEXT: return
func.func @flattened_patches(%x: tensor<3x4x2xf32>) -> tensor<12x2xf32> {
  %s = tosa.const_shape {values = dense<[2, 12]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %t = tosa.transpose %x {perms = array<i32: 2, 0, 1>} : (tensor<3x4x2xf32>) -> tensor<2x3x4xf32>
  %f = tosa.reshape %t, %s : (tensor<2x3x4xf32>, !tosa.shape<2>) -> tensor<2x12xf32>
  %r = tosa.transpose %f {perms = array<i32: 1, 0>} : (tensor<2x12xf32>) -> tensor<12x2xf32>
  return %r : tensor<12x2xf32>
}

// CHECK-LABEL: @bias_between_reshapes
// CHECK-NOT: tosa.reshape
// CHECK: tosa.add %arg0, %{{.*}} : (tensor<3x4x2xf32>, tensor<1x1x2xf32>)
// CHECK-NEXT: return
func.func @bias_between_reshapes(%x: tensor<3x4x2xf32>) -> tensor<3x4x2xf32> {
  %rows = tosa.const_shape {values = dense<[12, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %whole = tosa.const_shape {values = dense<[3, 4, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %bias = "tosa.const"() <{values = dense<[[1.0, 2.0]]> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
  %f = tosa.reshape %x, %rows : (tensor<3x4x2xf32>, !tosa.shape<2>) -> tensor<12x2xf32>
  %a = tosa.add %f, %bias : (tensor<12x2xf32>, tensor<1x2xf32>) -> tensor<12x2xf32>
  %r = tosa.reshape %a, %whole : (tensor<12x2xf32>, !tosa.shape<3>) -> tensor<3x4x2xf32>
  return %r : tensor<3x4x2xf32>
}

// CHECK-LABEL: @scales_along_an_axis
// CHECK-COUNT-2: tosa.transpose
!rows = !quant.uniform<i8:f32:0, {1.0, 2.0}>
func.func @scales_along_an_axis(%x: tensor<2x2x!rows>) -> tensor<2x2x!rows> {
  %t = tosa.transpose %x {perms = array<i32: 1, 0>} : (tensor<2x2x!rows>) -> tensor<2x2x!rows>
  %a = tosa.reverse %t {axis = 0 : i32} : (tensor<2x2x!rows>) -> tensor<2x2x!rows>
  %r = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x2x!rows>) -> tensor<2x2x!rows>
  return %r : tensor<2x2x!rows>
}
