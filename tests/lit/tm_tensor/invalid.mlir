// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

func.func @f(%x: tensor<4xi32>) {
  // expected-error @+1 {{expects 2 outputs, found 1}}
  %0 = tm_tensor.scan dimension(0) inclusive(true) ins(%x : tensor<4xi32>) outs(%x : tensor<4xi32>) {
  ^bb0(%a: i32, %b: i32):
    tm_tensor.yield %a : i32
  } -> tensor<4xi32>
  return
}

// -----

func.func @f(%x: tensor<4xi32>, %s: tensor<i32>) {
  // expected-error @+1 {{has the dimension 1, but operands of rank 1}}
  %0:2 = tm_tensor.scan dimension(1) inclusive(true) ins(%x : tensor<4xi32>) outs(%x, %s : tensor<4xi32>, tensor<i32>) {
  ^bb0(%a: i32, %b: i32):
    tm_tensor.yield %a : i32
  } -> tensor<4xi32>, tensor<i32>
  return
}

// -----

func.func @f(%x: tensor<4xi32>) {
  // expected-error @+1 {{expects its accumulator to have the shape [], found [4]}}
  %0:2 = tm_tensor.scan dimension(0) inclusive(true) ins(%x : tensor<4xi32>) outs(%x, %x : tensor<4xi32>, tensor<4xi32>) {
  ^bb0(%a: i32, %b: i32):
    tm_tensor.yield %a : i32
  } -> tensor<4xi32>, tensor<4xi32>
  return
}

// -----

func.func @f(%x: tensor<4xi32>, %s: tensor<i32>) {
  // expected-error @+1 {{but its outputs are}}
  %0 = tm_tensor.scan dimension(0) inclusive(true) ins(%x : tensor<4xi32>) outs(%x, %s : tensor<4xi32>, tensor<i32>) {
  ^bb0(%a: i32, %b: i32):
    tm_tensor.yield %a : i32
  } -> tensor<4xi32>
  return
}

// -----

func.func @f(%x: tensor<4xi32>) {
  // expected-error @+1 {{expects indices of rank 2}}
  %0 = tm_tensor.scatter unique_indices(true) ins(%x, %x : tensor<4xi32>, tensor<4xi32>) outs(%x : tensor<4xi32>) {
  ^bb0(%a: i32, %b: i32):
    tm_tensor.yield %a : i32
  } -> tensor<4xi32>
  return
}

// -----

func.func @f(%x: tensor<4xi32>, %i: tensor<4x1xi32>) {
  // expected-error @+1 {{expects a different axis of its output}}
  %0 = tm_tensor.scatter {dimension_map = array<i64: 1>} unique_indices(true) ins(%x, %i : tensor<4xi32>, tensor<4x1xi32>) outs(%x : tensor<4xi32>) {
  ^bb0(%a: i32, %b: i32):
    tm_tensor.yield %a : i32
  } -> tensor<4xi32>
  return
}

// -----

func.func @f(%x: tensor<4xi32>) {
  // expected-error @+1 {{expects its region to yield (i1), found (i32)}}
  %0 = tm_tensor.sort dimension(0) outs(%x : tensor<4xi32>) {
  ^bb0(%a: i32, %b: i32):
    tm_tensor.yield %a : i32
  } -> tensor<4xi32>
  return
}

// -----

func.func @f(%x: tensor<4xi32>) {
  // expected-error @+1 {{expects its region to take (i32, i32, i32, i32), found (i32, i32)}}
  %0:2 = tm_tensor.sort dimension(0) outs(%x, %x : tensor<4xi32>, tensor<4xi32>) {
  ^bb0(%a: i32, %b: i32):
    tm_tensor.yield %a : i32
  } -> tensor<4xi32>, tensor<4xi32>
  return
}

// -----

func.func @f(%x: tensor<2x3xf32>) {
  // expected-error @+1 {{expects indices of i32, found f32}}
  %0:2 = tm_tensor.topk dimension(0) ins(%x : tensor<2x3xf32>) outs(%x, %x : tensor<2x3xf32>, tensor<2x3xf32>) {
  ^bb0(%a: i32, %b: i32):
    tm_tensor.yield %a : i32
  } -> tensor<2x3xf32>, tensor<2x3xf32>
  return
}

// -----

func.func @f(%x: tensor<2x3xf32>, %k: tensor<2x4xf32>) {
  // expected-error @+1 {{expects its keys to have the shape [?, 3], found [2, 4]}}
  %0 = tm_tensor.attention ins(%x, %k, %x : tensor<2x3xf32>, tensor<2x4xf32>, tensor<2x3xf32>) outs(%x : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}
