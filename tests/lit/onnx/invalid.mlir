// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

func.func @no_axis(%x: tensor<2xi8>) {
  // expected-error @below {{'onnx.Concat' op requires attribute 'axis', an integer}}
  %0 = "onnx.Concat"(%x, %x) : (tensor<2xi8>, tensor<2xi8>) -> tensor<4xi8>
  return
}

// -----

func.func @no_inputs() {
  // expected-error @below {{'onnx.Concat' op expects at least one input}}
  %0 = "onnx.Concat"() {axis = 0 : si64} : () -> tensor<4xi8>
  return
}
