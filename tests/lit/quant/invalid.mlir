// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{expected a storage type of 1 to 32 bits}}
func.func private @f(!quant.uniform<i64:f32, 1.0>)

// -----

// expected-error @+1 {{expected a storage type of 1 to 32 bits}}
func.func private @f(!quant.any<f16>)

// -----

// expected-error @+1 {{bounds must rise within 0:15, found 0:16}}
func.func private @f(!quant.any<u4<0:16>>)

// -----

// expected-error @+1 {{bounds must rise within -128:127, found 3:3}}
func.func private @f(!quant.any<i8<3:3>>)

// -----

// expected-error @+1 {{the expressed type must be a float type, found i32}}
func.func private @f(!quant.uniform<i8:i32, 1.0>)

// -----

// expected-error @+1 {{expected a number with a decimal point}}
func.func private @f(!quant.uniform<i8:f32, 1>)

// -----

// expected-error @+1 {{a scale must be positive and within the range of f32, found 0.0}}
func.func private @f(!quant.uniform<i8:f32, 0.0>)

// -----

// expected-error @+1 {{a scale must be positive and within the range of f16, found 70000.0}}
func.func private @f(!quant.uniform<i8:f16:0, {1.0, 7.0e4}>)

// -----

// expected-error @+1 {{expected the number of a dimension, found -1}}
func.func private @f(!quant.uniform<i8:f32:-1, {1.0}>)

// -----

// expected-error @+1 {{a block size must be positive, found 0}}
func.func private @f(!quant.uniform<i8:f32:{0:0}, {1.0}>)

// -----

// expected-error @+1 {{these lists of scales differ in shape}}
func.func private @f(!quant.uniform<i8:f32:{0:1}, {{1.0}, {1.0, 2.0}}>)

// -----

// expected-error @+1 {{a calibrated range must rise}}
func.func private @f(!quant.calibrated<f32<1.0:-1.0>>)

// -----

// expected-error @+1 {{expected 'any' or 'calibrated' or 'quantile' or 'uniform'}}
func.func private @f(!quant.linear<i8>)
