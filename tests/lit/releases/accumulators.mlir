// RUN: mlirlite-opt %s --split-input-file --mlir-print-op-generic | mlirlite-opt --split-input-file | FileCheck %s

// In generic form, only the accumulator shows that these are from LLVM 24.

// CHECK: tosa.conv2d {{.*}} acc_type(f64)
func.func @type_that_22_lacks(%x: tensor<1x1x1x1xf32>, %z: tensor<1xf32>) {
  %0 = tosa.conv2d %x, %x, %z, %z, %z pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f64) : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
  return
}

// -----

// CHECK: tosa.conv2d {{.*}} acc_type(f16)
func.func @type_that_22_refuses_for_f32(%x: tensor<1x1x1x1xf32>, %z: tensor<1xf32>) {
  %0 = tosa.conv2d %x, %x, %z, %z, %z pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f16) : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>
  return
}
