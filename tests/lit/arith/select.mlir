// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @equal_choices(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    return %[[ARG1]] : f32
// CHECK-NEXT:  }
func.func @equal_choices(%b: i1, %x: f32) -> f32 {
  %0 = arith.select %b, %x, %x : f32
  return %0 : f32
}

// CHECK-LABEL: func.func @constant_condition(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: vector<2xi8>, %[[ARG3:[^ ,:]+]]: vector<2xi8>) -> (f32, vector<2xi8>) {
// CHECK-NEXT:    return %[[ARG0]], %[[ARG3]] : f32, vector<2xi8>
// CHECK-NEXT:  }
func.func @constant_condition(%x: f32, %y: f32, %v: vector<2xi8>, %w: vector<2xi8>) -> (f32, vector<2xi8>) {
  %true = arith.constant true
  %false = arith.constant dense<false> : vector<2xi1>
  %0 = arith.select %true, %x, %y : f32
  %1 = arith.select %false, %v, %w : vector<2xi1>, vector<2xi8>
  return %0, %1 : f32, vector<2xi8>
}

// CHECK-LABEL: func.func @condition_itself(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> i1 {
// CHECK-NEXT:    return %[[ARG0]] : i1
// CHECK-NEXT:  }
func.func @condition_itself(%b: i1) -> i1 {
  %true = arith.constant true
  %false = arith.constant false
  %0 = arith.select %b, %true, %false : i1
  return %0 : i1
}

// CHECK-LABEL: func.func @negated_condition(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> i1 {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[XORI:.*]] = arith.xori %[[ARG0]], %[[TRUE]] : i1
// CHECK-NEXT:    return %[[XORI]] : i1
// CHECK-NEXT:  }
func.func @negated_condition(%b: i1) -> i1 {
  %false = arith.constant false
  %true = arith.constant true
  %0 = arith.select %b, %false, %true : i1
  return %0 : i1
}

// The result is a vector, and the condition is not.
// CHECK-LABEL: func.func @condition_of_another_type(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> vector<2xi1> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<true> : vector<2xi1>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<false> : vector<2xi1>
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[CST]], %[[CST_0]] : vector<2xi1>
// CHECK-NEXT:    return %[[SELECT]] : vector<2xi1>
// CHECK-NEXT:  }
func.func @condition_of_another_type(%b: i1) -> vector<2xi1> {
  %true = arith.constant dense<true> : vector<2xi1>
  %false = arith.constant dense<false> : vector<2xi1>
  %0 = arith.select %b, %true, %false : vector<2xi1>
  return %0 : vector<2xi1>
}

// CHECK-LABEL: func.func @on_equality(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> (i8, i8) {
// CHECK-NEXT:    return %[[ARG1]], %[[ARG0]] : i8, i8
// CHECK-NEXT:  }
func.func @on_equality(%x: i8, %y: i8) -> (i8, i8) {
  %0 = arith.cmpi eq, %x, %y : i8
  %1 = arith.select %0, %x, %y : i8
  %2 = arith.cmpi ne, %y, %x : i8
  %3 = arith.select %2, %x, %y : i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: func.func @on_order(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi slt, %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[CMPI]], %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[SELECT]] : i8
// CHECK-NEXT:  }
func.func @on_order(%x: i8, %y: i8) -> i8 {
  %0 = arith.cmpi slt, %x, %y : i8
  %1 = arith.select %0, %x, %y : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @mask_of_constants() -> tensor<2xi8> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[1, 9]> : tensor<2xi8>
// CHECK-NEXT:    return %[[CST]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @mask_of_constants() -> tensor<2xi8> {
  %cst = arith.constant dense<[true, false]> : tensor<2xi1>
  %cst_0 = arith.constant dense<[1, 2]> : tensor<2xi8>
  %c9 = arith.constant dense<9> : tensor<2xi8>
  %0 = arith.select %cst, %cst_0, %c9 : tensor<2xi1>, tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: func.func @nested(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: f32, %[[ARG3:[^ ,:]+]]: f32, %[[ARG4:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG4]] : f32
// CHECK-NEXT:    return %[[SELECT]] : f32
// CHECK-NEXT:  }
func.func @nested(%b: i1, %x: f32, %y: f32, %z: f32, %w: f32) -> f32 {
  %0 = arith.select %b, %x, %y : f32
  %1 = arith.select %b, %z, %w : f32
  %2 = arith.select %b, %0, %1 : f32
  return %2 : f32
}

// CHECK-LABEL: func.func @nested_on_another_condition(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: f32, %[[ARG3:[^ ,:]+]]: i1) -> f32 {
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : f32
// CHECK-NEXT:    %[[SELECT_1:.*]] = arith.select %[[ARG3]], %[[SELECT]], %[[ARG2]] : f32
// CHECK-NEXT:    return %[[SELECT_1]] : f32
// CHECK-NEXT:  }
func.func @nested_on_another_condition(%a: i1, %x: f32, %y: f32, %b: i1) -> f32 {
  %0 = arith.select %a, %x, %y : f32
  %1 = arith.select %b, %0, %y : f32
  return %1 : f32
}

// CHECK-LABEL: func.func @on_a_negation(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[ARG2]], %[[ARG1]] : f32
// CHECK-NEXT:    return %[[SELECT]] : f32
// CHECK-NEXT:  }
func.func @on_a_negation(%b: i1, %x: f32, %y: f32) -> f32 {
  %true = arith.constant true
  %0 = arith.xori %b, %true : i1
  %1 = arith.select %0, %x, %y : f32
  return %1 : f32
}

// CHECK-LABEL: func.func @one_or_zero(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> (i8, i8) {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[EXTUI:.*]] = arith.extui %[[ARG0]] : i1 to i8
// CHECK-NEXT:    %[[XORI:.*]] = arith.xori %[[ARG0]], %[[TRUE]] : i1
// CHECK-NEXT:    %[[EXTUI_1:.*]] = arith.extui %[[XORI]] : i1 to i8
// CHECK-NEXT:    return %[[EXTUI]], %[[EXTUI_1]] : i8, i8
// CHECK-NEXT:  }
func.func @one_or_zero(%b: i1) -> (i8, i8) {
  %c1 = arith.constant 1 : i8
  %c0 = arith.constant 0 : i8
  %0 = arith.select %b, %c1, %c0 : i8
  %1 = arith.select %b, %c0, %c1 : i8
  return %0, %1 : i8, i8
}

// CHECK-LABEL: func.func @one_or_zero_as_an_index(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> index {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[C1]], %[[C0]] : index
// CHECK-NEXT:    return %[[SELECT]] : index
// CHECK-NEXT:  }
func.func @one_or_zero_as_an_index(%b: i1) -> index {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %0 = arith.select %b, %c1, %c0 : index
  return %0 : index
}
