// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @use_before_definition(%x: i32) -> i32 {
  // expected-error @+1 {{operand #1 does not dominate this use}}
  %a = arith.addi %x, %b : i32
  // expected-note @+1 {{operand defined here}}
  %b = arith.muli %x, %x : i32
  return %a : i32
}

// Each function reports its own fault.
func.func @from_a_sibling_branch() -> i32 {
  "demo.branch"()[^left, ^end] : () -> ()
^left:
  // expected-note @+1 {{operand defined here}}
  %a = arith.constant 1 : i32
  "demo.jump"()[^end] : () -> ()
^end:
  // expected-error @+1 {{does not dominate}}
  return %a : i32
}

// -----

%outside = arith.constant 1 : i32
// expected-note @+1 {{isolated from above}}
func.func @isolated() -> i32 {
  // expected-error @+1 {{using value defined outside the region}}
  return %outside : i32
}

// -----

func.func @no_terminator() {
  // expected-error @+1 {{ends a block, but is not a terminator}}
  %a = arith.constant 1 : i32
}

func.func @early_terminator() {
  // expected-error @+1 {{must be the last operation in the parent block}}
  "func.return"() : () -> ()
  return
}

// expected-error @+1 {{has an empty block}}
func.func @empty_block(%x: i32) {
}

// expected-error @+1 {{entry block is a branch's target}}
func.func @branch_to_entry() {
^entry:
  "demo.jump"()[^entry] : () -> ()
}

// -----

// expected-note @+1 {{see existing symbol definition here}}
func.func private @twice()
// expected-error @+1 {{redefinition of symbol named 'twice'}}
func.func private @twice()

// -----

func.func @wrong_callee() {
  // expected-error @+1 {{'nobody' does not reference a valid function}}
  call @nobody() : () -> ()
  return
}
