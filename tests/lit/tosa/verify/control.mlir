// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @yielded_type(%c: tensor<i1>, %x: tensor<2xf32>) {
  // expected-error @+1 {{requires what the else region yields to match its results, (tensor<2xf32>), found (tensor<i1>)}}
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
    tosa.yield %x : tensor<2xf32>
  } else {
    tosa.yield %c : tensor<i1>
  }
  return
}

// -----

func.func @missing_arguments(%c: tensor<i1>) {
  // expected-error @+1 {{requires the arguments of the then region to match its inputs}}
  %0 = tosa.cond_if %c (%a = %c) : tensor<i1> (tensor<i1>) -> tensor<i1> {
    tosa.yield %c : tensor<i1>
  } else {
    tosa.yield %c : tensor<i1>
  }
  return
}

// -----

func.func @two_conditions(%c: tensor<2xi1>) {
  // expected-error @+1 {{requires a condition that is a tensor of one i1}}
  %0 = tosa.cond_if %c : tensor<2xi1> -> tensor<2xi1> {
    tosa.yield %c : tensor<2xi1>
  } else {
    tosa.yield %c : tensor<2xi1>
  }
  return
}

// -----

func.func @no_yield(%c: tensor<i1>) {
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<i1> {
    // expected-error @+1 {{ends a region of 'tosa.cond_if', which must end with 'tosa.yield'}}
    %1 = tosa.logical_not %c : (tensor<i1>) -> tensor<i1>
  } else {
    tosa.yield %c : tensor<i1>
  }
  return
}

// -----

func.func @loop_changes_type(%c: tensor<i1>, %x: tensor<f32>) {
  // expected-error @+1 {{requires what the body yields to match its inputs}}
  %0 = tosa.while_loop (%a = %x) : (tensor<f32>) -> tensor<f32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%a: tensor<f32>):
    tosa.yield %c : tensor<i1>
  }
  return
}

// -----

func.func @loop_yields_two_conditions(%c: tensor<i1>) {
  // expected-error @+1 {{requires its condition to yield one value, found 2}}
  %0 = tosa.while_loop (%a = %c) : (tensor<i1>) -> tensor<i1> {
    tosa.yield %a, %a : tensor<i1>, tensor<i1>
  } do {
  ^bb0(%a: tensor<i1>):
    tosa.yield %a : tensor<i1>
  }
  return
}

// -----

func.func @undeclared_variable() {
  // expected-error @+1 {{refers to 'state', which no 'tosa.variable' declares}}
  %0 = tosa.variable_read @state : tensor<2xf32>
  return
}

// -----

// expected-note @+1 {{the variable is declared here}}
tosa.variable @state : tensor<2xf32>
func.func @variable_type(%x: tensor<3xf32>) {
  // expected-error @+1 {{expected the variable's type, tensor<2xf32>, found tensor<3xf32>}}
  tosa.variable_write @state, %x : tensor<3xf32>
  return
}
