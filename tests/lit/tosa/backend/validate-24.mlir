// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics --tosa-validate=strict-op-spec-alignment

// A file is held to the draft of the specification as its own LLVM release has it.

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_fp], extensions = [none]>} {
  func.func @of_22(%x: tensor<2xi1>) {
    // expected-error @+1 {{is in no profile or extension for (i1, f32)}}
    %0 = tosa.cast %x : (tensor<2xi1>) -> tensor<2xf32>
    return
  }
}

// -----

module attributes {tosa.target_env = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [none]>} {
  func.func @of_24(%x: tensor<2xi1>, %a: tensor<2x2xf32>, %n: tensor<2xi16>, %b: tensor<32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>) {
    %z = tosa.const values(dense<0.0> : tensor<1xf32>) : () -> tensor<1xf32>
    %0 = tosa.cast %x : (tensor<2xi1>) -> tensor<2xf32>
    %1 = tosa.matmul %a, %a, %z, %z : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x2xf32>
    // expected-error @+1 {{extensions=int16}}
    %2 = tosa.argmin %n axis(0) : (tensor<2xi16>) -> tensor<i32>
    // expected-error @+1 {{is in no profile or extension for (i1, i32)}}
    %3 = tosa.argmin %x axis(0) : (tensor<2xi1>) -> tensor<i32>
    // expected-error @+1 {{extensions=mx_common,mx_fp4e2m1}}
    %4 = tosa.cast %b : (tensor<32x!tosa.block_scaled<BLOCK_SHAPE_32:f8E8M0FNU:f4E2M1FN>>) -> tensor<32xf32>
    return
  }
}

// -----

func.func @of_24_without_the_draft(%x: tensor<2xi1>, %a: tensor<2x2xf32>) {
  %z = tosa.const values(dense<0.0> : tensor<1xf32>) : () -> tensor<1xf32>
  // expected-error @+1 {{add specification_version=1.1.draft}}
  %0 = tosa.cast %x : (tensor<2xi1>) -> tensor<2xf32>
  // expected-error @+1 {{as its operands do not have one batch axis of one size; add specification_version=1.1.draft}}
  %1 = tosa.matmul %a, %a, %z, %z : (tensor<2x2xf32>, tensor<2x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2x2xf32>
  return
}
