// RUN: mlirlite-opt %s | FileCheck %s
// RUN: mlirlite-opt %s --emit-bytecode | mlirlite-opt | FileCheck %s
// RUN: mlirlite-opt %s --canonicalize | FileCheck %s --check-prefix=PURE

// What came in generic form stays so, since mlir-opt could not read it otherwise.
// RUN: mlirlite-opt %s --mlir-print-op-generic | mlirlite-opt | FileCheck %s --check-prefix=GENERIC
// GENERIC: "tm_tensor.scan"(%arg0, %arg1, %arg2) <{dimension = 1 : i64, inclusive = false, operandSegmentSizes = array<i32: 1, 2>}>
// GENERIC-NOT: {{ tm_tensor\.}}

// CHECK: %0:2 = tm_tensor.scan dimension(1) inclusive(false) ins(%arg0 : tensor<2x3xi32>) outs(%arg1, %arg2 : tensor<2x3xi32>, tensor<2xi32>) {
// CHECK: tm_tensor.yield %1 : i32
// CHECK-NEXT: } -> tensor<2x3xi32>, tensor<2xi32>
// CHECK: tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true) ins(
// CHECK: tm_tensor.scatter unique_indices(false) ins(
// CHECK: tm_tensor.sort dimension(0) outs(%arg0, %arg1 : tensor<4xf32>, tensor<4xi64>) {
// CHECK: tm_tensor.topk dimension(0) ins(%arg0 : tensor<4xf32>) outs(
// CHECK-COUNT-3: tm_tensor.attention ins(

// PURE: func.func @attention
// PURE-NEXT: tm_tensor.attention
// PURE-NEXT: return
// PURE: func.func @on_buffers
// PURE-NEXT: tm_tensor.attention

func.func @scan(%x: tensor<2x3xi32>, %out: tensor<2x3xi32>, %start: tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2xi32>) {
  %0:2 = tm_tensor.scan dimension(1) inclusive(false) ins(%x : tensor<2x3xi32>) outs(%out, %start : tensor<2x3xi32>, tensor<2xi32>) {
  ^bb0(%a: i32, %b: i32):
    %sum = arith.addi %a, %b : i32
    tm_tensor.yield %sum : i32
  } -> tensor<2x3xi32>, tensor<2xi32>
  return %0#0, %0#1 : tensor<2x3xi32>, tensor<2xi32>
}
func.func @scatter(%updates: tensor<3x2xf32>, %indices: tensor<3x1xi32>, %x: tensor<4x2xf32>) -> tensor<4x2xf32> {
  %0 = tm_tensor.scatter {dimension_map = array<i64: 0>} unique_indices(true) ins(%updates, %indices : tensor<3x2xf32>, tensor<3x1xi32>) outs(%x : tensor<4x2xf32>) {
  ^bb0(%new: f32, %old: f32):
    tm_tensor.yield %new : f32
  } -> tensor<4x2xf32>
  %1 = tm_tensor.scatter unique_indices(false) ins(%updates, %indices : tensor<3x2xf32>, tensor<3x1xi32>) outs(%0 : tensor<4x2xf32>) {
  ^bb0(%new: f32, %old: f32):
    tm_tensor.yield %new : f32
  } -> tensor<4x2xf32>
  return %1 : tensor<4x2xf32>
}
func.func @sort(%x: tensor<4xf32>, %y: tensor<4xi64>) -> tensor<4xi64> {
  %0:2 = tm_tensor.sort dimension(0) outs(%x, %y : tensor<4xf32>, tensor<4xi64>) {
  ^bb0(%a: f32, %b: f32, %i: i64, %j: i64):
    %in_order = arith.cmpf ole, %a, %b : f32
    tm_tensor.yield %in_order : i1
  } -> tensor<4xf32>, tensor<4xi64>
  return %0#1 : tensor<4xi64>
}
func.func @topk(%x: tensor<4xf32>, %values: tensor<2xf32>, %places: tensor<2xi32>) -> tensor<2xi32> {
  %0:2 = tm_tensor.topk dimension(0) ins(%x : tensor<4xf32>) outs(%values, %places : tensor<2xf32>, tensor<2xi32>) {
  ^bb0(%a: f32, %b: f32):
    %greater = arith.cmpf ogt, %a, %b : f32
    tm_tensor.yield %greater : i1
  } -> tensor<2xf32>, tensor<2xi32>
  return %0#1 : tensor<2xi32>
}
func.func @attention(%q: tensor<1x2x4xf32>, %k: tensor<1x3x4xf32>, %v: tensor<1x3x5xf32>, %mask: tensor<1x2x3xi1>, %out: tensor<1x2x5xf32>) -> tensor<1x2x5xf32> {
  %0 = tm_tensor.attention ins(%q, %k, %v, %mask : tensor<1x2x4xf32>, tensor<1x3x4xf32>, tensor<1x3x5xf32>, tensor<1x2x3xi1>) outs(%out : tensor<1x2x5xf32>) -> tensor<1x2x5xf32>
  %1 = tm_tensor.attention ins(%q, %k, %v : tensor<1x2x4xf32>, tensor<1x3x4xf32>, tensor<1x3x5xf32>) outs(%out : tensor<1x2x5xf32>) -> tensor<1x2x5xf32>
  return %0 : tensor<1x2x5xf32>
}
func.func @on_buffers(%x: memref<2x2xf32>) {
  tm_tensor.attention ins(%x, %x, %x : memref<2x2xf32>, memref<2x2xf32>, memref<2x2xf32>) outs(%x : memref<2x2xf32>)
  return
}
