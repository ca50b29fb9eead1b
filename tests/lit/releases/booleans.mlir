// RUN: mlirlite-opt %s --split-input-file | FileCheck %s --check-prefix=VALUES
// RUN: mlirlite-opt %s --split-input-file --mlir-print-elementsattrs-with-hex-if-larger=1 | FileCheck %s --check-prefix=KEPT
// RUN: mlirlite-opt %s --split-input-file --mlir-print-elementsattrs-with-hex-if-larger=1 --syntax=22 | FileCheck %s --check-prefix=BITS
// RUN: mlirlite-opt %s --split-input-file --mlir-print-elementsattrs-with-hex-if-larger=1 --syntax=24 | FileCheck %s --check-prefix=BYTES

// In hex, LLVM 22 gives each i1 a bit, and LLVM 24 a byte.

// VALUES: dense<[true, false, true, false, false, false, false, false, true]>
// KEPT: "0x0501"
// BITS: "0x0501"
// BYTES: "0x010001000000000001"
"test.bits"() {mask = dense<"0x0501"> : tensor<9xi1>} : () -> ()

// -----

// VALUES: dense<[true, false, true, false, false, false, false, false, true]>
// KEPT: "0x010001000000000001"
// BITS: "0x0501"
// BYTES: "0x010001000000000001"
"test.bytes"() {mask = dense<"0x010002000000000001"> : tensor<9xi1>} : () -> ()

// -----

// VALUES: dense<[true, false, false]>
"test.one_byte_of_bits"() {mask = dense<"0x01"> : tensor<3xi1>} : () -> ()

// -----

// VALUES: dense<true> : tensor<9xi1>
// VALUES: dense<true> : tensor<3xi1>
"test.splat_that_only_24_reads"() {mask = dense<"0x01"> : tensor<9xi1>} : () -> ()
"test.splat_in_a_file_of_24"() {mask = dense<"0x01"> : tensor<3xi1>} : () -> ()
