// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

func.func @const_type() {
  // expected-error @+1 {{requires values of the result's shape and element type}}
  %0 = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2xi16>
  return
}

// -----

func.func @const_shape_rank() {
  // expected-error @+1 {{requires values of rank 1}}
  %0 = tosa.const_shape {values = dense<1> : tensor<1x2xindex>} : () -> !tosa.shape<2>
  return
}

// -----

func.func @const_shape_length() {
  // expected-error @+1 {{expected the result type !tosa.shape<2>}}
  %0 = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<3>
  return
}

// -----

func.func @shape_from_outside(%a: tensor<2xf32>, %b: !tosa.shape<1>) {
  // expected-error @+1 {{requires operand #1 to come from a TOSA shape op}}
  %0 = tosa.reshape %a, %b : (tensor<2xf32>, !tosa.shape<1>) -> tensor<2xf32>
  return
}

// -----

func.func @lengths() {
  %a = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %b = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expected the result type !tosa.shape<2>}}
  %0 = tosa.add_shape %a, %b : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<1>
  return
}

// -----

func.func @concatenated_length() {
  %a = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  %b = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+1 {{expected the result type !tosa.shape<3>}}
  %0 = tosa.concat_shape %a, %b : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<2>
  return
}

// -----

func.func @dim_axis(%a: tensor<2xf32>) {
  // expected-error @+1 {{an axis below the rank, 1}}
  %0 = tosa.dim %a {axis = 1 : i32} : (tensor<2xf32>) -> !tosa.shape<1>
  return
}

// -----

func.func @slice_start() {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = "tosa.const"() <{values = dense<-1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{a start that is not negative}}
  %0 = tosa.slice_shape %a, %b, %c : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<1>
  return
}

// -----

func.func @slice_end() {
  %a = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  // expected-error @+1 {{cannot take 2 numbers from position 1}}
  %0 = tosa.slice_shape %a, %b, %c : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  return
}
