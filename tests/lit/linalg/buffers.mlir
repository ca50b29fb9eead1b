// RUN: mlirlite-opt --canonicalize %s | FileCheck %s
// RUN: mlirlite-opt --mlir-print-op-generic %s | mlirlite-opt --cse | FileCheck %s

// On memrefs, as LLVM 24 allows, the ops write to their destination and so must stay.
// CHECK-LABEL: @buffers
// CHECK-NEXT: {{^ *}}linalg.pack %arg0 padding_value(%arg2 : i8) inner_dims_pos = [0] inner_tiles = [4] into %arg1 : memref<7xi8> -> memref<2x4xi8>
// CHECK-NEXT: {{^ *}}linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [4] into %arg0 : memref<2x4xi8> -> memref<7xi8>
func.func @buffers(%plain: memref<7xi8>, %tiled: memref<2x4xi8>, %padding: i8) {
  linalg.pack %plain padding_value(%padding : i8) inner_dims_pos = [0] inner_tiles = [4] into %tiled : memref<7xi8> -> memref<2x4xi8>
  linalg.unpack %tiled inner_dims_pos = [0] inner_tiles = [4] into %plain : memref<2x4xi8> -> memref<7xi8>
  return
}
