// RUN: mlirlite-opt %s --split-input-file --inline | FileCheck %s

func.func private @double(%x: i32) -> i32 {
  %0 = arith.addi %x, %x : i32
  return %0 : i32
}

// CHECK-LABEL: func.func @stays_public(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG0]], %[[ARG0]] : i32
// CHECK-NEXT:    return %[[ADDI]] : i32
// CHECK-NEXT:  }
func.func @stays_public(%x: i32) -> i32 {
  %f = constant @double : (i32) -> i32
  %0 = call_indirect %f(%x) : (i32) -> i32
  return %0 : i32
}

func.func private @unused() {
  return
}

// CHECK-LABEL: func.func @folds_as_it_goes() -> i32 {
// CHECK-NEXT:    %[[C12_I32:.*]] = arith.constant 12 : i32
// CHECK-NEXT:    return %[[C12_I32]] : i32
// CHECK-NEXT:  }
func.func @folds_as_it_goes() -> i32 {
  %c = arith.constant 3 : i32
  %0 = call @stays_public(%c) : (i32) -> i32
  %1 = call @double(%0) : (i32) -> i32
  return %1 : i32
}

// -----

// CHECK-LABEL: func.func private @even(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[CALL:.*]] = call @odd(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:    return %[[CALL]] : i32
// CHECK-NEXT:  }
func.func private @even(%x: i32) -> i32 {
  %0 = call @odd(%x) : (i32) -> i32
  return %0 : i32
}

// CHECK-LABEL: func.func private @odd(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[CALL:.*]] = call @even(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:    return %[[CALL]] : i32
// CHECK-NEXT:  }
func.func private @odd(%x: i32) -> i32 {
  %0 = call @even(%x) : (i32) -> i32
  return %0 : i32
}

// CHECK-LABEL: func.func private @external(i32) -> i32
func.func private @external(i32) -> i32

// CHECK-LABEL: func.func private @marked(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 attributes {no_inline} {
// CHECK-NEXT:    return %[[ARG0]] : i32
// CHECK-NEXT:  }
func.func private @marked(%x: i32) -> i32 attributes {no_inline} {
  return %x : i32
}

// CHECK-LABEL: func.func private @unknown(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    %[[OP:.*]] = "demo.op"(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:    return %[[OP]] : i32
// CHECK-NEXT:  }
func.func private @unknown(%x: i32) -> i32 {
  %0 = "demo.op"(%x) : (i32) -> i32
  return %0 : i32
}

// CHECK-LABEL: func.func private @named(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 {
// CHECK-NEXT:    return %[[ARG0]] : i32
// CHECK-NEXT:  }
func.func private @named(%x: i32) -> i32 {
  return %x : i32
}

// CHECK-LABEL: func.func @stay_calls(
// CHECK-SAME:      %[[ARG0:.*]]: i32) -> i32 attributes {demo.fallback = @named} {
// CHECK-NEXT:    %[[CALL:.*]] = call @even(%[[ARG0]]) : (i32) -> i32
// CHECK-NEXT:    %[[CALL_1:.*]] = call @external(%[[CALL]]) : (i32) -> i32
// CHECK-NEXT:    %[[CALL_2:.*]] = call @marked(%[[CALL_1]]) : (i32) -> i32
// CHECK-NEXT:    %[[CALL_3:.*]] = call @unknown(%[[CALL_2]]) : (i32) -> i32
// CHECK-NEXT:    %[[CALL_4:.*]] = call @named(%[[CALL_3]]) {no_inline} : (i32) -> i32
// CHECK-NEXT:    return %[[CALL_4]] : i32
// CHECK-NEXT:  }
func.func @stay_calls(%x: i32) -> i32 attributes {demo.fallback = @named} {
  %0 = call @even(%x) : (i32) -> i32
  %1 = call @external(%0) : (i32) -> i32
  %2 = call @marked(%1) : (i32) -> i32
  %3 = call @unknown(%2) : (i32) -> i32
  %4 = call @named(%3) {no_inline} : (i32) -> i32
  %5 = call @named(%4) : (i32) -> i32
  return %5 : i32
}

// -----

// CHECK-LABEL: func.func private @branches(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    return %[[ARG1]] : f32
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    %[[NEGF:.*]] = arith.negf %[[ARG1]] : f32
// CHECK-NEXT:    return %[[NEGF]] : f32
// CHECK-NEXT:  }
func.func private @branches(%c: i1, %x: f32) -> f32 {
  cf.cond_br %c, ^yes, ^no
^yes:
  return %x : f32
^no:
  %0 = arith.negf %x : f32
  return %0 : f32
}

// CHECK-LABEL: func.func @blocks(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1, %[[ARG2:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb2(%[[ARG2]] : f32), ^bb1
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    %[[NEGF:.*]] = arith.negf %[[ARG2]] : f32
// CHECK-NEXT:    cf.br ^bb2(%[[NEGF]] : f32)
// CHECK-NEXT:  ^bb2(%[[V1:.*]]: f32):
// CHECK-NEXT:    cf.cond_br %[[ARG1]], ^bb4(%[[V1]] : f32), ^bb3
// CHECK-NEXT:  ^bb3:
// CHECK-NEXT:    %[[NEGF_1:.*]] = arith.negf %[[V1]] : f32
// CHECK-NEXT:    cf.br ^bb4(%[[NEGF_1]] : f32)
// CHECK-NEXT:  ^bb4(%[[V3:.*]]: f32):
// CHECK-NEXT:    return %[[V3]] : f32
// CHECK-NEXT:  }
func.func @blocks(%c: i1, %d: i1, %x: f32) -> f32 {
  %0 = call @branches(%c, %x) : (i1, f32) -> f32
  %1 = call @branches(%d, %0) : (i1, f32) -> f32
  return %1 : f32
}

// CHECK-LABEL: func.func @one_block_only(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i1, %[[ARG2:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    %[[IF:.*]] = scf.if %[[ARG0]] -> (f32) {
// CHECK-NEXT:      %[[CALL:.*]] = func.call @branches(%[[ARG1]], %[[ARG2]]) : (i1, f32) -> f32
// CHECK-NEXT:      scf.yield %[[CALL]] : f32
// CHECK-NEXT:    } else {
// CHECK-NEXT:      scf.yield %[[ARG2]] : f32
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[IF]] : f32
// CHECK-NEXT:  }
func.func @one_block_only(%c: i1, %d: i1, %x: f32) -> f32 {
  %0 = scf.if %c -> f32 {
    %1 = func.call @branches(%d, %x) : (i1, f32) -> f32
    scf.yield %1 : f32
  } else {
    scf.yield %x : f32
  }
  return %0 : f32
}

// -----

func.func private @carried(%m: memref<f32>) -> f32 {
  %0 = memref.load %m[] : memref<f32>
  return %0 : f32
}

// CHECK-LABEL: func.func @text_is_copied(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: memref<f32>, %[[ARG1:[^ ,:]+]]: memref<f32>) -> (f32, f32) {
// CHECK-NEXT:    %[[LOAD:.*]] = memref.load %[[ARG0]][] : memref<f32>
// CHECK-NEXT:    %[[LOAD_1:.*]] = memref.load %[[ARG1]][] : memref<f32>
// CHECK-NEXT:    return %[[LOAD]], %[[LOAD_1]] : f32, f32
// CHECK-NEXT:  }
func.func @text_is_copied(%m: memref<f32>, %n: memref<f32>) -> (f32, f32) {
  %0 = call @carried(%m) : (memref<f32>) -> f32
  %1 = call @carried(%n) : (memref<f32>) -> f32
  return %0, %1 : f32, f32
}
