// RUN: mlirlite-opt %s --inline --cse --symbol-dce | mlirlite-opt | FileCheck %s

// CHECK-LABEL: @effects
// CHECK-NOT: stablehlo.negate
// CHECK-COUNT-2: stablehlo.rng
// CHECK-NEXT: stablehlo.composite "my.op"
// CHECK-NEXT: stablehlo.collective_permute
// CHECK-NEXT: "stablehlo.case"
// CHECK-NEXT: stablehlo.custom_call @log()
func.func @effects(%x: tensor<f32>, %i: tensor<i32>, %shape: tensor<1xi32>) {
  %0 = stablehlo.negate %x : tensor<f32>
  %1 = stablehlo.rng %x, %x, %shape, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<1xi32>) -> tensor<?xf32>
  %2 = stablehlo.rng %x, %x, %shape, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<1xi32>) -> tensor<?xf32>
  stablehlo.composite "my.op" {decomposition = @decomposition} : () -> ()
  %3 = "stablehlo.collective_permute"(%x) {source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<f32>) -> tensor<f32>
  "stablehlo.case"(%i) ({
    stablehlo.custom_call @log() {called_computations = [@callback]} : () -> ()
    stablehlo.return
  }) : (tensor<i32>) -> ()
  return
}

// CHECK: func.func private @decomposition
// CHECK: func.func private @callback
// CHECK-NOT: @unused
func.func private @decomposition() { return }
func.func private @callback() { return }
func.func private @unused() { return }

// A short form is not used where it would drop an attribute or a type.
// CHECK-LABEL: @long_forms
// CHECK: reducer(
// CHECK-NEXT: {a.note}
// CHECK: "stablehlo.while"
// CHECK-NEXT: tensor<?xf32>
func.func @long_forms(%x: tensor<2xf32>, %zero: tensor<f32>, %go: tensor<i1>) -> (tensor<f32>, tensor<2xf32>) {
  %0 = stablehlo.reduce(%x init: %zero) across dimensions = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
      reducer(%a: tensor<f32>, %b: tensor<f32>) {
    %sum = stablehlo.add %a, %b {a.note} : tensor<f32>
    stablehlo.return %sum : tensor<f32>
  }
  %1 = "stablehlo.while"(%x) ({
  ^bb0(%a: tensor<?xf32>):
    stablehlo.return %go : tensor<i1>
  }, {
  ^bb0(%a: tensor<2xf32>):
    %next = stablehlo.sine %a : tensor<2xf32>
    stablehlo.return %next : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return %0, %1 : tensor<f32>, tensor<2xf32>
}
