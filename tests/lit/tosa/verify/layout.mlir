// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @wide_axis_is_a_typo_in_a_custom_form(%a: tensor<2xf32>) {
  // expected-error @+1 {{attribute 'axis' must be an i32 integer}}
  %0 = tosa.reduce_sum %a {axis = 0 : i64} : (tensor<2xf32>) -> tensor<1xf32>
  return
}

// -----

func.func @negative_axis(%a: tensor<2xf32>) {
  // expected-error @+1 {{an axis that is not negative}}
  %0 = tosa.reverse %a {axis = -1 : i32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @axis_beyond_rank(%a: tensor<2xf32>) {
  // expected-error @+1 {{an axis below the rank, 1, found 1}}
  %0 = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2xf32>) -> tensor<1xf32>
  return
}

// -----

func.func @reduced_shape(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expected a result of shape [1, 3]}}
  %0 = tosa.reduce_max %a {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @argmax_element(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{requires a result of integers}}
  %0 = tosa.argmax %a {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @argmax_shape(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expected a result of shape [3]}}
  %0 = tosa.argmax %a {axis = 0 : i32} : (tensor<2x3xf32>) -> tensor<2xi32>
  return
}

// -----

func.func @concat_nothing() {
  // expected-error @+1 {{requires at least one input}}
  %0 = tosa.concat {axis = 0 : i32} : () -> tensor<2xf32>
  return
}

// -----

func.func @concat_other_axes(%a: tensor<2x3xf32>, %b: tensor<*xf32>, %c: tensor<2x4xf32>) {
  // expected-error @+1 {{one size for dimension 1 of the inputs, found 3 and 4}}
  %0 = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<2x3xf32>, tensor<*xf32>, tensor<2x4xf32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @concat_sum(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expected a result of shape [5]}}
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2xf32>, tensor<3xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @concat_dynamic(%a: tensor<2xf32>, %b: tensor<?xf32>) {
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2xf32>, tensor<?xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @pad_length(%a: tensor<2xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 1, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error @+1 {{expected 2 numbers in padding, found 3}}
  %0 = tosa.pad %a, %b, %c : (tensor<2xf32>, !tosa.shape<3>, tensor<1xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @pad_negative(%a: tensor<4xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[-2, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{every amount of padding to be at least -1}}
  %0 = tosa.pad %a, %b, %c : (tensor<4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @pad_shape(%a: tensor<2xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expected a result of shape [5]}}
  %0 = tosa.pad %a, %b, %c : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @pad_value(%a: tensor<2xf32>, %c: tensor<1xi8>) {
  %b = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{same element type for pad_const and output}}
  %0 = tosa.pad %a, %b, %c : (tensor<2xf32>, !tosa.shape<2>, tensor<1xi8>) -> tensor<4xf32>
  return
}

// -----

func.func @reshape_infers_one(%a: tensor<6xf32>) {
  %b = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %a, %b : (tensor<6xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return
}

// -----

func.func @reshape_infers_two(%a: tensor<6xf32>) {
  %b = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{can infer only one size}}
  %0 = tosa.reshape %a, %b : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x?xf32>
  return
}

// -----

func.func @reshape_result(%a: tensor<6xf32>) {
  %b = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expected a result of shape [2, 3]}}
  %0 = tosa.reshape %a, %b : (tensor<6xf32>, !tosa.shape<2>) -> tensor<3x2xf32>
  return
}

// -----

func.func @reshape_count(%a: tensor<6xf32>) {
  %b = tosa.const_shape {values = dense<[2, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{cannot reshape 6 elements into [2, 4]}}
  %0 = tosa.reshape %a, %b : (tensor<6xf32>, !tosa.shape<2>) -> tensor<?x4xf32>
  return
}

// -----

func.func @slice_length(%a: tensor<4x4xf32>) {
  %b = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{expected 2 numbers in size, found 1}}
  %0 = tosa.slice %a, %b, %c : (tensor<4x4xf32>, !tosa.shape<2>, !tosa.shape<1>) -> tensor<1x1xf32>
  return
}

// -----

func.func @tile_zero(%a: tensor<2xf32>) {
  %b = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{multiples that are positive or -1}}
  %0 = tosa.tile %a, %b : (tensor<2xf32>, !tosa.shape<1>) -> tensor<?xf32>
  return
}

// -----

func.func @transpose_repeats(%a: tensor<2x2xf32>) {
  // expected-error @+1 {{a permutation of 2 axes, found [1, 1]}}
  %0 = tosa.transpose %a {perms = array<i32: 1, 1>} : (tensor<2x2xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @transpose_shape(%a: tensor<2x3xf32>) {
  // expected-error @+1 {{expected a result of shape [3, 2]}}
  %0 = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @gather_channels(%a: tensor<1x4x2xf32>, %b: tensor<1x3xi32>) {
  // expected-error @+1 {{expected a result of shape [1, 3, 2], found}}
  %0 = tosa.gather %a, %b : (tensor<1x4x2xf32>, tensor<1x3xi32>) -> tensor<1x3x5xf32>
  return
}

// -----

func.func @scatter_too_many(%a: tensor<1x2x2xf32>, %b: tensor<1x3xi32>, %c: tensor<1x3x2xf32>) {
  // expected-error @+1 {{cannot scatter 3 rows into 2}}
  %0 = tosa.scatter %a, %b, %c : (tensor<1x2x2xf32>, tensor<1x3xi32>, tensor<1x3x2xf32>) -> tensor<1x2x2xf32>
  return
}

// -----

func.func @concat_elements(%a: tensor<2xf32>, %b: tensor<2xf16>) {
  // expected-error @+1 {{same element type for all operands and results, found f32 and f16}}
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (tensor<2xf32>, tensor<2xf16>) -> tensor<4xf32>
  return
}

// -----

!first = tensor<1x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
!second = tensor<1x2x!quant.uniform<i8:f32:1, {0.5, 0.125}>>
func.func @concat_of_other_scales_per_axis(%a: !first, %b: !second) {
  %0 = tosa.concat %a, %b {axis = 0 : i32} : (!first, !second) -> tensor<2x2x!quant.uniform<i8:f32:1, {0.5, 0.25}>>
  return
}

// -----

func.func @scatter_every_row(%a: tensor<1x3x2xf32>, %b: tensor<1x3xi32>, %c: tensor<1x3x2xf32>) {
  %0 = tosa.scatter %a, %b, %c : (tensor<1x3x2xf32>, tensor<1x3xi32>, tensor<1x3x2xf32>) -> tensor<1x3x2xf32>
  return
}

// -----

func.func @scatter_into_unknown_rows(%a: tensor<1x?x2xf32>, %b: tensor<1x3xi32>, %c: tensor<1x3x2xf32>) {
  %0 = tosa.scatter %a, %b, %c : (tensor<1x?x2xf32>, tensor<1x3xi32>, tensor<1x3x2xf32>) -> tensor<1x?x2xf32>
  return
}

// -----

func.func @scatter_rows_told_by_the_result(%a: tensor<1x?x2xf32>, %b: tensor<1x3xi32>, %c: tensor<1x3x2xf32>) {
  // expected-error @+1 {{cannot scatter 3 rows into 2}}
  %0 = tosa.scatter %a, %b, %c : (tensor<1x?x2xf32>, tensor<1x3xi32>, tensor<1x3x2xf32>) -> tensor<1x2x2xf32>
  return
}

// -----

// The verifier checks alike ops once. These differ only in a constant.
func.func @pads_that_differ_in_their_amounts(%a: tensor<2xf32>, %b: tensor<1xf32>) {
  %right = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %wrong = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.pad %a, %right, %b : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
  // expected-error @+1 {{expected a result of shape [5]}}
  %1 = tosa.pad %a, %wrong, %b : (tensor<2xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<4xf32>
  return
}
