// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// Each function stands at the edge of a condition in the code that it is named after.

// CHECK-LABEL: func.func @complement_among_operands(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    %[[XORI:.*]] = arith.xori %[[ARG0]], %[[C_1_I8]] : i8
// CHECK-NEXT:    %[[ORI:.*]] = arith.ori %[[XORI]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[ORI]] : i8
// CHECK-NEXT:  }
func.func @complement_among_operands(%other: i8, %arg0: i8) -> i8 {
  %c-1_i8 = arith.constant -1 : i8
  %0 = arith.xori %other, %c-1_i8 : i8
  %1 = arith.ori %0, %arg0 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @xori_twice(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    return %[[ARG1]] : i8
// CHECK-NEXT:  }
func.func @xori_twice(%arg0: i8, %arg1: i8) -> i8 {
  %0 = arith.xori %arg0, %arg1 : i8
  %1 = arith.xori %0, %arg0 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @index_cast_round_trip(
// CHECK-SAME:      %[[ARG0:.*]]: i64) -> i64 {
// CHECK-NEXT:    return %[[ARG0]] : i64
// CHECK-NEXT:  }
func.func @index_cast_round_trip(%arg0: i64) -> i64 {
  %0 = arith.index_cast %arg0 : i64 to index
  %1 = arith.index_cast %0 : index to i64
  return %1 : i64
}

// CHECK-LABEL: func.func @extf_undoes_truncf(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f16, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    %[[EXTF:.*]] = arith.extf %[[ARG0]] fastmath<contract> : f16 to f32
// CHECK-NEXT:    return %[[EXTF]] : f32
// CHECK-NEXT:  }
func.func @extf_undoes_truncf(%other: f16, %arg0: f32) -> f32 {
  %0 = arith.truncf %arg0 : f32 to f16
  %1 = arith.extf %other fastmath<contract> : f16 to f32
  return %1 : f32
}

// CHECK-LABEL: func.func @bitcast_constant(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi16>) -> tensor<2xf16> {
// CHECK-NEXT:    %[[BITCAST:.*]] = arith.bitcast %[[ARG0]] : tensor<2xi16> to tensor<2xf16>
// CHECK-NEXT:    return %[[BITCAST]] : tensor<2xf16>
// CHECK-NEXT:  }
func.func @bitcast_constant(%cst: tensor<2xi16>) -> tensor<2xf16> {
  %0 = arith.bitcast %cst : tensor<2xi16> to tensor<2xf16>
  return %0 : tensor<2xf16>
}

// CHECK-LABEL: func.func @order() -> vector<2xi1> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[false, true]> : vector<2xi1>
// CHECK-NEXT:    return %[[CST]] : vector<2xi1>
// CHECK-NEXT:  }
func.func @order() -> vector<2xi1> {
  %cst = arith.constant dense<[1, 2]> : vector<2xi8>
  %cst_0 = arith.constant dense<1> : vector<2xi8>
  %0 = arith.cmpi sgt, %cst, %cst_0 : vector<2xi8>
  return %0 : vector<2xi1>
}

// CHECK-LABEL: func.func @integer_predicate(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i1 {
// CHECK-NEXT:    %[[POISON:.*]] = ub.poison : i8
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi eq, %[[ARG0]], %[[POISON]] : i8
// CHECK-NEXT:    return %[[CMPI]] : i1
// CHECK-NEXT:  }
func.func @integer_predicate(%arg0: i8) -> i1 {
  %0 = ub.poison : i8
  %1 = arith.cmpi eq, %0, %arg0 : i8
  return %1 : i1
}

// CHECK-LABEL: func.func @cmpi_undoes_extension(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i1) -> i1 {
// CHECK-NEXT:    %[[EXTSI:.*]] = arith.extsi %[[ARG1]] : i1 to i8
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi ne, %[[EXTSI]], %[[ARG0]] : i8
// CHECK-NEXT:    return %[[CMPI]] : i1
// CHECK-NEXT:  }
func.func @cmpi_undoes_extension(%c0_i8: i8, %arg0: i1) -> i1 {
  %0 = arith.extsi %arg0 : i1 to i8
  %1 = arith.cmpi ne, %0, %c0_i8 : i8
  return %1 : i1
}

// CHECK-LABEL: func.func @map_elements() -> tensor<2xi8> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[1, 3]> : tensor<2xi8>
// CHECK-NEXT:    return %[[CST]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @map_elements() -> tensor<2xi8> {
  %cst = arith.constant dense<[-1, 1]> : tensor<2xi8>
  %cst_0 = arith.constant dense<2> : tensor<2xi8>
  %sum, %overflow = arith.addui_extended %cst, %cst_0 : tensor<2xi8>, tensor<?xi1>
  return %sum : tensor<2xi8>
}

// CHECK-LABEL: func.func @extended_signed_identity(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[LOW:[^ ,:]+]], %[[HIGH:[^ ,:]+]] = arith.mulsi_extended %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[HIGH]] : i8
// CHECK-NEXT:  }
func.func @extended_signed_identity(%c0_i8: i8, %arg0: i8) -> i8 {
  %high, %low = arith.mulsi_extended %c0_i8, %arg0 : i8
  return %low : i8
}

// CHECK-LABEL: func.func @addf_zero(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[SUBF:.*]] = arith.subf %[[ARG0]], %[[ARG0]] : f32
// CHECK-NEXT:    return %[[SUBF]] : f32
// CHECK-NEXT:  }
func.func @addf_zero(%cst: f32) -> f32 {
  %0 = arith.subf %cst, %cst : f32
  return %0 : f32
}

// CHECK-LABEL: func.func @mulf_zero(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 2.500000e+00 : f32
// CHECK-NEXT:    %[[MULF:.*]] = arith.mulf %[[ARG0]], %[[CST]] fastmath<fast> : f32
// CHECK-NEXT:    return %[[MULF]] : f32
// CHECK-NEXT:  }
func.func @mulf_zero(%arg0: f32) -> f32 {
  %cst = arith.constant 2.5 : f32
  %0 = arith.mulf %arg0, %cst fastmath<fast> : f32
  return %0 : f32
}

// CHECK-LABEL: func.func @float_extreme_with_infinity(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:    %[[MINIMUMF:.*]] = arith.minimumf %[[ARG0]], %[[CST]] : f32
// CHECK-NEXT:    return %[[MINIMUMF]] : f32
// CHECK-NEXT:  }
func.func @float_extreme_with_infinity(%arg0: f32) -> f32 {
  %cst = arith.constant 1.0 : f32
  %0 = arith.minimumf %arg0, %cst : f32
  return %0 : f32
}

// CHECK-LABEL: func.func @float_extreme_with_infinity_2(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0x7F800000 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:    %[[MAXIMUMF:.*]] = arith.maximumf %[[ARG0]], %[[CST]] : f32
// CHECK-NEXT:    %[[MINIMUMF:.*]] = arith.minimumf %[[MAXIMUMF]], %[[CST_0]] : f32
// CHECK-NEXT:    return %[[MINIMUMF]] : f32
// CHECK-NEXT:  }
func.func @float_extreme_with_infinity_2(%arg0: f32) -> f32 {
  %cst = arith.constant 0x7F800000 : f32
  %cst_0 = arith.constant 1.0 : f32
  %cst_1 = arith.constant 0x7FC00000 : f32
  %0 = arith.maximumf %arg0, %cst : f32
  %1 = arith.minimumf %0, %cst_0 : f32
  %2 = arith.maxnumf %1, %cst_1 : f32
  return %2 : f32
}

// CHECK-LABEL: func.func @float_extreme_with_nan(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    %[[MAXNUMF:.*]] = arith.maxnumf %[[ARG1]], %[[ARG0]] : f32
// CHECK-NEXT:    return %[[MAXNUMF]] : f32
// CHECK-NEXT:  }
func.func @float_extreme_with_nan(%cst: f32, %arg0: f32) -> f32 {
  %0 = arith.maxnumf %arg0, %cst : f32
  return %0 : f32
}

// CHECK-LABEL: func.func @float_constants() -> f4E2M1FN {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f4E2M1FN
// CHECK-NEXT:    return %[[CST]] : f4E2M1FN
// CHECK-NEXT:  }
func.func @float_constants() -> f4E2M1FN {
  %cst = arith.constant 2.000000e+00 : f4E2M1FN
  %cst_0 = arith.constant 0.000000e+00 : f4E2M1FN
  %0 = arith.minimumf %cst, %cst_0 : f4E2M1FN
  return %0 : f4E2M1FN
}

// CHECK-LABEL: func.func @mulf_of_negations(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    %[[NEGF:.*]] = arith.negf %[[ARG0]] : f32
// CHECK-NEXT:    %[[MULF:.*]] = arith.mulf %[[ARG1]], %[[NEGF]] : f32
// CHECK-NEXT:    return %[[MULF]] : f32
// CHECK-NEXT:  }
func.func @mulf_of_negations(%arg0: f32, %arg1: f32) -> f32 {
  %0 = arith.negf %arg0 : f32
  %1 = arith.mulf %arg1, %0 : f32
  return %1 : f32
}

// CHECK-LABEL: func.func @truncated_quotient() -> i8 {
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    return %[[C1_I8]] : i8
// CHECK-NEXT:  }
func.func @truncated_quotient() -> i8 {
  %c-7_i8 = arith.constant 7 : i8
  %c2_i8 = arith.constant 2 : i8
  %0 = arith.remsi %c-7_i8, %c2_i8 : i8
  return %0 : i8
}

// CHECK-LABEL: func.func @merge_added_constants(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[C3_I8:.*]] = arith.constant 3 : i8
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[SUBI_1:.*]] = arith.subi %[[SUBI]], %[[C3_I8]] : i8
// CHECK-NEXT:    return %[[SUBI_1]] : i8
// CHECK-NEXT:  }
func.func @merge_added_constants(%c10_i8: i8, %arg0: i8) -> i8 {
  %c3_i8 = arith.constant 3 : i8
  %0 = arith.subi %c10_i8, %arg0 : i8
  %1 = arith.subi %0, %c3_i8 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @merge_multiplied_constants(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[C3_I8:.*]] = arith.constant 3 : i8
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[MULI_1:.*]] = arith.muli %[[MULI]], %[[C3_I8]] : i8
// CHECK-NEXT:    return %[[MULI_1]] : i8
// CHECK-NEXT:  }
func.func @merge_multiplied_constants(%c10_i8: i8, %arg0: i8) -> i8 {
  %c3_i8 = arith.constant 3 : i8
  %0 = arith.muli %c10_i8, %arg0 : i8
  %1 = arith.muli %c3_i8, %0 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @merge_multiplied_constants_2(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[C10_I8:.*]] = arith.constant 10 : i8
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG1]], %[[C10_I8]] : i8
// CHECK-NEXT:    %[[MULI_1:.*]] = arith.muli %[[MULI]], %[[ARG0]] : i8
// CHECK-NEXT:    return %[[MULI_1]] : i8
// CHECK-NEXT:  }
func.func @merge_multiplied_constants_2(%c3_i8: i8, %arg0: i8) -> i8 {
  %c10_i8 = arith.constant 10 : i8
  %0 = arith.muli %arg0, %c10_i8 : i8
  %1 = arith.muli %0, %c3_i8 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @select_is_condition(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1) -> i1 {
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[FALSE]] : i1
// CHECK-NEXT:    return %[[SELECT]] : i1
// CHECK-NEXT:  }
func.func @select_is_condition(%other: i1, %arg0: i1) -> i1 {
  %true = arith.constant true
  %false = arith.constant false
  %0 = arith.select %other, %arg0, %false : i1
  return %0 : i1
}

// CHECK-LABEL: func.func @select_on_equality(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8, %[[ARG2:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi ne, %[[ARG2]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[CMPI]], %[[ARG0]], %[[ARG2]] : i8
// CHECK-NEXT:    return %[[SELECT]] : i8
// CHECK-NEXT:  }
func.func @select_on_equality(%other: i8, %arg0: i8, %arg1: i8) -> i8 {
  %0 = arith.cmpi ne, %arg1, %arg0 : i8
  %1 = arith.select %0, %other, %arg1 : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @select_on_negation(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1, %[[ARG2:[^ ,:]+]]: f32, %[[ARG3:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    %[[XORI:.*]] = arith.xori %[[ARG0]], %[[ARG1]] : i1
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[XORI]], %[[ARG2]], %[[ARG3]] : f32
// CHECK-NEXT:    return %[[SELECT]] : f32
// CHECK-NEXT:  }
func.func @select_on_negation(%other: i1, %arg0: i1, %arg1: f32, %arg2: f32) -> f32 {
  %true = arith.constant true
  %0 = arith.xori %other, %arg0 : i1
  %1 = arith.select %0, %arg1, %arg2 : f32
  return %1 : f32
}

// CHECK-LABEL: func.func @select_is_negation(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1) -> i1 {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG1]], %[[ARG0]], %[[TRUE]] : i1
// CHECK-NEXT:    return %[[SELECT]] : i1
// CHECK-NEXT:  }
func.func @select_is_negation(%other: i1, %arg0: i1) -> i1 {
  %false = arith.constant false
  %true = arith.constant true
  %0 = arith.select %arg0, %other, %true : i1
  return %0 : i1
}

// CHECK-LABEL: func.func @select_is_negation_2(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1) -> i1 {
// CHECK-NEXT:    %[[FALSE:.*]] = arith.constant false
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG1]], %[[FALSE]], %[[ARG0]] : i1
// CHECK-NEXT:    return %[[SELECT]] : i1
// CHECK-NEXT:  }
func.func @select_is_negation_2(%other: i1, %arg0: i1) -> i1 {
  %false = arith.constant false
  %true = arith.constant true
  %0 = arith.select %arg0, %false, %other : i1
  return %0 : i1
}

// CHECK-LABEL: func.func @select_is_extension(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> i8 {
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[C1_I8]], %[[C_1_I8]] : i8
// CHECK-NEXT:    return %[[SELECT]] : i8
// CHECK-NEXT:  }
func.func @select_is_extension(%arg0: i1) -> i8 {
  %c1_i8 = arith.constant 1 : i8
  %c0_i8 = arith.constant -1 : i8
  %0 = arith.select %arg0, %c1_i8, %c0_i8 : i8
  return %0 : i8
}

// CHECK-LABEL: func.func @select_is_extension_2(
// CHECK-SAME:      %[[ARG0:.*]]: i1) -> i8 {
// CHECK-NEXT:    %[[C3_I8:.*]] = arith.constant 3 : i8
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[C3_I8]], %[[C1_I8]] : i8
// CHECK-NEXT:    return %[[SELECT]] : i8
// CHECK-NEXT:  }
func.func @select_is_extension_2(%arg0: i1) -> i8 {
  %c1_i8 = arith.constant 3 : i8
  %c0_i8 = arith.constant 1 : i8
  %0 = arith.select %arg0, %c1_i8, %c0_i8 : i8
  return %0 : i8
}

// CHECK-LABEL: func.func @select_is_extension_3(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i1) -> i8 {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG1]], %[[C0_I8]], %[[ARG0]] : i8
// CHECK-NEXT:    return %[[SELECT]] : i8
// CHECK-NEXT:  }
func.func @select_is_extension_3(%c1_i8: i8, %arg0: i1) -> i8 {
  %c0_i8 = arith.constant 0 : i8
  %0 = arith.select %arg0, %c0_i8, %c1_i8 : i8
  return %0 : i8
}

// CHECK-LABEL: func.func @selects_that_stay(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1, %[[ARG2:[^ ,:]+]]: i1, %[[ARG3:[^ ,:]+]]: i32, %[[ARG4:[^ ,:]+]]: i32, %[[ARG5:[^ ,:]+]]: i32) -> (i1, i32, i32, i32, i32) {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[C0_I32:.*]] = arith.constant 0 : i32
// CHECK-NEXT:    %[[C1_I32:.*]] = arith.constant 1 : i32
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[TRUE]], %[[ARG2]] : i1
// CHECK-NEXT:    %[[SELECT_1:.*]] = arith.select %[[ARG1]], %[[ARG4]], %[[ARG5]] : i32
// CHECK-NEXT:    %[[SELECT_2:.*]] = arith.select %[[ARG0]], %[[ARG3]], %[[SELECT_1]] : i32
// CHECK-NEXT:    %[[SELECT_3:.*]] = arith.select %[[ARG0]], %[[ARG3]], %[[C0_I32]] : i32
// CHECK-NEXT:    %[[SELECT_4:.*]] = arith.select %[[ARG0]], %[[C1_I32]], %[[ARG3]] : i32
// CHECK-NEXT:    %[[SELECT_5:.*]] = arith.select %[[ARG0]], %[[C0_I32]], %[[ARG3]] : i32
// CHECK-NEXT:    return %[[SELECT]], %[[SELECT_2]], %[[SELECT_3]], %[[SELECT_4]], %[[SELECT_5]] : i1, i32, i32, i32, i32
// CHECK-NEXT:  }
func.func @selects_that_stay(%b: i1, %c: i1, %d: i1, %x: i32, %y: i32, %z: i32) -> (i1, i32, i32, i32, i32) {
  %true = arith.constant true
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %0 = arith.select %b, %true, %d : i1
  %inner = arith.select %c, %y, %z : i32
  %1 = arith.select %b, %x, %inner : i32
  %2 = arith.select %b, %x, %zero : i32
  %3 = arith.select %b, %one, %x : i32
  %4 = arith.select %b, %zero, %x : i32
  return %0, %1, %2, %3, %4 : i1, i32, i32, i32, i32
}

// CHECK-LABEL: func.func @comparisons_with_zero_that_stay(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8, %[[ARG2:[^ ,:]+]]: tensor<2xi1>) -> (i1, i1, tensor<2xi1>, i1) {
// CHECK-NEXT:    %[[C0_I32:.*]] = arith.constant 0 : i32
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<0> : tensor<2xi32>
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[EXTUI:.*]] = arith.extui %[[ARG0]] : i1 to i32
// CHECK-NEXT:    %[[EXTUI_1:.*]] = arith.extui %[[ARG1]] : i8 to i32
// CHECK-NEXT:    %[[EXTUI_2:.*]] = arith.extui %[[ARG2]] : tensor<2xi1> to tensor<2xi32>
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi eq, %[[EXTUI]], %[[C0_I32]] : i32
// CHECK-NEXT:    %[[CMPI_1:.*]] = arith.cmpi ne, %[[EXTUI_1]], %[[C0_I32]] : i32
// CHECK-NEXT:    %[[CMPI_2:.*]] = arith.cmpi ne, %[[EXTUI_2]], %[[CST]] : tensor<2xi32>
// CHECK-NEXT:    %[[CMPI_3:.*]] = arith.cmpi ne, %[[ARG1]], %[[C0_I8]] : i8
// CHECK-NEXT:    return %[[CMPI]], %[[CMPI_1]], %[[CMPI_2]], %[[CMPI_3]] : i1, i1, tensor<2xi1>, i1
// CHECK-NEXT:  }
func.func @comparisons_with_zero_that_stay(%b: i1, %x: i8, %t: tensor<2xi1>) -> (i1, i1, tensor<2xi1>, i1) {
  %zero = arith.constant 0 : i32
  %zeros = arith.constant dense<0> : tensor<2xi32>
  %byte = arith.constant 0 : i8
  %wide_b = arith.extui %b : i1 to i32
  %wide_x = arith.extui %x : i8 to i32
  %wide_t = arith.extui %t : tensor<2xi1> to tensor<2xi32>
  %0 = arith.cmpi eq, %wide_b, %zero : i32
  %1 = arith.cmpi ne, %wide_x, %zero : i32
  %2 = arith.cmpi ne, %wide_t, %zeros : tensor<2xi32>
  %3 = arith.cmpi ne, %x, %byte : i8
  return %0, %1, %2, %3 : i1, i1, tensor<2xi1>, i1
}

// CHECK-LABEL: func.func @cmpf_of_integers_near_the_precision(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32, %[[ARG1:[^ ,:]+]]: i24, %[[ARG2:[^ ,:]+]]: i17) -> (i1, i1, i1, i1, i1, i1, i1) {
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    %[[C8388608_I32:.*]] = arith.constant 8388608 : i32
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0x4B800000 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant 2.14748365E+9 : f32
// CHECK-NEXT:    %[[CST_1:.*]] = arith.constant 4.2949673E+9 : f32
// CHECK-NEXT:    %[[CST_2:.*]] = arith.constant 0x7C00 : f16
// CHECK-NEXT:    %[[SITOFP:.*]] = arith.sitofp %[[ARG0]] : i32 to f32
// CHECK-NEXT:    %[[UITOFP:.*]] = arith.uitofp %[[ARG0]] : i32 to f32
// CHECK-NEXT:    %[[UITOFP_1:.*]] = arith.uitofp %[[ARG2]] : i17 to f16
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi slt, %[[ARG0]], %[[C8388608_I32]] : i32
// CHECK-NEXT:    %[[CMPF:.*]] = arith.cmpf olt, %[[SITOFP]], %[[CST]] : f32
// CHECK-NEXT:    %[[CMPF_1:.*]] = arith.cmpf olt, %[[SITOFP]], %[[CST_0]] : f32
// CHECK-NEXT:    %[[CMPF_2:.*]] = arith.cmpf olt, %[[UITOFP]], %[[CST_1]] : f32
// CHECK-NEXT:    %[[CMPF_3:.*]] = arith.cmpf olt, %[[UITOFP_1]], %[[CST_2]] : f16
// CHECK-NEXT:    return %[[CMPI]], %[[CMPF]], %[[CMPF_1]], %[[TRUE]], %[[CMPF_2]], %[[TRUE]], %[[CMPF_3]] : i1, i1, i1, i1, i1, i1, i1
// CHECK-NEXT:  }
func.func @cmpf_of_integers_near_the_precision(%x: i32, %y: i24, %z: i17) -> (i1, i1, i1, i1, i1, i1, i1) {
  %below = arith.constant 8388608.0 : f32
  %at = arith.constant 16777216.0 : f32
  %top = arith.constant 2147483648.0 : f32
  %above = arith.constant 4294967296.0 : f32
  %infinity = arith.constant 0x7F800000 : f32
  %half_infinity = arith.constant 0x7C00 : f16
  %signed = arith.sitofp %x : i32 to f32
  %unsigned = arith.uitofp %x : i32 to f32
  %half = arith.uitofp %z : i17 to f16
  %0 = arith.cmpf olt, %signed, %below : f32
  %1 = arith.cmpf olt, %signed, %at : f32
  %2 = arith.cmpf olt, %signed, %top : f32
  %3 = arith.cmpf olt, %signed, %above : f32
  %4 = arith.cmpf olt, %unsigned, %above : f32
  %5 = arith.cmpf olt, %signed, %infinity : f32
  %6 = arith.cmpf olt, %half, %half_infinity : f16
  return %0, %1, %2, %3, %4, %5, %6 : i1, i1, i1, i1, i1, i1, i1
}

// CHECK-LABEL: func.func @casts_that_do_not_cancel(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i32, %[[ARG1:[^ ,:]+]]: f32) -> (i16, f32) {
// CHECK-NEXT:    %[[INDEX_CAST:.*]] = arith.index_cast %[[ARG0]] : i32 to index
// CHECK-NEXT:    %[[INDEX_CAST_1:.*]] = arith.index_cast %[[INDEX_CAST]] : index to i16
// CHECK-NEXT:    %[[TRUNCF:.*]] = arith.truncf %[[ARG1]] fastmath<nnan> : f32 to f16
// CHECK-NEXT:    %[[EXTF:.*]] = arith.extf %[[TRUNCF]] fastmath<nnan> : f16 to f32
// CHECK-NEXT:    return %[[INDEX_CAST_1]], %[[EXTF]] : i16, f32
// CHECK-NEXT:  }
func.func @casts_that_do_not_cancel(%x: i32, %f: f32) -> (i16, f32) {
  %index = arith.index_cast %x : i32 to index
  %0 = arith.index_cast %index : index to i16
  %narrow = arith.truncf %f fastmath<nnan> : f32 to f16
  %1 = arith.extf %narrow fastmath<nnan> : f16 to f32
  return %0, %1 : i16, f32
}

// CHECK-LABEL: func.func @edges_of_constant_folds(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> (tensor<2xi8>, i1) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[3, 10]> : tensor<2xi8>
// CHECK-NEXT:    %[[TRUE:.*]] = arith.constant true
// CHECK-NEXT:    return %[[CST]], %[[TRUE]] : tensor<2xi8>, i1
// CHECK-NEXT:  }
func.func @edges_of_constant_folds(%x: f32) -> (tensor<2xi8>, i1) {
  %nan = arith.constant 0x7FC00000 : f32
  %values = arith.constant dense<[3, 5]> : tensor<2xi8>
  %counts = arith.constant dense<[0, 1]> : tensor<2xi8>
  %0 = arith.shli %values, %counts : tensor<2xi8>
  %1 = arith.cmpf true, %x, %nan : f32
  return %0, %1 : tensor<2xi8>, i1
}
