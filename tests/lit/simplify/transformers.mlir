// RUN: mlirlite-opt %s --simplify | FileCheck %s

// CHECK-LABEL: @mask_through_bytes
// CHECK: %[[BIAS:.*]] = tosa.select %arg0, {{.*}} -> tensor<1x4xf32>
// CHECK-NEXT: tosa.add %arg1, %[[BIAS]]
// CHECK-NEXT: return
func.func @mask_through_bytes(%keep: tensor<1x4xi1>, %scores: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %true = "tosa.const"() <{values = dense<true> : tensor<4x1xi1>}> : () -> tensor<4x1xi1>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %low = "tosa.const"() <{values = dense<0xFF800000> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
  %bytes = tosa.cast %keep : (tensor<1x4xi1>) -> tensor<1x4xi8>
  %bits = tosa.cast %bytes : (tensor<1x4xi8>) -> tensor<1x4xi1>
  %mask = tosa.logical_and %true, %bits : (tensor<4x1xi1>, tensor<1x4xi1>) -> tensor<4x4xi1>
  %bias = tosa.select %mask, %zero, %low : (tensor<4x4xi1>, tensor<1x1xf32>, tensor<1x1xf32>) -> tensor<4x4xf32>
  %r = tosa.add %scores, %bias : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<4x4xf32>
  return %r : tensor<4x4xf32>
}

// CHECK-LABEL: @narrower_and_back
// CHECK-COUNT-2: tosa.cast
func.func @narrower_and_back(%x: tensor<4xi8>) -> tensor<4xi8> {
  %bits = tosa.cast %x : (tensor<4xi8>) -> tensor<4xi1>
  %r = tosa.cast %bits : (tensor<4xi1>) -> tensor<4xi8>
  return %r : tensor<4xi8>
}

// CHECK-LABEL: @wide_comparisons
// CHECK-DAG: tosa.equal %arg0, {{.*}} : (tensor<4xf32>, tensor<1xf32>)
// CHECK-DAG: tosa.greater {{.*}} : (tensor<1xf64>, tensor<4xf64>)
func.func @wide_comparisons(%x: tensor<4xf32>) -> (tensor<4xi1>, tensor<4xi1>) {
  %low = "tosa.const"() <{values = dense<0xFFF0000000000000> : tensor<1xf64>}> : () -> tensor<1xf64>
  %tenth = "tosa.const"() <{values = dense<0.1> : tensor<1xf64>}> : () -> tensor<1xf64>
  %wide = tosa.cast %x : (tensor<4xf32>) -> tensor<4xf64>
  %a = tosa.equal %wide, %low : (tensor<4xf64>, tensor<1xf64>) -> tensor<4xi1>
  %b = tosa.greater %tenth, %wide : (tensor<1xf64>, tensor<4xf64>) -> tensor<4xi1>
  return %a, %b : tensor<4xi1>, tensor<4xi1>
}

// CHECK-LABEL: @wide_scalar_comparisons
// CHECK-DAG: arith.cmpf oeq, %arg0, {{.*}} : f32
// CHECK-DAG: arith.cmpf ogt, {{.*}} : f64
func.func @wide_scalar_comparisons(%x: f32) -> (i1, i1) {
  %low = arith.constant 0xFFF0000000000000 : f64
  %tenth = arith.constant 0.1 : f64
  %wide = arith.extf %x : f32 to f64
  %a = arith.cmpf oeq, %wide, %low : f64
  %b = arith.cmpf ogt, %wide, %tenth : f64
  return %a, %b : i1, i1
}

// CHECK-LABEL: @squares
// CHECK: tosa.mul %arg0, %arg0
// CHECK: arith.mulf %arg1, %arg1
func.func @squares(%x: tensor<4xf32>, %y: f32) -> (tensor<4xf32>, f32) {
  %two = "tosa.const"() <{values = dense<2.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %twice = arith.constant 2 : i64
  %a = tosa.pow %x, %two : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
  %b = math.fpowi %y, %twice : f32, i64
  return %a, %b : tensor<4xf32>, f32
}

// One matmul gives the queries and the keys, and takes the scales of both.
// CHECK-LABEL: @scaled_queries_and_keys
// CHECK: dense<{{\[+}}5.000000e-01, 1.000000e+00, 7.500000e-01, 1.000000e+00, 5.000000e+00, 6.000000e+00]]]>
// CHECK-NOT: tosa.mul
// CHECK: return
func.func @scaled_queries_and_keys(%x: tensor<1x3x1xf32>) -> (tensor<1x3x2xf32>, tensor<1x3x2xf32>, tensor<1x3x2xf32>) {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %w = "tosa.const"() <{values = dense<[[[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]]]> : tensor<1x1x6xf32>}> : () -> tensor<1x1x6xf32>
  %half = "tosa.const"() <{values = dense<0.5> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %quarter = "tosa.const"() <{values = dense<0.25> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %at0 = tosa.const_shape {values = dense<[0, 0, 0]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %at2 = tosa.const_shape {values = dense<[0, 0, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %at4 = tosa.const_shape {values = dense<[0, 0, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %size = tosa.const_shape {values = dense<[1, 3, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %all = tosa.matmul %x, %w, %zero, %zero : (tensor<1x3x1xf32>, tensor<1x1x6xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x6xf32>
  %q = tosa.slice %all, %at0, %size : (tensor<1x3x6xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x3x2xf32>
  %k = tosa.slice %all, %at2, %size : (tensor<1x3x6xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x3x2xf32>
  %v = tosa.slice %all, %at4, %size : (tensor<1x3x6xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<1x3x2xf32>
  %a = tosa.mul %q, %half, %shift : (tensor<1x3x2xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x3x2xf32>
  %b = tosa.mul %k, %quarter, %shift : (tensor<1x3x2xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x3x2xf32>
  return %a, %b, %v : tensor<1x3x2xf32>, tensor<1x3x2xf32>, tensor<1x3x2xf32>
}

// CHECK-LABEL: @scales_on_both_factors
// CHECK: dense<2.500000e-01>
// CHECK: tosa.mul
// CHECK-NEXT: tosa.matmul
// CHECK-NEXT: return
func.func @scales_on_both_factors(%q: tensor<1x2x2xf32>, %k: tensor<1x2x2xf32>) -> tensor<1x2x2xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %half = "tosa.const"() <{values = dense<0.5> : tensor<1x1x1xf32>}> : () -> tensor<1x1x1xf32>
  %a = tosa.mul %q, %half, %shift : (tensor<1x2x2xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  %b = tosa.mul %k, %half, %shift : (tensor<1x2x2xf32>, tensor<1x1x1xf32>, tensor<1xi8>) -> tensor<1x2x2xf32>
  %r = tosa.matmul %a, %b, %zero, %zero : (tensor<1x2x2xf32>, tensor<1x2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2xf32>
  return %r : tensor<1x2x2xf32>
}

// A scan of constants is folded in the generic form too, in which bytecode holds it.
// CHECK-LABEL: @positions
// CHECK-NEXT: arith.constant dense<[1, 2, 3, 4]>
// CHECK-NEXT: return
func.func @positions() -> tensor<4xi64> {
  %ones = arith.constant dense<1> : tensor<4xi64>
  %zeros = arith.constant dense<0> : tensor<4xi64>
  %zero = arith.constant dense<0> : tensor<i64>
  %sums:2 = "tm_tensor.scan"(%ones, %zeros, %zero) <{dimension = 0 : i64, inclusive = true, operandSegmentSizes = array<i32: 1, 2>}> ({
  ^bb0(%a: i64, %b: i64):
    %sum = arith.addi %a, %b : i64
    "tm_tensor.yield"(%sum) : (i64) -> ()
  }) : (tensor<4xi64>, tensor<4xi64>, tensor<i64>) -> (tensor<4xi64>, tensor<i64>)
  return %sums#0 : tensor<4xi64>
}
