module attributes {tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x6x4xi8>) -> tensor<1x1x1x3xi8> attributes {tf.entry_function = {inputs = "image", outputs = "pooled"}} {
    %0 = "tosa.const"() <{values = dense<[39, 40, 38]> : tensor<3xi8>}> : () -> tensor<3xi8>
    %1 = "tosa.const"() <{values = dense<1073741824> : tensor<3xi32>}> : () -> tensor<3xi32>
    %2 = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %4 = "tosa.const"() <{values = dense<"0x451B02D2D9A5ABA0BF3E1D5100155D2D1A080B56D33E219DEB460AA3342D44BFAE47A108ACD8FCF0ECA29EB59E21051DCF1634E8F8623C5FE824591D432528EA4AB70F2B4405E7DAF0FD2B4DAB5506E3220ECFDC2B1200DF33EADD4DD1C92A18A6ADE741EC38DBCC394AACA8"> : tensor<3x3x3x4xi8>}> : () -> tensor<3x3x3x4xi8>
    %5 = "tosa.const"() <{values = dense<[1, -2, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %6 = "tosa.const"() <{values = dense<-3> : tensor<1xi8>}> : () -> tensor<1xi8>
    %7 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %8 = tosa.conv2d %arg0, %4, %5, %6, %7 {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 1, 0, 1>, stride = array<i64: 2, 2>} : (tensor<1x6x6x4xi8>, tensor<3x3x3x4xi8>, tensor<3xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x3x3x3xi32>
    %9 = tosa.rescale %8, %1, %0, %3, %2 {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x3x3x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x3x3x3xi8>
    %10 = tosa.clamp %9 {max_val = 127 : i8, min_val = -128 : i8} : (tensor<1x3x3x3xi8>) -> tensor<1x3x3x3xi8>
    %11 = tosa.avg_pool2d %10, %7, %7 {acc_type = i32, kernel = array<i64: 3, 3>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x3x3x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x3xi8>
    return %11 : tensor<1x1x1x3xi8>
  }
}
