tosa.variable "private" @state = dense<0.0> : tensor<2xf32>
func.func @f(%x: tensor<2xi8>) -> tensor<i32> {
  %0 = tosa.cast %x input_unsigned(true) : (tensor<2xi8>) -> tensor<2xf32>
  %1 = tosa.argmin %0 axis(0) nan_mode<IGNORE> : (tensor<2xf32>) -> tensor<i32>
  return %1 : tensor<i32>
}
