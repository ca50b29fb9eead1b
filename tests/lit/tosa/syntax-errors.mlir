// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @misspelt_op(%x: tensor<2xf32>) {
  // expected-error @+1 {{unknown op 'tosa.sigmod'; did you mean 'tosa.sigmoid'}}
  %0 = tosa.sigmod %x : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @unknown_case(%x: tensor<2xf32>) {
  // expected-error @+1 {{expected PROPAGATE or IGNORE as the nan_mode, found 'SKIP'}}
  %0 = tosa.maximum %x, %x {nan_mode = SKIP} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

// expected-error @+1 {{'tosa.const' op is written in generic form, or with values(...)}}
%0 = tosa.const {values = dense<1> : tensor<i8>} : () -> tensor<i8>

// -----

func.func @unknown_clause(%x: tensor<2xf32>) {
  // expected-error @+1 {{'tosa.reverse' op has no attribute 'axes'; did you mean 'axis'?}}
  %0 = tosa.reverse %x axes(0) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @repeated_clause(%x: tensor<2xf32>) {
  // expected-error @+1 {{the attribute 'axis' is given twice}}
  %0 = tosa.reverse %x axis(0) {axis = 0 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @clause_out_of_range(%x: tensor<2xf32>) {
  // expected-error @+1 {{expected an integer that fits i32}}
  %0 = tosa.reverse %x axis(4294967296) : (tensor<2xf32>) -> tensor<2xf32>
  return
}
