// RUN: mlirlite-opt --arith-expand="include-bf16 include-f8e8m0" --verify-rewrites %s | FileCheck %s
// RUN: mlirlite-opt --arith-expand --as-mlir-opt %s | FileCheck %s --check-prefix=MLIR

// CHECK-LABEL: func.func @divisions(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> (i8, i8, i8) {
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi eq, %[[ARG0]], %[[C0_I8]] : i8
// CHECK-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    %[[SUBI:.*]] = arith.subi %[[ARG0]], %[[C1_I8]] : i8
// CHECK-NEXT:    %[[DIVUI:.*]] = arith.divui %[[SUBI]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[DIVUI]], %[[C1_I8]] : i8
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[CMPI]], %[[C0_I8]], %[[ADDI]] : i8
// CHECK-NEXT:    %[[C0_I8_0:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[C1_I8_1:.*]] = arith.constant 1 : i8
// CHECK-NEXT:    %[[DIVSI:.*]] = arith.divsi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[MULI:.*]] = arith.muli %[[DIVSI]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[CMPI_1:.*]] = arith.cmpi ne, %[[ARG0]], %[[MULI]] : i8
// CHECK-NEXT:    %[[CMPI_2:.*]] = arith.cmpi slt, %[[ARG0]], %[[C0_I8_0]] : i8
// CHECK-NEXT:    %[[CMPI_3:.*]] = arith.cmpi slt, %[[ARG1]], %[[C0_I8_0]] : i8
// CHECK-NEXT:    %[[CMPI_4:.*]] = arith.cmpi eq, %[[CMPI_2]], %[[CMPI_3]] : i1
// CHECK-NEXT:    %[[ANDI:.*]] = arith.andi %[[CMPI_1]], %[[CMPI_4]] : i1
// CHECK-NEXT:    %[[ADDI_1:.*]] = arith.addi %[[DIVSI]], %[[C1_I8_1]] : i8
// CHECK-NEXT:    %[[SELECT_1:.*]] = arith.select %[[ANDI]], %[[ADDI_1]], %[[DIVSI]] : i8
// CHECK-NEXT:    %[[DIVSI_1:.*]] = arith.divsi %[[ARG0]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[MULI_1:.*]] = arith.muli %[[DIVSI_1]], %[[ARG1]] : i8
// CHECK-NEXT:    %[[CMPI_5:.*]] = arith.cmpi ne, %[[ARG0]], %[[MULI_1]] : i8
// CHECK-NEXT:    %[[C0_I8_2:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[CMPI_6:.*]] = arith.cmpi slt, %[[ARG0]], %[[C0_I8_2]] : i8
// CHECK-NEXT:    %[[CMPI_7:.*]] = arith.cmpi slt, %[[ARG1]], %[[C0_I8_2]] : i8
// CHECK-NEXT:    %[[CMPI_8:.*]] = arith.cmpi ne, %[[CMPI_6]], %[[CMPI_7]] : i1
// CHECK-NEXT:    %[[ANDI_1:.*]] = arith.andi %[[CMPI_5]], %[[CMPI_8]] : i1
// CHECK-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    %[[ADDI_2:.*]] = arith.addi %[[DIVSI_1]], %[[C_1_I8]] : i8
// CHECK-NEXT:    %[[SELECT_2:.*]] = arith.select %[[ANDI_1]], %[[ADDI_2]], %[[DIVSI_1]] : i8
// CHECK-NEXT:    return %[[SELECT]], %[[SELECT_1]], %[[SELECT_2]] : i8, i8, i8
// CHECK-NEXT:  }
// MLIR-LABEL: func.func @divisions(
// MLIR-SAME:      %[[ARG0:[^ ,:]+]]: i8, %[[ARG1:[^ ,:]+]]: i8) -> (i8, i8, i8) {
// MLIR-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// MLIR-NEXT:    %[[CMPI:.*]] = arith.cmpi eq, %[[ARG0]], %[[C0_I8]] : i8
// MLIR-NEXT:    %[[C1_I8:.*]] = arith.constant 1 : i8
// MLIR-NEXT:    %[[SUBI:.*]] = arith.subi %[[ARG0]], %[[C1_I8]] : i8
// MLIR-NEXT:    %[[DIVUI:.*]] = arith.divui %[[SUBI]], %[[ARG1]] : i8
// MLIR-NEXT:    %[[ADDI:.*]] = arith.addi %[[DIVUI]], %[[C1_I8]] : i8
// MLIR-NEXT:    %[[SELECT:.*]] = arith.select %[[CMPI]], %[[C0_I8]], %[[ADDI]] : i8
// MLIR-NEXT:    %[[C0_I8_0:.*]] = arith.constant 0 : i8
// MLIR-NEXT:    %[[C1_I8_1:.*]] = arith.constant 1 : i8
// MLIR-NEXT:    %[[DIVSI:.*]] = arith.divsi %[[ARG0]], %[[ARG1]] : i8
// MLIR-NEXT:    %[[MULI:.*]] = arith.muli %[[DIVSI]], %[[ARG1]] : i8
// MLIR-NEXT:    %[[CMPI_1:.*]] = arith.cmpi ne, %[[ARG0]], %[[MULI]] : i8
// MLIR-NEXT:    %[[CMPI_2:.*]] = arith.cmpi slt, %[[ARG0]], %[[C0_I8_0]] : i8
// MLIR-NEXT:    %[[CMPI_3:.*]] = arith.cmpi slt, %[[ARG1]], %[[C0_I8_0]] : i8
// MLIR-NEXT:    %[[CMPI_4:.*]] = arith.cmpi eq, %[[CMPI_2]], %[[CMPI_3]] : i1
// MLIR-NEXT:    %[[ANDI:.*]] = arith.andi %[[CMPI_1]], %[[CMPI_4]] : i1
// MLIR-NEXT:    %[[ADDI_1:.*]] = arith.addi %[[DIVSI]], %[[C1_I8_1]] : i8
// MLIR-NEXT:    %[[SELECT_1:.*]] = arith.select %[[ANDI]], %[[ADDI_1]], %[[DIVSI]] : i8
// MLIR-NEXT:    %[[DIVSI_1:.*]] = arith.divsi %[[ARG0]], %[[ARG1]] : i8
// MLIR-NEXT:    %[[MULI_1:.*]] = arith.muli %[[DIVSI_1]], %[[ARG1]] : i8
// MLIR-NEXT:    %[[CMPI_5:.*]] = arith.cmpi ne, %[[ARG0]], %[[MULI_1]] : i8
// MLIR-NEXT:    %[[C0_I8_2:.*]] = arith.constant 0 : i8
// MLIR-NEXT:    %[[CMPI_6:.*]] = arith.cmpi slt, %[[ARG0]], %[[C0_I8_2]] : i8
// MLIR-NEXT:    %[[CMPI_7:.*]] = arith.cmpi slt, %[[ARG1]], %[[C0_I8_2]] : i8
// MLIR-NEXT:    %[[CMPI_8:.*]] = arith.cmpi ne, %[[CMPI_6]], %[[CMPI_7]] : i1
// MLIR-NEXT:    %[[ANDI_1:.*]] = arith.andi %[[CMPI_5]], %[[CMPI_8]] : i1
// MLIR-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// MLIR-NEXT:    %[[ADDI_2:.*]] = arith.addi %[[DIVSI_1]], %[[C_1_I8]] : i8
// MLIR-NEXT:    %[[SELECT_2:.*]] = arith.select %[[ANDI_1]], %[[ADDI_2]], %[[DIVSI_1]] : i8
// MLIR-NEXT:    return %[[SELECT]], %[[SELECT_1]], %[[SELECT_2]] : i8, i8, i8
// MLIR-NEXT:  }
func.func @divisions(%x: i8, %y: i8) -> (i8, i8, i8) {
  %0 = arith.ceildivui %x, %y : i8
  %1 = arith.ceildivsi %x, %y : i8
  %2 = arith.floordivsi %x, %y : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: func.func @extremes(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xi8>, %[[ARG2:[^ ,:]+]]: f32, %[[ARG3:[^ ,:]+]]: f32) -> (tensor<2xi8>, f32, f32) {
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi ult, %[[ARG0]], %[[ARG1]] : tensor<2xi8>
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[CMPI]], %[[ARG0]], %[[ARG1]] : tensor<2xi1>, tensor<2xi8>
// CHECK-NEXT:    %[[CMPF:.*]] = arith.cmpf ugt, %[[ARG2]], %[[ARG3]] : f32
// CHECK-NEXT:    %[[SELECT_1:.*]] = arith.select %[[CMPF]], %[[ARG2]], %[[ARG3]] : f32
// CHECK-NEXT:    %[[CMPF_1:.*]] = arith.cmpf uno, %[[ARG3]], %[[ARG3]] : f32
// CHECK-NEXT:    %[[SELECT_2:.*]] = arith.select %[[CMPF_1]], %[[ARG3]], %[[SELECT_1]] : f32
// CHECK-NEXT:    %[[BITCAST:.*]] = arith.bitcast %[[ARG2]] : f32 to i32
// CHECK-NEXT:    %[[BITCAST_1:.*]] = arith.bitcast %[[ARG3]] : f32 to i32
// CHECK-NEXT:    %[[ANDI:.*]] = arith.andi %[[BITCAST]], %[[BITCAST_1]] : i32
// CHECK-NEXT:    %[[BITCAST_2:.*]] = arith.bitcast %[[ANDI]] : i32 to f32
// CHECK-NEXT:    %[[CMPF_2:.*]] = arith.cmpf oeq, %[[ARG2]], %[[ARG3]] : f32
// CHECK-NEXT:    %[[SELECT_3:.*]] = arith.select %[[CMPF_2]], %[[BITCAST_2]], %[[SELECT_2]] : f32
// CHECK-NEXT:    %[[CMPF_3:.*]] = arith.cmpf ult, %[[ARG2]], %[[ARG3]] : f32
// CHECK-NEXT:    %[[SELECT_4:.*]] = arith.select %[[CMPF_3]], %[[ARG2]], %[[ARG3]] : f32
// CHECK-NEXT:    %[[CMPF_4:.*]] = arith.cmpf uno, %[[ARG2]], %[[ARG2]] : f32
// CHECK-NEXT:    %[[SELECT_5:.*]] = arith.select %[[CMPF_4]], %[[ARG3]], %[[SELECT_4]] : f32
// CHECK-NEXT:    return %[[SELECT]], %[[SELECT_3]], %[[SELECT_5]] : tensor<2xi8>, f32, f32
// CHECK-NEXT:  }
// MLIR-LABEL: func.func @extremes(
// MLIR-SAME:      %[[ARG0:[^ ,:]+]]: tensor<2xi8>, %[[ARG1:[^ ,:]+]]: tensor<2xi8>, %[[ARG2:[^ ,:]+]]: f32, %[[ARG3:[^ ,:]+]]: f32) -> (tensor<2xi8>, f32, f32) {
// MLIR-NEXT:    %[[CMPI:.*]] = arith.cmpi ult, %[[ARG0]], %[[ARG1]] : tensor<2xi8>
// MLIR-NEXT:    %[[SELECT:.*]] = arith.select %[[CMPI]], %[[ARG0]], %[[ARG1]] : tensor<2xi1>, tensor<2xi8>
// MLIR-NEXT:    %[[CMPF:.*]] = arith.cmpf ugt, %[[ARG2]], %[[ARG3]] : f32
// MLIR-NEXT:    %[[SELECT_1:.*]] = arith.select %[[CMPF]], %[[ARG2]], %[[ARG3]] : f32
// MLIR-NEXT:    %[[CMPF_1:.*]] = arith.cmpf uno, %[[ARG3]], %[[ARG3]] : f32
// MLIR-NEXT:    %[[SELECT_2:.*]] = arith.select %[[CMPF_1]], %[[ARG3]], %[[SELECT_1]] : f32
// MLIR-NEXT:    %[[CMPF_2:.*]] = arith.cmpf ult, %[[ARG2]], %[[ARG3]] : f32
// MLIR-NEXT:    %[[SELECT_3:.*]] = arith.select %[[CMPF_2]], %[[ARG2]], %[[ARG3]] : f32
// MLIR-NEXT:    %[[CMPF_3:.*]] = arith.cmpf uno, %[[ARG2]], %[[ARG2]] : f32
// MLIR-NEXT:    %[[SELECT_4:.*]] = arith.select %[[CMPF_3]], %[[ARG3]], %[[SELECT_3]] : f32
// MLIR-NEXT:    return %[[SELECT]], %[[SELECT_2]], %[[SELECT_4]] : tensor<2xi8>, f32, f32
// MLIR-NEXT:  }
func.func @extremes(%i: tensor<2xi8>, %j: tensor<2xi8>, %x: f32, %y: f32) -> (tensor<2xi8>, f32, f32) {
  %0 = arith.minui %i, %j : tensor<2xi8>
  %1 = arith.maximumf %x, %y : f32
  %2 = arith.minnumf %x, %y : f32
  return %0, %1, %2 : tensor<2xi8>, f32, f32
}

// CHECK-LABEL: func.func @relu_needs_no_care_for_signs(
// CHECK-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// CHECK-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// CHECK-NEXT:    %[[CMPF:.*]] = arith.cmpf ugt, %[[ARG0]], %[[CST]] : f32
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[CMPF]], %[[ARG0]], %[[CST]] : f32
// CHECK-NEXT:    %[[CMPF_1:.*]] = arith.cmpf uno, %[[CST]], %[[CST]] : f32
// CHECK-NEXT:    %[[SELECT_1:.*]] = arith.select %[[CMPF_1]], %[[CST]], %[[SELECT]] : f32
// CHECK-NEXT:    return %[[SELECT_1]] : f32
// CHECK-NEXT:  }
// MLIR-LABEL: func.func @relu_needs_no_care_for_signs(
// MLIR-SAME:      %[[ARG0:.*]]: f32) -> f32 {
// MLIR-NEXT:    %[[CST:.*]] = arith.constant 0.000000e+00 : f32
// MLIR-NEXT:    %[[CMPF:.*]] = arith.cmpf ugt, %[[ARG0]], %[[CST]] : f32
// MLIR-NEXT:    %[[SELECT:.*]] = arith.select %[[CMPF]], %[[ARG0]], %[[CST]] : f32
// MLIR-NEXT:    %[[CMPF_1:.*]] = arith.cmpf uno, %[[CST]], %[[CST]] : f32
// MLIR-NEXT:    %[[SELECT_1:.*]] = arith.select %[[CMPF_1]], %[[CST]], %[[SELECT]] : f32
// MLIR-NEXT:    return %[[SELECT_1]] : f32
// MLIR-NEXT:  }
func.func @relu_needs_no_care_for_signs(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %0 = arith.maximumf %x, %zero : f32
  return %0 : f32
}

// CHECK-LABEL: func.func @scaled(
// CHECK-SAME:      %[[ARG0:[^ ,:]+]]: bf16, %[[ARG1:[^ ,:]+]]: f8E8M0FNU) -> bf16 {
// CHECK-NEXT:    %[[BITCAST:.*]] = arith.bitcast %[[ARG1]] : f8E8M0FNU to i8
// CHECK-NEXT:    %[[C_1_I8:.*]] = arith.constant -1 : i8
// CHECK-NEXT:    %[[C_1_I32:.*]] = arith.constant -1 : i32
// CHECK-NEXT:    %[[C23_I32:.*]] = arith.constant 23 : i32
// CHECK-NEXT:    %[[EXTUI:.*]] = arith.extui %[[BITCAST]] : i8 to i32
// CHECK-NEXT:    %[[SHLI:.*]] = arith.shli %[[EXTUI]], %[[C23_I32]] : i32
// CHECK-NEXT:    %[[C0_I8:.*]] = arith.constant 0 : i8
// CHECK-NEXT:    %[[CMPI:.*]] = arith.cmpi eq, %[[BITCAST]], %[[C0_I8]] : i8
// CHECK-NEXT:    %[[C4194304_I32:.*]] = arith.constant 4194304 : i32
// CHECK-NEXT:    %[[SELECT:.*]] = arith.select %[[CMPI]], %[[C4194304_I32]], %[[SHLI]] : i32
// CHECK-NEXT:    %[[CMPI_1:.*]] = arith.cmpi eq, %[[BITCAST]], %[[C_1_I8]] : i8
// CHECK-NEXT:    %[[SELECT_1:.*]] = arith.select %[[CMPI_1]], %[[C_1_I32]], %[[SELECT]] : i32
// CHECK-NEXT:    %[[BITCAST_1:.*]] = arith.bitcast %[[SELECT_1]] : i32 to f32
// CHECK-NEXT:    %[[BITCAST_2:.*]] = arith.bitcast %[[ARG0]] : bf16 to i16
// CHECK-NEXT:    %[[EXTUI_1:.*]] = arith.extui %[[BITCAST_2]] : i16 to i32
// CHECK-NEXT:    %[[C16_I32:.*]] = arith.constant 16 : i32
// CHECK-NEXT:    %[[SHLI_1:.*]] = arith.shli %[[EXTUI_1]], %[[C16_I32]] : i32
// CHECK-NEXT:    %[[BITCAST_3:.*]] = arith.bitcast %[[SHLI_1]] : i32 to f32
// CHECK-NEXT:    %[[MULF:.*]] = arith.mulf %[[BITCAST_3]], %[[BITCAST_1]] : f32
// CHECK-NEXT:    %[[CMPF:.*]] = arith.cmpf une, %[[MULF]], %[[MULF]] : f32
// CHECK-NEXT:    %[[C32767_I32:.*]] = arith.constant 32767 : i32
// CHECK-NEXT:    %[[C32704_I16:.*]] = arith.constant 32704 : i16
// CHECK-NEXT:    %[[C16_I32_0:.*]] = arith.constant 16 : i32
// CHECK-NEXT:    %[[C1_I32:.*]] = arith.constant 1 : i32
// CHECK-NEXT:    %[[BITCAST_4:.*]] = arith.bitcast %[[MULF]] : f32 to i32
// CHECK-NEXT:    %[[SHRUI:.*]] = arith.shrui %[[BITCAST_4]], %[[C16_I32_0]] : i32
// CHECK-NEXT:    %[[ANDI:.*]] = arith.andi %[[SHRUI]], %[[C1_I32]] : i32
// CHECK-NEXT:    %[[ADDI:.*]] = arith.addi %[[ANDI]], %[[C32767_I32]] : i32
// CHECK-NEXT:    %[[ADDI_1:.*]] = arith.addi %[[BITCAST_4]], %[[ADDI]] : i32
// CHECK-NEXT:    %[[SHRUI_1:.*]] = arith.shrui %[[ADDI_1]], %[[C16_I32_0]] : i32
// CHECK-NEXT:    %[[TRUNCI:.*]] = arith.trunci %[[SHRUI_1]] : i32 to i16
// CHECK-NEXT:    %[[SELECT_2:.*]] = arith.select %[[CMPF]], %[[C32704_I16]], %[[TRUNCI]] : i16
// CHECK-NEXT:    %[[BITCAST_5:.*]] = arith.bitcast %[[SELECT_2]] : i16 to bf16
// CHECK-NEXT:    return %[[BITCAST_5]] : bf16
// CHECK-NEXT:  }
// MLIR-LABEL: func.func @scaled(
// MLIR-SAME:      %[[ARG0:[^ ,:]+]]: bf16, %[[ARG1:[^ ,:]+]]: f8E8M0FNU) -> bf16 {
// MLIR-NEXT:    %[[EXTF:.*]] = arith.extf %[[ARG1]] : f8E8M0FNU to f32
// MLIR-NEXT:    %[[EXTF_1:.*]] = arith.extf %[[ARG0]] : bf16 to f32
// MLIR-NEXT:    %[[MULF:.*]] = arith.mulf %[[EXTF_1]], %[[EXTF]] : f32
// MLIR-NEXT:    %[[TRUNCF:.*]] = arith.truncf %[[MULF]] : f32 to bf16
// MLIR-NEXT:    return %[[TRUNCF]] : bf16
// MLIR-NEXT:  }
func.func @scaled(%x: bf16, %scale: f8E8M0FNU) -> bf16 {
  %0 = arith.scaling_extf %x, %scale : bf16, f8E8M0FNU to f32
  %1 = arith.truncf %0 : f32 to bf16
  return %1 : bf16
}
