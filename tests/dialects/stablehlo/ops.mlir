module {
  func.func @long_constant() {
    %cst = stablehlo.constant {a.tag} dense<5.000000e-01> : tensor<2xf32>
    return
  }
  func.func @integer_constant() {
    %c = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
    return
  }
  func.func @iota() {
    %0 = stablehlo.iota dim = 1 : tensor<2x4xf32>
    return
  }
  func.func @dynamic_iota() {
    %c = stablehlo.constant dense<3> : tensor<1xi32>
    %0 = stablehlo.dynamic_iota %c, dim = 0 : (tensor<1xi32>) -> tensor<?xf32>
    return
  }
  func.func @bounded(%arg0: tensor<?xf32, #stablehlo.bounds<4>>, %arg1: tensor<2xf32>) {
    %0 = stablehlo.add %arg0, %arg1 : (tensor<?xf32, #stablehlo.bounds<4>>, tensor<2xf32>) -> tensor<?xf32>
    return
  }
  func.func @accuracy(%arg0: tensor<2xf32>) {
    %0 = stablehlo.exponential %arg0 {result_accuracy = #stablehlo.result_accuracy<atol = 1.000000e-05, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : tensor<2xf32>
    return
  }
  func.func @abs(%arg0: tensor<2xcomplex<f32>>) {
    %0 = stablehlo.abs %arg0 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    return
  }
  func.func @real(%arg0: tensor<2xcomplex<f32>>) {
    %0 = stablehlo.real %arg0 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    return
  }
  func.func @imag(%arg0: tensor<2xcomplex<f32>>) {
    %0 = stablehlo.imag %arg0 : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    return
  }
  func.func @complex(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) {
    %0 = stablehlo.complex %arg0, %arg1 : tensor<2xcomplex<f32>>
    return
  }
  func.func @complex_of_other_shapes(%arg0: tensor<2xf32>, %arg1: tensor<?xf32>) {
    %0 = stablehlo.complex %arg0, %arg1 : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xcomplex<f32>>
    return
  }
  func.func @convert(%arg0: tensor<2xf32>) {
    %0 = stablehlo.convert %arg0 : (tensor<2xf32>) -> tensor<2xi4>
    return
  }
  func.func @reduce_precision(%arg0: tensor<2xf32>) {
    %0 = stablehlo.reduce_precision %arg0, format = e8m7 : tensor<2xf32>
    return
  }
  func.func @is_finite(%arg0: tensor<2xf32>) {
    %0 = stablehlo.is_finite %arg0 : (tensor<2xf32>) -> tensor<2xi1>
    return
  }
  func.func @compare(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) {
    %0 = stablehlo.compare LT, %arg0, %arg1, TOTALORDER : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    return
  }
  func.func @select(%arg0: tensor<i1>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<i1>, tensor<2xf32>
    return
  }
  func.func @select_of_other_shapes(%arg0: tensor<2xi1>, %arg1: tensor<?xf32>, %arg2: tensor<2xf32>) {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : (tensor<2xi1>, tensor<?xf32>, tensor<2xf32>) -> tensor<2xf32>
    return
  }
  func.func @clamp(%arg0: tensor<f32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) {
    %0 = stablehlo.clamp %arg0, %arg1, %arg2 : (tensor<f32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return
  }
  func.func @reshape(%arg0: tensor<2x3xf32>) {
    %0 = stablehlo.reshape %arg0 : (tensor<2x3xf32>) -> tensor<6xf32>
    return
  }
  func.func @dynamic_reshape(%arg0: tensor<6xf32>) {
    %c = stablehlo.constant dense<[2, 3]> : tensor<2xi32>
    %0 = stablehlo.dynamic_reshape %arg0, %c : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x?xf32>
    return
  }
  func.func @transpose(%arg0: tensor<2x3x4xf32>) {
    %0 = stablehlo.transpose %arg0, dims = [2, 0, 1] : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
    return
  }
  func.func @reverse(%arg0: tensor<2xf32>) {
    %0 = stablehlo.reverse %arg0, dims = [0] : tensor<2xf32>
    return
  }
  func.func @broadcast_in_dim(%arg0: tensor<2x1xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [2, 0] : (tensor<2x1xf32>) -> tensor<4x3x2xf32>
    return
  }
  func.func @dynamic_broadcast_in_dim(%arg0: tensor<?xf32>, %arg1: tensor<2xindex>) {
    %0 = stablehlo.dynamic_broadcast_in_dim %arg0, %arg1, dims = [1] {known_expanding_dimensions = array<i64: 0>} : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x3xf32>
    return
  }
  func.func @broadcast(%arg0: tensor<3xf32>) {
    %0 = stablehlo.broadcast %arg0, sizes = [2] : (tensor<3xf32>) -> tensor<2x3xf32>
    return
  }
  func.func @concatenate(%arg0: tensor<2x3xf32>, %arg1: tensor<?x4xf32>) {
    %0 = stablehlo.concatenate %arg0, %arg1, dim = 1 : (tensor<2x3xf32>, tensor<?x4xf32>) -> tensor<2x7xf32>
    return
  }
  func.func @bitcast_convert(%arg0: tensor<2x4xi8>) {
    %0 = stablehlo.bitcast_convert %arg0 : (tensor<2x4xi8>) -> tensor<2xf32>
    return
  }
  func.func @get_dimension_size(%arg0: tensor<?xf32>) {
    %0 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?xf32>) -> tensor<i32>
    return
  }
  func.func @set_dimension_size(%arg0: tensor<4xf32>, %arg1: tensor<i32>) {
    %0 = stablehlo.set_dimension_size %arg0, %arg1, dim = 0 : (tensor<4xf32>, tensor<i32>) -> tensor<?xf32, #stablehlo.bounds<4>>
    return
  }
  func.func @slice(%arg0: tensor<4x5xf32>) {
    %0 = stablehlo.slice %arg0 [1:4, 0:5:2] : (tensor<4x5xf32>) -> tensor<3x3xf32>
    return
  }
  func.func @real_dynamic_slice(%arg0: tensor<4xf32>, %arg1: tensor<1xi32>, %arg2: tensor<1xi32>, %arg3: tensor<1xi32>) {
    %0 = stablehlo.real_dynamic_slice %arg0, %arg1, %arg2, %arg3 : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
    return
  }
  func.func @dynamic_slice(%arg0: tensor<4x4xf32>, %arg1: tensor<i32>, %arg2: tensor<i32>) {
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %arg2, sizes = [2, 1] : (tensor<4x4xf32>, tensor<i32>, tensor<i32>) -> tensor<2x1xf32>
    return
  }
  func.func @dynamic_update_slice(%arg0: tensor<4xf32>, %arg1: tensor<2xf32>, %arg2: tensor<ui32>) {
    %0 = stablehlo.dynamic_update_slice %arg0, %arg1, %arg2 : (tensor<4xf32>, tensor<2xf32>, tensor<ui32>) -> tensor<4xf32>
    return
  }
  func.func @pad(%arg0: tensor<3xf32>, %arg1: tensor<f32>) {
    %0 = stablehlo.pad %arg0, %arg1, low = [-1], high = [2], interior = [3] : (tensor<3xf32>, tensor<f32>) -> tensor<10xf32>
    return
  }
  func.func @dynamic_pad(%arg0: tensor<2xf32>, %arg1: tensor<f32>) {
    %c = stablehlo.constant dense<1> : tensor<1xi32>
    %c_0 = stablehlo.constant dense<2> : tensor<1xi32>
    %c_1 = stablehlo.constant dense<3> : tensor<1xi32>
    %0 = stablehlo.dynamic_pad %arg0, %arg1, %c, %c_0, %c_1 : (tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<8xf32>
    return
  }
  func.func @dot_general(%arg0: tensor<2x3x4xbf16>, %arg1: tensor<4x2x5xbf16>) {
    %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [0] x [1], contracting_dims = [2] x [0], precision = [HIGH, DEFAULT] : (tensor<2x3x4xbf16>, tensor<4x2x5xbf16>) -> tensor<2x3x5xf32>
    return
  }
  func.func @dot_algorithm(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [0] x [0], algorithm = <lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
    return
  }
  func.func @dot(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) {
    %0 = stablehlo.dot %arg0, %arg1, precision = [HIGHEST, HIGHEST] : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
    return
  }
  func.func @einsum(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) {
    %0 = stablehlo.einsum %arg0, %arg1, config = "ab,b->a" : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
    return
  }
  func.func @unary_einsum(%arg0: tensor<2x3xf32>) {
    %0 = stablehlo.unary_einsum %arg0, config = "ab->a" : (tensor<2x3xf32>) -> tensor<2xf32>
    return
  }
  func.func @convolution(%arg0: tensor<1x8x4xf32>, %arg1: tensor<3x2x6xf32>) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], pad = [[1, 2]], lhs_dilate = [2], rhs_dilate = [3], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x8x4xf32>, tensor<3x2x6xf32>) -> tensor<1x6x6xf32>
    return
  }
  func.func @plain_convolution(%arg0: tensor<4x8x2xf32>, %arg1: tensor<3x2x4xf32>) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {} {batch_group_count = 2 : i64, feature_group_count = 1 : i64} : (tensor<4x8x2xf32>, tensor<3x2x4xf32>) -> tensor<2x6x4xf32>
    return
  }
  func.func @dynamic_conv(%arg0: tensor<2x8x1xf32>, %arg1: tensor<4x2x3xf32>) {
    %c = stablehlo.constant dense<1> : tensor<1x2xi32>
    %0 = "stablehlo.dynamic_conv"(%arg0, %arg1, %c) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[f, 0, b]x[o, i, 0]->[0, b, f]>, feature_group_count = 1 : i64}> : (tensor<2x8x1xf32>, tensor<4x2x3xf32>, tensor<1x2xi32>) -> tensor<8x1x4xf32>
    return
  }
  func.func @if(%arg0: tensor<i1>, %arg1: tensor<?xf32>, %arg2: tensor<2xf32>) {
    %0 = "stablehlo.if"(%arg0) ({
      stablehlo.return %arg1 : tensor<?xf32>
    }, {
      stablehlo.return %arg2 : tensor<2xf32>
    }) : (tensor<i1>) -> tensor<?xf32>
    return
  }
  func.func @case(%arg0: tensor<i32>, %arg1: !stablehlo.token) {
    %0 = "stablehlo.case"(%arg0) ({
      stablehlo.return %arg1 : !stablehlo.token
    }, {
      stablehlo.return %arg1 : !stablehlo.token
    }) : (tensor<i32>) -> !stablehlo.token
    return
  }
  func.func @while(%arg0: tensor<i1>, %arg1: tensor<2xf32>) {
    %0:2 = stablehlo.while(%iterArg = %arg0, %iterArg_0 = %arg1) : tensor<i1>, tensor<2xf32> attributes {a.tag}
    cond {
      stablehlo.return %iterArg : tensor<i1>
    } do {
      stablehlo.return %iterArg, %iterArg_0 : tensor<i1>, tensor<2xf32>
    }
    return
  }
  func.func @tuple(%arg0: tensor<f32>, %arg1: tuple<!stablehlo.token>) {
    %0 = stablehlo.tuple %arg0, %arg1 : tuple<tensor<f32>, tuple<!stablehlo.token>>
    return
  }
  func.func @get_tuple_element(%arg0: tuple<tensor<f32>, tensor<2xf32>>) {
    %0 = stablehlo.get_tuple_element %arg0[1] : (tuple<tensor<f32>, tensor<2xf32>>) -> tensor<2xf32>
    return
  }
  func.func @optimization_barrier(%arg0: tensor<2xf32>, %arg1: !stablehlo.token) {
    %0:2 = stablehlo.optimization_barrier %arg0, %arg1 : tensor<2xf32>, !stablehlo.token
    return
  }
  func.func @empty_barrier() {
    stablehlo.optimization_barrier()
    return
  }
  func.func @compact_reduce(%arg0: tensor<2x3x4xf32>, %arg1: tensor<f32>) {
    %0 = stablehlo.reduce(%arg0 init: %arg1) applies stablehlo.maximum across dimensions = [0, 2] : (tensor<2x3x4xf32>, tensor<f32>) -> tensor<3xf32>
    return
  }
  func.func @reduce(%arg0: tensor<2xf32>, %arg1: tensor<2xi8>, %arg2: tensor<f32>, %arg3: tensor<i8>) {
    %0:2 = stablehlo.reduce(%arg0 init: %arg2), (%arg1 init: %arg3) across dimensions = [0] : (tensor<2xf32>, tensor<2xi8>, tensor<f32>, tensor<i8>) -> (tensor<f32>, tensor<i32>)
     reducer(%arg4: tensor<f32>, %arg6: tensor<f32>) (%arg5: tensor<i32>, %arg7: tensor<i32>)  {
      stablehlo.return %arg4, %arg5 : tensor<f32>, tensor<i32>
    }
    return
  }
  func.func @reduce_window(%arg0: tensor<6xf32>, %arg1: tensor<f32>) {
    %0 = "stablehlo.reduce_window"(%arg0, %arg1) <{base_dilations = array<i64: 2>, padding = dense<[[1, 0]]> : tensor<1x2xi64>, window_dilations = array<i64: 2>, window_dimensions = array<i64: 2>, window_strides = array<i64: 3>}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg2 : tensor<f32>
    }) : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
  func.func @select_and_scatter(%arg0: tensor<4xf32>, %arg1: tensor<3xf32>, %arg2: tensor<f32>, %arg3: tensor<i1>) {
    %0 = "stablehlo.select_and_scatter"(%arg0, %arg1, %arg2) <{window_dimensions = array<i64: 2>}> ({
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      stablehlo.return %arg3 : tensor<i1>
    }, {
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      stablehlo.return %arg4 : tensor<f32>
    }) : (tensor<4xf32>, tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
    return
  }
  func.func @map(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>) {
    %0 = "stablehlo.map"(%arg0, %arg1) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg2 : tensor<f32>
    }) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return
  }
  func.func @sort(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xi1>) {
    %0:2 = "stablehlo.sort"(%arg0, %arg1) <{dimension = 0 : i64, is_stable = true}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>, %arg4: tensor<i1>, %arg5: tensor<i1>):
      stablehlo.return %arg4 : tensor<i1>
    }) : (tensor<2x3xf32>, tensor<2x3xi1>) -> (tensor<2x3xf32>, tensor<2x3xi1>)
    return
  }
  func.func @gather(%arg0: tensor<4x5x3xf32>, %arg1: tensor<1x4xi32>) {
    %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [1], start_index_map = [1]>, slice_sizes = array<i64: 1, 1, 2>}> : (tensor<4x5x3xf32>, tensor<1x4xi32>) -> tensor<2x4xf32>
    return
  }
  func.func @dynamic_gather(%arg0: tensor<5x3xf32>, %arg1: tensor<4xi32>) {
    %c = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
    %0 = "stablehlo.dynamic_gather"(%arg0, %arg1, %c) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}> : (tensor<5x3xf32>, tensor<4xi32>, tensor<2xi32>) -> tensor<4x2xf32>
    return
  }
  func.func @torch_index_select(%arg0: tensor<5x3xf32>, %arg1: tensor<4xi32>) {
    %0 = "stablehlo.torch_index_select"(%arg0, %arg1) <{batch_dims = 0 : i64, dim = 0 : i64}> : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4x3xf32>
    return
  }
  func.func @scatter(%arg0: tensor<5x3xf32>, %arg1: tensor<4xi32>, %arg2: tensor<4x2xf32>) {
    %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true}> ({
    ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
      stablehlo.return %arg3 : tensor<f32>
    }) : (tensor<5x3xf32>, tensor<4xi32>, tensor<4x2xf32>) -> tensor<5x3xf32>
    return
  }
  func.func @composite(%arg0: tensor<2xf32>) {
    stablehlo.composite "my.op" %arg0 {decomposition = @composite, version = 2 : i32} : (tensor<2xf32>) -> ()
    return
  }
  func.func @custom_call(%arg0: tensor<2x3xf32>) {
    %0 = stablehlo.custom_call @"my call"(%arg0) {api_version = 4 : i32, backend_config = {a = 1 : i64}, has_side_effect = true, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], result_layouts = [dense<[0, 1]> : tensor<2xindex>]} : (tensor<2x3xf32>) -> tensor<2x3xf32>
    return
  }
  func.func @pin(%arg0: tensor<2xf32>) {
    %0 = stablehlo.custom_call @Pin(%arg0) : (tensor<2xf32>) -> memref<2xf32>
    return
  }
  func.func @buffer(%arg0: memref<3xf32>, %arg1: memref<2xf32>) {
    %0 = stablehlo.custom_call @f(%arg0, %arg1) {output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 1, operand_tuple_indices = []>]} : (memref<3xf32>, memref<2xf32>) -> memref<2xf32>
    return
  }
  func.func @batch_norm_inference(%arg0: tensor<4x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>, %arg4: tensor<2xf32>) {
    %0 = "stablehlo.batch_norm_inference"(%arg0, %arg1, %arg2, %arg3, %arg4) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<4x2xf32>
    return
  }
  func.func @batch_norm_training(%arg0: tensor<4x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) {
    %output, %batch_mean, %batch_var = "stablehlo.batch_norm_training"(%arg0, %arg1, %arg2) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)
    return
  }
  func.func @batch_norm_grad(%arg0: tensor<4x2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>, %arg3: tensor<2xf32>, %arg4: tensor<4x2xf32>) {
    %grad_operand, %grad_scale, %grad_offset = "stablehlo.batch_norm_grad"(%arg0, %arg1, %arg2, %arg3, %arg4) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)
    return
  }
  func.func @rfft(%arg0: tensor<3x2x5xf32>) {
    %0 = stablehlo.fft %arg0, type = RFFT, length = [2, 5] : (tensor<3x2x5xf32>) -> tensor<3x2x3xcomplex<f32>>
    return
  }
  func.func @irfft(%arg0: tensor<3xcomplex<f32>>) {
    %0 = stablehlo.fft %arg0, type = IRFFT, length = [5] : (tensor<3xcomplex<f32>>) -> tensor<5xf32>
    return
  }
  func.func @cholesky(%arg0: tensor<2x2xf32>) {
    %0 = stablehlo.cholesky %arg0, lower = true : tensor<2x2xf32>
    return
  }
  func.func @triangular_solve(%arg0: tensor<4x2x2xf32>, %arg1: tensor<4x2x3xf32>) {
    %0 = "stablehlo.triangular_solve"(%arg0, %arg1) <{left_side = true, lower = true, transpose_a = #stablehlo<transpose ADJOINT>, unit_diagonal = false}> : (tensor<4x2x2xf32>, tensor<4x2x3xf32>) -> tensor<4x2x3xf32>
    return
  }
  func.func @rng(%arg0: tensor<f32>, %arg1: tensor<f32>) {
    %c = stablehlo.constant dense<3> : tensor<1xi32>
    %0 = stablehlo.rng %arg0, %arg1, %c, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<1xi32>) -> tensor<3xf32>
    return
  }
  func.func @rng_bit_generator(%arg0: tensor<2xui64>) {
    %output_state, %output = stablehlo.rng_bit_generator %arg0, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<4xui32>)
    return
  }
  func.func @create_token() {
    %0 = stablehlo.create_token : !stablehlo.token
    return
  }
  func.func @after_all(%arg0: !stablehlo.token, %arg1: !stablehlo.token) {
    %0 = stablehlo.after_all %arg0, %arg1 : !stablehlo.token
    return
  }
  func.func @replica_id() {
    %0 = stablehlo.replica_id : tensor<ui32>
    return
  }
  func.func @partition_id() {
    %0 = stablehlo.partition_id : tensor<ui32>
    return
  }
  func.func @infeed(%arg0: !stablehlo.token) {
    %0:2 = "stablehlo.infeed"(%arg0) <{infeed_config = "", layout = [[0]]}> : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)
    return
  }
  func.func @outfeed(%arg0: tensor<2xf32>, %arg1: !stablehlo.token) {
    %0 = "stablehlo.outfeed"(%arg0, %arg1) <{outfeed_config = ""}> : (tensor<2xf32>, !stablehlo.token) -> !stablehlo.token
    return
  }
  func.func @send(%arg0: tensor<2xf32>, %arg1: !stablehlo.token) {
    %0 = "stablehlo.send"(%arg0, %arg1) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true}> : (tensor<2xf32>, !stablehlo.token) -> !stablehlo.token
    return
  }
  func.func @recv(%arg0: !stablehlo.token) {
    %0:2 = "stablehlo.recv"(%arg0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>}> : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)
    return
  }
  func.func @all_gather(%arg0: tensor<2xf32>, %arg1: tensor<3xi32>) {
    %0:2 = "stablehlo.all_gather"(%arg0, %arg1) <{all_gather_dim = 0 : i64, channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids}> : (tensor<2xf32>, tensor<3xi32>) -> (tensor<4xf32>, tensor<6xi32>)
    return
  }
  func.func @all_reduce(%arg0: tensor<2xf32>, %arg1: tensor<3xf16>) {
    %0:2 = "stablehlo.all_reduce"(%arg0, %arg1) <{replica_groups = dense<[[0, -1]]> : tensor<1x2xi64>}> ({
    ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
      stablehlo.return %arg2 : tensor<f32>
    }) : (tensor<2xf32>, tensor<3xf16>) -> (tensor<2xf32>, tensor<3xf32>)
    return
  }
  func.func @reduce_scatter(%arg0: tensor<4x3xf32>) {
    %0 = "stablehlo.reduce_scatter"(%arg0) <{replica_groups = dense<[[1, 0]]> : tensor<1x2xi64>, scatter_dimension = 0 : i64}> ({
    ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
      stablehlo.return %arg1 : tensor<f32>
    }) : (tensor<4x3xf32>) -> tensor<2x3xf32>
    return
  }
  func.func @all_to_all(%arg0: tensor<4x3xf32>) {
    %0 = "stablehlo.all_to_all"(%arg0) <{concat_dimension = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<4x3xf32>) -> tensor<2x6xf32>
    return
  }
  func.func @collective_broadcast(%arg0: tensor<2xf32>) {
    %0 = "stablehlo.collective_broadcast"(%arg0) <{replica_groups = dense<[[3, 1]]> : tensor<1x2xi64>}> : (tensor<2xf32>) -> tensor<2xf32>
    return
  }
  func.func @collective_permute(%arg0: tensor<2xf32>) {
    %0 = "stablehlo.collective_permute"(%arg0) <{source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>}> : (tensor<2xf32>) -> tensor<2xf32>
    return
  }
  func.func @cross_replica_sum(%arg0: tensor<2xf32>) {
    %0 = "stablehlo.cross-replica-sum"(%arg0) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<2xf32>) -> tensor<2xf32>
    return
  }
  func.func @async_done(%arg0: !stablehlo.future<tensor<2xf32>>) {
    %0 = "stablehlo.async_done"(%arg0) : (!stablehlo.future<tensor<2xf32>>) -> tensor<2xf32>
    return
  }
  func.func @chlo_constant() {
    %0 = chlo.constant dense<1> : tensor<i32>
    return
  }
  func.func @constant_like(%arg0: tensor<?xf32>) {
    %0 = "chlo.constant_like"(%arg0) <{value = 1 : i32}> : (tensor<?xf32>) -> tensor<?xi32>
    return
  }
  func.func @broadcast_compare(%arg0: tensor<2x3xf32>, %arg1: tensor<2xf32>) {
    %0 = chlo.broadcast_compare %arg0, %arg1 {broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GE>} : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<2x3xi1>
    return
  }
  func.func @broadcast_complex(%arg0: tensor<2x1xf32>, %arg1: tensor<3xf32>) {
    %0 = chlo.broadcast_complex %arg0, %arg1 : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xcomplex<f32>>
    return
  }
  func.func @broadcast_select(%arg0: tensor<3xi1>, %arg1: tensor<2x1xf32>, %arg2: tensor<?xf32>) {
    %0 = chlo.broadcast_select %arg0, %arg1, %arg2 : (tensor<3xi1>, tensor<2x1xf32>, tensor<?xf32>) -> tensor<2x3xf32>
    return
  }
  func.func @top_k(%arg0: tensor<4x3xf32>) {
    %values, %indices = chlo.top_k(%arg0, k = 2) : tensor<4x3xf32> -> (tensor<4x2xf32>, tensor<4x2xi32>)
    return
  }
  func.func @ragged_rows(%arg0: tensor<6x3xf32>, %arg1: tensor<2x3x4xf32>, %arg2: tensor<2xi32>) {
    %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<6x3xf32>, tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<6x4xf32>
    return
  }
  func.func @ragged_sum(%arg0: tensor<6x3xf32>, %arg1: tensor<4x3xf32>, %arg2: tensor<2xi32>) {
    %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [1]>}> : (tensor<6x3xf32>, tensor<4x3xf32>, tensor<2xi32>) -> tensor<2x6x4xf32>
    return
  }
  func.func @ragged_batch(%arg0: tensor<5x6x3xf32>, %arg1: tensor<5x3x4xf32>, %arg2: tensor<2xi32>) {
    %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0]>}> : (tensor<5x6x3xf32>, tensor<5x3x4xf32>, tensor<2xi32>) -> tensor<5x6x4xf32>
    return
  }
  func.func @ragged_in_batches(%arg0: tensor<5x6x3xf32>, %arg1: tensor<2x5x3x4xf32>, %arg2: tensor<5x2xi32>) {
    %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2], lhs_ragged_dimensions = [1], rhs_group_dimensions = [0]>}> : (tensor<5x6x3xf32>, tensor<2x5x3x4xf32>, tensor<5x2xi32>) -> tensor<5x6x4xf32>
    return
  }
  func.func @ragged_sum_in_batches(%arg0: tensor<5x6x3xf32>, %arg1: tensor<5x3x4xf32>, %arg2: tensor<5x2xi32>) {
    %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [2]>}> : (tensor<5x6x3xf32>, tensor<5x3x4xf32>, tensor<5x2xi32>) -> tensor<2x5x6x4xf32>
    return
  }
  func.func @scan(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) {
    %0:2 = chlo.scan(%arg0) inits (%arg1) dimension=0  attributes {is_reverse = true} {
    ^bb0(%input: tensor<3xf32>, %carry: tensor<3xf32>):
      stablehlo.return %input, %carry : tensor<3xf32>, tensor<3xf32>
    } : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
    return
  }
  func.func @unary_floats(%arg0: tensor<2xf32>) {
    %0 = stablehlo.negate %arg0 : tensor<2xf32>
    %1 = stablehlo.sign %arg0 : tensor<2xf32>
    %2 = stablehlo.ceil %arg0 : tensor<2xf32>
    %3 = stablehlo.floor %arg0 : tensor<2xf32>
    %4 = stablehlo.round_nearest_afz %arg0 : tensor<2xf32>
    %5 = stablehlo.round_nearest_even %arg0 : tensor<2xf32>
    %6 = stablehlo.cbrt %arg0 : tensor<2xf32>
    %7 = stablehlo.cosine %arg0 : tensor<2xf32>
    %8 = stablehlo.exponential_minus_one %arg0 : tensor<2xf32>
    %9 = stablehlo.log %arg0 : tensor<2xf32>
    %10 = stablehlo.log_plus_one %arg0 : tensor<2xf32>
    %11 = stablehlo.logistic %arg0 : tensor<2xf32>
    %12 = stablehlo.rsqrt %arg0 : tensor<2xf32>
    %13 = stablehlo.sine %arg0 : tensor<2xf32>
    %14 = stablehlo.sqrt %arg0 : tensor<2xf32>
    %15 = stablehlo.tan %arg0 : tensor<2xf32>
    %16 = stablehlo.tanh %arg0 : tensor<2xf32>
    return
  }
  func.func @unary_integers(%arg0: tensor<2xi32>) {
    %0 = stablehlo.not %arg0 : tensor<2xi32>
    %1 = stablehlo.popcnt %arg0 : tensor<2xi32>
    %2 = stablehlo.count_leading_zeros %arg0 : tensor<2xi32>
    return
  }
  func.func @binary_floats(%arg0: tensor<2xf32>) {
    %0 = stablehlo.add %arg0, %arg0 : tensor<2xf32>
    %1 = stablehlo.subtract %arg0, %arg0 : tensor<2xf32>
    %2 = stablehlo.multiply %arg0, %arg0 : tensor<2xf32>
    %3 = stablehlo.divide %arg0, %arg0 : tensor<2xf32>
    %4 = stablehlo.remainder %arg0, %arg0 : tensor<2xf32>
    %5 = stablehlo.power %arg0, %arg0 : tensor<2xf32>
    %6 = stablehlo.atan2 %arg0, %arg0 : tensor<2xf32>
    %7 = stablehlo.maximum %arg0, %arg0 : tensor<2xf32>
    %8 = stablehlo.minimum %arg0, %arg0 : tensor<2xf32>
    return
  }
  func.func @binary_integers(%arg0: tensor<2xi32>) {
    %0 = stablehlo.and %arg0, %arg0 : tensor<2xi32>
    %1 = stablehlo.or %arg0, %arg0 : tensor<2xi32>
    %2 = stablehlo.xor %arg0, %arg0 : tensor<2xi32>
    %3 = stablehlo.shift_left %arg0, %arg0 : tensor<2xi32>
    %4 = stablehlo.shift_right_arithmetic %arg0, %arg0 : tensor<2xi32>
    %5 = stablehlo.shift_right_logical %arg0, %arg0 : tensor<2xi32>
    return
  }
  func.func @functions(%arg0: tensor<*xf32>) {
    %0 = chlo.acos %arg0 : tensor<*xf32> -> tensor<*xf32>
    %1 = chlo.acosh %arg0 : tensor<*xf32> -> tensor<*xf32>
    %2 = chlo.asin %arg0 : tensor<*xf32> -> tensor<*xf32>
    %3 = chlo.asinh %arg0 : tensor<*xf32> -> tensor<*xf32>
    %4 = chlo.atan %arg0 : tensor<*xf32> -> tensor<*xf32>
    %5 = chlo.atanh %arg0 : tensor<*xf32> -> tensor<*xf32>
    %6 = chlo.bessel_i1e %arg0 : tensor<*xf32> -> tensor<*xf32>
    %7 = chlo.conj %arg0 : tensor<*xf32> -> tensor<*xf32>
    %8 = chlo.cosh %arg0 : tensor<*xf32> -> tensor<*xf32>
    %9 = chlo.sinh %arg0 : tensor<*xf32> -> tensor<*xf32>
    %10 = chlo.square %arg0 : tensor<*xf32> -> tensor<*xf32>
    %11 = chlo.tan %arg0 : tensor<*xf32> -> tensor<*xf32>
    %12 = chlo.digamma %arg0 : tensor<*xf32> -> tensor<*xf32>
    %13 = chlo.erf %arg0 : tensor<*xf32> -> tensor<*xf32>
    %14 = chlo.erf_inv %arg0 : tensor<*xf32> -> tensor<*xf32>
    %15 = chlo.erfc %arg0 : tensor<*xf32> -> tensor<*xf32>
    %16 = chlo.lgamma %arg0 : tensor<*xf32> -> tensor<*xf32>
    return
  }
  func.func @complex_function(%arg0: tensor<2xcomplex<f32>>) {
    %0 = chlo._asin_acos_kernel %arg0 : tensor<2xcomplex<f32>> -> tensor<2xcomplex<f32>>
    return
  }
  func.func @tests(%arg0: tensor<2xf32>) {
    %0 = chlo.is_inf %arg0 : tensor<2xf32> -> tensor<2xi1>
    %1 = chlo.is_neg_inf %arg0 : tensor<2xf32> -> tensor<2xi1>
    %2 = chlo.is_pos_inf %arg0 : tensor<2xf32> -> tensor<2xi1>
    return
  }
  func.func @functions_of_two(%arg0: tensor<2xf32>) {
    %0 = chlo.next_after %arg0, %arg0 : tensor<2xf32>, tensor<2xf32> -> tensor<2xf32>
    %1 = chlo.polygamma %arg0, %arg0 : tensor<2xf32>, tensor<2xf32> -> tensor<2xf32>
    %2 = chlo.zeta %arg0, %arg0 : tensor<2xf32>, tensor<2xf32> -> tensor<2xf32>
    %3 = chlo.broadcast_add %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %4 = chlo.broadcast_subtract %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %5 = chlo.broadcast_multiply %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %6 = chlo.broadcast_divide %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %7 = chlo.broadcast_remainder %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %8 = chlo.broadcast_power %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %9 = chlo.broadcast_maximum %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %10 = chlo.broadcast_minimum %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %11 = chlo.broadcast_atan2 %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %12 = chlo.broadcast_next_after %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %13 = chlo.broadcast_polygamma %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %14 = chlo.broadcast_zeta %arg0, %arg0 : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    return
  }
  func.func @functions_of_integers(%arg0: tensor<2xi32>) {
    %0 = chlo.mulhi %arg0, %arg0 : tensor<2xi32>, tensor<2xi32> -> tensor<2xi32>
    %1 = chlo.broadcast_and %arg0, %arg0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %2 = chlo.broadcast_or %arg0, %arg0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %3 = chlo.broadcast_xor %arg0, %arg0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %4 = chlo.broadcast_shift_left %arg0, %arg0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %5 = chlo.broadcast_shift_right_arithmetic %arg0, %arg0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %6 = chlo.broadcast_shift_right_logical %arg0, %arg0 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    return
  }
  func.func @async_start(%arg0: tensor<4xf32>) {
    %0 = "stablehlo.async_start"(%arg0) ({
    ^bb0(%arg1: tensor<4xf32>):
      %1 = stablehlo.slice %arg1 [0:2] : (tensor<4xf32>) -> tensor<2xf32>
      stablehlo.return %1 : tensor<2xf32>
    }) : (tensor<4xf32>) -> !stablehlo.future<tensor<2xf32>>
    return
  }
  func.func @composite_with_region() {
    stablehlo.composite "my.loop"  ({
      stablehlo.return 
    }) {decomposition = @composite_with_region} : () -> ()
    return
  }
}
