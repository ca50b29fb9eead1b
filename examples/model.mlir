func.func @main(%a: tensor<2xf32>, %b: tensor<3xf32>, %fill: f32) -> tensor<10xf32> {
  %ab = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %aba = tosa.concat %ab, %a {axis = 0 : i32} : (tensor<5xf32>, tensor<2xf32>) -> tensor<7xf32>
  %left = tensor.pad %aba low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %fill : f32
  } : tensor<7xf32> to tensor<8xf32>
  %both = tensor.pad %left low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %fill : f32
  } : tensor<8xf32> to tensor<10xf32>
  return %both : tensor<10xf32>
}
