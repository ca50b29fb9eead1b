// RUN: mlirlite-opt %s --symbol-dce | FileCheck %s
// RUN: mlirlite-opt %s --symbol-dce | FileCheck %s --check-prefix=GONE

// GONE-NOT: @dead
// GONE: @inner {
// GONE-NOT: @dead

// CHECK: func.func @main
func.func @main() {
  call @called() : () -> ()
  "demo.op"() {table = [{entry = @inner::@reached}], hook = #demo.hook<@in_opaque_attribute>} : () -> ()
  demo.launch @in_custom_text
  return
}

// CHECK: func.func private @called
func.func private @called()
// CHECK: func.func private @in_opaque_attribute
func.func private @in_opaque_attribute()
// CHECK: func.func private @in_custom_text
func.func private @in_custom_text()

func.func private @dead_ping() {
  call @dead_pong() : () -> ()
  return
}
func.func private @dead_pong() {
  call @dead_ping() : () -> ()
  return
}

// CHECK: module @inner
module @inner {
  // CHECK: func.func private @reached
  func.func private @reached()
  // CHECK: func.func nested @seen_from_outside
  func.func nested @seen_from_outside()
  func.func private @dead_inside()
}
