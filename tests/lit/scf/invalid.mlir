// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{must have an else block}}
  %0 = scf.if %c -> i1 {
    scf.yield %c : i1
  }
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{yields (index), but its results are (i1)}}
  %0 = scf.for %i = %n to %n step %n iter_args(%x = %c) -> i1 {
    scf.yield %i : index
  }
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{carries 1 values, but 0 types}}
  scf.for %i = %n to %n step %n iter_args(%x = %c) {}
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{has a body that takes (), but it counts and carries (index)}}
  "scf.for"(%n, %n, %n) ({
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{has a condition that passes (index), but its second region takes ()}}
  scf.while : () -> () {
    scf.condition(%c) %n : index
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{ends with 'scf.condition'}}
  scf.while : () -> () {
    // expected-note @+1 {{it ends here}}
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{duplicate case value: 1}}
  scf.index_switch %n
  case 1 {}
  case 1 {}
  default {}
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{for each of the 2 induction variables}}
  scf.forall (%i, %j) in (4) {}
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  %0 = scf.forall (%i) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      // expected-error @+1 {{may only insert into an output block argument}}
      tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{constant step operand must be positive}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {}
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{must be SSA values}}
  scf.parallel (%i) = (0) to (%n) step (%n) {}
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{reduces (), but its results are (i1)}}
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%c) -> i1 {}
  return
}

// -----

func.func @f(%c: i1, %n: index, %t: tensor<4xf32>) {
  // expected-error @+1 {{expects parent op 'scf.while'}}
  scf.condition(%c)
^next:
  return
}
