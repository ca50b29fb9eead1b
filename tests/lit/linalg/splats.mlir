// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @pack
// CHECK-NEXT: %cst = arith.constant dense<7> : tensor<2x4xi8>
// CHECK-NEXT: return %cst
func.func @pack(%dest: tensor<2x4xi8>) -> tensor<2x4xi8> {
  %x = arith.constant dense<7> : tensor<8xi8>
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<8xi8> -> tensor<2x4xi8>
  return %0 : tensor<2x4xi8>
}

// CHECK-LABEL: @padded_with_the_same_value
// CHECK-NEXT: %cst = arith.constant dense<7> : tensor<2x4xi8>
// CHECK-NEXT: return %cst
func.func @padded_with_the_same_value(%dest: tensor<2x4xi8>) -> tensor<2x4xi8> {
  %x = arith.constant dense<7> : tensor<5xi8>
  %pad = arith.constant 7 : i8
  %0 = linalg.pack %x padding_value(%pad : i8) inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<5xi8> -> tensor<2x4xi8>
  return %0 : tensor<2x4xi8>
}

// CHECK-LABEL: @padding_that_cannot_show
// CHECK-NEXT: %cst = arith.constant dense<7> : tensor<2x4xi8>
// CHECK-NEXT: return %cst
func.func @padding_that_cannot_show(%dest: tensor<2x4xi8>, %pad: i8) -> tensor<2x4xi8> {
  %x = arith.constant dense<7> : tensor<8xi8>
  %0 = linalg.pack %x padding_value(%pad : i8) inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<8xi8> -> tensor<2x4xi8>
  return %0 : tensor<2x4xi8>
}

// CHECK-LABEL: @padded_with_another_zero
// CHECK: linalg.pack
func.func @padded_with_another_zero(%dest: tensor<2x4xf32>) -> tensor<2x4xf32> {
  %x = arith.constant dense<0.0> : tensor<5xf32>
  %pad = arith.constant -0.0 : f32
  %0 = linalg.pack %x padding_value(%pad : f32) inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<5xf32> -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}

// CHECK-LABEL: @padded_with_an_unknown_value
// CHECK: linalg.pack
func.func @padded_with_an_unknown_value(%dest: tensor<2x4xi8>, %pad: i8) -> tensor<2x4xi8> {
  %x = arith.constant dense<7> : tensor<5xi8>
  %0 = linalg.pack %x padding_value(%pad : i8) inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<5xi8> -> tensor<2x4xi8>
  return %0 : tensor<2x4xi8>
}

// CHECK-LABEL: @unpack
// CHECK-NEXT: %cst = arith.constant dense<7> : tensor<5xi8>
// CHECK-NEXT: return %cst
func.func @unpack(%dest: tensor<5xi8>) -> tensor<5xi8> {
  %x = arith.constant dense<7> : tensor<2x4xi8>
  %0 = linalg.unpack %x inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<2x4xi8> -> tensor<5xi8>
  return %0 : tensor<5xi8>
}

// CHECK-LABEL: @dynamic_result
// CHECK: linalg.unpack
func.func @dynamic_result(%dest: tensor<?xi8>) -> tensor<?xi8> {
  %x = arith.constant dense<7> : tensor<2x4xi8>
  %0 = linalg.unpack %x inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<2x4xi8> -> tensor<?xi8>
  return %0 : tensor<?xi8>
}

// CHECK-LABEL: @not_a_splat
// CHECK: linalg.pack
func.func @not_a_splat(%dest: tensor<1x2xi8>) -> tensor<1x2xi8> {
  %x = arith.constant dense<[1, 2]> : tensor<2xi8>
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [2] into %dest : tensor<2xi8> -> tensor<1x2xi8>
  return %0 : tensor<1x2xi8>
}

// CHECK-LABEL: @another_element_type
// CHECK: linalg.pack
func.func @another_element_type(%dest: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %x = arith.constant dense<1.0> : tensor<2xf32>
  %0 = linalg.pack %x inner_dims_pos = [0] inner_tiles = [2] into %dest : tensor<2xf32> -> tensor<1x2xi32>
  return %0 : tensor<1x2xi32>
}

// CHECK-LABEL: @old_names
// CHECK-DAG: arith.constant dense<7> : tensor<3x4xi8>
// CHECK-DAG: arith.constant dense<7> : tensor<6xi8>
// CHECK-NEXT: return
func.func @old_names(%tiled: tensor<3x4xi8>, %flat: tensor<6xi8>) -> (tensor<3x4xi8>, tensor<6xi8>) {
  %x = arith.constant dense<7> : tensor<8xi8>
  %0 = tensor.pack %x inner_dims_pos = [0] inner_tiles = [4] into %tiled : tensor<8xi8> -> tensor<3x4xi8>
  %1 = tensor.unpack %0 inner_dims_pos = [0] inner_tiles = [4] into %flat : tensor<3x4xi8> -> tensor<6xi8>
  return %0, %1 : tensor<3x4xi8>, tensor<6xi8>
}

// CHECK-LABEL: @padding_shows_in_a_spare_tile
// CHECK: tensor.pack %cst padding_value(%arg1 : i8)
func.func @padding_shows_in_a_spare_tile(%dest: tensor<3x4xi8>, %pad: i8) -> tensor<3x4xi8> {
  %x = arith.constant dense<7> : tensor<8xi8>
  %0 = tensor.pack %x padding_value(%pad : i8) inner_dims_pos = [0] inner_tiles = [4] into %dest : tensor<8xi8> -> tensor<3x4xi8>
  return %0 : tensor<3x4xi8>
}
