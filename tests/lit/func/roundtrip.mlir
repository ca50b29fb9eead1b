// RUN: mlirlite-opt %s | FileCheck %s
// RUN: mlirlite-opt %s --mlir-print-op-generic | mlirlite-opt | FileCheck %s

// CHECK: func.func private @"with space"(i32 {demo.in}, f32) -> (i1 {demo.out}) attributes {no_inline}
func.func private @"with space"(%a: i32 {demo.in}, %b: f32 {}) -> (i1 {demo.out}) attributes {no_inline}

// CHECK: func.func nested @returns_function() -> (() -> i32)
func.func nested @returns_function() -> (() -> i32)

// CHECK: func.func @calls(%arg0: i32) -> (i32, i32) {
// CHECK-NEXT: %f = constant @calls : (i32) -> (i32, i32)
// CHECK-NEXT: %0:2 = call_indirect %f(%arg0) : (i32) -> (i32, i32)
// CHECK-NEXT: %1:2 = call @calls(%0#1) {demo.tail} : (i32) -> (i32, i32)
// CHECK-NEXT: return %1#0, %1#1 : i32, i32
func.func @calls(i32) -> (i32, i32) {
^entry(%x: i32):
  %self = func.constant @calls : (i32) -> (i32, i32)
  %a, %b = func.call_indirect %self(%x) : (i32) -> (i32, i32)
  %pair:2 = func.call @calls(%b) {demo.tail} : (i32) -> (i32, i32)
  func.return %pair, %pair#1 : i32, i32
}

// Only a function's own body leaves out the prefix.
// CHECK: module @inner attributes {demo.flag} {
// CHECK: func.call @nested() : () -> ()
// CHECK: {{^ *}}return
module @inner attributes {demo.flag} {
  func.func @nested() {
    "demo.op"() ({
      func.call @nested() : () -> ()
    }) : () -> ()
    return
  }
}
