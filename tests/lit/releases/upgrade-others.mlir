// RUN: mlirlite-opt %s --split-input-file --syntax=22 | FileCheck %s

// CHECK-LABEL: func.func @llvm_17(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xi32>, %[[ARG1:[^ ,:]+]]: tensor<?x4xf32>, %[[ARG2:[^ ,:]+]]: f32) -> (tensor<2xi32>, tensor<?x2x4xf32>, f32) {
// CHECK-NEXT:    %[[INTDIV:.*]] = tosa.intdiv %[[ARG0]], %[[ARG0]] : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
// CHECK-NEXT:    %[[CONCAT:.*]] = tosa.concat %[[INTDIV]], %[[ARG0]] {axis = 1 : i32} : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x6xi32>
// CHECK-NEXT:    %[[ARGMAX:.*]] = tosa.argmax %[[CONCAT]] {axis = 1 : i32} : (tensor<2x6xi32>) -> tensor<2xi32>
// CHECK-NEXT:    %[[C0:.*]] = arith.constant 0 : index
// CHECK-NEXT:    %[[DIM:.*]] = tensor.dim %[[ARG1]], %[[C0]] : tensor<?x4xf32>
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[DIVUI:.*]] = arith.divui %[[DIM]], %[[C2]] : index
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[ARG1]] {{\[\[}}0, 1], [2]] output_shape [%[[DIVUI]], 2, 4] : tensor<?x4xf32> into tensor<?x2x4xf32>
// CHECK-NEXT:    %[[MAXIMUMF:.*]] = arith.maximumf %[[ARG2]], %[[ARG2]] : f32
// CHECK-NEXT:    return %[[ARGMAX]], %[[EXPANDED]], %[[MAXIMUMF]] : tensor<2xi32>, tensor<?x2x4xf32>, f32
// CHECK-NEXT:  }
func.func @llvm_17(%x: tensor<2x3xi32>, %y: tensor<?x4xf32>, %a: f32) -> (tensor<2xi32>, tensor<?x2x4xf32>, f32) {
  %0 = "tosa.div"(%x, %x) : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  %1 = "tosa.concat"(%0, %x) <{axis = 1 : i64}> : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x6xi32>
  %2 = "tosa.argmax"(%1) <{axis = 1 : i64}> : (tensor<2x6xi32>) -> tensor<2xi32>
  %3 = tensor.expand_shape %y [[0, 1], [2]] : tensor<?x4xf32> into tensor<?x2x4xf32>
  %4 = arith.maxf %a, %a : f32
  return %2, %3, %4 : tensor<2xi32>, tensor<?x2x4xf32>, f32
}

// -----

// CHECK-LABEL: func.func @reductions_of_17(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: index, %[[ARG1:[^ ,:]+]]: f32) -> f32 {
// CHECK-NEXT:    %[[PARALLEL:[^ ,:]+]] = scf.parallel (%[[ARG2:[^ ,:]+]]) = (%[[ARG0]]) to (%[[ARG0]]) step (%[[ARG0]]) init (%[[ARG1]]) -> f32 {
// CHECK-NEXT:      scf.reduce(%[[ARG1]] : f32) {
// CHECK-NEXT:      ^bb0(%[[ARG3:[^ ,:]+]]: f32, %[[ARG4:[^ ,:]+]]: f32):
// CHECK-NEXT:        %[[ADDF:.*]] = arith.addf %[[ARG3]], %[[ARG4]] : f32
// CHECK-NEXT:        scf.reduce.return %[[ADDF]] : f32
// CHECK-NEXT:      }
// CHECK-NEXT:    }
// CHECK-NEXT:    return %[[PARALLEL]] : f32
// CHECK-NEXT:  }
func.func @reductions_of_17(%n: index, %x: f32) -> f32 {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x) : f32 {
    ^bb0(%a: f32, %b: f32):
      %sum = arith.addf %a, %b : f32
      scf.reduce.return %sum : f32
    }
    scf.yield
  }
  return %0 : f32
}

// -----

// CHECK-LABEL: func.func @winograd_of_19(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3x3x5xf32>, %[[ARG1:[^ ,:]+]]: tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32> {
// CHECK-NEXT:    %[[WINOGRAD_FILTER_TRANSFORM:.*]] = linalg.winograd_filter_transform fmr(F_4_3) ins(%[[ARG0]] : tensor<2x3x3x5xf32>) outs(%[[ARG1]] : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
// CHECK-NEXT:    return %[[WINOGRAD_FILTER_TRANSFORM]] : tensor<6x6x5x2xf32>
// CHECK-NEXT:  }
func.func @winograd_of_19(%w: tensor<2x3x3x5xf32>, %out: tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32> {
  %0 = linalg.winograd_filter_transform m(4) r(3) ins(%w : tensor<2x3x3x5xf32>) outs(%out : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return %0 : tensor<6x6x5x2xf32>
}

// -----

// CHECK:       tosa.variable @state = dense<1.000000e+00> : tensor<2xf32>
// CHECK-LABEL: func.func @variable_of_19(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[VARIABLE_READ:.*]] = tosa.variable_read @state : tensor<2xf32>
// CHECK-NEXT:    tosa.variable_write @state, %[[ARG0]] : tensor<2xf32>
// CHECK-NEXT:    return %[[VARIABLE_READ]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @variable_of_19(%x: tensor<2xf32>) -> tensor<2xf32> {
  tosa.variable @state = dense<1.0> : tensor<2xf32>
  %0 = tosa.variable.read @state : tensor<2xf32>
  tosa.variable.write @state, %x : tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// CHECK-LABEL: func.func @llvm_20(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi32>, %[[ARG1:[^ ,:]+]]: tensor<1xi8>) -> tensor<5xi32> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[MUL:.*]] = tosa.mul %[[ARG0]], %[[ARG0]], %[[ARG1]] : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
// CHECK-NEXT:    %[[PAD:.*]] = tosa.pad %[[MUL]], %[[CONST_SHAPE]], %[[CONST]] : (tensor<2xi32>, !tosa.shape<2>, tensor<1xi32>) -> tensor<5xi32>
// CHECK-NEXT:    return %[[PAD]] : tensor<5xi32>
// CHECK-NEXT:  }
func.func @llvm_20(%x: tensor<2xi32>, %shift: tensor<1xi8>) -> tensor<5xi32> {
  %padding = tosa.const_shape {value = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.mul %x, %x, %shift : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  %1 = tosa.pad %0, %padding : (tensor<2xi32>, !tosa.shape<2>) -> tensor<5xi32>
  return %1 : tensor<5xi32>
}

// -----

!q = !quant.uniform<u8:f32, 0.5:128>
// CHECK-LABEL: func.func @unsigned_of_21() -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01:128>> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<[255, 3]> : tensor<2xui8>}> : () -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01:128>>
// CHECK-NEXT:    %[[CONST_1:.*]] = "tosa.const"() <{values = dense<128> : tensor<1xui8>}> : () -> tensor<1xui8>
// CHECK-NEXT:    %[[NEGATE:.*]] = tosa.negate %[[CONST]], %[[CONST_1]], %[[CONST_1]] : (tensor<2x!quant.uniform<u8:f32, 5.000000e-01:128>>, tensor<1xui8>, tensor<1xui8>) -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01:128>>
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[NEGATE]] {max_val = 254 : ui8, min_val = 1 : ui8} : (tensor<2x!quant.uniform<u8:f32, 5.000000e-01:128>>) -> tensor<2x!quant.uniform<u8:f32, 5.000000e-01:128>>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<2x!quant.uniform<u8:f32, 5.000000e-01:128>>
// CHECK-NEXT:  }
func.func @unsigned_of_21() -> tensor<2x!q> {
  %w = "tosa.const"() <{values = dense<[-1, 3]> : tensor<2xi8>}> : () -> tensor<2x!q>
  %zero = "tosa.const"() <{values = dense<-128> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.negate %w, %zero, %zero : (tensor<2x!q>, tensor<1xi8>, tensor<1xi8>) -> tensor<2x!q>
  %1 = tosa.clamp %0 {max_val = -2 : i8, min_val = 1 : i8} : (tensor<2x!q>) -> tensor<2x!q>
  return %1 : tensor<2x!q>
}

// -----

// CHECK-LABEL: func.func @only_ranks(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2x3xf32>, %[[ARG1:[^ ,:]+]]: tensor<3xf32>) -> tensor<2x3xi1> {
// CHECK-NEXT:    %[[CONST_SHAPE:.*]] = tosa.const_shape {values = dense<[1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tosa.reshape %[[ARG1]], %[[CONST_SHAPE]] : (tensor<3xf32>, !tosa.shape<2>) -> tensor<1x3xf32>
// CHECK-NEXT:    %[[GREATER:.*]] = tosa.greater %[[ARG0]], %[[RESHAPE]] : (tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xi1>
// CHECK-NEXT:    return %[[GREATER]] : tensor<2x3xi1>
// CHECK-NEXT:  }
func.func @only_ranks(%x: tensor<2x3xf32>, %y: tensor<3xf32>) -> tensor<2x3xi1> {
  %0 = tosa.greater %x, %y : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xi1>
  return %0 : tensor<2x3xi1>
}
