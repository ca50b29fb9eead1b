// RUN: mlirlite-opt %s --tosa-infer-shapes | FileCheck %s

// CHECK-LABEL: func.func @casts_for_other_dialects(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x1xf32>, %[[ARG1:[^ ,:]+]]: tensor<?x3xf32>, %[[ARG2:[^ ,:]+]]: index) -> (tensor<*xf32>, index) {
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[ARG0]], %[[ARG1]] : (tensor<4x1xf32>, tensor<?x3xf32>) -> tensor<4x3xf32>
// CHECK-NEXT:    %[[EXP:.*]] = tosa.exp %[[ADD]] : (tensor<4x3xf32>) -> tensor<4x3xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[EXP]] : tensor<4x3xf32> to tensor<*xf32>
// CHECK-NEXT:    %[[ADDF:.*]] = arith.addf %[[CAST]], %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[EXP]], %[[ARG2]] : tensor<4x3xf32>
// CHECK-NEXT:    return %[[ADDF]], %[[DIM]] : tensor<*xf32>, index
// CHECK-NEXT:  }
func.func @casts_for_other_dialects(%x: tensor<4x1xf32>, %y: tensor<?x3xf32>, %i: index) -> (tensor<*xf32>, index) {
  %0 = tosa.add %x, %y : (tensor<4x1xf32>, tensor<?x3xf32>) -> tensor<*xf32>
  %1 = tosa.exp %0 : (tensor<*xf32>) -> tensor<*xf32>
  %2 = arith.addf %1, %1 : tensor<*xf32>
  %n = tensor.dim %1, %i : tensor<*xf32>
  return %2, %n : tensor<*xf32>, index
}

// CHECK-LABEL: func.func @broadcast_bias(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xf32>, %[[ARG1:[^ ,:]+]]: tensor<2x2x2x?xf32>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>) -> tensor<?x?x?x?xf32> {
// CHECK-NEXT:    %[[DEPTHWISE_CONV2D:.*]] = tosa.depthwise_conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[ARG2]], %[[ARG2]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<2x2x2x?xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x3x?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[DEPTHWISE_CONV2D]] : tensor<1x3x3x?xf32> to tensor<?x?x?x?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?x?x?x?xf32>
// CHECK-NEXT:  }
func.func @broadcast_bias(%x: tensor<1x4x4x2xf32>, %w: tensor<2x2x2x?xf32>, %b: tensor<1xf32>) -> tensor<?x?x?x?xf32> {
  %0 = tosa.depthwise_conv2d %x, %w, %b, %b, %b {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x2xf32>, tensor<2x2x2x?xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x?xf32>
  return %0 : tensor<?x?x?x?xf32>
}

// CHECK-LABEL: func.func @branches(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<i1>, %[[ARG1:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG2:[^ ,:]+]]: tensor<2x4xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[COND_IF:[^ ,:]+]] = tosa.cond_if %[[ARG0]] (%[[ARG3:[^ ,:]+]] = %[[ARG1]]) : tensor<i1> (tensor<2x3xf32>) -> tensor<2x?xf32> {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:.*]]: tensor<2x3xf32>):
// CHECK-NEXT:      tosa.yield %[[ARG3_1]] : tensor<2x3xf32>
// CHECK-NEXT:    } else {
// CHECK-NEXT:    ^bb0(%[[ARG3_2:.*]]: tensor<2x3xf32>):
// CHECK-NEXT:      tosa.yield %[[ARG2]] : tensor<2x4xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[COND_IF]] : tensor<2x?xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @branches(%c: tensor<i1>, %x: tensor<2x3xf32>, %y: tensor<2x4xf32>) -> tensor<*xf32> {
  %0 = tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<2x3xf32>) -> tensor<*xf32> {
  ^bb0(%a: tensor<*xf32>):
    tosa.yield %a : tensor<*xf32>
  } else {
  ^bb0(%a: tensor<*xf32>):
    tosa.yield %y : tensor<2x4xf32>
  }
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @loop(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<i1>, %[[ARG1:[^ ,:]+]]: tensor<1x3xf32>, %[[ARG2:[^ ,:]+]]: tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
// CHECK-NEXT:    %[[ABS:.*]] = tosa.abs %[[ARG1]] : (tensor<1x3xf32>) -> tensor<1x3xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ABS]] : tensor<1x3xf32> to tensor<*xf32>
// CHECK-NEXT:    %[[WHILE_LOOP:.*]]:2 = "tosa.while_loop"(%[[CAST]], %[[CAST]]) ({
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: tensor<?x3xf32>, %[[ARG4:[^ ,:]+]]: tensor<?x3xf32>):
// CHECK-NEXT:      tosa.yield %[[ARG0]] : tensor<i1>
// CHECK-NEXT:    }, {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:[^ ,:]+]]: tensor<?x3xf32>, %[[ARG4_1:[^ ,:]+]]: tensor<?x3xf32>):
// CHECK-NEXT:      %[[ABS_1:.*]] = tosa.abs %[[ARG2]] : (tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT:      %[[CAST_2:.*]] = tensor.cast %[[ABS_1]] : tensor<2x3xf32> to tensor<*xf32>
// CHECK-NEXT:      %[[ABS_2:.*]] = tosa.abs %[[ARG3_1]] : (tensor<?x3xf32>) -> tensor<?x3xf32>
// CHECK-NEXT:      tosa.yield %[[CAST_2]], %[[ABS_2]] : tensor<*xf32>, tensor<?x3xf32>
// CHECK-NEXT:    }) : (tensor<*xf32>, tensor<*xf32>) -> (tensor<?x3xf32>, tensor<?x3xf32>)
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[WHILE_LOOP]]#1 : tensor<?x3xf32> to tensor<*xf32>
// CHECK-NEXT:    %[[CAST_1:.*]] = tensor.cast %[[WHILE_LOOP]]#0 : tensor<?x3xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST_1]], %[[CAST_0]] : tensor<*xf32>, tensor<*xf32>
// CHECK-NEXT:  }
func.func @loop(%c: tensor<i1>, %x: tensor<1x3xf32>, %y: tensor<2x3xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
  %start = tosa.abs %x : (tensor<1x3xf32>) -> tensor<*xf32>
  %0:2 = tosa.while_loop (%a = %start, %b = %start) : (tensor<*xf32>, tensor<*xf32>) -> (tensor<*xf32>, tensor<*xf32>) {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%a: tensor<*xf32>, %b: tensor<*xf32>):
    %1 = tosa.abs %y : (tensor<2x3xf32>) -> tensor<*xf32>
    %2 = tosa.abs %a : (tensor<*xf32>) -> tensor<*xf32>
    tosa.yield %1, %2 : tensor<*xf32>, tensor<*xf32>
  }
  return %0#0, %0#1 : tensor<*xf32>, tensor<*xf32>
}

// CHECK-LABEL: func.func @shape_known_in_part(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: tensor<?xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[DIM:.*]] = tosa.dim %[[ARG1]] {axis = 0 : i32} : (tensor<?xf32>) -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONCAT_SHAPE:.*]] = tosa.concat_shape %[[DIM]], %[[CONST_SHAPE]] : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONCAT_SHAPE]] : (tensor<4xf32>, !tosa.shape<2>) -> tensor<2x2xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[RESHAPE]] : tensor<2x2xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @shape_known_in_part(%x: tensor<4xf32>, %y: tensor<?xf32>) -> tensor<*xf32> {
  %n = tosa.dim %y {axis = 0 : i32} : (tensor<?xf32>) -> !tosa.shape<1>
  %two = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape = tosa.concat_shape %n, %two : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<2>
  %0 = tosa.reshape %x, %shape : (tensor<4xf32>, !tosa.shape<2>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @conv_of_unranked(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<*xf32>, %[[ARG1:[^ ,:]+]]: tensor<*xf32>, %[[ARG2:[^ ,:]+]]: tensor<5xf32>, %[[ARG3:[^ ,:]+]]: tensor<1xf32>, %[[ARG4:[^ ,:]+]]: tensor<1xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[ARG3]], %[[ARG4]] {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<*xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x?x?x5xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[CONV2D]] : tensor<?x?x?x5xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @conv_of_unranked(%a: tensor<*xf32>, %b: tensor<*xf32>, %c: tensor<5xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) -> tensor<*xf32> {
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<*xf32>, tensor<5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @conv3d(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x4x5x1x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<7x3x2x1x3xf32>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>, %[[ARG3:[^ ,:]+]]: tensor<1xf32>, %[[ARG4:[^ ,:]+]]: tensor<1xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CONV3D:.*]] = tosa.conv3d %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[ARG3]], %[[ARG4]] {acc_type = f32, dilation = array<i64: 1, 2, 1>, pad = array<i64: 1, 0, 0, 0, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<2x4x5x1x3xf32>, tensor<7x3x2x1x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x2x3x1x7xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[CONV3D]] : tensor<2x2x3x1x7xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @conv3d(%a: tensor<2x4x5x1x3xf32>, %b: tensor<7x3x2x1x3xf32>, %c: tensor<1xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) -> tensor<*xf32> {
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2, 1>, pad = array<i64: 1, 0, 0, 0, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<2x4x5x1x3xf32>, tensor<7x3x2x1x3xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @pool(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x6x4x3xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[MAX_POOL2D:.*]] = tosa.max_pool2d %[[ARG0]] {kernel = array<i64: 2, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<?x6x4x3xf32>) -> tensor<?x3x1x3xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[MAX_POOL2D]] : tensor<?x3x1x3xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @pool(%a: tensor<?x6x4x3xf32>) -> tensor<*xf32> {
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 4>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<?x6x4x3xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @resize(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3x1x5xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[2, 1, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESIZE:.*]] = tosa.resize %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_2]] {mode = NEAREST_NEIGHBOR} : (tensor<2x3x1x5xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x6x2x5xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[RESIZE]] : tensor<2x6x2x5xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @resize(%a: tensor<2x3x1x5xf32>) -> tensor<*xf32> {
  %s2 = tosa.const_shape {values = dense<[2, 1, 4, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %s3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s4 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %a, %s2, %s3, %s4 {mode = NEAREST_NEIGHBOR} : (tensor<2x3x1x5xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @resize_by_computed_scale(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3x3x5xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[MAX_SHAPE:.*]] = tosa.max_shape %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESIZE:.*]] = tosa.resize %[[ARG0]], %[[MAX_SHAPE]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_2]] {mode = NEAREST_NEIGHBOR} : (tensor<2x3x3x5xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x?x?x5xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[RESIZE]] : tensor<2x?x?x5xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @resize_by_computed_scale(%a: tensor<2x3x3x5xf32>) -> tensor<*xf32> {
  %s2 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %computed2 = tosa.max_shape %s2, %s2 : (!tosa.shape<4>, !tosa.shape<4>) -> !tosa.shape<4>
  %s3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %s4 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %a, %computed2, %s3, %s4 {mode = NEAREST_NEIGHBOR} : (tensor<2x3x3x5xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @reshape_of_open_size(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x4xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<?x4xf32>, !tosa.shape<2>) -> tensor<?x2xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[RESHAPE]] : tensor<?x2xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @reshape_of_open_size(%a: tensor<?x4xf32>) -> tensor<*xf32> {
  %s2 = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %a, %s2 : (tensor<?x4xf32>, !tosa.shape<2>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @reshape_by_computed_shape(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[MAX_SHAPE:.*]] = tosa.max_shape %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[MAX_SHAPE]] : (tensor<4xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[RESHAPE]] : tensor<?x?xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @reshape_by_computed_shape(%a: tensor<4xf32>) -> tensor<*xf32> {
  %s2 = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %computed2 = tosa.max_shape %s2, %s2 : (!tosa.shape<2>, !tosa.shape<2>) -> !tosa.shape<2>
  %0 = tosa.reshape %a, %computed2 : (tensor<4xf32>, !tosa.shape<2>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @slice_to_the_end(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4x?x5xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[0, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[-1, -1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<4x?x5xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<4x?x2xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[SLICE]] : tensor<4x?x2xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @slice_to_the_end(%a: tensor<4x?x5xf32>) -> tensor<*xf32> {
  %s2 = tosa.const_shape {values = dense<[0, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %s3 = tosa.const_shape {values = dense<[-1, -1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %0 = tosa.slice %a, %s2, %s3 : (tensor<4x?x5xf32>, !tosa.shape<3>, !tosa.shape<3>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @slice_of_computed_size(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[MAX_SHAPE:.*]] = tosa.max_shape %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[MAX_SHAPE_1:.*]] = tosa.max_shape %[[CONST_SHAPE_1]], %[[CONST_SHAPE_1]] : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[ARG0]], %[[MAX_SHAPE]], %[[MAX_SHAPE_1]] : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[SLICE]] : tensor<?xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @slice_of_computed_size(%a: tensor<4xf32>) -> tensor<*xf32> {
  %s2 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %computed2 = tosa.max_shape %s2, %s2 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %s3 = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %computed3 = tosa.max_shape %s3, %s3 : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %0 = tosa.slice %a, %computed2, %computed3 : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @pad(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x?xf32>, %[[ARG1:[^ ,:]+]]: tensor<1xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[1, 2, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[ARG1]] : (tensor<2x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<5x?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[PAD]] : tensor<5x?xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @pad(%a: tensor<2x?xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  %s2 = tosa.const_shape {values = dense<[1, 2, 0, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.pad %a, %s2, %b : (tensor<2x?xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @reduce(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[REDUCE_SUM:.*]] = tosa.reduce_sum %[[ARG0]] {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<1x3xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[REDUCE_SUM]] : tensor<1x3xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @reduce(%a: tensor<2x3xf32>) -> tensor<*xf32> {
  %0 = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @reduce_of_unranked(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<*xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[REDUCE_SUM:.*]] = tosa.reduce_sum %[[ARG0]] {axis = 0 : i32} : (tensor<*xf32>) -> tensor<*xf32>
// CHECK-NEXT:    return %[[REDUCE_SUM]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @reduce_of_unranked(%a: tensor<*xf32>) -> tensor<*xf32> {
  %0 = tosa.reduce_sum %a {axis = 0 : i32} : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @add_to_unranked(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<*xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x3xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[ADD:.*]] = tosa.add %[[ARG0]], %[[ARG1]] : (tensor<*xf32>, tensor<1x3xf32>) -> tensor<*xf32>
// CHECK-NEXT:    return %[[ADD]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @add_to_unranked(%a: tensor<*xf32>, %b: tensor<1x3xf32>) -> tensor<*xf32> {
  %0 = tosa.add %a, %b : (tensor<*xf32>, tensor<1x3xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @spectrum_of_open_width(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x2x?xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[OUTPUT_REAL:[^ ,:]+]], %[[OUTPUT_IMAG:[^ ,:]+]] = tosa.rfft2d %[[ARG0]] : (tensor<1x2x?xf32>) -> (tensor<1x2x?xf32>, tensor<1x2x?xf32>)
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[OUTPUT_REAL]] : tensor<1x2x?xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @spectrum_of_open_width(%a: tensor<1x2x?xf32>) -> tensor<*xf32> {
  %0:2 = tosa.rfft2d %a : (tensor<1x2x?xf32>) -> (tensor<*xf32>, tensor<*xf32>)
  return %0#0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @scales(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x64xf32>) -> tensor<*xf8E5M2> {
// CHECK-NEXT:    %[[OUTPUT_DATA:[^ ,:]+]], %[[OUTPUT_SCALE:[^ ,:]+]] = tosa.cast_to_block_scaled %[[ARG0]] {block_size = BLOCK_SIZE_32} : (tensor<?x64xf32>) -> (tensor<?x64xf8E5M2>, tensor<?x2xf8E8M0FNU>)
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[OUTPUT_DATA]] : tensor<?x64xf8E5M2> to tensor<*xf8E5M2>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf8E5M2>
// CHECK-NEXT:  }
func.func @scales(%a: tensor<?x64xf32>) -> tensor<*xf8E5M2> {
  %0:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<?x64xf32>) -> (tensor<*xf8E5M2>, tensor<*xf8E8M0FNU>)
  return %0#0 : tensor<*xf8E5M2>
}

// CHECK-LABEL: func.func @scales_of_open_size(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x?xf32>) -> tensor<*xf8E5M2> {
// CHECK-NEXT:    %[[OUTPUT_DATA:[^ ,:]+]], %[[OUTPUT_SCALE:[^ ,:]+]] = tosa.cast_to_block_scaled %[[ARG0]] {block_size = BLOCK_SIZE_32} : (tensor<2x?xf32>) -> (tensor<2x?xf8E5M2>, tensor<2x?xf8E8M0FNU>)
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[OUTPUT_DATA]] : tensor<2x?xf8E5M2> to tensor<*xf8E5M2>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf8E5M2>
// CHECK-NEXT:  }
func.func @scales_of_open_size(%a: tensor<2x?xf32>) -> tensor<*xf8E5M2> {
  %0:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<2x?xf32>) -> (tensor<*xf8E5M2>, tensor<*xf8E8M0FNU>)
  return %0#0 : tensor<*xf8E5M2>
}

// CHECK-LABEL: func.func @tile(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x?x3xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[2, 2, -1]> : tensor<3xindex>} : () -> !tosa.shape<3>
// CHECK-NEXT:    %[[TILE:.*]] = tosa.tile %[[ARG0]], %[[CONST_SHAPE]] : (tensor<2x?x3xf32>, !tosa.shape<3>) -> tensor<4x?x?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[TILE]] : tensor<4x?x?xf32> to tensor<*xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @tile(%a: tensor<2x?x3xf32>) -> tensor<*xf32> {
  %s2 = tosa.const_shape {values = dense<[2, 2, -1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %0 = tosa.tile %a, %s2 : (tensor<2x?x3xf32>, !tosa.shape<3>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}
