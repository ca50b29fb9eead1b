// RUN: mlirlite-opt %s --split-input-file --syntax=22 --verify-diagnostics

func.func @too_new_to_convert(%x: tensor<2xf32>) {
  // expected-error @+1 {{is in a form of LLVM 24, which cannot be converted for LLVM 22}}
  %0 = tosa.argmin %x axis(0) : (tensor<2xf32>) -> tensor<i32>
  return
}

// -----

func.func @no_release_has_both() {
  // expected-note @+1 {{is in a later form}}
  %0 = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  // expected-error @+1 {{is in its form from before TOSA 1.0}}
  %1 = tosa.negate %0 : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @fault_in_an_old_file() {
  %0 = "tosa.const"() <{value = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  // expected-error @+1 {{'tosa.slice' op requires attribute 'size'}}
  %1 = tosa.slice %0 {start = array<i64: 0>} : (tensor<2xi8>) -> tensor<1xi8>
  return
}

// -----

func.func @string_that_is_no_case(%x: tensor<2xf32>) {
  // expected-error @+1 {{attribute 'nan_mode' must be PROPAGATE or IGNORE}}
  %0 = tosa.maximum %x, %x {nan_mode = "SKIP"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @old_operands_must_broadcast(%x: tensor<2x3xi8>) {
  %0 = "tosa.const"() <{value = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  // expected-error @+1 {{has operands that do not broadcast: [2] and [2, 3]}}
  %1 = tosa.add %0, %x : (tensor<2xi8>, tensor<2x3xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @old_result_is_their_broadcast(%x: tensor<3x1xi8>) {
  %0 = "tosa.const"() <{value = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  // expected-error @+1 {{expected a result of shape [3, 2]}}
  %1 = tosa.sub %0, %x : (tensor<2xi8>, tensor<3x1xi8>) -> tensor<3x1xi8>
  return
}

// -----

func.func @old_unary_op_keeps_its_shape() {
  %0 = "tosa.const"() <{value = dense<1> : tensor<2xi8>}> : () -> tensor<2xi8>
  // expected-error @+1 {{expected a result of shape [2]}}
  %1 = tosa.negate %0 : (tensor<2xi8>) -> tensor<3xi8>
  return
}

// -----

func.func @arith_op_too_new(%x: f32) {
  // expected-error @+1 {{is in a form of LLVM 24, which cannot be converted for LLVM 22}}
  %0 = arith.maximumnumf %x, %x : f32
  return
}

// -----

func.func @accumulator_too_new(%x: tensor<1x1x1x1xf32>, %z: tensor<1xf32>) {
  %0 = tosa.conv2d %x, %x, %z, %z, %z pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f32) : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
  // expected-error @+1 {{is in a form of LLVM 24, which cannot be converted for LLVM 22}}
  %1 = tosa.conv2d %x, %x, %z, %z, %z pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f64) : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
  return
}

// -----

func.func @rounding_too_new(%x: f32) {
  %0 = arith.truncf %x upward : f32 to f16
  // expected-error @+1 {{has the attribute 'roundingmode' of LLVM 24, which cannot be converted for LLVM 22}}
  %1 = arith.addf %x, %x upward : f32
  return
}

// -----

// expected-error @+1 {{has mxi8 of LLVM 24, which cannot be converted for LLVM 22}}
func.func private @type_too_new(tuple<tensor<32xmxi8>>)

// -----

func.func @batches_too_new(%a: tensor<5x2x3xf32>, %b: tensor<1x3x4xf32>, %z: tensor<1xf32>) {
  // expected-error @+1 {{is in a form of LLVM 24, which cannot be converted for LLVM 22}}
  %0 = tosa.matmul %a, %b, %z, %z : (tensor<5x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<5x2x4xf32>
  return
}

// -----

func.func @rank_that_22_lacks(%a: tensor<2x2xf32>, %z: tensor<1xf32>) {
  // expected-error @+1 {{must be a non-empty 3-D tensor}}
  %0 = tosa.matmul %a, %a, %z, %z : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @matrices_of_24_must_fit(%a: tensor<2x3xf32>) {
  %z = tosa.const values(dense<0.0> : tensor<1xf32>) : () -> tensor<1xf32>
  // expected-error @+1 {{requires one size for the dimension C, found 3 and 2}}
  %0 = tosa.matmul %a, %a, %z, %z : (tensor<2x3xf32>, tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x3xf32>
  return
}

// -----

// expected-error @+1 {{a tensor cannot hold elements of the type token}}
func.func private @token_is_no_element(tensor<2xtoken>)
