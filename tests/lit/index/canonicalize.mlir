// RUN: mlirlite-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @constants
// CHECK: return %idx-2, %idx-3, %idx-1, %true, %idx255
func.func @constants() -> (index, index, index, i1, index) {
  %a = index.constant -7
  %b = index.constant 3
  %byte = arith.constant -1 : i8
  %0 = index.divs %a, %b
  %1 = index.floordivs %a, %b
  %2 = index.rems %a, %b
  %3 = index.cmp ugt(%a, %b)
  %4 = index.castu %byte : i8 to index
  return %0, %1, %2, %3, %4 : index, index, index, i1, index
}

// Each would be another number with 32 bits.
// CHECK-LABEL: @depends_on_the_width
// CHECK: index.shru
// CHECK: index.maxs
// CHECK: index.shl
// CHECK: index.sizeof
func.func @depends_on_the_width() -> (index, index, index, index) {
  %one = index.constant 1
  %minus = index.constant -1
  %far = index.constant 40
  %large = index.constant 4294967296
  %0 = index.shru %minus, %one
  %1 = index.maxs %large, %one
  %2 = index.shl %one, %far
  %3 = index.sizeof
  return %0, %1, %2, %3 : index, index, index, index
}

// CHECK-LABEL: @by_zero
// CHECK: index.divu
func.func @by_zero() -> index {
  %zero = index.constant 0
  %0 = index.divu %zero, %zero
  return %0 : index
}

// CHECK-LABEL: @identities
// CHECK: return %arg0, %arg0, %arg0, %idx0, %false
func.func @identities(%x: index) -> (index, index, index, index, i1) {
  %zero = index.constant 0
  %one = index.constant 1
  %0 = index.add %zero, %x
  %1 = index.sub %x, %zero
  %2 = index.mul %x, %one
  %3 = index.mul %x, %zero
  %4 = index.cmp slt(%x, %x)
  return %0, %1, %2, %3, %4 : index, index, index, index, i1
}
