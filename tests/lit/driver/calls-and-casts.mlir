// RUN: mlirlite-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @indirect_calls
// CHECK-NEXT: call @negate(%arg0)
// CHECK-NEXT: call_indirect %arg1(%arg0)
func.func @indirect_calls(%x: f32, %unknown: (f32) -> f32) -> (f32, f32) {
  %known = constant @negate : (f32) -> f32
  %a = call_indirect %known(%x) : (f32) -> f32
  %b = call_indirect %unknown(%x) : (f32) -> f32
  return %a, %b : f32, f32
}
func.func private @negate(f32) -> f32

// CHECK-LABEL: @casts_that_cancel
// CHECK-NEXT: return %arg0, %arg0, %arg1
func.func @casts_that_cancel(%x: i32, %y: f32) -> (i32, i32, f32) {
  %same = builtin.unrealized_conversion_cast %x : i32 to i32
  %packed = builtin.unrealized_conversion_cast %x, %y : i32, f32 to i64
  %back:2 = builtin.unrealized_conversion_cast %packed : i64 to i32, f32
  return %same, %back#0, %back#1 : i32, i32, f32
}

// CHECK-LABEL: @casts_that_stay
// CHECK-COUNT-3: unrealized_conversion_cast
func.func @casts_that_stay(%x: i32) -> (i32, f32) {
  %halves:2 = builtin.unrealized_conversion_cast %x : i32 to i16, i16
  %swapped = builtin.unrealized_conversion_cast %halves#1, %halves#0 : i16, i16 to i32
  %other = builtin.unrealized_conversion_cast %halves#0, %halves#1 : i16, i16 to f32
  return %swapped, %other : i32, f32
}
