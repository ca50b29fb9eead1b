// An op that is not registered, with packed properties.
func.func @f(%x: memref<4xf32>) -> memref<4xf32> {
  %0 = memref.alloc() {alignment = 64} : memref<4xf32>
  return %0 : memref<4xf32>
}
