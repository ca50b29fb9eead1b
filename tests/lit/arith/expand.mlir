// RUN: mlirlite-opt --arith-expand="include-bf16 include-f8e8m0" --verify-rewrites %s | FileCheck %s
// RUN: mlirlite-opt --arith-expand --as-mlir-opt %s | FileCheck %s --check-prefix=MLIR

func.func @divisions(%x: i8, %y: i8) -> (i8, i8, i8) {
  %0 = arith.ceildivui %x, %y : i8
  %1 = arith.ceildivsi %x, %y : i8
  %2 = arith.floordivsi %x, %y : i8
  return %0, %1, %2 : i8, i8, i8
}

func.func @extremes(%i: tensor<2xi8>, %j: tensor<2xi8>, %x: f32, %y: f32) -> (tensor<2xi8>, f32, f32) {
  %0 = arith.minui %i, %j : tensor<2xi8>
  %1 = arith.maximumf %x, %y : f32
  %2 = arith.minnumf %x, %y : f32
  return %0, %1, %2 : tensor<2xi8>, f32, f32
}

func.func @relu_needs_no_care_for_signs(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = arith.maximumf %x, %zero : f32
  return %0 : f32
}

func.func @scaled(%x: bf16, %scale: f8E8M0FNU) -> bf16 {
  %0 = arith.scaling_extf %x, %scale : bf16, f8E8M0FNU to f32
  %1 = arith.truncf %0 : f32 to bf16
  return %1 : bf16
}
