// RUN: mlirlite-opt %s --split-input-file --canonicalize --symbol-dce | FileCheck %s

// CHECK-LABEL: @wrapped
// CHECK-NEXT: demo.island wraps "arith.addi"(%arg0, %arg0) : (i8, i8) -> i8
// CHECK-NEXT: demo.fence strong
// CHECK-NEXT: {{^    }}return
func.func @wrapped(%x: i8) {
  %0 = demo.island wraps "arith.addi"(%x, %x) : (i8, i8) -> i8
  demo.fence strong "func.return"() : () -> ()
}

// CHECK-LABEL: @unused_mhlo
// CHECK-NEXT: mhlo.rng
// CHECK-NEXT: mhlo.map
// CHECK: mhlo.custom_call
// CHECK: }) :
// CHECK-NEXT: return
func.func @unused_mhlo(%x: tensor<f32>) {
  %0 = mhlo.negate %x : tensor<f32>
  %1 = chlo.erf %0 : tensor<f32> -> tensor<f32>
  %2 = "mhlo.map"(%1) ({
  ^bb0(%a: tensor<f32>):
    mhlo.return %a : tensor<f32>
  }) : (tensor<f32>) -> tensor<f32>
  %3 = "mhlo.rng"(%x) : (tensor<f32>) -> tensor<f32>
  %4 = "mhlo.map"(%x) ({
  ^bb0(%a: tensor<f32>):
    mhlo.custom_call @log(%a) : (tensor<f32>) -> ()
    mhlo.return %a : tensor<f32>
  }) : (tensor<f32>) -> tensor<f32>
  return
}

// -----

// An alias that unregistered text needs is used everywhere. So is an encoding's. Another is written out.
// CHECK: !pointer = !demo.ptr<f32>
// CHECK-NEXT: #columns = #demo.layout<2>
// CHECK-NEXT: #rows = #demo.layout<1>
// CHECK-NEXT: module
// CHECK-NEXT: @aliases(%arg0: tensor<2xi8, #rows>, %arg1: !demo.tile<#rows>, %arg2: !pointer, %arg3: tensor<i8, #columns>, %arg4: memref<i8, #demo.shared>)
#rows = #demo.layout<1>
#columns = #demo.layout<2>
#space = #demo.shared
!pointer = !demo.ptr<f32>
func.func @aliases(%a: tensor<2xi8, #rows>, %b: !demo.tile<#rows>, %c: !pointer, %d: tensor<i8, #columns>, %e: memref<i8, #space>) {
  demo.use %a, %c : tensor<2xi8, #rows>, !pointer
  return
}

// -----

// CHECK: private @in_encoding
// CHECK-NEXT: private @in_type_text
// CHECK-NEXT: private @in_location
// CHECK-NEXT: func.func @main
func.func private @in_encoding()
func.func private @in_type_text()
func.func private @in_location()
func.func private @in_a_string()
func.func @main(%t: tuple<tensor<i8, @in_encoding>>) {
  %0 = "demo.op"() {a = "@in_a_string"} : () -> !demo.fn<@in_type_text>
  return loc(callsite("f" at fused<@in_location>["g"]))
}
