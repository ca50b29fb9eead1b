// RUN: mlirlite-opt %s --split-input-file | FileCheck %s
// RUN: mlirlite-opt %s --split-input-file | mlirlite-opt --split-input-file | FileCheck %s

// The ops and types that LLVM 24 adds.

// CHECK-LABEL: func.func @plain(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x4x4x2xf32>, %[[ARG1:[^ ,:]+]]: tensor<1x4x2xf32>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>, %[[ARG3:[^ ,:]+]]: tensor<1x2xi32>, %[[ARG4:[^ ,:]+]]: tensor<1xi32>) {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape values(dense<2> : tensor<2xindex>) : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape values(dense<0> : tensor<4xindex>) : () -> !tosa.shape<4>
// CHECK-NEXT:    tosa.assert_equal_shape %[[CONST_SHAPE]], %[[CONST_SHAPE]] allow_broadcast(false) : (!tosa.shape<2>, !tosa.shape<2>) -> ()
// CHECK-NEXT:    %[[ARGMIN:.*]] = tosa.argmin %[[ARG1]] axis(1) nan_mode<IGNORE> : (tensor<1x4x2xf32>) -> tensor<1x2xi32>
// CHECK-NEXT:    %[[AVG_POOL2D_ADAPTIVE:.*]] = tosa.avg_pool2d_adaptive %[[ARG0]], %[[ARG2]], %[[ARG2]], %[[CONST_SHAPE]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] acc_type(f32) : (tensor<1x4x4x2xf32>, tensor<1xf32>, tensor<1xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x2x2x2xf32>
// CHECK-NEXT:    %[[MAX_POOL2D_ADAPTIVE:.*]] = tosa.max_pool2d_adaptive %[[ARG0]], %[[CONST_SHAPE]], %[[CONST_SHAPE]], %[[CONST_SHAPE_1]] : (tensor<1x4x4x2xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x2x2x2xf32>
// CHECK-NEXT:    %[[MATMUL_T:.*]] = tosa.matmul_t %[[ARG1]], %[[ARG1]], %[[ARG2]], %[[ARG2]] : (tensor<1x4x2xf32>, tensor<1x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
// CHECK-NEXT:    %[[ROW_GATHER:.*]] = tosa.row_gather %[[ARG1]], %[[ARG3]], %[[ARG4]] : (tensor<1x4x2xf32>, tensor<1x2xi32>, tensor<1xi32>) -> tensor<1x4x2xf32>
// CHECK-NEXT:    %[[ROW_GATHER_BLOCK_SCALED:.*]] = tosa.row_gather_block_scaled %[[ARG1]], %[[ARG3]], %[[ARG4]] block_size<BLOCK_SIZE_1> : (tensor<1x4x2xf32>, tensor<1x2xi32>, tensor<1xi32>) -> tensor<1x4x2xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[ARG3]] input_unsigned(true) : (tensor<1x2xi32>) -> tensor<1x2xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @plain(%x: tensor<1x4x4x2xf32>, %m: tensor<1x4x2xf32>, %z: tensor<1xf32>, %i: tensor<1x2xi32>, %n: tensor<1xi32>) {
  %two = tosa.const_shape values(dense<2> : tensor<2xindex>) : () -> !tosa.shape<2>
  %none = tosa.const_shape values(dense<0> : tensor<4xindex>) : () -> !tosa.shape<4>
  tosa.assert_equal_shape %two, %two allow_broadcast(false) : (!tosa.shape<2>, !tosa.shape<2>) -> ()
  %0 = tosa.argmin %m axis(1) nan_mode<IGNORE> : (tensor<1x4x2xf32>) -> tensor<1x2xi32>
  %1 = tosa.avg_pool2d_adaptive %x, %z, %z, %two, %two, %none acc_type(f32) : (tensor<1x4x4x2xf32>, tensor<1xf32>, tensor<1xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x2x2x2xf32>
  %2 = tosa.max_pool2d_adaptive %x, %two, %two, %none : (tensor<1x4x4x2xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<4>) -> tensor<1x2x2x2xf32>
  %3 = tosa.matmul_t %m, %m, %z, %z : (tensor<1x4x2xf32>, tensor<1x4x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4xf32>
  %4 = tosa.row_gather %m, %i, %n : (tensor<1x4x2xf32>, tensor<1x2xi32>, tensor<1xi32>) -> tensor<1x4x2xf32>
  %5 = tosa.row_gather_block_scaled %m, %i, %n block_size<BLOCK_SIZE_1> : (tensor<1x4x2xf32>, tensor<1x2xi32>, tensor<1xi32>) -> tensor<1x4x2xf32>
  %6 = tosa.cast %i input_unsigned(true) : (tensor<1x2xi32>) -> tensor<1x2xf32>
  return
}

// -----

!data = tensor<1x1x1x32xf8E4M3FN>
!scale = tensor<1x1x1x1xf8E8M0FNU>
// CHECK-LABEL: func.func @narrow_floats(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x1x1x32xf8E4M3FN>, %[[ARG1:[^ ,:]+]]: tensor<1x1x1x1xf8E8M0FNU>, %[[ARG2:[^ ,:]+]]: tensor<1xf32>, %[[ARG3:[^ ,:]+]]: tensor<1xf8E5M2>, %[[ARG4:[^ ,:]+]]: tensor<1x1x1x1xf8E5M2>, %[[ARG5:[^ ,:]+]]: tensor<32xf32>) {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape values(dense<1> : tensor<2xindex>) : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape values(dense<0> : tensor<4xindex>) : () -> !tosa.shape<4>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape values(dense<32> : tensor<1xindex>) : () -> !tosa.shape<1>
// CHECK-NEXT:    %[[CONV2D_BLOCK_SCALED:.*]] = tosa.conv2d_block_scaled %[[ARG0]], %[[ARG1]], %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[CONST_SHAPE_1]], %[[CONST_SHAPE]], %[[CONST_SHAPE]] block_size<BLOCK_SIZE_32> : (tensor<1x1x1x32xf8E4M3FN>, tensor<1x1x1x1xf8E8M0FNU>, tensor<1x1x1x32xf8E4M3FN>, tensor<1x1x1x1xf8E8M0FNU>, tensor<1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x1x1xf32>
// CHECK-NEXT:    %[[RESHAPE_BLOCK_SCALED:.*]]:2 = tosa.reshape_block_scaled %[[ARG0]], %[[ARG1]], %[[CONST_SHAPE_2]] block_size<BLOCK_SIZE_32> : (tensor<1x1x1x32xf8E4M3FN>, tensor<1x1x1x1xf8E8M0FNU>, !tosa.shape<1>) -> (tensor<32xf8E4M3FN>, tensor<1xf8E8M0FNU>)
// CHECK-NEXT:    %[[CAST:.*]] = tosa.cast %[[ARG5]] : (tensor<32xf32>) -> tensor<32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>
// CHECK-NEXT:    %[[CONV2D:.*]] = tosa.conv2d %[[ARG4]], %[[ARG4]], %[[ARG2]], %[[ARG3]], %[[ARG3]] pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f32) : (tensor<1x1x1x1xf8E5M2>, tensor<1x1x1x1xf8E5M2>, tensor<1xf32>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x1x1x1xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @narrow_floats(%d: !data, %s: !scale, %b: tensor<1xf32>, %z: tensor<1xf8E5M2>, %e: tensor<1x1x1x1xf8E5M2>, %f: tensor<32xf32>) {
  %one = tosa.const_shape values(dense<1> : tensor<2xindex>) : () -> !tosa.shape<2>
  %none = tosa.const_shape values(dense<0> : tensor<4xindex>) : () -> !tosa.shape<4>
  %flat = tosa.const_shape values(dense<32> : tensor<1xindex>) : () -> !tosa.shape<1>
  %0 = tosa.conv2d_block_scaled %d, %s, %d, %s, %b, %none, %one, %one block_size<BLOCK_SIZE_32> : (!data, !scale, !data, !scale, tensor<1xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x1x1xf32>
  %1:2 = tosa.reshape_block_scaled %d, %s, %flat block_size<BLOCK_SIZE_32> : (!data, !scale, !tosa.shape<1>) -> (tensor<32xf8E4M3FN>, tensor<1xf8E8M0FNU>)
  %2 = tosa.cast %f : (tensor<32xf32>) -> tensor<32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>
  %3 = tosa.conv2d %e, %e, %b, %z, %z pad([0, 0, 0, 0]) stride([1, 1]) dilation([1, 1]) acc_type(f32) : (tensor<1x1x1x1xf8E5M2>, tensor<1x1x1x1xf8E5M2>, tensor<1xf32>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x1x1x1xf32>
  return
}
