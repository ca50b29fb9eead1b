"builtin.module"() ({
  "sdy.mesh"() <{mesh = #sdy.mesh<["x"=2, "y"=4]>, sym_name = "mesh"}> {stablehlo.mesh = {axes = [{name = "x", size = 2 : i64}, {name = "y", size = 4 : i64}]}} : () -> ()
  "sdy.mesh"() <{mesh = #sdy.mesh<["x"=2], device_ids=[1, 0]>, sym_name = "shuffled"}> : () -> ()
  "sdy.mesh"() <{mesh = #sdy.mesh<[], device_ids=[3]>, sym_name = "single"}> : () -> ()
  "func.func"() <{arg_attrs = [{sdy.sharding = #sdy.sharding<@mesh, [{"x", ?}p1, {?}], replicated={"y":(2)2}>}, {sdy.sharding = #sdy.sharding<mesh<["z"=8]>, [{}, {}], unreduced={"z"}>}], function_type = (tensor<8x8xf32>, tensor<8x8xf32>) -> tensor<8x8xf32>, sym_name = "sharded"}> ({
  ^bb0(%arg3: tensor<8x8xf32>, %arg4: tensor<8x8xf32>):
    %5 = "sdy.sharding_constraint"(%arg3) <{sharding = #sdy.sharding<@mesh, [{"x", "y"}, {}]>}> : (tensor<8x8xf32>) -> tensor<8x8xf32>
    %6 = "stablehlo.add"(%5, %5) {sdy.sharding = #sdy.sharding_per_value<[<@mesh, [{"x"}, {}]>]>} : (tensor<8x8xf32>, tensor<8x8xf32>) -> tensor<8x8xf32>
    %7 = "sdy.manual_computation"(%6) <{in_shardings = #sdy.sharding_per_value<[<@mesh, [{"x"}, {}]>]>, manual_axes = #sdy<manual_axes{"x"}>, out_shardings = #sdy.sharding_per_value<[<@mesh, [{"x"}, {}]>]>}> ({
    ^bb0(%arg6: tensor<4x8xf32>):
      %15 = "stablehlo.negate"(%arg6) : (tensor<4x8xf32>) -> tensor<4x8xf32>
      "sdy.return"(%15) : (tensor<4x8xf32>) -> ()
    }) : (tensor<8x8xf32>) -> tensor<8x8xf32>
    "sdy.sharding_group"(%7) <{group_id = 7 : i64}> : (tensor<8x8xf32>) -> ()
    %8 = "sdy.propagation_barrier"(%7) <{allowed_direction = 2 : i32}> : (tensor<8x8xf32>) -> tensor<8x8xf32>
    %9 = "sdy.reshard"(%8) <{sharding = #sdy.sharding<@mesh, [{}, {"y"}]>}> : (tensor<8x8xf32>) -> tensor<8x8xf32>
    %10 = "sdy.all_gather"(%9) <{gathering_axes = #sdy<list_of_axis_ref_lists[{}, {"y"}]>, out_sharding = #sdy.sharding<@mesh, [{}, {}]>}> : (tensor<8x8xf32>) -> tensor<8x8xf32>
    %11 = "sdy.all_reduce"(%10) <{out_sharding = #sdy.sharding<@mesh, [{}, {}]>, reduction_axes = #sdy<axis_ref_list{"x"}>}> : (tensor<8x8xf32>) -> tensor<8x8xf32>
    %12 = "sdy.all_to_all"(%9) <{out_sharding = #sdy.sharding<@mesh, [{"y"}, {}]>, params = #sdy<all_to_all_param_list[{"y"}: 1->0]>}> : (tensor<8x8xf32>) -> tensor<8x8xf32>
    %13 = "sdy.named_computation"(%12) <{name = "inner"}> ({
    ^bb0(%arg5: tensor<8x8xf32>):
      "sdy.return"(%arg5) : (tensor<8x8xf32>) -> ()
    }) : (tensor<8x8xf32>) -> tensor<8x8xf32>
    %14 = "stablehlo.custom_call"(%13) <{call_target_name = "kernel"}> {sdy.sharding_rule = #sdy.op_sharding_rule<([ij, k])->([ij, l]) {i=2, j=4, k=8, l=8} reduction={k} need_replication={l}, custom>} : (tensor<8x8xf32>) -> tensor<8x8xf32>
    "func.return"(%14) : (tensor<8x8xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<8x8xf32>, tensor<2x8x8xf32>, tensor<2xi32>) -> tensor<8x8xf32>, sym_name = "high_level"}> ({
  ^bb0(%arg0: tensor<8x8xf32>, %arg1: tensor<2x8x8xf32>, %arg2: tensor<2xi32>):
    %0 = "chlo.erf"(%arg0) : (tensor<8x8xf32>) -> tensor<8x8xf32>
    %1 = "stablehlo.abs"(%0) : (tensor<8x8xf32>) -> tensor<8x8xf32>
    %2:2 = "chlo.top_k"(%1) <{k = 2 : i64}> : (tensor<8x8xf32>) -> (tensor<8x2xf32>, tensor<8x2xi32>)
    %3 = "chlo.broadcast_compare"(%arg0, %1) <{compare_type = #chlo<comparison_type FLOAT>, comparison_direction = #chlo<comparison_direction GT>}> : (tensor<8x8xf32>, tensor<8x8xf32>) -> tensor<8x8xi1>
    %4 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>, #chlo<precision DEFAULT>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<8x8xf32>, tensor<2x8x8xf32>, tensor<2xi32>) -> tensor<8x8xf32>
    "func.return"(%4) : (tensor<8x8xf32>) -> ()
  }) : () -> ()
}) : () -> ()
