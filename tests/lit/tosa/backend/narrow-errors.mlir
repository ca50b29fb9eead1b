// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics --tosa-narrow-i64-to-i32=convert-function-boundaries --tosa-narrow-f64-to-f32

func.func @integer() {
  // expected-error @+1 {{holds 2147483648, which does not fit in i32}}
  %k = "tosa.const"() <{values = dense<[1, 2147483648]> : tensor<2xi64>}> : () -> tensor<2xi64>
  return
}

// -----

func.func @float() {
  // expected-error @+1 {{holds 0.1, which does not fit in f32}}
  %k = "tosa.const"() <{values = dense<0.1> : tensor<1000000x1000000xf64>}> : () -> tensor<1000000x1000000xf64>
  return
}

// -----

func.func @sum(%a: tensor<2xi64>) {
  // expected-error @+1 {{may compute other values in i32}}
  %0 = tosa.add %a, %a : (tensor<2xi64>, tensor<2xi64>) -> tensor<2xi64>
  return
}

// -----

func.func @double_rounding(%a: tensor<2xf64>) {
  // expected-error @+1 {{may compute other values in f32}}
  %0 = tosa.cast %a : (tensor<2xf64>) -> tensor<2xf16>
  return
}

// -----

func.func @scalar(%a: i64) {
  // expected-error @+1 {{TOSA casts only tensors}}
  %0 = arith.addi %a, %a : i64
  return
}
