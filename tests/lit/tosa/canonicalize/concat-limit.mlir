// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @sixty_four_inputs_merge
// CHECK-NEXT: %0 = tosa.concat {{(%arg0, ){63}%arg0}} {axis
// CHECK-NEXT: return %0
func.func @sixty_four_inputs_merge(%a: tensor<1xi8>) -> tensor<64xi8> {
  %0 = tosa.concat %a, %a, %a, %a {axis = 0 : i32} : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  %1 = tosa.concat %0, %0, %0, %0 {axis = 0 : i32} : (tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>) -> tensor<16xi8>
  %2 = tosa.concat %1, %1, %1, %1 {axis = 0 : i32} : (tensor<16xi8>, tensor<16xi8>, tensor<16xi8>, tensor<16xi8>) -> tensor<64xi8>
  return %2 : tensor<64xi8>
}

// The fourth inner concat would make 65 inputs.
// CHECK-LABEL: @sixty_five_inputs_do_not
// CHECK-NEXT: %0 = tosa.concat {{(%arg0, ){15}%arg0}} {axis
// CHECK-NEXT: %1 = tosa.concat {{(%arg0, ){48}%0}}, %arg1 {axis
// CHECK-NEXT: return %1
func.func @sixty_five_inputs_do_not(%a: tensor<1xi8>, %b: tensor<1xi8>) -> tensor<65xi8> {
  %0 = tosa.concat %a, %a, %a, %a {axis = 0 : i32} : (tensor<1xi8>, tensor<1xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  %1 = tosa.concat %0, %0, %0, %0 {axis = 0 : i32} : (tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>) -> tensor<16xi8>
  %2 = tosa.concat %1, %1, %1, %1, %b {axis = 0 : i32} : (tensor<16xi8>, tensor<16xi8>, tensor<16xi8>, tensor<16xi8>, tensor<1xi8>) -> tensor<65xi8>
  return %2 : tensor<65xi8>
}
