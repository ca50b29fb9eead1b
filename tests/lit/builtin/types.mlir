// RUN: mlirlite-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: mlirlite-opt %s | mlirlite-opt --mlir-print-local-scope | FileCheck %s

// Scalars.
// CHECK: {a = [i0, si8, ui64, i8, index, none, bf16, tf32, f8E4M3FN, complex<f16>]}
"demo.op"() {a = [i0, si8, ui64, i08, index, none, bf16, tf32, f8E4M3FN, complex<f16>]} : () -> ()

// Functions and tuples.
// CHECK: {a = (i32) -> (() -> i1)}
"demo.op"() {a = (i32) -> (() -> (i1))} : () -> ()
// CHECK: {a = tuple<i32, tuple<>>}
"demo.op"() {a = tuple<i32, tuple<>>} : () -> ()

// Tensors and vectors. A size of 0 is no hex prefix.
// CHECK: {a = tensor<0x1xbf16>}
"demo.op"() {a = tensor<0x1xbf16>} : () -> ()
// CHECK: {a = tensor<2x?xf32>}
"demo.op"() {a = tensor< 2 x ? x f32 >} : () -> ()
// CHECK: {a = tensor<*xindex>}
"demo.op"() {a = tensor<*xindex>} : () -> ()
// CHECK: {a = tensor<2xf32, "packed">}
"demo.op"() {a = tensor<2xf32, "packed">} : () -> ()
// CHECK: {a = vector<[2]x3xi1>}
"demo.op"() {a = vector<[2]x3xi1>} : () -> ()

// Memrefs leave out the default layout and memory space.
// CHECK: {a = memref<2xf32>}
"demo.op"() {a = memref<2xf32, affine_map<(i) -> (i)>, 0>} : () -> ()
// CHECK: {a = memref<2xf32, strided<[?]>, 1>}
"demo.op"() {a = memref<2xf32, strided<[?], offset: 0>, 1>} : () -> ()
// CHECK: {a = memref<*xf32, 1 : i32>}
"demo.op"() {a = memref<*xf32, 1 : i32>} : () -> ()

// Other dialects' types.
// CHECK: {a = !demo.plain}
"demo.op"() {a = !demo<plain>} : () -> ()
// CHECK: {a = !demo<"quoted">}
"demo.op"() {a = !demo<"quoted">} : () -> ()
// CHECK: {a = !demo.map<"a>" -> [(b)]>}
"demo.op"() {a = !demo.map<"a>" -> [(b)]>} : () -> ()
