// RUN: mlirlite-opt --canonicalize %s | FileCheck %s

!q8 = !quant.uniform<i8:f32, 0.5>

// CHECK-LABEL: func.func @whole_range(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<?xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xui8>, %[[ARG2:[^ ,:]+]]: tensor<2xi1>, %[[ARG3:[^ ,:]+]]: tensor<2xf16>) -> (tensor<?xi8>, tensor<2xui8>, tensor<2xi1>, tensor<2xf16>) {
// CHECK-NEXT:    return %[[ARG0]], %[[ARG1]], %[[ARG2]], %[[ARG3]] : tensor<?xi8>, tensor<2xui8>, tensor<2xi1>, tensor<2xf16>
// CHECK-NEXT:  }
func.func @whole_range(%a: tensor<?xi8>, %b: tensor<2xui8>, %c: tensor<2xi1>, %d: tensor<2xf16>) -> (tensor<?xi8>, tensor<2xui8>, tensor<2xi1>, tensor<2xf16>) {
  %0 = tosa.clamp %a {min_val = -128 : i8, max_val = 127 : i8} : (tensor<?xi8>) -> tensor<?xi8>
  %1 = tosa.clamp %b {min_val = 0 : ui8, max_val = 255 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  %2 = tosa.clamp %c {min_val = false, max_val = true} : (tensor<2xi1>) -> tensor<2xi1>
  %3 = tosa.clamp %d {min_val = 0xFC00 : f16, max_val = 0x7C00 : f16} : (tensor<2xf16>) -> tensor<2xf16>
  return %0, %1, %2, %3 : tensor<?xi8>, tensor<2xui8>, tensor<2xi1>, tensor<2xf16>
}

// CHECK-LABEL: func.func @nearly_the_whole_range_stays(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xf16>) -> (tensor<2xi8>, tensor<2xf16>) {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 127 : i8, min_val = -127 : i8} : (tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT:    %[[CLAMP_1:.*]] = tosa.clamp %[[ARG1]] {max_val = 6.550400e+04 : f16, min_val = -6.550400e+04 : f16} : (tensor<2xf16>) -> tensor<2xf16>
// CHECK-NEXT:    return %[[CLAMP]], %[[CLAMP_1]] : tensor<2xi8>, tensor<2xf16>
// CHECK-NEXT:  }
func.func @nearly_the_whole_range_stays(%a: tensor<2xi8>, %b: tensor<2xf16>) -> (tensor<2xi8>, tensor<2xf16>) {
  %0 = tosa.clamp %a {min_val = -127 : i8, max_val = 127 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  %1 = tosa.clamp %b {min_val = -65504.0 : f16, max_val = 65504.0 : f16} : (tensor<2xf16>) -> tensor<2xf16>
  return %0, %1 : tensor<2xi8>, tensor<2xf16>
}

// CHECK-LABEL: func.func @minus_infinity_as_both_bounds_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf16>) -> tensor<2xf16> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 0xFC00 : f16, min_val = 0xFC00 : f16} : (tensor<2xf16>) -> tensor<2xf16>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<2xf16>
// CHECK-NEXT:  }
func.func @minus_infinity_as_both_bounds_stays(%x: tensor<2xf16>) -> tensor<2xf16> {
  %0 = tosa.clamp %x {min_val = 0xFC00 : f16, max_val = 0xFC00 : f16} : (tensor<2xf16>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// CHECK-LABEL: func.func @replacing_nans_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf16>) -> tensor<2xf16> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 0x7C00 : f16, min_val = 0xFC00 : f16, nan_mode = IGNORE} : (tensor<2xf16>) -> tensor<2xf16>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<2xf16>
// CHECK-NEXT:  }
func.func @replacing_nans_stays(%x: tensor<2xf16>) -> tensor<2xf16> {
  %0 = tosa.clamp %x {min_val = 0xFC00 : f16, max_val = 0x7C00 : f16, nan_mode = IGNORE} : (tensor<2xf16>) -> tensor<2xf16>
  return %0 : tensor<2xf16>
}

// CHECK-LABEL: func.func @whole_range_to_another_type_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi8>) -> tensor<?xi8> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 127 : i8, min_val = -128 : i8} : (tensor<2xi8>) -> tensor<?xi8>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<?xi8>
// CHECK-NEXT:  }
func.func @whole_range_to_another_type_stays(%x: tensor<2xi8>) -> tensor<?xi8> {
  %0 = tosa.clamp %x {min_val = -128 : i8, max_val = 127 : i8} : (tensor<2xi8>) -> tensor<?xi8>
  return %0 : tensor<?xi8>
}

// CHECK-LABEL: func.func @merge_signed(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 5 : i8, min_val = -10 : i8} : (tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
// CHECK-NEXT:  }
func.func @merge_signed(%x: tensor<2x!q8>) -> tensor<2x!q8> {
  %0 = tosa.clamp %x {min_val = -10 : i8, max_val = 20 : i8} : (tensor<2x!q8>) -> tensor<2x!q8>
  %1 = tosa.clamp %0 {min_val = -30 : i8, max_val = 5 : i8} : (tensor<2x!q8>) -> tensor<2x!q8>
  return %1 : tensor<2x!q8>
}

// CHECK-LABEL: func.func @merge_unsigned(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xui8>) -> tensor<2xui8> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 200 : ui8, min_val = 100 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<2xui8>
// CHECK-NEXT:  }
func.func @merge_unsigned(%x: tensor<2xui8>) -> tensor<2xui8> {
  %0 = tosa.clamp %x {min_val = 10 : ui8, max_val = 200 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  %1 = tosa.clamp %0 {min_val = 100 : ui8, max_val = 250 : ui8} : (tensor<2xui8>) -> tensor<2xui8>
  return %1 : tensor<2xui8>
}

// CHECK-LABEL: func.func @merge_keeps_the_inner_nan_mode(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 1.000000e+00 : f32, min_val = 0.000000e+00 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @merge_keeps_the_inner_nan_mode(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 6.0 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.clamp %0 {min_val = -1.0 : f32, max_val = 1.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// A NaN becomes -1.0 here, and would become 0.0 in one clamp.
// CHECK-LABEL: func.func @outer_clamp_that_replaces_nans_stays(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 6.000000e+00 : f32, min_val = 0.000000e+00 : f32} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    %[[CLAMP_1:.*]] = tosa.clamp %[[CLAMP]] {max_val = 1.000000e+00 : f32, min_val = -1.000000e+00 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[CLAMP_1]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @outer_clamp_that_replaces_nans_stays(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.clamp %0 {min_val = -1.0 : f32, max_val = 1.0 : f32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// CHECK-LABEL: func.func @disjoint_ranges_stay(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xi8>) -> tensor<2xi8> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 3 : i8, min_val = 0 : i8} : (tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT:    %[[CLAMP_1:.*]] = tosa.clamp %[[CLAMP]] {max_val = 9 : i8, min_val = 5 : i8} : (tensor<2xi8>) -> tensor<2xi8>
// CHECK-NEXT:    return %[[CLAMP_1]] : tensor<2xi8>
// CHECK-NEXT:  }
func.func @disjoint_ranges_stay(%x: tensor<2xi8>) -> tensor<2xi8> {
  %0 = tosa.clamp %x {min_val = 0 : i8, max_val = 3 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  %1 = tosa.clamp %0 {min_val = 5 : i8, max_val = 9 : i8} : (tensor<2xi8>) -> tensor<2xi8>
  return %1 : tensor<2xi8>
}

// Negative inputs become 0.0, and the outer clamp leaves that alone.
// CHECK-LABEL: func.func @merge_tells_the_zeros_apart(
// CHECK-SAME:      %[[ARG0:.*]]: tensor<2xf32>) -> tensor<2xf32> {
// CHECK-NEXT:    %[[CLAMP:.*]] = tosa.clamp %[[ARG0]] {max_val = 1.000000e+00 : f32, min_val = 0.000000e+00 : f32} : (tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT:    return %[[CLAMP]] : tensor<2xf32>
// CHECK-NEXT:  }
func.func @merge_tells_the_zeros_apart(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tosa.clamp %x {min_val = 0.0 : f32, max_val = 6.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  %1 = tosa.clamp %0 {min_val = -0.0 : f32, max_val = 1.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}
