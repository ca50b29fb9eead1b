// RUN: mlirlite-opt %s --canonicalize --split-input-file | FileCheck %s

// Leading constants stay put; each later one moves to the very front.
// CHECK-LABEL: @hoisting_order
// CHECK-NEXT: arith.constant 4
// CHECK-NEXT: arith.constant 3
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: arith.constant 2
// CHECK-NEXT: "demo.use"
func.func @hoisting_order() -> (i32, i32) {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  "demo.use"(%c1, %c2) : (i32, i32) -> ()
  %c3 = arith.constant 3 : i32
  %c4 = arith.constant 4 : i32
  return %c3, %c4 : i32, i32
}

// -----

// CHECK-LABEL: @merged_by_bits
// CHECK-NEXT: %[[MINUS:.*]] = arith.constant -0.000000e+00
// CHECK-NEXT: %[[NAN:.*]] = arith.constant 0x7FC00000
// CHECK-NEXT: %[[PLUS:.*]] = arith.constant 0.000000e+00
// CHECK-NEXT: return %[[MINUS]], %[[NAN]], %[[PLUS]], %[[NAN]]
func.func @merged_by_bits() -> (f32, f32, f32, f32) {
  %minus = arith.constant -0.0 : f32
  %nan = arith.constant 0x7FC00000 : f32
  %plus = arith.constant 0.0 : f32
  %nan_again = arith.constant 0x7FC00000 : f32
  return %minus, %nan, %plus, %nan_again : f32, f32, f32, f32
}

// -----

// A constant leaves a registered op's region, but not that of an op which may be isolated.
// CHECK-LABEL: @regions
// CHECK-NEXT: arith.constant 1
// CHECK-NEXT: tensor.generate
// CHECK: "demo.scope"
// CHECK-NEXT: arith.constant 1
func.func @regions(%n: index) -> tensor<?xindex> {
  %t = tensor.generate %n {
  ^bb0(%i: index):
    %one = arith.constant 1 : index
    %next = arith.addi %i, %one : index
    tensor.yield %next : index
  } : tensor<?xindex>
  "demo.scope"() ({
    %one = arith.constant 1 : index
    "demo.use"(%one) : (index) -> ()
  }) : () -> ()
  return %t : tensor<?xindex>
}

// -----

// CHECK-LABEL: @constants_go_right
// CHECK: arith.muli %arg0, %c3_i32
// CHECK: arith.subi %c3_i32, %arg0
func.func @constants_go_right(%x: i32) -> (i32, i32) {
  %c3 = arith.constant 3 : i32
  %product = arith.muli %c3, %x : i32
  %difference = arith.subi %c3, %x : i32
  return %product, %difference : i32, i32
}

// -----

// Merging the reshapes orphans %row. It is gone before the transpose's new constant is hoisted.
// CHECK-LABEL: @orphan_does_not_win_a_merge
// CHECK-NEXT: dense<[1, 6]>
// CHECK-NEXT: dense<[2, 3]>
func.func @orphan_does_not_win_a_merge(%x: tensor<6xf32>, %y: tensor<6x1xf32>)
    -> (tensor<2x3xf32>, tensor<1x6xf32>) {
  %grid = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %row = tosa.const_shape {values = dense<[1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %a = tosa.reshape %x, %row : (tensor<6xf32>, !tosa.shape<2>) -> tensor<1x6xf32>
  %b = tosa.reshape %a, %grid : (tensor<1x6xf32>, !tosa.shape<2>) -> tensor<2x3xf32>
  %t = tosa.transpose %y {perms = array<i32: 1, 0>} : (tensor<6x1xf32>) -> tensor<1x6xf32>
  return %b, %t : tensor<2x3xf32>, tensor<1x6xf32>
}
