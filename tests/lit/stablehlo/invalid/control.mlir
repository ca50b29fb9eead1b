// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s
// A function is named for the constraints of the specification that it breaks.

func.func @if_predicate(%a: tensor<1xi1>) {
  // expected-error @+1 {{operand #0 must be a ranked tensor of boolean elements, of rank 0, but got 'tensor<1xi1>'}}
  "stablehlo.if"(%a) ({
    stablehlo.return
  }, {
    stablehlo.return
  }) : (tensor<1xi1>) -> ()
  return
}

// -----

func.func @if_c1(%a: tensor<i1>) {
  // expected-error @+1 {{expects branch 1 to take (), found (tensor<f32>)}}
  "stablehlo.if"(%a) ({
    stablehlo.return
  }, {
  ^bb0(%x: tensor<f32>):
    stablehlo.return
  }) : (tensor<i1>) -> ()
  return
}

// -----

func.func @if_c2(%a: tensor<i1>, %p: tensor<f32>, %q: tensor<i32>) {
  // expected-error @+1 {{expects branch 1 to return (tensor<f32>), found (tensor<i32>)}}
  %0 = "stablehlo.if"(%a) ({
    stablehlo.return %p : tensor<f32>
  }, {
    stablehlo.return %q : tensor<i32>
  }) : (tensor<i1>) -> tensor<f32>
  return
}

// -----

func.func @if_c3(%a: tensor<i1>, %p: tensor<?xf32>, %q: tensor<2xf32>) {
  // expected-error @+1 {{expects branch 1 to return (tensor<3xf32>), found (tensor<2xf32>)}}
  %0 = "stablehlo.if"(%a) ({
    stablehlo.return %p : tensor<?xf32>
  }, {
    stablehlo.return %q : tensor<2xf32>
  }) : (tensor<i1>) -> tensor<3xf32>
  return
}

// -----

func.func @case_c1(%a: tensor<i32>) {
  // expected-error @+1 {{expects at least one branch}}
  "stablehlo.case"(%a) : (tensor<i32>) -> ()
  return
}

// -----

func.func @case_c2(%a: tensor<i32>) {
  // expected-error @+1 {{expects branch 0 to take (), found (tensor<f32>)}}
  "stablehlo.case"(%a) ({
  ^bb0(%x: tensor<f32>):
    stablehlo.return
  }) : (tensor<i32>) -> ()
  return
}

// -----

func.func @case_c3(%a: tensor<i32>, %p: tensor<f32>) {
  // expected-error @+1 {{expects branch 1 to return (tensor<f32>), found ()}}
  %0 = "stablehlo.case"(%a) ({
    stablehlo.return %p : tensor<f32>
  }, {
    stablehlo.return
  }) : (tensor<i32>) -> tensor<f32>
  return
}

// -----

func.func @case_c4(%a: tensor<i32>, %p: tensor<f32>) {
  // expected-error @+1 {{expects the number of results to be 1, found 0}}
  "stablehlo.case"(%a) ({
    stablehlo.return %p : tensor<f32>
  }) : (tensor<i32>) -> ()
  return
}

// -----

func.func @case_without_block(%a: tensor<i32>) {
  // expected-error @+1 {{expects a region of one block, found 0}}
  "stablehlo.case"(%a) ({}) : (tensor<i32>) -> ()
  return
}

// -----

func.func @while_c1(%a: tensor<f32>) {
  // expected-error @+1 {{expects the condition to return (tensor<i1>), found (tensor<f32>)}}
  %0 = "stablehlo.while"(%a) ({
  ^bb0(%x: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }, {
  ^bb0(%x: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @while_c2(%a: tensor<f32>, %p: tensor<i1>, %q: tensor<2xf32>) {
  // expected-error @+1 {{expects the body to return (tensor<f32>), found (tensor<2xf32>)}}
  %0 = "stablehlo.while"(%a) ({
  ^bb0(%x: tensor<f32>):
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>):
    stablehlo.return %q : tensor<2xf32>
  }) : (tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @while_c3(%a: tensor<f32>, %p: tensor<i1>) {
  // expected-error @+1 {{expects a result of type tensor<f32>, found tensor<2xf32>}}
  %0 = "stablehlo.while"(%a) ({
  ^bb0(%x: tensor<f32>):
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) : (tensor<f32>) -> tensor<2xf32>
  return
}

// -----

func.func @tuple_c1(%a: tensor<f32>) {
  // expected-error @+1 {{expects a result of type tuple<tensor<f32>>, found tuple<tensor<f32>, tensor<f32>>}}
  %0 = "stablehlo.tuple"(%a) : (tensor<f32>) -> tuple<tensor<f32>, tensor<f32>>
  return
}

// -----

func.func @get_tuple_element_c1(%a: tuple<tensor<f32>>) {
  // expected-error @+1 {{expects 'index' within [0, 1), found 1}}
  %0 = stablehlo.get_tuple_element %a[1] : (tuple<tensor<f32>>) -> tensor<f32>
  return
}

// -----

func.func @get_tuple_element_c2(%a: tuple<tensor<f32>>) {
  // expected-error @+1 {{expects a result of type tensor<f32>, found tensor<2xf32>}}
  %0 = stablehlo.get_tuple_element %a[0] : (tuple<tensor<f32>>) -> tensor<2xf32>
  return
}

// -----

func.func @optimization_barrier_c1(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects the results (tensor<2xf32>), found (tensor<?xf32>)}}
  %0 = "stablehlo.optimization_barrier"(%a) : (tensor<2xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @scales_in_a_tuple(%a: tuple<tensor<2x!quant.uniform<i8:f32:0, {1.0, 2.0, 3.0}>>>) {
  // expected-error @+1 {{expects a scale for each place on axis 0}}
  %0 = stablehlo.tuple %a : tuple<tuple<tensor<2x!quant.uniform<i8:f32:0, {1.0, 2.0, 3.0}>>>>
  return
}

// -----

func.func @if_without_return(%a: tensor<i1>) {
  // expected-error @+1 {{expects a region that ends in 'stablehlo.return'}}
  "stablehlo.if"(%a) ({
    "test.end"() : () -> ()
  }, {
    stablehlo.return
  }) : (tensor<i1>) -> ()
  return
}
