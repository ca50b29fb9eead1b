// RUN: mlirlite-opt %s --tosa-to-linalg --mlir-print-local-scope | FileCheck %s

// CHECK-LABEL: @a_size_of_one_is_broadcast_by_its_map
// CHECK: %[[EMPTY:.*]] = tensor.empty() : tensor<2x3xf32>
// CHECK: linalg.generic {{.*}}(d0, d1) -> (d0, 0)>, {{.*}}(d0, d1) -> (0, d1)>, {{.*}} outs(%[[EMPTY]] :
// CHECK-NEXT: ^bb0(%[[X:.*]]: f32, %[[Y:.*]]: f32, %{{.*}}: f32):
// CHECK-NEXT: arith.subf %[[X]], %[[Y]]
func.func @a_size_of_one_is_broadcast_by_its_map(%x: tensor<2x1xf32>, %y: tensor<1x3xf32>) -> tensor<2x3xf32> {
  %0 = tosa.sub %x, %y : (tensor<2x1xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: @a_dynamic_size_may_be_one
// CHECK: %[[IS_ONE:.*]] = arith.cmpi eq, %dim, %c1
// CHECK: %[[SPREAD:.*]] = scf.if %[[IS_ONE]]
// CHECK: tensor.empty() : tensor<4xi32>
// CHECK: } else {
// CHECK-NEXT: scf.yield %arg0
// CHECK: ins(%[[SPREAD]], %arg1 :
func.func @a_dynamic_size_may_be_one(%x: tensor<?xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %0 = tosa.add %x, %y : (tensor<?xi32>, tensor<4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// CHECK-LABEL: @an_op_is_folded_first
// CHECK-NEXT: return %arg0
func.func @an_op_is_folded_first(%x: tensor<4xi32>) -> tensor<4xi32> {
  %0 = tosa.cast %x : (tensor<4xi32>) -> tensor<4xi32>
  %1 = tosa.identity %0 : (tensor<4xi32>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: @unsigned_elements_stay_unsigned
// CHECK: unrealized_conversion_cast %arg0 : tensor<4xui8> to tensor<4xi8>
// CHECK: %[[HIGH:.*]] = arith.constant -56 : i8
// CHECK: arith.minui %[[HIGH]]
// CHECK-NOT: unrealized_conversion_cast
// CHECK: arith.extui %{{.*}} : i8 to i32
func.func @unsigned_elements_stay_unsigned(%x: tensor<4xui8>) -> tensor<4xi32> {
  %0 = tosa.clamp %x {min_val = 3 : ui8, max_val = 200 : ui8} : (tensor<4xui8>) -> tensor<4xui8>
  %1 = tosa.cast %0 : (tensor<4xui8>) -> tensor<4xi32>
  return %1 : tensor<4xi32>
}

// CHECK-LABEL: @floats_of_one_width_go_through_f32
// CHECK: arith.extf %{{.*}} : f16 to f32
// CHECK-NEXT: arith.truncf %{{.*}} : f32 to bf16
func.func @floats_of_one_width_go_through_f32(%x: tensor<4xf16>) -> tensor<4xbf16> {
  %0 = tosa.cast %x : (tensor<4xf16>) -> tensor<4xbf16>
  return %0 : tensor<4xbf16>
}

// CHECK-LABEL: @rescale_by_channel
// CHECK: %[[MULTIPLIERS:.*]] = arith.constant dense<[1073741824, 1518500250]> : tensor<2xi32>
// CHECK: ins(%arg0, %[[MULTIPLIERS]], %{{.*}} :
// CHECK: tosa.apply_scale {{.*}} {rounding_mode = DOUBLE_ROUND}
// CHECK: arith.trunci %{{.*}} : i32 to i8
func.func @rescale_by_channel(%x: tensor<5x2xi32>) -> tensor<5x2xi8> {
  %multiplier = "tosa.const"() <{values = dense<[1073741824, 1518500250]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %shift = "tosa.const"() <{values = dense<[30, 38]> : tensor<2xi8>}> : () -> tensor<2xi8>
  %in = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %out = "tosa.const"() <{values = dense<-9> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.rescale %x, %multiplier, %shift, %in, %out {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = true, input_unsigned = false, output_unsigned = false} : (tensor<5x2xi32>, tensor<2xi32>, tensor<2xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<5x2xi8>
  return %0 : tensor<5x2xi8>
}

// CHECK-LABEL: @table
// CHECK: %[[ENTRY:.*]] = arith.addi %{{.*}}, %c128
// CHECK-NEXT: tensor.extract %arg1[%[[ENTRY]]]
func.func @table(%x: tensor<5xi8>, %entries: tensor<256xi8>) -> tensor<5xi8> {
  %0 = tosa.table %x, %entries : (tensor<5xi8>, tensor<256xi8>) -> tensor<5xi8>
  return %0 : tensor<5xi8>
}
