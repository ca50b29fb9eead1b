// RUN: mlirlite-opt --canonicalize=test-convergence %s | FileCheck %s

// CHECK-LABEL: func.func @gather_of_splat(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<5x1xindex>) -> tensor<5x3xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<1.500000e+00> : tensor<5x3xf32>
// CHECK-NEXT:    return %[[CST]] : tensor<5x3xf32>
// CHECK-NEXT:  }
func.func @gather_of_splat(%at: tensor<5x1xindex>) -> tensor<5x3xf32> {
  %x = arith.constant dense<1.5> : tensor<4x3xf32>
  %0 = tensor.gather %x[%at] gather_dims([0]) : (tensor<4x3xf32>, tensor<5x1xindex>) -> tensor<5x3xf32>
  return %0 : tensor<5x3xf32>
}

// CHECK-LABEL: func.func @gather_of_dynamic_shape(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?x1xindex>) -> tensor<?xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<1.500000e+00> : tensor<4xf32>
// CHECK-NEXT:    %[[GATHER:.*]] = tensor.gather %[[CST]][%[[ARG0]]] gather_dims([0]) : (tensor<4xf32>, tensor<?x1xindex>) -> tensor<?xf32>
// CHECK-NEXT:    return %[[GATHER]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @gather_of_dynamic_shape(%at: tensor<?x1xindex>) -> tensor<?xf32> {
  %x = arith.constant dense<1.5> : tensor<4xf32>
  %0 = tensor.gather %x[%at] gather_dims([0]) : (tensor<4xf32>, tensor<?x1xindex>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @reshape_of_splat(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi32>) -> tensor<2x3xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<0.000000e+00> : tensor<2x3xf32>
// CHECK-NEXT:    return %[[CST]] : tensor<2x3xf32>
// CHECK-NEXT:  }
func.func @reshape_of_splat(%shape: tensor<2xi32>) -> tensor<2x3xf32> {
  %x = arith.constant dense<0.0> : tensor<6xf32>
  %0 = tensor.reshape %x(%shape) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: func.func @reshape_to_unranked(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<?xi32>) -> tensor<*xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<0.000000e+00> : tensor<6xf32>
// CHECK-NEXT:    %[[RESHAPE:.*]] = tensor.reshape %[[CST]](%[[ARG0]]) : (tensor<6xf32>, tensor<?xi32>) -> tensor<*xf32>
// CHECK-NEXT:    return %[[RESHAPE]] : tensor<*xf32>
// CHECK-NEXT:  }
func.func @reshape_to_unranked(%shape: tensor<?xi32>) -> tensor<*xf32> {
  %x = arith.constant dense<0.0> : tensor<6xf32>
  %0 = tensor.reshape %x(%shape) : (tensor<6xf32>, tensor<?xi32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// CHECK-LABEL: func.func @slice_of_splat(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<1.500000e+00> : tensor<2xf32>
// CHECK-NEXT:    return %[[CST]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @slice_of_splat(%i: index) -> tensor<2xf32> {
  %x = arith.constant dense<1.5> : tensor<6xf32>
  %0 = tensor.extract_slice %x[%i] [2] [1] : tensor<6xf32> to tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: func.func @slice_of_dynamic_size(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> tensor<?xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<1.500000e+00> : tensor<6xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[CST]][0] [%[[ARG0]]] [1] : tensor<6xf32> to tensor<?xf32>
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @slice_of_dynamic_size(%n: index) -> tensor<?xf32> {
  %x = arith.constant dense<1.5> : tensor<6xf32>
  %0 = tensor.extract_slice %x[0] [%n] [1] : tensor<6xf32> to tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @slice_of_other_constant() -> tensor<2xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[1.000000e+00, 2.000000e+00, 3.000000e+00]> : tensor<3xf32>
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[CST]][1] [2] [1] : tensor<3xf32> to tensor<2xf32>
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @slice_of_other_constant() -> tensor<2xf32> {
  %x = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %0 = tensor.extract_slice %x[1] [2] [1] : tensor<3xf32> to tensor<2xf32>
  return %0 : tensor<2xf32>
}

// CHECK-LABEL: func.func @slice_of_quantized_splat() -> tensor<2x!quant.uniform<i8:f32, 2.500000e-01>> {
// CHECK-NEXT:    %[[CONST:.*]] = "tosa.const"() <{values = dense<3> : tensor<6xi8>}> : () -> tensor<6x!quant.uniform<i8:f32, 2.500000e-01>>
// CHECK-NEXT:    %[[EXTRACTED_SLICE:.*]] = tensor.extract_slice %[[CONST]][0] [2] [1] : tensor<6x!quant.uniform<i8:f32, 2.500000e-01>> to tensor<2x!quant.uniform<i8:f32, 2.500000e-01>>
// CHECK-NEXT:    return %[[EXTRACTED_SLICE]] : tensor<2x!quant.uniform<i8:f32, 2.500000e-01>>
// CHECK-NEXT:  }
func.func @slice_of_quantized_splat() -> tensor<2x!quant.uniform<i8:f32, 0.25>> {
  %x = "tosa.const"() <{values = dense<3> : tensor<6xi8>}> : () -> tensor<6x!quant.uniform<i8:f32, 0.25>>
  %0 = tensor.extract_slice %x[0] [2] [1] : tensor<6x!quant.uniform<i8:f32, 0.25>> to tensor<2x!quant.uniform<i8:f32, 0.25>>
  return %0 : tensor<2x!quant.uniform<i8:f32, 0.25>>
}

// CHECK-LABEL: func.func @expand_of_constant() -> tensor<2x2xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<{{\[\[}}1.000000e+00, 2.000000e+00], [3.000000e+00, 4.000000e+00]]> : tensor<2x2xf32>
// CHECK-NEXT:    return %[[CST]] : tensor<2x2xf32>
// CHECK-NEXT:  }
func.func @expand_of_constant() -> tensor<2x2xf32> {
  %x = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
  %0 = tensor.expand_shape %x [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  return %0 : tensor<2x2xf32>
}

// CHECK-LABEL: func.func @collapse_of_huge_splat() -> tensor<9000000000000xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<2.000000e+00> : tensor<9000000000000xf32>
// CHECK-NEXT:    return %[[CST]] : tensor<9000000000000xf32>
// CHECK-NEXT:  }
func.func @collapse_of_huge_splat() -> tensor<9000000000000xf32> {
  %x = arith.constant dense<2.0> : tensor<3000000x3000000xf32>
  %0 = tensor.collapse_shape %x [[0, 1]] : tensor<3000000x3000000xf32> into tensor<9000000000000xf32>
  return %0 : tensor<9000000000000xf32>
}

// CHECK-LABEL: func.func @expand_to_dynamic_shape(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> tensor<1x?xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<2.000000e+00> : tensor<f32>
// CHECK-NEXT:    %[[EXPANDED:.*]] = tensor.expand_shape %[[CST]] [] output_shape [1, %[[ARG0]]] : tensor<f32> into tensor<1x?xf32>
// CHECK-NEXT:    return %[[EXPANDED]] : tensor<1x?xf32>
// CHECK-NEXT:  }
func.func @expand_to_dynamic_shape(%n: index) -> tensor<1x?xf32> {
  %x = arith.constant dense<2.0> : tensor<f32>
  %0 = tensor.expand_shape %x [] output_shape [1, %n] : tensor<f32> into tensor<1x?xf32>
  return %0 : tensor<1x?xf32>
}

// CHECK-LABEL: func.func @splat() -> tensor<2x3xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<-0.000000e+00> : tensor<2x3xf32>
// CHECK-NEXT:    return %[[CST]] : tensor<2x3xf32>
// CHECK-NEXT:  }
func.func @splat() -> tensor<2x3xf32> {
  %v = arith.constant -0.0 : f32
  %0 = tensor.splat %v : tensor<2x3xf32>
  return %0 : tensor<2x3xf32>
}

// CHECK-LABEL: func.func @splat_of_dynamic_shape(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> tensor<?xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:    %[[SPLAT:.*]] = tensor.splat %[[CST]][%[[ARG0]]] : tensor<?xf32>
// CHECK-NEXT:    return %[[SPLAT]] : tensor<?xf32>
// CHECK-NEXT:  }
func.func @splat_of_dynamic_shape(%n: index) -> tensor<?xf32> {
  %v = arith.constant 1.0 : f32
  %0 = tensor.splat %v[%n] : tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: func.func @from_elements() -> tensor<2xi1> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[true, false]> : tensor<2xi1>
// CHECK-NEXT:    return %[[CST]] : tensor<2xi1>
// CHECK-NEXT:  }
func.func @from_elements() -> tensor<2xi1> {
  %a = arith.constant true
  %b = arith.constant false
  %0 = tensor.from_elements %a, %b : tensor<2xi1>
  return %0 : tensor<2xi1>
}

// CHECK-LABEL: func.func @from_no_elements() -> tensor<0xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<> : tensor<0xf32>
// CHECK-NEXT:    return %[[CST]] : tensor<0xf32>
// CHECK-NEXT:  }
func.func @from_no_elements() -> tensor<0xf32> {
  %0 = tensor.from_elements : tensor<0xf32>
  return %0 : tensor<0xf32>
}

// CHECK-LABEL: func.func @from_poison() -> tensor<1xf32> {
// CHECK-NEXT:    %[[POISON:.*]] = ub.poison : f32
// CHECK-NEXT:    %[[FROM_ELEMENTS:.*]] = tensor.from_elements %[[POISON]] : tensor<1xf32>
// CHECK-NEXT:    return %[[FROM_ELEMENTS]] : tensor<1xf32>
// CHECK-NEXT:  }
func.func @from_poison() -> tensor<1xf32> {
  %a = ub.poison : f32
  %0 = tensor.from_elements %a : tensor<1xf32>
  return %0 : tensor<1xf32>
}

// CHECK-LABEL: func.func @insert_of_the_same_value(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> tensor<4xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<0.000000e+00> : tensor<4xf32>
// CHECK-NEXT:    return %[[CST]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @insert_of_the_same_value(%i: index) -> tensor<4xf32> {
  %x = arith.constant dense<0.0> : tensor<4xf32>
  %v = arith.constant 0.0 : f32
  %0 = tensor.insert %v into %x[%i] : tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @insert_of_the_other_zero(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> tensor<4xf32> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<0.000000e+00> : tensor<4xf32>
// CHECK-NEXT:    %[[CST_0:.*]] = arith.constant -0.000000e+00 : f32
// CHECK-NEXT:    %[[INSERTED:.*]] = tensor.insert %[[CST_0]] into %[[CST]][%[[ARG0]]] : tensor<4xf32>
// CHECK-NEXT:    return %[[INSERTED]] : tensor<4xf32>
// CHECK-NEXT:  }
func.func @insert_of_the_other_zero(%i: index) -> tensor<4xf32> {
  %x = arith.constant dense<0.0> : tensor<4xf32>
  %v = arith.constant -0.0 : f32
  %0 = tensor.insert %v into %x[%i] : tensor<4xf32>
  return %0 : tensor<4xf32>
}

// CHECK-LABEL: func.func @extract_from_splat(
// CHECK-SAME:      %[[ARG0:.*]]: index) -> f32 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 2.500000e+00 : f32
// CHECK-NEXT:    return %[[CST]] : f32
// CHECK-NEXT:  }
func.func @extract_from_splat(%i: index) -> f32 {
  %x = arith.constant dense<2.5> : tensor<4xf32>
  %0 = tensor.extract %x[%i] : tensor<4xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @extract_from_dense() -> i8 {
// CHECK-NEXT:    %[[C_6_I8:.*]] = arith.constant -6 : i8
// CHECK-NEXT:    return %[[C_6_I8]] : i8
// CHECK-NEXT:  }
func.func @extract_from_dense() -> i8 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %x = arith.constant dense<[[1, 2, 3], [4, 5, -6]]> : tensor<2x3xi8>
  %0 = tensor.extract %x[%c1, %c2] : tensor<2x3xi8>
  return %0 : i8
}

// CHECK-LABEL: func.func @extract_out_of_bounds() -> i8 {
// CHECK-NEXT:    %[[C2:.*]] = arith.constant 2 : index
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<[1, 2]> : tensor<2xi8>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[CST]][%[[C2]]] : tensor<2xi8>
// CHECK-NEXT:    return %[[EXTRACTED]] : i8
// CHECK-NEXT:  }
func.func @extract_out_of_bounds() -> i8 {
  %c2 = arith.constant 2 : index
  %x = arith.constant dense<[1, 2]> : tensor<2xi8>
  %0 = tensor.extract %x[%c2] : tensor<2xi8>
  return %0 : i8
}

// CHECK-LABEL: func.func @extract_unsigned() -> ui8 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<200> : tensor<ui8>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[CST]][] : tensor<ui8>
// CHECK-NEXT:    return %[[EXTRACTED]] : ui8
// CHECK-NEXT:  }
func.func @extract_unsigned() -> ui8 {
  %x = arith.constant dense<200> : tensor<ui8>
  %0 = tensor.extract %x[] : tensor<ui8>
  return %0 : ui8
}

// CHECK-LABEL: func.func @extract_listed_element() -> f32 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 4.000000e+00 : f32
// CHECK-NEXT:    return %[[CST]] : f32
// CHECK-NEXT:  }
func.func @extract_listed_element() -> f32 {
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %x = arith.constant sparse<[[0, 1], [1, 0]], [3.0, 4.0]> : tensor<2x2xf32>
  %0 = tensor.extract %x[%c1, %c0] : tensor<2x2xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @extract_unlisted_element() -> f32 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    return %[[CST]] : f32
// CHECK-NEXT:  }
func.func @extract_unlisted_element() -> f32 {
  %c1 = arith.constant 1 : index
  %x = arith.constant sparse<[[0, 1], [1, 0]], [3.0, 4.0]> : tensor<2x2xf32>
  %0 = tensor.extract %x[%c1, %c1] : tensor<2x2xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @extract_from_resource() -> f32 {
// CHECK-NEXT:    %[[C1:.*]] = arith.constant 1 : index
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense_resource<__elided__> : tensor<2xf32>
// CHECK-NEXT:    %[[EXTRACTED:.*]] = tensor.extract %[[CST]][%[[C1]]] : tensor<2xf32>
// CHECK-NEXT:    return %[[EXTRACTED]] : f32
// CHECK-NEXT:  }
func.func @extract_from_resource() -> f32 {
  %c1 = arith.constant 1 : index
  %x = arith.constant dense_resource<__elided__> : tensor<2xf32>
  %0 = tensor.extract %x[%c1] : tensor<2xf32>
  return %0 : f32
}

// CHECK-LABEL: func.func @extract_complex() -> complex<f32> {
// CHECK-NEXT:    %[[CST:.*]] = complex.constant [1.000000e+00 : f32, -2.000000e+00 : f32] : complex<f32>
// CHECK-NEXT:    return %[[CST]] : complex<f32>
// CHECK-NEXT:  }
func.func @extract_complex() -> complex<f32> {
  %x = arith.constant dense<(1.0,-2.0)> : tensor<complex<f32>>
  %0 = tensor.extract %x[] : tensor<complex<f32>>
  return %0 : complex<f32>
}

// CHECK-LABEL: func.func @from_complex_elements() -> tensor<2xcomplex<i16>> {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant dense<(1,-2)> : tensor<2xcomplex<i16>>
// CHECK-NEXT:    return %[[CST]] : tensor<2xcomplex<i16>>
// CHECK-NEXT:  }
func.func @from_complex_elements() -> tensor<2xcomplex<i16>> {
  %x = arith.constant dense<(1,-2)> : tensor<complex<i16>>
  %v = tensor.extract %x[] : tensor<complex<i16>>
  %0 = tensor.from_elements %v, %v : tensor<2xcomplex<i16>>
  return %0 : tensor<2xcomplex<i16>>
}
