// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

!q8 = !quant.uniform<i8:f32, 0.5>

// CHECK-LABEL: func.func @reverse_splat() -> tensor<4x!quant.uniform<i8:f32, 5.000000e-01>> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    return %[[CONST]] : tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:  }
func.func @reverse_splat() -> tensor<4x!q8> {
  %c = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4x!q8>
  %0 = tosa.reverse %c {axis = 0 : i32} : (tensor<4x!q8>) -> tensor<4x!q8>
  return %0 : tensor<4x!q8>
}

// CHECK-LABEL: func.func @reverse_to_a_dynamic_result_stays() -> tensor<?xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4xi8>
// CHECK-NEXT:    %[[REVERSE:.*]] = tosa.reverse %[[CONST]] {axis = 0 : i32} : (tensor<4xi8>) -> tensor<?xi8>
// CHECK-NEXT:    return %[[REVERSE]] : tensor<?xi8>
// CHECK-NEXT:  }
func.func @reverse_to_a_dynamic_result_stays() -> tensor<?xi8> {
  %c = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4xi8>
  %0 = tosa.reverse %c {axis = 0 : i32} : (tensor<4xi8>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}

// CHECK-LABEL: func.func @reverse_only_the_unit_axis(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4xi8>) -> tensor<1x4xi8> {
// CHECK-NEXT:    %[[REVERSE:.*]] = tosa.reverse %[[ARG0]] {axis = 1 : i32} : (tensor<1x4xi8>) -> tensor<1x4xi8>
// CHECK-NEXT:    return %[[REVERSE]] : tensor<1x4xi8>
// CHECK-NEXT:  }
func.func @reverse_only_the_unit_axis(%x: tensor<1x4xi8>) -> tensor<1x4xi8> {
  %0 = tosa.reverse %x {axis = 0 : i32} : (tensor<1x4xi8>) -> tensor<1x4xi8>
  %1 = tosa.reverse %0 {axis = 1 : i32} : (tensor<1x4xi8>) -> tensor<1x4xi8>
  return %1 : tensor<1x4xi8>
}

// CHECK-LABEL: func.func @tile_once(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x4xi8>) -> tensor<?x4xi8> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<?x4xi8>
// CHECK-NEXT:  }
func.func @tile_once(%x: tensor<?x4xi8>) -> tensor<?x4xi8> {
  %multiples = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.tile %x, %multiples : (tensor<?x4xi8>, !tosa.shape<2>) -> tensor<?x4xi8>
  return %0 : tensor<?x4xi8>
}

// CHECK-LABEL: func.func @tile_twice_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x4xi8>) -> tensor<?x4xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[TILE:.*]] = tosa.tile %[[ARG0]], %[[CONST_SHAPE]] : (tensor<?x4xi8>, !tosa.shape<2>) -> tensor<?x4xi8>
// CHECK-NEXT:    return %[[TILE]] : tensor<?x4xi8>
// CHECK-NEXT:  }
func.func @tile_twice_stays(%x: tensor<?x4xi8>) -> tensor<?x4xi8> {
  %multiples = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.tile %x, %multiples : (tensor<?x4xi8>, !tosa.shape<2>) -> tensor<?x4xi8>
  return %0 : tensor<?x4xi8>
}

// CHECK-LABEL: func.func @resize_by_one(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xi8>) -> tensor<1x4x4x1xi8> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<1x4x4x1xi8>
// CHECK-NEXT:  }
func.func @resize_by_one(%x: tensor<1x4x4x1xi8>) -> tensor<1x4x4x1xi8> {
  %scale = tosa.const_shape {values = dense<[2, 2, 3, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %none = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %scale, %none, %none {mode = NEAREST_NEIGHBOR} : (tensor<1x4x4x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xi8>
  return %0 : tensor<1x4x4x1xi8>
}

// CHECK-LABEL: func.func @resize_with_an_offset_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x4x4x1xi8>) -> tensor<1x4x4x1xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESIZE:.*]] = tosa.resize %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_1]] {mode = NEAREST_NEIGHBOR} : (tensor<1x4x4x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xi8>
// CHECK-NEXT:    return %[[RESIZE]] : tensor<1x4x4x1xi8>
// CHECK-NEXT:  }
func.func @resize_with_an_offset_stays(%x: tensor<1x4x4x1xi8>) -> tensor<1x4x4x1xi8> {
  %scale = tosa.const_shape {values = dense<[2, 2, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %one = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %scale, %one, %one {mode = NEAREST_NEIGHBOR} : (tensor<1x4x4x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x4x1xi8>
  return %0 : tensor<1x4x4x1xi8>
}

// CHECK-LABEL: func.func @resize_by_two_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x?x?x1xi8>) -> tensor<1x?x?x1xi8> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESIZE:.*]] = tosa.resize %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE_1]] {mode = NEAREST_NEIGHBOR} : (tensor<1x?x?x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x?x1xi8>
// CHECK-NEXT:    return %[[RESIZE]] : tensor<1x?x?x1xi8>
// CHECK-NEXT:  }
func.func @resize_by_two_stays(%x: tensor<1x?x?x1xi8>) -> tensor<1x?x?x1xi8> {
  %scale = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %none = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %scale, %none, %none {mode = NEAREST_NEIGHBOR} : (tensor<1x?x?x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x?x?x1xi8>
  return %0 : tensor<1x?x?x1xi8>
}
