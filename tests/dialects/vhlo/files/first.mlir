!f = tensor<f32>
!m = tensor<4x4xf32>
!image = tensor<1x4x4x2xf32>
!token = !stablehlo.token
!per_tensor = tensor<2x!quant.uniform<i8:f32, 0.5:-3>>
!per_axis = tensor<1x2x!quant.uniform<u8<1:200>:f32:1, {0.5:1, 0.25:2}>>
module @first attributes {mhlo.num_replicas = 2 : i32} {
  func.func private @types(tensor<i1>, tensor<i4>, tensor<i8>, tensor<i16>, tensor<ui4>, tensor<ui8>, tensor<ui16>, tensor<ui32>,
    tensor<ui64>, tensor<bf16>, tensor<f16>, tensor<f64>, tensor<f8E4M3FN>, tensor<f8E5M2>, tensor<f8E4M3FNUZ>, tensor<f8E5M2FNUZ>,
    tensor<f8E4M3B11FNUZ>, tuple<!token, tuple<>>, tensor<?x?x2xf32, #stablehlo.bounds<4, ?, ?>>, tensor<*xf32>, !per_tensor, !per_axis)
  func.func public @constants() -> (tensor<9xi1> {jax.result_info = "mask"}) attributes {notes = [1.5 : f16, -1 : i8, true, f32, {a = "b"}]} {
    %0 = stablehlo.constant dense<[true, false, true, true, false, false, false, false, true]> : tensor<9xi1> loc("mask"("model.py":3:4))
    %1 = stablehlo.constant dense<true> : tensor<20xi1>
    %2 = stablehlo.constant dense<[-8, 7, -1]> : tensor<3xi4>
    %3 = stablehlo.constant dense<(1.0, -0.0)> : tensor<2xcomplex<f32>>
    %4 = stablehlo.constant dense<> : tensor<0xf32>
    %5 = stablehlo.constant() {value = dense<[1, -2]> : tensor<2xi8>} : () -> !per_tensor
    %6 = stablehlo.iota dim = 0 : tensor<3xi32>
    %7 = stablehlo.constant dense<[true, false]> : tensor<2xi1>
    %8 = stablehlo.constant dense<true> : tensor<2xi1>
    return %0 : tensor<9xi1>
  }
  func.func @identity(%x: !m {mhlo.sharding = "{replicated}"}) -> !m {
    return %x : !m
  }
  func.func @layout(%x: !m, %zero: !f, %at: tensor<i32>, %shape: tensor<2xi32>) {
    %0 = stablehlo.transpose %x, dims = [1, 0] : (!m) -> !m
    %1 = stablehlo.reverse %x, dims = [1] : !m
    %2 = stablehlo.broadcast_in_dim %zero, dims = [] : (!f) -> !m
    %3 = stablehlo.broadcast %zero, sizes = [4, 4] : (!f) -> !m
    %4 = stablehlo.dynamic_broadcast_in_dim %x, %shape, dims = [0, 1] {known_nonexpanding_dimensions = array<i64: 0>} : (!m, tensor<2xi32>) -> tensor<?x?xf32>
    %5 = stablehlo.concatenate %x, %x, dim = 1 : (!m, !m) -> tensor<4x8xf32>
    %6 = stablehlo.slice %x [0:4:2, 1:2] : (!m) -> tensor<2x1xf32>
    %7 = stablehlo.dynamic_slice %x, %at, %at, sizes = [1, 1] : (!m, tensor<i32>, tensor<i32>) -> tensor<1x1xf32>
    %8 = stablehlo.pad %x, %zero, low = [0, 0], high = [1, -1], interior = [0, 0] : (!m, !f) -> tensor<5x3xf32>
    %9 = stablehlo.get_dimension_size %x, dim = 0 : (!m) -> tensor<i32>
    %10 = stablehlo.tuple %x : tuple<!m>
    %11 = stablehlo.get_tuple_element %10[0] : (tuple<!m>) -> !m
    return
  }
  func.func @numbers(%x: !m, %image: !image, %kernel: tensor<1x1x2x2xf32>, %pads: tensor<2x2xi32>, %v: tensor<4xf32>, %state: tensor<2xui64>) {
    %0 = stablehlo.exponential %x : !m
    %1 = stablehlo.compare LT, %x, %x : (!m, !m) -> tensor<4x4xi1>
    %2 = stablehlo.compare GE, %x, %x, TOTALORDER : (!m, !m) -> tensor<4x4xi1>
    %3 = stablehlo.reduce_precision %x, format = e5m2 : !m
    %4 = stablehlo.dot_general %x, %x, contracting_dims = [1] x [0] : (!m, !m) -> !m
    %5 = stablehlo.dot %x, %x, precision = [DEFAULT, HIGHEST] : (!m, !m) -> !m
    %6 = stablehlo.convolution(%image, %kernel) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {}
      {batch_group_count = 1, feature_group_count = 1} : (!image, tensor<1x1x2x2xf32>) -> !image
    %7 = stablehlo.convolution(%image, %kernel) dim_numbers = [b, 0, 1, f]x[0, 1, o, i]->[b, 0, 1, f],
      window = {stride = [2, 2], pad = [[0, 1], [0, 0]], lhs_dilate = [2, 2], rhs_dilate = [1, 3], reverse = [true, false]}
      {batch_group_count = 1, feature_group_count = 1} : (!image, tensor<1x1x2x2xf32>) -> !image
    %8 = "stablehlo.dynamic_conv"(%image, %kernel, %pads) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>,
      batch_group_count = 1, feature_group_count = 1} : (!image, tensor<1x1x2x2xf32>, tensor<2x2xi32>) -> !image
    %9 = stablehlo.cholesky %x : !m
    %10 = "stablehlo.triangular_solve"(%x, %x) {left_side = true, lower = false, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (!m, !m) -> !m
    %11 = stablehlo.fft %x, type = RFFT, length = [4] : (!m) -> tensor<4x3xcomplex<f32>>
    %12 = "stablehlo.batch_norm_inference"(%x, %v, %v, %v, %v) {epsilon = 0.001 : f32, feature_index = 1} : (!m, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> !m
    %13:2 = stablehlo.rng_bit_generator %state, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<4xui32>)
    %one = stablehlo.constant dense<1.0> : !f
    %shape = stablehlo.constant dense<4> : tensor<2xi64>
    %14 = stablehlo.rng %one, %one, %shape, distribution = NORMAL : (!f, !f, tensor<2xi64>) -> !m
    return
  }
  func.func @regions(%x: !m, %zero: !f, %rows: tensor<4x1xi32>, %at: tensor<i32>) {
    %0 = "stablehlo.reduce"(%x, %zero) ({
    ^bb0(%a: !f, %b: !f):
      stablehlo.return %b : !f
    }) {dimensions = array<i64: 0, 1>} : (!m, !f) -> !f
    %1 = "stablehlo.reduce_window"(%x, %zero) ({
    ^bb0(%a: !f, %b: !f):
      stablehlo.return %a : !f
    }) {window_dimensions = array<i64: 1, 1>, window_strides = array<i64: 2, 1>} : (!m, !f) -> tensor<2x4xf32>
    %2 = "stablehlo.select_and_scatter"(%x, %x, %zero) ({
    ^bb0(%a: !f, %b: !f):
      %yes = stablehlo.constant dense<true> : tensor<i1>
      stablehlo.return %yes : tensor<i1>
    }, {
    ^bb0(%a: !f, %b: !f):
      stablehlo.return %b : !f
    }) {window_dimensions = array<i64: 1, 1>} : (!m, !m, !f) -> !m
    %3 = "stablehlo.sort"(%x) ({
    ^bb0(%a: !f, %b: !f):
      %less = stablehlo.compare LT, %a, %b, FLOAT : (!f, !f) -> tensor<i1>
      stablehlo.return %less : tensor<i1>
    }) {dimension = 0} : (!m) -> !m
    %4 = "stablehlo.gather"(%x, %rows) {slice_sizes = array<i64: 1, 4>, dimension_numbers =
      #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (!m, tensor<4x1xi32>) -> !m
    %5 = "stablehlo.scatter"(%x, %rows, %x) ({
    ^bb0(%a: !f, %b: !f):
      stablehlo.return %b : !f
    }) {unique_indices = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0],
      scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (!m, tensor<4x1xi32>, !m) -> !m
    %6 = "stablehlo.case"(%at) ({
      %same = func.call @identity(%x) : (!m) -> !m
      stablehlo.return %same : !m
    }) : (tensor<i32>) -> !m
    return
  }
  func.func @calls(%x: !m) {
    %0 = stablehlo.composite "my.identity" %x {decomposition = @identity} : (!m) -> !m
    %1 = stablehlo.composite "my.identity" %x {decomposition = @identity, version = 2 : i32, composite_attributes = {axes = dense<1> : tensor<2xi64>}} : (!m) -> !m
    %2 = stablehlo.custom_call @Sharding(%x) {mhlo.sharding = "{devices=[2,1]<=[2]}"} : (!m) -> !m
    %3 = stablehlo.custom_call @kernel(%x) {api_version = 2 : i32, backend_config = "fast", has_side_effect = true, called_computations = [@identity],
      operand_layouts = [dense<[0, 1]> : tensor<2xindex>], result_layouts = [dense<[0, 1]> : tensor<2xindex>],
      output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (!m) -> !m
    %4 = stablehlo.custom_call @source() {operand_layouts = [], result_layouts = [dense<[0, 1]> : tensor<2xindex>]} : () -> !m
    return
  }
  func.func @devices(%x: !m, %token: !token) {
    %0 = "stablehlo.all_gather"(%x) {all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 3, type = 0>, use_global_device_ids} : (!m) -> tensor<8x4xf32>
    %1 = "stablehlo.all_reduce"(%x) ({
    ^bb0(%a: !f, %b: !f):
      stablehlo.return %b : !f
    }) {replica_groups = dense<0> : tensor<1x1xi64>} : (!m) -> !m
    %2 = "stablehlo.all_to_all"(%x) {split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (!m) -> tensor<2x8xf32>
    %3 = "stablehlo.collective_permute"(%x) {source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!m) -> !m
    %4 = "stablehlo.send"(%x, %token) {channel_handle = #stablehlo.channel_handle<handle = 0, type = 2>, is_host_transfer = true} : (!m, !token) -> !token
    %5:2 = "stablehlo.infeed"(%token) {layout = [[1, 0]]} : (!token) -> (!m, !token)
    %6 = "stablehlo.outfeed"(%x, %token) {outfeed_config = "out"} : (!m, !token) -> !token
    return
  }
}
