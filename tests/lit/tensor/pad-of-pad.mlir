// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK:       #[[$MAP:.*]] = affine_map<()[s0] -> (s0 + 2)>
// CHECK-NEXT:  #[[$MAP1:.*]] = affine_map<()[s0, s1] -> (s0 + s1)>
// CHECK-NEXT:  #[[$MAP2:.*]] = affine_map<()[s0] -> (-s0 + 3)>
// CHECK-LABEL: func.func @static_amounts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x2xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<8x8xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[4, 1] high[2, 5] {
// CHECK-NEXT:    ^bb0(%[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<2x2xf32> to tensor<8x8xf32>
// CHECK-NEXT:    return %[[PADDED]] : tensor<8x8xf32>
// CHECK-NEXT:  }
func.func @static_amounts(%x: tensor<2x2xf32>, %v: f32) -> tensor<8x8xf32> {
  %0 = tensor.pad %x low[1, 0] high[2, 1] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<2x2xf32> to tensor<5x3xf32>
  %1 = tensor.pad %0 low[3, 1] high[0, 4] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<5x3xf32> to tensor<8x8xf32>
  return %1 : tensor<8x8xf32>
}

// CHECK-LABEL: func.func @dynamic_amounts(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: index, %[[ARG3:[^ ,:]+]]: index) -> tensor<?xf32> {
// CHECK-NEXT:    %[[APPLY:.*]] = affine.apply #[[$MAP]]()[%[[ARG3]]]
// CHECK-NEXT:    %[[APPLY_1:.*]] = affine.apply #[[$MAP1]]()[%[[ARG3]], %[[ARG2]]]
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[%[[APPLY_1]]] high[%[[APPLY]]] {
// CHECK-NEXT:    ^bb0(%[[ARG4:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[PADDED]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @dynamic_amounts(%x: tensor<?xf32>, %v: f32, %m: index, %n: index) -> tensor<?xf32> {
  %0 = tensor.pad %x low[%m] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.pad %0 low[%n] high[%n] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: func.func @outer_crops(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<6xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[2] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<6xf32>
// CHECK-NEXT:    return %[[PADDED]] : tensor<6xf32>
// CHECK-NEXT:  }
func.func @outer_crops(%x: tensor<4xf32>, %v: f32) -> tensor<6xf32> {
  %0 = tensor.pad %x low[3] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<7xf32>
  %1 = tensor.pad %0 low[-1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<7xf32> to tensor<6xf32>
  return %1 : tensor<6xf32>
}

// CHECK-LABEL: func.func @inner_crops(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<5xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[0] high[-2] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<2xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[PADDED]] low[0] high[3] {
// CHECK-NEXT:    ^bb0(%[[ARG2_1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<2xf32> to tensor<5xf32>
// CHECK-NEXT:    return %[[PADDED_0]] : tensor<5xf32>
// CHECK-NEXT:  }
func.func @inner_crops(%x: tensor<4xf32>, %v: f32) -> tensor<5xf32> {
  %0 = tensor.pad %x low[0] high[-2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<2xf32>
  %1 = tensor.pad %0 low[0] high[3] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<2xf32> to tensor<5xf32>
  return %1 : tensor<5xf32>
}

// CHECK-LABEL: func.func @inner_crops_by_constant(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<?xf32> {
// CHECK-NEXT:    %[[C_2:.*]] = arith.constant -2 : index
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[%[[C_2]]] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[PADDED]] low[3] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2_1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[PADDED_0]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @inner_crops_by_constant(%x: tensor<?xf32>, %v: f32) -> tensor<?xf32> {
  %c-2 = arith.constant -2 : index
  %0 = tensor.pad %x low[%c-2] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  %1 = tensor.pad %0 low[3] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: func.func @inner_nofold(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<6xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] nofold low[1] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<5xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[PADDED]] low[1] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2_1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<5xf32> to tensor<6xf32>
// CHECK-NEXT:    return %[[PADDED_0]] : tensor<6xf32>
// CHECK-NEXT:  }
func.func @inner_nofold(%x: tensor<4xf32>, %v: f32) -> tensor<6xf32> {
  %0 = tensor.pad %x nofold low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<5xf32>
  %1 = tensor.pad %0 low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<5xf32> to tensor<6xf32>
  return %1 : tensor<6xf32>
}

// CHECK-LABEL: func.func @outer_nofold(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<6xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[1] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<5xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[PADDED]] nofold low[1] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG2_1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<5xf32> to tensor<6xf32>
// CHECK-NEXT:    return %[[PADDED_0]] : tensor<6xf32>
// CHECK-NEXT:  }
func.func @outer_nofold(%x: tensor<4xf32>, %v: f32) -> tensor<6xf32> {
  %0 = tensor.pad %x low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<5xf32>
  %1 = tensor.pad %0 nofold low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<5xf32> to tensor<6xf32>
  return %1 : tensor<6xf32>
}

// CHECK-LABEL: func.func @different_values(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: f32) -> tensor<6xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[1] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<5xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[PADDED]] low[1] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG2]] : f32
// CHECK-NEXT:    } : tensor<5xf32> to tensor<6xf32>
// CHECK-NEXT:    return %[[PADDED_0]] : tensor<6xf32>
// CHECK-NEXT:  }
func.func @different_values(%x: tensor<4xf32>, %v: f32, %w: f32) -> tensor<6xf32> {
  %0 = tensor.pad %x low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<5xf32>
  %1 = tensor.pad %0 low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %w : f32
  } : tensor<5xf32> to tensor<6xf32>
  return %1 : tensor<6xf32>
}

// CHECK-LABEL: func.func @value_depends_on_the_index(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xindex>) -> tensor<6xindex> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[1] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : index
// CHECK-NEXT:    } : tensor<4xindex> to tensor<5xindex>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[PADDED]] low[1] high[0] {
// CHECK-NEXT:    ^bb0(%[[ARG1_1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1_1]] : index
// CHECK-NEXT:    } : tensor<5xindex> to tensor<6xindex>
// CHECK-NEXT:    return %[[PADDED_0]] : tensor<6xindex>
// CHECK-NEXT:  }
func.func @value_depends_on_the_index(%x: tensor<4xindex>) -> tensor<6xindex> {
  %0 = tensor.pad %x low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<4xindex> to tensor<5xindex>
  %1 = tensor.pad %0 low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<5xindex> to tensor<6xindex>
  return %1 : tensor<6xindex>
}

// CHECK-LABEL: func.func @slices_between(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][2, 3] [%[[ARG1]], %[[ARG2]]] [1, 1] : tensor<9x9xf32> to tensor<?x?xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0, 0] high[%[[ARG2]], %[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x?xf32> to tensor<6x6xf32>
// CHECK-NEXT:    return %[[PADDED]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @slices_between(%x: tensor<9x9xf32>, %m: index, %n: index) -> tensor<6x6xf32> {
  %v = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %x[2, 0] [%m, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %1 = tensor.pad %0 low[0, 0] high[%n, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %2 = tensor.extract_slice %1[0, 3] [6, %n] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[0, %m] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<6x?xf32> to tensor<6x6xf32>
  return %3 : tensor<6x6xf32>
}

// CHECK-LABEL: func.func @slices_between_pads_by_constants(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<6x6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][2, 3] [%[[ARG1]], %[[ARG2]]] [1, 1] : tensor<9x9xf32> to tensor<?x?xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0, 0] high[3, 3] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x?xf32> to tensor<6x6xf32>
// CHECK-NEXT:    return %[[PADDED]] : tensor<6x6xf32>
// CHECK-NEXT:  }
func.func @slices_between_pads_by_constants(%x: tensor<9x9xf32>, %m: index, %n: index) -> tensor<6x6xf32> {
  %c3 = arith.constant 3 : index
  %v = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %x[2, 0] [%m, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %1 = tensor.pad %0 low[0, 0] high[%c3, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %2 = tensor.extract_slice %1[0, 3] [6, %n] [1, 1] : tensor<6x9xf32> to tensor<6x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[0, %c3] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<6x?xf32> to tensor<6x6xf32>
  return %3 : tensor<6x6xf32>
}

// CHECK-LABEL: func.func @slices_between_pads_of_one_dimension(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][0] [%[[ARG1]]] [1] : tensor<9xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0] high[%[[ARG2]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?xf32> to tensor<6xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[PADDED]][0] [%[[ARG2]]] [1] : tensor<6xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[EXTRACTED_SLICE_0]] low[0] high[%[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?xf32> to tensor<6xf32>
// CHECK-NEXT:    return %[[PADDED_1]] : tensor<6xf32>
// CHECK-NEXT:  }
func.func @slices_between_pads_of_one_dimension(%x: tensor<9xf32>, %m: index, %n: index) -> tensor<6xf32> {
  %v = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %x[0] [%m] [1] : tensor<9xf32> to tensor<?xf32>
  %1 = tensor.pad %0 low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<6xf32>
  %2 = tensor.extract_slice %1[0] [%n] [1] : tensor<6xf32> to tensor<?xf32>
  %3 = tensor.pad %2 low[0] high[%m] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<6xf32>
  return %3 : tensor<6xf32>
}

// CHECK-LABEL: func.func @slice_between_cuts_the_padding(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<9x9xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: index) -> tensor<5x6xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[ARG0]][2, 0] [%[[ARG1]], 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[EXTRACTED_SLICE]] low[0, 0] high[%[[ARG2]], 0] {
// CHECK-NEXT:    ^bb0(%[[ARG3:[^ ,:]+]]: index, %[[ARG4:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<?x9xf32> to tensor<6x9xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE_0:.*]] = tensor.extract_slice %[[PADDED]][0, 3] [5, %[[ARG2]]] [1, 1] : tensor<6x9xf32> to tensor<5x?xf32>
// CHECK-NEXT:    %[[PADDED_1:.*]] = tensor.pad %[[EXTRACTED_SLICE_0]] low[0, 0] high[0, %[[ARG1]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:[^ ,:]+]]: index, %[[ARG4_1:[^ ,:]+]]: index):
// CHECK-NEXT:      tensor.yield %[[CST]] : f32
// CHECK-NEXT:    } : tensor<5x?xf32> to tensor<5x6xf32>
// CHECK-NEXT:    return %[[PADDED_1]] : tensor<5x6xf32>
// CHECK-NEXT:  }
func.func @slice_between_cuts_the_padding(%x: tensor<9x9xf32>, %m: index, %n: index) -> tensor<5x6xf32> {
  %v = arith.constant 0.0 : f32
  %0 = tensor.extract_slice %x[2, 0] [%m, 9] [1, 1] : tensor<9x9xf32> to tensor<?x9xf32>
  %1 = tensor.pad %0 low[0, 0] high[%n, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<?x9xf32> to tensor<6x9xf32>
  %2 = tensor.extract_slice %1[0, 3] [5, %n] [1, 1] : tensor<6x9xf32> to tensor<5x?xf32>
  %3 = tensor.pad %2 low[0, 0] high[0, %m] {
  ^bb0(%i: index, %j: index):
    tensor.yield %v : f32
  } : tensor<5x?xf32> to tensor<5x6xf32>
  return %3 : tensor<5x6xf32>
}

// CHECK-LABEL: func.func @outer_crop_may_exceed_the_inner_amount(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: index) -> tensor<?xf32> {
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[0] high[%[[ARG2]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[PADDED]] low[0] high[-1] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<?xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[PADDED_0]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @outer_crop_may_exceed_the_inner_amount(%x: tensor<4xf32>, %v: f32, %n: index) -> tensor<?xf32> {
  %0 = tensor.pad %x low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<?xf32>
  %1 = tensor.pad %0 low[0] high[-1] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: func.func @sum_contradicts_the_result(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32, %[[ARG2:[^ ,:]+]]: index) -> tensor<9xf32> {
// CHECK-NEXT:    %[[APPLY:.*]] = affine.apply #[[$MAP2]]()[%[[ARG2]]]
// CHECK-NEXT:    %[[PADDED:.*]] = tensor.pad %[[ARG0]] low[0] high[%[[ARG2]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT:    %[[PADDED_0:.*]] = tensor.pad %[[PADDED]] low[0] high[%[[APPLY]]] {
// CHECK-NEXT:    ^bb0(%[[ARG3_1:.*]]: index):
// CHECK-NEXT:      tensor.yield %[[ARG1]] : f32
// CHECK-NEXT:    } : tensor<?xf32> to tensor<9xf32>
// CHECK-NEXT:    return %[[PADDED_0]] : tensor<9xf32>
// CHECK-NEXT:  }
func.func @sum_contradicts_the_result(%x: tensor<4xf32>, %v: f32, %n: index) -> tensor<9xf32> {
  %rest = affine.apply affine_map<()[s0] -> (3 - s0)>()[%n]
  %0 = tensor.pad %x low[0] high[%n] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<4xf32> to tensor<?xf32>
  %1 = tensor.pad %0 low[0] high[%rest] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<9xf32>
  return %1 : tensor<9xf32>
}
