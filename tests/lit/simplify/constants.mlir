// RUN: mlirlite-opt %s --fold-constants | FileCheck %s

// LLVM 24 has no arith.constant of unsigned integers.
// CHECK-LABEL: @cast_to_unsigned
// CHECK-NEXT: arith.constant dense<[1, -1]> : tensor<2xi8>
// CHECK-NEXT: unrealized_conversion_cast
func.func @cast_to_unsigned() -> tensor<2xui8> {
  %c = arith.constant dense<[1, -1]> : tensor<2xi8>
  %r = builtin.unrealized_conversion_cast %c : tensor<2xi8> to tensor<2xui8>
  return %r : tensor<2xui8>
}

// CHECK-LABEL: @chain
// CHECK-NEXT: dense<{{\[\[}}2, 6], [4, 8]]> : tensor<2x2xi32>
// CHECK-NEXT: return
func.func @chain() -> tensor<2x2xi32> {
  %c = "tosa.const"() <{values = dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
  %t = tosa.transpose %c {perms = array<i32: 1, 0>} : (tensor<2x2xi32>) -> tensor<2x2xi32>
  %r = tosa.add %t, %t : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// CHECK-LABEL: @resource_stays_a_resource
// CHECK-NEXT: arith.constant dense_resource<w_folded> : tensor<2xf32>
// CHECK-NEXT: return
func.func @resource_stays_a_resource() -> tensor<2xf32> {
  %c = arith.constant dense_resource<w> : tensor<2xf32>
  %r = tosa.reverse %c {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// CHECK-LABEL: @tile_stays
// CHECK: tosa.tile
func.func @tile_stays() -> tensor<2000x2000xf32> {
  %c = "tosa.const"() <{values = dense<[[1.0, 2.0]]> : tensor<1x2xf32>}> : () -> tensor<1x2xf32>
  %n = tosa.const_shape {values = dense<[2000, 1000]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %r = tosa.tile %c, %n : (tensor<1x2xf32>, !tosa.shape<2>) -> tensor<2000x2000xf32>
  return %r : tensor<2000x2000xf32>
}

// CHECK-LABEL: @sum_of_a_tile
// CHECK-NEXT: dense<{{\[\[}}2000, 4000]]>
// CHECK-NEXT: return
func.func @sum_of_a_tile() -> tensor<1x2xi32> {
  %c = "tosa.const"() <{values = dense<[[1, 2]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  %n = tosa.const_shape {values = dense<[2000, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %t = tosa.tile %c, %n : (tensor<1x2xi32>, !tosa.shape<2>) -> tensor<2000x2xi32>
  %r = tosa.reduce_sum %t {axis = 0 : i32} : (tensor<2000x2xi32>) -> tensor<1x2xi32>
  return %r : tensor<1x2xi32>
}

// CHECK-LABEL: @huge_splat
// CHECK-NEXT: dense<5.000000e-01> : tensor<100000x100000xf32>
// CHECK-NEXT: return
func.func @huge_splat() -> tensor<100000x100000xf32> {
  %c = "tosa.const"() <{values = dense<4.0> : tensor<100000x100000xf32>}> : () -> tensor<100000x100000xf32>
  %r = tosa.rsqrt %c : (tensor<100000x100000xf32>) -> tensor<100000x100000xf32>
  return %r : tensor<100000x100000xf32>
}

// CHECK-LABEL: @huge_broadcast_of_a_splat
// CHECK-NEXT: dense<4.000000e+00> : tensor<100000x100000xf32>
// CHECK-NEXT: return
func.func @huge_broadcast_of_a_splat() -> tensor<100000x100000xf32> {
  %c = arith.constant dense<4.0> : tensor<100000xf32>
  %e = tensor.empty() : tensor<100000x100000xf32>
  %r = linalg.broadcast ins(%c : tensor<100000xf32>) outs(%e : tensor<100000x100000xf32>) dimensions = [0]
  return %r : tensor<100000x100000xf32>
}

// CHECK-LABEL: @undefined_stays
// CHECK: tosa.intdiv
func.func @undefined_stays() -> tensor<2xi32> {
  %c = "tosa.const"() <{values = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %r = tosa.intdiv %c, %c : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// CHECK-LABEL: @absent
// CHECK: %[[W:.*]] = "tosa.const"() <{values = dense_resource<__elided__> : tensor<2x3xf32>}>
// CHECK-NEXT: tosa.abs %[[W]]
func.func @absent() -> tensor<2x3xf32> {
  %c = "tosa.const"() <{values = dense_resource<__elided__> : tensor<6xf32>}> : () -> tensor<6xf32>
  %s = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %m = tosa.reshape %c, %s : (tensor<6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %r = tosa.abs %m : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %r : tensor<2x3xf32>
}

// CHECK: builtin: {
// CHECK-NEXT: w_folded: "0x04000000000000400000803F"
// CHECK-NEXT: }
{-# dialect_resources: {builtin: {w: "0x040000000000803F00000040"}} #-}
