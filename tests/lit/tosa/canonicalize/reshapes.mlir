// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

!q8 = !quant.uniform<i8:f32, 0.5>

// CHECK-LABEL: func.func @same_type(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x4xf32>) -> tensor<?x4xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<?x4xf32>
// CHECK-NEXT:  }
func.func @same_type(%x: tensor<?x4xf32>) -> tensor<?x4xf32> {
  %shape = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %x, %shape : (tensor<?x4xf32>, !tosa.shape<2>) -> tensor<?x4xf32>
  return %0 : tensor<?x4xf32>
}

// CHECK-LABEL: func.func @two_dynamic_sizes_stay(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x?xf32>) -> tensor<?x?xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<?x?xf32>
// CHECK-NEXT:  }
func.func @two_dynamic_sizes_stay(%x: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %shape = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %x, %shape : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: func.func @chain(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x6xf32>) -> tensor<3x4xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<3x4xf32>
// CHECK-NEXT:  }
func.func @chain(%x: tensor<2x6xf32>) -> tensor<3x4xf32> {
  %flat = tosa.const_shape {values = dense<[12]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape = tosa.const_shape {values = dense<[3, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %x, %flat : (tensor<2x6xf32>, !tosa.shape<1>) -> tensor<12xf32>
  %1 = tosa.reshape %0, %shape : (tensor<12xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// CHECK-LABEL: func.func @there_and_back(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x6xf32>) -> tensor<2x6xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2x6xf32>
// CHECK-NEXT:  }
func.func @there_and_back(%x: tensor<2x6xf32>) -> tensor<2x6xf32> {
  %flat = tosa.const_shape {values = dense<[12]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %shape = tosa.const_shape {values = dense<[2, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %x, %flat : (tensor<2x6xf32>, !tosa.shape<1>) -> tensor<12xf32>
  %1 = tosa.reshape %0, %shape : (tensor<12xf32>, !tosa.shape<2>) -> tensor<2x6xf32>
  return %1 : tensor<2x6xf32>
}

// CHECK-LABEL: func.func @constant() -> tensor<2x2xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi8>}> : () -> tensor<2x2xi8>
// CHECK-NEXT:    return %[[CONST]] : tensor<2x2xi8>
// CHECK-NEXT:  }
func.func @constant() -> tensor<2x2xi8> {
  %c = "tosa.const"() <{values = dense<[1, 2, 3, 4]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %shape = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %c, %shape : (tensor<4xi8>, !tosa.shape<2>) -> tensor<2x2xi8>
  return %0 : tensor<2x2xi8>
}

// CHECK-LABEL: func.func @weights_stay_hex() -> tensor<2x51xi8> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<"0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465"> : tensor<2x51xi8>}> : () -> tensor<2x51xi8>
// CHECK-NEXT:    return %[[CONST]] : tensor<2x51xi8>
// CHECK-NEXT:  }
func.func @weights_stay_hex() -> tensor<2x51xi8> {
  %c = "tosa.const"() <{values = dense<"0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465"> : tensor<102xi8>}> : () -> tensor<102xi8>
  %shape = tosa.const_shape {values = dense<[2, 51]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %c, %shape : (tensor<102xi8>, !tosa.shape<2>) -> tensor<2x51xi8>
  return %0 : tensor<2x51xi8>
}

// CHECK-LABEL: func.func @shared_splat() -> (tensor<4xi8>, tensor<2x2xi8>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4xi8>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<7> : tensor<2x2xi8>}> : () -> tensor<2x2xi8>
// CHECK-NEXT:    return %[[CONST]], %[[CONST_1]] : tensor<4xi8>, tensor<2x2xi8>
// CHECK-NEXT:  }
func.func @shared_splat() -> (tensor<4xi8>, tensor<2x2xi8>) {
  %c = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4xi8>
  %shape = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %c, %shape : (tensor<4xi8>, !tosa.shape<2>) -> tensor<2x2xi8>
  return %c, %0 : tensor<4xi8>, tensor<2x2xi8>
}

// CHECK-LABEL: func.func @shared_constant_stays() -> (tensor<4xi8>, tensor<2x2xi8>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[1, 2, 3, 4]> : tensor<4xi8>}> : () -> tensor<4xi8>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[CONST]], %[[CONST_SHAPE]] : (tensor<4xi8>, !tosa.shape<2>) -> tensor<2x2xi8>
// CHECK-NEXT:    return %[[CONST]], %[[RESHAPE]] : tensor<4xi8>, tensor<2x2xi8>
// CHECK-NEXT:  }
func.func @shared_constant_stays() -> (tensor<4xi8>, tensor<2x2xi8>) {
  %c = "tosa.const"() <{values = dense<[1, 2, 3, 4]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %shape = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %c, %shape : (tensor<4xi8>, !tosa.shape<2>) -> tensor<2x2xi8>
  return %c, %0 : tensor<4xi8>, tensor<2x2xi8>
}

// CHECK-LABEL: func.func @constant_keeps_the_encoding_of_the_result() -> tensor<2x2xi8, "tiled"> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<{{\[\[}}1, 2], [3, 4]]> : tensor<2x2xi8>}> : () -> tensor<2x2xi8, "tiled">
// CHECK-NEXT:    return %[[CONST]] : tensor<2x2xi8, "tiled">
// CHECK-NEXT:  }
func.func @constant_keeps_the_encoding_of_the_result() -> tensor<2x2xi8, "tiled"> {
  %c = "tosa.const"() <{values = dense<[1, 2, 3, 4]> : tensor<4xi8>}> : () -> tensor<4xi8>
  %shape = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %c, %shape : (tensor<4xi8>, !tosa.shape<2>) -> tensor<2x2xi8, "tiled">
  return %0 : tensor<2x2xi8, "tiled">
}

// CHECK-LABEL: func.func @dynamic_quantized_or_elided_stays() -> (tensor<?x2xi8>, tensor<2x2x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2x2xi8>) {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4xi8>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    %[[CONST_2:.*]] = "tosa.const"() <{values = dense_resource<__elided__> : tensor<4xi8>}> : () -> tensor<4xi8>
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<2> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[CONST]], %[[CONST_SHAPE]] : (tensor<4xi8>, !tosa.shape<2>) -> tensor<?x2xi8>
// CHECK-NEXT:    %[[RESHAPE_1:.*]] = tosa.reshape %[[CONST_1]], %[[CONST_SHAPE]] : (tensor<4x!quant.uniform<i8:f32, 5.000000e-01>>, !tosa.shape<2>) -> tensor<2x2x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    %[[RESHAPE_2:.*]] = tosa.reshape %[[CONST_2]], %[[CONST_SHAPE]] : (tensor<4xi8>, !tosa.shape<2>) -> tensor<2x2xi8>
// CHECK-NEXT:    return %[[RESHAPE]], %[[RESHAPE_1]], %[[RESHAPE_2]] : tensor<?x2xi8>, tensor<2x2x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2x2xi8>
// CHECK-NEXT:  }
func.func @dynamic_quantized_or_elided_stays() -> (tensor<?x2xi8>, tensor<2x2x!q8>, tensor<2x2xi8>) {
  %c = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4xi8>
  %q = "tosa.const"() <{values = dense<7> : tensor<4xi8>}> : () -> tensor<4x!q8>
  %elided = "tosa.const"() <{values = dense_resource<__elided__> : tensor<4xi8>}> : () -> tensor<4xi8>
  %shape = tosa.const_shape {values = dense<[2, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %c, %shape : (tensor<4xi8>, !tosa.shape<2>) -> tensor<?x2xi8>
  %1 = tosa.reshape %q, %shape : (tensor<4x!q8>, !tosa.shape<2>) -> tensor<2x2x!q8>
  %2 = tosa.reshape %elided, %shape : (tensor<4xi8>, !tosa.shape<2>) -> tensor<2x2xi8>
  return %0, %1, %2 : tensor<?x2xi8>, tensor<2x2x!q8>, tensor<2x2xi8>
}
