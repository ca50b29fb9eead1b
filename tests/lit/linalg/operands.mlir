// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @needless_padding
// CHECK-NEXT: linalg.pack %arg0 inner_dims_pos
func.func @needless_padding(%x: tensor<?x8xf32>, %dest: tensor<?x2x4xf32>, %pad: f32) -> tensor<?x2x4xf32> {
  %0 = linalg.pack %x padding_value(%pad : f32) inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<?x8xf32> -> tensor<?x2x4xf32>
  return %0 : tensor<?x2x4xf32>
}

// CHECK-LABEL: @padding_that_may_be_needed
// CHECK-NEXT: linalg.pack %arg0 padding_value
func.func @padding_that_may_be_needed(%x: tensor<?xf32>, %dest: tensor<2x4xf32>, %pad: f32) -> tensor<2x4xf32> {
  %0 = linalg.pack %x padding_value(%pad : f32) inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?xf32> -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: @cast_reveals_the_tile
// CHECK-NEXT: %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg1 {note} : tensor<8xf32> -> tensor<2x4xf32>
// CHECK-NEXT: tensor.cast %pack : tensor<2x4xf32> to tensor<2x?xf32>
func.func @cast_reveals_the_tile(%x: tensor<8xf32>, %dest: tensor<2x4xf32>) -> tensor<2x?xf32> {
  %four = arith.constant 4 : index
  %vague = tensor.cast %dest : tensor<2x4xf32> to tensor<2x?xf32>
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [%four] into %vague {note} : tensor<8xf32> -> tensor<2x?xf32>
  return %0 : tensor<2x?xf32>
}

// CHECK-LABEL: @cast_into_old_unpack
// CHECK-NEXT: tensor.unpack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<2x4xf32> -> tensor<7xf32>
func.func @cast_into_old_unpack(%x: tensor<2x4xf32>, %dest: tensor<7xf32>, %tile: index) -> tensor<7xf32> {
  %vague = tensor.cast %x : tensor<2x4xf32> to tensor<?x?xf32>
  %0 = tensor.unpack %vague inner_dims_pos = [0] inner_tiles = [%tile] into %dest : tensor<?x?xf32> -> tensor<7xf32>
  return %0 : tensor<7xf32>
}

// A pack of 7 elements without padding would not verify.
// CHECK-LABEL: @cast_hides_a_partial_tile
// CHECK-NEXT: tensor.cast
// CHECK-NEXT: linalg.pack %cast
func.func @cast_hides_a_partial_tile(%x: tensor<7xf32>, %dest: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %vague = tensor.cast %x : tensor<7xf32> to tensor<?xf32>
  %0 = linalg.pack %vague inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?xf32> -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: @pack_shares_untiled_sizes
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<3x?x?xf32, "rows"> to tensor<3x5x?xf32, "rows">
// CHECK-NEXT: %cast_0 = tensor.cast %arg1 : tensor<5x2x?x4xf32> to tensor<5x2x3x4xf32>
// CHECK-NEXT: %pack = linalg.pack %cast {{.*}} into %cast_0
// CHECK-NEXT: tensor.cast %pack : tensor<5x2x3x4xf32> to tensor<5x2x?x4xf32>
func.func @pack_shares_untiled_sizes(%x: tensor<3x?x?xf32, "rows">, %dest: tensor<5x2x?x4xf32>) -> tensor<5x2x?x4xf32> {
  %0 = linalg.pack %x outer_dims_perm = [1, 2, 0] inner_dims_pos = [2] inner_tiles = [4] into %dest : tensor<3x?x?xf32, "rows"> -> tensor<5x2x?x4xf32>
  return %0 : tensor<5x2x?x4xf32>
}

// CHECK-LABEL: @unpack_shares_untiled_sizes
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<3x?xf32>
// CHECK-NEXT: %unpack = linalg.unpack %arg0 {{.*}} into %cast
// CHECK-NEXT: tensor.cast %unpack : tensor<3x?xf32> to tensor<?x?xf32>
func.func @unpack_shares_untiled_sizes(%x: tensor<3x2x4xf32>, %dest: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = linalg.unpack %x inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<3x2x4xf32> -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// CHECK-LABEL: @overwritten_destination
// CHECK-NEXT: linalg.unpack %arg0 {{.*}} into %arg1
func.func @overwritten_destination(%x: tensor<2x4xf32>, %dest: tensor<8xf32>, %v: f32, %i: index) -> tensor<8xf32> {
  %written = tensor.insert %v into %dest[%i] : tensor<8xf32>
  %0 = linalg.unpack %x inner_dims_pos = [0] inner_tiles = [4] into %written : tensor<2x4xf32> -> tensor<8xf32>
  return %0 : tensor<8xf32>
}

// CHECK-LABEL: @slice_within_the_last_tile
// CHECK-NEXT: %[[DEST:.*]] = tensor.extract_slice %arg1[0, 0] [3, 5] [1, 1]
// CHECK-NEXT: %unpack = linalg.unpack %arg0 {{.*}} into %[[DEST]] : tensor<3x2x4xf32> -> tensor<3x5xf32>
// CHECK-NEXT: return %unpack
func.func @slice_within_the_last_tile(%x: tensor<3x2x4xf32>, %dest: tensor<3x8xf32>) -> tensor<3x5xf32> {
  %0 = linalg.unpack %x inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<3x2x4xf32> -> tensor<3x8xf32>
  %1 = tensor.extract_slice %0[0, 0] [3, 5] [1, 1] : tensor<3x8xf32> to tensor<3x5xf32>
  return %1 : tensor<3x5xf32>
}

// CHECK-LABEL: @other_slices
// CHECK-COUNT-3: tensor.extract_slice %unpack
func.func @other_slices(%x: tensor<3x2x4xf32>, %dest: tensor<3x8xf32>) -> (tensor<3x4xf32>, tensor<2x8xf32>, tensor<3x5xf32>) {
  %0 = linalg.unpack %x inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<3x2x4xf32> -> tensor<3x8xf32>
  %whole_tile = tensor.extract_slice %0[0, 0] [3, 4] [1, 1] : tensor<3x8xf32> to tensor<3x4xf32>
  %1 = linalg.unpack %x inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<3x2x4xf32> -> tensor<3x8xf32>
  %untiled = tensor.extract_slice %1[0, 0] [2, 8] [1, 1] : tensor<3x8xf32> to tensor<2x8xf32>
  %2 = linalg.unpack %x inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<3x2x4xf32> -> tensor<3x8xf32>
  %offset = tensor.extract_slice %2[0, 1] [3, 5] [1, 1] : tensor<3x8xf32> to tensor<3x5xf32>
  return %whole_tile, %untiled, %offset : tensor<3x4xf32>, tensor<2x8xf32>, tensor<3x5xf32>
}

// CHECK-LABEL: @size_of_the_result
// CHECK: tensor.dim %arg1, %c0
func.func @size_of_the_result(%x: tensor<?xf32>, %dest: tensor<?x4xf32>) -> index {
  %zero = arith.constant 0 : index
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<?xf32> -> tensor<?x4xf32>
  %1 = tensor.dim %0, %zero : tensor<?x4xf32>
  return %1 : index
}

// The slice takes all 3 rows of the destination, however many the source declares.
// CHECK-LABEL: @slice_of_whole_rows
// CHECK: %[[DEST:.*]] = tensor.extract_slice %arg1
// CHECK: linalg.unpack %{{.*}} into %[[DEST]] : tensor<3x2x4xf32> -> tensor<3x7xf32>
func.func @slice_of_whole_rows(%x: tensor<?x2x4xf32>, %dest: tensor<3x8xf32>) -> tensor<3x7xf32> {
  %0 = linalg.unpack %x inner_dims_pos = [1] inner_tiles = [4] into %dest : tensor<?x2x4xf32> -> tensor<3x8xf32>
  %1 = tensor.extract_slice %0[0, 0] [3, 7] [1, 1] : tensor<3x8xf32> to tensor<3x7xf32>
  return %1 : tensor<3x7xf32>
}
