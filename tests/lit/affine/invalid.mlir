// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

func.func @symbol_for_dimension(%i: index) {
  // expected-error @+1 {{the map takes 1 dimensions and 0 symbols, but is given 0 and 1}}
  %0 = affine.apply affine_map<(d0) -> (d0)>()[%i]
  return
}

// -----

func.func @not_a_map(%i: index) {
  // expected-error @+1 {{expected an affine map}}
  %0 = affine.apply affine_set<(d0) : (d0 >= 0)>(%i)
  return
}

// -----

func.func @too_few_operands(%i: index) {
  // expected-error @+1 {{needs 2 operands for its map, but has 1}}
  %0 = "affine.apply"(%i) <{map = affine_map<(d0)[s0] -> (d0 + s0)>}> : (index) -> index
  return
}

// -----

func.func @two_results(%i: index) {
  // expected-error @+1 {{needs a map with one result, but its map has 2}}
  %0 = "affine.apply"(%i) <{map = affine_map<(d0) -> (d0, d0)>}> : (index) -> index
  return
}

// -----

func.func @not_an_index(%i: i32) {
  // expected-error @+1 {{index}}
  %0 = "affine.apply"(%i) <{map = affine_map<(d0) -> (d0)>}> : (i32) -> index
  return
}

// -----

func.func @loop_variable_as_symbol() {
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (8)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index):
    // expected-error @+1 {{symbol #0 varies with an affine loop, so it must be a dimension}}
    %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%i]
    "affine.yield"() : () -> ()
  }) : () -> ()
  return
}
