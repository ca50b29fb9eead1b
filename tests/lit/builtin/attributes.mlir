// RUN: mlirlite-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: mlirlite-opt %s | mlirlite-opt --mlir-print-local-scope | FileCheck %s

// Integers wrap to their type.
// CHECK: {a = [7, -1 : i8, 255 : ui8, -16 : index, true]}
"demo.op"() {a = [007, 255 : i8, 255 : ui8, -0x10 : index, 1 : i1]} : () -> ()

// Floats print in the shortest way that keeps their bits.
// CHECK: {a = [1.000000e+00, 9.997550e-02 : f16, 0x4CEB79A3 : f32, 0x7F800000 : f32, -0.000000e+00]}
"demo.op"() {a = [1., 0.1 : f16, 123456789.0 : f32, 1.0e40 : f32, -0.0]} : () -> ()

// Strings, symbols and dictionaries.
// CHECK: {a = ["\0A\22\C3\A9", @"a b"::@c, {"a b", z}]}
"demo.op"() {a = ["\n\"é", @"a b"::@"c", {z, "a b" = unit}]} : () -> ()

// Arrays.
// CHECK: {a = [array<i1: true>, array<i8: -1>, array<f32: 1.000000e+00>, array<i64>]}
"demo.op"() {a = [array<i1: true>, array<i8: 255>, array<f32: 0x3F800000>, array<i64>]} : () -> ()

// Dense elements.
// CHECK: {a = dense<3> : vector<2xi32>}
"demo.op"() {a = dense<[3, 3]> : vector<2xi32>} : () -> ()
// CHECK: {a = dense<> : tensor<0xi32>}
"demo.op"() {a = dense<[]> : tensor<0xi32>} : () -> ()
// CHECK: {a = dense<[1, -1]> : tensor<2xi8>}
"demo.op"() {a = dense<"0x01FF"> : tensor<2xi8>} : () -> ()
// CHECK: {a = dense<[true, false]> : tensor<2xui1>}
"demo.op"() {a = dense<[1, 0]> : tensor<2xui1>} : () -> ()
// CHECK: {a = dense<(1,2)> : tensor<2xcomplex<i8>>}
"demo.op"() {a = dense<(1,2)> : tensor<2xcomplex<i8>>} : () -> ()
// CHECK: {a = dense<["0xab", "c"]> : tensor<2x!demo.string>}
"demo.op"() {a = dense<["0xab", "c"]> : tensor<2x!demo.string>} : () -> ()

// Sparse elements.
// CHECK: {a = sparse<0, [1, 2]> : tensor<3xi32>}
"demo.op"() {a = sparse<[0, 0], [1, 2]> : tensor<3xi32>} : () -> ()
// CHECK: {a = sparse<[0, 2], 5> : tensor<3xi32>}
"demo.op"() {a = sparse<[0, 2], [5, 5]> : tensor<3xi32>} : () -> ()
// CHECK: {a = sparse<> : tensor<2xi32>}
"demo.op"() {a = sparse<> : tensor<2xi32>} : () -> ()

// Affine maps and sets.
// CHECK: {a = affine_map<(d0)[s0] -> (d0 + 3, d0 * s0, d0 * 2)>}
"demo.op"() {a = affine_map<(i)[n] -> (2 + i - -1, n * i, (i * 4) floordiv 2)>} : () -> ()
// CHECK: {a = affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 - 2 == 0)>}
"demo.op"() {a = affine_set<(i)[n] : (i <= n, i == 2)>} : () -> ()

// Locations.
// CHECK: {a = loc(callsite("f"("a":1:2 to :5) at "b"))}
"demo.op"() {a = loc(callsite("f"("a":1:2 to :5) at fused["b", "b", unknown]))} : () -> ()
