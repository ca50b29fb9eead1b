// RUN: mlirlite-opt --canonicalize --mlir-print-local-scope %s | FileCheck %s

// CHECK-LABEL: @lone_input
// CHECK-NEXT: return %arg1, %arg0
func.func @lone_input(%a: index, %b: index) -> (index, index) {
  %0 = affine.apply affine_map<(d0, d1) -> (d1)>(%a, %b)
  %1 = affine.apply affine_map<(d0)[s0] -> (s0)>(%b)[%a]
  return %0, %1 : index, index
}

// CHECK-LABEL: @constants
// CHECK: return %c-4, %c-3, %c1
func.func @constants() -> (index, index, index) {
  %x = arith.constant -7 : index
  %two = arith.constant 2 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv s0)>(%x)[%two]
  %1 = affine.apply affine_map<(d0)[s0] -> (d0 ceildiv s0)>(%x)[%two]
  %2 = affine.apply affine_map<(d0)[s0] -> (d0 mod s0)>(%x)[%two]
  return %0, %1, %2 : index, index, index
}

// CHECK-LABEL: @division_by_zero
// CHECK-NEXT: %0 = ub.poison : index
// CHECK-NEXT: return %0
func.func @division_by_zero() -> index {
  %zero = arith.constant 0 : index
  %0 = affine.apply affine_map<()[s0] -> (5 floordiv s0)>()[%zero]
  return %0 : index
}

// CHECK-LABEL: @unknown_divided_by_zero
// CHECK-NEXT: affine.apply affine_map<()[s0] -> (s0 floordiv 0)>()[%arg0]
func.func @unknown_divided_by_zero(%a: index) -> index {
  %0 = affine.apply affine_map<()[s0] -> (s0 floordiv 0)>()[%a]
  return %0 : index
}

// CHECK-LABEL: @chain
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0, s1] -> (s0 + s1 * 6 + 3)>()[%arg1, %arg0]
// CHECK-NEXT: return %0
func.func @chain(%a: index, %b: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 * 2 + 1)>(%a)
  %1 = affine.apply affine_map<(d0)[s0] -> (d0 * 3 + s0)>(%0)[%b]
  return %1 : index
}

// CHECK-LABEL: @constant_repeated_and_unused_operands
// CHECK-NEXT: affine.apply affine_map<()[s0] -> (s0 * 2 + 5)>()[%arg0]
func.func @constant_repeated_and_unused_operands(%a: index, %b: index) -> index {
  %five = arith.constant 5 : index
  %0 = affine.apply affine_map<(d0, d1, d2)[s0] -> (d0 + d2 + s0)>(%a, %b, %five)[%a]
  return %0 : index
}

// CHECK-LABEL: @remainder_too_small_to_divide
// CHECK: return %c0
func.func @remainder_too_small_to_divide(%a: index) -> index {
  %0 = affine.apply affine_map<()[s0] -> ((s0 mod 4) floordiv 5)>()[%a]
  return %0 : index
}

// Only what is the same in every iteration becomes a symbol.
// CHECK-LABEL: @dimensions_and_symbols
// CHECK: %[[SQUARE:.*]] = arith.muli
// CHECK: affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%arg1)[%[[SQUARE]]]
func.func @dimensions_and_symbols(%n: index) -> tensor<4xindex> {
  %0 = tensor.generate {
  ^bb0(%i: index):
    %square = arith.muli %n, %n : index
    %sum = affine.apply affine_map<(d0, d1) -> (d0 + d1)>(%square, %i)
    tensor.yield %sum : index
  } : tensor<4xindex>
  return %0 : tensor<4xindex>
}

// A product of two dimensions is not affine, and could not be read back.
// CHECK-LABEL: @no_product_of_dimensions
// CHECK: %[[NEXT:.*]] = affine.apply affine_map<(d0) -> (d0 + 1)>(%arg1)
// CHECK: affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%arg0)[%[[NEXT]]]
func.func @no_product_of_dimensions() -> tensor<4x4xindex> {
  %0 = tensor.generate {
  ^bb0(%i: index, %j: index):
    %next = affine.apply affine_map<(d0) -> (d0 + 1)>(%j)
    %product = affine.apply affine_map<(d0)[s0] -> (d0 * s0)>(%i)[%next]
    tensor.yield %product : index
  } : tensor<4x4xindex>
  return %0 : tensor<4x4xindex>
}

// The dividend is a multiple of s1, which makes the remainder 0 but not the quotient.
// CHECK-LABEL: @rounded_down
// CHECK: %[[QUOTIENT:.*]] = affine.apply affine_map<()[s0, s1] -> ((s0 - s0 mod s1) floordiv s1)>
// CHECK: return %c0, %[[QUOTIENT]]
func.func @rounded_down(%a: index, %b: index) -> (index, index) {
  %0 = affine.apply affine_map<()[s0, s1] -> ((s0 - s0 mod s1) mod s1)>()[%a, %b]
  %1 = affine.apply affine_map<()[s0, s1] -> ((s0 - s0 mod s1) floordiv s1)>()[%a, %b]
  return %0, %1 : index, index
}

// CHECK-LABEL: module @cycle
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%0]
// CHECK-NEXT: %1 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%0]
module @cycle {
  %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%0]
  %1 = affine.apply affine_map<()[s0] -> (s0 * 2)>()[%0]
  "demo.use"(%1) : (index) -> ()
}
