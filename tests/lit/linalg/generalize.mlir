// RUN: mlirlite-opt --linalg-generalize-named-ops --verify-rewrites=where-possible --mlir-print-local-scope %s | FileCheck %s

// CHECK-LABEL: func.func @widening_matmul(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xi8>, %[[ARG1:[^ ,:]+]]: tensor<3x4xi8>, %[[ARG2:[^ ,:]+]]: tensor<2x4xi32>) -> tensor<2x4xi32> {
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} ins(%[[ARG0]], %[[ARG1]] : tensor<2x3xi8>, tensor<3x4xi8>) outs(%[[ARG2]] : tensor<2x4xi32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: i8, %[[IN_0:[^ ,:]+]]: i8, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[EXTUI:.*]] = arith.extui %[[IN]] : i8 to i32
// CHECK-NEXT:      %[[EXTUI_1:.*]] = arith.extui %[[IN_0]] : i8 to i32
// CHECK-NEXT:      %[[MULI:.*]] = arith.muli %[[EXTUI]], %[[EXTUI_1]] : i32
// CHECK-NEXT:      %[[ADDI:.*]] = arith.addi %[[OUT]], %[[MULI]] : i32
// CHECK-NEXT:      linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:    } -> tensor<2x4xi32>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<2x4xi32>
// CHECK-NEXT:  }
func.func @widening_matmul(%a: tensor<2x3xi8>, %b: tensor<3x4xi8>, %c: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %0 = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : tensor<2x3xi8>, tensor<3x4xi8>) outs(%c : tensor<2x4xi32>) -> tensor<2x4xi32>
  return %0 : tensor<2x4xi32>
}

// CHECK-LABEL: func.func @strided_pool(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<1x7x2xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>, %[[ARG2:[^ ,:]+]]: tensor<1x3x2xf32>) -> tensor<1x3x2xf32> {
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 2, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>], iterator_types = ["parallel", "parallel", "parallel", "reduction"]} ins(%[[ARG0]], %[[ARG1]] : tensor<1x7x2xf32>, tensor<2xf32>) outs(%[[ARG2]] : tensor<1x3x2xf32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: f32, %[[IN_0:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:      %[[MAXIMUMF:.*]] = arith.maximumf %[[OUT]], %[[IN]] : f32
// CHECK-NEXT:      linalg.yield %[[MAXIMUMF]] : f32
// CHECK-NEXT:    } -> tensor<1x3x2xf32>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<1x3x2xf32>
// CHECK-NEXT:  }
func.func @strided_pool(%x: tensor<1x7x2xf32>, %window: tensor<2xf32>, %out: tensor<1x3x2xf32>) -> tensor<1x3x2xf32> {
  %0 = linalg.pooling_nwc_max {strides = dense<2> : tensor<1xi64>, dilations = dense<2> : tensor<1xi64>} ins(%x, %window : tensor<1x7x2xf32>, tensor<2xf32>) outs(%out : tensor<1x3x2xf32>) -> tensor<1x3x2xf32>
  return %0 : tensor<1x3x2xf32>
}

// CHECK-LABEL: func.func @reduce(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xi32>, %[[ARG1:[^ ,:]+]]: tensor<3xi32>) -> tensor<3xi32> {
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["reduction", "parallel"]} ins(%[[ARG0]] : tensor<2x3xi32>) outs(%[[ARG1]] : tensor<3xi32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[ADDI:.*]] = arith.addi %[[OUT]], %[[IN]] : i32
// CHECK-NEXT:      linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:    } -> tensor<3xi32>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<3xi32>
// CHECK-NEXT:  }
func.func @reduce(%x: tensor<2x3xi32>, %out: tensor<3xi32>) -> tensor<3xi32> {
  %0 = linalg.reduce { arith.addi } ins(%x : tensor<2x3xi32>) outs(%out : tensor<3xi32>) dimensions = [0]
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: func.func @buffers_are_still_written(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: f32, %[[ARG1:[^ ,:]+]]: memref<4xf32>) {
// CHECK-NEXT:    linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[ARG0]] : f32) outs(%[[ARG1]] : memref<4xf32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:      linalg.yield %[[IN]] : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    return
// CHECK-NEXT:  }
func.func @buffers_are_still_written(%v: f32, %out: memref<4xf32>) {
  linalg.fill ins(%v : f32) outs(%out : memref<4xf32>)
  return
}
