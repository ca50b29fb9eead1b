// RUN: mlirlite-opt %s --simplify --verify-rewrites | FileCheck %s

!c = tensor<2xf32>
!x = tensor<1x3x2xf32>
!w = tensor<2x1x2xf32>
!m = tensor<2x2xf32>
!rows = tensor<3x2xf32>

// The convolution is depthwise, and the batch norm is as Flax writes it.
// CHECK-LABEL: @batch_norm
// CHECK-DAG: dense<{{\[\[\[}}2.000000e+00, 6.000000e+00]], {{\[\[}}6.000000e+00, 1.200000e+01]]]>
// CHECK-DAG: dense<[-2.000000e+00, -6.000000e+00]>
// CHECK: convolution(%arg0, {{.*}} window = {pad = {{\[\[}}1, 0]]}
// CHECK-NEXT: broadcast_in_dim
// CHECK-NEXT: stablehlo.add
// CHECK-NEXT: return
func.func @batch_norm(%x: !x) -> !x {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %w = stablehlo.constant dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : !w
  %mean = stablehlo.constant dense<[1.0, 2.0]> : !c
  %scale = stablehlo.constant dense<[2.0, 3.0]> : !c
  %p = stablehlo.pad %x, %zero, low = [0, 1, 0], high = [0, 0, 0], interior = [0, 0, 0] : (!x, tensor<f32>) -> tensor<1x4x2xf32>
  %0 = stablehlo.convolution(%p, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x4x2xf32>, !w) -> !x
  %1 = stablehlo.broadcast_in_dim %mean, dims = [2] : (!c) -> tensor<1x1x2xf32>
  %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x2xf32>) -> !x
  %3 = stablehlo.subtract %0, %2 : !x
  %4 = stablehlo.broadcast_in_dim %scale, dims = [2] : (!c) -> !x
  %5 = stablehlo.multiply %3, %4 : !x
  return %5 : !x
}

// CHECK-LABEL: @batch_norm_op
// CHECK: dot_general %arg0
// CHECK-NEXT: broadcast_in_dim
// CHECK-NEXT: stablehlo.add
// CHECK-NEXT: "stablehlo.batch_norm_inference"(%arg0
func.func @batch_norm_op(%x: !rows) -> (!rows, !rows) {
  %w = stablehlo.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : !m
  %a = stablehlo.constant dense<[1.0, 2.0]> : !c
  %b = stablehlo.constant dense<[4.0, 0.5]> : !c
  %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (!rows, !m) -> !rows
  %1 = "stablehlo.batch_norm_inference"(%0, %a, %b, %a, %b) <{epsilon = 0.125 : f32, feature_index = 1 : i64}> : (!rows, !c, !c, !c, !c) -> !rows
  %2 = "stablehlo.batch_norm_inference"(%x, %a, %b, %a, %b) <{epsilon = 0.125 : f32, feature_index = 1 : i64}> : (!rows, !c, !c, !c, !c) -> !rows
  return %1, %2 : !rows, !rows
}

// CHECK-LABEL: @normalized_input
// CHECK: convolution(%arg0,
// CHECK-NEXT: broadcast_in_dim
// CHECK-NEXT: stablehlo.add
// CHECK-NEXT: return
func.func @normalized_input(%x: !x) -> tensor<1x2x2xf32> {
  %w = stablehlo.constant dense<[[[1.0, 2.0]], [[3.0, 4.0]]]> : !w
  %mean = stablehlo.constant dense<[0.5, 0.25]> : !c
  %bias = stablehlo.constant dense<1.0> : tensor<1x2x2xf32>
  %0 = stablehlo.broadcast_in_dim %mean, dims = [2] : (!c) -> !x
  %1 = stablehlo.subtract %x, %0 : !x
  %2 = stablehlo.convolution(%1, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (!x, !w) -> tensor<1x2x2xf32>
  %3 = stablehlo.add %2, %bias : tensor<1x2x2xf32>
  return %3 : tensor<1x2x2xf32>
}

// CHECK-LABEL: @open_batch
// CHECK: dot_general %arg0
// CHECK: get_dimension_size
// CHECK: dynamic_broadcast_in_dim
// CHECK-NEXT: stablehlo.add
// CHECK-NEXT: return
func.func @open_batch(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %w = stablehlo.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : !m
  %a = stablehlo.constant dense<[1.0, 2.0]> : !c
  %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<?x2xf32>, !m) -> tensor<?x2xf32>
  %two = stablehlo.constant dense<2> : tensor<1xi32>
  %batch = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?x2xf32>) -> tensor<i32>
  %rows = stablehlo.reshape %batch : (tensor<i32>) -> tensor<1xi32>
  %shape = stablehlo.concatenate %rows, %two, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
  %1 = stablehlo.dynamic_broadcast_in_dim %a, %shape, dims = [1] : (!c, tensor<2xi32>) -> tensor<?x2xf32>
  %2 = stablehlo.add %0, %1 : tensor<?x2xf32>
  %3 = stablehlo.multiply %2, %1 : tensor<?x2xf32>
  %4 = stablehlo.negate %3 : tensor<?x2xf32>
  return %4 : tensor<?x2xf32>
}

// CHECK-LABEL: @scale_first
// CHECK: dot_general %arg0, {{.*}} precision = [HIGHEST, HIGHEST]
// CHECK-NEXT: return
func.func @scale_first(%x: !rows) -> !rows {
  %w = stablehlo.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : !m
  %two = stablehlo.constant dense<2.0> : !rows
  %0 = stablehlo.divide %x, %two : !rows
  %1 = stablehlo.dot_general %0, %w, contracting_dims = [1] x [0], precision = [HIGHEST, HIGHEST] : (!rows, !m) -> !rows
  return %1 : !rows
}

// A sum in another type, and one by a named algorithm, keep their factors.
// CHECK-LABEL: @own_rounding
// CHECK-COUNT-2: stablehlo.multiply
func.func @own_rounding(%x: !rows, %y: tensor<3x2xbf16>) -> (!rows, !rows) {
  %w = stablehlo.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : !m
  %narrow = stablehlo.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xbf16>
  %c = stablehlo.constant dense<0.3> : !rows
  %0 = stablehlo.dot_general %y, %narrow, contracting_dims = [1] x [0] : (tensor<3x2xbf16>, tensor<2x2xbf16>) -> !rows
  %1 = stablehlo.multiply %0, %c : !rows
  %2 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0], algorithm = <lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (!rows, !m) -> !rows
  %3 = stablehlo.multiply %2, %c : !rows
  return %1, %3 : !rows, !rows
}

// CHECK-LABEL: @channels_first
// CHECK-NEXT: convolution(%arg0, %arg1) dim_numbers = [b, f, 0]x[0, i, o]->[b, f, 0]
// CHECK-NEXT: return
func.func @channels_first(%x: tensor<1x2x3xf32>, %w: tensor<1x2x2xf32>) -> tensor<1x2x3xf32> {
  %0 = stablehlo.transpose %x, dims = [0, 2, 1] : (tensor<1x2x3xf32>) -> !x
  %1 = stablehlo.convolution(%0, %w) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (!x, tensor<1x2x2xf32>) -> !x
  %2 = stablehlo.transpose %1, dims = [0, 2, 1] : (!x) -> tensor<1x2x3xf32>
  return %2 : tensor<1x2x3xf32>
}

// CHECK-LABEL: @transposes
// CHECK-NEXT: dot_general %arg1, %arg0, contracting_dims = [1] x [1], precision = [DEFAULT, HIGH]
// CHECK-NEXT: reduce(%arg1 init: %arg2) {{.*}} dimensions = [1]
// CHECK-NEXT: return
func.func @transposes(%x: !rows, %y: !m, %start: tensor<f32>) -> (tensor<2x3xf32>, !c) {
  %0 = stablehlo.transpose %y, dims = [1, 0] : (!m) -> !m
  %1 = stablehlo.dot_general %x, %0, contracting_dims = [1] x [0], precision = [HIGH, DEFAULT] : (!rows, !m) -> !rows
  %2 = stablehlo.transpose %1, dims = [1, 0] : (!rows) -> tensor<2x3xf32>
  %3 = stablehlo.reduce(%0 init: %start) applies stablehlo.maximum across dimensions = [0] : (!m, tensor<f32>) -> !c
  return %2, %3 : tensor<2x3xf32>, !c
}

// CHECK-LABEL: @heads
// CHECK: dot_general %arg0, %{{.*}}, contracting_dims = [0, 2] x [0, 1] : (tensor<2x3x2xf32>, tensor<2x2x2x2xf32>)
// CHECK-NEXT: return
func.func @heads(%x: tensor<2x3x2xf32>) -> tensor<3x2x2xf32> {
  %w = stablehlo.constant dense<[[1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0], [9.0, 1.0, 3.0, 5.0], [2.0, 4.0, 6.0, 7.0]]> : tensor<4x4xf32>
  %0 = stablehlo.transpose %x, dims = [1, 0, 2] : (tensor<2x3x2xf32>) -> tensor<3x2x2xf32>
  %1 = stablehlo.reshape %0 : (tensor<3x2x2xf32>) -> tensor<3x4xf32>
  %2 = stablehlo.dot_general %1, %w, contracting_dims = [1] x [0] : (tensor<3x4xf32>, tensor<4x4xf32>) -> tensor<3x4xf32>
  %3 = stablehlo.reshape %2 : (tensor<3x4xf32>) -> tensor<3x2x2xf32>
  return %3 : tensor<3x2x2xf32>
}
