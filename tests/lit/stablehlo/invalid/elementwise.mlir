// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s
// A function is named for the constraints of the specification that it breaks.

func.func @add_c1(%a: tensor<2xf32>, %b: tensor<2xf64>) {
  // expected-error @+1 {{expects operands and a result of one element type, found (f32, f64)}}
  %0 = stablehlo.add %a, %b : (tensor<2xf32>, tensor<2xf64>) -> tensor<2xf32>
  return
}

// -----

func.func @add_c1_shape(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects operands of one shape, found (tensor<2xf32>, tensor<3xf32>)}}
  %0 = stablehlo.add %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @add_c1_result(%a: tensor<2xf32>, %b: tensor<?xf32>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<3xf32>}}
  %0 = stablehlo.add %a, %b : (tensor<2xf32>, tensor<?xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @add_c1_bound(%a: tensor<?xf32, #stablehlo.bounds<2>>, %b: tensor<?xf32>) {
  // expected-error @+1 {{expects a result of at most [2], found tensor<3xf32>}}
  %0 = stablehlo.add %a, %b : (tensor<?xf32, #stablehlo.bounds<2>>, tensor<?xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @add_c2(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2xf32>) {
  // expected-error @+1 {{expects operands and a result of one element type}}
  %0 = stablehlo.add %a, %b : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @add_c3(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{expects one storage type for all}}
  %0 = stablehlo.add %a, %b : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i16:f32, 0.5>>
  return
}

// -----

func.func @add_c4(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{expects one expressed type for all}}
  %0 = stablehlo.add %a, %b : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f16, 0.5>>
  return
}

// -----

func.func @add_c5(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{expects a result that is quantized along its operands' axis}}
  %0 = stablehlo.add %a, %b : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

// -----

func.func @add_c6_c7(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, %b: tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) {
  // expected-error @+1 {{expects a result that is quantized along its operands' axis}}
  %0 = stablehlo.add %a, %b : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

// -----

func.func @multiply_c1(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<2xf16>}}
  %0 = stablehlo.multiply %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf16>
  return
}

// -----

func.func @multiply_c1_baseline(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x!quant.uniform<u8:f32, 0.5>>) {
  // expected-error @+1 {{expects operands of one element type}}
  %0 = stablehlo.multiply %a, %b : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2x!quant.uniform<u8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @multiply_per_axis(%a: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, %b: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{operand #0 must be a ranked tensor of boolean, signed, unsigned, float, complex or quantized elements}}
  %0 = stablehlo.multiply %a, %b : (tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>, tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

// -----

func.func @subtract_booleans(%a: tensor<2xi1>, %b: tensor<2xi1>) {
  // expected-error @+1 {{operand #0 must be a ranked tensor of signed, unsigned, float, complex or quantized elements}}
  %0 = stablehlo.subtract %a, %b : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return
}

// -----

func.func @xor_floats(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{operand #0 must be a ranked tensor of boolean, signed or unsigned elements}}
  %0 = stablehlo.xor %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @shift_booleans(%a: tensor<2xi1>, %b: tensor<2xi1>) {
  // expected-error @+1 {{operand #0 must be a ranked tensor of signed or unsigned elements, but got 'tensor<2xi1>'}}
  %0 = stablehlo.shift_left %a, %b : (tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return
}

// -----

func.func @tanh_integers(%a: tensor<2xi32>) {
  // expected-error @+1 {{operand #0 must be a ranked tensor of float, complex or quantized elements}}
  %0 = stablehlo.tanh %a : (tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @floor_complex(%a: tensor<2xcomplex<f32>>) {
  // expected-error @+1 {{operand #0 must be a ranked tensor of float or quantized elements}}
  %0 = stablehlo.floor %a : (tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
  return
}

// -----

func.func @signed_integer_type(%a: tensor<2xsi32>) {
  // expected-error @+1 {{operand #0 must be a ranked tensor of signed, unsigned, float, complex or quantized elements}}
  %0 = stablehlo.negate %a : (tensor<2xsi32>) -> tensor<2xsi32>
  return
}

// -----

func.func @zero_point_out_of_range(%a: tensor<2x!quant.uniform<i8:f32, 0.5:200>>) {
  // expected-error @+1 {{expects zero points within [-128, 127], found !quant.uniform<i8:f32, 5.000000e-01:200>}}
  %0 = stablehlo.negate %a : (tensor<2x!quant.uniform<i8:f32, 0.5:200>>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @abs_unsigned(%a: tensor<2xui8>) {
  // expected-error @+1 {{operand #0 must be a ranked tensor of signed, float, complex or quantized elements}}
  %0 = stablehlo.abs %a : (tensor<2xui8>) -> tensor<2xui8>
  return
}

// -----

func.func @abs_c2(%a: tensor<2xcomplex<f32>>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<2xf64>}}
  %0 = stablehlo.abs %a : (tensor<2xcomplex<f32>>) -> tensor<2xf64>
  return
}

// -----

func.func @real_c2(%a: tensor<2xcomplex<f32>>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<2xf16>}}
  %0 = stablehlo.real %a : (tensor<2xcomplex<f32>>) -> tensor<2xf16>
  return
}

// -----

func.func @imag_c1(%a: tensor<2xcomplex<f32>>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<3xf32>}}
  %0 = stablehlo.imag %a : (tensor<2xcomplex<f32>>) -> tensor<3xf32>
  return
}

// -----

func.func @complex_c1(%a: tensor<2xf32>, %b: tensor<2xf64>) {
  // expected-error @+1 {{expects operands of one element type, found (f32, f64)}}
  %0 = stablehlo.complex %a, %b : (tensor<2xf32>, tensor<2xf64>) -> tensor<2xcomplex<f32>>
  return
}

// -----

func.func @complex_c3(%a: tensor<2xf64>, %b: tensor<2xf64>) {
  // expected-error @+1 {{expects a result with elements of complex<f64>, found tensor<2xcomplex<f32>>}}
  %0 = stablehlo.complex %a, %b : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xcomplex<f32>>
  return
}

// -----

func.func @convert_c1(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<1x2xi32>}}
  %0 = stablehlo.convert %a : (tensor<2xf32>) -> tensor<1x2xi32>
  return
}

// -----

func.func @uniform_quantize_c2(%a: tensor<2xf16>) {
  // expected-error @+1 {{expects a result that expresses f16, found !quant.uniform<i8:f32, 5.000000e-01>}}
  %0 = stablehlo.uniform_quantize %a : (tensor<2xf16>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @too_few_scales(%a: tensor<3xf32>) {
  // expected-error @+1 {{expects a scale for each place on axis 0 of tensor<3x!quant.uniform<i8:f32:0, {5.000000e-01,2.500000e-01}>>}}
  %0 = stablehlo.uniform_quantize %a : (tensor<3xf32>) -> tensor<3x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

// -----

func.func @uniform_dequantize_c2(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<2xf64>}}
  %0 = stablehlo.uniform_dequantize %a : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2xf64>
  return
}

// -----

func.func @reduce_precision_c2(%a: tensor<2xf32>) {
  // expected-error @+1 {{attribute 'exponent_bits' must be a positive i32 integer, but got 0 : i32}}
  %0 = stablehlo.reduce_precision %a, format = e0m3 : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @is_finite_c1(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<3xi1>}}
  %0 = stablehlo.is_finite %a : (tensor<2xf32>) -> tensor<3xi1>
  return
}

// -----

func.func @compare_c1(%a: tensor<2xf32>, %b: tensor<2xi32>) {
  // expected-error @+1 {{expects operands of one element type, found (f32, i32)}}
  %0 = stablehlo.compare LT, %a, %b : (tensor<2xf32>, tensor<2xi32>) -> tensor<2xi1>
  return
}

// -----

func.func @compare_c2(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects operands of one shape, found (tensor<2xf32>, tensor<f32>)}}
  %0 = stablehlo.compare LT, %a, %b : (tensor<2xf32>, tensor<f32>) -> tensor<2xi1>
  return
}

// -----

func.func @select_c1(%a: tensor<3xi1>, %b: tensor<2xf32>, %c: tensor<2xf32>) {
  // expected-error @+1 {{expects a scalar 'pred', or one of shape [2], found [3]}}
  %0 = stablehlo.select %a, %b, %c : (tensor<3xi1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @select_c2(%a: tensor<i1>, %b: tensor<2xf32>, %c: tensor<2xf16>) {
  // expected-error @+1 {{expects choices of one element type, found (f32, f16)}}
  %0 = stablehlo.select %a, %b, %c : (tensor<i1>, tensor<2xf32>, tensor<2xf16>) -> tensor<2xf32>
  return
}

// -----

func.func @clamp_c1(%a: tensor<1xf32>, %b: tensor<2xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{expects a scalar 'min', or one of shape [2], found [1]}}
  %0 = stablehlo.clamp %a, %b, %c : (tensor<1xf32>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return
}

// -----

func.func @clamp_c2(%a: tensor<f32>, %b: tensor<2xf32>, %c: tensor<2x2xf32>) {
  // expected-error @+1 {{expects a scalar 'max', or one of shape [2], found [2, 2]}}
  %0 = stablehlo.clamp %a, %b, %c : (tensor<f32>, tensor<2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @clamp_c3(%a: tensor<f16>, %b: tensor<2xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{expects operands of one element type, found (f16, f32)}}
  %0 = stablehlo.clamp %a, %b, %c : (tensor<f16>, tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return
}

// -----

func.func @add_c1_lesser_bound(%a: tensor<?xf32, #stablehlo.bounds<4>>, %b: tensor<?xf32, #stablehlo.bounds<2>>) {
  // expected-error @+1 {{expects a result of at most [2], found tensor<3xf32>}}
  %0 = stablehlo.add %a, %b : (tensor<?xf32, #stablehlo.bounds<4>>, tensor<?xf32, #stablehlo.bounds<2>>) -> tensor<3xf32>
  return
}

// -----

func.func @add_c3_range(%a: tensor<2x!quant.uniform<i8:f32, 1.0>>) {
  // expected-error @+1 {{expects one storage type for all}}
  %0 = stablehlo.add %a, %a : (tensor<2x!quant.uniform<i8:f32, 1.0>>, tensor<2x!quant.uniform<i8:f32, 1.0>>) -> tensor<2x!quant.uniform<i8<-5:5>:f32, 1.0>>
  return
}

// -----

func.func @select_c2_shapes(%p: tensor<i1>, %a: tensor<4xf32>, %b: tensor<4x3xf32>) {
  // expected-error @+1 {{expects choices of one shape, found (tensor<4xf32>, tensor<4x3xf32>)}}
  %0 = stablehlo.select %p, %a, %b : (tensor<i1>, tensor<4xf32>, tensor<4x3xf32>) -> tensor<4xf32>
  return
}
