// RUN: mlirlite-opt %s --tosa-experimental-input-shape=args=arg0:2x16,arg1:8 | FileCheck %s
// RUN: mlirlite-opt %s --tosa-experimental-input-shape=args=arg0:2x16 --tosa-infer-shapes="fold-shape-expressions convert-function-boundaries" | FileCheck %s --check-prefix=INFERRED

// CHECK-LABEL: @f(%arg0: tensor<2x16xf32>, %arg1: tensor<8xf32>) -> (tensor<2x16xf32>, tensor<?xf32>, tensor<?xf32>)
// CHECK-NEXT: %[[OLD:.*]] = tensor.cast %arg1 : tensor<8xf32> to tensor<?xf32>
// CHECK: tosa.reshape %arg0, {{.*}} -> tensor<?xf32>
// CHECK-NEXT: arith.negf %[[OLD]]
// INFERRED-LABEL: @f(%arg0: tensor<2x16xf32>, %arg1: tensor<?xf32>) -> (tensor<2x16xf32>, tensor<32xf32>, tensor<?xf32>)
// INFERRED-NEXT: tosa.const_shape {values = dense<32>
// INFERRED-NEXT: tosa.reshape {{.*}} -> tensor<32xf32>
// INFERRED-NEXT: arith.negf
func.func @f(%x: tensor<2x?xf32>, %y: tensor<?xf32>) -> (tensor<2x?xf32>, tensor<?xf32>, tensor<?xf32>) {
  %n = tosa.dim %x {axis = 1 : i32} : (tensor<2x?xf32>) -> !tosa.shape<1>
  %size = tosa.add_shape %n, %n : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %0 = tosa.reshape %x, %size : (tensor<2x?xf32>, !tosa.shape<1>) -> tensor<?xf32>
  %1 = arith.negf %y : tensor<?xf32>
  return %x, %0, %1 : tensor<2x?xf32>, tensor<?xf32>, tensor<?xf32>
}
