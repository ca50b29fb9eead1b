func.func @f(%x: tensor<2xf32>) -> tensor<2xf32> {
  tosa.variable @state = dense<0.0> : tensor<2xf32>
  %c = "tosa.const"() <{values = dense<[1.0, 2.0]> : tensor<2xf32>}> : () -> tensor<2xf32>
  %0 = tosa.maximum %x, %c {nan_mode = "IGNORE"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  tosa.variable_write @state, %0 : tensor<2xf32>
  return %0 : tensor<2xf32>
}
