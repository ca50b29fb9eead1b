func.func @main(%a: tensor<2xf32>, %b: tensor<3xf32>) -> (tensor<7xf32>, tensor<2x2xf32>) {
  %ab = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %aba = tosa.concat %ab, %a {axis = 0 : i32} : (tensor<5xf32>, tensor<2xf32>) -> tensor<7xf32>
  %ones = arith.constant dense<1.0> : tensor<4xf32>
  %grid = tensor.expand_shape %ones [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  return %aba, %grid : tensor<7xf32>, tensor<2x2xf32>
}
