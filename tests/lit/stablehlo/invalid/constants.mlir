// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s
// A function is named for the constraints of the specification that it breaks.

func.func @constant_c1() {
  // expected-error @+1 {{has a value of tensor<2xi32>, but a result of tensor<3xi32>}}
  %0 = "stablehlo.constant"() {value = dense<1> : tensor<2xi32>} : () -> tensor<3xi32>
  return
}

// -----

func.func @constant_c1_storage() {
  // expected-error @+1 {{has a value of tensor<2xi16>, but a result of tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>}}
  %0 = "stablehlo.constant"() {value = dense<1> : tensor<2xi16>} : () -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @iota_c1() {
  // expected-error @+1 {{expects 'iota_dimension' within [0, 1), found 1}}
  %0 = "stablehlo.iota"() {iota_dimension = 1} : () -> tensor<4xf32>
  return
}

// -----

func.func @iota_of_booleans() {
  // expected-error @+1 {{result #0 must be a ranked tensor of signed, unsigned, float, complex or quantized elements, of static shape}}
  %0 = "stablehlo.iota"() {iota_dimension = 0} : () -> tensor<4xi1>
  return
}

// -----

func.func @dynamic_iota_c1(%a: tensor<1xi32>) {
  // expected-error @+1 {{expects 'iota_dimension' within [0, 1), found 1}}
  %0 = stablehlo.dynamic_iota %a, dim = 1 : (tensor<1xi32>) -> tensor<?xf32>
  return
}

// -----

func.func @dynamic_iota_c2() {
  %a = stablehlo.constant dense<[3]> : tensor<1xi32>
  // expected-error @+1 {{expects a result of shape [3], found tensor<4xf32>}}
  %0 = stablehlo.dynamic_iota %a, dim = 0 : (tensor<1xi32>) -> tensor<4xf32>
  return
}
