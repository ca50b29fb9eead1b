// What only an older or a newer StableHLO has is kept as it is written, and is not verified.
// RUN: mlirlite-opt %s --canonicalize | mlirlite-opt | FileCheck %s

// CHECK-LABEL: @older
// CHECK-NEXT: "stablehlo.transpose"(%arg0) {permutation = dense<[1, 0]> : tensor<2xi64>}
// CHECK-NEXT: stablehlo.negate %arg0 : tensor<2x3xf32>
// CHECK-NEXT: stablehlo.negate %arg1 : tensor<*xf32>
// CHECK-NEXT: stablehlo.abs %arg0 : tensor<2x3xf32>
// CHECK-NEXT: "stablehlo.abs"(%arg1) : (tensor<*xf32>) -> tensor<*xf32>
// CHECK-NEXT: stablehlo.reduce(%arg1 init: %arg2) applies stablehlo.add across dimensions = [0]
// CHECK-NEXT: stablehlo.trace %arg0, "x" : tensor<2x3xf32>
// CHECK-NEXT: "test.use"
func.func @older(%x: tensor<2x3xf32>, %any: tensor<*xf32>, %zero: tensor<f32>) {
  %unused = "stablehlo.reverse"(%x) {dimensions = dense<0> : tensor<1xi64>} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %0 = "stablehlo.transpose"(%x) {permutation = dense<[1, 0]> : tensor<2xi64>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  %1 = stablehlo.negate %x : tensor<2x3xf32>
  %2 = stablehlo.negate %any : tensor<*xf32>
  %3 = "stablehlo.abs"(%x) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = "stablehlo.abs"(%any) : (tensor<*xf32>) -> tensor<*xf32>
  %5 = stablehlo.reduce(%any init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<*xf32>, tensor<f32>) -> tensor<*xf32>
  stablehlo.trace %x, "x" : tensor<2x3xf32>
  "test.use"(%0, %1, %2, %3, %4, %5) : (tensor<3x2xf32>, tensor<2x3xf32>, tensor<*xf32>, tensor<2x3xf32>, tensor<*xf32>, tensor<*xf32>) -> ()
  return
}

// CHECK-LABEL: @newer
// CHECK-SAME: !stablehlo.stream<2> {a.b = #stablehlo<rounding UP>}
// CHECK-NEXT: stablehlo.dot_general %arg0, %arg0, contracting_dims = [0] x [0], sparsity = [2, 4] :
// CHECK-NEXT: "stablehlo.add"(%arg0, %arg0) <{saturates = true}> :
// CHECK-NEXT: #stablehlo.dot<ragged_dimensions = [0]>
func.func @newer(%x: tensor<2xf32>, %s: !stablehlo.stream<2> {a.b = #stablehlo<rounding UP>}) -> (tensor<f32>, tensor<2xf32>, tensor<f32>) {
  %0 = stablehlo.dot_general %x, %x, contracting_dims = [0] x [0], sparsity = [2, 4] : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  %1 = "stablehlo.add"(%x, %x) <{saturates = true}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %2 = "stablehlo.dot_general"(%x, %x) <{dot_dimension_numbers = #stablehlo.dot<ragged_dimensions = [0]>}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return %0, %1, %2 : tensor<f32>, tensor<2xf32>, tensor<f32>
}
