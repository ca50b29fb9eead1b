!m = tensor<4x4xf32>
!token = !stablehlo.token
!future = !stablehlo.future<!m>
sdy.mesh @mesh = <["x"=2]> {stablehlo.mesh = {axes = [{name = "x", size = 2}]}}
func.func private @types(tensor<i2>, tensor<ui2>, tensor<f8E4M3>, tensor<f8E3M4>, tensor<f4E2M1FN>, tensor<f6E2M3FN>, tensor<f6E3M2FN>,
  tensor<f8E8M0FNU>, memref<2x3xf32>)
func.func private @identity(%x: !m) -> !m {
  return %x : !m
}
func.func @main(%x: !m, %columns: tensor<4x1xi32>, %token: !token) {
  %0 = stablehlo.exponential %x {result_accuracy = #stablehlo.result_accuracy<atol = 1.0e-3, rtol = 0.5, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : !m
  %1 = stablehlo.tan %x : !m
  %2 = stablehlo.dot_general %x, %x, contracting_dims = [1] x [0], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32,
    lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false> : (!m, !m) -> !m
  %3 = "stablehlo.gather"(%x, %columns) {slice_sizes = array<i64: 1, 1>, dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1],
    operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>} : (!m, tensor<4x1xi32>) -> tensor<4xf32>
  %4 = "stablehlo.scatter"(%x, %columns, %3) ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %b : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0],
    scatter_dims_to_operand_dims = [1], index_vector_dim = 1>} : (!m, tensor<4x1xi32>, tensor<4xf32>) -> !m
  %5 = stablehlo.custom_call @kernel(%x) {api_version = 4 : i32, backend_config = {mode = 76 : ui8}} : (!m) -> !m
  %6:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!token) -> (!m, !token)
  %7 = "stablehlo.send"(%x, %token) {channel_handle = #stablehlo.channel_handle<handle = 2, type = 1>} : (!m, !token) -> !token
  %8 = "stablehlo.async_start"(%x) ({
  ^bb0(%a: !m):
    %sent = "stablehlo.collective_broadcast"(%a) {replica_groups = #stablehlo.replica_group_mesh_axes<mesh = @mesh, axes = [#stablehlo.axis_ref<name = "x">]>} : (!m) -> !m
    stablehlo.return %sent : !m
  }) : (!m) -> !future
  %9 = "stablehlo.async_done"(%8) : (!future) -> !m
  %10 = "stablehlo.collective_broadcast"(%x) {replica_groups = #stablehlo.replica_group_mesh_axes<mesh = #stablehlo.mesh<axes=[<name = "x", size = 4>]>,
    axes = [#stablehlo.axis_ref<name = "x", sub_axis_info = (1)2>]>} : (!m) -> !m
  %11 = "stablehlo.collective_broadcast"(%x) {replica_groups = #stablehlo.replica_group_mesh_axes<
    mesh = #stablehlo.mesh<axes=[<name = "y", size = 2>], device_ids=dense<[1, 0]> : tensor<2xi64>>, axes = []>} : (!m) -> !m
  %12 = "stablehlo.composite"(%x) ({
    stablehlo.return %x : !m
  }) {name = "my.identity", decomposition = @identity} : (!m) -> !m
  return
}
