// RUN: mlirlite-opt %s --simplify=input-shapes=arg0:2x4 | FileCheck %s --implicit-check-not='tensor<?' --implicit-check-not=shape_assertion
// RUN: not mlirlite-opt %s --simplify=input-shapes=arg0:1x4 2>&1 | FileCheck %s --check-prefix=REFUSED

!x = tensor<?x4xf32>
!i = tensor<i32>
!one = tensor<1xi32>
!two = tensor<2xi32>

// CHECK-LABEL: @main(%arg0: tensor<2x4xf32>,
func.func @main(%x: !x, %start: !one, %zero: tensor<f32>) -> (tensor<?xf32>, !x, !x, tensor<?x?xf32>, !x) {
  %least = stablehlo.constant dense<2> : !i
  %b = stablehlo.get_dimension_size %x, dim = 0 : (!x) -> !i
  %holds = stablehlo.compare GE, %b, %least : (!i, !i) -> tensor<i1>
  // REFUSED: sizes.mlir:[[@LINE+1]]:3: error: {{.*}} refuses these shapes: b is 1, not 2 or more
  stablehlo.custom_call @shape_assertion(%holds, %b) {error_message = "b is {0}, not 2 or more", has_side_effect = true} : (tensor<i1>, !i) -> ()
  %four = stablehlo.constant dense<4> : !one
  %rows = stablehlo.reshape %b : (!i) -> !one
  %shape = stablehlo.concatenate %rows, %four, dim = 0 : (!one, !one) -> !two
  %count = stablehlo.multiply %rows, %four : !one

  // CHECK: stablehlo.reshape %arg0 {mhlo.sharding = "{replicated}"} : (tensor<2x4xf32>) -> tensor<8xf32>
  %flat = stablehlo.dynamic_reshape %x, %count {mhlo.sharding = "{replicated}"} : (!x, !one) -> tensor<?xf32>

  // CHECK: dynamic_slice %{{.*}}, sizes = [2]
  %limit = stablehlo.add %start, %rows : !one
  %stride = stablehlo.constant dense<1> : !one
  %part = stablehlo.real_dynamic_slice %flat, %start, %limit, %stride : (tensor<?xf32>, !one, !one, !one) -> tensor<?xf32>

  // CHECK: custom_call @Sharding(%arg0)
  // CHECK-NEXT: custom_call @solve(%{{[0-9]+}}) : (tensor<2x4xf32>) -> tensor<2x4xf32>
  %0 = stablehlo.custom_call @Sharding(%x) {mhlo.sharding = "{replicated}"} : (!x) -> !x
  %1 = stablehlo.custom_call @solve(%0, %shape) {indices_of_shape_operands = dense<1> : tensor<1xi64>} : (!x, !two) -> !x

  // CHECK-NEXT: composite "my.add" {{.*}} {decomposition = @add_rows.arg0_2.arg1_2x4}
  %2 = stablehlo.composite "my.add" %b, %1 {decomposition = @add_rows} : (!i, !x) -> !x

  // CHECK-NEXT: stablehlo.while({{.*}}) : tensor<i32>, tensor<2x4xf32>
  %3:2 = stablehlo.while(%i = %least, %sum = %2) : !i, !x cond {
    %go = stablehlo.compare LE, %i, %b : (!i, !i) -> tensor<i1>
    stablehlo.return %go : tensor<i1>
  } do {
    %next = stablehlo.add %i, %least : !i
    %more = func.call @add_rows(%b, %sum) : (!i, !x) -> !x
    stablehlo.return %next, %more : !i, !x
  }

  // CHECK: chlo.top_k(%arg0, k = 2)
  %top:2 = stablehlo.custom_call @stablehlo.dynamic_top_k(%x, %b) : (!x, !i) -> (tensor<?x?xf32>, tensor<?x?xi32>)

  // CHECK: "stablehlo.reduce_window"(%arg0, %arg2) {{.*}} window_dimensions = array<i64: 2, 4>
  %ones = stablehlo.constant dense<1> : !two
  %padding = stablehlo.constant dense<[[1, 0], [3, 0]]> : tensor<2x2xi32>
  %sums = stablehlo.custom_call @stablehlo.dynamic_reduce_window(%x, %zero, %shape, %ones, %ones, %ones, %padding) {called_computations = [@add]} : (!x, tensor<f32>, !two, !two, !two, !two, tensor<2x2xi32>) -> !x
  return %part, %2, %3#1, %top#0, %sums : tensor<?xf32>, !x, !x, tensor<?x?xf32>, !x
}

// CHECK-LABEL: @add_rows.arg0_2.arg1_2x4(
func.func private @add_rows(%b: !i, %x: !x) -> !x {
  %four = stablehlo.constant dense<4> : !one
  %rows = stablehlo.reshape %b : (!i) -> !one
  %shape = stablehlo.concatenate %rows, %four, dim = 0 : (!one, !one) -> !two
  %0 = stablehlo.dynamic_iota %shape, dim = 0 : (!two) -> !x
  %1 = stablehlo.add %x, %0 : !x
  return %1 : !x
}

func.func private @add(%a: tensor<f32>, %b: tensor<f32>) -> tensor<f32> {
  %0 = stablehlo.add %a, %b : tensor<f32>
  return %0 : tensor<f32>
}
