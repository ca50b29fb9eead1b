// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s
// A function is named for the constraints of the specification that it breaks.

func.func @reduce_c1(%a: tensor<2xf32>, %b: tensor<3xf32>, %c: tensor<f32>, %d: tensor<f32>) {
  // expected-error @+1 {{expects inputs of one shape, found (tensor<2xf32>, tensor<3xf32>)}}
  %0:2 = "stablehlo.reduce"(%a, %b, %c, %d) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>, %z: tensor<f32>, %w: tensor<f32>):
    stablehlo.return %x, %y : tensor<f32>, tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<3xf32>, tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  return
}

// -----

func.func @reduce_c2(%a: tensor<2xf32>, %b: tensor<i32>) {
  // expected-error @+1 {{cannot promote i32 to the f32 of its region}}
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<i32>) -> tensor<f32>
  return
}

// -----

func.func @reduce_c3(%a: tensor<2xf32>, %b: tensor<f32>, %c: tensor<f32>) {
  // expected-error @+1 {{expects the number of initial values to be 1, found 2}}
  %0 = "stablehlo.reduce"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<f32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @reduce_c4(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects 'dimensions' within [0, 1), found [1]}}
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {dimensions = array<i64: 1>} : (tensor<2xf32>, tensor<f32>) -> tensor<2xf32>
  return
}

// -----

func.func @reduce_c5(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects no repeats in 'dimensions', found [0, 0]}}
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {dimensions = array<i64: 0, 0>} : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @reduce_c6_arguments(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects the number of arguments in its region to be 2, found 1}}
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @reduce_c6_results(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects the number of results from its region to be 1, found 0}}
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return
  }) {dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @reduce_c6_token(%a: tensor<2xf32>, %b: tensor<f32>, %p: !stablehlo.token) {
  // expected-error @+1 {{expects its region to take and return ranked tensors}}
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %p : !stablehlo.token
  }) {dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @reduce_c6_types(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects its region to take the tensor<f32> that it returns, found (tensor<f32>, tensor<i32>)}}
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<i32>):
    stablehlo.return %x : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @reduce_c6_narrower(%a: tensor<2xi32>, %b: tensor<i8>) {
  // expected-error @+1 {{cannot promote i32 to the i8 of its region}}
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<i8>, %y: tensor<i8>):
    stablehlo.return %x : tensor<i8>
  }) {dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<i8>) -> tensor<i8>
  return
}

// -----

func.func @reduce_c6_shape(%a: tensor<3x2xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects its region to take scalars, or sizes among [2], found tensor<3xf32>}}
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<3xf32>, %y: tensor<3xf32>):
    stablehlo.return %x : tensor<3xf32>
  }) {dimensions = array<i64: 0>} : (tensor<3x2xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @reduce_c7(%a: tensor<2x3xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects a result of shape [3], found tensor<2xf32>}}
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<2x3xf32>, tensor<f32>) -> tensor<2xf32>
  return
}

// -----

func.func @reduce_c8(%a: tensor<2xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects a result with elements of f64, found tensor<f32>}}
  %0 = "stablehlo.reduce"(%a, %b) ({
  ^bb0(%x: tensor<f64>, %y: tensor<f64>):
    stablehlo.return %x : tensor<f64>
  }) {dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @reduce_window_c1() {
  // expected-error @+1 {{expects at least one input}}
  "stablehlo.reduce_window"() ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : () -> ()
  return
}

// -----

func.func @reduce_window_c2(%a: tensor<2xf32>, %b: tensor<3xf32>, %c: tensor<f32>, %d: tensor<f32>) {
  // expected-error @+1 {{expects inputs of one shape, found (tensor<2xf32>, tensor<3xf32>)}}
  %0:2 = "stablehlo.reduce_window"(%a, %b, %c, %d) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>, %z: tensor<f32>, %w: tensor<f32>):
    stablehlo.return %x, %y : tensor<f32>, tensor<f32>
  }) {window_dimensions = array<i64: 1>} : (tensor<2xf32>, tensor<3xf32>, tensor<f32>, tensor<f32>) -> (tensor<2xf32>, tensor<3xf32>)
  return
}

// -----

func.func @reduce_window_c3_c13(%a: tensor<4xi32>, %b: tensor<f32>) {
  // expected-error @+1 {{cannot promote i32 to the f32 of its region}}
  %0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xi32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @reduce_window_c4(%a: tensor<4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects the number of entries in 'window_dimensions' to be 1, found 2}}
  %0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2, 2>} : (tensor<4xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @reduce_window_c5(%a: tensor<4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects a window of positive sizes, found [0]}}
  %0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<f32>) -> tensor<5xf32>
  return
}

// -----

func.func @reduce_window_c6_c7(%a: tensor<4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects positive numbers in 'window_strides', found [0]}}
  %0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 0>} : (tensor<4xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @reduce_window_c8_c9(%a: tensor<4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects the number of entries in 'base_dilations' to be 1, found 2}}
  %0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>, base_dilations = array<i64: 1, 1>} : (tensor<4xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @reduce_window_c10_c11(%a: tensor<4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects positive numbers in 'window_dilations', found [0]}}
  %0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_dilations = array<i64: 0>} : (tensor<4xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @reduce_window_c12(%a: tensor<4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects 'padding' of shape [1, 2], found [2]}}
  %0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>, padding = dense<0> : tensor<2xi64>} : (tensor<4xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @reduce_window_c14_c15(%a: tensor<5xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<3xf32>}}
  %0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 2>} : (tensor<5xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @reduce_window_c16(%a: tensor<4xf32>, %b: tensor<f32>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<3xf16>}}
  %0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xf32>, tensor<f32>) -> tensor<3xf16>
  return
}

// -----

func.func @select_and_scatter_c1(%a: tensor<4xi32>, %b: tensor<3xf32>, %c: tensor<f32>, %p: tensor<i1>) {
  // expected-error @+1 {{expects a source with elements of i32, found tensor<3xf32>}}
  %0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xi32>, tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @select_and_scatter_c2(%a: tensor<4xf32>, %b: tensor<2xf32>, %c: tensor<f32>, %p: tensor<i1>) {
  // expected-error @+1 {{expects a source of shape [3], found [2]}}
  %0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xf32>, tensor<2xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @select_and_scatter_c3_c10(%a: tensor<4xf32>, %b: tensor<3xf32>, %c: tensor<i32>, %p: tensor<i1>) {
  // expected-error @+1 {{cannot promote i32 to the f32 of its region}}
  %0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xf32>, tensor<3xf32>, tensor<i32>) -> tensor<4xf32>
  return
}

// -----

func.func @select_and_scatter_c4(%a: tensor<4xf32>, %b: tensor<3xf32>, %c: tensor<f32>, %p: tensor<i1>) {
  // expected-error @+1 {{requires attribute 'window_dimensions'}}
  %0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) : (tensor<4xf32>, tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @select_and_scatter_c9(%a: tensor<4xf32>, %b: tensor<3xf32>, %c: tensor<f32>, %p: tensor<i1>) {
  // expected-error @+1 {{expects the selection to take tensor<f32>, found tensor<2xf32>}}
  %0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<2xf32>):
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xf32>, tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @select_and_scatter_c9_result(%a: tensor<4xf32>, %b: tensor<3xf32>, %c: tensor<f32>) {
  // expected-error @+1 {{expects the selection to return (tensor<i1>), found (tensor<f32>)}}
  %0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }, {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xf32>, tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @select_and_scatter_c11_c12(%a: tensor<4xf32>, %b: tensor<3xf32>, %c: tensor<f32>, %p: tensor<i1>) {
  // expected-error @+1 {{expects a result of shape [4], found tensor<3xf32>}}
  %0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xf32>, tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
  return
}

// -----

func.func @map_c1(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects inputs of one shape, found (tensor<2xf32>, tensor<3xf32>)}}
  %0 = "stablehlo.map"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @map_c2(%p: tensor<f32>) {
  // expected-error @+1 {{expects at least one input}}
  %0 = "stablehlo.map"() ({
    stablehlo.return %p : tensor<f32>
  }) {dimensions = array<i64: 0>} : () -> tensor<2xf32>
  return
}

// -----

func.func @map_c3(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>) {
  // expected-error @+1 {{expects 'dimensions' to be [0, 1], found [1, 0]}}
  %0 = "stablehlo.map"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {dimensions = array<i64: 1, 0>} : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @map_c4(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects its region to take (tensor<f32>), found (tensor<f32>, tensor<f32>)}}
  %0 = "stablehlo.map"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @sort_c1(%p: tensor<i1>) {
  // expected-error @+1 {{expects at least one input}}
  "stablehlo.sort"() ({
    stablehlo.return %p : tensor<i1>
  }) : () -> ()
  return
}

// -----

func.func @sort_c2(%a: tensor<2xf32>, %p: tensor<i1>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<2xi32>}}
  %0 = "stablehlo.sort"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %p : tensor<i1>
  }) : (tensor<2xf32>) -> tensor<2xi32>
  return
}

// -----

func.func @sort_c3(%a: tensor<2xf32>, %b: tensor<3xf32>, %p: tensor<i1>) {
  // expected-error @+1 {{expects inputs of one shape, found (tensor<2xf32>, tensor<3xf32>)}}
  %0:2 = "stablehlo.sort"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>, %z: tensor<f32>, %w: tensor<f32>):
    stablehlo.return %p : tensor<i1>
  }) : (tensor<2xf32>, tensor<3xf32>) -> (tensor<2xf32>, tensor<3xf32>)
  return
}

// -----

func.func @sort_c4(%a: tensor<2xf32>, %p: tensor<i1>) {
  // expected-error @+1 {{expects 'dimension' within [-1, 1), found -2}}
  %0 = "stablehlo.sort"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %p : tensor<i1>
  }) {dimension = -2} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @sort_c5(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects the comparator to return (tensor<i1>), found (tensor<f32>)}}
  %0 = "stablehlo.sort"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @select_and_scatter_c9_arguments(%a: tensor<4xf32>, %b: tensor<f32>, %p: tensor<i1>) {
  // expected-error @+1 {{expects the number of arguments in the selection to be 2, found 1}}
  %0 = "stablehlo.select_and_scatter"(%a, %a, %b) ({
  ^bb0(%x: tensor<f32>):
    stablehlo.return %p : tensor<i1>
  }, {
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {window_dimensions = array<i64: 1>} : (tensor<4xf32>, tensor<4xf32>, tensor<f32>) -> tensor<4xf32>
  return
}

// -----

func.func @reduce_c6_shape_of_start(%a: tensor<4xf32>) {
  // expected-error @+1 {{expects its region to return a value of shape [4], found []}}
  %0 = "stablehlo.reduce"(%a, %a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {dimensions = array<i64: 0>} : (tensor<4xf32>, tensor<4xf32>) -> tensor<f32>
  return
}
