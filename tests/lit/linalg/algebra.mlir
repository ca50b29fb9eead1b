// RUN: mlirlite-opt %s --simplify --verify-rewrites | FileCheck %s

#image = affine_map<(n, c, w) -> (n, c, w)>
#channel = affine_map<(n, c, w) -> (c)>
#same = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#column = affine_map<(i, j) -> (j)>

// CHECK-LABEL: @batch_norm_in_one_generic
// CHECK-DAG: %[[W:.*]] = arith.constant dense<{{\[+}}1.000000e+00]], {{\[+}}1.500000e+01]]]>
// CHECK-DAG: %[[B:.*]] = arith.constant dense<[-5.000000e-01, -9.000000e+00]>
// CHECK: %[[BIAS:.*]] = linalg.broadcast ins(%[[B]]
// CHECK-NEXT: linalg.conv_1d_ncw_fcw ins(%arg0, %[[W]] {{.*}} outs(%[[BIAS]]
// CHECK-NEXT: return
func.func @batch_norm_in_one_generic(%x: tensor<1x1x4xf32>) -> tensor<1x2x4xf32> {
  %zero = arith.constant 0.0 : f32
  %w = arith.constant dense<[[[1.0]], [[3.0]]]> : tensor<2x1x1xf32>
  %mean = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %variance = arith.constant dense<[4.0, 0.25]> : tensor<2xf32>
  %gamma = arith.constant dense<[2.0, 2.5]> : tensor<2xf32>
  %beta = arith.constant dense<[0.5, 1.0]> : tensor<2xf32>
  %empty = tensor.empty() : tensor<1x2x4xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
  %y = linalg.conv_1d_ncw_fcw ins(%x, %w : tensor<1x1x4xf32>, tensor<2x1x1xf32>) outs(%zeros : tensor<1x2x4xf32>) -> tensor<1x2x4xf32>
  %r = linalg.generic {indexing_maps = [#image, #channel, #channel, #channel, #channel, #image], iterator_types = ["parallel", "parallel", "parallel"]}
      ins(%y, %mean, %variance, %gamma, %beta : tensor<1x2x4xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) outs(%y : tensor<1x2x4xf32>) {
  ^bb0(%in: f32, %m: f32, %v: f32, %g: f32, %b: f32, %out: f32):
    %centred = arith.subf %in, %m : f32
    %deviation = math.sqrt %v : f32
    %normal = arith.divf %centred, %deviation : f32
    %scaled = arith.mulf %normal, %g : f32
    %shifted = arith.addf %scaled, %b : f32
    linalg.yield %shifted : f32
  } -> tensor<1x2x4xf32>
  return %r : tensor<1x2x4xf32>
}

// CHECK-LABEL: @norm_before_an_open_batch_of_products
// CHECK-DAG: dense<{{\[\[}}2.000000e+00, 4.000000e+00], [9.000000e+00, 1.200000e+01]]>
// CHECK-DAG: dense<[7.000000e+00, 1.000000e+01]>
// CHECK-NOT: linalg.generic
// CHECK: linalg.matmul ins(%arg0,
// CHECK-NEXT: return
func.func @norm_before_an_open_batch_of_products(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %gamma = arith.constant dense<[2.0, 3.0]> : tensor<2xf32>
  %beta = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>
  %rows = tensor.dim %x, %c0 : tensor<?x2xf32>
  %empty = tensor.empty(%rows) : tensor<?x2xf32>
  %a = linalg.elementwise kind = #linalg.elementwise_kind<mul> indexing_maps = [#same, #column, #same] ins(%x, %gamma : tensor<?x2xf32>, tensor<2xf32>) outs(%empty : tensor<?x2xf32>) -> tensor<?x2xf32>
  %betas = linalg.broadcast ins(%beta : tensor<2xf32>) outs(%empty : tensor<?x2xf32>) dimensions = [0]
  %b = linalg.add ins(%a, %betas : tensor<?x2xf32>, tensor<?x2xf32>) outs(%empty : tensor<?x2xf32>) -> tensor<?x2xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<?x2xf32>) -> tensor<?x2xf32>
  %r = linalg.matmul ins(%b, %w : tensor<?x2xf32>, tensor<2x2xf32>) outs(%zeros : tensor<?x2xf32>) -> tensor<?x2xf32>
  return %r : tensor<?x2xf32>
}

// A matmul that adds to an argument cannot take a scale.
// CHECK-LABEL: @accumulating
// CHECK: linalg.matmul
// CHECK: %[[R:.*]] = linalg.generic
// CHECK-NEXT: ^bb0
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: linalg.yield
// CHECK: return %[[R]]
func.func @accumulating(%x: tensor<2x2xf32>, %sum: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %w = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf32>
  %three = arith.constant dense<3.0> : tensor<2x2xf32>
  %empty = tensor.empty() : tensor<2x2xf32>
  %y = linalg.matmul ins(%x, %w : tensor<2x2xf32>, tensor<2x2xf32>) outs(%sum : tensor<2x2xf32>) -> tensor<2x2xf32>
  %a = linalg.mul ins(%y, %three : tensor<2x2xf32>, tensor<2x2xf32>) outs(%empty : tensor<2x2xf32>) -> tensor<2x2xf32>
  %r = linalg.div ins(%a, %w : tensor<2x2xf32>, tensor<2x2xf32>) outs(%empty : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}

// The second mul only overwrites the first one's result, so they form no chain.
// CHECK-LABEL: @overwritten
// CHECK: linalg.mul ins(%arg1,
func.func @overwritten(%x: tensor<2xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %c = arith.constant dense<[2.0, 3.0]> : tensor<2xf32>
  %empty = tensor.empty() : tensor<2xf32>
  %a = linalg.mul ins(%x, %c : tensor<2xf32>, tensor<2xf32>) outs(%empty : tensor<2xf32>) -> tensor<2xf32>
  %r = linalg.mul ins(%y, %c : tensor<2xf32>, tensor<2xf32>) outs(%a : tensor<2xf32>) -> tensor<2xf32>
  return %r : tensor<2xf32>
}

// The maximum does not need its place, and the place needs the maximum.
// CHECK-LABEL: @unused_results
// CHECK: = linalg.generic {{.*}} outs(%{{[a-z_0-9]+}} : tensor<3xf32>)
// CHECK: :2 = linalg.generic
func.func @unused_results(%x: tensor<3x5xf32>, %y: tensor<3x5xf32>) -> (tensor<3xf32>, tensor<3xindex>) {
  %low = arith.constant dense<0xFF800000> : tensor<3xf32>
  %c0 = arith.constant dense<0> : tensor<3xindex>
  %a:2 = linalg.generic {indexing_maps = [#same, #row, #row], iterator_types = ["parallel", "reduction"]} ins(%x : tensor<3x5xf32>) outs(%low, %c0 : tensor<3xf32>, tensor<3xindex>) {
  ^bb0(%in: f32, %best: f32, %at: index):
    %j = linalg.index 1 : index
    %up = arith.cmpf ogt, %in, %best : f32
    %place = arith.select %up, %j, %at : index
    %top = arith.maximumf %in, %best : f32
    linalg.yield %top, %place : f32, index
  } -> (tensor<3xf32>, tensor<3xindex>)
  %b:2 = linalg.generic {indexing_maps = [#same, #row, #row], iterator_types = ["parallel", "reduction"]} ins(%y : tensor<3x5xf32>) outs(%low, %c0 : tensor<3xf32>, tensor<3xindex>) {
  ^bb0(%in: f32, %best: f32, %at: index):
    %j = linalg.index 1 : index
    %up = arith.cmpf ogt, %in, %best : f32
    %place = arith.select %up, %j, %at : index
    %top = arith.maximumf %in, %best : f32
    linalg.yield %top, %place : f32, index
  } -> (tensor<3xf32>, tensor<3xindex>)
  return %a#0, %b#1 : tensor<3xf32>, tensor<3xindex>
}

// CHECK-LABEL: @arange
// CHECK-NEXT: arith.constant dense<[0, 1, 2]>
// CHECK-NEXT: return
func.func @arange() -> tensor<3xindex> {
  %empty = tensor.empty() : tensor<3xindex>
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%empty : tensor<3xindex>) {
  ^bb0(%out: index):
    %i = linalg.index 0 : index
    linalg.yield %i : index
  } -> tensor<3xindex>
  return %r : tensor<3xindex>
}
