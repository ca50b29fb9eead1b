// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

func.func @too_few_maps(%v: tensor<2xf32>) {
  // expected-error @+1 {{expected 2 indexing maps}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<2xf32>) outs(%v : tensor<2xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  } -> tensor<2xf32>
  return
}

// -----

func.func @unknown_iterator(%v: tensor<2xf32>) {
  // expected-error @+1 {{expected iterator types}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["window"]} ins(%v : tensor<2xf32>) outs(%v : tensor<2xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  } -> tensor<2xf32>
  return
}

// -----

func.func @map_of_other_rank(%x: tensor<2x3xf32>, %v: tensor<2xf32>) {
  // expected-error @+1 {{has rank 2, but its map has 1 results}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%x : tensor<2x3xf32>) outs(%v : tensor<2xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  } -> tensor<2xf32>
  return
}

// -----

func.func @loop_without_size(%v: tensor<2xf32>) {
  // expected-error @+1 {{has no size for loop d1}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "parallel"]} ins(%v : tensor<2xf32>) outs(%v : tensor<2xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  } -> tensor<2xf32>
  return
}

// -----

func.func @out_of_bounds(%v: tensor<2xf32>) {
  // expected-error @+1 {{of size 2, at 2}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<2xf32>) outs(%v : tensor<2xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  } -> tensor<2xf32>
  return
}

// -----

func.func @body_of_other_types(%v: tensor<2xf32>, %n: tensor<2xi32>) {
  // expected-error @+1 {{expected a body that takes each operand's element}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%n : tensor<2xi32>) outs(%v : tensor<2xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  } -> tensor<2xf32>
  return
}

// -----

func.func @result_unlike_output(%v: tensor<2xf32>) {
  // expected-error @+1 {{expected results like the tensors in 'outs'}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<2xf32>) outs(%v : tensor<2xf32>) {
  ^bb0(%a: f32, %b: f32):
    linalg.yield %a : f32
  } -> tensor<2xi32>
  return
}

// -----

func.func @yield_of_other_type(%v: tensor<2xf32>, %n: tensor<2xi32>) {
  // expected-error @+3 {{expected an element for each of the 'outs'}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<2xf32>) outs(%n : tensor<2xi32>) {
  ^bb0(%a: f32, %b: i32):
    linalg.yield %a : f32
  } -> tensor<2xi32>
  return
}

// -----

func.func @index_of_no_loop(%v: tensor<2xf32>) {
  // expected-error @+3 {{asks for loop 1}}
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%v : tensor<2xf32>) outs(%v : tensor<2xf32>) {
  ^bb0(%a: f32, %b: f32):
    %i = linalg.index 1 : index
    linalg.yield %a : f32
  } -> tensor<2xf32>
  return
}

// -----

func.func @index_outside() {
  // expected-error @+1 {{expects a structured linalg op as its parent}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @inner_sizes_differ(%x: tensor<2x3xf32>) {
  // expected-error @+1 {{to be 3, like loop d2, found 2}}
  %0 = linalg.matmul ins(%x, %x : tensor<2x3xf32>, tensor<2x3xf32>) outs(%x : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @missing_input(%v: tensor<2xf32>) {
  // expected-error @+1 {{expected 2 in 'ins'}}
  %0 = linalg.add ins(%v : tensor<2xf32>) outs(%v : tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @exp_of_integers(%n: tensor<2xi32>) {
  // expected-error @+1 {{cannot compute 'exp' of i32}}
  %0 = linalg.exp ins(%n : tensor<2xi32>) outs(%n : tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @fill_with_tensor(%v: tensor<2xf32>) {
  // expected-error @+1 {{expected a scalar}}
  %0 = linalg.fill ins(%v : tensor<2xf32>) outs(%v : tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @no_permutation(%x: tensor<2x3xf32>, %y: tensor<3x2xf32>) {
  // expected-error @+1 {{expected a permutation}}
  %0 = linalg.transpose ins(%x : tensor<2x3xf32>) outs(%y : tensor<3x2xf32>) permutation = [1, 1]
  return
}

// -----

func.func @reduce_to_other_shape(%x: tensor<2x3xf32>, %v: tensor<2xf32>) {
  // expected-error @+1 {{expected operand #1 to be tensor<3xf32>}}
  %0 = linalg.reduce { arith.addf } ins(%x : tensor<2x3xf32>) outs(%v : tensor<2xf32>) dimensions = [0]
  return
}

// -----

func.func @broadcast_past_rank(%x: tensor<2x3xf32>, %v: tensor<2xf32>) {
  // expected-error @+1 {{expected distinct dimensions below 2}}
  %0 = linalg.broadcast ins(%v : tensor<2xf32>) outs(%x : tensor<2x3xf32>) dimensions = [2]
  return
}

// -----

func.func @matmul_without_sum(%x: tensor<2x3xf32>, %v: tensor<2xf32>) {
  // expected-error @+1 {{to transpose or broadcast}}
  %0 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%v, %x : tensor<2xf32>, tensor<2x3xf32>) outs(%x : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @contract_without_sum(%v: tensor<2xf32>) {
  // expected-error @+1 {{has no loop to sum over}}
  %0 = linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%v, %v : tensor<2xf32>, tensor<2xf32>) outs(%v : tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @matvec_of_other_body(%x: tensor<2x3xf32>, %v: tensor<2xf32>, %w: tensor<3xf32>) {
  // expected-error @+1 {{expects its body to add a product}}
  %0 = "linalg.vecmat"(%v, %x, %w) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: f32, %b: f32, %c: f32):
    linalg.yield %a : f32
  }) : (tensor<2xf32>, tensor<2x3xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @softmax_past_rank(%v: tensor<2xf32>) {
  // expected-error @+1 {{has no dimension 1}}
  %0 = linalg.softmax dimension(1) ins(%v : tensor<2xf32>) outs(%v : tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @winograd_of_other_filter(%f: tensor<3x3x3x3xf32>) {
  // expected-error @+1 {{expected a filter of 5x5}}
  %0 = linalg.winograd_filter_transform fmr(F_2_5) ins(%f : tensor<3x3x3x3xf32>) outs(%f : tensor<3x3x3x3xf32>) -> tensor<3x3x3x3xf32>
  return
}
