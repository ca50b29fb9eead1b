// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{expected an integer in range for i8}}
"demo.op"() {a = 256 : i8} : () -> ()

// -----

// expected-error @+1 {{expected a number with a decimal point}}
"demo.op"() {a = 1 : f32} : () -> ()

// -----

// expected-error @+1 {{duplicate key 'a'}}
"demo.op"() {a = 1, a = 2} : () -> ()

// -----

// expected-error @+1 {{the elements have the shape [2]}}
"demo.op"() {a = dense<[1, 2]> : tensor<3xi8>} : () -> ()

// -----

// expected-error @+1 {{differ in shape}}
"demo.op"() {a = dense<[[1], [2, 3]]> : tensor<2x2xi8>} : () -> ()

// -----

// expected-error @+1 {{hex data must be pairs of the digits}}
"test.op"() {weight = dense<"0x012"> : tensor<2xi8>} : () -> ()

// -----

// expected-error @+1 {{hex data must be pairs of the digits}}
"test.op"() {weight = dense<"0x01G2"> : tensor<2xi8>} : () -> ()

// -----

// expected-error @+1 {{2 bytes of hex data do not fit}}
"demo.op"() {a = dense<"0x0102"> : tensor<3xi8>} : () -> ()

// -----

// expected-error @+1 {{need a type of static shape}}
"demo.op"() {a = dense<1> : tensor<?xi8>} : () -> ()

// -----

// expected-error @+1 {{an index lies outside}}
"demo.op"() {a = sparse<[2], [1]> : tensor<2xi8>} : () -> ()

// -----

// expected-error @+1 {{distinct[0] holds another attribute above}}
"demo.op"() {a = [distinct[0]<1>, distinct[0]<2>]} : () -> ()

// -----

// expected-error @+1 {{not affine}}
"demo.op"() {a = affine_map<(i, j) -> (i * j)>} : () -> ()

// -----

// expected-error @+1 {{sizes must be positive}}
"demo.op"() {a = vector<0xf32>} : () -> ()

// -----

// expected-error @+1 {{a tensor cannot hold}}
"demo.op"() {a = tensor<2xtensor<f32>>} : () -> ()

// -----

// expected-error @+1 {{the layout is for rank 0}}
"demo.op"() {a = memref<2xf32, strided<[]>>} : () -> ()

// -----

// expected-error @+1 {{at most a layout and then a memory space}}
"demo.op"() {a = memref<2xf32, 1, 2>} : () -> ()

// -----

// expected-error @+1 {{a memory space is an integer}}
"demo.op"() {a = memref<2xf32, [1]>} : () -> ()

// -----

// expected-error @+1 {{the tensor dialect has no type !tensor.list}}
"demo.op"() {a = !tensor.list} : () -> ()

// -----

// expected-error @+1 {{a line or column must be an unsigned}}
"demo.op"() {a = loc("a":-1:2)} : () -> ()

// -----

// expected-error @+1 {{undefined alias #missing}}
"demo.op"() {a = #missing} : () -> ()

// -----

// expected-error @+1 {{first four bytes hold its alignment}}
{-# dialect_resources: {builtin: {w: "0x03000000"}} #-}

// -----

// expected-error @+1 {{dialect-prefixed names}}
module attributes {plain} {}

// -----

// expected-error @+1 {{has 1 results, but 2 are named}}
%a, %b = "demo.op"() : () -> i1

// -----

// expected-error @+1 {{the elements do not have the shape of tensor<3xi64>}}
"demo.op"() {a = dense<tensor<3xi64>: [1, 2]>} : () -> ()

// -----

// expected-error @+1 {{expected each element to be a number of the type i8}}
"demo.op"() {a = dense<tensor<2xi8>: [1, 2]>} : () -> ()

// -----

%0 = "demo.op"() : () -> !demo.ptr<f32, 3>
// expected-error @+1 {{has the type !demo.ptr<f32, 3>, but is used as !demo.ptr<f32, 1>}}
"demo.op"(%0) : (!demo.ptr<f32, 1>) -> ()
