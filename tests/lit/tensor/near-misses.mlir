// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// Each function stands at the edge of a condition in the code that it is named after.

// CHECK-LABEL: func.func @dim_of_sized_op(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> index {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[ARG1]], %[[ARG2]]) : tensor<?x3x?xf32>
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[EMPTY]], %[[ARG0]] : tensor<?x3x?xf32>
// CHECK-NEXT:    return %[[DIM]] : index
// CHECK-NEXT:  }
func.func @dim_of_sized_op(%c2: index, %arg0: index, %arg1: index) -> index {
  %0 = tensor.empty(%arg0, %arg1) : tensor<?x3x?xf32>
  %dim = tensor.dim %0, %c2 : tensor<?x3x?xf32>
  return %dim : index
}

// CHECK-LABEL: func.func @known_dim(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<7xf32>) -> index {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C1]] : tensor<7xf32>
// CHECK-NEXT:    return %[[DIM]] : index
// CHECK-NEXT:  }
func.func @known_dim(%arg0: tensor<7xf32>) -> index {
  %c-1 = arith.constant 1 : index
  %dim = tensor.dim %arg0, %c-1 : tensor<7xf32>
  return %dim : index
}

// CHECK-LABEL: func.func @extract_of_insert(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: tensor<?xf32>, %[[ARG2:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    %[[INSERTED:.*]] = tensor.insert %[[ARG2]] into %[[ARG1]][%[[ARG0]]] : tensor<?xf32>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[INSERTED]][%[[ARG0]]] : tensor<?xf32>
// CHECK-NEXT:    return %[[EXTRACTED]] : f32
// CHECK-NEXT:  }
func.func @extract_of_insert(%c2: index, %arg0: tensor<?xf32>, %arg1: f32) -> f32 {
  %inserted = tensor.insert %arg1 into %arg0[%c2] : tensor<?xf32>
  %extracted = tensor.extract %inserted[%c2] : tensor<?xf32>
  return %extracted : f32
}

// CHECK-LABEL: func.func @merge_orthogonal_pads(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][2, 0] [%[[ARG1]], 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0, 0] high[%[[ARG2]], 0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x9xf32> to tensor<6x9xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[PADDED]][0, 3] [6, %[[ARG2]]] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[EXTRACTED_SLICE_0]] low[0, -1] high[0, %[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:[^ ,:]+]]: index, %[[ARG4_1:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<6x?xf32> to tensor<6x6xf32>
// CHECK-NEXT:    return %[[PADDED_1]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @merge_orthogonal_pads(%arg0: tensor<9x9xf32>, %arg1: index, %arg2: index) -> tensor<6x6xf32> {
  %cst = arith.constant 0.000000e+00 : f32
  %extracted_slice = tensor.extract_slice %arg0[2, 0] [%arg1, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %padded = tensor.pad %extracted_slice low[0, 0] high[%arg2, 0] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %cst : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %extracted_slice_0 = tensor.extract_slice %padded[0, 3] [6, %arg2] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
  %padded_1 = tensor.pad %extracted_slice_0 low[0, -1] high[0, %arg1] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %cst : f32
  } : tensor<6x?xf32> to tensor<6x6xf32>
  return %padded_1 : tensor<6x6xf32>
}

// CHECK-LABEL: func.func @merge_orthogonal_pads_2(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG1]][2, 0] [%[[ARG2]], 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0, 0] high[%[[ARG3]], 0] {
// CHECK-NEXT:    ^bb0(%[[ARG4:[^ ,:]+]]: index, %[[ARG5:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG0]] : f32
// CHECK-NEXT:    } : tensor<?x9xf32> to tensor<6x9xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[PADDED]][0, 3] [6, %[[ARG3]]] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[EXTRACTED_SLICE_0]] low[0, 0] high[0, %[[ARG2]]] {
// CHECK-NEXT:    ^bb0(%[[ARG4_1:[^ ,:]+]]: index, %[[ARG5_1:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG0]] : f32
// CHECK-NEXT:    } : tensor<6x?xf32> to tensor<6x6xf32>
// CHECK-NEXT:    return %[[PADDED_1]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @merge_orthogonal_pads_2(%cst: f32, %arg0: tensor<9x9xf32>, %arg1: index, %arg2: index) -> tensor<6x6xf32> {
  %extracted_slice = tensor.extract_slice %arg0[2, 0] [%arg1, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %padded = tensor.pad %extracted_slice low[0, 0] high[%arg2, 0] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %cst : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %extracted_slice_0 = tensor.extract_slice %padded[0, 3] [6, %arg2] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
  %padded_1 = tensor.pad %extracted_slice_0 low[0, 0] high[0, %arg1] {
  ^bb0(%arg3: index, %arg4: index):
    tensor.yield %cst : f32
  } : tensor<6x?xf32> to tensor<6x6xf32>
  return %padded_1 : tensor<6x6xf32>
}

// CHECK-LABEL: func.func @expand_of_collapse(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x1x1xi16>) -> tensor<?x1xi16> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] [] : tensor<1x1x1xi16> into tensor<i16>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[COLLAPSED]] [] output_shape [1, 1] : tensor<i16> into tensor<?x1xi16>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<?x1xi16>
// CHECK-NEXT:  }
func.func @expand_of_collapse(%arg0: tensor<1x1x1xi16>) -> tensor<?x1xi16> {
  %collapsed = tensor.collapse_shape %arg0 [] : tensor<1x1x1xi16> into tensor<i16>
  %expanded = tensor.expand_shape %collapsed [] output_shape [1, 1] : tensor<i16> into tensor<?x1xi16>
  return %expanded : tensor<?x1xi16>
}

// CHECK-LABEL: func.func @make_expand_static(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<?x4xf32> {
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG1]], %[[ARG2]] : index
// CHECK-NEXT:    %[[MULI_1:.*]] = arith.muli %[[MULI]], %[[C3]] : index
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1]] output_shape [%[[MULI_1]], 4] : tensor<?xf32> into tensor<?x4xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<?x4xf32>
// CHECK-NEXT:  }
func.func @make_expand_static(%arg0: tensor<?xf32>, %arg1: index, %arg2: index) -> tensor<?x4xf32> {
  %expanded = tensor.expand_shape %arg0 [[0, 1, 2, 3, 4]] output_shape [%arg1, %arg2, 3, 2, 2] : tensor<?xf32> into tensor<4x?x3x2x2xf32>
  %collapsed = tensor.collapse_shape %expanded [[0, 1, 2], [3, 4]] : tensor<4x?x3x2x2xf32> into tensor<?x4xf32>
  return %collapsed : tensor<?x4xf32>
}

// CHECK-LABEL: func.func @make_expand_static_2(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<6x?xf16>, %[[ARG1:[^ ,:]+]]: index) -> tensor<?x3x?xf16> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<6x?xf16> to tensor<?x?xf16>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[CAST]] : tensor<?x?xf16> to tensor<9x?xf16>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[CAST_0]] {{\[\[}}0, 1], [2]] output_shape [3, 3, %[[ARG1]]] : tensor<9x?xf16> into tensor<3x3x?xf16>
// CHECK-NEXT:    %[[CAST_1:.*]] = tensor.cast %[[EXPANDED]] : tensor<3x3x?xf16> to tensor<?x3x?xf16>
// CHECK-NEXT:    return %[[CAST_1]] : tensor<?x3x?xf16>
// CHECK-NEXT:  }
func.func @make_expand_static_2(%arg0: tensor<6x?xf16>, %arg1: index) -> tensor<?x3x?xf16> {
  %c2 = arith.constant 3 : index
  %cast = tensor.cast %arg0 : tensor<6x?xf16> to tensor<?x?xf16>
  %expanded = tensor.expand_shape %cast [[0, 1], [2]] output_shape [%c2, 6, %arg1] : tensor<?x?xf16> into tensor<?x3x?xf16>
  return %expanded : tensor<?x3x?xf16>
}

// CHECK-LABEL: func.func @merge_reshapes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xindex>, %[[ARG2:[^ ,:]+]]: tensor<1xindex>) -> tensor<7xf32> {
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[ARG2]]) : (tensor<?xf32>, tensor<1xindex>) -> tensor<7xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<7xf32>
// CHECK-NEXT:  }
func.func @merge_reshapes(%arg0: tensor<?xf32>, %arg1: tensor<2xindex>, %arg2: tensor<1xindex>) -> tensor<7xf32> {
  %reshape = tensor.reshape %arg0(%arg1) : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %reshape_0 = tensor.reshape %reshape(%arg2) : (tensor<?x?xf32>, tensor<1xindex>) -> tensor<7xf32>
  return %reshape_0 : tensor<7xf32>
}

// CHECK-LABEL: func.func @reshape_to_own_shape(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<*xf32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<*xf32>
// CHECK-NEXT:    %[[DIM_0:.*]] = tensor.dim %[[ARG0]], %[[C1]] : tensor<*xf32>
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[DIM_0]], %[[DIM]] : tensor<2xindex>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[FROM_ELEMENTS]]) : (tensor<*xf32>, tensor<2xindex>) -> tensor<*xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @reshape_to_own_shape(%arg0: tensor<*xf32>) -> tensor<*xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %dim = tensor.dim %arg0, %c0 : tensor<*xf32>
  %dim_0 = tensor.dim %arg0, %c1 : tensor<*xf32>
  %from_elements = tensor.from_elements %dim_0, %dim : tensor<2xindex>
  %reshape = tensor.reshape %arg0(%from_elements) : (tensor<*xf32>, tensor<2xindex>) -> tensor<*xf32>
  return %reshape : tensor<*xf32>
}

// CHECK-LABEL: func.func @reshape_to_own_shape_2(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x3xf32>) -> tensor<?x3xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<3> : tensor<2xindex>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[CST]]) : (tensor<?x3xf32>, tensor<2xindex>) -> tensor<?x3xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<?x3xf32>
// CHECK-NEXT:  }
func.func @reshape_to_own_shape_2(%arg0: tensor<?x3xf32>) -> tensor<?x3xf32> {
  %c0 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %dim = tensor.dim %arg0, %c0 : tensor<?x3xf32>
  %from_elements = tensor.from_elements %dim, %c3 : tensor<2xindex>
  %reshape = tensor.reshape %arg0(%from_elements) : (tensor<?x3xf32>, tensor<2xindex>) -> tensor<?x3xf32>
  return %reshape : tensor<?x3xf32>
}

// CHECK-LABEL: func.func @insert_extracted_slice(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<8xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<8xf32> {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][%[[ARG1]]] [2] [2] : tensor<8xf32> to tensor<2xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[EXTRACTED_SLICE]] into %[[ARG0]][%[[ARG1]]] [2] [1] : tensor<2xf32> into tensor<8xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE]] : tensor<8xf32>
// CHECK-NEXT:  }
func.func @insert_extracted_slice(%arg0: tensor<8xf32>, %arg1: index) -> tensor<8xf32> {
  %extracted_slice = tensor.extract_slice %arg0[%arg1] [2] [2] : tensor<8xf32> to tensor<2xf32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[%arg1] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %inserted_slice : tensor<8xf32>
}

// CHECK-LABEL: func.func @stride(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<8xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][1] [3] [0] : tensor<8xf32> to tensor<3xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[EXTRACTED_SLICE]] : tensor<3xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @stride(%arg0: tensor<8xf32>) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c2 = arith.constant 0 : index
  %extracted_slice = tensor.extract_slice %arg0[%c1] [%c3] [%c2] : tensor<8xf32> to tensor<?xf32>
  return %extracted_slice : tensor<?xf32>
}

// CHECK-LABEL: func.func @lines_up(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<0xf32>, %[[ARG1:[^ ,:]+]]: tensor<8x8xf32>, %[[ARG2:[^ ,:]+]]: index) -> tensor<8x8xf32> {
// CHECK-NEXT:    return %[[ARG1]] : tensor<8x8xf32>
// CHECK-NEXT:  }
func.func @lines_up(%arg0: tensor<0xf32>, %arg1: tensor<8x8xf32>, %arg2: index) -> tensor<8x8xf32> {
  %cast = tensor.cast %arg0 : tensor<0xf32> to tensor<?xf32>
  %inserted_slice = tensor.insert_slice %cast into %arg1[0, 0] [1, %arg2] [1, 1] : tensor<?xf32> into tensor<8x8xf32>
  return %inserted_slice : tensor<8x8xf32>
}

// CHECK-LABEL: func.func @orthogonal_pads_nofold(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][2, 0] [%[[ARG1]], 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] nofold low[0, 0] high[%[[ARG2]], 0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x9xf32> to tensor<6x9xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[PADDED]][0, 3] [6, %[[ARG2]]] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[EXTRACTED_SLICE_0]] low[0, 0] high[0, %[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:[^ ,:]+]]: index, %[[ARG4_1:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<6x?xf32> to tensor<6x6xf32>
// CHECK-NEXT:    return %[[PADDED_1]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @orthogonal_pads_nofold(%x: tensor<9x9xf32>, %n: index, %m: index) -> tensor<6x6xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %x[2, 0] [%n, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %1 = tensor.pad %0 nofold low[0, 0] high[%m, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %2 = tensor.extract_slice %1[0, 3] [6, %m] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[0, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<6x?xf32> to tensor<6x6xf32>
  return %3 : tensor<6x6xf32>
}

// CHECK-LABEL: func.func @orthogonal_pads_low(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][2, 0] [%[[ARG1]], 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[1, 0] high[%[[ARG2]], 0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x9xf32> to tensor<6x9xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[PADDED]][0, 3] [6, %[[ARG2]]] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[EXTRACTED_SLICE_0]] low[0, 0] high[0, %[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:[^ ,:]+]]: index, %[[ARG4_1:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<6x?xf32> to tensor<6x6xf32>
// CHECK-NEXT:    return %[[PADDED_1]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @orthogonal_pads_low(%x: tensor<9x9xf32>, %n: index, %m: index) -> tensor<6x6xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %x[2, 0] [%n, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %1 = tensor.pad %0 low[1, 0] high[%m, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %2 = tensor.extract_slice %1[0, 3] [6, %m] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[0, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<6x?xf32> to tensor<6x6xf32>
  return %3 : tensor<6x6xf32>
}

// CHECK-LABEL: func.func @orthogonal_pads_other_value(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][2, 0] [%[[ARG1]], 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0, 0] high[%[[ARG2]], 0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x9xf32> to tensor<6x9xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_1:.*]] = tensor.extract_slice %[[PADDED]][0, 3] [6, %[[ARG2]]] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
// CHECK-NEXT:    %[[PADDED_2:.*]] = tensor.pad %[[EXTRACTED_SLICE_1]] low[0, 0] high[0, %[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:[^ ,:]+]]: index, %[[ARG4_1:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST_0]] : f32
// CHECK-NEXT:    } : tensor<6x?xf32> to tensor<6x6xf32>
// CHECK-NEXT:    return %[[PADDED_2]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @orthogonal_pads_other_value(%x: tensor<9x9xf32>, %n: index, %m: index) -> tensor<6x6xf32> {
  %zero = arith.constant 0.0 : f32
  %one = arith.constant 1.0 : f32
  %0 = tensor.extract_slice %x[2, 0] [%n, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %1 = tensor.pad %0 low[0, 0] high[%m, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %2 = tensor.extract_slice %1[0, 3] [6, %m] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[0, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %one : f32
  } : tensor<6x?xf32> to tensor<6x6xf32>
  return %3 : tensor<6x6xf32>
}

// CHECK-LABEL: func.func @orthogonal_pads_same_dim(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][2, 0] [%[[ARG1]], 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0, 0] high[%[[ARG2]], 0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x9xf32> to tensor<6x9xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[PADDED]][0, 3] [6, %[[ARG2]]] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[EXTRACTED_SLICE_0]] low[0, 0] high[%[[ARG1]], %[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:[^ ,:]+]]: index, %[[ARG4_1:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<6x?xf32> to tensor<6x6xf32>
// CHECK-NEXT:    return %[[PADDED_1]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @orthogonal_pads_same_dim(%x: tensor<9x9xf32>, %n: index, %m: index) -> tensor<6x6xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %x[2, 0] [%n, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %1 = tensor.pad %0 low[0, 0] high[%m, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %2 = tensor.extract_slice %1[0, 3] [6, %m] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[%n, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<6x?xf32> to tensor<6x6xf32>
  return %3 : tensor<6x6xf32>
}

// CHECK-LABEL: func.func @orthogonal_pads_strided(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][2, 0] [%[[ARG1]], 9] [2, 1] : tensor<9x9xf32> to tensor<?x9xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0, 0] high[%[[ARG2]], 0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x9xf32> to tensor<6x9xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[PADDED]][0, 3] [6, %[[ARG2]]] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[EXTRACTED_SLICE_0]] low[0, 0] high[0, %[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:[^ ,:]+]]: index, %[[ARG4_1:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<6x?xf32> to tensor<6x6xf32>
// CHECK-NEXT:    return %[[PADDED_1]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @orthogonal_pads_strided(%x: tensor<9x9xf32>, %n: index, %m: index) -> tensor<6x6xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %x[2, 0] [%n, 9] [2, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %1 = tensor.pad %0 low[0, 0] high[%m, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %2 = tensor.extract_slice %1[0, 3] [6, %m] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[0, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<6x?xf32> to tensor<6x6xf32>
  return %3 : tensor<6x6xf32>
}

// CHECK-LABEL: func.func @orthogonal_pads_moved_after_padding(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][2, 0] [%[[ARG1]], 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0, 0] high[%[[ARG2]], 0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x9xf32> to tensor<6x9xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[PADDED]][%[[ARG1]], 3] [6, %[[ARG2]]] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[EXTRACTED_SLICE_0]] low[0, 0] high[0, %[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:[^ ,:]+]]: index, %[[ARG4_1:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<6x?xf32> to tensor<6x6xf32>
// CHECK-NEXT:    return %[[PADDED_1]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @orthogonal_pads_moved_after_padding(%x: tensor<9x9xf32>, %n: index, %m: index) -> tensor<6x6xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %x[2, 0] [%n, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %1 = tensor.pad %0 low[0, 0] high[%m, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %2 = tensor.extract_slice %1[%n, 3] [6, %m] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[0, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<6x?xf32> to tensor<6x6xf32>
  return %3 : tensor<6x6xf32>
}

// CHECK-LABEL: func.func @orthogonal_pads_both_move(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][2, %[[ARG1]]] [%[[ARG1]], 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0, 0] high[%[[ARG2]], 0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x9xf32> to tensor<6x9xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[PADDED]][0, 3] [6, %[[ARG2]]] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[EXTRACTED_SLICE_0]] low[0, 0] high[0, %[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:[^ ,:]+]]: index, %[[ARG4_1:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<6x?xf32> to tensor<6x6xf32>
// CHECK-NEXT:    return %[[PADDED_1]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @orthogonal_pads_both_move(%x: tensor<9x9xf32>, %n: index, %m: index) -> tensor<6x6xf32> {
  %zero = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %x[2, %n] [%n, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %1 = tensor.pad %0 low[0, 0] high[%m, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %2 = tensor.extract_slice %1[0, 3] [6, %m] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[0, %n] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : f32
  } : tensor<6x?xf32> to tensor<6x6xf32>
  return %3 : tensor<6x6xf32>
}

// CHECK-LABEL: func.func @pad_of_slice_of_no_pad(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: f32) -> (tensor<6xf32>, tensor<6xf32>) {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[0] high[%[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG2]] : f32
// CHECK-NEXT:    } : tensor<9xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[PADDED]][1] [4] [1] : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0] high[2] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG2]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<6xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_1:.*]] = tensor.extract_slice %[[ARG0]][1] [4] [1] : tensor<9xf32> to tensor<4xf32>
// CHECK-NEXT:    %[[PADDED_2:.*]] = tensor.pad %[[EXTRACTED_SLICE_1]] low[0] high[2] {
// CHECK-NEXT:    ^bb0(%[[ARG3_2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG2]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<6xf32>
// CHECK-NEXT:    return %[[PADDED_0]], %[[PADDED_2]] : tensor<6xf32>, tensor<6xf32>
// CHECK-NEXT:  }
func.func @pad_of_slice_of_no_pad(%x: tensor<9xf32>, %n: index, %v: f32) -> (tensor<6xf32>, tensor<6xf32>) {
  %0 = tensor.pad %x low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<9xf32> to tensor<?xf32>
  %1 = tensor.extract_slice %0[1] [4] [1] : tensor<?xf32> to tensor<4xf32>
  %2 = tensor.pad %1 low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  %3 = tensor.extract_slice %x[1] [4] [1] : tensor<9xf32> to tensor<4xf32>
  %4 = tensor.pad %3 low[0] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<6xf32>
  return %2, %4 : tensor<6xf32>, tensor<6xf32>
}

// CHECK-LABEL: func.func private @effect() -> f32
func.func private @effect() -> f32

// CHECK-LABEL: func.func @extract_of_impure_generate(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> f32 {
// CHECK-NEXT:    %[[GENERATED:.*]] = tensor.generate {
// CHECK-NEXT:    ^bb0(%[[ARG1:.*]]: index):
// CHECK-NEXT:      %[[CALL:.*]] = func.call @effect() : () -> f32
// CHECK-NEXT:      tensor.yield %[[CALL]] : f32
// CHECK-NEXT:    } : tensor<4xf32>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[GENERATED]][%[[ARG0]]] : tensor<4xf32>
// CHECK-NEXT:    return %[[EXTRACTED]] : f32
// CHECK-NEXT:  }
func.func @extract_of_impure_generate(%i: index) -> f32 {
  %0 = tensor.generate {
  ^bb0(%at: index):
    %v = func.call @effect() : () -> f32
    tensor.yield %v : f32
  } : tensor<4xf32>
  %1 = tensor.extract %0[%i] : tensor<4xf32>
  return %1 : f32
}

// CHECK-LABEL: func.func @reshape_to_anothers_shape(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x?xf32>, %[[ARG1:[^ ,:]+]]: tensor<?x?xf32>, %[[ARG2:[^ ,:]+]]: tensor<4xf32>, %[[ARG3:[^ ,:]+]]: tensor<2xindex>) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?x?xf32>
// CHECK-NEXT:    %[[DIM_0:.*]] = tensor.dim %[[ARG1]], %[[C1]] : tensor<?x?xf32>
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[DIM]], %[[DIM_0]] : tensor<2xindex>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[FROM_ELEMENTS]]) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
// CHECK-NEXT:    %[[RESHAPE_1:.*]] = tensor.reshape %[[ARG2]](%[[ARG3]]) : (tensor<4xf32>, tensor<2xindex>) -> tensor<?x?xf32>
// CHECK-NEXT:    return %[[RESHAPE]], %[[RESHAPE_1]] : tensor<?x?xf32>, tensor<?x?xf32>
// CHECK-NEXT:  }
func.func @reshape_to_anothers_shape(%x: tensor<?x?xf32>, %y: tensor<?x?xf32>, %flat: tensor<4xf32>, %one: tensor<2xindex>) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %y, %c0 : tensor<?x?xf32>
  %m = tensor.dim %y, %c1 : tensor<?x?xf32>
  %shape = tensor.from_elements %n, %m : tensor<2xindex>
  %0 = tensor.reshape %x(%shape) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %1 = tensor.reshape %flat(%one) : (tensor<4xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  return %0, %1 : tensor<?x?xf32>, tensor<?x?xf32>
}

// CHECK-LABEL: func.func @merge_reshapes_to_dynamic(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xindex>, %[[ARG2:[^ ,:]+]]: tensor<3xindex>) -> tensor<?x?x?xf32> {
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[ARG2]]) : (tensor<4xf32>, tensor<3xindex>) -> tensor<?x?x?xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<?x?x?xf32>
// CHECK-NEXT:  }
func.func @merge_reshapes_to_dynamic(%x: tensor<4xf32>, %s: tensor<2xindex>, %t: tensor<3xindex>) -> tensor<?x?x?xf32> {
  %0 = tensor.reshape %x(%s) : (tensor<4xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %1 = tensor.reshape %0(%t) : (tensor<?x?xf32>, tensor<3xindex>) -> tensor<?x?x?xf32>
  return %1 : tensor<?x?x?xf32>
}

// CHECK-LABEL: func.func @extract_inserted_slice_of_another_rank(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: tensor<3x4xf32>) -> tensor<1x4xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][1, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<3x4xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[INSERTED_SLICE]][1, 0] [1, 4] [1, 1] : tensor<3x4xf32> to tensor<1x4xf32>
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]] : tensor<1x4xf32>
// CHECK-NEXT:  }
func.func @extract_inserted_slice_of_another_rank(%x: tensor<4xf32>, %y: tensor<3x4xf32>) -> tensor<1x4xf32> {
  %0 = tensor.insert_slice %x into %y[1, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<3x4xf32>
  %1 = tensor.extract_slice %0[1, 0] [1, 4] [1, 1] : tensor<3x4xf32> to tensor<1x4xf32>
  return %1 : tensor<1x4xf32>
}

// CHECK-LABEL: func.func @overwritten_slice_of_another_rank(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: tensor<3x4xf32>, %[[ARG2:[^ ,:]+]]: tensor<1x4xf32>) -> tensor<3x4xf32> {
// CHECK-NEXT:    %[[INSERTED_SLICE:.*]] = tensor.insert_slice %[[ARG0]] into %[[ARG1]][1, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<3x4xf32>
// CHECK-NEXT:    %[[INSERTED_SLICE_0:.*]] = tensor.insert_slice %[[ARG2]] into %[[INSERTED_SLICE]][1, 0] [1, 4] [1, 1] : tensor<1x4xf32> into tensor<3x4xf32>
// CHECK-NEXT:    return %[[INSERTED_SLICE_0]] : tensor<3x4xf32>
// CHECK-NEXT:  }
func.func @overwritten_slice_of_another_rank(%x: tensor<4xf32>, %y: tensor<3x4xf32>, %z: tensor<1x4xf32>) -> tensor<3x4xf32> {
  %0 = tensor.insert_slice %x into %y[1, 0] [1, 4] [1, 1] : tensor<4xf32> into tensor<3x4xf32>
  %1 = tensor.insert_slice %z into %0[1, 0] [1, 4] [1, 1] : tensor<1x4xf32> into tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// CHECK-LABEL: func.func @regroup_scalars_of_dynamic_size(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: index) -> tensor<?xf32> {
// CHECK-NEXT:    %[[SPLAT:.*]] = tensor.splat %[[ARG0]][%[[ARG1]]] : tensor<?x2xf32>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[SPLAT]] {{\[\[}}0, 1]] : tensor<?x2xf32> into tensor<?xf32>
// CHECK-NEXT:    return %[[COLLAPSED]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @regroup_scalars_of_dynamic_size(%v: f32, %n: index) -> tensor<?xf32> {
  %0 = tensor.splat %v[%n] : tensor<?x2xf32>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<?x2xf32> into tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: func.func @expand_of_collapse_of_one_rank(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x6xf32>) -> tensor<3x4xf32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<2x6xf32> into tensor<12xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[COLLAPSED]] {{\[\[}}0, 1]] output_shape [3, 4] : tensor<12xf32> into tensor<3x4xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<3x4xf32>
// CHECK-NEXT:  }
func.func @expand_of_collapse_of_one_rank(%x: tensor<2x6xf32>) -> tensor<3x4xf32> {
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<2x6xf32> into tensor<12xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [3, 4] : tensor<12xf32> into tensor<3x4xf32>
  return %1 : tensor<3x4xf32>
}

// CHECK-LABEL: func.func @collapse_across_expanded_groups(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4x4x2xf32>) -> tensor<2x16xf32> {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1], [2], [3]] output_shape [2, 2, 4, 2] : tensor<4x4x2xf32> into tensor<2x2x4x2xf32>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[EXPANDED]] {{\[\[}}0], [1, 2, 3]] : tensor<2x2x4x2xf32> into tensor<2x16xf32>
// CHECK-NEXT:    return %[[COLLAPSED]] : tensor<2x16xf32>
// CHECK-NEXT:  }
func.func @collapse_across_expanded_groups(%x: tensor<4x4x2xf32>) -> tensor<2x16xf32> {
  %0 = tensor.expand_shape %x [[0, 1], [2], [3]] output_shape [2, 2, 4, 2] : tensor<4x4x2xf32> into tensor<2x2x4x2xf32>
  %1 = tensor.collapse_shape %0 [[0], [1, 2, 3]] : tensor<2x2x4x2xf32> into tensor<2x16xf32>
  return %1 : tensor<2x16xf32>
}

// CHECK-LABEL: func.func @dim_of_static_size_of_empty(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> index {
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    return %[[C3]] : index
// CHECK-NEXT:  }
func.func @dim_of_static_size_of_empty(%n: index) -> index {
  %c1 = arith.constant 1 : index
  %0 = tensor.empty(%n) : tensor<?x3xf32>
  %1 = tensor.dim %0, %c1 : tensor<?x3xf32>
  return %1 : index
}
