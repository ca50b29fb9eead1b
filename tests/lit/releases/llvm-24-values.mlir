// RUN: mlirlite-opt %s | FileCheck %s --check-prefix=TYPES
// RUN: mlirlite-run %s --function=batches --input="[[[1, 2]], [[3, 4]]]" --input="[[1, 0, 1], [0, 1, 1]]" | FileCheck %s --check-prefix=BATCHES
// RUN: mlirlite-run %s --function=fixed_point --input=1.5 | FileCheck %s --check-prefix=FIXED

// TYPES: func.func private @types(tensor<32xmxi8>, token)
func.func private @types(tensor<32xmxi8>, token)

// BATCHES: {{\[\[}}[1.0, 2.0, 3.0]], {{\[}}[3.0, 4.0, 7.0]]]
// BATCHES: {{\[\[}}[4.0, 5.0]], {{\[}}[10.0, 11.0]]]
func.func @batches(%a: tensor<2x1x2xf32>, %b: tensor<2x3xf32>) -> (tensor<2x1x3xf32>, tensor<2x1x2xf32>) {
  %z = tosa.const values(dense<0.0> : tensor<1xf32>) : () -> tensor<1xf32>
  %0 = tosa.matmul %a, %b, %z, %z : (tensor<2x1x2xf32>, tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x1x3xf32>
  %1 = tosa.matmul_t %0, %b, %z, %z : (tensor<2x1x3xf32>, tensor<2x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x1x2xf32>
  return %0, %1 : tensor<2x1x3xf32>, tensor<2x1x2xf32>
}

// TYPES: dense<[64, -128]> : tensor<2xmxi8>
func.func @constant() -> tensor<2xmxi8> {
  %0 = tosa.const values(dense<tensor<2xmxi8>: [64 : i8, -128 : i8]>) : () -> tensor<2xmxi8>
  return %0 : tensor<2xmxi8>
}

// An mxi8 counts in 64ths.
// FIXED: [96, 96,
// FIXED: [1.5, 1.5,
func.func @fixed_point(%x: tensor<32xf32>) -> (tensor<32xmxi8>, tensor<32xf32>) {
  %data, %scale = tosa.cast_to_block_scaled %x block_size<BLOCK_SIZE_32> : (tensor<32xf32>) -> (tensor<32xmxi8>, tensor<1xf8E8M0FNU>)
  %0 = tosa.cast_from_block_scaled %data, %scale block_size<BLOCK_SIZE_32> : (tensor<32xmxi8>, tensor<1xf8E8M0FNU>) -> tensor<32xf32>
  return %data, %0 : tensor<32xmxi8>, tensor<32xf32>
}
