// RUN: mlirlite-opt --split-input-file --verify-diagnostics %s
// A function is named for the constraints of the specification that it breaks.

func.func @replica_id_type() {
  // expected-error @+1 {{expects a result of type tensor<ui32>, found tensor<i32>}}
  %0 = "stablehlo.replica_id"() : () -> tensor<i32>
  return
}

// -----

func.func @infeed_c1(%a: !stablehlo.token) {
  // expected-error @+1 {{expects results that are tensors and then one token, found ()}}
  "stablehlo.infeed"(%a) : (!stablehlo.token) -> ()
  return
}

// -----

func.func @infeed_c2_c3(%a: !stablehlo.token) {
  // expected-error @+1 {{expects results that are tensors and then one token, found (!stablehlo.token, tensor<2xf32>)}}
  %0:2 = "stablehlo.infeed"(%a) : (!stablehlo.token) -> (!stablehlo.token, tensor<2xf32>)
  return
}

// -----

func.func @infeed_layout(%a: !stablehlo.token) {
  // expected-error @+1 {{expects the number of entries in 'layout' to be 1, found 0}}
  %0:2 = "stablehlo.infeed"(%a) {layout = []} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)
  return
}

// -----

func.func @send_c1(%a: tensor<2xf32>, %b: !stablehlo.token) {
  // expected-error @+1 {{expects a device-to-host channel, of type 2, found 3}}
  %0 = "stablehlo.send"(%a, %b) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>, is_host_transfer = true} : (tensor<2xf32>, !stablehlo.token) -> !stablehlo.token
  return
}

// -----

func.func @recv_c1(%a: !stablehlo.token) {
  // expected-error @+1 {{expects a device-to-device channel, of type 1, found 3}}
  %0:2 = "stablehlo.recv"(%a) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 3>} : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)
  return
}

// -----

func.func @recv_c4(%a: !stablehlo.token) {
  // expected-error @+1 {{expects results that are tensors and then one token, found (tensor<2xf32>)}}
  %0 = "stablehlo.recv"(%a) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>} : (!stablehlo.token) -> tensor<2xf32>
  return
}

// -----

func.func @all_gather_c1(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects 'all_gather_dim' within [0, 1), found 1}}
  %0 = "stablehlo.all_gather"(%a) {all_gather_dim = 1, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @all_gather_c2(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects no repeats among the replica ids}}
  %0 = "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[1, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @all_gather_c4(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects no negative number among the replica ids}}
  %0 = "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, -1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @all_gather_c5(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a channel of at least 0 for its global device ids, found -1}}
  %0 = "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, channel_handle = #stablehlo.channel_handle<handle = -1, type = 0>, use_global_device_ids} : (tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @all_gather_c6(%a: tensor<2xf32>) {
  // expected-error @+1 {{cannot share out [5] in parts of [2]}}
  %0 = "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @all_gather_empty(%a: tensor<0xf32>) {
  // expected-error @+1 {{cannot share out an empty axis}}
  %0 = "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<0xf32>) -> tensor<0xf32>
  return
}

// -----

func.func @all_gather_missing_mesh(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects @missing to name a mesh}}
  %0 = "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = #stablehlo.replica_group_mesh_axes<mesh = @missing, axes = []>} : (tensor<2xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @all_reduce_groups_of_rank_1(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects 'replica_groups' of rank 2, found the shape [1]}}
  %0 = "stablehlo.all_reduce"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {replica_groups = dense<0> : tensor<1xi64>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @all_reduce_c2(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects groups for its global device ids}}
  %0 = "stablehlo.all_reduce"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {replica_groups = dense<> : tensor<0x0xi64>, channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, use_global_device_ids} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @all_reduce_c1_c3(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects the replica ids to count from 0}}
  %0 = "stablehlo.all_reduce"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @all_reduce_c4(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a channel of at least 1 for its global device ids, found 0}}
  %0 = "stablehlo.all_reduce"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @all_reduce_c5(%a: tensor<2xi32>) {
  // expected-error @+1 {{cannot promote i32 to the f32 of its region}}
  %0 = "stablehlo.all_reduce"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xi32>) -> tensor<2xf32>
  return
}

// -----

func.func @all_reduce_c6_c7(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @+1 {{expects a result of shape [3], found tensor<2xf32>}}
  %0:2 = "stablehlo.all_reduce"(%a, %b) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>, tensor<3xf32>) -> (tensor<2xf32>, tensor<2xf32>)
  return
}

// -----

func.func @reduce_scatter_c1(%a: tensor<5xf32>) {
  // expected-error @+1 {{cannot share out [5] in parts of [2]}}
  %0 = "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<5xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @reduce_scatter_c2(%a: tensor<4xf32>) {
  // expected-error @+1 {{expects 'scatter_dimension' within [0, 1), found 1}}
  %0 = "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension = 1, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @reduce_scatter_c3(%a: tensor<4xf32>) {
  // expected-error @+1 {{expects no repeats among the replica ids}}
  %0 = "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension = 0, replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @reduce_scatter_c8(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{expects a result of shape [?, 3], found tensor<2x2xf32>}}
  %0 = "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @reduce_scatter_c9(%a: tensor<4xf32>) {
  // expected-error @+1 {{expects a result with elements of f32, found tensor<2xf64>}}
  %0 = "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> tensor<2xf64>
  return
}

// -----

func.func @all_to_all_c1_c3(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{expects 'concat_dimension' within [0, 2), found 2}}
  %0 = "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 2, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<2x6xf32>
  return
}

// -----

func.func @all_to_all_c2(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{cannot split an axis of size 3 into 2 parts}}
  %0 = "stablehlo.all_to_all"(%a) {split_dimension = 1, concat_dimension = 0, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<8x1xf32>
  return
}

// -----

func.func @all_to_all_c4(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{attribute 'split_count' must be a positive i64 integer, but got 0 : i64}}
  %0 = "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<2x6xf32>
  return
}

// -----

func.func @all_to_all_c8(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{expects groups of 4 replicas, found 2}}
  %0 = "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 4, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<1x12xf32>
  return
}

// -----

func.func @all_to_all_c9(%a: tensor<4x3xf32>) {
  // expected-error @+1 {{expects a result of shape [2, 6], found tensor<4x3xf32>}}
  %0 = "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 1, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4x3xf32>) -> tensor<4x3xf32>
  return
}

// -----

func.func @collective_broadcast_c1_c2(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects no repeats among the replica ids}}
  %0 = "stablehlo.collective_broadcast"(%a) {replica_groups = dense<[[3, 3]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @collective_broadcast_c3(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects a result of shape [2], found tensor<3xf32>}}
  %0 = "stablehlo.collective_broadcast"(%a) {replica_groups = dense<[[3, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @collective_permute_c1(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects pairs of ids}}
  %0 = "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1, 2]]> : tensor<1x3xi64>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @collective_permute_c2(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects no repeats among the sources}}
  %0 = "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [0, 2]]> : tensor<2x2xi64>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @collective_permute_c3(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects no repeats among the targets}}
  %0 = "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @collective_permute_c4(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects no negative number among the targets}}
  %0 = "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, -1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @async_start_without_op(%a: tensor<2xf32>) {
  // expected-error @+1 {{expects one collective or slice in its region}}
  %0 = "stablehlo.async_start"(%a) ({
  ^bb0(%x: tensor<2xf32>):
    stablehlo.return %x : tensor<2xf32>
  }) : (tensor<2xf32>) -> !stablehlo.future<tensor<2xf32>>
  return
}

// -----

func.func @async_done_result(%a: !stablehlo.future<tensor<2xf32>>) {
  // expected-error @+1 {{expects a result of type tensor<2xf32>, found tensor<3xf32>}}
  %0 = "stablehlo.async_done"(%a) : (!stablehlo.future<tensor<2xf32>>) -> tensor<3xf32>
  return
}

// -----

func.func @all_to_all_c9_scale(%a: tensor<2x!quant.uniform<i8:f32, 1.0>>) {
  // expected-error @+1 {{expects an operand and its result of one element type}}
  %0 = "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 0, split_count = 2, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2x!quant.uniform<i8:f32, 1.0>>) -> tensor<2x!quant.uniform<i8:f32, 2.0>>
  return
}

// -----

func.func @all_reduce_of_nothing() {
  // expected-error @+1 {{expects at least one operand}}
  "stablehlo.all_reduce"() ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : () -> ()
  return
}

// -----

func.func @reduce_scatter_empty(%a: tensor<0xf32>) {
  // expected-error @+1 {{cannot share out an empty axis}}
  %0 = "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x: tensor<f32>, %y: tensor<f32>):
    stablehlo.return %x : tensor<f32>
  }) {scatter_dimension = 0, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<0xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @all_to_all_c5(%a: tensor<4xf32>) {
  // expected-error @+1 {{expects no repeats among the replica ids}}
  %0 = "stablehlo.all_to_all"(%a) {split_dimension = 0, concat_dimension = 0, split_count = 2, replica_groups = dense<[[1, 1]]> : tensor<1x2xi64>} : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @async_start_arguments(%a: tensor<f32>) {
  // expected-error @+1 {{expects its region to take (tensor<f32>), found (tensor<4xf32>)}}
  %0 = "stablehlo.async_start"(%a) ({
  ^bb0(%x: tensor<4xf32>):
    %y = stablehlo.slice %x [0:4] : (tensor<4xf32>) -> tensor<4xf32>
    stablehlo.return %y : tensor<4xf32>
  }) : (tensor<f32>) -> !stablehlo.future<tensor<4xf32>>
  return
}

// -----

func.func @async_start_results(%a: tensor<4xf32>) {
  // expected-error @+1 {{expects the number of results from its region to be 1, found 2}}
  %0 = "stablehlo.async_start"(%a) ({
  ^bb0(%x: tensor<4xf32>):
    %y = stablehlo.slice %x [0:4] : (tensor<4xf32>) -> tensor<4xf32>
    stablehlo.return %y, %y : tensor<4xf32>, tensor<4xf32>
  }) : (tensor<4xf32>) -> !stablehlo.future<tensor<4xf32>>
  return
}
