// RUN: mlirlite-opt %s --canonicalize=region-simplify=aggressive | FileCheck %s

// CHECK-LABEL: func.func @alike_but_for_a_value(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8, %[[ARG2:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG0]], %[[ARG1]], %[[ARG2]] : i8
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[SELECT]], %[[SELECT]] : i8
// CHECK-NEXT:    return %[[MULI]] : i8
// CHECK-NEXT:  }
func.func @alike_but_for_a_value(%c: i1, %x: i8, %y: i8) -> i8 {
  cf.cond_br %c, ^a, ^b
^a:
  %0 = arith.muli %x, %x : i8
  return %0 : i8
^b:
  %1 = arith.muli %y, %y : i8
  return %1 : i8
}

// CHECK-LABEL: func.func @unlike(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[ARG1]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[MULI]] : i8
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ARG1]], %[[ARG1]] : i8
// CHECK-NEXT:    return %[[ADDI]] : i8
// CHECK-NEXT:  }
func.func @unlike(%c: i1, %x: i8) -> i8 {
  cf.cond_br %c, ^a, ^b
^a:
  %0 = arith.muli %x, %x : i8
  return %0 : i8
^b:
  %1 = arith.addi %x, %x : i8
  return %1 : i8
}

// What an unregistered branch passes is not known, so only equal blocks merge.
// CHECK-LABEL: func.func @unregistered_branch(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    "demo.branch"()[^bb1, ^bb2] : () -> ()
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    return %[[ARG0]] : i8
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    return %[[ARG1]] : i8
// CHECK-NEXT:  }
func.func @unregistered_branch(%x: i8, %y: i8) -> i8 {
  "demo.branch"()[^a, ^b] : () -> ()
^a:
  return %x : i8
^b:
  return %y : i8
}

// CHECK-LABEL: func.func @always_the_same_argument(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i1, %[[ARG1:[^ ,:]+]]: i8) -> i8 {
// CHECK-NEXT:    cf.cond_br %[[ARG0]], ^bb1, ^bb2
// CHECK-NEXT:  ^bb1:
// CHECK-NEXT:    "demo.use"() : () -> ()
// CHECK-NEXT:    cf.br ^bb2
// CHECK-NEXT:  ^bb2:
// CHECK-NEXT:    return %[[ARG1]] : i8
// CHECK-NEXT:  }
func.func @always_the_same_argument(%c: i1, %x: i8) -> i8 {
  cf.cond_br %c, ^a, ^end(%x : i8)
^a:
  "demo.use"() : () -> ()
  cf.br ^end(%x : i8)
^end(%r: i8):
  return %r : i8
}
