// RUN: mlirlite-opt --simplify --mlir-print-local-scope %s | FileCheck %s

#vector = affine_map<(i) -> (i)>
#same = affine_map<(i, j) -> (i, j)>
#turned = affine_map<(i, j) -> (j, i)>
#row = affine_map<(i, j) -> (i)>
#column = affine_map<(i, j) -> (j)>

// CHECK-LABEL: func.func @constants_fold_past_assertions_that_hold() -> (tensor<2xf32>, tensor<2xf32>) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[2.000000e+00, 3.000000e+00]> : tensor<2xf32>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[CST_1:.*]] = arith.constant dense<[4.000000e+00, -9.000000e+00]> : tensor<2xf32>
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:    %[[MAPPED:.*]] = linalg.map ins(%[[CST_1]] : tensor<2xf32>) outs(%[[EMPTY]] : tensor<2xf32>)
// CHECK-NEXT:      (%[[IN:[^ ,:]+]]: f32, %[[INIT:[^ ,:]+]]: f32) {
// CHECK-NEXT:        %[[CMPF:.*]] = arith.cmpf ogt, %[[IN]], %[[CST_0]] : f32
// CHECK-NEXT:        cf.assert %[[CMPF]], "not positive"
// CHECK-NEXT:        linalg.yield %[[IN]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:    return %[[CST]], %[[MAPPED]] : tensor<2xf32>, tensor<2xf32>
// CHECK-NEXT:  }
func.func @constants_fold_past_assertions_that_hold() -> (tensor<2xf32>, tensor<2xf32>) {
  %zero = arith.constant 0.0 : f32
  %good = arith.constant dense<[4.0, 9.0]> : tensor<2xf32>
  %bad = arith.constant dense<[4.0, -9.0]> : tensor<2xf32>
  %empty = tensor.empty() : tensor<2xf32>
  %0 = linalg.map ins(%good : tensor<2xf32>) outs(%empty : tensor<2xf32>) (%x: f32, %unused: f32) {
    %is_positive = arith.cmpf ogt, %x, %zero : f32
    cf.assert %is_positive, "not positive"
    %root = math.sqrt %x : f32
    linalg.yield %root : f32
  }
  %1 = linalg.map ins(%bad : tensor<2xf32>) outs(%empty : tensor<2xf32>) (%x: f32, %unused: f32) {
    %is_positive = arith.cmpf ogt, %x, %zero : f32
    cf.assert %is_positive, "not positive"
    linalg.yield %x : f32
  }
  return %0, %1 : tensor<2xf32>, tensor<2xf32>
}

// CHECK-LABEL: func.func @nothing_inflates() -> (tensor<2xf32>, tensor<900x2xf32>) {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant dense<[1.000000e+00, 2.000000e+00]> : tensor<2xf32>
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<2xf32>
// CHECK-NEXT:    %[[EMPTY_1:.*]] = tensor.empty() : tensor<900x2xf32>
// CHECK-NEXT:    %[[FILL:.*]] = linalg.fill ins(%[[CST]] : f32) outs(%[[EMPTY]] : tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    %[[BROADCASTED:.*]] = linalg.broadcast ins(%[[CST_0]] : tensor<2xf32>) outs(%[[EMPTY_1]] : tensor<900x2xf32>) dimensions = [0]
// CHECK-NEXT:    return %[[FILL]], %[[BROADCASTED]] : tensor<2xf32>, tensor<900x2xf32>
// CHECK-NEXT:  }
func.func @nothing_inflates() -> (tensor<2xf32>, tensor<900x2xf32>) {
  %one = arith.constant 1.0 : f32
  %bias = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %small = tensor.empty() : tensor<2xf32>
  %large = tensor.empty() : tensor<900x2xf32>
  %0 = linalg.fill ins(%one : f32) outs(%small : tensor<2xf32>) -> tensor<2xf32>
  %1 = linalg.broadcast ins(%bias : tensor<2xf32>) outs(%large : tensor<900x2xf32>) dimensions = [0]
  return %0, %1 : tensor<2xf32>, tensor<900x2xf32>
}

// CHECK-LABEL: func.func @transposes_cancel(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<2x3xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<{{\[\[}}1.000000e+00, 3.000000e+00, 5.000000e+00], [2.000000e+00, 4.000000e+00, 6.000000e+00]]> : tensor<2x3xf32>
// CHECK-NEXT:    %[[EMPTY:.*]] = tensor.empty() : tensor<2x3xf32>
// CHECK-NEXT:    %[[ADD:.*]] = linalg.add ins(%[[ARG0]], %[[CST]] : tensor<2x3xf32>, tensor<2x3xf32>) outs(%[[EMPTY]] : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%[[ADD]], %[[ARG1]] : tensor<2x3xf32>, tensor<2xf32>) outs(%[[EMPTY]] : tensor<2x3xf32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: f32, %[[IN_0:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:      %[[INDEX:.*]] = linalg.index 1 : index
// CHECK-NEXT:      %[[Y:.*]] = demo.combine %[[IN]], %[[IN_0]], %[[INDEX]] : f32
// CHECK-NEXT:      linalg.yield %[[Y]] : f32
// CHECK-NEXT:    } -> tensor<2x3xf32>
// CHECK-NEXT:    %[[SOFTMAX:.*]] = linalg.softmax dimension(1) ins(%[[GENERIC]] : tensor<2x3xf32>) outs(%[[EMPTY]] : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK-NEXT:    return %[[SOFTMAX]] : tensor<2x3xf32>
// CHECK-NEXT:  }
func.func @transposes_cancel(%x: tensor<2x3xf32>, %scale: tensor<2xf32>) -> tensor<2x3xf32> {
  %weights = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : tensor<3x2xf32>
  %tall = tensor.empty() : tensor<3x2xf32>
  %0 = linalg.transpose ins(%x : tensor<2x3xf32>) outs(%tall : tensor<3x2xf32>) permutation = [1, 0]
  %1 = linalg.add ins(%0, %weights : tensor<3x2xf32>, tensor<3x2xf32>) outs(%tall : tensor<3x2xf32>) -> tensor<3x2xf32>
  %2 = linalg.generic {indexing_maps = [#same, #column, #same], iterator_types = ["parallel", "parallel"]} ins(%1, %scale : tensor<3x2xf32>, tensor<2xf32>) outs(%tall : tensor<3x2xf32>) {
  ^bb0(%a: f32, %b: f32, %out: f32):
    %i = linalg.index 0 : index
    %y = demo.combine %a, %b, %i : f32
    linalg.yield %y : f32
  } -> tensor<3x2xf32>
  %3 = linalg.softmax dimension(0) ins(%2 : tensor<3x2xf32>) outs(%tall : tensor<3x2xf32>) -> tensor<3x2xf32>
  %4 = linalg.generic {indexing_maps = [#turned, #same], iterator_types = ["parallel", "parallel"]} ins(%3 : tensor<3x2xf32>) outs(%x : tensor<2x3xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  } -> tensor<2x3xf32>
  return %4 : tensor<2x3xf32>
}

// CHECK-LABEL: func.func @reduction_reads_across(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<3xf32>) -> tensor<3xf32> {
// CHECK-NEXT:    %[[GENERIC:.*]] = linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "reduction"]} ins(%[[ARG0]] : tensor<2x3xf32>) outs(%[[ARG1]] : tensor<3xf32>) {
// CHECK-NEXT:    ^bb0(%[[IN:[^ ,:]+]]: f32, %[[OUT:[^ ,:]+]]: f32):
// CHECK-NEXT:      %[[ADDF:.*]] = arith.addf %[[IN]], %[[OUT]] : f32
// CHECK-NEXT:      linalg.yield %[[ADDF]] : f32
// CHECK-NEXT:    } -> tensor<3xf32>
// CHECK-NEXT:    return %[[GENERIC]] : tensor<3xf32>
// CHECK-NEXT:  }
func.func @reduction_reads_across(%x: tensor<2x3xf32>, %start: tensor<3xf32>) -> tensor<3xf32> {
  %tall = tensor.empty() : tensor<3x2xf32>
  %0 = linalg.transpose ins(%x : tensor<2x3xf32>) outs(%tall : tensor<3x2xf32>) permutation = [1, 0]
  %1 = linalg.generic {indexing_maps = [#same, #row], iterator_types = ["parallel", "reduction"]} ins(%0 : tensor<3x2xf32>) outs(%start : tensor<3xf32>) {
  ^bb0(%in: f32, %out: f32):
    %sum = arith.addf %in, %out : f32
    linalg.yield %sum : f32
  } -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// CHECK-LABEL: func.func @output_is_no_input(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[4, 9]> : tensor<2xi8>
// CHECK-NEXT:    return %[[CST]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @output_is_no_input(%y: tensor<2xi8>) -> tensor<2xi8> {
  %x = arith.constant dense<[2, 3]> : tensor<2xi8>
  %0 = linalg.generic {indexing_maps = [#vector, #vector], iterator_types = ["parallel"]} ins(%x : tensor<2xi8>) outs(%y : tensor<2xi8>) {
  ^bb0(%in: i8, %out: i8):
    %square = arith.muli %in, %in : i8
    linalg.yield %square : i8
  } -> tensor<2xi8>
  return %0 : tensor<2xi8>
}
