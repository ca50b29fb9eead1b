// RUN: mlirlite-opt %s --mlir-print-op-generic | mlirlite-opt | mlirlite-opt | FileCheck %s

!tensor = !quant.uniform<i8:f32, 0.5:3>
!rows = !quant.uniform<i8:f32:0, {0.5, 0.25}>
!columns = !quant.uniform<i8:f32:1, {0.5, 0.25}>

// CHECK: %cst = stablehlo.constant() <{value = dense<1> : tensor<2x3xi8>}> : () -> tensor<2x3x!quant.uniform<i8:f32:0,
// CHECK: stablehlo.uniform_quantize %arg0 : (tensor<4x3xf32>) -> tensor<4x3x!quant.uniform<i8:f32, 5.000000e-01:3>>
// CHECK: stablehlo.uniform_dequantize
func.func @layer(%x: tensor<4x3xf32>) -> tensor<4x2xf32> {
  %w = "stablehlo.constant"() {value = dense<1> : tensor<2x3xi8>} : () -> tensor<2x3x!rows>
  %0 = stablehlo.uniform_quantize %x : (tensor<4x3xf32>) -> tensor<4x3x!tensor>
  %1 = stablehlo.transpose %w, dims = [1, 0] : (tensor<2x3x!rows>) -> tensor<3x2x!columns>
  %2 = stablehlo.dot_general %0, %1, contracting_dims = [1] x [0] : (tensor<4x3x!tensor>, tensor<3x2x!columns>) -> tensor<4x2x!tensor>
  %3 = stablehlo.tanh %2 : (tensor<4x2x!tensor>) -> tensor<4x2x!quant.uniform<i8:f32, 0.125>>
  %4 = stablehlo.uniform_dequantize %3 : (tensor<4x2x!quant.uniform<i8:f32, 0.125>>) -> tensor<4x2xf32>
  return %4 : tensor<4x2xf32>
}
