// RUN: mlirlite-opt --mlir-print-op-generic --mlir-print-local-scope %s | FileCheck %s

// The generic form shows the body and the maps that a name implies.
// CHECK:       "builtin.module"() ({
// CHECK-LABEL:   "func.func"() <{function_type = (tensor<1x7x2xi8>, tensor<2xi8>, tensor<1x3x2xi32>, tensor<2xi1>, tensor<2xcomplex<f32>>) -> (), sym_name = "implied"}> ({
// CHECK-NEXT:    ^bb0(%[[ARG0:[^ ,:]+]]: tensor<1x7x2xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xi8>, %[[ARG2:[^ ,:]+]]: tensor<1x3x2xi32>, %[[ARG3:[^ ,:]+]]: tensor<2xi1>, %[[ARG4:[^ ,:]+]]: tensor<2xcomplex<f32>>):
// CHECK-NEXT:      %[[POOLING_NWC_MAX_UNSIGNED:.*]] = "linalg.pooling_nwc_max_unsigned"(%[[ARG0]], %[[ARG1]], %[[ARG2]]) <{operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : vector<1xi64>}> ({
// CHECK-NEXT:      ^bb0(%[[ARG10:[^ ,:]+]]: i8, %[[ARG11:[^ ,:]+]]: i8, %[[ARG12:[^ ,:]+]]: i32):
// CHECK-NEXT:        %[[EXTUI:.*]] = "arith.extui"(%[[ARG10]]) : (i8) -> i32
// CHECK-NEXT:        %[[MAXUI:.*]] = "arith.maxui"(%[[ARG12]], %[[EXTUI]]) : (i32, i32) -> i32
// CHECK-NEXT:        "linalg.yield"(%[[MAXUI]]) : (i32) -> ()
// CHECK-NEXT:      }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2 + d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>]} : (tensor<1x7x2xi8>, tensor<2xi8>, tensor<1x3x2xi32>) -> tensor<1x3x2xi32>
// CHECK-NEXT:      %[[ADD:.*]] = "linalg.add"(%[[ARG3]], %[[ARG3]], %[[ARG3]]) <{operandSegmentSizes = array<i32: 2, 1>}> ({
// CHECK-NEXT:      ^bb0(%[[ARG7:[^ ,:]+]]: i1, %[[ARG8:[^ ,:]+]]: i1, %[[ARG9:[^ ,:]+]]: i1):
// CHECK-NEXT:        %[[ORI:.*]] = "arith.ori"(%[[ARG7]], %[[ARG8]]) : (i1, i1) -> i1
// CHECK-NEXT:        "linalg.yield"(%[[ORI]]) : (i1) -> ()
// CHECK-NEXT:      }) : (tensor<2xi1>, tensor<2xi1>, tensor<2xi1>) -> tensor<2xi1>
// CHECK-NEXT:      %[[COPY:.*]] = "linalg.copy"(%[[ARG1]], %[[ARG4]]) <{operandSegmentSizes = array<i32: 1, 1>}> ({
// CHECK-NEXT:      ^bb0(%[[ARG5:[^ ,:]+]]: i8, %[[ARG6:[^ ,:]+]]: complex<f32>):
// CHECK-NEXT:        %[[SITOFP:.*]] = "arith.sitofp"(%[[ARG5]]) : (i8) -> f32
// CHECK-NEXT:        %[[CONSTANT:.*]] = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
// CHECK-NEXT:        %[[CREATE:.*]] = "complex.create"(%[[SITOFP]], %[[CONSTANT]]) : (f32, f32) -> complex<f32>
// CHECK-NEXT:        "linalg.yield"(%[[CREATE]]) : (complex<f32>) -> ()
// CHECK-NEXT:      }) : (tensor<2xi8>, tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
// CHECK-NEXT:      "func.return"() : () -> ()
// CHECK-NEXT:    }) : () -> ()
// CHECK-NEXT:  }) : () -> ()
func.func @implied(%x: tensor<1x7x2xi8>, %window: tensor<2xi8>, %y: tensor<1x3x2xi32>, %b: tensor<2xi1>, %z: tensor<2xcomplex<f32>>) {
  %0 = linalg.pooling_nwc_max_unsigned {strides = dense<2> : vector<1xi64>} ins(%x, %window : tensor<1x7x2xi8>, tensor<2xi8>) outs(%y : tensor<1x3x2xi32>) -> tensor<1x3x2xi32>
  %1 = linalg.add ins(%b, %b : tensor<2xi1>, tensor<2xi1>) outs(%b : tensor<2xi1>) -> tensor<2xi1>
  %2 = linalg.copy ins(%window : tensor<2xi8>) outs(%z : tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
  return
}
