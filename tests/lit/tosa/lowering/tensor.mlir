// RUN: mlirlite-opt %s --tosa-to-tensor | FileCheck %s

// CHECK-LABEL: @a_reshape_keeps_the_axes_that_it_can
// CHECK: tensor.collapse_shape %arg0 {{\[\[}}0], [1, 2]] : tensor<5x2x6xf32> into tensor<5x12xf32>
// CHECK-NEXT: tensor.expand_shape %collapsed {{\[\[}}0], [1, 2, 3]] output_shape [5, 3, 4, 1]
func.func @a_reshape_keeps_the_axes_that_it_can(%x: tensor<5x2x6xf32>) -> tensor<5x3x4x1xf32> {
  %shape = tosa.const_shape {values = dense<[5, -1, 4, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.reshape %x, %shape : (tensor<5x2x6xf32>, !tosa.shape<4>) -> tensor<5x3x4x1xf32>
  return %0 : tensor<5x3x4x1xf32>
}

// CHECK-LABEL: @a_dynamic_reshape_goes_through_one_axis
// CHECK: tensor.collapse_shape %arg0 {{\[\[}}0, 1]]
// CHECK: %[[SIZE:.*]] = arith.divsi %dim, %c3
// CHECK: output_shape [3, %[[SIZE]]]
func.func @a_dynamic_reshape_goes_through_one_axis(%x: tensor<?x6xf32>) -> tensor<3x?xf32> {
  %shape = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %x, %shape : (tensor<?x6xf32>, !tosa.shape<2>) -> tensor<3x?xf32>
  return %0 : tensor<3x?xf32>
}

// CHECK-LABEL: @a_slice_takes_along_only_the_shapes_that_are_its_own
// CHECK-NEXT: tosa.const_shape {values = dense<2>
// CHECK-NEXT: tensor.extract_slice %arg0[1] [2] [1]
// CHECK-NEXT: tensor.extract_slice %arg0[3] [2] [1]
func.func @a_slice_takes_along_only_the_shapes_that_are_its_own(%x: tensor<6xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %one = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %two = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %three = tosa.const_shape {values = dense<3> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.slice %x, %one, %two : (tensor<6xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  %1 = tosa.slice %x, %three, %two : (tensor<6xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xf32>
  return %0, %1 : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: @pad_and_concat
// CHECK: %[[FILLER:.*]] = arith.constant 9 : i32
// CHECK: tensor.yield %[[FILLER]]
// CHECK: %[[EMPTY:.*]] = tensor.empty() : tensor<7xi32>
// CHECK-NEXT: %[[FIRST:.*]] = tensor.insert_slice %padded into %[[EMPTY]][0] [5] [1]
// CHECK-NEXT: tensor.insert_slice %arg0 into %[[FIRST]][5] [2] [1]
func.func @pad_and_concat(%x: tensor<2xi32>) -> tensor<7xi32> {
  %amounts = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %filler = "tosa.const"() <{values = dense<9> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.pad %x, %amounts, %filler : (tensor<2xi32>, !tosa.shape<2>, tensor<1xi32>) -> tensor<5xi32>
  %1 = tosa.concat %0, %x {axis = 0 : i32} : (tensor<5xi32>, tensor<2xi32>) -> tensor<7xi32>
  return %1 : tensor<7xi32>
}

// CHECK-LABEL: @no_fold_makes_another_tosa_constant
// CHECK: tosa.add
func.func @no_fold_makes_another_tosa_constant() -> tensor<2xi32> {
  %0 = "tosa.const"() <{values = dense<9> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = tosa.add %0, %0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}
