// RUN: mlirlite-opt %s --canonicalize --verify-rewrites | FileCheck %s

!s = tensor<f32>
!v = tensor<4xf32>
!m = tensor<2x2xf32>

// CHECK-LABEL: @concatenates
// CHECK-NEXT: concatenate %arg0, %arg1, %arg0, dim = 0
// CHECK-NEXT: return
func.func @concatenates(%a: !m, %b: !m) -> tensor<6x2xf32> {
  %0 = stablehlo.concatenate %a, %b, dim = 0 : (!m, !m) -> tensor<4x2xf32>
  %1 = stablehlo.concatenate %0, %a, dim = 0 : (tensor<4x2xf32>, !m) -> tensor<6x2xf32>
  return %1 : tensor<6x2xf32>
}

// CHECK-LABEL: @concatenates_that_stay
// CHECK-COUNT-4: stablehlo.concatenate
func.func @concatenates_that_stay(%a: !m) -> (tensor<4x4xf32>, tensor<6x2xf32>) {
  %0 = stablehlo.concatenate %a, %a, dim = 0 : (!m, !m) -> tensor<4x2xf32>
  %1 = stablehlo.concatenate %0, %0, dim = 1 : (tensor<4x2xf32>, tensor<4x2xf32>) -> tensor<4x4xf32>
  %2 = stablehlo.concatenate %a, %a, dim = 0 {mhlo.sharding = "{replicated}"} : (!m, !m) -> tensor<4x2xf32>
  %3 = stablehlo.concatenate %2, %a, dim = 0 : (tensor<4x2xf32>, !m) -> tensor<6x2xf32>
  return %1, %3 : tensor<4x4xf32>, tensor<6x2xf32>
}

// CHECK-LABEL: @pads
// CHECK-NEXT: pad %arg0, %arg1, low = [-1], high = [3], interior = [1]
// CHECK-NEXT: return
func.func @pads(%x: !v, %c: !s) -> tensor<9xf32> {
  %0 = stablehlo.pad %x, %c, low = [1], high = [2], interior = [1] : (!v, !s) -> tensor<10xf32>
  %1 = stablehlo.pad %0, %c, low = [-2], high = [1], interior = [0] : (tensor<10xf32>, !s) -> tensor<9xf32>
  return %1 : tensor<9xf32>
}

// What is cut off does not come back, holes go between padding too, and the values differ.
// CHECK-LABEL: @pads_that_stay
// CHECK-COUNT-5: stablehlo.pad
func.func @pads_that_stay(%x: !v, %c: !s, %d: !s) -> (!v, tensor<9xf32>, tensor<6xf32>) {
  %0 = stablehlo.pad %x, %c, low = [-1], high = [0], interior = [0] : (!v, !s) -> tensor<3xf32>
  %1 = stablehlo.pad %0, %c, low = [1], high = [0], interior = [0] : (tensor<3xf32>, !s) -> !v
  %2 = stablehlo.pad %x, %c, low = [1], high = [0], interior = [0] : (!v, !s) -> tensor<5xf32>
  %3 = stablehlo.pad %2, %c, low = [0], high = [0], interior = [1] : (tensor<5xf32>, !s) -> tensor<9xf32>
  %4 = stablehlo.pad %2, %d, low = [1], high = [0], interior = [0] : (tensor<5xf32>, !s) -> tensor<6xf32>
  return %1, %3, %4 : !v, tensor<9xf32>, tensor<6xf32>
}

// CHECK-LABEL: @updates
// CHECK-NEXT: %0 = stablehlo.dynamic_update_slice %arg0, %arg2
// CHECK-NEXT: return %arg1, %0
func.func @updates(%x: !v, %y: !v, %part: tensor<3xf32>, %i: tensor<i32>) -> (!v, !v) {
  %0 = stablehlo.dynamic_update_slice %x, %y, %i : (!v, !v, tensor<i32>) -> !v
  %1 = stablehlo.dynamic_update_slice %x, %part, %i : (!v, tensor<3xf32>, tensor<i32>) -> !v
  return %0, %1 : !v, !v
}

// CHECK-LABEL: @splat
// CHECK-NEXT: constant dense<2.000000e+00> : tensor<2x2xf32>
// CHECK-NEXT: return
func.func @splat() -> !m {
  %0 = stablehlo.constant dense<2.0> : !v
  %1 = stablehlo.reshape %0 : (!v) -> !m
  return %1 : !m
}
