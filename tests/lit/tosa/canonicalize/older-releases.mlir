// RUN: mlirlite-opt --split-input-file --canonicalize %s | FileCheck %s

// Before TOSA 1.0, concats merge and dead ops go. Nothing builds a `tosa.const_shape` or `values`.
// CHECK-LABEL: @llvm_19
// CHECK-NEXT: %0 = "tosa.const"() <{value = dense<3> : tensor<2xi8>}>
// CHECK-NEXT: %1 = tosa.add %0, %0
// CHECK-NEXT: %2 = tosa.concat %arg0, %arg0, %1 {axis = 0 : i32}
// CHECK-NEXT: %3 = tosa.slice %2 {size = array<i64: 2>, start = array<i64: 1>}
// CHECK-NEXT: return %3
func.func @llvm_19(%x: tensor<4xi8>) -> tensor<2xi8> {
  %c = "tosa.const"() <{value = dense<3> : tensor<2xi8>}> : () -> tensor<2xi8>
  %dead = tosa.abs %x : (tensor<4xi8>) -> tensor<4xi8>
  %0 = tosa.add %c, %c : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  %1 = tosa.concat %x, %0 {axis = 0 : i32} : (tensor<4xi8>, tensor<2xi8>) -> tensor<6xi8>
  %2 = tosa.concat %x, %1 {axis = 0 : i32} : (tensor<4xi8>, tensor<6xi8>) -> tensor<10xi8>
  %3 = tosa.slice %2 {size = array<i64: 2>, start = array<i64: 1>} : (tensor<10xi8>) -> tensor<2xi8>
  return %3 : tensor<2xi8>
}

// -----

// LLVM 21 has every rewrite, and an op that one builds writes its enums as strings too.
// CHECK-LABEL: @llvm_21
// CHECK-NEXT: %0 = tosa.clamp %arg0 {max_val = 1.000000e+00 : f32, min_val = 0.000000e+00 : f32, nan_mode = "IGNORE"}
// CHECK-NEXT: return %0
func.func @llvm_21(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 6.0 : f32, nan_mode = "IGNORE"} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.clamp %0 {min_val = -1.0 : f32, max_val = 1.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
