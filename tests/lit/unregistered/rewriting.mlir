// RUN: mlirlite-opt %s --canonicalize --cse | FileCheck %s

// The constant is made inside the loop and stays there, although an equal one is outside.
// CHECK-LABEL: @inside_and_around
// CHECK-NEXT: %c4 = arith.constant 4 : index
// CHECK-NEXT: demo.for %i = %arg0 to %c4 step %arg0 {
// CHECK-NEXT: %c4_0 = arith.constant 4 : index
// CHECK-NEXT: demo.use %i, %c4_0
// CHECK-NEXT: }
func.func @inside_and_around(%n: index) {
  %two = arith.constant 2 : index
  %four = arith.muli %two, %two : index
  demo.for %i = %n to %four step %n {
    %same = arith.maxsi %i, %i : index
    %sum = arith.addi %two, %two : index
    demo.use %same, %sum
  }
  return
}

// CHECK-LABEL: @type_from_uses
// CHECK-NEXT: %0 = demo.make
// CHECK-NEXT: return %0 : tensor<2xf32>
func.func @type_from_uses() -> tensor<2xf32> {
  %0 = demo.make
  %1 = tensor.cast %0 : tensor<2xf32> to tensor<?xf32>
  %2 = tensor.cast %1 : tensor<?xf32> to tensor<2xf32>
  return %2 : tensor<2xf32>
}

// CHECK-LABEL: @cast_is_not_absorbed
// CHECK-NEXT: %cast = tensor.cast
// CHECK-NEXT: demo.use %cast : tensor<?xf32>
func.func @cast_is_not_absorbed(%x: tensor<2xf32>) {
  %0 = tensor.cast %x : tensor<2xf32> to tensor<?xf32>
  demo.use %0 : tensor<?xf32>
  return
}

// CHECK-LABEL: @never_merged
// CHECK-NEXT: %0 = complex.abs %arg0
// CHECK-NEXT: %1 = complex.abs %arg0
func.func @never_merged(%x: complex<f32>) -> (f32, f32) {
  %0 = complex.abs %x : complex<f32>
  %1 = complex.abs %x : complex<f32>
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @pure_and_unused
// CHECK-NEXT: return
func.func @pure_and_unused(%x: f32, %t: tensor<4xf32>) {
  %0 = math.sin %x : f32
  %1 = "math.cos"(%0) : (f32) -> f32
  %2 = complex.create %1, %1 : complex<f32>
  %3 = index.constant 1
  %4 = linalg.map ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) (%in: f32, %out: f32) {
    %i = linalg.index 0 : index
    %5 = math.exp %in : f32
    linalg.yield %5 : f32
  }
  return
}

!buffer = memref<4xf32>

// CHECK-LABEL: @unused_but_kept
// CHECK-NEXT: demo.unknown
// CHECK-NEXT: linalg.fill
// CHECK-NEXT: linalg.copy
// CHECK-NEXT: linalg.map
// CHECK: demo.log
func.func @unused_but_kept(%x: f32, %t: tensor<4xf32>, %m: !buffer) {
  %0 = demo.unknown %x : f32
  linalg.fill ins(%x : f32) outs(%m : !buffer)
  %1 = linalg.copy ins(%m : !buffer) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %2 = linalg.map outs(%t : tensor<4xf32>) (%out: f32) {
    demo.log %x
    linalg.yield %x : f32
  }
  return
}

// The second line may be an op of its own, which must not go with the first.
// CHECK-LABEL: demo.script
// CHECK: mhlo.sine
// CHECK-NEXT: emit %arg0
demo.script {
^bb0(%arg0: f32):
  %0 = mhlo.sine %arg0 : f32
  emit %arg0
}

// CHECK-LABEL: @emptied_region
// CHECK-NEXT: demo.if %arg0 {
// CHECK-NEXT: }
// CHECK-NEXT: demo.br ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: return
func.func @emptied_region(%condition: i1) {
  demo.if %condition {
    %dead = arith.constant 1 : i32
  }
  demo.br ^end
^unreachable:
  demo.br ^end
^end:
  return
}
