// RUN: mlirlite-opt %s --simplify --verify-rewrites | FileCheck %s --check-prefixes=CHECK,CLOSE
// RUN: mlirlite-opt %s --simplify=exact --verify-rewrites | FileCheck %s --check-prefixes=CHECK,EXACT

!v = tensor<4xf32>
!i = tensor<4xi32>
!b = tensor<4xi1>

// CHECK-LABEL: @neutral
// CHECK-NEXT: return %arg0
func.func @neutral(%x: !v) -> !v {
  %one = stablehlo.constant dense<1.0> : !v
  %zero = stablehlo.constant dense<-0.0> : !v
  %lowest = stablehlo.constant dense<0xFF800000> : !v
  %0 = stablehlo.multiply %one, %x : !v
  %1 = stablehlo.add %0, %zero : !v
  %2 = stablehlo.maximum %lowest, %1 : !v
  %3 = stablehlo.minimum %2, %2 : !v
  %4 = stablehlo.convert %3 : !v
  %5 = stablehlo.complex %x, %4 : tensor<4xcomplex<f32>>
  %6 = stablehlo.imag %5 : (tensor<4xcomplex<f32>>) -> !v
  return %6 : !v
}

// -0.0 + 0.0 is 0.0, and NaN * 0.0 is NaN.
// CHECK-LABEL: @float_zero
// EXACT: stablehlo.add
// CHECK: stablehlo.multiply
func.func @float_zero(%x: !v) -> (!v, !v) {
  %zero = stablehlo.constant dense<0.0> : !v
  %0 = stablehlo.add %x, %zero : !v
  %1 = stablehlo.multiply %x, %zero : !v
  return %0, %1 : !v, !v
}

// CHECK-LABEL: @integers
// CHECK-NEXT: return %arg1
func.func @integers(%x: !i, %y: !i) -> !i {
  %zero = stablehlo.constant dense<0> : !i
  %0 = stablehlo.multiply %x, %zero : !i
  %1 = stablehlo.add %y, %0 : !i
  %2 = stablehlo.not %1 : !i
  %3 = stablehlo.not %2 : !i
  return %3 : !i
}

// CHECK-LABEL: @mask
// CHECK-NEXT: select %arg0, %arg2, %arg1
// CHECK-NEXT: return
func.func @mask(%p: !b, %x: !v, %y: !v) -> !v {
  %zero = stablehlo.constant dense<0.0> : !v
  %true = stablehlo.constant dense<true> : !b
  %0 = stablehlo.not %p : !b
  %1 = stablehlo.convert %0 : (!b) -> !v
  %2 = stablehlo.compare NE, %1, %zero, FLOAT : (!v, !v) -> !b
  %3 = stablehlo.select %2, %x, %y : !b, !v
  %4 = stablehlo.select %true, %3, %zero : !b, !v
  return %4 : !v
}

// CHECK-LABEL: @converts
// CHECK-NEXT: -> tensor<4xbf16>
// CHECK-NEXT: -> tensor<4xf32>
// CHECK-NEXT: return %arg0, %1
func.func @converts(%x: !v) -> (!v, !v) {
  %0 = stablehlo.convert %x : (!v) -> tensor<4xf64>
  %1 = stablehlo.convert %0 : (tensor<4xf64>) -> !v
  %2 = stablehlo.convert %x : (!v) -> tensor<4xbf16>
  %3 = stablehlo.convert %2 : (tensor<4xbf16>) -> !v
  return %1, %3 : !v, !v
}

// CHECK-LABEL: @reductions
// CHECK: reshape %arg0
// CHECK-NEXT: applies stablehlo.or
func.func @reductions(%x: tensor<4x1xi1>) -> (!b, !b) {
  %true = stablehlo.constant dense<true> : tensor<i1>
  %0 = stablehlo.reduce(%x init: %true) applies stablehlo.and across dimensions = [1] : (tensor<4x1xi1>, tensor<i1>) -> !b
  %1 = stablehlo.reduce(%x init: %true) applies stablehlo.or across dimensions = [1] : (tensor<4x1xi1>, tensor<i1>) -> !b
  return %0, %1 : !b, !b
}

// CHECK-LABEL: @sigmoid
// CLOSE-NEXT: stablehlo.logistic %arg0
// EXACT: stablehlo.exponential
func.func @sigmoid(%x: !v) -> !v {
  %one = stablehlo.constant dense<1.0> : !v
  %0 = stablehlo.negate %x : !v
  %1 = stablehlo.exponential %0 : !v
  %2 = stablehlo.add %one, %1 : !v
  %3 = stablehlo.divide %one, %2 : !v
  return %3 : !v
}

// CHECK-LABEL: @square
// CLOSE-NEXT: stablehlo.multiply %arg0, %arg0
// EXACT: stablehlo.power
func.func @square(%x: !v) -> !v {
  %two = stablehlo.constant dense<2.0> : !v
  %0 = stablehlo.power %x, %two : !v
  return %0 : !v
}

// CHECK-LABEL: @relu6
// CHECK: stablehlo.clamp %{{.*}}, %arg0,
// CHECK-NEXT: return
func.func @relu6(%x: !v) -> !v {
  %zero = stablehlo.constant dense<0.0> : !v
  %six = stablehlo.constant dense<6.0> : !v
  %0 = stablehlo.maximum %x, %zero : !v
  %1 = stablehlo.minimum %six, %0 : !v
  return %1 : !v
}

// CHECK-LABEL: @leaky
// CHECK: stablehlo.maximum %arg0
// CHECK: stablehlo.select
func.func @leaky(%x: !v) -> (!v, !v) {
  %zero = stablehlo.constant dense<0.0> : !v
  %gentle = stablehlo.constant dense<0.25> : !v
  %steep = stablehlo.constant dense<2.0> : !v
  %0 = stablehlo.compare GE, %x, %zero, FLOAT : (!v, !v) -> !b
  %1 = stablehlo.multiply %gentle, %x : !v
  %2 = stablehlo.select %0, %x, %1 : !b, !v
  %3 = stablehlo.multiply %steep, %x : !v
  %4 = stablehlo.select %0, %x, %3 : !b, !v
  return %2, %4 : !v, !v
}

// CHECK-LABEL: @chlo
// CLOSE-NEXT: dense<6.000000e+00>
// CLOSE-NEXT: stablehlo.multiply %arg0
// CLOSE-NEXT: return
func.func @chlo(%x: !v) -> !v {
  %two = "chlo.constant_like"(%x) <{value = 2.0 : f32}> : (!v) -> !v
  %three = chlo.constant dense<3.0> : tensor<f32>
  %0 = chlo.broadcast_multiply %x, %two : (!v, !v) -> !v
  %1 = chlo.broadcast_multiply %0, %three : (!v, tensor<f32>) -> !v
  return %1 : !v
}
