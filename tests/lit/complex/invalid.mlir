// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{expects 2 numbers, a real and an imaginary part, found 1}}
%0 = complex.constant [1.0] : complex<f64>

// -----

// expected-error @+1 {{expects 2 numbers, a real and an imaginary part, found 3}}
%0 = complex.constant [1.0, 2.0, 3.0] : complex<f64>

// -----

// expected-error @+1 {{expects parts of type f32, found f64 and f64}}
%0 = complex.constant [1.0, 2.0] : complex<f32>

// -----

// expected-error @+1 {{expects parts of type f64, found f64 and i64}}
%0 = complex.constant [1.0, 2] : complex<f64>

// -----

// expected-error @+1 {{each item an integer or a float}}
%0 = complex.constant ["a" : f64, "b" : f64] : complex<f64>

// -----

// expected-error @+1 {{must be a complex number}}
%0 = complex.constant [1.0, 2.0] : f64

// -----

%0 = complex.constant [1 : si8, 2 : si8] : complex<si8>
%1 = complex.constant [true, false] : complex<i1>
