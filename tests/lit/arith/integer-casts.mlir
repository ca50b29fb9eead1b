// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: func.func @two_extensions(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (i32, i32) {
// CHECK-NEXT:    %[[EXTSI:.*]] = arith.extsi %[[ARG0]] : i8 to i32
// CHECK-NEXT:    %[[EXTUI:.*]] = arith.extui %[[ARG0]] : i8 to i32
// CHECK-NEXT:    return %[[EXTSI]], %[[EXTUI]] : i32, i32
// CHECK-NEXT:  }
func.func @two_extensions(%x: i8) -> (i32, i32) {
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.extsi %0 : i16 to i32
  %2 = arith.extui %x : i8 to i16
  %3 = arith.extui %2 : i16 to i32
  return %1, %3 : i32, i32
}

// CHECK-LABEL: func.func @unsigned_then_signed(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i32 {
// CHECK-NEXT:    %[[EXTUI:.*]] = arith.extui %[[ARG0]] : i8 to i32
// CHECK-NEXT:    return %[[EXTUI]] : i32
// CHECK-NEXT:  }
func.func @unsigned_then_signed(%x: i8) -> i32 {
  %0 = arith.extui %x : i8 to i16
  %1 = arith.extsi %0 : i16 to i32
  return %1 : i32
}

// CHECK-LABEL: func.func @signed_then_unsigned(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> i32 {
// CHECK-NEXT:    %[[EXTSI:.*]] = arith.extsi %[[ARG0]] : i8 to i16
// CHECK-NEXT:    %[[EXTUI:.*]] = arith.extui %[[EXTSI]] : i16 to i32
// CHECK-NEXT:    return %[[EXTUI]] : i32
// CHECK-NEXT:  }
func.func @signed_then_unsigned(%x: i8) -> i32 {
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.extui %0 : i16 to i32
  return %1 : i32
}

// CHECK-LABEL: func.func @truncated_extension(
// CHECK-SAME:      %[[ARG0:.*]]: i16) -> (i8, i16, i32) {
// CHECK-NEXT:    %[[TRUNCI:.*]] = arith.trunci %[[ARG0]] : i16 to i8
// CHECK-NEXT:    %[[EXTSI:.*]] = arith.extsi %[[ARG0]] : i16 to i32
// CHECK-NEXT:    return %[[TRUNCI]], %[[ARG0]], %[[EXTSI]] : i8, i16, i32
// CHECK-NEXT:  }
func.func @truncated_extension(%x: i16) -> (i8, i16, i32) {
  %0 = arith.extsi %x : i16 to i64
  %1 = arith.trunci %0 : i64 to i8
  %2 = arith.trunci %0 : i64 to i16
  %3 = arith.trunci %0 : i64 to i32
  return %1, %2, %3 : i8, i16, i32
}

// CHECK-LABEL: func.func @extended_truncation(
// CHECK-SAME:      %[[ARG0:.*]]: i16) -> i16 {
// CHECK-NEXT:    %[[TRUNCI:.*]] = arith.trunci %[[ARG0]] : i16 to i8
// CHECK-NEXT:    %[[EXTSI:.*]] = arith.extsi %[[TRUNCI]] : i8 to i16
// CHECK-NEXT:    return %[[EXTSI]] : i16
// CHECK-NEXT:  }
func.func @extended_truncation(%x: i16) -> i16 {
  %0 = arith.trunci %x : i16 to i8
  %1 = arith.extsi %0 : i8 to i16
  return %1 : i16
}

// CHECK-LABEL: func.func @two_truncations(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i8 {
// CHECK-NEXT:    %[[TRUNCI:.*]] = arith.trunci %[[ARG0]] overflow<nsw> : i32 to i8
// CHECK-NEXT:    return %[[TRUNCI]] : i8
// CHECK-NEXT:  }
func.func @two_truncations(%x: i32) -> i8 {
  %0 = arith.trunci %x overflow<nsw> : i32 to i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}

// With x = 65536 the first drops a bit unnoticed, and the second loses nothing.
// CHECK-LABEL: func.func @two_truncations_and_one_flag(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i8 {
// CHECK-NEXT:    %[[TRUNCI:.*]] = arith.trunci %[[ARG0]] : i32 to i8
// CHECK-NEXT:    return %[[TRUNCI]] : i8
// CHECK-NEXT:  }
func.func @two_truncations_and_one_flag(%x: i32) -> i8 {
  %0 = arith.trunci %x : i32 to i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}

// CHECK-LABEL: func.func @constants() -> (i8, i16, tensor<2xi8>) {
// CHECK-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    %[[C254_I16:.*]] = arith.constant 254 : i16
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[-128, 1]> : tensor<2xi8>
// CHECK-NEXT:    return %[[C_1_I8]], %[[C254_I16]], %[[CST]] : i8, i16, tensor<2xi8>
// CHECK-NEXT:  }
func.func @constants() -> (i8, i16, tensor<2xi8>) {
  %true = arith.constant true
  %c-2 = arith.constant -2 : i8
  %cst = arith.constant dense<[384, 1]> : tensor<2xi16>
  %0 = arith.extsi %true : i1 to i8
  %1 = arith.extui %c-2 : i8 to i16
  %2 = arith.trunci %cst : tensor<2xi16> to tensor<2xi8>
  return %0, %1, %2 : i8, i16, tensor<2xi8>
}

// CHECK-LABEL: func.func @index_constants() -> (index, index, i32) {
// CHECK-NEXT:    %[[C_2:.*]] = arith.constant -2 : index
// CHECK-NEXT:    %[[C254:.*]] = arith.constant 254 : index
// CHECK-NEXT:    %[[C1_I32:.*]] = arith.constant 1 : i32
// CHECK-NEXT:    return %[[C_2]], %[[C254]], %[[C1_I32]] : index, index, i32
// CHECK-NEXT:  }
func.func @index_constants() -> (index, index, i32) {
  %c-2 = arith.constant -2 : i8
  %c4294967297 = arith.constant 4294967297 : index
  %0 = arith.index_cast %c-2 : i8 to index
  %1 = arith.index_castui %c-2 : i8 to index
  %2 = arith.index_cast %c4294967297 : index to i32
  return %0, %1, %2 : index, index, i32
}

// CHECK-LABEL: func.func @high_half(
// CHECK-SAME:      %[[ARG0:.*]]: i16) -> i8 {
// CHECK-NEXT:    %[[C8_I16:.*]] = arith.constant 8 : i16
// CHECK-NEXT:    %[[SHRUI:.*]] = arith.shrui %[[ARG0]], %[[C8_I16]] exact : i16
// CHECK-NEXT:    %[[TRUNCI:.*]] = arith.trunci %[[SHRUI]] : i16 to i8
// CHECK-NEXT:    return %[[TRUNCI]] : i8
// CHECK-NEXT:  }
func.func @high_half(%x: i16) -> i8 {
  %c8 = arith.constant 8 : i16
  %0 = arith.shrsi %x, %c8 exact : i16
  %1 = arith.trunci %0 : i16 to i8
  return %1 : i8
}

// After a logical shift, a negative x no longer fits as signed.
// CHECK-LABEL: func.func @high_half_loses_nsw(
// CHECK-SAME:      %[[ARG0:.*]]: i16) -> i8 {
// CHECK-NEXT:    %[[C8_I16:.*]] = arith.constant 8 : i16
// CHECK-NEXT:    %[[SHRUI:.*]] = arith.shrui %[[ARG0]], %[[C8_I16]] : i16
// CHECK-NEXT:    %[[TRUNCI:.*]] = arith.trunci %[[SHRUI]] : i16 to i8
// CHECK-NEXT:    return %[[TRUNCI]] : i8
// CHECK-NEXT:  }
func.func @high_half_loses_nsw(%x: i16) -> i8 {
  %c8 = arith.constant 8 : i16
  %0 = arith.shrsi %x, %c8 : i16
  %1 = arith.trunci %0 overflow<nsw> : i16 to i8
  return %1 : i8
}

// CHECK-LABEL: func.func @sign_fill_that_shows(
// CHECK-SAME:      %[[ARG0:.*]]: i16) -> i8 {
// CHECK-NEXT:    %[[C9_I16:.*]] = arith.constant 9 : i16
// CHECK-NEXT:    %[[SHRSI:.*]] = arith.shrsi %[[ARG0]], %[[C9_I16]] : i16
// CHECK-NEXT:    %[[TRUNCI:.*]] = arith.trunci %[[SHRSI]] : i16 to i8
// CHECK-NEXT:    return %[[TRUNCI]] : i8
// CHECK-NEXT:  }
func.func @sign_fill_that_shows(%x: i16) -> i8 {
  %c9 = arith.constant 9 : i16
  %0 = arith.shrsi %x, %c9 : i16
  %1 = arith.trunci %0 : i16 to i8
  return %1 : i8
}

// CHECK-LABEL: func.func @widening_round_trip(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    return %[[ARG0]] : i32
// CHECK-NEXT:  }
func.func @widening_round_trip(%x: i32) -> i32 {
  %0 = arith.index_cast %x : i32 to index
  %1 = arith.index_cast %0 : index to i32
  return %1 : i32
}

// CHECK-LABEL: func.func @narrowing_round_trip(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:    %[[INDEX_CASTUI:.*]] = arith.index_castui %[[ARG0]] : index to i32
// CHECK-NEXT:    %[[INDEX_CASTUI_1:.*]] = arith.index_castui %[[INDEX_CASTUI]] : i32 to index
// CHECK-NEXT:    return %[[INDEX_CASTUI_1]] : index
// CHECK-NEXT:  }
func.func @narrowing_round_trip(%x: index) -> index {
  %0 = arith.index_castui %x : index to i32
  %1 = arith.index_castui %0 : i32 to index
  return %1 : index
}

// CHECK-LABEL: func.func @extension_to_index(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> (index, index) {
// CHECK-NEXT:    %[[INDEX_CAST:.*]] = arith.index_cast %[[ARG0]] : i8 to index
// CHECK-NEXT:    %[[INDEX_CASTUI:.*]] = arith.index_castui %[[ARG0]] : i8 to index
// CHECK-NEXT:    return %[[INDEX_CAST]], %[[INDEX_CASTUI]] : index, index
// CHECK-NEXT:  }
func.func @extension_to_index(%x: i8) -> (index, index) {
  %0 = arith.extsi %x : i8 to i32
  %1 = arith.index_cast %0 : i32 to index
  %2 = arith.extui %x : i8 to i32
  %3 = arith.index_castui %2 : i32 to index
  return %1, %3 : index, index
}

// CHECK-LABEL: func.func @other_extension_to_index(
// CHECK-SAME:      %[[ARG0:.*]]: i8) -> index {
// CHECK-NEXT:    %[[EXTUI:.*]] = arith.extui %[[ARG0]] : i8 to i32
// CHECK-NEXT:    %[[INDEX_CAST:.*]] = arith.index_cast %[[EXTUI]] : i32 to index
// CHECK-NEXT:    return %[[INDEX_CAST]] : index
// CHECK-NEXT:  }
func.func @other_extension_to_index(%x: i8) -> index {
  %0 = arith.extui %x : i8 to i32
  %1 = arith.index_cast %0 : i32 to index
  return %1 : index
}
