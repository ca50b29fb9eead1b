// RUN: mlirlite-opt --split-input-file --canonicalize --mlir-print-local-scope %s | FileCheck %s

// Until LLVM 21, a fill converted its value, and a map's body did not take the output.
// CHECK-LABEL: func.func @before_22(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: tensor<4xf32>, %[[ARG2:[^ ,:]+]]: index) -> (f32, tensor<4xf32>) {
// CHECK-NEXT:    %[[FILL:.*]] = linalg.fill ins(%[[ARG0]] : i8) outs(%[[ARG1]] : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[FILL]][%[[ARG2]]] : tensor<4xf32>
// CHECK-NEXT:    %[[MAPPED:.*]] = linalg.map ins(%[[ARG1]] : tensor<4xf32>) outs(%[[ARG1]] : tensor<4xf32>)
// CHECK-NEXT:      (%[[IN:.*]]: f32) {
// CHECK-NEXT:        %[[MULF:.*]] = arith.mulf %[[IN]], %[[IN]] : f32
// CHECK-NEXT:        linalg.yield %[[MULF]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:    return %[[EXTRACTED]], %[[MAPPED]] : f32, tensor<4xf32>
// CHECK-NEXT:  }
func.func @before_22(%v: i8, %x: tensor<4xf32>, %i: index) -> (f32, tensor<4xf32>) {
  %0 = linalg.fill ins(%v : i8) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  %1 = tensor.extract %0[%i] : tensor<4xf32>
  %2 = linalg.map ins(%x : tensor<4xf32>) outs(%x : tensor<4xf32>) (%a: f32) {
    %square = arith.mulf %a, %a : f32
    linalg.yield %square : f32
  }
  return %1, %2 : f32, tensor<4xf32>
}

// -----

// Ops that LLVM 22 lacks, and kinds that no supported release has, are unregistered, and erased if nothing uses them.
// CHECK-LABEL: func.func @carried(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>) {
// CHECK-NEXT:    %[[MATMUL_TRANSPOSE_B:.*]] = linalg.matmul_transpose_b ins(%[[ARG0]], %[[ARG0]] : tensor<4x4xf32>, tensor<4x4xf32>) outs(%[[ARG0]] : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT:    %[[ELEMENTWISE:.*]] = linalg.elementwise kind = #linalg.elementwise_kind<sinc> ins(%[[ARG0]] : tensor<4x4xf32>) outs(%[[ARG0]] : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT:    %[[ELEMENTWISE_1:.*]] = linalg.elementwise <cosec> ins(%[[ELEMENTWISE]] : tensor<4x4xf32>) outs(%[[ARG0]] : tensor<4x4xf32>) -> tensor<4x4xf32>
// CHECK-NEXT:    return %[[MATMUL_TRANSPOSE_B]], %[[ELEMENTWISE_1]] : tensor<4x4xf32>, tensor<4x4xf32>
// CHECK-NEXT:  }
func.func @carried(%x: tensor<4x4xf32>) -> (tensor<4x4xf32>, tensor<4x4xf32>) {
  %0 = linalg.matmul_transpose_b ins(%x, %x : tensor<4x4xf32>, tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) -> tensor<4x4xf32>
  %unused = linalg.elemwise_unary {fun = #linalg.unary_fn<exp>} ins(%x : tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) -> tensor<4x4xf32>
  %1 = linalg.elementwise kind = #linalg.elementwise_kind<sinc> ins(%x : tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) -> tensor<4x4xf32>
  %2 = linalg.elementwise <cosec> ins(%1 : tensor<4x4xf32>) outs(%x : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %0, %2 : tensor<4x4xf32>, tensor<4x4xf32>
}

// -----

// CHECK-LABEL: func.func @winograd_of_19(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3x3x5xf32>, %[[ARG1:[^ ,:]+]]: tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32> {
// CHECK-NEXT:    %[[WINOGRAD_FILTER_TRANSFORM:.*]] = linalg.winograd_filter_transform m(4) r(3) ins(%[[ARG0]] : tensor<2x3x3x5xf32>) outs(%[[ARG1]] : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
// CHECK-NEXT:    return %[[WINOGRAD_FILTER_TRANSFORM]] : tensor<6x6x5x2xf32>
// CHECK-NEXT:  }
func.func @winograd_of_19(%filter: tensor<2x3x3x5xf32>, %tiles: tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32> {
  %0 = linalg.winograd_filter_transform m(4) r(3) ins(%filter : tensor<2x3x3x5xf32>) outs(%tiles : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return %0 : tensor<6x6x5x2xf32>
}

// -----

// LLVM 17 took this filter with its groups first, and had another name for the segment sizes.
// CHECK-LABEL: func.func @of_17(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<1x2x3x4x4xf32>, %[[ARG1:[^ ,:]+]]: memref<2x5x3x1x1xf32>, %[[ARG2:[^ ,:]+]]: memref<1x2x5x4x4xf32>, %[[ARG3:[^ ,:]+]]: f32) {
// CHECK-NEXT:    linalg.fill ins(%[[ARG3]] : f32) outs(%[[ARG2]] : memref<1x2x5x4x4xf32>)
// CHECK-NEXT:    linalg.conv_2d_ngchw_fgchw ins(%[[ARG0]], %[[ARG1]] : memref<1x2x3x4x4xf32>, memref<2x5x3x1x1xf32>) outs(%[[ARG2]] : memref<1x2x5x4x4xf32>)
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @of_17(%x: memref<1x2x3x4x4xf32>, %filter: memref<2x5x3x1x1xf32>, %y: memref<1x2x5x4x4xf32>, %v: f32) {
  "linalg.fill"(%v, %y) ({
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  }) {operand_segment_sizes = array<i32: 1, 1>} : (f32, memref<1x2x5x4x4xf32>) -> ()
  linalg.conv_2d_ngchw_fgchw ins(%x, %filter : memref<1x2x3x4x4xf32>, memref<2x5x3x1x1xf32>) outs(%y : memref<1x2x5x4x4xf32>)
  return
}

// -----

// LLVM 24 converts between floats of one width.
// CHECK-LABEL: func.func @of_24(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<2xbf16>, %[[ARG1:[^ ,:]+]]: memref<2xf16>) {
// CHECK-NEXT:    linalg.copy ins(%[[ARG0]] : memref<2xbf16>) outs(%[[ARG1]] : memref<2xf16>)
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @of_24(%x: memref<2xbf16>, %y: memref<2xf16>) {
  linalg.copy ins(%x : memref<2xbf16>) outs(%y : memref<2xf16>)
  return
}

// -----

// LLVM 24 has more kinds, and a short way to write them.
// CHECK-LABEL: func.func @short_kind(
// CHECK-NEXT:    %[[SINE:.*]] = linalg.elementwise <sin> ins(%{{.*}} : tensor<4xf32>) outs(%{{.*}} : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT:    return %[[SINE]]
func.func @short_kind(%x: tensor<4xf32>) -> tensor<4xf32> {
  %open = tensor.cast %x : tensor<4xf32> to tensor<?xf32>
  %0 = linalg.elementwise <sin> ins(%open : tensor<?xf32>) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// -----

// LLVM 20 printed a matmul's maps last, and until then the named ops took indices.
// CHECK-LABEL: func.func @of_20(
// CHECK-NEXT:    linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, {{.*}}] ins(
// CHECK-NEXT:    linalg.add ins(
func.func @of_20(%x: memref<4x4xf32>, %i: memref<4xindex>) {
  linalg.matmul ins(%x, %x : memref<4x4xf32>, memref<4x4xf32>) outs(%x : memref<4x4xf32>) indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]
  linalg.add ins(%i, %i : memref<4xindex>, memref<4xindex>) outs(%i : memref<4xindex>)
  return
}

// -----

// Until LLVM 19, the type and the list could disagree on which tiles are static.
// CHECK-LABEL: func.func @tiles_of_19(
// CHECK:         tensor.pack %{{.*}} inner_tiles = [2, %{{.*}}] into %{{.*}} : tensor<4x8xf32> -> tensor<2x4x?x2xf32>
func.func @tiles_of_19(%x: tensor<4x8xf32>, %y: tensor<2x4x?x2xf32>) -> tensor<2x4x?x2xf32> {
  %two = arith.constant 2 : index
  %0 = tensor.pack %x inner_dims_pos = [0, 1] inner_tiles = [2, %two] into %y : tensor<4x8xf32> -> tensor<2x4x?x2xf32>
  return %0 : tensor<2x4x?x2xf32>
}

// -----

// In LLVM 24, a tile that is the constant 0 is valid until it runs.
// CHECK-LABEL: func.func @zero_tile(
// CHECK:         %[[ZERO:.*]] = arith.constant 0 : index
// CHECK:         linalg.pack %{{.*}} inner_tiles = [%[[ZERO]]]
func.func @zero_tile(%x: tensor<4xf32>, %v: f32) -> tensor<1x?xf32> {
  %zero = arith.constant 0 : index
  %y = tensor.empty(%zero) : tensor<1x?xf32>
  %0 = linalg.pack %x padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [%zero] into %y : tensor<4xf32> -> tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}
