// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{declaration cannot have public visibility}}
func.func @f()

// -----

// expected-error @+1 {{body cannot be empty}}
func.func @f() {}

// -----

// expected-error @+1 {{either all parameters have names, or none}}
func.func private @f(%a: i32, i32)

// -----

// expected-error @+1 {{may only have dialect attributes}}
func.func private @f(i32 {plain})

// -----

// expected-error @+1 {{'sym_name' comes from the signature}}
func.func private @f() attributes {sym_name = "g"}

// -----

func.func @f() -> i32 {
  // expected-error @+1 {{operands have the types (), but the function's signature has (i32)}}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'g' does not reference a valid function}}
  call @g() : () -> ()
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{operands have the types ()}}
  call @f() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{but the function has () -> ()}}
  %f = constant @f : () -> i1
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must stand in a symbol table}}
  func.func private @g()
  return
}

// -----

demo.op {
  // expected-error @+1 {{expects parent op 'func.func', found 'demo.op'}}
  func.return
}

// -----

func.func @f() {
  // expected-error @+1 {{expects parent op 'util.func', found 'func.func'}}
  util.return
}
