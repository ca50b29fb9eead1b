// RUN: mlirlite-opt %s --cse | FileCheck %s

// CHECK-LABEL: func.func @loads(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<4xf32>, %[[ARG1:[^ ,:]+]]: index, %[[ARG2:[^ ,:]+]]: i1) -> (f32, f32, f32, f32) {
// CHECK-NEXT:    %[[LOAD:.*]] = memref.load %[[ARG0]][%[[ARG1]]] : memref<4xf32>
// CHECK-NEXT:    %[[IF:.*]] = scf.if %[[ARG2]] -> (f32) {
// CHECK-NEXT:      %[[INNER:.*]] = memref.load %[[ARG0]][%[[ARG1]]] : memref<4xf32>
// CHECK-NEXT:      scf.yield %[[INNER]] : f32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %[[LOAD]] : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    scf.if %[[ARG2]] {
// CHECK-NEXT:      memref.store %[[IF]], %[[ARG0]][%[[ARG1]]] : memref<4xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    %[[AFTER_STORE:.*]] = memref.load %[[ARG0]][%[[ARG1]]] : memref<4xf32>
// CHECK-NEXT:    return %[[LOAD]], %[[IF]], %[[LOAD]], %[[AFTER_STORE]] : f32, f32, f32, f32
// CHECK-NEXT:  }
func.func @loads(%m: memref<4xf32>, %i: index, %c: i1) -> (f32, f32, f32, f32) {
  %0 = memref.load %m[%i] : memref<4xf32>
  %unused = affine.load %m[0] : memref<4xf32>
  %1 = scf.if %c -> f32 {
    %inner = memref.load %m[%i] : memref<4xf32>
    scf.yield %inner : f32
  } else {
    scf.yield %0 : f32
  }
  %same = memref.load %m[%i] : memref<4xf32>
  scf.if %c {
    memref.store %1, %m[%i] : memref<4xf32>
  }
  %after_store = memref.load %m[%i] : memref<4xf32>
  return %0, %1, %same, %after_store : f32, f32, f32, f32
}

// CHECK-LABEL: func.func @regions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: f32) -> (f32, f32) {
// CHECK-NEXT:    %[[IF:.*]] = scf.if %[[ARG0]] -> (f32) {
// CHECK-NEXT:      %[[EXP:.*]] = math.exp %[[ARG1]] : f32
// CHECK-NEXT:      scf.yield %[[EXP]] : f32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %[[ARG1]] : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[IF]], %[[IF]] : f32, f32
// CHECK-NEXT:  }
func.func @regions(%c: i1, %x: f32) -> (f32, f32) {
  %0 = scf.if %c -> f32 {
    %1 = math.exp %x : f32
    scf.yield %1 : f32
  } else {
    scf.yield %x : f32
  }
  %2 = scf.if %c -> f32 {
    %3 = math.exp %x : f32
    scf.yield %3 : f32
  } else {
    scf.yield %x : f32
  }
  return %0, %2 : f32, f32
}
