// RUN: mlirlite-opt %s | mlirlite-opt | FileCheck %s

// CHECK: @per_tensor(!quant.uniform<i8:f32, 1.000000e-01:-3>, tensor<2x!quant.uniform<u4<1:14>:bf16, 0.0123456789>>)
func.func private @per_tensor(!quant.uniform<i8<-128:127>:f32, 0.1:-3>, tensor<2x!quant.uniform<u4<1:14>:bf16, 0.0123456789:0>>)

// CHECK: @other_forms(!quant.uniform<i8:f32, 1.000000e+00:16>, !quant.uniform<u8:f16, 2.000000e+00>)
func.func private @other_forms(!quant.uniform< si8 : f32 , 0x3FF0000000000000 : 0x10 >, !quant<uniform<ui8:f16, 2.0>>)

// CHECK: @per_axis(!quant.uniform<i8<-127:127>:f32:1, {5.000000e-01,2.500000e-01:7}>)
func.func private @per_axis(!quant.uniform<i8<-127:127>:f32:1, {0.5, 0.25:7}>)

// Scales are rounded to the expressed type, and zero points are the storage type's bits.
// CHECK: @sub_channel(!quant.uniform<u8:f16:{0:1, 1:2}, {{[{][{]}}9.997550e-02:-56, 1.000000e+00}, {2.000000e+00, 3.000000e+00:1}}>)
func.func private @sub_channel(!quant.uniform<u8:f16:{0:1, 1:2}, {{0.1:200, 1.0}, {2.0, 3.0:1}}>)

// CHECK: @one_block(!quant.uniform<i8:f32:{}, {1.000000e+00}>)
func.func private @one_block(!quant.uniform<i8:f32:{}, {1.0}>)

// CHECK: @any(!quant.any<i16>, !quant.any<u8<0:15>:f32>)
func.func private @any(!quant.any<i16>, !quant.any<u8<0:15>:f32>)

// CHECK: @calibrated(!quant.calibrated<f32<-0.000000e+00:1.500000e+00>>)
func.func private @calibrated(!quant.calibrated<f32<-0.0:1.5>>)

// LLVM 24's float and quantile storage is kept as text.
// CHECK: @newer(tensor<2x!quant.uniform<f8E4M3FN<-8:8>:f32, 0.5>>, !quant.uniform<!quant.quantile<ui2:f16, {-1.0,0.0,0.5,1.0}>:f32, 0.5>, !quant.quantile<ui1:f16, {0.0,1.0}>)
func.func private @newer(tensor<2x!quant.uniform<f8E4M3FN<-8:8>:f32, 0.5>>, !quant.uniform<!quant.quantile<ui2:f16, {-1.0,0.0,0.5,1.0}>:f32, 0.5>, !quant.quantile<ui1:f16, {0.0,1.0}>)
