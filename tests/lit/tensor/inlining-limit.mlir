// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

// Each generate reads the one before it twice, so inlining them all would double the body at each step.
// CHECK-LABEL: @doubling_chain
// CHECK: %[[KEPT:.*]] = tensor.generate
// CHECK: tensor.extract %[[KEPT]]
func.func @doubling_chain(%g0: tensor<9xindex>) -> tensor<9xindex> {
  %g1 = tensor.generate {
  ^bb0(%i: index):
    %a = tensor.extract %g0[%i] : tensor<9xindex>
    %b = tensor.extract %g0[%a] : tensor<9xindex>
    tensor.yield %b : index
  } : tensor<9xindex>
  %g2 = tensor.generate {
  ^bb0(%i: index):
    %a = tensor.extract %g1[%i] : tensor<9xindex>
    %b = tensor.extract %g1[%a] : tensor<9xindex>
    tensor.yield %b : index
  } : tensor<9xindex>
  %g3 = tensor.generate {
  ^bb0(%i: index):
    %a = tensor.extract %g2[%i] : tensor<9xindex>
    %b = tensor.extract %g2[%a] : tensor<9xindex>
    tensor.yield %b : index
  } : tensor<9xindex>
  %g4 = tensor.generate {
  ^bb0(%i: index):
    %a = tensor.extract %g3[%i] : tensor<9xindex>
    %b = tensor.extract %g3[%a] : tensor<9xindex>
    tensor.yield %b : index
  } : tensor<9xindex>
  %g5 = tensor.generate {
  ^bb0(%i: index):
    %a = tensor.extract %g4[%i] : tensor<9xindex>
    %b = tensor.extract %g4[%a] : tensor<9xindex>
    tensor.yield %b : index
  } : tensor<9xindex>
  %g6 = tensor.generate {
  ^bb0(%i: index):
    %a = tensor.extract %g5[%i] : tensor<9xindex>
    %b = tensor.extract %g5[%a] : tensor<9xindex>
    tensor.yield %b : index
  } : tensor<9xindex>
  %g7 = tensor.generate {
  ^bb0(%i: index):
    %a = tensor.extract %g6[%i] : tensor<9xindex>
    %b = tensor.extract %g6[%a] : tensor<9xindex>
    tensor.yield %b : index
  } : tensor<9xindex>
  %g8 = tensor.generate {
  ^bb0(%i: index):
    %a = tensor.extract %g7[%i] : tensor<9xindex>
    %b = tensor.extract %g7[%a] : tensor<9xindex>
    tensor.yield %b : index
  } : tensor<9xindex>
  %g9 = tensor.generate {
  ^bb0(%i: index):
    %a = tensor.extract %g8[%i] : tensor<9xindex>
    %b = tensor.extract %g8[%a] : tensor<9xindex>
    tensor.yield %b : index
  } : tensor<9xindex>
  return %g9 : tensor<9xindex>
}
