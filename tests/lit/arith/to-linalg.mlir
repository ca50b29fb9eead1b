// RUN: mlirlite-opt --convert-elementwise-to-linalg --verify-rewrites --mlir-print-local-scope %s | FileCheck %s

// CHECK-LABEL: func.func @mask_needs_an_output(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x2xf32>) -> tensor<?x2xi1> {
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%[[ARG0]] : tensor<?x2xf32>) outs(%[[ARG0]] : tensor<?x2xf32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:      %[[ABSF:.*]] = math.absf %[[IN]] : f32
// CHECK-NEXT:      linalg.yield %[[ABSF]] : f32
// CHECK-NEXT:    } -> tensor<?x2xf32>
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG0]], %[[C0]] : tensor<?x2xf32>
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty(%[[DIM]]) : tensor<?x2xi1>
// CHECK-NEXT:    %[[GENERIC_1:.*]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%[[ARG0]], %[[GENERIC]] : tensor<?x2xf32>, tensor<?x2xf32>) outs(%[[EMPTY]] : tensor<?x2xi1>) {
// CHECK-NEXT:    ^bb0(%[[IN_1:[^ ,:]+]]: f32, %[[IN_0:[^ ,:]+]]: f32, %[[OUT_1:[^ ,:]+]]: i1):
// CHECK-NEXT:      %[[CMPF:.*]] = arith.cmpf olt, %[[IN_1]], %[[IN_0]] : f32
// CHECK-NEXT:      linalg.yield %[[CMPF]] : i1
// CHECK-NEXT:    } -> tensor<?x2xi1>
// CHECK-NEXT:    return %[[GENERIC_1]] : tensor<?x2xi1>
// CHECK-NEXT:  }
func.func @mask_needs_an_output(%x: tensor<?x2xf32>) -> tensor<?x2xi1> {
  %0 = math.absf %x : tensor<?x2xf32>
  %1 = arith.cmpf olt, %x, %0 : tensor<?x2xf32>
  return %1 : tensor<?x2xi1>
}

// CHECK-LABEL: func.func @scalar_condition(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: tensor<2xi8>, %[[ARG2:[^ ,:]+]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[ARG0]], %[[ARG1]], %[[ARG2]] : i1, tensor<2xi8>, tensor<2xi8>) outs(%[[ARG1]] : tensor<2xi8>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: i1, %[[IN_0:[^ ,:]+]]: i8, %[[IN_1:[^ ,:]+]]: i8, %[[OUT:[^ ,:]+]]: i8):
// CHECK-NEXT:      %[[SELECT:.*]] = arith.select %[[IN]], %[[IN_0]], %[[IN_1]] : i8
// CHECK-NEXT:      linalg.yield %[[SELECT]] : i8
// CHECK-NEXT:    } -> tensor<2xi8>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @scalar_condition(%c: i1, %x: tensor<2xi8>, %y: tensor<2xi8>) -> tensor<2xi8> {
  %0 = arith.select %c, %x, %y : tensor<2xi8>
  return %0 : tensor<2xi8>
}

// CHECK-LABEL: func.func @encoding_is_kept(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi8, "tiled">) -> tensor<2xi32, "tiled"> {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<2xi32, "tiled">
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<2xi8, "tiled">) outs(%[[EMPTY]] : tensor<2xi32, "tiled">) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: i8, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[EXTSI:.*]] = arith.extsi %[[IN]] : i8 to i32
// CHECK-NEXT:      linalg.yield %[[EXTSI]] : i32
// CHECK-NEXT:    } -> tensor<2xi32, "tiled">
// CHECK-NEXT:    return %[[GENERIC]] : tensor<2xi32, "tiled">
// CHECK-NEXT:  }
func.func @encoding_is_kept(%x: tensor<2xi8, "tiled">) -> tensor<2xi32, "tiled"> {
  %0 = arith.extsi %x : tensor<2xi8, "tiled"> to tensor<2xi32, "tiled">
  return %0 : tensor<2xi32, "tiled">
}

// CHECK-LABEL: func.func @others_stay(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<*xf32>, %[[ARG1:[^ ,:]+]]: vector<2xf32>) -> (tensor<*xf32>, vector<2xf32>) {
// CHECK-NEXT:    %[[NEGF:.*]] = arith.negf %[[ARG0]] : tensor<*xf32>
// CHECK-NEXT:    %[[NEGF_1:.*]] = arith.negf %[[ARG1]] : vector<2xf32>
// CHECK-NEXT:    return %[[NEGF]], %[[NEGF_1]] : tensor<*xf32>, vector<2xf32>
// CHECK-NEXT:  }
func.func @others_stay(%x: tensor<*xf32>, %v: vector<2xf32>) -> (tensor<*xf32>, vector<2xf32>) {
  %0 = arith.negf %x : tensor<*xf32>
  %1 = arith.negf %v : vector<2xf32>
  return %0, %1 : tensor<*xf32>, vector<2xf32>
}
