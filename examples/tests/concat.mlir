// RUN: mlirlite-opt %s --canonicalize | FileCheck %s --implicit-check-not=tosa.concat

// CHECK: tosa.concat %arg0, %arg0, %arg0
func.func @nested(%x: tensor<2xf32>) -> tensor<6xf32> {
  %two = tosa.concat %x, %x {axis = 0 : i32} : (tensor<2xf32>, tensor<2xf32>) -> tensor<4xf32>
  %three = tosa.concat %two, %x {axis = 0 : i32} : (tensor<4xf32>, tensor<2xf32>) -> tensor<6xf32>
  return %three : tensor<6xf32>
}
