// RUN: mlirlite-opt --arith-expand=include-bf16 --split-input-file --verify-diagnostics %s

func.func @open_size(%x: tensor<?xi8>, %y: tensor<?xi8>) -> tensor<?xi8> {
  // expected-error @+1 {{a constant needs a static shape; run --convert-elementwise-to-linalg first}}
  %0 = arith.ceildivui %x, %y : tensor<?xi8>
  return %0 : tensor<?xi8>
}

// -----

func.func @rounding(%x: f32) -> bf16 {
  // expected-error @+1 {{only the default rounding can be expanded}}
  %0 = arith.truncf %x upward : f32 to bf16
  return %0 : bf16
}

// -----

func.func @narrow_scale(%x: f16, %scale: f8E5M2) -> f32 {
  // expected-error @+1 {{its scale is of f8E5M2, neither f8E8M0FNU nor 16 bits or wider}}
  %0 = arith.scaling_extf %x, %scale : f16, f8E5M2 to f32
  return %0 : f32
}
