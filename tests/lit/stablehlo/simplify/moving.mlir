// RUN: mlirlite-opt %s --simplify=exact --verify-rewrites | FileCheck %s

!v = tensor<4xf32>
!row = tensor<1x4xf32>
!m = tensor<3x4xf32>
!t = tensor<4x3xf32>

// CHECK-LABEL: @broadcasts
// CHECK-NEXT: broadcast_in_dim %arg0, dims = [0]
// CHECK-NEXT: return
func.func @broadcasts(%x: !v) -> !t {
  %0 = stablehlo.broadcast %x, sizes = [1] : (!v) -> !row
  %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (!row) -> tensor<5x4xf32>
  %2 = stablehlo.slice %1 [1:4, 0:4] : (tensor<5x4xf32>) -> !m
  %3 = stablehlo.transpose %2, dims = [1, 0] : (!m) -> !t
  return %3 : !t
}

// CHECK-LABEL: @no_repeats
// CHECK-NEXT: reshape %arg0
// CHECK-NEXT: transpose %arg1, dims = [1, 0]
func.func @no_repeats(%x: !v, %y: !m) -> (!row, !t) {
  %0 = stablehlo.broadcast_in_dim %x, dims = [1] : (!v) -> !row
  %1 = stablehlo.broadcast_in_dim %y, dims = [1, 0] : (!m) -> !t
  return %0, %1 : !row, !t
}

// CHECK-LABEL: @repeats_reshaped
// CHECK-NEXT: broadcast_in_dim %arg0, dims = [1] : (tensor<4xf32>) -> tensor<6x4xf32>
// CHECK-NEXT: return
func.func @repeats_reshaped(%x: !v) -> tensor<6x4xf32> {
  %0 = stablehlo.broadcast_in_dim %x, dims = [2] : (!v) -> tensor<2x3x4xf32>
  %1 = stablehlo.reshape %0 : (tensor<2x3x4xf32>) -> tensor<6x4xf32>
  return %1 : tensor<6x4xf32>
}

// CHECK-LABEL: @broadcast_last
// CHECK: add %arg0, %{{.*}} : tensor<4xf32>
// CHECK-NEXT: rsqrt %{{.*}} : tensor<4xf32>
// CHECK-NEXT: broadcast_in_dim
// CHECK-NEXT: return
func.func @broadcast_last(%x: !v) -> !m {
  %c = stablehlo.constant dense<0.5> : !m
  %0 = stablehlo.broadcast_in_dim %x, dims = [1] : (!v) -> !m
  %1 = stablehlo.add %0, %c : !m
  %2 = stablehlo.rsqrt %1 : !m
  return %2 : !m
}

// CHECK-LABEL: @never_written_out
// CHECK-NEXT: constant {{.*}} : tensor<4xf32>
// CHECK-NEXT: broadcast_in_dim
func.func @never_written_out() -> !m {
  %c = stablehlo.constant dense<[1.0, 2.0, 3.0, 4.0]> : !v
  %0 = stablehlo.broadcast_in_dim %c, dims = [1] : (!v) -> !m
  return %0 : !m
}

// CHECK-LABEL: @layout
// CHECK-NOT: transpose
// CHECK: pad %arg0, %arg1, low = [0, 1], high = [1, 0], interior = [0, 0]
// CHECK-NEXT: reverse %0, dims = [1]
// CHECK-NEXT{LITERAL}: [[0, 0], [1, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 1, 2>
// CHECK-NOT: transpose
func.func @layout(%x: !m, %c: tensor<f32>) -> tensor<4x5xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (!m) -> !t
  %1 = stablehlo.pad %0, %c, low = [1, 0], high = [0, 1], interior = [0, 0] : (!t, tensor<f32>) -> tensor<5x4xf32>
  %2 = stablehlo.reverse %1, dims = [0] : tensor<5x4xf32>
  %3 = "stablehlo.reduce_window"(%2, %c) <{padding = dense<[[1, 0], [0, 0]]> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 1>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %r = stablehlo.maximum %a, %b : tensor<f32>
    stablehlo.return %r : tensor<f32>
  }) : (tensor<5x4xf32>, tensor<f32>) -> tensor<5x4xf32>
  %4 = stablehlo.transpose %3, dims = [1, 0] : (tensor<5x4xf32>) -> tensor<4x5xf32>
  return %4 : tensor<4x5xf32>
}

// CHECK-LABEL: @idle
// CHECK-NEXT: return %arg0
func.func @idle(%x: !v, %c: tensor<f32>, %none: tensor<0xf32>) -> !v {
  %0 = stablehlo.slice %x [0:4] : (!v) -> !v
  %1 = stablehlo.pad %0, %c, low = [0], high = [0], interior = [0] : (!v, tensor<f32>) -> !v
  %2 = stablehlo.reverse %1, dims = [0] : !v
  %3 = stablehlo.reverse %2, dims = [0] : !v
  %4 = stablehlo.concatenate %none, %3, dim = 0 : (tensor<0xf32>, !v) -> !v
  %5 = stablehlo.slice %4 [0:1] : (!v) -> tensor<1xf32>
  %6 = stablehlo.slice %4 [1:4] : (!v) -> tensor<3xf32>
  %7 = stablehlo.concatenate %5, %6, dim = 0 : (tensor<1xf32>, tensor<3xf32>) -> !v
  %8 = stablehlo.pad %7, %c, low = [2], high = [1], interior = [0] : (!v, tensor<f32>) -> tensor<7xf32>
  %9 = stablehlo.slice %8 [2:6] : (tensor<7xf32>) -> !v
  return %9 : !v
}

// CHECK-LABEL: @strides
// CHECK-NEXT: slice %arg1 [2:9:6]
// CHECK-NEXT: return
func.func @strides(%x: !v, %y: tensor<12xf32>) -> tensor<2xf32> {
  %0 = stablehlo.concatenate %x, %y, dim = 0 : (!v, tensor<12xf32>) -> tensor<16xf32>
  %1 = stablehlo.slice %0 [0:16:2] : (tensor<16xf32>) -> tensor<8xf32>
  %2 = stablehlo.slice %1 [3:8:3] : (tensor<8xf32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}

// A start past the end is clamped.
// CHECK-LABEL: @known_places
// CHECK-NEXT: slice %arg0 [1:3, 0:4]
// CHECK-NEXT: slice %arg0 [2:3, 0:4]
// CHECK-NEXT: reshape
func.func @known_places(%x: !m, %j: tensor<i32>) -> (tensor<2x4xf32>, !v) {
  %i = stablehlo.constant dense<7> : tensor<i32>
  %index = stablehlo.constant dense<7> : tensor<1xi32>
  %0 = stablehlo.dynamic_slice %x, %i, %j, sizes = [2, 4] : (!m, tensor<i32>, tensor<i32>) -> tensor<2x4xf32>
  %1 = "stablehlo.gather"(%x, %index) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0]>, slice_sizes = array<i64: 1, 4>}> : (!m, tensor<1xi32>) -> !v
  return %0, %1 : tensor<2x4xf32>, !v
}
