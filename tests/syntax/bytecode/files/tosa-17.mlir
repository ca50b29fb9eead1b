func.func @f(%x: tensor<1x4x4x1xi8>, %b: tensor<1xi32>) -> tensor<1x1x4x1xi32> {
  %w = "tosa.const"() <{value = dense<3> : tensor<1x1x1x1xi8>}> : () -> tensor<1x1x1x1xi8>
  %0 = "tosa.conv2d"(%x, %w, %b) <{dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, quantization_info = #tosa.conv_quant<input_zp = 1, weight_zp = 2>, stride = array<i64: 1, 1>}> : (tensor<1x4x4x1xi8>, tensor<1x1x1x1xi8>, tensor<1xi32>) -> tensor<1x4x4x1xi32>
  %1 = "tosa.mul"(%0, %b) <{shift = 1 : i32}> : (tensor<1x4x4x1xi32>, tensor<1xi32>) -> tensor<1x4x4x1xi32>
  %2 = "tosa.reduce_max"(%1) <{axis = 1 : i64}> : (tensor<1x4x4x1xi32>) -> tensor<1x1x4x1xi32>
  %3 = "tosa.custom"(%2) <{config = "domain", identifier = "name", implementation_attrs = ""}> : (tensor<1x1x4x1xi32>) -> tensor<1x1x4x1xi32>
  return %3 : tensor<1x1x4x1xi32>
}
