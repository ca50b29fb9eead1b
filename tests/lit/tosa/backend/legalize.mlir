// RUN: mlirlite-opt %s --split-input-file --tosa-legalize --verify-rewrites | FileCheck %s

// The pass ends by validating, and --verify-rewrites compares the values. The checks show which way was taken.

// CHECK-LABEL: @booleans
// CHECK: tosa.logical_and
// CHECK: tosa.logical_or
// CHECK: tosa.reduce_any
func.func @booleans(%a: tensor<4xi1>, %b: tensor<4xi1>, %c: tensor<4xi1>) -> (tensor<1xi1>, tensor<4xi1>) {
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %a, %b, %shift : (tensor<4xi1>, tensor<4xi1>, tensor<1xi8>) -> tensor<4xi1>
  %1 = tosa.bitwise_or %0, %c : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
  %2 = tosa.reduce_max %1 {axis = 0 : i32} : (tensor<4xi1>) -> tensor<1xi1>
  %3 = tosa.equal %a, %b : (tensor<4xi1>, tensor<4xi1>) -> tensor<4xi1>
  return %2, %3 : tensor<1xi1>, tensor<4xi1>
}

// -----

// A half is true, so no integer may stand between.
// CHECK-LABEL: @casts
// CHECK-DAG: tosa.select %arg0
// CHECK-DAG: tosa.equal %arg1
func.func @casts(%mask: tensor<4xi1>, %x: tensor<4xf32>) -> (tensor<4xf16>, tensor<4xi1>) {
  %0 = tosa.cast %mask : (tensor<4xi1>) -> tensor<4xf16>
  %1 = tosa.cast %x : (tensor<4xf32>) -> tensor<4xi1>
  return %0, %1 : tensor<4xf16>, tensor<4xi1>
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_fp], extensions = [bf16]>} {
  // CHECK-LABEL: @halves
  // CHECK: tosa.cast {{.*}} -> tensor<1x2x2xf32>
  // CHECK: tosa.matmul {{.*}} -> tensor<1x2x2xf32>
  func.func @halves(%x: tensor<1x2x2xf16>) -> tensor<1x2x2xbf16> {
    %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xbf16>}> : () -> tensor<1xbf16>
    %0 = tosa.cast %x : (tensor<1x2x2xf16>) -> tensor<1x2x2xbf16>
    %1 = tosa.matmul %0, %0, %zero, %zero : (tensor<1x2x2xbf16>, tensor<1x2x2xbf16>, tensor<1xbf16>, tensor<1xbf16>) -> tensor<1x2x2xbf16>
    return %1 : tensor<1x2x2xbf16>
  }
}

// -----

// CHECK-LABEL: @narrow_integers
// CHECK: tosa.mul {{.*}} (tensor<4xi32>, tensor<4xi32>, tensor<1xi8>)
// CHECK: tosa.gather {{.*}} -> tensor<1x2x1xi8>
func.func @narrow_integers(%x: tensor<4xi8>, %y: tensor<4xi16>, %mask: tensor<1x4x1xi1>, %at: tensor<1x2xi32>) -> (tensor<4xi8>, tensor<4xi16>, tensor<1x2x1xi1>) {
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %x, %x, %shift : (tensor<4xi8>, tensor<4xi8>, tensor<1xi8>) -> tensor<4xi8>
  %1 = tosa.clamp %y {min_val = -3 : i16, max_val = 900 : i16} : (tensor<4xi16>) -> tensor<4xi16>
  %2 = tosa.gather %mask, %at : (tensor<1x4x1xi1>, tensor<1x2xi32>) -> tensor<1x2x1xi1>
  return %0, %1, %2 : tensor<4xi8>, tensor<4xi16>, tensor<1x2x1xi1>
}

// -----

// CHECK-LABEL: @integer_matmul
// CHECK: tosa.reduce_sum {{.*}} (tensor<1x2x3x4xi32>)
func.func @integer_matmul(%a: tensor<1x2x3xi32>, %b: tensor<1x3x4xi32>) -> tensor<1x2x4xi32> {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %0 = tosa.matmul %a, %b, %zero, %zero : (tensor<1x2x3xi32>, tensor<1x3x4xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<1x2x4xi32>
  return %0 : tensor<1x2x4xi32>
}

// -----

// CHECK-LABEL: @indices(%arg0: tensor<2x4xi32>) -> (tensor<2x4xi32>, tensor<2xi32>)
// CHECK: tosa.maximum
// CHECK-NOT: tosa.minimum
// CHECK: tosa.argmax {{.*}} (tensor<2x4xi8>)
func.func @indices(%ids: tensor<2x4xi64>) -> (tensor<2x4xi64>, tensor<2xi64>) {
  %0 = tosa.clamp %ids {min_val = 1 : i64, max_val = 9223372036854775807 : i64} : (tensor<2x4xi64>) -> tensor<2x4xi64>
  %1 = tosa.argmax %ids {axis = 1 : i32} : (tensor<2x4xi64>) -> tensor<2xi64>
  return %0, %1 : tensor<2x4xi64>, tensor<2xi64>
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "none", profiles = [pro_int], extensions = [int64]>} {
  // CHECK-LABEL: @target_with_i64
  // CHECK: tosa.cast {{.*}} (tensor<4xi32>) -> tensor<4xi64>
  func.func @target_with_i64(%mask: tensor<4xi1>) -> tensor<4xi64> {
    %0 = tosa.cast %mask : (tensor<4xi1>) -> tensor<4xi64>
    return %0 : tensor<4xi64>
  }
}

// -----

// CHECK-LABEL: @powers
// CHECK-NOT: tosa.pow
// CHECK: tosa.reciprocal
// CHECK-COUNT-1: tosa.pow
// CHECK-NOT: tosa.pow
func.func @powers(%x: tensor<1x4xf32>) -> (tensor<1x4xf32>, tensor<3x4xf32>, tensor<1x4xf32>, tensor<1x4xf32>) {
  %five = "tosa.const"() <{values = dense<5.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %inverse = "tosa.const"() <{values = dense<-3.0> : tensor<3x1xf32>}> : () -> tensor<3x1xf32>
  %none = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %fraction = "tosa.const"() <{values = dense<1.25> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %0 = tosa.pow %x, %five : (tensor<1x4xf32>, tensor<1x1xf32>) -> tensor<1x4xf32>
  %1 = tosa.pow %x, %inverse : (tensor<1x4xf32>, tensor<3x1xf32>) -> tensor<3x4xf32>
  %2 = tosa.pow %x, %none : (tensor<1x4xf32>, tensor<1x1xf32>) -> tensor<1x4xf32>
  %3 = tosa.pow %x, %fraction : (tensor<1x4xf32>, tensor<1x1xf32>) -> tensor<1x4xf32>
  return %0, %1, %2, %3 : tensor<1x4xf32>, tensor<3x4xf32>, tensor<1x4xf32>, tensor<1x4xf32>
}

// -----

// CHECK-LABEL: @tensor_ops
// CHECK-NOT: {{tensor\.|arith\.}}
func.func @tensor_ops(%x: tensor<3x4xf32>, %y: tensor<2xf32>) -> (tensor<3x4xf32>, tensor<2x9xf32>, tensor<2x4xf32>) {
  %one = arith.constant 1.0 : f32
  %inserted = tensor.insert_slice %y into %x[1, 1] [1, 2] [1, 1] : tensor<2xf32> into tensor<3x4xf32>
  %padded = tensor.pad %x low[1, 0] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %one : f32
  } : tensor<3x4xf32> to tensor<4x4xf32>
  %flat = tensor.collapse_shape %padded [[0, 1]] : tensor<4x4xf32> into tensor<16xf32>
  %joined = tensor.concat dim(0) %flat, %y : (tensor<16xf32>, tensor<2xf32>) -> tensor<18xf32>
  %rows = tensor.expand_shape %joined [[0, 1]] output_shape [2, 9] : tensor<18xf32> into tensor<2x9xf32>
  %row = tensor.extract_slice %inserted[1, 0] [1, 4] [1, 1] : tensor<3x4xf32> to tensor<4xf32>
  %empty = tensor.empty() : tensor<2x4xf32>
  %half = tensor.insert_slice %row into %empty[1, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<2x4xf32>
  return %inserted, %rows, %half : tensor<3x4xf32>, tensor<2x9xf32>, tensor<2x4xf32>
}

// -----

!all = tensor<2x2x2x2x2x2x3xf32>
!part = tensor<2x2x1x1x2x2x2xf32>
!sum = tensor<2x2x1x1x2x2x1xf32>
// CHECK-LABEL: @seven_axes
// CHECK-COUNT-2: tosa.transpose
func.func @seven_axes(%x: tensor<192xf32>) -> (tensor<192xf32>, tensor<192xf32>) {
  %shape = tosa.const_shape {values = dense<[2, 2, 2, 2, 2, 2, 3]> : tensor<7xindex>} : () -> !tosa.shape<7>
  %start = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 0, 1]> : tensor<7xindex>} : () -> !tosa.shape<7>
  %size = tosa.const_shape {values = dense<[2, 2, 1, 1, 2, 2, 2]> : tensor<7xindex>} : () -> !tosa.shape<7>
  %flat = tosa.const_shape {values = dense<192> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.reshape %x, %shape : (tensor<192xf32>, !tosa.shape<7>) -> !all
  %1 = tosa.transpose %0 {perms = array<i32: 6, 5, 4, 3, 2, 1, 0>} : (!all) -> tensor<3x2x2x2x2x2x2xf32>
  %2 = tosa.reshape %1, %flat : (tensor<3x2x2x2x2x2x2xf32>, !tosa.shape<1>) -> tensor<192xf32>
  %3 = tosa.slice %0, %start, %size : (!all, !tosa.shape<7>, !tosa.shape<7>) -> !part
  %4 = tosa.reduce_sum %3 {axis = 6 : i32} : (!part) -> !sum
  %5 = tosa.sub %0, %4 : (!all, !sum) -> !all
  %6 = tosa.reshape %5, %flat : (!all, !tosa.shape<1>) -> tensor<192xf32>
  return %2, %6 : tensor<192xf32>, tensor<192xf32>
}

// -----

// LLVM 22 refuses a pad of rank 4.
// CHECK-LABEL: @pads
// CHECK: tosa.pad {{.*}} (tensor<2x2x6xf32>, !tosa.shape<6>, tensor<1xf32>) -> tensor<2x3x15xf32>
// CHECK: tosa.pad {{.*}} (tensor<30x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<30x4xf32>
func.func @pads(%x: tensor<2x2x2x3xf32>) -> tensor<2x3x5x4xf32> {
  %amounts = tosa.const_shape {values = dense<[0, 0, 1, 0, 2, 1, 0, 1]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %filler = "tosa.const"() <{values = dense<7.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.pad %x, %amounts, %filler : (tensor<2x2x2x3xf32>, !tosa.shape<8>, tensor<1xf32>) -> tensor<2x3x5x4xf32>
  return %0 : tensor<2x3x5x4xf32>
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_int, pro_fp], extensions = [controlflow]>} {
  // CHECK-LABEL: @open_regions
  // CHECK: tosa.cond_if %arg1 (%{{.*}} = %arg0)
  func.func @open_regions(%x: tensor<4xf32>, %flag: tensor<i1>) -> tensor<4xf32> {
    %two = "tosa.const"() <{values = dense_resource<two> : tensor<1xf32>}> : () -> tensor<1xf32>
    %0 = tosa.cond_if %flag : tensor<i1> -> tensor<4xf32> {
      // CHECK: tosa.mul
      %1 = tosa.pow %x, %two : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
      tosa.yield %1 : tensor<4xf32>
    } else {
      %1 = tosa.add %x, %two : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
      tosa.yield %1 : tensor<4xf32>
    }
    return %0 : tensor<4xf32>
  }
}
{-# dialect_resources: {builtin: {two: "0x0400000000000040"}} #-}

// -----

// CHECK-LABEL: @matmuls_of_24
// CHECK: tosa.matmul {{.*}} (tensor<1x10x3xf32>, tensor<1x3x4xf32>,
// CHECK: tosa.matmul {{.*}} (tensor<10x2x3xf32>, tensor<10x3x4xf32>,
func.func @matmuls_of_24(%a: tensor<5x2x3xf32>, %w: tensor<3x4xf32>, %b: tensor<2x1x3x4xf32>) -> (tensor<5x2x4xf32>, tensor<2x5x2x4xf32>) {
  %z = tosa.const values(dense<0.0> : tensor<1xf32>) : () -> tensor<1xf32>
  %0 = tosa.matmul %a, %w, %z, %z : (tensor<5x2x3xf32>, tensor<3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<5x2x4xf32>
  %1 = tosa.matmul %a, %b, %z, %z : (tensor<5x2x3xf32>, tensor<2x1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x5x2x4xf32>
  return %0, %1 : tensor<5x2x4xf32>, tensor<2x5x2x4xf32>
}
