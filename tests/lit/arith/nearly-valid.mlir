// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

// Each function stands at the edge of a condition in the check that it is named after.

func.func @same_form(%cst: vector<1xi8>) -> vector<2xi1> {
  %cst_0 = arith.constant dense<2> : vector<1xi8>
  // expected-error @+1 {{requires the same shape for all operands and results, found vector<1xi8>,}}
  %sum, %overflow = arith.addui_extended %cst, %cst_0 : vector<1xi8>, vector<2xi1>
  return %overflow : vector<2xi1>
}

// -----

func.func @comparison_of_two_types(%x: i32, %y: i8) {
  // expected-error @+1 {{requires values of the same type}}
  %0 = "arith.cmpi"(%x, %y) <{predicate = 0 : i64}> : (i32, i8) -> i1
  return
}

// -----

func.func @select_of_two_types(%b: i1, %x: i32, %y: i8) {
  // expected-error @+1 {{requires values of the same type}}
  %0 = "arith.select"(%b, %x, %y) : (i1, i32, i8) -> i32
  return
}
