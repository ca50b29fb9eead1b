// RUN: mlirlite-opt %s --split-input-file --tosa-legalize --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @finite_stays_finite
// CHECK: dense<[-3.40282347E+38, 0xFF800000]>
// CHECK: max_val = 3.40282347E+38 : f32, min_val = 0xFF800000 : f32
func.func @finite_stays_finite(%x: tensor<2xf64>) -> (tensor<2xf64>, tensor<2xf64>) {
  %low = "tosa.const"() <{values = dense<[-1.0e300, 0xFFF0000000000000]> : tensor<2xf64>}> : () -> tensor<2xf64>
  %0 = tosa.add %x, %low : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
  %1 = tosa.clamp %x {min_val = 0xFFF0000000000000 : f64, max_val = 1.0e300 : f64} : (tensor<2xf64>) -> tensor<2xf64>
  return %0, %1 : tensor<2xf64>, tensor<2xf64>
}

// -----

// CHECK-LABEL: @bound_saturates
// CHECK: dense<2147483647>
func.func @bound_saturates(%mask: tensor<2xi1>, %x: tensor<2xi64>) -> tensor<2xi64> {
  %most = "tosa.const"() <{values = dense<9223372036854775807> : tensor<1xi64>}> : () -> tensor<1xi64>
  %0 = tosa.select %mask, %x, %most : (tensor<2xi1>, tensor<2xi64>, tensor<1xi64>) -> tensor<2xi64>
  return %0 : tensor<2xi64>
}

// -----

func.func @number_does_not_saturate(%x: tensor<2xi64>) -> tensor<2xi64> {
  // expected-error @+1 {{holds 5000000000, which does not fit in i32; add specification_version=1.1.draft extensions=int64}}
  %big = "tosa.const"() <{values = dense<[1, 5000000000]> : tensor<2xi64>}> : () -> tensor<2xi64>
  %0 = tosa.add %x, %big : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
  return %0 : tensor<2xi64>
}

// -----

func.func @all_the_bits(%x: tensor<2xi64>) -> tensor<2xi64> {
  %few = "tosa.const"() <{values = dense<31> : tensor<1xi64>}> : () -> tensor<1xi64>
  %amount = tosa.arithmetic_right_shift %x, %few {round = false} : (tensor<2xi64>, tensor<1xi64>) -> tensor<2xi64>
  // expected-error @+1 {{works on all the bits of an i64}}
  %0 = tosa.logical_left_shift %x, %amount : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
  return %0 : tensor<2xi64>
}

// -----

func.func @no_such_op(%x: tensor<2xi32>) -> tensor<2xi32> {
  // expected-error @+1 {{'tosa.exp' op is in no profile or extension for i32}}
  %0 = tosa.exp %x : (tensor<2xi32>) -> tensor<2xi32>
  // expected-error @+1 {{is not a TOSA op}}
  %1 = "tfl.custom"(%0) : (tensor<2xi32>) -> tensor<2xi32>
  return %1 : tensor<2xi32>
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.0", level = "8k", profiles = [pro_fp], extensions = [none]>} {
  func.func @no_such_profile(%x: tensor<2xi8>) -> tensor<2xi8> {
    // expected-error @+1 {{'tosa.abs' op is in no profile or extension for i8}}
    %0 = tosa.abs %x : (tensor<2xi8>) -> tensor<2xi8>
    return %0 : tensor<2xi8>
  }
}
