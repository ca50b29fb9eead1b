// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

func.func @f() {
  // expected-error @+1 {{integer return type must be signless}}
  %0 = arith.constant 1 : ui8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has the type i16, but its value has i8}}
  %0 = "arith.constant"() {value = 1 : i8} : () -> i16
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be an integer, float or elements attribute}}
  %0 = arith.constant "text" : i8
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected a constant with a type}}
  %0 = arith.constant [1]
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{can fill a scalable vector only with a splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  %0 = arith.addi %x, %x : f32
  return
}

// -----

func.func @f(%x: si8) {
  // expected-error @+1 {{operand #0 must be signless-integer-like}}
  %0 = arith.addi %x, %x : si8
  return
}

// -----

func.func @f(%x: memref<2xf32>) {
  // expected-error @+1 {{operand #0 must be floating-point-like}}
  %0 = arith.addf %x, %x : memref<2xf32>
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{requires the same element type}}
  %0 = "arith.addi"(%x, %x) : (i8, i8) -> i16
  return
}

// -----

func.func @f(%x: tensor<2xi8>) {
  // expected-error @+1 {{requires values of the same type}}
  %0 = "arith.addi"(%x, %x) : (tensor<2xi8>, tensor<2xi8>) -> tensor<?xi8>
  return
}

// -----

func.func @f(%x: tensor<2xi8>, %y: tensor<*xi8>) {
  // expected-error @+1 {{requires the same shape}}
  %0 = "arith.addi"(%x, %y) : (tensor<2xi8>, tensor<*xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @f(%x: tensor<2xi8>, %y: tensor<2xi8, "sparse">) {
  // expected-error @+1 {{requires the same encoding}}
  %0 = "arith.addi"(%x, %y) : (tensor<2xi8>, tensor<2xi8, "sparse">) -> tensor<2xi8>
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{takes no 'overflow<nsw>'}}
  %0 = arith.divsi %x, %x overflow<nsw> : i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{expected one of none, nsw, nuw, found 'nsz'}}
  %0 = arith.addi %x, %x overflow<nsz> : i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{is given 'isExact' twice}}
  %0 = arith.divsi %x, %x exact {isExact} : i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{unknown op 'arith.addii'}}
  %0 = arith.addii %x, %x : i8
  return
}

// -----

func.func @f(%x: vector<2xi8>) {
  // expected-error @+1 {{must give scalars for scalars and containers for containers}}
  %0:2 = arith.addui_extended %x, %x : vector<2xi8>, i1
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{requires values of the same type}}
  %0:2 = "arith.mului_extended"(%x, %x) : (i8, i8) -> (i8, i16)
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{found 'olt'}}
  %0 = arith.cmpi olt, %x, %x : i8
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{attribute 'predicate' must be an i64 from 0 to 9}}
  %0 = "arith.cmpi"(%x, %x) {predicate = 10} : (i8, i8) -> i1
  return
}

// -----

func.func @f(%x: vector<2xi8>) {
  // expected-error @+1 {{expected the result to have the type vector<2xi1>}}
  %0 = "arith.cmpi"(%x, %x) {predicate = 0} : (vector<2xi8>, vector<2xi8>) -> i1
  return
}

// -----

func.func @f(%x: vector<3xi1>, %y: vector<2xi8>) {
  // expected-error @+1 {{expected the condition to have the type vector<2xi1>}}
  %0 = arith.select %x, %y, %y : vector<3xi1>, vector<2xi8>
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{the result must be wider}}
  %0 = arith.extsi %x : i8 to i8
  return
}

// -----

func.func @f(%x: f16) {
  // expected-error @+1 {{the result must be narrower}}
  %0 = arith.truncf %x : f16 to bf16
  return
}

// -----

func.func @f(%x: f16) {
  // expected-error @+1 {{the widths must be equal}}
  %0 = arith.bitcast %x : f16 to i32
  return
}

// -----

func.func @f(%x: f16) {
  // expected-error @+1 {{the types must differ}}
  %0 = arith.convertf %x : f16 to f16
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{exactly one must be index}}
  %0 = arith.index_cast %x : i8 to i32
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{must be signless-fixed-width-integer-like}}
  %0 = arith.sitofp %x : index to f32
  return
}

// -----

func.func @f(%x: tensor<?xi8>) {
  // expected-error @+1 {{the shape and encoding must stay the same}}
  %0 = arith.extui %x : tensor<?xi8> to tensor<2xi16>
  return
}

// -----

func.func @f(%x: tensor<*xi8>) {
  // expected-error @+1 {{both must be ranked}}
  %0 = arith.extui %x : tensor<*xi8> to tensor<*xi16>
  return
}
