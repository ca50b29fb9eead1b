// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @cast_shape(%a: tensor<2xi8>) {
  // expected-error @+1 {{requires the same shape}}
  %0 = tosa.cast %a : (tensor<2xi8>) -> tensor<3xf32>
  return
}

// -----

func.func @rescale_floats(%a: tensor<2xf32>, %b: tensor<1xi32>, %c: tensor<1xi8>, %d: tensor<1xf32>, %e: tensor<1xi8>) {
  // expected-error @+1 {{requires an input of integers}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2xf32>, tensor<1xi32>, tensor<1xi8>, tensor<1xf32>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @rescale_zero_point_width(%a: tensor<2xi32>, %b: tensor<1xi32>, %c: tensor<1xi8>, %d: tensor<1xi32>, %e: tensor<1xi16>) {
  // expected-error @+1 {{requires output_zp to be an integer of 8 bits}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi16>) -> tensor<2xi8>
  return
}

// -----

func.func @rescale_zero_point(%a: tensor<2xi16>, %b: tensor<1xi32>, %c: tensor<1xi8>, %e: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<-32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @+1 {{requires input_zp to be 0 for this input, found 32768}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @rescale_unsigned_zero_point(%a: tensor<2xi16>, %b: tensor<1xi32>, %c: tensor<1xi8>, %e: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<-32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %0 = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false} : (tensor<2xi16>, tensor<1xi32>, tensor<1xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @rescale_multiplier(%a: tensor<2xi8>, %b: tensor<1xi16>, %c: tensor<1xi8>, %d: tensor<1xi8>, %e: tensor<1xi8>) {
  // expected-error @+1 {{requires i32 multipliers when scale32 is true}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<2xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @rescale_channels(%a: tensor<2xi8>, %b: tensor<2xi32>, %c: tensor<1xi8>, %d: tensor<1xi8>, %e: tensor<1xi8>) {
  // expected-error @+1 {{expected 2 shift values}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = true, input_unsigned = false, output_unsigned = false} : (tensor<2xi8>, tensor<2xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>
  return
}

// -----

func.func @rescale_no_channels(%a: tensor<i8>, %b: tensor<1xi32>, %c: tensor<1xi8>, %d: tensor<1xi8>, %e: tensor<1xi8>) {
  // expected-error @+1 {{rank 1 or more when per_channel is true}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = true, input_unsigned = false, output_unsigned = false} : (tensor<i8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<i8>
  return
}

// -----

func.func @apply_scale_kinds(%a: tensor<2xi32>, %b: tensor<2xi32>, %c: tensor<2xi8>) {
  // expected-error @+1 {{to be of one kind}}
  %0 = tosa.apply_scale %a, %b, %c {rounding_mode = SINGLE_ROUND} : (tensor<2xi32>, tensor<2xi32>, tensor<2xi8>) -> i32
  return
}

// -----

func.func @partial_block(%a: tensor<40xf32>) {
  // expected-error @+1 {{a multiple of the block size, 32, found 40}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<40xf32>) -> (tensor<40xf8E5M2>, tensor<1xf8E8M0FNU>)
  return
}

// -----

func.func @scale_count(%a: tensor<64xf8E5M2>, %b: tensor<1xf8E8M0FNU>) {
  // expected-error @+1 {{expected scales of shape [2]}}
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<64xf8E5M2>, tensor<1xf8E8M0FNU>) -> tensor<64xf32>
  return
}
