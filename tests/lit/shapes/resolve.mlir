// RUN: mlirlite-opt %s --split-input-file --resolve-shapes=input-shapes=arg0:2x6 | FileCheck %s

// CHECK-LABEL: func.func @open_sizes(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x6xf32>) -> (tensor<4x3xf32>, tensor<3x2xf32>, tensor<4x6xf32>) {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[CONST_SHAPE_1:.*]] = tosa.const_shape {values = dense<[4, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE_1]] : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
// CHECK-NEXT:    %[[CONST_SHAPE_2:.*]] = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[SLICE:.*]] = tosa.slice %[[RESHAPE]], %[[CONST_SHAPE]], %[[CONST_SHAPE_2]] : (tensor<4x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<3x2xf32>
// CHECK-NEXT:    %[[CONST_SHAPE_3:.*]] = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[TILE:.*]] = tosa.tile %[[ARG0]], %[[CONST_SHAPE_3]] : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<4x6xf32>
// CHECK-NEXT:    return %[[RESHAPE]], %[[SLICE]], %[[TILE]] : tensor<4x3xf32>, tensor<3x2xf32>, tensor<4x6xf32>
// CHECK-NEXT:  }
func.func @open_sizes(%x: tensor<?x6xf32>) -> (tensor<?x3xf32>, tensor<?x2xf32>, tensor<4x6xf32>) {
  %rows = tosa.const_shape {values = dense<[-1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %start = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<2>
  %size = tosa.const_shape {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %times = tosa.const_shape {values = dense<[-1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %x, %rows : (tensor<?x6xf32>, !tosa.shape<2>) -> tensor<?x3xf32>
  %1 = tosa.slice %0, %start, %size : (tensor<?x3xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<?x2xf32>
  %2 = tosa.tile %x, %times : (tensor<?x6xf32>, !tosa.shape<2>) -> tensor<4x6xf32>
  return %0, %1, %2 : tensor<?x3xf32>, tensor<?x2xf32>, tensor<4x6xf32>
}

// -----

// CHECK-LABEL: func.func @shape_arithmetic(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x6xf32>) -> tensor<4x3xf32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[4, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG0]], %[[CONST_SHAPE]] : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<4x3xf32>
// CHECK-NEXT:  }
func.func @shape_arithmetic(%x: tensor<?x?xf32>) -> tensor<*xf32> {
  %n = tosa.dim %x {axis = 0 : i32} : (tensor<?x?xf32>) -> !tosa.shape<1>
  %m = tosa.dim %x {axis = 1 : i32} : (tensor<?x?xf32>) -> !tosa.shape<1>
  %twice = tosa.add_shape %n, %n : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %half = tosa.div_floor_shape %m, %n : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %all = tosa.concat_shape %m, %twice, %half : (!tosa.shape<1>, !tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<3>
  %one = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
  %two = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
  %shape = tosa.slice_shape %all, %one, %two : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>
  %0 = tosa.reshape %x, %shape : (tensor<?x?xf32>, !tosa.shape<2>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

// CHECK-LABEL: func.func @tensor_and_arith(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x6xf32>) -> tensor<4x2xi1> {
// CHECK-NEXT:    %[[COLLAPSED:.*]] = tensor.collapse_shape %[[ARG0]] {{\[\[}}0, 1]] : tensor<2x6xf32> into tensor<12xf32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[COLLAPSED]] {{\[\[}}0, 1]] output_shape [4, 3] : tensor<12xf32> into tensor<4x3xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[EXPANDED]][0, 0] [2, 2] [1, 1] : tensor<4x3xf32> to tensor<2x2xf32>
// CHECK-NEXT:    %[[CONCAT:.*]] = tensor.concat dim(0) %[[EXTRACTED_SLICE]], %[[EXTRACTED_SLICE]] : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<4x2xf32>
// CHECK-NEXT:    %[[SQRT:.*]] = math.sqrt %[[CONCAT]] : tensor<4x2xf32>
// CHECK-NEXT:    %[[CMPF:.*]] = arith.cmpf olt, %[[SQRT]], %[[CONCAT]] : tensor<4x2xf32>
// CHECK-NEXT:    return %[[CMPF]] : tensor<4x2xi1>
// CHECK-NEXT:  }
func.func @tensor_and_arith(%x: tensor<*xf32>) -> tensor<?x?xi1> {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %ranked = tensor.cast %x : tensor<*xf32> to tensor<?x?xf32>
  %n = tensor.dim %ranked, %c0 : tensor<?x?xf32>
  %m = arith.muli %n, %c2 : index
  %flat = tensor.collapse_shape %ranked [[0, 1]] : tensor<?x?xf32> into tensor<?xf32>
  %rows = tensor.expand_shape %flat [[0, 1]] output_shape [%m, 3] : tensor<?xf32> into tensor<?x3xf32>
  %part = tensor.extract_slice %rows[0, 0] [%n, %n] [1, 1] : tensor<?x3xf32> to tensor<?x?xf32>
  %both = tensor.concat dim(0) %part, %part : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
  %root = math.sqrt %both : tensor<?x?xf32>
  %0 = arith.cmpf olt, %root, %both : tensor<?x?xf32>
  return %0 : tensor<?x?xi1>
}

// -----

// The other argument stays open, so the cast that asserts its size is needed.
// CHECK-LABEL: func.func @one_type_for_all(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x6xf32>, %[[ARG1:[^ ,:]+]]: tensor<?x?xf32>) -> tensor<2x6xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG1]] : tensor<?x?xf32> to tensor<2x6xf32>
// CHECK-NEXT:    %[[ADDF:.*]] = arith.addf %[[ARG0]], %[[CAST]] : tensor<2x6xf32>
// CHECK-NEXT:    return %[[ADDF]] : tensor<2x6xf32>
// CHECK-NEXT:  }
func.func @one_type_for_all(%x: tensor<?x?xf32>, %y: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %0 = arith.addf %x, %y : tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// -----

// CHECK-LABEL: func.func @branch_in_a_loop(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x6xf32>, %[[ARG1:[^ ,:]+]]: tensor<i1>) -> tensor<2x6xf32> {
// CHECK-NEXT:    %[[WHILE_LOOP:[^ ,:]+]]:2 = tosa.while_loop (%[[ARG2:[^ ,:]+]] = %[[ARG0]], %[[ARG3:[^ ,:]+]] = %[[ARG1]]) : (tensor<2x6xf32>, tensor<i1>) -> (tensor<2x6xf32>, tensor<i1>) {
// CHECK-NEXT:      tosa.yield %[[ARG3]] : tensor<i1>
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG2_1:[^ ,:]+]]: tensor<2x6xf32>, %[[ARG3_1:[^ ,:]+]]: tensor<i1>):
// CHECK-NEXT:      %[[COND_IF:.*]] = tosa.cond_if %[[ARG1]] : tensor<i1> -> tensor<2x6xf32> {
// CHECK-NEXT:        %[[ABS:.*]] = tosa.abs %[[ARG2_1]] : (tensor<2x6xf32>) -> tensor<2x6xf32>
// CHECK-NEXT:        tosa.yield %[[ABS]] : tensor<2x6xf32>
// CHECK-NEXT:      } else {
// CHECK-NEXT:        tosa.yield %[[ARG0]] : tensor<2x6xf32>
// CHECK-NEXT:      }
// CHECK-NEXT:      %[[LOGICAL_NOT:.*]] = tosa.logical_not %[[ARG3_1]] : (tensor<i1>) -> tensor<i1>
// CHECK-NEXT:      tosa.yield %[[COND_IF]], %[[LOGICAL_NOT]] : tensor<2x6xf32>, tensor<i1>
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[WHILE_LOOP]]#0 : tensor<2x6xf32>
// CHECK-NEXT:  }
func.func @branch_in_a_loop(%x: tensor<?x?xf32>, %c: tensor<i1>) -> tensor<?x?xf32> {
  %0:2 = tosa.while_loop (%a = %x, %go = %c) : (tensor<?x?xf32>, tensor<i1>) -> (tensor<?x?xf32>, tensor<i1>) {
    tosa.yield %go : tensor<i1>
  } do {
  ^bb0(%a: tensor<?x?xf32>, %go: tensor<i1>):
    %1 = tosa.cond_if %c : tensor<i1> -> tensor<?x?xf32> {
      %2 = tosa.abs %a : (tensor<?x?xf32>) -> tensor<?x?xf32>
      tosa.yield %2 : tensor<?x?xf32>
    } else {
      tosa.yield %x : tensor<?x?xf32>
    }
    %stop = tosa.logical_not %go : (tensor<i1>) -> tensor<i1>
    tosa.yield %1, %stop : tensor<?x?xf32>, tensor<i1>
  }
  return %0#0 : tensor<?x?xf32>
}

// -----

// CHECK-LABEL: func.func @loop_that_grows(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x6xf32>, %[[ARG1:[^ ,:]+]]: tensor<i1>) -> tensor<?x6xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<2x6xf32> to tensor<?x6xf32>
// CHECK-NEXT:    %[[WHILE_LOOP:[^ ,:]+]]:2 = tosa.while_loop (%[[ARG2:[^ ,:]+]] = %[[CAST]], %[[ARG3:[^ ,:]+]] = %[[ARG1]]) : (tensor<?x6xf32>, tensor<i1>) -> (tensor<?x6xf32>, tensor<i1>) {
// CHECK-NEXT:      tosa.yield %[[ARG3]] : tensor<i1>
// CHECK-NEXT:    } do {
// CHECK-NEXT:    ^bb0(%[[ARG2_1:[^ ,:]+]]: tensor<?x6xf32>, %[[ARG3_1:[^ ,:]+]]: tensor<i1>):
// CHECK-NEXT:      %[[CONCAT:.*]] = tosa.concat %[[ARG0]], %[[ARG0]] {axis = 0 : i32} : (tensor<2x6xf32>, tensor<2x6xf32>) -> tensor<4x6xf32>
// CHECK-NEXT:      %[[LOGICAL_NOT:.*]] = tosa.logical_not %[[ARG3_1]] : (tensor<i1>) -> tensor<i1>
// CHECK-NEXT:      %[[CAST_0:.*]] = tensor.cast %[[CONCAT]] : tensor<4x6xf32> to tensor<?x6xf32>
// CHECK-NEXT:      tosa.yield %[[CAST_0]], %[[LOGICAL_NOT]] : tensor<?x6xf32>, tensor<i1>
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[WHILE_LOOP]]#0 : tensor<?x6xf32>
// CHECK-NEXT:  }
func.func @loop_that_grows(%x: tensor<?x?xf32>, %c: tensor<i1>) -> tensor<?x?xf32> {
  %0:2 = tosa.while_loop (%a = %x, %go = %c) : (tensor<?x?xf32>, tensor<i1>) -> (tensor<?x?xf32>, tensor<i1>) {
    tosa.yield %go : tensor<i1>
  } do {
  ^bb0(%a: tensor<?x?xf32>, %go: tensor<i1>):
    %1 = tosa.concat %x, %x {axis = 0 : i32} : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    %stop = tosa.logical_not %go : (tensor<i1>) -> tensor<i1>
    tosa.yield %1, %stop : tensor<?x?xf32>, tensor<i1>
  }
  return %0#0 : tensor<?x?xf32>
}

// -----

// A function that is called keeps its signature, and an unregistered op its types.
// CHECK-LABEL: func.func private @helper(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?x6xf32>, %[[ARG1:[^ ,:]+]]: tensor<3xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[ABS:.*]] = tosa.abs %[[ARG1]] : (tensor<3xf32>) -> tensor<3xf32>
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ABS]] : tensor<3xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[CAST]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func private @helper(%x: tensor<?x6xf32>, %y: tensor<3xf32>) -> tensor<?xf32> {
  %0 = tosa.abs %y : (tensor<3xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @main(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x6xf32>, %[[ARG1:[^ ,:]+]]: tensor<3xf32>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<2x6xf32> to tensor<?x6xf32>
// CHECK-NEXT:    demo.look %[[CAST]] : tensor<?x6xf32>
// CHECK-NEXT:    %[[CALL:.*]] = call @helper(%[[CAST]], %[[ARG1]]) : (tensor<?x6xf32>, tensor<3xf32>) -> tensor<?xf32>
// CHECK-NEXT:    return %[[CALL]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @main(%x: tensor<?x6xf32>, %y: tensor<3xf32>) -> tensor<?xf32> {
  demo.look %x : tensor<?x6xf32>
  %0 = call @helper(%x, %y) : (tensor<?x6xf32>, tensor<3xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// -----

// The branch that these shapes do not take may contradict them.
// CHECK-LABEL: func.func @structured(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x6xf32>, %[[ARG1:[^ ,:]+]]: index) -> tensor<2x6xf32> {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[FOR:[^ ,:]+]] = scf.for %[[ARG2:[^ ,:]+]] = %[[C0]] to %[[ARG1]] step %[[C1]] iter_args(%[[ARG3:[^ ,:]+]] = %[[ARG0]]) -> (tensor<2x6xf32>) {
// CHECK-NEXT:      %[[ADDF:.*]] = arith.addf %[[ARG3]], %[[ARG0]] : tensor<2x6xf32>
// CHECK-NEXT:      scf.yield %[[ADDF]] : tensor<2x6xf32>
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[FOR]] : tensor<2x6xf32>
// CHECK-NEXT:  }
func.func @structured(%x: tensor<?x?xf32>, %turns: index) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = tensor.dim %x, %c0 : tensor<?x?xf32>
  %is_one = arith.cmpi eq, %n, %c1 : index
  %0 = scf.if %is_one -> tensor<?x?xf32> {
    %row = tensor.cast %x : tensor<?x?xf32> to tensor<1x?xf32>
    %1 = tosa.abs %row : (tensor<1x?xf32>) -> tensor<?x?xf32>
    scf.yield %1 : tensor<?x?xf32>
  } else {
    scf.yield %x : tensor<?x?xf32>
  }
  %2 = scf.for %i = %c0 to %turns step %c1 iter_args(%sum = %0) -> tensor<?x?xf32> {
    %3 = arith.addf %sum, %x : tensor<?x?xf32>
    scf.yield %3 : tensor<?x?xf32>
  }
  return %2 : tensor<?x?xf32>
}

// -----

// CHECK-LABEL: func.func @either_of_two(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x6xf32>, %[[ARG1:[^ ,:]+]]: tensor<?x6xf32>, %[[ARG2:[^ ,:]+]]: i1) -> (tensor<?x6xf32>, tensor<3x6xf32>) {
// CHECK-NEXT:    %[[CAST:.*]] = tensor.cast %[[ARG0]] : tensor<2x6xf32> to tensor<?x6xf32>
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[ARG2]], %[[CAST]], %[[ARG1]] : tensor<?x6xf32>
// CHECK-NEXT:    %[[CAST_0:.*]] = tensor.cast %[[ARG1]] : tensor<?x6xf32> to tensor<3x6xf32>
// CHECK-NEXT:    %[[ABS:.*]] = tosa.abs %[[CAST_0]] : (tensor<3x6xf32>) -> tensor<3x6xf32>
// CHECK-NEXT:    return %[[SELECT]], %[[ABS]] : tensor<?x6xf32>, tensor<3x6xf32>
// CHECK-NEXT:  }
func.func @either_of_two(%x: tensor<?x?xf32>, %y: tensor<?x6xf32>, %c: i1) -> (tensor<?x?xf32>, tensor<?x?xf32>) {
  %loose = tensor.cast %y : tensor<?x6xf32> to tensor<?x?xf32>
  %0 = arith.select %c, %x, %loose : tensor<?x?xf32>
  %crossed = tensor.cast %y : tensor<?x6xf32> to tensor<3x?xf32>
  %1 = tosa.abs %crossed : (tensor<3x?xf32>) -> tensor<?x?xf32>
  return %0, %1 : tensor<?x?xf32>, tensor<?x?xf32>
}

// -----

// CHECK-LABEL: func.func @reshape_by_a_tensor(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x6xf32>, %[[ARG1:[^ ,:]+]]: index) -> (tensor<4x3xf32>, tensor<?x3xf32>) {
// CHECK-NEXT:    %[[C3:.*]] = arith.constant 3 : index
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[4, 3]> : tensor<2xindex>
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[ARG1]], %[[C3]] : tensor<2xindex>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[ARG0]](%[[CST]]) : (tensor<2x6xf32>, tensor<2xindex>) -> tensor<4x3xf32>
// CHECK-NEXT:    %[[RESHAPE_0:.*]] = tensor.reshape %[[ARG0]](%[[FROM_ELEMENTS]]) : (tensor<2x6xf32>, tensor<2xindex>) -> tensor<?x3xf32>
// CHECK-NEXT:    return %[[RESHAPE]], %[[RESHAPE_0]] : tensor<4x3xf32>, tensor<?x3xf32>
// CHECK-NEXT:  }
func.func @reshape_by_a_tensor(%x: tensor<?x?xf32>, %n: index) -> (tensor<?x?xf32>, tensor<*xf32>) {
  %c3 = arith.constant 3 : index
  %constant = arith.constant dense<[4, 3]> : tensor<2xindex>
  %listed = tensor.from_elements %n, %c3 : tensor<2xindex>
  %0 = tensor.reshape %x(%constant) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<?x?xf32>
  %1 = tensor.reshape %x(%listed) : (tensor<?x?xf32>, tensor<2xindex>) -> tensor<*xf32>
  return %0, %1 : tensor<?x?xf32>, tensor<*xf32>
}
