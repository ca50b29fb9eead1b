// RUN: mlirlite-opt %s --simplify --verify-rewrites | FileCheck %s

!bytes = tensor<2x!quant.uniform<u8:f32, 0.5:128>>

// CHECK-LABEL: @unsigned_storage_is_written_signless
// CHECK-NEXT: stablehlo.constant() <{value = dense<[-126, 120]> : tensor<2xi8>}>
// CHECK-NEXT: return
func.func @unsigned_storage_is_written_signless() -> !bytes {
  %floats = stablehlo.constant dense<[1.0, -4.0]> : tensor<2xf32>
  %0 = stablehlo.uniform_quantize %floats : (tensor<2xf32>) -> !bytes
  return %0 : !bytes
}
