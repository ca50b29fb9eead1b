// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @dynamic_sizes_broadcast(%a: tensor<?x1xf32>, %b: tensor<1x3xf32>) {
  %0 = tosa.add %a, %b : (tensor<?x1xf32>, tensor<1x3xf32>) -> tensor<?x3xf32>
  return
}

// -----

func.func @empty_tensor(%a: tensor<0xf32>) {
  // expected-error @+1 {{operand #0 must be a non-empty tensor of numbers}}
  %0 = tosa.abs %a : (tensor<0xf32>) -> tensor<0xf32>
  return
}

// -----

func.func @unary_shape(%a: tensor<2xf32>) {
  // expected-error @+1 {{requires the same shape for all operands and results, found [2], [3]}}
  %0 = tosa.exp %a : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @unary_element(%a: tensor<2xf32>) {
  // expected-error @+1 {{same element type for all operands and results, found f32 and f16}}
  %0 = tosa.exp %a : (tensor<2xf32>) -> tensor<2xf16>
  return
}

// -----

func.func @ranks(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{requires the same rank for its tensors, found 1 and 0}}
  %0 = tosa.add %a, %b : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return
}

// -----

func.func @no_broadcast(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{operands that do not broadcast: [2] and [3]}}
  %0 = tosa.sub %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @broadcast_result(%a: tensor<1xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expected a result of shape [3]}}
  %0 = tosa.pow %a, %b : (tensor<1xf32>, tensor<3xf32>) -> tensor<1xf32>
  return
}

// -----

func.func @compared_elements(%a: tensor<2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{same element type for input1 and input2}}
  %0 = tosa.equal %a, %b : (tensor<2xf32>, tensor<2xi32>) -> tensor<2xi1>
  return
}

// -----

func.func @selected_elements(%a: tensor<2xi1>, %b: tensor<2xf32>, %c: tensor<2xf16>) {
  // expected-error @+1 {{same element type for input3 and output}}
  %0 = tosa.select %a, %b, %c : (tensor<2xi1>, tensor<2xf32>, tensor<2xf16>) -> tensor<2xf32>
  return
}

// -----

func.func @clamp_bound_type(%a: tensor<2xi8>) {
  // expected-error @+1 {{min_val and max_val of type i8}}
  %0 = tosa.clamp %a {min_val = 0 : i16, max_val = 1 : i16} : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @clamp_order(%a: tensor<2xi8>) {
  // expected-error @+1 {{requires min_val <= max_val}}
  %0 = tosa.clamp %a {min_val = 1 : i8, max_val = -1 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @clamp_unsigned_order(%a: tensor<2xui8>) {
  %0 = tosa.clamp %a {min_val = 1 : ui8, max_val = 200 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  return
}

// -----

func.func @clamp_nan(%a: tensor<2xf32>) {
  // expected-error @+1 {{and neither NaN}}
  %0 = tosa.clamp %a {min_val = 0.0 : f32, max_val = 0x7FC00000 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @mul_may_widen(%a: tensor<2xi8>, %b: tensor<2xi8>, %c: tensor<1xi8>) {
  %0 = tosa.mul %a, %b, %c : (tensor<2xi8>, tensor<2xi8>, tensor<1xi8>) -> tensor<2xi32>
  return
}

// -----

func.func @mul_narrows(%a: tensor<2xi32>, %b: tensor<2xi32>, %c: tensor<1xi8>) {
  // expected-error @+1 {{no wider than the result's i8}}
  %0 = tosa.mul %a, %b, %c : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @mul_shifts_floats(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @+1 {{requires a shift of 0 for f32}}
  %0 = tosa.mul %a, %b, %c : (tensor<2xf32>, tensor<2xf32>, tensor<1xi8>) -> tensor<2xf32>
  return
}

// -----

func.func @zero_point_type(%a: tensor<2xi8>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  // expected-error @+1 {{requires input1_zp to have the element type i8}}
  %0 = tosa.negate %a, %b, %c : (tensor<2xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @zero_point_value(%a: tensor<2xi16>) {
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c = "tosa.const"() <{values = dense<5> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @+1 {{requires output_zp to be 0 for i16}}
  %0 = tosa.negate %a, %b, %c : (tensor<2xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2xi16>
  return
}

// -----

func.func @zero_point_of_minus_zero(%a: tensor<2xf32>) {
  %b = "tosa.const"() <{values = dense<-0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.negate %a, %b, %c : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @table_shape(%a: tensor<2xi8>, %b: tensor<256xi8>) {
  // expected-error @+1 {{expected a result of shape [2]}}
  %0 = tosa.table %a, %b : (tensor<2xi8>, tensor<256xi8>) -> tensor<3xi8>
  return
}
