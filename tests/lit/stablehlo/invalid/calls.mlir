// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s
// A function is named for the constraints of the specification that it breaks.

func.func @composite_c1() {
  // expected-error @+1 {{attribute 'name' must be a name with a prefix, such as 'my.op', but got "plain"}}
  stablehlo.composite "plain" {decomposition = @composite_c1} : () -> ()
  return
}

// -----

func.func @composite_c2() {
  // expected-error @+1 {{'missing' does not reference a valid function}}
  stablehlo.composite "my.op" {decomposition = @missing} : () -> ()
  return
}

// -----

func.func @composite_c3_c4(%a: tensor<2xf32>) {
  // expected-error @+1 {{has the type (tensor<2xf32>) -> (tensor<2xf32>), but its decomposition has (tensor<2xf32>) -> ()}}
  %0 = stablehlo.composite "my.op" %a {decomposition = @composite_c3_c4} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @typed_configuration() {
  // expected-error @+1 {{expects a dictionary for 'backend_config' if, and only if, 'api_version' is 4}}
  stablehlo.custom_call @f() {api_version = 4 : i32, backend_config = "text"} : () -> ()
  return
}

// -----

func.func @untyped_configuration() {
  // expected-error @+1 {{expects a dictionary for 'backend_config' if, and only if, 'api_version' is 4}}
  stablehlo.custom_call @f() {backend_config = {a = 1}} : () -> ()
  return
}

// -----

func.func @only_operand_layouts() {
  // expected-error @+1 {{expects layouts of operands and results, or of neither}}
  stablehlo.custom_call @f() {operand_layouts = []} : () -> ()
  return
}

// -----

func.func @too_few_layouts(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects the number of entries in 'operand_layouts' to be 1, found 0}}
  stablehlo.custom_call @f(%a) {operand_layouts = [], result_layouts = []} : (tensor<2xf32>) -> ()
  return
}

// -----

func.func @layout_of_tuple(%a: tuple<tensor<2xf32>>) {
  // expected-error @+1 {{cannot give a layout to a tuple}}
  stablehlo.custom_call @f(%a) {operand_layouts = [dense<0> : tensor<1xindex>], result_layouts = []} : (tuple<tensor<2xf32>>) -> ()
  return
}

// -----

func.func @layout_with_repeat() {
  // expected-error @+1 {{expects a layout that orders the 2 axes of tensor<2x2xf32>, found dense<0> : tensor<2xindex>}}
  %0 = stablehlo.custom_call @f() {operand_layouts = [], result_layouts = [dense<0> : tensor<2xindex>]} : () -> tensor<2x2xf32>
  return
}

// -----

func.func @alias_of_no_operand(%a: tensor<2xf32>) {
  // expected-error @+1 {{has an alias for operand [1], which it lacks}}
  %0 = stablehlo.custom_call @f(%a) {output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 1, operand_tuple_indices = []>]} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @alias_of_two_types(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects an alias between equal types, found tensor<2xf32> and tensor<3xf32>}}
  %0 = stablehlo.custom_call @f(%a) {output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @buffer_without_alias(%a: memref<2xf32>) {
  // expected-error @+1 {{expects an alias for the buffer at output []}}
  %0 = stablehlo.custom_call @f(%a) : (memref<2xf32>) -> memref<2xf32>
  return
}

// -----

func.func @pin_of_buffer(%a: memref<2xf32>) {
  // expected-error @+1 {{expects @Pin to have the type (tensor) -> (memref)}}
  %0 = stablehlo.custom_call @Pin(%a) : (memref<2xf32>) -> memref<2xf32>
  return
}

// -----

func.func @unpin_to_other_shape(%a: memref<2xf32>) {
  // expected-error @+1 {{expects @Unpin to keep the shape and elements of memref<2xf32>, found tensor<3xf32>}}
  %0 = stablehlo.custom_call @Unpin(%a) : (memref<2xf32>) -> tensor<3xf32>
  return
}
