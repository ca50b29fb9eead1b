// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// The fourth inner concat would make 65 inputs.
// CHECK-LABEL: @sixty_five_inputs_do_not_merge
// CHECK-NEXT: %0 = "onnx.Concat"({{(%arg0, ){15}%arg0}})
// CHECK-NEXT: %1 = "onnx.Concat"({{(%arg0, ){48}%0}}, %arg1)
// CHECK-NEXT: return %1
func.func @sixty_five_inputs_do_not_merge(%a: tensor<1xi8>, %b: tensor<1xi8>) -> tensor<65xi8> {
  %0 = "onnx.Concat"(%a, %a, %a, %a) {axis = 0 : si64} : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  %1 = "onnx.Concat"(%0, %0, %0, %0) {axis = 0 : si64} : (tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>) -> tensor<16xi8>
  %2 = "onnx.Concat"(%1, %1, %1, %1, %b) {axis = 0 : si64} : (tensor<16xi8>, tensor<16xi8>, tensor<16xi8>, tensor<16xi8>, tensor<1xi8>) -> tensor<65xi8>
  return %2 : tensor<65xi8>
}
