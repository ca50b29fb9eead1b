// RUN: mlirlite-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: func.func @constants() -> (index, index) {
// CHECK-NEXT:    %[[C6:.*]] = arith.constant 6 : index
// CHECK-NEXT:    %[[C8:.*]] = arith.constant 8 : index
// CHECK-NEXT:    return %[[C6]], %[[C8]] : index, index
// CHECK-NEXT:  }
func.func @constants() -> (index, index) {
  %five = arith.constant 5 : index
  %0 = affine.min affine_map<(d) -> (d + 1, 8)>(%five)
  %1 = affine.max affine_map<(d) -> (d + 1, 8)>(%five)
  return %0, %1 : index, index
}

// CHECK-LABEL: func.func @repeated(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:    %[[APPLY:.*]] = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%[[ARG0]]]
// CHECK-NEXT:    return %[[APPLY]] : index
// CHECK-NEXT:  }
func.func @repeated(%x: index) -> index {
  %0 = affine.min affine_map<(d) -> (d + 1, d + 1)>(%x)
  return %0 : index
}

// CHECK-LABEL: func.func @nested(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> (index, index) {
// CHECK-NEXT:    %[[MIN:.*]] = affine.min affine_map<()[s0] -> (16, s0 * 2)>()[%[[ARG0]]]
// CHECK-NEXT:    %[[MIN_1:.*]] = affine.min affine_map<()[s0, s1] -> (16, s1, s0 * 2)>()[%[[ARG0]], %[[ARG1]]]
// CHECK-NEXT:    %[[MAX:.*]] = affine.max affine_map<()[s0, s1] -> (s1, s0)>()[%[[MIN]], %[[ARG1]]]
// CHECK-NEXT:    return %[[MIN_1]], %[[MAX]] : index, index
// CHECK-NEXT:  }
func.func @nested(%x: index, %y: index) -> (index, index) {
  %0 = affine.apply affine_map<(d) -> (d * 2)>(%x)
  %1 = affine.min affine_map<(d) -> (d, 16)>(%0)
  %2 = affine.min affine_map<(d, e) -> (e, d)>(%1, %y)
  %3 = affine.max affine_map<(d, e) -> (e, d)>(%1, %y)
  return %2, %3 : index, index
}

// CHECK-LABEL: func.func @only_a_symbol(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    return %[[ARG1]] : index
// CHECK-NEXT:  }
func.func @only_a_symbol(%x: index, %y: index) -> index {
  %0 = affine.max affine_map<(d)[s] -> (s)>(%x)[%y]
  return %0 : index
}
