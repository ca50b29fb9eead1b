// RUN: mlirlite-opt %s --simplify | FileCheck %s

!v = tensor<4xf32>
!m = tensor<2x2xf32>
!q = tensor<4x!quant.uniform<i8:f32, 0.5>>
!bounded = tensor<?xf32, #stablehlo.bounds<4>>

// CHECK-LABEL: @shardings
// CHECK: constant {mhlo.sharding = "{replicated}"}
// CHECK: multiply {{.*}} {mhlo.sharding = "{devices=[2]<=[2]}"}
// CHECK-NEXT: reshape {{.*}} {sdy.sharding
// CHECK-NEXT: reshape
// CHECK-NEXT: custom_call @Sharding
// CHECK-NEXT: call @placed
// CHECK-NEXT: stablehlo.multiply
func.func @shardings(%x: !v) -> !v {
  %one = stablehlo.constant dense<1.0> : !v
  %placed = stablehlo.constant {mhlo.sharding = "{replicated}"} dense<1.0> : !v
  %0 = stablehlo.multiply %x, %one {mhlo.sharding = "{devices=[2]<=[2]}"} : !v
  %1 = stablehlo.reshape %0 {sdy.sharding = #sdy.sharding_per_value<[<mesh<["d"=2]>, [{"d"}, {}]>]>} : (!v) -> !m
  %2 = stablehlo.reshape %1 : (!m) -> !v
  %3 = stablehlo.custom_call @Sharding(%2) {mhlo.sharding = "{replicated}"} : (!v) -> !v
  %4 = call @placed(%3) : (!v) -> !v
  %5 = stablehlo.multiply %4, %placed : !v
  return %5 : !v
}

func.func private @placed(%x: !v {mhlo.sharding = "{replicated}"}) -> !v {
  return %x : !v
}

// CHECK-LABEL: @boundaries
// CHECK: stablehlo.composite "my.abs"
// CHECK-NEXT: optimization_barrier
// CHECK-NEXT: custom_call @log
// CHECK: func.func private @abs
func.func @boundaries() -> (!v, !v) {
  %c = stablehlo.constant dense<-1.0> : !v
  %0 = stablehlo.composite "my.abs" %c {decomposition = @abs} : (!v) -> !v
  %1 = stablehlo.optimization_barrier %c : !v
  %2 = stablehlo.custom_call @log(%c) {has_side_effect = true} : (!v) -> !v
  return %0, %1 : !v, !v
}

func.func private @abs(%x: !v) -> !v {
  %0 = stablehlo.abs %x : !v
  return %0 : !v
}

// CHECK-LABEL: @effect_in_loop
// CHECK: :2 = stablehlo.while
// CHECK: custom_call @log
func.func @effect_in_loop(%p: tensor<i1>, %x: !v) {
  %0:2 = stablehlo.while(%go = %p, %a = %x) : tensor<i1>, !v cond {
    stablehlo.return %go : tensor<i1>
  } do {
    stablehlo.custom_call @log(%a) {has_side_effect = true} : (!v) -> ()
    %1 = stablehlo.not %go : tensor<i1>
    %2 = stablehlo.abs %a : !v
    stablehlo.return %1, %2 : tensor<i1>, !v
  }
  return
}

// The stored 1 stands for 0.5, and two bounded sizes need not be equal.
// CHECK-LABEL: @types
// CHECK: stablehlo.multiply
// CHECK-NEXT: dynamic_update_slice
func.func @types(%x: !q, %a: !bounded, %b: !bounded, %i: tensor<i32>) -> (!q, !bounded) {
  %c = stablehlo.constant() <{value = dense<1> : tensor<4xi8>}> : () -> !q
  %0 = stablehlo.multiply %x, %c : !q
  %1 = stablehlo.dynamic_update_slice %a, %b, %i : (!bounded, !bounded, tensor<i32>) -> !bounded
  return %0, %1 : !q, !bounded
}

// The payload of a NaN, and the bits of a device's own generator, are left to the device.
// CHECK-LABEL: @bits
// CHECK: bitcast_convert
// CHECK-NEXT: rng_bit_generator
func.func @bits() -> (tensor<bf16>, tensor<4xui32>) {
  %c = stablehlo.constant dense<0x7F81> : tensor<i16>
  %seed = stablehlo.constant dense<1> : tensor<2xui64>
  %0 = stablehlo.bitcast_convert %c : (tensor<i16>) -> tensor<bf16>
  %1:2 = stablehlo.rng_bit_generator %seed, algorithm = DEFAULT : (tensor<2xui64>) -> (tensor<2xui64>, tensor<4xui32>)
  return %0, %1#1 : tensor<bf16>, tensor<4xui32>
}
