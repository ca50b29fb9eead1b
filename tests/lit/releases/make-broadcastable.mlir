// RUN: mlirlite-opt %s --split-input-file --tosa-make-broadcastable | FileCheck %s
// RUN: mlirlite-opt %s --split-input-file --pass-pipeline='builtin.module(func.func(tosa-make-broadcastable))' | FileCheck %s
// RUN: not mlirlite-opt %s --split-input-file 2>&1 | FileCheck %s --check-prefix=PLAIN

// Nothing but its ranks is old, so it gets today's reshape.
// PLAIN: 'tosa.add' op requires the same rank for its tensors, found 2 and 1
// CHECK-LABEL: @only_ranks
// CHECK:      %[[SHAPE:.+]] = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>}
// CHECK-NEXT: %[[ROW:.+]] = tosa.reshape %arg1, %[[SHAPE]] : (tensor<3xf32>, !tosa.shape<2>) -> tensor<1x3xf32>
// CHECK-NEXT: tosa.add %arg0, %[[ROW]]
func.func @only_ranks(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.add %x, %y : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// -----

// CHECK-LABEL: @shift_keeps_its_rank
// CHECK: tosa.mul %arg0, %{{.+}}, %arg2 : (tensor<2x3xi32>, tensor<1x1xi32>, tensor<1xi8>)
func.func @shift_keeps_its_rank(%x: tensor<2x3xi32>, %y: tensor<i32>, %shift: tensor<1xi8>) -> tensor<2x3xi32> {
  %0 = tosa.mul %x, %y, %shift : (tensor<2x3xi32>, tensor<i32>, tensor<1xi8>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// -----

// A file of LLVM 19 stays one.
// CHECK-LABEL: @older
// CHECK-NEXT: %[[ROW:.+]] = tosa.reshape %arg1 {new_shape = array<i64: 1, -1>}
// CHECK-NEXT: tosa.mul %arg0, %[[ROW]] {shift = 0 : i8}
func.func @older(%x: tensor<2x?xf32>, %y: tensor<?xf32>) -> tensor<2x?xf32> {
  %0 = tosa.mul %x, %y {shift = 0 : i8} : (tensor<2x?xf32>, tensor<?xf32>) -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}
