// RUN: mlirlite-opt %s --tosa-to-linalg --mlir-print-local-scope | FileCheck %s --check-prefixes=CHECK,RIGHT
// RUN: mlirlite-opt %s --tosa-to-linalg --mlir-print-local-scope --as-mlir-opt | FileCheck %s --check-prefixes=CHECK,MLIR

// CHECK-LABEL: @a_maximum_starts_at_minus_infinity
// RIGHT: arith.constant 0xFF800000 : f32
// MLIR: arith.constant -3.40282347E+38 : f32
// CHECK: linalg.reduce ins(%arg0 : tensor<?x3xf32>) {{.*}} dimensions = [1]
// CHECK: tensor.expand_shape %reduced {{\[\[}}0, 1]] output_shape [%{{.*}}, 1]
func.func @a_maximum_starts_at_minus_infinity(%x: tensor<?x3xf32>) -> tensor<?x1xf32> {
  %0 = tosa.reduce_max %x {axis = 1 : i32} : (tensor<?x3xf32>) -> tensor<?x1xf32>
  return %0 : tensor<?x1xf32>
}

// CHECK-LABEL: @bf16_is_summed_in_f32
// CHECK: arith.addf %{{.*}} : f32
// CHECK: arith.truncf %{{.*}} : f32 to bf16
func.func @bf16_is_summed_in_f32(%x: tensor<300xbf16>) -> tensor<1xbf16> {
  %0 = tosa.reduce_sum %x {axis = 0 : i32} : (tensor<300xbf16>) -> tensor<1xbf16>
  return %0 : tensor<1xbf16>
}

// CHECK-LABEL: @argmax_ignoring_nan
// CHECK: iterator_types = ["reduction", "parallel"]
// RIGHT: arith.cmpf ord, %in, %in
// MLIR: arith.cmpf ogt, %in
func.func @argmax_ignoring_nan(%x: tensor<4x3xf32>) -> tensor<3xi32> {
  %0 = tosa.argmax %x {axis = 0 : i32, nan_mode = IGNORE} : (tensor<4x3xf32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// CHECK-LABEL: @reverse_tile_gather
// CHECK: arith.subi
// CHECK: tensor.extract %arg0[
// CHECK: tensor.empty() : tensor<1x1x2x3x1x2xf32>
// CHECK: %[[TILED:.*]] = tosa.reshape
// CHECK: ins(%arg1 : tensor<1x4xi32>)
// CHECK: tensor.extract %[[TILED]][
func.func @reverse_tile_gather(%x: tensor<1x3x2xf32>, %rows: tensor<1x4xi32>) -> tensor<1x4x2xf32> {
  %0 = tosa.reverse %x {axis = 1 : i32} : (tensor<1x3x2xf32>) -> tensor<1x3x2xf32>
  %copies = tosa.const_shape {values = dense<[1, 2, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %1 = tosa.tile %0, %copies : (tensor<1x3x2xf32>, !tosa.shape<3>) -> tensor<1x6x2xf32>
  %2 = tosa.gather %1, %rows : (tensor<1x6x2xf32>, tensor<1x4xi32>) -> tensor<1x4x2xf32>
  return %2 : tensor<1x4x2xf32>
}

// Half-pixel centres put the first row above the image. The columns start inside it.
// CHECK-LABEL: @resize_rounds_positions_down
// CHECK: arith.floordivsi
// CHECK: arith.divsi
// CHECK-COUNT-4: tensor.extract %arg0
func.func @resize_rounds_positions_down(%x: tensor<1x2x2x1xi8>) -> tensor<1x4x3x1xi32> {
  %scale = tosa.const_shape {values = dense<[4, 2, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %offset = tosa.const_shape {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %border = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %x, %scale, %offset, %border {mode = BILINEAR} : (tensor<1x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x4x3x1xi32>
  return %0 : tensor<1x4x3x1xi32>
}

// CHECK-LABEL: @fourier
// CHECK: tensor.empty() : tensor<1x2x3xf32>
// CHECK: math.sin
// CHECK: arith.constant -1.000000e+00 : f32
// CHECK: math.sin
func.func @fourier(%x: tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x4xf32>) {
  %0:2 = tosa.rfft2d %x : (tensor<1x2x4xf32>) -> (tensor<1x2x3xf32>, tensor<1x2x3xf32>)
  %1:2 = tosa.fft2d %x, %x {inverse = true} : (tensor<1x2x4xf32>, tensor<1x2x4xf32>) -> (tensor<1x2x4xf32>, tensor<1x2x4xf32>)
  return %0#0, %1#1 : tensor<1x2x3xf32>, tensor<1x2x4xf32>
}
