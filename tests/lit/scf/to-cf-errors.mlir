// RUN: mlirlite-opt --convert-scf-to-cf --split-input-file --verify-diagnostics %s

func.func @shared_output(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error @+1 {{it has shared outputs, which only bufferization removes}}
  %0 = scf.forall (%i) in (4) shared_outs(%out = %x) -> tensor<4xf32> {
    scf.forall.in_parallel {}
  }
  return %0 : tensor<4xf32>
}

// -----

func.func @one_block(%c: i1, %x: f32) -> tensor<4xf32> {
  %0 = tensor.generate {
  ^bb0(%i: index):
    // expected-error @+1 {{'tensor.generate' around it cannot hold several blocks}}
    scf.if %c {}
    tensor.yield %x : f32
  } : tensor<4xf32>
  return %0 : tensor<4xf32>
}
