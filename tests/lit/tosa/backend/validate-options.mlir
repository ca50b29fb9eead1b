// RUN: not mlirlite-opt %s --tosa-validate 2>&1 | FileCheck %s --check-prefix=LOOSE
// RUN: not mlirlite-opt %s --tosa-validate="allow-invalid-op-datatype-combinations only-tosa" 2>&1 | FileCheck %s --check-prefix=ONLY

// Profiles and extensions for types are held against the target only under strict-op-spec-alignment.
func.func @f(%l: tensor<2xi64>) {
  // LOOSE-NOT: 2xi64
  // ONLY-NOT: 2xi64
  %0 = tosa.abs %l : (tensor<2xi64>) -> tensor<2xi64>
  // ONLY: error: 'arith.constant' op is not a TOSA op; run --tosa-arith-const-to-tosa-const
  %1 = arith.constant dense<1> : tensor<2xi8>
  // ONLY-NOT: tosa.abs
  // LOOSE: error: 'tosa.abs' op is in no profile
  %2 = tosa.abs %1 : (tensor<2xi8>) -> tensor<2xi8>
  return
}
