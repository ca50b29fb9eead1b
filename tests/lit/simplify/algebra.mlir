// RUN: mlirlite-opt %s --fold-algebra --canonicalize=exact | FileCheck %s

// CHECK-LABEL: @batch_norm
// CHECK-DAG: dense<{{\[+}}2.000000e+00]]], {{\[+}}3.000000e+01]]]]> : tensor<2x1x1x1xf32>
// CHECK-DAG: dense<[-2.000000e+00, -2.000000e+01]> : tensor<2xf32>
// CHECK: tosa.conv2d
// CHECK-NEXT: tosa.transpose
// CHECK-NEXT: return
func.func @batch_norm(%x: tensor<1x2x2x1xf32>) -> tensor<1x2x2x2xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %w = "tosa.const"() <{values = dense<[[[[1.0]]], [[[3.0]]]]> : tensor<2x1x1x1xf32>}> : () -> tensor<2x1x1x1xf32>
  %mean = "tosa.const"() <{values = dense<[[[[1.0]], [[2.0]]]]> : tensor<1x2x1x1xf32>}> : () -> tensor<1x2x1x1xf32>
  %scale = "tosa.const"() <{values = dense<[[[[2.0]], [[10.0]]]]> : tensor<1x2x1x1xf32>}> : () -> tensor<1x2x1x1xf32>
  %c = tosa.conv2d %x, %w, %zero, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x1xf32>, tensor<2x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x2xf32>
  %t = tosa.transpose %c {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>
  %d = tosa.sub %t, %mean : (tensor<1x2x2x2xf32>, tensor<1x2x1x1xf32>) -> tensor<1x2x2x2xf32>
  %r = tosa.mul %d, %scale, %shift : (tensor<1x2x2x2xf32>, tensor<1x2x1x1xf32>, tensor<1xi8>) -> tensor<1x2x2x2xf32>
  return %r : tensor<1x2x2x2xf32>
}

// CHECK-LABEL: @only_multiplications_merge
// CHECK-DAG: %[[A:.*]] = "tosa.const"() <{values = dense<-9.000000e+00>
// CHECK: %[[S:.*]] = tosa.add %arg0
// CHECK-NEXT: %[[M:.*]] = tosa.mul %[[S]], %[[A]]
// CHECK-NEXT: tosa.sub %{{.*}}, %[[M]]
// CHECK-NEXT: return
func.func @only_multiplications_merge(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c = "tosa.const"() <{values = dense<3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a = tosa.add %x, %c : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
  %m = tosa.mul %c, %a, %shift : (tensor<1xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<4xf32>
  %n = tosa.negate %m, %zero, %zero : (tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4xf32>
  %p = tosa.mul %n, %c, %shift : (tensor<4xf32>, tensor<1xf32>, tensor<1xi8>) -> tensor<4xf32>
  %r = tosa.sub %c, %p : (tensor<1xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @rounds_on_purpose
// CHECK: tosa.add
// CHECK-NEXT: tosa.sub
func.func @rounds_on_purpose(%x: tensor<4xf32>) -> tensor<4xf32> {
  %c = "tosa.const"() <{values = dense<12582912.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a = tosa.add %x, %c : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
  %r = tosa.sub %a, %c : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @overflow_and_underflow
// CHECK-COUNT-4: tosa.mul
func.func @overflow_and_underflow(%x: tensor<4xf16>) -> (tensor<4xf16>, tensor<4xf16>) {
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %big = "tosa.const"() <{values = dense<300.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  %tiny = "tosa.const"() <{values = dense<0.0005> : tensor<1xf16>}> : () -> tensor<1xf16>
  %a = tosa.mul %x, %big, %shift : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  %b = tosa.mul %a, %big, %shift : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  %c = tosa.mul %x, %tiny, %shift : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  %d = tosa.mul %c, %tiny, %shift : (tensor<4xf16>, tensor<1xf16>, tensor<1xi8>) -> tensor<4xf16>
  return %b, %d : tensor<4xf16>, tensor<4xf16>
}

// CHECK-LABEL: @integers
// CHECK-COUNT-2: tosa.add
func.func @integers(%x: tensor<4xi32>) -> tensor<4xi32> {
  %c = "tosa.const"() <{values = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
  %a = tosa.add %x, %c : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi32>
  %r = tosa.add %a, %c : (tensor<4xi32>, tensor<1xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// CHECK-LABEL: @large_splat_weights
// CHECK: dense<1.000000e+00> : tensor<1x9000x2xf32>
// CHECK: tosa.mul
func.func @large_splat_weights(%x: tensor<1x1x9000xf32>) -> tensor<1x1x2xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %w = "tosa.const"() <{values = dense<1.0> : tensor<1x9000x2xf32>}> : () -> tensor<1x9000x2xf32>
  %scale = "tosa.const"() <{values = dense<[[[2.0, 3.0]]]> : tensor<1x1x2xf32>}> : () -> tensor<1x1x2xf32>
  %p = tosa.matmul %x, %w, %zero, %zero : (tensor<1x1x9000xf32>, tensor<1x9000x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x2xf32>
  %r = tosa.mul %p, %scale, %shift : (tensor<1x1x2xf32>, tensor<1x1x2xf32>, tensor<1xi8>) -> tensor<1x1x2xf32>
  return %r : tensor<1x1x2xf32>
}

// CHECK-LABEL: @relu6
// CHECK-NEXT: tosa.clamp %arg0 {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32}
func.func @relu6(%x: tensor<4xf32>) -> tensor<4xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %six = "tosa.const"() <{values = dense<6.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %a = tosa.maximum %x, %zero : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
  %r = tosa.minimum %a, %six : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
  return %r : tensor<4xf32>
}

// CHECK-LABEL: @padded_volume
// CHECK: tosa.conv3d %arg0, {{.*}} pad = array<i64: 1, 0, 0, 2, 0, 0>
func.func @padded_volume(%x: tensor<1x1x1x1x1xf32>, %w: tensor<1x1x1x1x1xf32>) -> tensor<1x2x3x1x1xf32> {
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %s = tosa.const_shape {values = dense<[0, 0, 1, 0, 0, 2, 0, 0, 0, 0]> : tensor<10xindex>} : () -> !tosa.shape<10>
  %p = tosa.pad %x, %s, %zero : (tensor<1x1x1x1x1xf32>, !tosa.shape<10>, tensor<1xf32>) -> tensor<1x2x3x1x1xf32>
  %r = tosa.conv3d %p, %w, %zero, %zero, %zero {acc_type = f32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 0, 0, 0, 0, 0>, stride = array<i64: 1, 1, 1>} : (tensor<1x2x3x1x1xf32>, tensor<1x1x1x1x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x3x1x1xf32>
  return %r : tensor<1x2x3x1x1xf32>
}
