// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{passes successor #1 (i1), but its block takes (index)}}
  cf.cond_br %c, ^a(%n : index), ^a(%c : i1)
^a(%x: index):
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{is given 2 values, but 1 types}}
  cf.br ^a(%n, %n : index)
^a(%x: index):
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{expects 2 weights}}
  cf.cond_br %c weights([1]), ^a, ^a
^a:
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{expected an integer type, found index}}
  cf.switch %n : index, [default: ^a]
^a:
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{has a default and 0 case values, but 2 successors}}
  "cf.switch"(%c)[^a, ^a] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
^a:
  return
}
