// RUN: mlirlite-opt --linalg-fuse-elementwise-ops --verify-rewrites --mlir-print-local-scope %s | FileCheck %s

#id = affine_map<(i) -> (i)>
#id2 = affine_map<(i, j) -> (i, j)>
#unary = {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
#binary = {indexing_maps = [#id, #id, #id], iterator_types = ["parallel"]}
#spread = {indexing_maps = [affine_map<(i, j) -> (j)>, #id2], iterator_types = ["parallel", "parallel"]}

// CHECK-LABEL: func.func @index_follows_its_loop(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xindex>, %[[ARG1:[^ ,:]+]]: tensor<2x3xindex>) -> tensor<2x3xindex> {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<2x3xindex>
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%[[ARG0]] : tensor<3xindex>) outs(%[[EMPTY]] : tensor<2x3xindex>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: index, %[[OUT:[^ ,:]+]]: index):
// CHECK-NEXT:      %[[INDEX:.*]] = linalg.index 1 : index
// CHECK-NEXT:      %[[ADDI:.*]] = arith.addi %[[IN]], %[[INDEX]] : index
// CHECK-NEXT:      %[[MULI:.*]] = arith.muli %[[ADDI]], %[[ADDI]] : index
// CHECK-NEXT:      linalg.yield %[[MULI]] : index
// CHECK-NEXT:    } -> tensor<2x3xindex>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<2x3xindex>
// CHECK-NEXT:  }
func.func @index_follows_its_loop(%x: tensor<3xindex>, %out: tensor<2x3xindex>) -> tensor<2x3xindex> {
  %0 = linalg.generic #unary ins(%x : tensor<3xindex>) outs(%x : tensor<3xindex>) {
  ^bb0(%a: index, %o: index):
    %i = linalg.index 0 : index
    %sum = arith.addi %a, %i : index
    linalg.yield %sum : index
  } -> tensor<3xindex>
  %1 = linalg.generic #spread ins(%0 : tensor<3xindex>) outs(%out : tensor<2x3xindex>) {
  ^bb0(%a: index, %o: index):
    %square = arith.muli %a, %a : index
    linalg.yield %square : index
  } -> tensor<2x3xindex>
  return %1 : tensor<2x3xindex>
}

// CHECK-LABEL: func.func @fill_splat_and_repeated_input(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xf32>, %[[ARG1:[^ ,:]+]]: f32) -> tensor<4xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 2.000000e+00 : f32
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<4xf32>
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xf32>) outs(%[[EMPTY]] : tensor<4xf32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:      %[[MULF:.*]] = arith.mulf %[[IN]], %[[CST]] : f32
// CHECK-NEXT:      %[[DIVF:.*]] = arith.divf %[[ARG1]], %[[IN]] : f32
// CHECK-NEXT:      %[[ADDF:.*]] = arith.addf %[[MULF]], %[[DIVF]] : f32
// CHECK-NEXT:      linalg.yield %[[ADDF]] : f32
// CHECK-NEXT:    } -> tensor<4xf32>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @fill_splat_and_repeated_input(%x: tensor<4xf32>, %v: f32) -> tensor<4xf32> {
  %two = arith.constant dense<2.0> : tensor<4xf32>
  %filled = linalg.fill ins(%v : f32) outs(%x : tensor<4xf32>) -> tensor<4xf32>
  %0 = linalg.generic {indexing_maps = [#id, #id, #id, #id, #id], iterator_types = ["parallel"]} ins(%x, %two, %filled, %x : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) outs(%x : tensor<4xf32>) {
  ^bb0(%a: f32, %b: f32, %c: f32, %d: f32, %o: f32):
    %ab = arith.mulf %a, %b : f32
    %cd = arith.divf %c, %d : f32
    %sum = arith.addf %ab, %cd : f32
    linalg.yield %sum : f32
  } -> tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @unused_sum(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<4xi32>, %[[ARG1:[^ ,:]+]]: tensor<4xi32>) -> tensor<4xi32> {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<4xi32>
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi32>) outs(%[[EMPTY]] : tensor<4xi32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[MULI:.*]] = arith.muli %[[IN]], %[[IN]] : i32
// CHECK-NEXT:      linalg.yield %[[MULI]] : i32
// CHECK-NEXT:    } -> tensor<4xi32>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<4xi32>
// CHECK-NEXT:  }
func.func @unused_sum(%x: tensor<4xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %0:2 = linalg.generic #binary ins(%x : tensor<4xi32>) outs(%x, %y : tensor<4xi32>, tensor<4xi32>) {
  ^bb0(%a: i32, %o: i32, %total: i32):
    %square = arith.muli %a, %a : i32
    %sum = arith.addi %total, %a : i32
    linalg.yield %square, %sum : i32, i32
  } -> (tensor<4xi32>, tensor<4xi32>)
  return %0#0 : tensor<4xi32>
}

// CHECK-LABEL: func.func @transposed_constant(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<3x2xi8>) -> tensor<3x2xi8> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<{{\[\[}}1, 4], [2, 5], [3, 6]]> : tensor<3x2xi8>
// CHECK-NEXT:    return %[[CST]] : tensor<3x2xi8>
// CHECK-NEXT:  }
func.func @transposed_constant(%out: tensor<3x2xi8>) -> tensor<3x2xi8> {
  %c = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %0 = linalg.transpose ins(%c : tensor<2x3xi8>) outs(%out : tensor<3x2xi8>) permutation = [1, 0]
  return %0 : tensor<3x2xi8>
}

// Fused, the addition to %y would run once for each row.
// CHECK-LABEL: func.func @accumulating_producer_is_not_repeated(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<3xi32>, %[[ARG1:[^ ,:]+]]: tensor<3xi32>) -> tensor<2x3xi32> {
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<3xi32>) outs(%[[ARG1]] : tensor<3xi32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[ADDI:.*]] = arith.addi %[[IN]], %[[OUT]] : i32
// CHECK-NEXT:      linalg.yield %[[ADDI]] : i32
// CHECK-NEXT:    } -> tensor<3xi32>
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<2x3xi32>
// CHECK-NEXT:    %[[GENERIC_1:.*]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%[[GENERIC]] : tensor<3xi32>) outs(%[[EMPTY]] : tensor<2x3xi32>) {
// CHECK-NEXT:    ^bb0(%[[IN_1:[^ ,:]+]]: i32, %[[OUT_1:[^ ,:]+]]: i32):
// CHECK-NEXT:      linalg.yield %[[IN_1]] : i32
// CHECK-NEXT:    } -> tensor<2x3xi32>
// CHECK-NEXT:    return %[[GENERIC_1]] : tensor<2x3xi32>
// CHECK-NEXT:  }
func.func @accumulating_producer_is_not_repeated(%x: tensor<3xi32>, %y: tensor<3xi32>) -> tensor<2x3xi32> {
  %0 = linalg.generic #unary ins(%x : tensor<3xi32>) outs(%y : tensor<3xi32>) {
  ^bb0(%a: i32, %o: i32):
    %sum = arith.addi %a, %o : i32
    linalg.yield %sum : i32
  } -> tensor<3xi32>
  %out = tensor.empty() : tensor<2x3xi32>
  %1 = linalg.generic #spread ins(%0 : tensor<3xi32>) outs(%out : tensor<2x3xi32>) {
  ^bb0(%a: i32, %o: i32):
    linalg.yield %a : i32
  } -> tensor<2x3xi32>
  return %1 : tensor<2x3xi32>
}

// CHECK-LABEL: func.func @output_shows_beside_the_diagonal(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi32>, %[[ARG1:[^ ,:]+]]: tensor<2x2xi32>) -> tensor<2x2xi32> {
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0, d0)>], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<2xi32>) outs(%[[ARG1]] : tensor<2x2xi32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:      linalg.yield %[[IN]] : i32
// CHECK-NEXT:    } -> tensor<2x2xi32>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<2x2xi32>
// CHECK-NEXT:  }
func.func @output_shows_beside_the_diagonal(%x: tensor<2xi32>, %y: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = linalg.generic {indexing_maps = [#id, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} ins(%x : tensor<2xi32>) outs(%y : tensor<2x2xi32>) {
  ^bb0(%a: i32, %o: i32):
    linalg.yield %a : i32
  } -> tensor<2x2xi32>
  return %0 : tensor<2x2xi32>
}

// CHECK-LABEL: func.func private @log(i32)
func.func private @log(i32)

// CHECK-LABEL: func.func @call_runs_once(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xi32>) -> tensor<4xi32> {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<4xi32>
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi32>) outs(%[[EMPTY]] : tensor<4xi32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: i32, %[[OUT:[^ ,:]+]]: i32):
// CHECK-NEXT:      func.call @log(%[[IN]]) : (i32) -> ()
// CHECK-NEXT:      linalg.yield %[[IN]] : i32
// CHECK-NEXT:    } -> tensor<4xi32>
// CHECK-NEXT:    %[[GENERIC_1:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[GENERIC]] : tensor<4xi32>) outs(%[[EMPTY]] : tensor<4xi32>) {
// CHECK-NEXT:    ^bb0(%[[IN_1:[^ ,:]+]]: i32, %[[OUT_1:[^ ,:]+]]: i32):
// CHECK-NEXT:      %[[MULI:.*]] = arith.muli %[[IN_1]], %[[IN_1]] : i32
// CHECK-NEXT:      linalg.yield %[[MULI]] : i32
// CHECK-NEXT:    } -> tensor<4xi32>
// CHECK-NEXT:    return %[[GENERIC_1]] : tensor<4xi32>
// CHECK-NEXT:  }
func.func @call_runs_once(%x: tensor<4xi32>) -> tensor<4xi32> {
  %out = tensor.empty() : tensor<4xi32>
  %0 = linalg.generic #unary ins(%x : tensor<4xi32>) outs(%out : tensor<4xi32>) {
  ^bb0(%a: i32, %o: i32):
    func.call @log(%a) : (i32) -> ()
    linalg.yield %a : i32
  } -> tensor<4xi32>
  %1 = linalg.generic #unary ins(%0 : tensor<4xi32>) outs(%out : tensor<4xi32>) {
  ^bb0(%a: i32, %o: i32):
    %square = arith.muli %a, %a : i32
    linalg.yield %square : i32
  } -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: func.func @assertion_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<4xi1>) -> tensor<4xi1> {
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<4xi1>
// CHECK-NEXT:    linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi1>) {
// CHECK-NEXT:    ^bb0(%[[IN:.*]]: i1):
// CHECK-NEXT:      cf.assert %[[IN]], "in range"
// CHECK-NEXT:      linalg.yield
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%[[ARG0]] : tensor<4xi1>) outs(%[[EMPTY]] : tensor<4xi1>) {
// CHECK-NEXT:    ^bb0(%[[IN_1:[^ ,:]+]]: i1, %[[OUT:[^ ,:]+]]: i1):
// CHECK-NEXT:      cf.assert %[[IN_1]], "in range"
// CHECK-NEXT:      %[[ADDI:.*]] = arith.addi %[[IN_1]], %[[IN_1]] : i1
// CHECK-NEXT:      linalg.yield %[[ADDI]] : i1
// CHECK-NEXT:    } -> tensor<4xi1>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<4xi1>
// CHECK-NEXT:  }
func.func @assertion_stays(%x: tensor<4xi1>) -> tensor<4xi1> {
  %out = tensor.empty() : tensor<4xi1>
  %0 = linalg.generic #unary ins(%x : tensor<4xi1>) outs(%out : tensor<4xi1>) {
  ^bb0(%a: i1, %o: i1):
    cf.assert %a, "in range"
    linalg.yield %a : i1
  } -> tensor<4xi1>
  %1 = linalg.generic #binary ins(%0, %x : tensor<4xi1>, tensor<4xi1>) outs(%out : tensor<4xi1>) {
  ^bb0(%a: i1, %b: i1, %o: i1):
    %sum = arith.addi %a, %b : i1
    linalg.yield %sum : i1
  } -> tensor<4xi1>
  return %1 : tensor<4xi1>
}
