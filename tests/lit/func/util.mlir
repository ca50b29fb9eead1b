// RUN: mlirlite-opt %s --canonicalize | FileCheck %s

// CHECK: util.func public @plain(%arg0: i32) -> i32 {
// CHECK-NEXT: util.return %arg0 : i32
util.func public @plain(%x: i32) -> i32 {
  %same = arith.andi %x, %x : i32
  util.return %same : i32
}

// CHECK: util.func private @tied(%x: tensor<2xf32>) -> %x {
// CHECK-NEXT: util.return %x : tensor<2xf32>
util.func private @tied(%x: tensor<2xf32>) -> %x {
  %same = tensor.cast %x : tensor<2xf32> to tensor<2xf32>
  util.return %same : tensor<2xf32>
}

// CHECK: util.func private @declared(%x: tensor<?xf32>) -> (i32, %x as tensor<2xf32>)
util.func private @declared(%x: tensor<?xf32>) -> (i32, %x as tensor<2xf32>)

// CHECK: util.initializer {
// CHECK-NEXT: util.return
util.initializer {
  util.return
}
