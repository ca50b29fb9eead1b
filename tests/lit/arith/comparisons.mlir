// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @with_itself(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: vector<2xi8>) -> (i1, vector<2xi1>) {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<false> : vector<2xi1>
// CHECK-NEXT:    return %[[TRUE]], %[[CST]] : i1, vector<2xi1>
// CHECK-NEXT:  }
func.func @with_itself(%x: i8, %v: vector<2xi8>) -> (i1, vector<2xi1>) {
  %0 = arith.cmpi ule, %x, %x : i8
  %1 = arith.cmpi slt, %v, %v : vector<2xi8>
  return %0, %1 : i1, vector<2xi1>
}

// CHECK-LABEL: func.func @with_itself_in_a_dynamic_shape(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xi8>) -> tensor<?xi1> {
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi eq, %[[ARG0]], %[[ARG0]] : tensor<?xi8>
// CHECK-NEXT:    return %[[CMPI]] : tensor<?xi1>
// CHECK-NEXT:  }
func.func @with_itself_in_a_dynamic_shape(%x: tensor<?xi8>) -> tensor<?xi1> {
  %0 = arith.cmpi eq, %x, %x : tensor<?xi8>
  return %0 : tensor<?xi1>
}

// A NaN differs from itself.
// CHECK-LABEL: func.func @float_with_itself(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> i1 {
// CHECK-NEXT:    %[[CMPF:.*]] = arith.cmpf oeq, %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:    return %[[CMPF]] : i1
// CHECK-NEXT:  }
func.func @float_with_itself(%x: f32) -> i1 {
  %0 = arith.cmpf oeq, %x, %x : f32
  return %0 : i1
}

// CHECK-LABEL: func.func @extended_boolean(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> i1 {
// CHECK-NEXT:    return %[[ARG0]] : i1
// CHECK-NEXT:  }
func.func @extended_boolean(%b: i1) -> i1 {
  %c0 = arith.constant 0 : i8
  %0 = arith.extsi %b : i1 to i8
  %1 = arith.cmpi ne, %0, %c0 : i8
  return %1 : i1
}

// CHECK-LABEL: func.func @extended_integer(
// CHECK-SAME:      %[[ARG0:.*]]: i2) -> i1 {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[EXTUI:.*]] = arith.extui %[[ARG0]] : i2 to i8
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi ne, %[[EXTUI]], %[[C0_I8]] : i8
// CHECK-NEXT:    return %[[CMPI]] : i1
// CHECK-NEXT:  }
func.func @extended_integer(%x: i2) -> i1 {
  %c0 = arith.constant 0 : i8
  %0 = arith.extui %x : i2 to i8
  %1 = arith.cmpi ne, %0, %c0 : i8
  return %1 : i1
}

// CHECK-LABEL: func.func @boolean(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> i1 {
// CHECK-NEXT:    return %[[ARG0]] : i1
// CHECK-NEXT:  }
func.func @boolean(%b: i1) -> i1 {
  %false = arith.constant false
  %true = arith.constant true
  %0 = arith.cmpi ne, %b, %false : i1
  %1 = arith.cmpi eq, %0, %true : i1
  return %1 : i1
}

// CHECK-LABEL: func.func @negated_boolean(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> i1 {
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi eq, %[[ARG0]], %[[FALSE]] : i1
// CHECK-NEXT:    return %[[CMPI]] : i1
// CHECK-NEXT:  }
func.func @negated_boolean(%b: i1) -> i1 {
  %false = arith.constant false
  %0 = arith.cmpi eq, %b, %false : i1
  return %0 : i1
}

// CHECK-LABEL: func.func @constant_moves_right(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i1, i1) {
// CHECK-NEXT:    %[[C3_I8:.*]] = arith.constant 3 : i8
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi ugt, %[[ARG0]], %[[C3_I8]] : i8
// CHECK-NEXT:    %[[CMPI_1:.*]] = arith.cmpi sle, %[[ARG0]], %[[C3_I8]] : i8
// CHECK-NEXT:    return %[[CMPI]], %[[CMPI_1]] : i1, i1
// CHECK-NEXT:  }
func.func @constant_moves_right(%x: i8) -> (i1, i1) {
  %c3 = arith.constant 3 : i8
  %0 = arith.cmpi ult, %c3, %x : i8
  %1 = arith.cmpi sge, %c3, %x : i8
  return %0, %1 : i1, i1
}

// CHECK-LABEL: func.func @signedness() -> (i1, i1, vector<2xi1>) {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[false, true]> : vector<2xi1>
// CHECK-NEXT:    return %[[TRUE]], %[[FALSE]], %[[CST]] : i1, i1, vector<2xi1>
// CHECK-NEXT:  }
func.func @signedness() -> (i1, i1, vector<2xi1>) {
  %c-1 = arith.constant -1 : i8
  %c1 = arith.constant 1 : i8
  %cst = arith.constant dense<[-1, 2]> : vector<2xi8>
  %c1_0 = arith.constant dense<1> : vector<2xi8>
  %0 = arith.cmpi slt, %c-1, %c1 : i8
  %1 = arith.cmpi ult, %c-1, %c1 : i8
  %2 = arith.cmpi sgt, %cst, %c1_0 : vector<2xi8>
  return %0, %1, %2 : i1, i1, vector<2xi1>
}

// CHECK-LABEL: func.func @equality_of_extensions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i1 {
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi ne, %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[CMPI]] : i1
// CHECK-NEXT:  }
func.func @equality_of_extensions(%x: i8, %y: i8) -> i1 {
  %0 = arith.extui %x : i8 to i32
  %1 = arith.extui %y : i8 to i32
  %2 = arith.cmpi ne, %0, %1 : i32
  return %2 : i1
}

// CHECK-LABEL: func.func @order_of_extensions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i1 {
// CHECK-NEXT:    %[[EXTUI:.*]] = arith.extui %[[ARG0]] : i8 to i32
// CHECK-NEXT:    %[[EXTUI_1:.*]] = arith.extui %[[ARG1]] : i8 to i32
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi slt, %[[EXTUI]], %[[EXTUI_1]] : i32
// CHECK-NEXT:    return %[[CMPI]] : i1
// CHECK-NEXT:  }
func.func @order_of_extensions(%x: i8, %y: i8) -> i1 {
  %0 = arith.extui %x : i8 to i32
  %1 = arith.extui %y : i8 to i32
  %2 = arith.cmpi slt, %0, %1 : i32
  return %2 : i1
}

// CHECK-LABEL: func.func @float_constants() -> (i1, i1) {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    return %[[TRUE]], %[[FALSE]] : i1, i1
// CHECK-NEXT:  }
func.func @float_constants() -> (i1, i1) {
  %cst = arith.constant 0.0 : f32
  %cst_0 = arith.constant -0.0 : f32
  %cst_1 = arith.constant 1.0 : f32
  %0 = arith.cmpf oeq, %cst, %cst_0 : f32
  %1 = arith.cmpf ult, %cst_1, %cst : f32
  return %0, %1 : i1, i1
}

// CHECK-LABEL: func.func @nan_decides(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> (i1, i1) {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    return %[[TRUE]], %[[FALSE]] : i1, i1
// CHECK-NEXT:  }
func.func @nan_decides(%x: f32) -> (i1, i1) {
  %cst = arith.constant 0x7FC00000 : f32
  %0 = arith.cmpf une, %x, %cst : f32
  %1 = arith.cmpf oge, %cst, %x : f32
  return %0, %1 : i1, i1
}

// CHECK-LABEL: func.func @converted_integer(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i1, i1, i1) {
// CHECK-NEXT:    %[[C_4_I8:.*]] = arith.constant -4 : i8
// CHECK-NEXT:    %[[C4_I8:.*]] = arith.constant 4 : i8
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi slt, %[[ARG0]], %[[C4_I8]] : i8
// CHECK-NEXT:    %[[CMPI_1:.*]] = arith.cmpi sle, %[[ARG0]], %[[C4_I8]] : i8
// CHECK-NEXT:    %[[CMPI_2:.*]] = arith.cmpi slt, %[[ARG0]], %[[C_4_I8]] : i8
// CHECK-NEXT:    return %[[CMPI]], %[[CMPI_1]], %[[CMPI_2]] : i1, i1, i1
// CHECK-NEXT:  }
func.func @converted_integer(%x: i8) -> (i1, i1, i1) {
  %cst = arith.constant 4.0 : f32
  %cst_0 = arith.constant 4.5 : f32
  %cst_1 = arith.constant -4.5 : f32
  %0 = arith.sitofp %x : i8 to f32
  %1 = arith.cmpf olt, %0, %cst : f32
  %2 = arith.cmpf olt, %0, %cst_0 : f32
  %3 = arith.cmpf olt, %0, %cst_1 : f32
  return %1, %2, %3 : i1, i1, i1
}

// CHECK-LABEL: func.func @decided_by_the_range(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i1, i1) {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    return %[[TRUE]], %[[FALSE]] : i1, i1
// CHECK-NEXT:  }
func.func @decided_by_the_range(%x: i8) -> (i1, i1) {
  %cst = arith.constant 256.0 : f32
  %cst_0 = arith.constant 4.5 : f32
  %0 = arith.uitofp %x : i8 to f32
  %1 = arith.cmpf olt, %0, %cst : f32
  %2 = arith.cmpf oeq, %0, %cst_0 : f32
  return %1, %2 : i1, i1
}

// 16777217 converts to this constant too.
// CHECK-LABEL: func.func @conversion_that_rounds(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i1 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0x4B800000 : f32
// CHECK-NEXT:    %[[SITOFP:.*]] = arith.sitofp %[[ARG0]] : i32 to f32
// CHECK-NEXT:    %[[CMPF:.*]] = arith.cmpf oeq, %[[SITOFP]], %[[CST]] : f32
// CHECK-NEXT:    return %[[CMPF]] : i1
// CHECK-NEXT:  }
func.func @conversion_that_rounds(%x: i32) -> i1 {
  %cst = arith.constant 16777216.0 : f32
  %0 = arith.sitofp %x : i32 to f32
  %1 = arith.cmpf oeq, %0, %cst : f32
  return %1 : i1
}

// A large x converts to NaN.
// CHECK-LABEL: func.func @conversion_that_overflows(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i1 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 2.000000e+00 : f8E4M3FN
// CHECK-NEXT:    %[[UITOFP:.*]] = arith.uitofp %[[ARG0]] : i32 to f8E4M3FN
// CHECK-NEXT:    %[[CMPF:.*]] = arith.cmpf ogt, %[[UITOFP]], %[[CST]] : f8E4M3FN
// CHECK-NEXT:    return %[[CMPF]] : i1
// CHECK-NEXT:  }
func.func @conversion_that_overflows(%x: i32) -> i1 {
  %cst = arith.constant 2.0 : f8E4M3FN
  %0 = arith.uitofp %x : i32 to f8E4M3FN
  %1 = arith.cmpf ogt, %0, %cst : f8E4M3FN
  return %1 : i1
}
