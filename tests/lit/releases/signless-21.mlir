// RUN: mlirlite-opt %s --split-input-file | FileCheck %s --check-prefix=KEPT
// RUN: mlirlite-opt %s --split-input-file --syntax=22 | FileCheck %s

// Only its signless numbers for an unsigned quantized type show that each of these is from LLVM 21.

!q = tensor<2x!quant.uniform<u8:f32, 0.25:7>>
// KEPT: max_val = -56 : i8, min_val = 7 : i8
// CHECK: max_val = 200 : ui8, min_val = 7 : ui8
func.func @bounds(%x: !q) -> !q {
  %0 = tosa.clamp %x {max_val = 200 : i8, min_val = 7 : i8} : (!q) -> !q
  return %0 : !q
}

// -----

!q = tensor<2x!quant.uniform<u8:f32, 0.25:7>>
// KEPT: tosa.negate {{.*}} tensor<1xi8>, tensor<1xi8>)
// CHECK: tosa.negate {{.*}} tensor<1xui8>, tensor<1xui8>)
func.func @zero_points(%x: !q) -> !q {
  %z = "tosa.const"() <{values = dense<7> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.negate %x, %z, %z : (!q, tensor<1xi8>, tensor<1xi8>) -> !q
  return %0 : !q
}
