// RUN: mlirlite-opt %s --tosa-to-scf | FileCheck %s

// CHECK-LABEL: @a_branch_in_a_loop
// CHECK: scf.while (%[[X:.*]] = %arg0)
// CHECK: %[[MORE:.*]] = tensor.extract %{{.*}}[%c0] : tensor<1xi1>
// CHECK-NEXT: scf.condition(%[[MORE]]) %[[X]]
// CHECK: ^bb0(%[[Y:.*]]: tensor<1xi32>):
// CHECK-NEXT: %[[FLAG:.*]] = tensor.extract %arg2[] : tensor<i1>
// CHECK-NEXT: %[[NEXT:.*]] = scf.if %[[FLAG]]
// CHECK-NEXT: tosa.add %[[Y]], %[[Y]]
// CHECK: } else {
// CHECK-NEXT: scf.yield %arg1
// CHECK: scf.yield %[[NEXT]]
func.func @a_branch_in_a_loop(%start: tensor<1xi32>, %end: tensor<1xi32>, %flag: tensor<i1>) -> tensor<1xi32> {
  %0 = tosa.while_loop (%x = %start) : (tensor<1xi32>) -> tensor<1xi32> {
    %more = tosa.greater %end, %x : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    tosa.yield %more : tensor<1xi1>
  } do {
  ^bb0(%x: tensor<1xi32>):
    %next = tosa.cond_if %flag (%y = %x) : tensor<i1> (tensor<1xi32>) -> tensor<1xi32> {
    ^bb0(%y: tensor<1xi32>):
      %twice = tosa.add %y, %y : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
      tosa.yield %twice : tensor<1xi32>
    } else {
    ^bb0(%y: tensor<1xi32>):
      tosa.yield %end : tensor<1xi32>
    }
    tosa.yield %next : tensor<1xi32>
  }
  return %0 : tensor<1xi32>
}

// CHECK-LABEL: @scatter
// CHECK: scf.for %[[N:[a-z0-9]*]] = %{{.*}} iter_args(%{{.*}} = %arg0)
// CHECK-NEXT: scf.for %[[W:[a-z0-9]*]] = %{{.*}} iter_args(%[[VALUES:.*]] =
// CHECK: %[[ROW:.*]] = arith.index_cast
// CHECK-NEXT: tensor.extract_slice %arg2[%[[N]], %[[W]],
// CHECK-NEXT: tensor.insert_slice %extracted_slice into %[[VALUES]][%[[N]], %[[ROW]],
func.func @scatter(%values: tensor<2x5x3xf32>, %rows: tensor<2x4xi32>, %updates: tensor<2x4x3xf32>) -> tensor<2x5x3xf32> {
  %0 = tosa.scatter %values, %rows, %updates : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x5x3xf32>
  return %0 : tensor<2x5x3xf32>
}
