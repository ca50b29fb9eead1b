// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @integer(%n: i32) {
  // expected-error @+1 {{operand #0 must be floating-point-like, but got 'i32'}}
  %0 = math.exp %n : i32
  return
}

// -----

func.func @scalar_exponent(%t: tensor<2xf32>, %n: i32) {
  // expected-error @+1 {{requires the same shape for all operands and results}}
  %0 = math.fpowi %t, %n : tensor<2xf32>, i32
  return
}

// -----

func.func @mask(%t: tensor<2xf32>) {
  // expected-error @+1 {{expected the result to have the type tensor<2xi1>, found i1}}
  %0 = "math.isinf"(%t) : (tensor<2xf32>) -> i1
  return
}
