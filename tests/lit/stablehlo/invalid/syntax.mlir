// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{expected a constant tensor}}
%0 = stablehlo.constant 1 : i32

// -----

// expected-error @+1 {{expected a tensor of complex numbers}}
%0 = stablehlo.complex %x, %x : tensor<2xf32>

// -----

// expected-error @+1 {{expected a tuple type}}
%0 = stablehlo.tuple %x : tensor<2xf32>

// -----

// expected-error @+1 {{such as e8m7}}
%0 = stablehlo.reduce_precision %x, format = m7e8 : tensor<2xf32>

// -----

// expected-error @+1 {{expected 'EQ' or 'NE'}}
%0 = stablehlo.compare LESS, %x, %x : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>

// -----

// expected-error @+1 {{found 'b'}}
%0 = stablehlo.negate %x {a = 1 b = 2} : tensor<2xf32>

// -----

// expected-error @+1 {{expected a commutative op of StableHLO}}
%0 = stablehlo.reduce(%x init: %y) applies stablehlo.divide across dimensions = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<f32>

// -----

// expected-error @+1 {{expected 1 types, but found 2}}
%0 = stablehlo.while(%a = %x) : tensor<2xf32>, tensor<2xf32> cond {} do {}

// -----

// expected-error @+1 {{found 'strides'}}
%0 = stablehlo.convolution(%x, %x) dim_numbers = [b, f]x[i, o]->[b, f], window = {strides = []}

// -----

// expected-error @+1 {{a low and a high padding}}
%0 = stablehlo.convolution(%x, %x) dim_numbers = [b, f]x[i, o]->[b, f], window = {pad = [[1]], stride = [1]}

// -----

// expected-error @+1 {{expected each of i, o, 0 once}}
"test.op"() {a = #stablehlo.conv<[b, 0, f]x[1, i, o]->[b, 0, f]>} : () -> ()

// -----

// expected-error @+1 {{'offset_dims' is given twice}}
"test.op"() {a = #stablehlo.gather<offset_dims = [0], offset_dims = [1]>} : () -> ()

// -----

// expected-error @+1 {{requires 'type'}}
"test.op"() {a = #stablehlo.channel_handle<handle = 1>} : () -> ()

// -----

// expected-error @+1 {{takes no tolerance in mode HIGHEST}}
"test.op"() {a = #stablehlo.result_accuracy<ulps = 1, mode = #stablehlo.result_accuracy_mode<HIGHEST>>} : () -> ()

// -----

// expected-error @+1 {{has a negative tolerance}}
"test.op"() {a = #stablehlo.result_accuracy<atol = -1.0, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : () -> ()

// -----

// expected-error @+1 {{is not one that any hardware is known to support}}
"test.op"() {a = #stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 0, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>} : () -> ()

// -----

// expected-error @+1 {{names an axis that its mesh lacks}}
"test.op"() {a = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes=[<name = "a", size = 2>]>, axes = [#stablehlo.axis_ref<name = "b">]>} : () -> ()

// -----

// expected-error @+1 {{a future holds ranked tensors}}
"test.op"() {a = !stablehlo.future<f32>} : () -> ()

// -----

// expected-error @+1 {{does not fit tensor<2xf32>}}
"test.op"() {a = tensor<2xf32, #stablehlo.bounds<4>>} : () -> ()

// -----

// expected-error @+1 {{does not fit tensor<?xf32>}}
"test.op"() {a = tensor<?xf32, #stablehlo.bounds<4, 4>>} : () -> ()
