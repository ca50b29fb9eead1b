// RUN: mlirlite-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @functions
// CHECK-DAG: %[[POWERS:.*]] = arith.constant dense<[2.000000e+00, 8.000000e+00]>
// CHECK-DAG: %[[ROOT:.*]] = arith.constant 3.000000e+00 : f64
// CHECK-DAG: %[[ZERO:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-DAG: %[[POLE:.*]] = arith.constant 0xFF800000 : f32
// CHECK: return %[[POWERS]], %[[ROOT]], %[[ZERO]], %[[POLE]]
func.func @functions() -> (tensor<2xf32>, f64, f32, f32) {
  %t = arith.constant dense<[1.0, 3.0]> : tensor<2xf32>
  %nine = arith.constant 9.0 : f64
  %zero = arith.constant 0.0 : f32
  %0 = math.exp2 %t : tensor<2xf32>
  %1 = math.sqrt %nine : f64
  %2 = math.atan2 %zero, %zero : f32 // mlir-opt makes this a NaN.
  %3 = math.log %zero : f32
  return %0, %1, %2, %3 : tensor<2xf32>, f64, f32, f32
}

// CHECK-LABEL: @kept
// CHECK: math.log
// CHECK: math.sqrt
// CHECK: math.exp
// CHECK: math.ipowi
func.func @kept() -> (f32, f32, f16, i8) {
  %negative = arith.constant -1.0 : f32
  %half = arith.constant 1.0 : f16
  %zero = arith.constant 0 : i8
  %minus = arith.constant -1 : i8
  %0 = math.log %negative : f32
  %1 = math.sqrt %negative : f32
  %2 = math.exp %half : f16
  %3 = math.ipowi %zero, %minus : i8
  return %0, %1, %2, %3 : f32, f32, f16, i8
}

// CHECK-LABEL: @signs_and_rounding
// CHECK-DAG: %[[AWAY:.*]] = arith.constant dense<[-3.000000e+00, -0.000000e+00]>
// CHECK-DAG: %[[EVEN:.*]] = arith.constant dense<[-2.000000e+00, -0.000000e+00]>
// CHECK-DAG: %[[SIZE:.*]] = arith.constant dense<[2.500000e+00, 2.500000e-01]>
// CHECK-DAG: %[[NORMAL:.*]] = arith.constant false
// CHECK: return %[[AWAY]], %[[EVEN]], %[[SIZE]], %[[NORMAL]]
func.func @signs_and_rounding() -> (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, i1) {
  %t = arith.constant dense<[-2.5, -0.25]> : tensor<2xf32>
  %tiny = arith.constant 1.0e-40 : f32
  %0 = math.round %t : tensor<2xf32>
  %1 = math.roundeven %t : tensor<2xf32>
  %2 = math.absf %t : tensor<2xf32>
  %3 = math.isnormal %tiny : f32
  return %0, %1, %2, %3 : tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, i1
}

// CHECK-LABEL: @integers
// CHECK-DAG: %[[SIZE:.*]] = arith.constant dense<[0, 3, 4]>
// CHECK-DAG: %[[ZEROS:.*]] = arith.constant dense<[8, 0, 2]>
// CHECK-DAG: %[[POWERS:.*]] = arith.constant dense<[1, -27, 0]>
// CHECK: return %[[SIZE]], %[[ZEROS]], %[[POWERS]]
func.func @integers() -> (tensor<3xi8>, tensor<3xi8>, tensor<3xi8>) {
  %t = arith.constant dense<[0, -3, 4]> : tensor<3xi8>
  %0 = math.absi %t : tensor<3xi8>
  %1 = math.cttz %t : tensor<3xi8>
  %2 = math.ipowi %t, %0 : tensor<3xi8>
  return %0, %1, %2 : tensor<3xi8>, tensor<3xi8>, tensor<3xi8>
}
