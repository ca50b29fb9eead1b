// Sizes pass the ops that JAX writes outside StableHLO, and a warning tells where they do not.
// RUN: mlirlite-opt %s --simplify=input-shapes=arg0:2x4 2>%t | FileCheck %s --implicit-check-not=dynamic_ --implicit-check-not=@constrained
// RUN: FileCheck %s --check-prefix=WARNING < %t

!x = tensor<?x4xf32>
!at = tensor<?x4xi32>
!two = tensor<2xi32>
!state = tensor<2xui64>

// CHECK-LABEL: @main(
func.func @main(%x: !x, %state: !state, %zero: tensor<f32>, %none: tensor<i32>) -> (!x, !x, !at, !x, !x) {
  // CHECK: sdy.sharding_constraint %arg0 <@mesh, [{"a"}, {}]> : tensor<2x4xf32>
  %0 = sdy.sharding_constraint %x <@mesh, [{"a"}, {}]> : tensor<?x4xf32>
  // CHECK: "sdy.sharding_constraint"(%arg0) {{.*}} : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %1 = call @constrained(%x) : (!x) -> !x

  %k = stablehlo.get_dimension_size %0, dim = 0 : (!x) -> tensor<i32>
  %rows = stablehlo.reshape %k : (tensor<i32>) -> tensor<1xi32>
  %four = stablehlo.constant dense<4> : tensor<1xi32>
  %shape = stablehlo.concatenate %rows, %four, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> !two

  // CHECK: stablehlo.rng_bit_generator %arg1, algorithm = {{ *}}PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<2x4xi32>)
  %bits:2 = stablehlo.custom_call @stablehlo.dynamic_rng_bit_generator(%state, %shape)
      {rng_algorithm = #stablehlo<rng_algorithm PHILOX>} : (!state, !two) -> (!state, !at)

  // CHECK: @ApproxTopK({{.*}} {reduction_dim = 0 : i64, top_k = 2 : i64}} : {{.*}} -> (tensor<2x4xf32>, tensor<2x4xi32>)
  %top:2 = stablehlo.custom_call @stablehlo.dynamic_approx_top_k(%x, %bits#1, %zero, %none, %k, %shape, %shape)
      {indices_of_shape_operands = dense<[5, 6]> : tensor<2xi64>, mhlo.backend_config = {reduction_dim = 0}}
      : (!x, !at, tensor<f32>, tensor<i32>, tensor<i32>, !two, !two) -> (!x, !at)

  // WARNING: [[@LINE+1]]:8: warning: 'stablehlo.custom_call' op does not tell its results' shapes, so the sizes of tensor<2x4xf32> stop here
  %2 = stablehlo.custom_call @mine(%x) : (!x) -> !x
  return %0, %1, %bits#1, %top#0, %2 : !x, !x, !at, !x, !x
}

func.func private @constrained(%x: !x) -> !x {
  %0 = "sdy.sharding_constraint"(%x) <{sharding = #sdy.sharding<@mesh, [{}, {}]>}> : (!x) -> !x
  return %0 : !x
}
