// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics --mlir-print-op-generic

// expected-error @+1 {{'demo.op' op cannot be printed in generic form: it is not registered}}
demo.op 1 : i32

// -----

func.func @unclosed(%x: i32) {
  // expected-error @+1 {{cannot tell where 'demo.op' ends: this '(' is never closed}}
  demo.op ins(%x : i32
  return
}

// -----

// expected-error @+1 {{cannot tell where 'demo.op' ends: this ']' closes nothing}}
demo.op 1]

// -----

func.func @cut_short(%x: i32) {
  // expected-error @+1 {{cannot tell where 'demo.op' ends: it stops after ':'}}
  demo.op %x :
  %y = demo.next
  return
}

// -----

demo.script {
  // expected-error @+1 {{if %b is the next op's result, start a new line there}}
  %a = first %b = second
}

// -----

func.func @misspelt_bound(%n: index) {
  // expected-error @+1 {{use of undeclared SSA value name %m}}
  demo.for %i = %n to %m step %n {}
  return
}

// -----

func.func @bound_name_outside(%n: index) -> index {
  demo.for %i = %n to %n step %n {}
  // expected-error @+1 {{use of undeclared SSA value name %i}}
  return %i : index
}

// -----

func.func @two_types() -> i64 {
  %x = demo.make
  %y = arith.addi %x, %x : i32
  // expected-error @+1 {{has the type i32, but is used as i64}}
  return %x : i64
}

// -----

demo.graph {
  // expected-error @+1 {{cannot tell whether %x names a parameter or the value defined below}}
  demo.call @f(%x : i32)
  %x = demo.make
}

// -----

// expected-error @+1 {{undefined alias #missing}}
demo.op #missing

// -----

func.func @no_such_block() {
  // expected-error @+1 {{reference to an undefined block ^nowhere}}
  demo.br ^nowhere
}

// -----

// expected-error @+1 {{this string is not closed}}
demo.op "text

// -----

// expected-error @+1 {{unknown op 'arith.addx'; did you mean}}
%0 = arith.addx

// -----

func.func @without_return(%x: f32) {
  // expected-error @+1 {{'math.sin' op ends a block, but is not a terminator}}
  %0 = math.sin %x : f32
}
