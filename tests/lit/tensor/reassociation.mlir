// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK-LABEL: func.func @same_type(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3xf32>) -> tensor<2x3xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<2x3xf32>
// CHECK-NEXT:  }
func.func @same_type(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %0 = tensor.collapse_shape %x [[0], [1]] : tensor<2x3xf32> into tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: func.func @collapse_undoes_expand(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x?xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<?x?xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<?x?xf32>
// CHECK-NEXT:  }
func.func @collapse_undoes_expand(%x: tensor<?x?xf32>, %n: index) -> tensor<?x?xf32> {
  %0 = tensor.expand_shape %x [[0, 1], [2]] output_shape [%n, %n, %n] : tensor<?x?xf32> into tensor<?x?x?xf32>
  %1 = tensor.collapse_shape %0 [[0, 1], [2]] : tensor<?x?x?xf32> into tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: func.func @collapse_groups_otherwise(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x?xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<?x?xf32> {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1], [2]] output_shape [%[[ARG1]], %[[ARG1]], %[[ARG1]]] : tensor<?x?xf32> into tensor<?x?x?xf32>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[EXPANDED]] {{\[\[}}0], [1, 2]] : tensor<?x?x?xf32> into tensor<?x?xf32>
// CHECK-NEXT:    return %[[COLLAPSED]] : tensor<?x?xf32>
// CHECK-NEXT:  }
func.func @collapse_groups_otherwise(%x: tensor<?x?xf32>, %n: index) -> tensor<?x?xf32> {
  %0 = tensor.expand_shape %x [[0, 1], [2]] output_shape [%n, %n, %n] : tensor<?x?xf32> into tensor<?x?x?xf32>
  %1 = tensor.collapse_shape %0 [[0], [1, 2]] : tensor<?x?x?xf32> into tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: func.func @expand_undoes_collapse(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x3xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<?x3xf32> {
// CHECK-NEXT:    return %[[ARG0]] : tensor<?x3xf32>
// CHECK-NEXT:  }
func.func @expand_undoes_collapse(%x: tensor<?x3xf32>, %n: index) -> tensor<?x3xf32> {
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<?x3xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 3] : tensor<?xf32> into tensor<?x3xf32>
  return %1 : tensor<?x3xf32>
}

// CHECK-LABEL: func.func @expand_deals_sizes_anew(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x?xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<?x?xf32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<?x?xf32> into tensor<?xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[COLLAPSED]] {{\[\[}}0, 1]] output_shape [%[[ARG1]], %[[ARG2]]] : tensor<?xf32> into tensor<?x?xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<?x?xf32>
// CHECK-NEXT:  }
func.func @expand_deals_sizes_anew(%x: tensor<?x?xf32>, %m: index, %n: index) -> tensor<?x?xf32> {
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%m, %n] : tensor<?xf32> into tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: func.func @expand_deals_no_elements_anew(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x0xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<?x0xf32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<?x0xf32> into tensor<?xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[COLLAPSED]] {{\[\[}}0, 1]] output_shape [%[[ARG1]], 0] : tensor<?xf32> into tensor<?x0xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<?x0xf32>
// CHECK-NEXT:  }
func.func @expand_deals_no_elements_anew(%x: tensor<?x0xf32>, %n: index) -> tensor<?x0xf32> {
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<?x0xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 0] : tensor<?xf32> into tensor<?x0xf32>
  return %1 : tensor<?x0xf32>
}

// CHECK-LABEL: func.func @two_expands(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<?x2x3xf32> {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1, 2]] output_shape [%[[ARG1]], 2, 3] : tensor<?xf32> into tensor<?x2x3xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<?x2x3xf32>
// CHECK-NEXT:  }
func.func @two_expands(%x: tensor<?xf32>, %n: index) -> tensor<?x2x3xf32> {
  %0 = tensor.expand_shape %x [[0, 1]] output_shape [%n, 6] : tensor<?xf32> into tensor<?x6xf32>
  %1 = tensor.expand_shape %0 [[0], [1, 2]] output_shape [%n, 2, 3] : tensor<?x6xf32> into tensor<?x2x3xf32>
  return %1 : tensor<?x2x3xf32>
}

// CHECK-LABEL: func.func @two_collapses(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3x4x5xf32>) -> tensor<24x5xf32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1, 2], [3]] : tensor<2x3x4x5xf32> into tensor<24x5xf32>
// CHECK-NEXT:    return %[[COLLAPSED]] : tensor<24x5xf32>
// CHECK-NEXT:  }
func.func @two_collapses(%x: tensor<2x3x4x5xf32>) -> tensor<24x5xf32> {
  %0 = tensor.collapse_shape %x [[0, 1], [2], [3]] : tensor<2x3x4x5xf32> into tensor<6x4x5xf32>
  %1 = tensor.collapse_shape %0 [[0, 1], [2]] : tensor<6x4x5xf32> into tensor<24x5xf32>
  return %1 : tensor<24x5xf32>
}

// CHECK-LABEL: func.func @two_collapses_that_hide_a_size(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x3xf32>) -> tensor<f32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<?x3xf32> into tensor<?xf32>
// CHECK-NEXT:    %[[COLLAPSED_0:.*]] = tensor.collapse_shape %[[COLLAPSED]] [] : tensor<?xf32> into tensor<f32>
// CHECK-NEXT:    return %[[COLLAPSED_0]] : tensor<f32>
// CHECK-NEXT:  }
func.func @two_collapses_that_hide_a_size(%x: tensor<?x3xf32>) -> tensor<f32> {
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<?x3xf32> into tensor<?xf32>
  %1 = tensor.collapse_shape %0 [] : tensor<?xf32> into tensor<f32>
  return %1 : tensor<f32>
}

// CHECK-LABEL: func.func @expand_of_collapse_collapses(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x2x3x5xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<?x15xf32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1], [2, 3]] : tensor<?x2x3x5xf32> into tensor<?x15xf32>
// CHECK-NEXT:    return %[[COLLAPSED]] : tensor<?x15xf32>
// CHECK-NEXT:  }
func.func @expand_of_collapse_collapses(%x: tensor<?x2x3x5xf32>, %n: index) -> tensor<?x15xf32> {
  %0 = tensor.collapse_shape %x [[0, 1, 2, 3]] : tensor<?x2x3x5xf32> into tensor<?xf32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%n, 15] : tensor<?xf32> into tensor<?x15xf32>
  return %1 : tensor<?x15xf32>
}

// CHECK-LABEL: func.func @expand_of_collapse_expands(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<6x4xf32>) -> tensor<2x3x1x4xf32> {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1], [2, 3]] output_shape [2, 3, 1, 4] : tensor<6x4xf32> into tensor<2x3x1x4xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<2x3x1x4xf32>
// CHECK-NEXT:  }
func.func @expand_of_collapse_expands(%x: tensor<6x4xf32>) -> tensor<2x3x1x4xf32> {
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
  %1 = tensor.expand_shape %0 [[0, 1, 2, 3]] output_shape [2, 3, 1, 4] : tensor<24xf32> into tensor<2x3x1x4xf32>
  return %1 : tensor<2x3x1x4xf32>
}

// CHECK-LABEL: func.func @expand_of_collapse_through_rank_0(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<1x1x1xf32>) -> tensor<1x1xf32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0], [1, 2]] : tensor<1x1x1xf32> into tensor<1x1xf32>
// CHECK-NEXT:    return %[[COLLAPSED]] : tensor<1x1xf32>
// CHECK-NEXT:  }
func.func @expand_of_collapse_through_rank_0(%x: tensor<1x1x1xf32>) -> tensor<1x1xf32> {
  %0 = tensor.collapse_shape %x [] : tensor<1x1x1xf32> into tensor<f32>
  %1 = tensor.expand_shape %0 [] output_shape [1, 1] : tensor<f32> into tensor<1x1xf32>
  return %1 : tensor<1x1xf32>
}

// CHECK-LABEL: func.func @expand_of_collapse_cuts_elsewhere(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<6x4xf32>) -> tensor<4x3x2xf32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<6x4xf32> into tensor<24xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[COLLAPSED]] {{\[\[}}0, 1, 2]] output_shape [4, 3, 2] : tensor<24xf32> into tensor<4x3x2xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<4x3x2xf32>
// CHECK-NEXT:  }
func.func @expand_of_collapse_cuts_elsewhere(%x: tensor<6x4xf32>) -> tensor<4x3x2xf32> {
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<6x4xf32> into tensor<24xf32>
  %1 = tensor.expand_shape %0 [[0, 1, 2]] output_shape [4, 3, 2] : tensor<24xf32> into tensor<4x3x2xf32>
  return %1 : tensor<4x3x2xf32>
}

// CHECK-LABEL: func.func @collapse_of_expand_collapses(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<6x4x5xf32>) -> tensor<24x5xf32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1], [2]] : tensor<6x4x5xf32> into tensor<24x5xf32>
// CHECK-NEXT:    return %[[COLLAPSED]] : tensor<24x5xf32>
// CHECK-NEXT:  }
func.func @collapse_of_expand_collapses(%x: tensor<6x4x5xf32>) -> tensor<24x5xf32> {
  %0 = tensor.expand_shape %x [[0, 1], [2], [3]] output_shape [2, 3, 4, 5] : tensor<6x4x5xf32> into tensor<2x3x4x5xf32>
  %1 = tensor.collapse_shape %0 [[0, 1, 2], [3]] : tensor<2x3x4x5xf32> into tensor<24x5xf32>
  return %1 : tensor<24x5xf32>
}

// CHECK-LABEL: func.func @collapse_of_expand_expands(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<?x4xf32> {
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG1]], %[[ARG2]] : index
// CHECK-NEXT:    %[[MULI_1:.*]] = arith.muli %[[MULI]], %[[C3]] : index
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1]] output_shape [%[[MULI_1]], 4] : tensor<?xf32> into tensor<?x4xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<?x4xf32>
// CHECK-NEXT:  }
func.func @collapse_of_expand_expands(%x: tensor<?xf32>, %m: index, %n: index) -> tensor<?x4xf32> {
  %0 = tensor.expand_shape %x [[0, 1, 2, 3, 4]] output_shape [%m, %n, 3, 2, 2] : tensor<?xf32> into tensor<?x?x3x2x2xf32>
  %1 = tensor.collapse_shape %0 [[0, 1, 2], [3, 4]] : tensor<?x?x3x2x2xf32> into tensor<?x4xf32>
  return %1 : tensor<?x4xf32>
}

// CHECK-LABEL: func.func @collapse_of_expand_casts(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<6xf32, "tiled">) -> tensor<6xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<6xf32, "tiled"> to tensor<6xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<6xf32>
// CHECK-NEXT:  }
func.func @collapse_of_expand_casts(%x: tensor<6xf32, "tiled">) -> tensor<6xf32> {
  %0 = tensor.expand_shape %x [[0, 1]] output_shape [2, 3] : tensor<6xf32, "tiled"> into tensor<2x3xf32>
  %1 = tensor.collapse_shape %0 [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  return %1 : tensor<6xf32>
}

// CHECK-LABEL: func.func @expand_of_cast(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<6x?xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<?x3x?xf32> {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1], [2]] output_shape [2, 3, %[[ARG1]]] : tensor<6x?xf32> into tensor<2x3x?xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[EXPANDED]] : tensor<2x3x?xf32> to tensor<?x3x?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?x3x?xf32>
// CHECK-NEXT:  }
func.func @expand_of_cast(%y: tensor<6x?xf32>, %n: index) -> tensor<?x3x?xf32> {
  %c2 = arith.constant 2 : index
  %x = tensor.cast %y : tensor<6x?xf32> to tensor<?x?xf32>
  %0 = tensor.expand_shape %x [[0, 1], [2]] output_shape [%c2, 3, %n] : tensor<?x?xf32> into tensor<?x3x?xf32>
  return %0 : tensor<?x3x?xf32>
}

// CHECK-LABEL: func.func @expand_of_cast_to_negative_size(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<6xf32>) -> tensor<?x3xf32> {
// CHECK-NEXT:    %[[C_2:.*]] = arith.constant -2 : index
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<6xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[CAST]] {{\[\[}}0, 1]] output_shape [%[[C_2]], 3] : tensor<?xf32> into tensor<?x3xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<?x3xf32>
// CHECK-NEXT:  }
func.func @expand_of_cast_to_negative_size(%y: tensor<6xf32>) -> tensor<?x3xf32> {
  %c-2 = arith.constant -2 : index
  %x = tensor.cast %y : tensor<6xf32> to tensor<?xf32>
  %0 = tensor.expand_shape %x [[0, 1]] output_shape [%c-2, 3] : tensor<?xf32> into tensor<?x3xf32>
  return %0 : tensor<?x3xf32>
}

// CHECK-LABEL: func.func @expand_of_cast_keeps_encoding(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<6xf32, "tiled">) -> tensor<?x3xf32, "tiled"> {
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG0]] {{\[\[}}0, 1]] output_shape [2, 3] : tensor<6xf32, "tiled"> into tensor<2x3xf32, "tiled">
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[EXPANDED]] : tensor<2x3xf32, "tiled"> to tensor<?x3xf32, "tiled">
// CHECK-NEXT:    return %[[CAST]] : tensor<?x3xf32, "tiled">
// CHECK-NEXT:  }
func.func @expand_of_cast_keeps_encoding(%y: tensor<6xf32, "tiled">) -> tensor<?x3xf32, "tiled"> {
  %c2 = arith.constant 2 : index
  %x = tensor.cast %y : tensor<6xf32, "tiled"> to tensor<?xf32, "tiled">
  %0 = tensor.expand_shape %x [[0, 1]] output_shape [%c2, 3] : tensor<?xf32, "tiled"> into tensor<?x3xf32, "tiled">
  return %0 : tensor<?x3xf32, "tiled">
}

// CHECK-LABEL: func.func @collapse_of_cast(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x3xf32, "tiled">) -> tensor<?xf32, "tiled"> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<2x3xf32, "tiled"> into tensor<6xf32, "tiled">
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[COLLAPSED]] : tensor<6xf32, "tiled"> to tensor<?xf32, "tiled">
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32, "tiled">
// CHECK-NEXT:  }
func.func @collapse_of_cast(%y: tensor<2x3xf32, "tiled">) -> tensor<?xf32, "tiled"> {
  %x = tensor.cast %y : tensor<2x3xf32, "tiled"> to tensor<?x3xf32, "tiled">
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<?x3xf32, "tiled"> into tensor<?xf32, "tiled">
  return %0 : tensor<?xf32, "tiled">
}

// CHECK-LABEL: func.func @collapse_of_cast_to_same_type(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x?xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<2x?xf32> into tensor<?xf32>
// CHECK-NEXT:    return %[[COLLAPSED]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @collapse_of_cast_to_same_type(%y: tensor<2x?xf32>) -> tensor<?xf32> {
  %x = tensor.cast %y : tensor<2x?xf32> to tensor<?x?xf32>
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @of_splat(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> tensor<2x3xf32> {
// CHECK-NEXT:    %[[SPLAT:.*]] = tensor.splat %[[ARG0]] : tensor<2x3xf32>
// CHECK-NEXT:    return %[[SPLAT]] : tensor<2x3xf32>
// CHECK-NEXT:  }
func.func @of_splat(%v: f32) -> tensor<2x3xf32> {
  %x = tensor.splat %v : tensor<6xf32>
  %0 = tensor.expand_shape %x [[0, 1]] output_shape [2, 3] : tensor<6xf32> into tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: func.func @of_dynamic_splat(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: index) -> tensor<?xf32> {
// CHECK-NEXT:    %[[SPLAT:.*]] = tensor.splat %[[ARG0]][%[[ARG1]]] : tensor<?x2xf32>
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[SPLAT]] {{\[\[}}0, 1]] : tensor<?x2xf32> into tensor<?xf32>
// CHECK-NEXT:    return %[[COLLAPSED]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @of_dynamic_splat(%v: f32, %n: index) -> tensor<?xf32> {
  %x = tensor.splat %v[%n] : tensor<?x2xf32>
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<?x2xf32> into tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @of_elements(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: f32) -> tensor<2xf32> {
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[ARG0]], %[[ARG1]] : tensor<2xf32>
// CHECK-NEXT:    return %[[FROM_ELEMENTS]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @of_elements(%a: f32, %b: f32) -> tensor<2xf32> {
  %x = tensor.from_elements %a, %b : tensor<2x1xf32>
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<2x1xf32> into tensor<2xf32>
  return %0 : tensor<2xf32>
}
