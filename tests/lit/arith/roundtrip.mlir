// RUN: mlirlite-opt %s | FileCheck %s
// RUN: mlirlite-opt --mlir-print-op-generic %s | mlirlite-opt | FileCheck %s

// CHECK-LABEL: @constants
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c16 = arith.constant {note} 16 : index
// CHECK-NEXT: %c16_0 = arith.constant 16 : index
// CHECK-NEXT: %cst = arith.constant 1.000980e-01 : bf16
// CHECK-NEXT: %cst_1 = arith.constant dense<7> : vector<[4]xi32>
func.func @constants() {
  %0 = arith.constant 1 : i1
  %1 = arith.constant 255 : i8
  %2 = arith.constant {note} 0x10 : index
  %3 = arith.constant 16 : index
  %4 = arith.constant 0.1 : bf16
  %5 = arith.constant dense<7> : vector<[4]xi32>
  return
}

// CHECK-LABEL: @flags
// CHECK-NEXT: arith.addi %arg0, %arg0 : i8
// CHECK-NEXT: arith.shli %arg0, %arg0 overflow<nsw, nuw> {note} : i8
// CHECK-NEXT: arith.divsi %arg0, %arg0 exact : i8
// CHECK-NEXT: arith.negf %arg1 fastmath<nnan,contract> : f32
// CHECK-NEXT: arith.mulf %arg1, %arg1 fastmath<fast> : f32
// CHECK-NEXT: arith.subi %arg0, %arg0 overflow<nuw> : i8
func.func @flags(%i: i8, %f: f32) {
  %0 = arith.addi %i, %i overflow<none> : i8
  %1 = arith.shli %i, %i overflow<nuw, nsw> {note} : i8
  %2 = arith.divsi %i, %i exact : i8
  %3 = arith.negf %f fastmath<contract, nnan> : f32
  %4 = arith.mulf %f, %f fastmath<reassoc, nnan, ninf, nsz, arcp, contract, afn> : f32
  %5 = arith.subi %i, %i {overflowFlags = #arith.overflow<nuw>} : i8
  return
}

// CHECK-LABEL: @two_results
// CHECK-NEXT: %sum, %overflow = arith.addui_extended %arg0, %arg0 : vector<2xi8>, vector<2xi1>
// CHECK-NEXT: %low, %high = arith.mulsi_extended %sum, %arg0 : vector<2xi8>
func.func @two_results(%v: vector<2xi8>) {
  %0:2 = arith.addui_extended %v, %v : vector<2xi8>, vector<2xi1>
  %1:2 = arith.mulsi_extended %0#0, %v : vector<2xi8>
  return
}

// CHECK-LABEL: @choices
// CHECK-NEXT: %0 = arith.cmpi uge, %arg0, %arg0 : index
// CHECK-NEXT: %1 = arith.cmpf uno, %arg1, %arg1 fastmath<ninf> : tensor<?xf32>
// CHECK-NEXT: arith.select %0, %arg1, %arg1 : tensor<?xf32>
// CHECK-NEXT: arith.select %1, %arg1, %arg1 : tensor<?xi1>, tensor<?xf32>
func.func @choices(%i: index, %t: tensor<?xf32>) {
  %0 = arith.cmpi "uge", %i, %i : index
  %1 = arith.cmpf uno, %t, %t fastmath<ninf> : tensor<?xf32>
  %2 = arith.select %0, %t, %t : i1, tensor<?xf32>
  %3 = arith.select %1, %t, %t : tensor<?xi1>, tensor<?xf32>
  return
}

// CHECK-LABEL: @casts
// CHECK-NEXT: arith.trunci %arg0 overflow<nsw> : i32 to i8
// CHECK-NEXT: arith.truncf %arg1 toward_zero fastmath<afn> : f32 to f16
// CHECK-NEXT: arith.extf %arg1 fastmath<none> : f32 to f64
// CHECK-NEXT: arith.index_cast %arg2 : memref<?xi32> to memref<4xindex>
// CHECK-NEXT: arith.scaling_truncf %arg1, %arg3 upward : f32, f8E8M0FNU to f4E2M1FN
func.func @casts(%i: i32, %f: f32, %m: memref<?xi32>, %scale: f8E8M0FNU) {
  %0 = arith.trunci %i overflow<nsw> : i32 to i8
  %1 = arith.truncf %f toward_zero fastmath<afn> : f32 to f16
  %2 = arith.extf %f fastmath<none> : f32 to f64
  %3 = arith.index_cast %m : memref<?xi32> to memref<4xindex>
  %4 = arith.scaling_truncf %f, %scale upward : f32, f8E8M0FNU to f4E2M1FN
  return
}

// CHECK-LABEL: @scalable_size
// CHECK: %c4_vscale = arith.muli
func.func @scalable_size() {
  %0 = "vector.vscale"() : () -> index
  %1 = arith.constant 4 : index
  %2 = arith.muli %0, %1 : index
  return
}
