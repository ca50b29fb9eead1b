// RUN: mlirlite-opt %s | mlirlite-opt | FileCheck %s
// RUN: mlirlite-opt --mlir-print-op-generic %s | mlirlite-opt | FileCheck %s

// CHECK: #map = affine_map<(d0, d1)[s0] -> (d0 + d1 * s0)>
// CHECK: #map1 = affine_map<(d0) -> (d0 floordiv 4)>
// CHECK: #map2 = affine_map<()[s0] -> (s0 - 1)>
// CHECK: #map3 = affine_map<() -> (7)>
#quarter = affine_map<(i) -> (i floordiv 4)>

func.func @apply(%i: index, %j: index, %n: index) {
  // CHECK: %0 = affine.apply #map(%arg0, %arg1)[%arg2]
  %0 = affine.apply affine_map<(i, j)[n] -> (i + n * j)> (%i, %j) [%n]
  // CHECK: %1 = affine.apply #map1(%0) {note = "kept"}
  %1 = affine.apply #quarter(%0)[] {note = "kept"}
  // CHECK: %2 = affine.apply #map2()[%arg2]
  %2 = affine.apply affine_map<()[n] -> (n - 1)>()[%n]
  // CHECK: %3 = affine.apply #map3()
  %3 = affine.apply affine_map<() -> (3 + 4)>()
  return
}
