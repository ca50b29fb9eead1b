// RUN: mlirlite-opt --mlir-print-local-scope %s | FileCheck %s
// RUN: mlirlite-opt --mlir-print-op-generic %s | mlirlite-opt --mlir-print-local-scope | FileCheck %s

#rows = {
  indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>],
  iterator_types = ["parallel", "reduction"],
  doc = "argmax"
}

// CHECK-LABEL: func.func @generic(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>, %[[ARG2:[^ ,:]+]]: tensor<2xindex>) {
// CHECK-NEXT:    %[[GENERIC:.*]]:2 = linalg.generic {doc = "argmax", indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%[[ARG0]] : tensor<2x3xf32>) outs(%[[ARG1]], %[[ARG2]] : tensor<2xf32>, tensor<2xindex>) attrs = {tiles = #demo.tiles<4>} {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32, %[[OUT_0:[^ ,:]+]]: index):
// CHECK-NEXT:      %[[INDEX:.*]] = linalg.index 1 : index
// CHECK-NEXT:      %[[CHOOSE:.*]] = "demo.choose"(%[[IN]], %[[OUT]]) : (f32, f32) -> f32
// CHECK-NEXT:      linalg.yield %[[CHOOSE]], %[[INDEX]] : f32, index
// CHECK-NEXT:    } -> (tensor<2xf32>, tensor<2xindex>)
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @generic(%x: tensor<2x3xf32>, %best: tensor<2xf32>, %at: tensor<2xindex>) {
  %0:2 = linalg.generic #rows ins(%x : tensor<2x3xf32>) outs(%best, %at : tensor<2xf32>, tensor<2xindex>) attrs = {tiles = #demo.tiles<4>} {
  ^bb0(%a: f32, %b: f32, %i: index):
    %j = linalg.index 1 : index
    %kept = "demo.choose"(%a, %b) : (f32, f32) -> f32
    linalg.yield %kept, %j : f32, index
  } -> (tensor<2xf32>, tensor<2xindex>)
  return
}

// CHECK-LABEL: func.func @named(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4x4xi8>, %[[ARG1:[^ ,:]+]]: tensor<4x4xi32>, %[[ARG2:[^ ,:]+]]: memref<4x4xf32>, %[[ARG3:[^ ,:]+]]: f32) {
// CHECK-NEXT:    linalg.fill ins(%[[ARG3]] : f32) outs(%[[ARG2]] : memref<4x4xf32>)
// CHECK-NEXT:    %[[MATMUL:.*]] = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%[[ARG0]], %[[ARG0]] : tensor<4x4xi8>, tensor<4x4xi8>) outs(%[[ARG1]] : tensor<4x4xi32>) -> tensor<4x4xi32>
// CHECK-NEXT:    %[[MATMUL_1:.*]] = linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2, d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%[[ARG0]], %[[ARG0]] : tensor<4x4xi8>, tensor<4x4xi8>) outs(%[[ARG1]] : tensor<4x4xi32>) -> tensor<4x4xi32>
// CHECK-NEXT:    linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%[[ARG2]] : memref<4x4xf32>) outs(%[[ARG2]] : memref<4x4xf32>)
// CHECK-NEXT:    %[[TRANSPOSED:.*]] = linalg.transpose ins(%[[ARG0]] : tensor<4x4xi8>) outs(%[[ARG0]] : tensor<4x4xi8>) permutation = [1, 0]
// CHECK-NEXT:    linalg.softmax dimension(1) ins(%[[ARG2]] : memref<4x4xf32>) outs(%[[ARG2]] : memref<4x4xf32>)
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @named(%x: tensor<4x4xi8>, %y: tensor<4x4xi32>, %m: memref<4x4xf32>, %v: f32) {
  linalg.fill ins(%v : f32) outs(%m : memref<4x4xf32>)
  %0 = linalg.matmul ins(%x, %x : tensor<4x4xi8>, tensor<4x4xi8>) outs(%y : tensor<4x4xi32>) {cast = #linalg.type_fn<cast_unsigned>} -> tensor<4x4xi32>
  %1 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%x, %x : tensor<4x4xi8>, tensor<4x4xi8>) outs(%y : tensor<4x4xi32>) -> tensor<4x4xi32>
  linalg.elementwise kind = #linalg.elementwise_kind<reciprocal> ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  %2 = linalg.transpose ins(%x : tensor<4x4xi8>) outs(%x : tensor<4x4xi8>) permutation = [1, 0]
  linalg.softmax dimension(1) ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)
  return
}

// CHECK-LABEL: func.func @short_and_long(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: tensor<4xcomplex<f32>>, %[[ARG2:[^ ,:]+]]: tensor<f32>) {
// CHECK-NEXT:    %[[MAPPED:.*]] = linalg.map { math.exp } ins(%[[ARG0]] : tensor<4xf32>) outs(%[[ARG0]] : tensor<4xf32>)
// CHECK-NEXT:    %[[MAPPED_0:.*]] = linalg.map { complex.mul } ins(%[[ARG1]], %[[ARG1]] : tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>) outs(%[[ARG1]] : tensor<4xcomplex<f32>>)
// CHECK-NEXT:    %[[REDUCED:.*]] = linalg.reduce { arith.subf } ins(%[[ARG0]] : tensor<4xf32>) outs(%[[ARG2]] : tensor<f32>) dimensions = [0]
// CHECK-NEXT:    %[[REDUCED_1:.*]] = linalg.reduce ins(%[[ARG0]] : tensor<4xf32>) outs(%[[ARG2]] : tensor<f32>) dimensions = [0]
// CHECK-NEXT:      (%[[IN:[^ ,:]+]]: f32, %[[INIT:[^ ,:]+]]: f32) {
// CHECK-NEXT:        %[[SUBF:.*]] = arith.subf %[[IN]], %[[INIT]] : f32
// CHECK-NEXT:        linalg.yield %[[SUBF]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @short_and_long(%x: tensor<4xf32>, %z: tensor<4xcomplex<f32>>, %total: tensor<f32>) {
  %0 = linalg.map ins(%x : tensor<4xf32>) outs(%x : tensor<4xf32>) (%a: f32, %unused: f32) {
    %e = math.exp %a : f32
    linalg.yield %e : f32
  }
  %1 = linalg.map { complex.mul } ins(%z, %z : tensor<4xcomplex<f32>>, tensor<4xcomplex<f32>>) outs(%z : tensor<4xcomplex<f32>>)
  %2 = linalg.reduce { arith.subf } ins(%x : tensor<4xf32>) outs(%total : tensor<f32>) dimensions = [0]
  %3 = linalg.reduce ins(%x : tensor<4xf32>) outs(%total : tensor<f32>) dimensions = [0] (%a: f32, %sum: f32) {
    %d = arith.subf %a, %sum : f32
    linalg.yield %d : f32
  }
  return
}

// CHECK-LABEL: func.func @winograd(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3x3x5xf32>, %[[ARG1:[^ ,:]+]]: tensor<6x6x5x2xf32>) {
// CHECK-NEXT:    %[[WINOGRAD_FILTER_TRANSFORM:.*]] = linalg.winograd_filter_transform fmr(F_4_3) ins(%[[ARG0]] : tensor<2x3x3x5xf32>) outs(%[[ARG1]] : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @winograd(%filter: tensor<2x3x3x5xf32>, %tiles: tensor<6x6x5x2xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%filter : tensor<2x3x3x5xf32>) outs(%tiles : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}
