// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

func.func @zero_tile(%x: tensor<8xf32>, %dest: tensor<?x?xf32>) {
  // expected-error @+1 {{invalid zero tile factor}}
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [0] into %dest : tensor<8xf32> -> tensor<?x?xf32>
  return
}

// -----

func.func @tile_without_dimension(%x: tensor<8xf32>, %dest: tensor<2x4x1xf32>) {
  // expected-error @+1 {{expected 1 values in 'inner_tiles', found 2}}
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [4, 1] into %dest : tensor<8xf32> -> tensor<2x4x1xf32>
  return
}

// -----

func.func @dimension_tiled_twice(%x: tensor<8x8xf32>, %dest: tensor<2x8x2x2xf32>) {
  // expected-error @+1 {{invalid inner_dims_pos [0, 0]}}
  %0 = linalg.pack %x inner_dims_pos = [0, 0] inner_tiles = [2, 2] into %dest : tensor<8x8xf32> -> tensor<2x8x2x2xf32>
  return
}

// -----

func.func @no_such_dimension(%x: tensor<2x4xf32>, %dest: tensor<8xf32>) {
  // expected-error @+1 {{invalid inner_dims_pos [1]}}
  %0 = linalg.unpack %x inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<2x4xf32> -> tensor<8xf32>
  return
}

// -----

func.func @partial_permutation(%x: tensor<8x8xf32>, %dest: tensor<2x8x4xf32>) {
  // expected-error @+1 {{invalid outer_dims_perm [0]}}
  %0 = linalg.pack %x outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<8x8xf32> -> tensor<2x8x4xf32>
  return
}

// -----

func.func @rank(%x: tensor<8xf32>) {
  // expected-error @+1 {{expected a packed tensor of rank 1 + 1}}
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [8] into %x : tensor<8xf32> -> tensor<8xf32>
  return
}

// -----

func.func @static_size_for_a_dynamic_tile(%x: tensor<8xf32>, %dest: tensor<2x4xf32>, %tile: index) {
  // expected-error @+1 {{mismatch in inner tile sizes}}
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [%tile] into %dest : tensor<8xf32> -> tensor<2x4xf32>
  return
}

// -----

func.func @spare_tile(%x: tensor<8xf32>, %dest: tensor<3x4xf32>) {
  // expected-error @+1 {{expected 2 tiles along dimension 0, of size 8, found 3}}
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<8xf32> -> tensor<3x4xf32>
  return
}

// -----

func.func @missing_tile_under_the_old_name(%x: tensor<1x4xf32>, %dest: tensor<5xf32>) {
  // expected-error @+1 {{'tensor.unpack' op expected 2 tiles along dimension 0, of size 5, found 1}}
  %0 = tensor.unpack %x inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<1x4xf32> -> tensor<5xf32>
  return
}

// -----

func.func @partial_tile(%x: tensor<7xf32>, %dest: tensor<2x4xf32>) {
  // expected-error @+1 {{needs a padding_value}}
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<7xf32> -> tensor<2x4xf32>
  return
}

// -----

func.func @partial_tile_of_any_size(%x: tensor<7xf32>, %dest: tensor<2x?xf32>, %tile: index) {
  // expected-error @+1 {{needs a padding_value}}
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [%tile] into %dest : tensor<7xf32> -> tensor<2x?xf32>
  return
}

// -----

func.func @padding_type(%x: tensor<7xf32>, %dest: tensor<2x4xf32>, %pad: i32) {
  // expected-error @+1 {{expected padding_value of the source's element type f32, found i32}}
  %0 = linalg.pack %x padding_value(%pad : i32) inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<7xf32> -> tensor<2x4xf32>
  return
}

// -----

func.func @unranked(%x: tensor<*xf32>, %dest: tensor<2x4xf32>) {
  // expected-error @+1 {{operand #0 must be a ranked tensor}}
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<*xf32> -> tensor<2x4xf32>
  return
}
