// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @quoted_keywords
// CHECK-NEXT: arith.truncf %arg0 upward : f32 to f16
// CHECK-NEXT: arith.addf %arg0, %arg0 fastmath<nnan> : f32
func.func @quoted_keywords(%x: f32) {
  %0 = arith.truncf %x "upward" : f32 to f16
  %1 = arith.addf %x, %x fastmath<"nnan"> : f32
  return
}

// CHECK-LABEL: @spaced_result_number
// CHECK: arith.addi %0#1, %0#0
// CHECK-NEXT: arith.addi %0#0, %0#1
// CHECK-NEXT: demo.tile (%0#1) <- (%0#0)
func.func @spaced_result_number() {
  %r:2 = "demo.two"() : () -> (i8, i8)
  %0 = arith.addi %r #1, %r #0 : i8
  %1 = arith.addi %r #0, %r #1 : i8
  demo.tile (%r #1) <- (%r#0)
  return
}

// CHECK-LABEL: @property_beats_attribute
// CHECK-NEXT: arith.cmpi ne
func.func @property_beats_attribute(%a: i8) {
  %0 = "arith.cmpi"(%a, %a) <{predicate = 1}> {predicate = 0} : (i8, i8) -> i1
  return
}

// CHECK: util.func @bare_results(%arg0: i8) -> (i8, i8)
util.func @bare_results(%a: i8) -> i8, i8 {
  util.return %a, %a : i8, i8
}

// CHECK: util.func @second_is_tied(%a: i8) -> i8, %a
util.func @second_is_tied(%a: i8) -> i8, %a {
  util.return %a, %a : i8, i8
}

// -----

// expected-error @+1 {{several results must stand in parentheses}}
func.func private @f() -> i8, i8

// -----

// Each undefined name is reported, once.
func.func @f() {
  // expected-error @+1 {{undeclared SSA value name %a}}
  demo.use %a
  // expected-error @+1 {{undeclared SSA value name %b}}
  demo.use %b
  return
}
func.func @g() {
  demo.use %a
  // expected-error @+1 {{undeclared SSA value name %c}}
  demo.use %c
  return
}

// -----

// expected-error @unknown {{'func.return' op}}
func.return loc("no file")

// -----

// expected-error @+1 {{storage type, tensor<2xui8>, found tensor<2xi16>}}
%w = "tosa.const"() <{values = dense<1> : tensor<2xi16>}> : () -> tensor<2x!quant.uniform<u8:f32, 0.5>>

// -----

// The custom form would give the condition's argument the operand's type.
// CHECK: "tosa.while_loop"
// CHECK-NEXT: ^bb0(%{{.*}}: tensor<?xi1>):
func.func @looser_condition(%go: tensor<1xi1>) {
  %0 = "tosa.while_loop"(%go) ({
  ^bb0(%a: tensor<?xi1>):
    %stop = "tosa.const"() <{values = dense<false> : tensor<i1>}> : () -> tensor<i1>
    tosa.yield %stop : tensor<i1>
  }, {
  ^bb0(%a: tensor<?xi1>):
    tosa.yield %a : tensor<?xi1>
  }) : (tensor<1xi1>) -> tensor<?xi1>
  return
}

// -----

// From LLVM 23, the type may come first, and each element is an attribute.
// CHECK-LABEL: @type_first
// CHECK-NEXT: arith.constant dense<{{\[\[}}1], [-2]]> : tensor<2x1xi8>
// CHECK-NEXT: arith.constant dense<5.000000e-01> : vector<3xf16>
// CHECK-NEXT: arith.constant dense<(1,2)> : tensor<3xcomplex<i64>>
// CHECK-NEXT: arith.constant dense<[(1,2), (3,4)]> : tensor<2xcomplex<i64>>
// CHECK-NEXT: arith.constant dense<tensor<2x!demo.digit> : [1 : i32, 2 : i32]>
func.func @type_first() {
  %0 = arith.constant dense<tensor<2x1xi8>: [[1 : i8], [-2 : i8]]>
  %1 = arith.constant dense<vector<3xf16> : 0.5 : f16>
  %2 = arith.constant dense<tensor<3xcomplex<i64>> : [1, 2]>
  %3 = arith.constant dense<tensor<2xcomplex<i64>> : [[1, 2], [3, 4]]>
  %4 = arith.constant dense<tensor<2x!demo.digit> : [1 : i32, 2 : i32]>
  return
}
