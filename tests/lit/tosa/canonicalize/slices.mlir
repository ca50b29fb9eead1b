// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

!q8 = !quant.uniform<i8:f32, 0.5>

// CHECK-LABEL: func.func @whole(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xi8>) -> tensor<4xi8> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<4xi8>
// CHECK-NEXT:  }
func.func @whole(%x: tensor<4xi8>) -> tensor<4xi8> {
  %start = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.slice %x, %start, %size : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// CHECK-LABEL: func.func @same_dynamic_type_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xi8>) -> tensor<?xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<?xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<?xi8>
// CHECK-NEXT:  }
func.func @same_dynamic_type_stays(%x: tensor<?xi8>) -> tensor<?xi8> {
  %start = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.slice %x, %start, %size : (tensor<?xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}

// CHECK-LABEL: func.func @splat() -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<7> : tensor<2xi8>}> : () -> tensor<2xi8>
// CHECK-NEXT:    return %[[CONST]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @splat() -> tensor<2xi8> {
  %c = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4xi8>
  %two = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.slice %c, %two, %two : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: func.func @one_element() -> tensor<1x1xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<5> : tensor<1x1xi8>}> : () -> tensor<1x1xi8>
// CHECK-NEXT:    return %[[CONST]] : tensor<1x1xi8>
// CHECK-NEXT:  }
func.func @one_element() -> tensor<1x1xi8> {
  %c = "tosa.const"() <{values = dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>}> : () -> tensor<2x3xi8>
  %start = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.slice %c, %start, %start : (tensor<2x3xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1xi8>
  return %0 : tensor<1x1xi8>
}

// CHECK-LABEL: func.func @quantized_or_elided_stays() -> (tensor<1x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<1xi8>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense_resource<__elided__> : tensor<4xi8>}> : () -> tensor<4xi8>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[CONST]], %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    %[[SLICE_1:.*]] = tosa.slice %[[CONST_1]], %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi8>
// CHECK-NEXT:    return %[[SLICE]], %[[SLICE_1]] : tensor<1x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<1xi8>
// CHECK-NEXT:  }
func.func @quantized_or_elided_stays() -> (tensor<1x!q8>, tensor<1xi8>) {
  %q = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4x!q8>
  %elided = "tosa.const"() <{values = dense_resource<__elided__> : tensor<4xi8>}> : () -> tensor<4xi8>
  %one = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.slice %q, %one, %one : (tensor<4x!q8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1x!q8>
  %1 = tosa.slice %elided, %one, %one : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<1xi8>
  return %0, %1 : tensor<1x!q8>, tensor<1xi8>
}

// CHECK-LABEL: func.func @open_size_that_the_result_shows(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x?xi8>) -> tensor<3x?xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<?x?xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x?xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<3x?xi8>
// CHECK-NEXT:  }
func.func @open_size_that_the_result_shows(%x: tensor<?x?xi8>) -> tensor<3x?xi8> {
  %start = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.slice %x, %start, %size : (tensor<?x?xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x?xi8>
  return %0 : tensor<3x?xi8>
}

// CHECK-LABEL: func.func @within_one_input_of_a_concat(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xi8>, %[[ARG1:[^ ,:]+]]: tensor<4xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[ARG1]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @within_one_input_of_a_concat(%a: tensor<3xi8>, %b: tensor<4xi8>) -> tensor<2xi8> {
  %start = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<3xi8>, tensor<4xi8>) -> tensor<7xi8>
  %1 = tosa.slice %0, %start, %size : (tensor<7xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: func.func @to_the_end_of_the_last_input(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xi8>, %[[ARG1:[^ ,:]+]]: tensor<4xi8>) -> tensor<?xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[ARG1]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<4xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<?xi8>
// CHECK-NEXT:  }
func.func @to_the_end_of_the_last_input(%a: tensor<3xi8>, %b: tensor<4xi8>) -> tensor<?xi8> {
  %start = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<3xi8>, tensor<4xi8>) -> tensor<7xi8>
  %1 = tosa.slice %0, %start, %size : (tensor<7xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}

// CHECK-LABEL: func.func @across_two_inputs_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xi8>, %[[ARG1:[^ ,:]+]]: tensor<4xi8>) -> (tensor<2xi8>, tensor<?xi8>) {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG1]] {axis = 0 : i32} : (tensor<3xi8>, tensor<4xi8>) -> tensor<7xi8>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[CONCAT]], %[[CONST_SHAPE]], %[[CONST_SHAPE]] : (tensor<7xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    %[[SLICE_1:.*]] = tosa.slice %[[CONCAT]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<7xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
// CHECK-NEXT:    return %[[SLICE]], %[[SLICE_1]] : tensor<2xi8>, tensor<?xi8>
// CHECK-NEXT:  }
func.func @across_two_inputs_stays(%a: tensor<3xi8>, %b: tensor<4xi8>) -> (tensor<2xi8>, tensor<?xi8>) {
  %two = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %rest = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<3xi8>, tensor<4xi8>) -> tensor<7xi8>
  %1 = tosa.slice %0, %two, %two : (tensor<7xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  %2 = tosa.slice %0, %two, %rest : (tensor<7xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
  return %1, %2 : tensor<2xi8>, tensor<?xi8>
}

// CHECK-LABEL: func.func @after_a_dynamic_input_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xi8>, %[[ARG1:[^ ,:]+]]: tensor<4xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<4> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG1]] {axis = 0 : i32} : (tensor<?xi8>, tensor<4xi8>) -> tensor<7xi8>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[CONCAT]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<7xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @after_a_dynamic_input_stays(%a: tensor<?xi8>, %b: tensor<4xi8>) -> tensor<2xi8> {
  %start = tosa.const_shape {values = dense<[4]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<?xi8>, tensor<4xi8>) -> tensor<7xi8>
  %1 = tosa.slice %0, %start, %size : (tensor<7xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: func.func @cuts_off_some_padding(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x4xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<?x6xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[-1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<1> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE_2]], %[[ARG1]] : (tensor<?x4xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<?x6xi8>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<?x6xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x6xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<?x6xi8>
// CHECK-NEXT:  }
func.func @cuts_off_some_padding(%x: tensor<?x4xi8>, %filler: tensor<1xi8>) -> tensor<?x6xi8> {
  %padding = tosa.const_shape {values = dense<[1, 1, 2, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %start = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[-1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.pad %x, %padding, %filler : (tensor<?x4xi8>, !tosa.shape<4>, tensor<1xi8>) -> tensor<?x9xi8>
  %1 = tosa.slice %0, %start, %size : (tensor<?x9xi8>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x6xi8>
  return %1 : tensor<?x6xi8>
}

// CHECK-LABEL: func.func @to_the_end_keeps_the_last_padding(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<?xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[0, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE_2]], %[[ARG1]] : (tensor<4xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<7xi8, "tiled">
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<7xi8, "tiled">, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<?xi8>
// CHECK-NEXT:  }
func.func @to_the_end_keeps_the_last_padding(%x: tensor<4xi8>, %filler: tensor<1xi8>) -> tensor<?xi8> {
  %padding = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %start = tosa.const_shape {values = dense<[3]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.pad %x, %padding, %filler : (tensor<4xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<9xi8, "tiled">
  %1 = tosa.slice %0, %start, %size : (tensor<9xi8, "tiled">, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}

// CHECK-LABEL: func.func @pad_with_another_user_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> (tensor<9xi8>, tensor<2xi8>) {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[ARG1]] : (tensor<4xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<9xi8>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_1]] : (tensor<9xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[PAD]], %[[SLICE]] : tensor<9xi8>, tensor<2xi8>
// CHECK-NEXT:  }
func.func @pad_with_another_user_stays(%x: tensor<4xi8>, %filler: tensor<1xi8>) -> (tensor<9xi8>, tensor<2xi8>) {
  %padding = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %two = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.pad %x, %padding, %filler : (tensor<4xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<9xi8>
  %1 = tosa.slice %0, %two, %two : (tensor<9xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %0, %1 : tensor<9xi8>, tensor<2xi8>
}

// CHECK-LABEL: func.func @padding_of_a_dynamic_axis_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[ARG1]] : (tensor<?xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<?xi8>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_1]] : (tensor<?xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @padding_of_a_dynamic_axis_stays(%x: tensor<?xi8>, %filler: tensor<1xi8>) -> tensor<2xi8> {
  %padding = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %two = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.pad %x, %padding, %filler : (tensor<?xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<?xi8>
  %1 = tosa.slice %0, %two, %two : (tensor<?xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// CHECK-LABEL: func.func @unknown_padding_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xi8>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[-1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[ARG0]], %[[CONST_SHAPE]], %[[ARG1]] : (tensor<4xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<?xi8>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[PAD]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_1]] : (tensor<?xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[SLICE]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @unknown_padding_stays(%x: tensor<4xi8>, %filler: tensor<1xi8>) -> tensor<2xi8> {
  %padding = tosa.const_shape {values = dense<[-1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %two = tosa.const_shape {values = dense<[2]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %0 = tosa.pad %x, %padding, %filler : (tensor<4xi8>, !tosa.shape<2>, tensor<1xi8>) -> tensor<?xi8>
  %1 = tosa.slice %0, %two, %two : (tensor<?xi8>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}
