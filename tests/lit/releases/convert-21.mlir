// RUN: mlirlite-opt %s --syntax=22 | FileCheck %s --check-prefix=LLVM22
// RUN: mlirlite-opt %s --syntax=24 | FileCheck %s --check-prefix=LLVM24

// LLVM22-LABEL: func.func @strings_and_conditions(
// LLVM22-SAME:      %[[ARG0:[^ ,:]+]]: tensor<i1>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// LLVM22-NEXT:    %[[COND_IF:.*]] = tosa.cond_if %[[ARG0]] : tensor<i1> -> tensor<2xf32> {
// LLVM22-NEXT:      %[[CLAMP:.*]] = tosa.clamp %[[ARG1]] {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
// LLVM22-NEXT:      tosa.yield %[[CLAMP]] : tensor<2xf32>
// LLVM22-NEXT:    } else {
// LLVM22-NEXT:      tosa.yield %[[ARG1]] : tensor<2xf32>
// LLVM22-NEXT:    }
// LLVM22-NEXT:    return %[[COND_IF]] : tensor<2xf32>
// LLVM22-NEXT:  }
// LLVM24-LABEL: func.func @strings_and_conditions(
// LLVM24-SAME:      %[[ARG0:[^ ,:]+]]: tensor<i1>, %[[ARG1:[^ ,:]+]]: tensor<2xf32>) -> tensor<2xf32> {
// LLVM24-NEXT:    %[[COND_IF:.*]] = tosa.cond_if %[[ARG0]] : tensor<i1> -> tensor<2xf32> {
// LLVM24-NEXT:      %[[CLAMP:.*]] = tosa.clamp %[[ARG1]] min_val(0.000000e+00 : f32) max_val(6.000000e+00 : f32) nan_mode<IGNORE> : (tensor<2xf32>) -> tensor<2xf32>
// LLVM24-NEXT:      tosa.yield %[[CLAMP]] : tensor<2xf32>
// LLVM24-NEXT:    } else {
// LLVM24-NEXT:      tosa.yield %[[ARG1]] : tensor<2xf32>
// LLVM24-NEXT:    }
// LLVM24-NEXT:    return %[[COND_IF]] : tensor<2xf32>
// LLVM24-NEXT:  }
func.func @strings_and_conditions(%c: tensor<i1>, %x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.cond_if %c -> (tensor<2xf32>) {
    %1 = tosa.clamp %x {max_val = 6.0 : f32, min_val = 0.0 : f32, nan_mode = "IGNORE"} : (tensor<2xf32>) -> tensor<2xf32>
    tosa.yield %1 : tensor<2xf32>
  } else {
    tosa.yield %x : tensor<2xf32>
  }
  return %0 : tensor<2xf32>
}
