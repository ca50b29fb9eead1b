// RUN: mlirlite-opt --reconcile-unrealized-casts %s | FileCheck %s

// CHECK-LABEL: func.func @chain_with_a_user_on_the_way(
// CHECK-SAME:      %[[ARG0:.*]]: i64) -> (i64, !my.word) {
// CHECK-NEXT:    %[[UNREALIZED_CONVERSION_CAST:.*]] = builtin.unrealized_conversion_cast %[[ARG0]] : i64 to !my.word
// CHECK-NEXT:    return %[[ARG0]], %[[UNREALIZED_CONVERSION_CAST]] : i64, !my.word
// CHECK-NEXT:  }
func.func @chain_with_a_user_on_the_way(%x: i64) -> (i64, !my.word) {
  %0 = builtin.unrealized_conversion_cast %x : i64 to !my.word
  %1:2 = builtin.unrealized_conversion_cast %0 : !my.word to i32, i32
  %2 = builtin.unrealized_conversion_cast %1#0, %1#1 : i32, i32 to i64
  return %2, %0 : i64, !my.word
}

// CHECK-LABEL: func.func @swapped_halves_stay(
// CHECK-SAME:      %[[ARG0:.*]]: i64) -> i64 {
// CHECK-NEXT:    %[[UNREALIZED_CONVERSION_CAST:.*]]:2 = builtin.unrealized_conversion_cast %[[ARG0]] : i64 to i32, i32
// CHECK-NEXT:    %[[UNREALIZED_CONVERSION_CAST_1:.*]] = builtin.unrealized_conversion_cast %[[UNREALIZED_CONVERSION_CAST]]#1, %[[UNREALIZED_CONVERSION_CAST]]#0 : i32, i32 to i64
// CHECK-NEXT:    return %[[UNREALIZED_CONVERSION_CAST_1]] : i64
// CHECK-NEXT:  }
func.func @swapped_halves_stay(%x: i64) -> i64 {
  %0:2 = builtin.unrealized_conversion_cast %x : i64 to i32, i32
  %1 = builtin.unrealized_conversion_cast %0#1, %0#0 : i32, i32 to i64
  return %1 : i64
}
