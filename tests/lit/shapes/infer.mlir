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
