// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics --tosa-to-linalg-named --tosa-to-linalg

func.func @unranked(%x: tensor<*xf32>) -> tensor<*xf32> {
  // expected-error @+1 {{cannot be converted by 'tosa-to-linalg': it has an unranked tensor}}
  %0 = tosa.exp %x : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @a_function_of_floats(%x: tensor<2xi32>) -> tensor<2xi32> {
  // expected-error @+1 {{it is not defined on i32}}
  %0 = tosa.exp %x : (tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

func.func @a_zero_point_at_run_time(%x: tensor<1x2x2xi8>, %zp: tensor<1xi8>) -> tensor<1x2x2xi32> {
  // expected-error @+1 {{cannot be converted by 'tosa-to-linalg-named': its operand 'a_zp' is no constant}}
  %0 = tosa.matmul %x, %x, %zp, %zp : (tensor<1x2x2xi8>, tensor<1x2x2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// -----

func.func @for_another_pass(%values: tensor<2x5x3xf32>, %rows: tensor<2x4xi32>, %updates: tensor<2x4x3xf32>) -> tensor<2x5x3xf32> {
  // expected-error @+1 {{cannot be converted by 'tosa-to-linalg': run --tosa-to-scf first}}
  %0 = tosa.scatter %values, %rows, %updates : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x5x3xf32>
  return %0 : tensor<2x5x3xf32>
}

// -----

func.func @no_lowering(%x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{there is no pattern for it}}
  %0 = tosa.custom %x {operator_name = "a", domain_name = "b", implementation_attrs = ""} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

func.func @an_older_release(%x: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @+1 {{upgrade it with --syntax=22}}
  %0 = tosa.exp %x : (tensor<2xf32>) -> tensor<2xf32>
  %1 = "tosa.const"() <{value = dense<1.0> : tensor<2xf32>}> : () -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
