// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s
// A function is named for the constraints of the specification that it breaks.

func.func @dot_general_c9(%a: tensor<2x3xf32>, %b: tensor<4x3xf32>) {
  // expected-error @+1 {{expects the same batching sizes in lhs and rhs, found [2] and [4]}}
  %0 = stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [1] x [1] : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @dot_general_c1(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects the same batching sizes in lhs and rhs, found [2] and []}}
  %0 = stablehlo.dot_general %a, %b, batching_dims = [0] x [], contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @dot_general_c2(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects the same contracting sizes in lhs and rhs, found [3] and []}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @dot_general_c3(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>) {
  // expected-error @+1 {{expects no repeats in the batching and contracting dimensions of lhs, found [0, 0]}}
  %0 = stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [0] x [1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @dot_general_c4(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>) {
  // expected-error @+1 {{expects no repeats in the batching and contracting dimensions of rhs, found [1, 1]}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0, 1] x [1, 1] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @dot_general_c5_c6(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects the batching and contracting dimensions of lhs within [0, 2), found [2]}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [2] x [0] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @dot_general_c7_c8(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects the batching and contracting dimensions of rhs within [0, 1), found [-1]}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [-1] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @dot_general_c10(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects the same contracting sizes in lhs and rhs, found [2] and [3]}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @dot_general_c11(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{attribute 'precision_config' must be a list of at most two precisions}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0], precision = [HIGH, HIGH, HIGH] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @dot_general_c12(%a: tensor<2x3xf32>, %b: tensor<3x4xf32>) {
  // expected-error @+1 {{expects a result of shape [2, 4], found tensor<4x2xf32>}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x4xf32>) -> tensor<4x2xf32>
  return
}

// -----

func.func @dot_general_c14(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2xf32>) {
  // expected-error @+1 {{expects either only rhs to be quantized, or lhs and the result too}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2xf32>) -> tensor<!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @dot_general_c15(%a: tensor<2xf32>, %b: tensor<2x!quant.uniform<i8:f32, 0.5:1>>) {
  // expected-error @+1 {{expects the zero points of rhs to be 0}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<f32>
  return
}

// -----

func.func @dot_general_c16(%a: tensor<2xf32>, %b: tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) {
  // expected-error @+1 {{cannot contract the quantized axis of rhs}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>) -> tensor<f32>
  return
}

// -----

func.func @dot_general_c17(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x!quant.uniform<i4:f32, 0.5>>) {
  // expected-error @+1 {{expects lhs and rhs of one storage type}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2x!quant.uniform<i4:f32, 0.5>>) -> tensor<!quant.uniform<i8:f32, 0.5>>
  return
}

// -----

func.func @dot_general_c18(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{expects one expressed type for all}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<!quant.uniform<i32:f16, 0.5>>
  return
}

// -----

func.func @dot_general_c19(%a: tensor<2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<2x2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{expects a per-axis result only of a per-axis rhs}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2x!quant.uniform<i8:f32, 0.5>>, tensor<2x2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

// -----

func.func @dot_general_c20(%a: tensor<2xf16>, %b: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{expects lhs and the result to have the expressed type of rhs, f32}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2xf16>, tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<f16>
  return
}

// -----

func.func @dot_general_c21(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{expects DEFAULT precision beside an algorithm}}
  %0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0], precision = [HIGH, HIGH], algorithm = <lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return
}

// -----

func.func @dot_rank(%a: tensor<2x2x2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{expects operands that are vectors or matrices}}
  %0 = stablehlo.dot %a, %b : (tensor<2x2x2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @dot_result(%a: tensor<2x3xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<3xf32>}}
  %0 = stablehlo.dot %a, %b : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @convolution_c1(%a: tensor<1x8x2xf32>, %b: tensor<3x2xf32>) {
  // expected-error @+1 {{expects the number of axes in rhs to be 3, found 2}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2xf32>, tensor<3x2xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c2(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) {
  // expected-error @+1 {{expects the number of entries in 'window_strides' to be 1, found 2}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1, 1]} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c3(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) {
  // expected-error @+1 {{expects positive numbers in 'window_strides', found [0]}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [0]} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c4(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) {
  // expected-error @+1 {{expects 'padding' of shape [1, 2], found [2, 2]}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[0, 0], [0, 0]]} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c5_c6(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) {
  // expected-error @+1 {{expects positive numbers in 'lhs_dilation', found [-1]}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {lhs_dilate = [-1]} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c7_c8(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) {
  // expected-error @+1 {{expects the number of entries in 'rhs_dilation' to be 1, found 2}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {rhs_dilate = [1, 1]} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c9(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) {
  // expected-error @+1 {{expects the number of entries in 'window_reversal' to be 1, found 2}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {reverse = [true, false]} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c10(%a: tensor<3x8x2xf32>, %b: tensor<3x2x4xf32>) {
  // expected-error @+1 {{cannot split the batch, of size 3, into 2 groups}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 2, feature_group_count = 1} : (tensor<3x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c11(%a: tensor<1x8x3xf32>, %b: tensor<3x1x4xf32>) {
  // expected-error @+1 {{cannot split the input features, of size 3, into 2 groups}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 2} : (tensor<1x8x3xf32>, tensor<3x1x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c12_c17_c19(%a: tensor<1x8x8x2xf32>, %b: tensor<3x3x2x4xf32>) {
  // expected-error @+1 {{expects the number of input dimensions to be 4, found 3}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x8x2xf32>, tensor<3x3x2x4xf32>) -> tensor<1x6x6x4xf32>
  return
}

// -----

func.func @convolution_c13_c18_c20(%a: tensor<1x1xf32>, %b: tensor<1x1xf32>) {
  // expected-error @+1 {{expects no repeats in the input dimensions, found [0, 0]}}
  %0 = "stablehlo.convolution"(%a, %b) {batch_group_count = 1, feature_group_count = 1, dimension_numbers = #stablehlo.conv<raw kernel_output_feature_dimension = 1, output_feature_dimension = 1>} : (tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<1x1xf32>
  return
}

// -----

func.func @convolution_c14(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) {
  // expected-error @+1 {{expects a kernel with 1 input features, found 2}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 2} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c15_c16(%a: tensor<1x8x2xf32>, %b: tensor<3x1x3xf32>) {
  // expected-error @+1 {{cannot split the output features, of size 3, into 2 groups}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 2} : (tensor<1x8x2xf32>, tensor<3x1x3xf32>) -> tensor<1x6x3xf32>
  return
}

// -----

func.func @convolution_c21_c22(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) {
  // expected-error @+1 {{attribute 'feature_group_count' must be a positive i64 integer, but got 0 : i64}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 0} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c23(%a: tensor<2x8x2xf32>, %b: tensor<3x1x4xf32>) {
  // expected-error @+1 {{expects groups of features or of the batch, but not both}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 2, feature_group_count = 2} : (tensor<2x8x2xf32>, tensor<3x1x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c25_c26(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) {
  // expected-error @+1 {{expects a result of shape [1, 6, 4], found tensor<1x7x4xf32>}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 2]], lhs_dilate = [2], rhs_dilate = [3]} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>) -> tensor<1x7x4xf32>
  return
}

// -----

func.func @convolution_c27(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf16>) {
  // expected-error @+1 {{expects lhs and rhs of one element type, found (f32, f16)}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2xf32>, tensor<3x2x4xf16>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c28(%a: tensor<1x8x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<3x2x4x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{expects either only rhs to be quantized, or lhs and the result too}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2x!quant.uniform<i8:f32, 0.5>>, tensor<3x2x4x!quant.uniform<i8:f32, 0.5>>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c29(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) {
  // expected-error @+1 {{expects quantization along the output features, on axis 2}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2xf32>, tensor<3x2x4x!quant.uniform<i8:f32:1, {0.5, 0.25}>>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @convolution_c30(%a: tensor<2x8x2x!quant.uniform<i8:f32, 0.5>>, %b: tensor<3x2x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>) {
  // expected-error @+1 {{expects quantization along the output features, on axis 2}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<2x8x2x!quant.uniform<i8:f32, 0.5>>, tensor<3x2x2x!quant.uniform<i8:f32:2, {0.5, 0.25}>>) -> tensor<2x6x2x!quant.uniform<i8:f32:0, {0.5, 0.25}>>
  return
}

// -----

func.func @convolution_empty_kernel(%a: tensor<1x8x2xf32>, %b: tensor<0x2x4xf32>) {
  // expected-error @+1 {{expects a window of positive sizes, found [0]}}
  %0 = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1, feature_group_count = 1} : (tensor<1x8x2xf32>, tensor<0x2x4xf32>) -> tensor<1x9x4xf32>
  return
}

// -----

func.func @dynamic_conv_c4(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>, %c: tensor<2x2xi32>) {
  // expected-error @+1 {{expects a padding of shape [1, 2], found [2, 2]}}
  %0 = "stablehlo.dynamic_conv"(%a, %b, %c) {batch_group_count = 1, feature_group_count = 1, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>, tensor<2x2xi32>) -> tensor<1x?x4xf32>
  return
}

// -----

func.func @dynamic_conv_c25(%a: tensor<1x8x2xf32>, %b: tensor<3x2x4xf32>) {
  %c = stablehlo.constant dense<1> : tensor<1x2xi32>
  // expected-error @+1 {{expects a result of shape [1, 8, 4], found tensor<1x6x4xf32>}}
  %0 = "stablehlo.dynamic_conv"(%a, %b, %c) {batch_group_count = 1, feature_group_count = 1, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>, tensor<1x2xi32>) -> tensor<1x6x4xf32>
  return
}
