// RUN: mlirlite-opt %s | mlirlite-opt | FileCheck %s
// RUN: mlirlite-opt --mlir-print-op-generic %s | mlirlite-opt | FileCheck %s

// CHECK-LABEL: @static_tiles
// CHECK-NEXT: %pack = linalg.pack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %arg1 {note} : tensor<6x8xf32> -> tensor<2x3x2x4xf32>
// CHECK-NEXT: %unpack = linalg.unpack %pack outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %arg0 : tensor<2x3x2x4xf32> -> tensor<6x8xf32>
func.func @static_tiles(%x: tensor<6x8xf32>, %tiled: tensor<2x3x2x4xf32>) {
  %0 = linalg.pack %x outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4]
      into %tiled {note} : tensor<6x8xf32> -> tensor<2x3x2x4xf32>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4]
      into %x : tensor<2x3x2x4xf32> -> tensor<6x8xf32>
  return
}

// CHECK-LABEL: @dynamic_tile_and_padding
// CHECK-NEXT: linalg.pack %arg0 padding_value(%arg3 : i8) inner_dims_pos = [1, 0] inner_tiles = [4, %arg2] into %arg1 : tensor<?x7xi8> -> tensor<?x2x4x?xi8>
// CHECK-NEXT: linalg.unpack %pack inner_dims_pos = [1, 0] inner_tiles = [4, %arg2] into %arg0 : tensor<?x2x4x?xi8> -> tensor<?x7xi8>
func.func @dynamic_tile_and_padding(%x: tensor<?x7xi8>, %tiled: tensor<?x2x4x?xi8>, %tile: index, %pad: i8) {
  %0 = linalg.pack %x padding_value(%pad : i8) outer_dims_perm = [] inner_dims_pos = [1, 0] inner_tiles = [4, %tile]
      into %tiled : tensor<?x7xi8> -> tensor<?x2x4x?xi8>
  %1 = linalg.unpack %0 inner_dims_pos = [1, 0] inner_tiles = [4, %tile] into %x : tensor<?x2x4x?xi8> -> tensor<?x7xi8>
  return
}

// CHECK-LABEL: @no_tiles
// CHECK-NEXT: linalg.pack %arg0 inner_dims_pos = [] inner_tiles = [] into %arg0 : tensor<f32> -> tensor<f32>
func.func @no_tiles(%x: tensor<f32>) {
  %0 = linalg.pack %x inner_dims_pos = [] inner_tiles = [] into %x : tensor<f32> -> tensor<f32>
  return
}

// CHECK-LABEL: @old_names_with_spare_tiles
// CHECK-NEXT: %pack = tensor.pack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<8xf32> -> tensor<3x4xf32>
// CHECK-NEXT: %unpack = tensor.unpack %pack inner_dims_pos = [0] inner_tiles = [4] into %arg0 : tensor<3x4xf32> -> tensor<8xf32>
func.func @old_names_with_spare_tiles(%x: tensor<8xf32>, %tiled: tensor<3x4xf32>) {
  %0 = tensor.pack %x inner_dims_pos = [0] inner_tiles = [4] into %tiled : tensor<8xf32> -> tensor<3x4xf32>
  %1 = tensor.unpack %0 inner_dims_pos = [0] inner_tiles = [4] into %x : tensor<3x4xf32> -> tensor<8xf32>
  return
}
