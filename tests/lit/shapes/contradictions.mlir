// RUN: mlirlite-opt %s --split-input-file --resolve-shapes=input-shapes=x:1x5x5x3 --verify-diagnostics

func.func @reshape(%x: tensor<?x?x?x?xf32>) -> tensor<?x4xf32> {
  %shape = tosa.const_shape {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.abs %x : (tensor<?x?x?x?xf32>) -> tensor<?x?x?x?xf32>
  // expected-error @+1 {{cannot reshape 75 elements into [?, 4]; its operands are tensor<1x5x5x3xf32>}}
  %1 = tosa.reshape %0, %shape : (tensor<?x?x?x?xf32>, !tosa.shape<2>) -> tensor<?x4xf32>
  return %1 : tensor<?x4xf32>
}

// -----

func.func @channels(%x: tensor<*xf32>, %w: tensor<8x1x1x4xf32>, %b: tensor<1xf32>) -> tensor<*xf32> {
  // expected-error @+1 {{requires one size for the input channels, found 3 and 4}}
  %0 = tosa.conv2d %x, %w, %b, %b, %b {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>, tensor<8x1x1x4xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @stride(%x: tensor<*xf32>) -> tensor<*xf32> {
  // expected-error @+1 {{moves 3 along dimension 1, which is not a multiple of its step, 2}}
  %0 = tosa.max_pool2d %x {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @window(%x: tensor<*xf32>) -> tensor<*xf32> {
  // expected-error @+1 {{has a window that does not fit in its input}}
  %0 = tosa.max_pool2d %x {kernel = array<i64: 6, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @slice(%x: tensor<*xf32>) -> tensor<*xf32> {
  %start = tosa.const_shape {values = dense<[0, 0, 2, 0]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %size = tosa.const_shape {values = dense<[1, 5, 4, -1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @+1 {{that leaves dimension 2 of tensor<1x5x5x3xf32>}}
  %0 = tosa.slice %x, %start, %size : (tensor<*xf32>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @cast(%x: tensor<*xf32>) -> tensor<2x?x?x?xf32> {
  // expected-error @+1 {{expected a result of shape [1, 5, 5, 3], found tensor<2x?x?x?xf32>}}
  %0 = tensor.cast %x : tensor<*xf32> to tensor<2x?x?x?xf32>
  return %0 : tensor<2x?x?x?xf32>
}

// -----

func.func @rank(%x: tensor<*xf32>, %zero: tensor<1xf32>) -> tensor<*xf32> {
  // expected-error @+1 {{operand #0 must be a non-empty 3-D tensor}}
  %0 = tosa.matmul %x, %x, %zero, %zero : (tensor<*xf32>, tensor<*xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// expected-error @+1 {{has no argument 'x'; it has image, mask}}
func.func @name(%image: tensor<*xf32>, %mask: tensor<*xi1>) {
  return
}

// -----

// expected-error @+1 {{takes tensor<?x3xf32> for x, which cannot have the rank 4 of the shape [1, 5, 5, 3]}}
func.func @rank(%x: tensor<?x3xf32>) {
  return
}

// -----

// expected-error @+1 {{takes tensor<?x?x?x1xf32> for x, which cannot have the shape [1, 5, 5, 3]}}
func.func @size(%x: tensor<?x?x?x1xf32>) {
  return
}

// -----

// expected-error @+1 {{takes f32 for x, which is no tensor}}
func.func @scalar(%x: f32) {
  return
}

// -----

// expected-error @+1 {{is called, so its input shapes cannot be changed}}
func.func @main(%x: tensor<*xf32>) {
  call @main(%x) : (tensor<*xf32>) -> ()
  return
}

// -----

// expected-error @+1 {{needs a @main or one public function for input shapes, found @a, @b}}
module {
  func.func @a(%x: tensor<*xf32>) {
    return
  }
  func.func @b(%x: tensor<*xf32>) {
    return
  }
}
