// RUN: mlirlite-opt %s --simplify --verify-rewrites | FileCheck %s

!v = tensor<4xf32>
!i = tensor<i32>

// CHECK-LABEL: @tuples
// CHECK-NEXT: return %arg0, %arg1
func.func @tuples(%t: tuple<!v, !i>, %x: !v) -> (tuple<!v, !i>, !v) {
  %0 = stablehlo.get_tuple_element %t[0] : (tuple<!v, !i>) -> !v
  %1 = stablehlo.get_tuple_element %t[1] : (tuple<!v, !i>) -> !i
  %2 = stablehlo.tuple %0, %1 : tuple<!v, !i>
  %3 = stablehlo.tuple %1, %x : tuple<!i, !v>
  %4 = stablehlo.get_tuple_element %3[1] : (tuple<!i, !v>) -> !v
  return %2, %4 : tuple<!v, !i>, !v
}

// CHECK-LABEL: @index_out_of_range
// CHECK-NEXT: stablehlo.abs %arg0
// CHECK-NEXT: return
func.func @index_out_of_range(%x: !v) -> !v {
  %c = stablehlo.constant dense<-2> : !i
  %0 = "stablehlo.case"(%c) ({
    stablehlo.return %x : !v
  }, {
    %1 = stablehlo.abs %x : !v
    stablehlo.return %1 : !v
  }) : (!i) -> !v
  return %0 : !v
}

// CHECK-LABEL: @unused_result
// CHECK-NOT: stablehlo.abs
// CHECK: }) : (tensor<i1>) -> tensor<4xf32>
func.func @unused_result(%p: tensor<i1>, %x: !v, %y: !v) -> !v {
  %0:2 = "stablehlo.if"(%p) ({
    %1 = stablehlo.abs %x : !v
    stablehlo.return %1, %x : !v, !v
  }, {
    stablehlo.return %x, %y : !v, !v
  }) : (tensor<i1>) -> (!v, !v)
  return %0#1 : !v
}

// CHECK-LABEL: @never_runs
// CHECK-NEXT: return %arg0
func.func @never_runs(%x: !v) -> !v {
  %false = stablehlo.constant dense<false> : tensor<i1>
  %0 = stablehlo.while(%a = %x) : !v cond {
    stablehlo.return %false : tensor<i1>
  } do {
    %1 = stablehlo.abs %a : !v
    stablehlo.return %1 : !v
  }
  return %0 : !v
}

// The step never changes, and nothing needs the last value. The result rests on the one before it.
// CHECK-LABEL: @carried
// CHECK: :3 = stablehlo.while
// CHECK-NOT: stablehlo.abs
// CHECK: stablehlo.add %{{.*}}, %arg1
// CHECK: return %0#1, %arg1
func.func @carried(%x: !v, %y: !v) -> (!v, !v) {
  %one = stablehlo.constant dense<1> : !i
  %end = stablehlo.constant dense<4> : !i
  %0:5 = stablehlo.while(%i = %one, %step = %y, %a = %x, %b = %x, %c = %x) : !i, !v, !v, !v, !v cond {
    %1 = stablehlo.compare LT, %i, %end : (!i, !i) -> tensor<i1>
    stablehlo.return %1 : tensor<i1>
  } do {
    %1 = stablehlo.add %i, %one : !i
    %2 = stablehlo.abs %c : !v
    %3 = stablehlo.add %b, %step : !v
    stablehlo.return %1, %step, %b, %3, %2 : !i, !v, !v, !v, !v
  }
  return %0#2, %0#1 : !v, !v
}

// No constant holds a tuple or a token.
// CHECK-LABEL: @made_of_constants
// CHECK: stablehlo.tuple
// CHECK-NEXT: stablehlo.create_token
func.func @made_of_constants() -> (tuple<!i>, !stablehlo.token) {
  %c = stablehlo.constant dense<1> : !i
  %0 = stablehlo.tuple %c : tuple<!i>
  %1 = stablehlo.create_token : !stablehlo.token
  return %0, %1 : tuple<!i>, !stablehlo.token
}
