// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// No permutation is the same as the identity.
// CHECK-LABEL: @unpack_of_pack
// CHECK-NEXT: return %arg0
func.func @unpack_of_pack(%x: tensor<8xf32>, %tiled: tensor<?x?xf32>, %dest: tensor<8xf32>) -> tensor<8xf32> {
  %four = arith.constant 4 : index
  %0 = linalg.pack %x outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [%four] into %tiled : tensor<8xf32> -> tensor<?x?xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [%four] into %dest : tensor<?x?xf32> -> tensor<8xf32>
  return %1 : tensor<8xf32>
}

// CHECK-LABEL: @unpack_of_pack_into_the_same_size
// CHECK-NEXT: return %arg0
func.func @unpack_of_pack_into_the_same_size(%x: tensor<?xf32>, %tiled: tensor<?x4xf32>) -> tensor<?xf32> {
  %zero = arith.constant 0 : index
  %size = tensor.dim %x, %zero : tensor<?xf32>
  %dest = tensor.empty(%size) : tensor<?xf32>
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [4] into %tiled : tensor<?xf32> -> tensor<?x4xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?x4xf32> -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// With 8 elements in %x and 7 in %dest, the result is not %x.
// CHECK-LABEL: @unpack_that_may_crop
// CHECK: linalg.unpack
func.func @unpack_that_may_crop(%x: tensor<?xf32>, %tiled: tensor<?x4xf32>, %dest: tensor<?xf32>) -> tensor<?xf32> {
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [4] into %tiled : tensor<?xf32> -> tensor<?x4xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?x4xf32> -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: @unpack_of_another_layout
// CHECK: linalg.unpack
func.func @unpack_of_another_layout(%x: tensor<4x4xf32>, %tiled: tensor<2x2x2x2xf32>) -> tensor<4x4xf32> {
  %0 = linalg.pack %x inner_dims_pos = [0, 1] inner_tiles = [2, 2] into %tiled : tensor<4x4xf32> -> tensor<2x2x2x2xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [1, 0] inner_tiles = [2, 2] into %x : tensor<2x2x2x2xf32> -> tensor<4x4xf32>
  return %1 : tensor<4x4xf32>
}

// CHECK-LABEL: @pack_of_unpack
// CHECK-NEXT: return %arg0
func.func @pack_of_unpack(%x: tensor<?x?xf32>, %flat: tensor<?xf32>, %dest: tensor<?x?xf32>, %tile: index) -> tensor<?x?xf32> {
  %0 = linalg.unpack %x inner_dims_pos = [0] inner_tiles = [%tile] into %flat : tensor<?x?xf32> -> tensor<?xf32>
  %1 = linalg.pack %0 inner_dims_pos = [0] inner_tiles = [%tile] into %dest : tensor<?xf32> -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: @pack_with_another_tile
// CHECK: linalg.pack
func.func @pack_with_another_tile(%x: tensor<?x?xf32>, %flat: tensor<?xf32>, %dest: tensor<?x?xf32>, %a: index, %b: index) -> tensor<?x?xf32> {
  %0 = linalg.unpack %x inner_dims_pos = [0] inner_tiles = [%a] into %flat : tensor<?x?xf32> -> tensor<?xf32>
  %1 = linalg.pack %0 inner_dims_pos = [0] inner_tiles = [%b] into %dest : tensor<?xf32> -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}

// CHECK-LABEL: @pack_that_pads_anew
// CHECK: linalg.pack
func.func @pack_that_pads_anew(%x: tensor<2x4xf32>, %flat: tensor<5xf32>, %pad: f32) -> tensor<2x4xf32> {
  %0 = linalg.unpack %x inner_dims_pos = [0] inner_tiles = [4] into %flat : tensor<2x4xf32> -> tensor<5xf32>
  %1 = linalg.pack %0 padding_value(%pad : f32) inner_dims_pos = [0] inner_tiles = [4] into %x : tensor<5xf32> -> tensor<2x4xf32>
  return %1 : tensor<2x4xf32>
}

// CHECK-LABEL: @old_and_new_name
// CHECK-NEXT: return %arg0
func.func @old_and_new_name(%x: tensor<8xf32>, %tiled: tensor<2x4xf32>) -> tensor<8xf32> {
  %0 = tensor.pack %x inner_dims_pos = [0] inner_tiles = [4] into %tiled : tensor<8xf32> -> tensor<2x4xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [4] into %x : tensor<2x4xf32> -> tensor<8xf32>
  return %1 : tensor<8xf32>
}

// Tiles of one element leave no room to crop.
// CHECK-LABEL: @unpack_of_unit_tiles
// CHECK-NEXT: return %arg0
func.func @unpack_of_unit_tiles(%x: tensor<?xf32>, %tiled: tensor<?x1xf32>, %dest: tensor<?xf32>) -> tensor<?xf32> {
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [1] into %tiled : tensor<?xf32> -> tensor<?x1xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [1] into %dest : tensor<?x1xf32> -> tensor<?xf32>
  return %1 : tensor<?xf32>
}
