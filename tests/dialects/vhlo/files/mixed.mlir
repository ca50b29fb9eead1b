!m = tensor<8x8xf32>
!part = tensor<4x8xf32>
sdy.mesh @mesh = <["x"=2, "y"=4]> {stablehlo.mesh = {axes = [{name = "x", size = 2}, {name = "y", size = 4}]}}
sdy.mesh @shuffled = <["x"=2], device_ids=[1, 0]>
sdy.mesh @single = <[], device_ids=[3]>
func.func @sharded(%x: !m {sdy.sharding = #sdy.sharding<@mesh, [{"x", ?}p1, {?}], replicated={"y":(2)2}>},
                   %y: !m {sdy.sharding = #sdy.sharding<mesh<["z"=8]>, [{}, {}], unreduced={"z"}>}) -> !m {
  %0 = sdy.sharding_constraint %x <@mesh, [{"x", "y"}, {}]> : !m
  %1 = stablehlo.add %0, %0 {sdy.sharding = #sdy.sharding_per_value<[<@mesh, [{"x"}, {}]>]>} : !m
  %2 = sdy.manual_computation(%1) in_shardings=[<@mesh, [{"x"}, {}]>] out_shardings=[<@mesh, [{"x"}, {}]>] manual_axes={"x"} (%part: !part) {
    %negated = stablehlo.negate %part : !part
    sdy.return %negated : !part
  } : (!m) -> !m
  sdy.sharding_group %2 group_id=7 : !m
  %3 = sdy.propagation_barrier %2 allowed_direction=BACKWARD : !m
  %4 = sdy.reshard %3 <@mesh, [{}, {"y"}]> : !m
  %5 = sdy.all_gather [{}, {"y"}] %4 out_sharding=<@mesh, [{}, {}]> : !m
  %6 = sdy.all_reduce {"x"} %5 out_sharding=<@mesh, [{}, {}]> : !m
  %7 = sdy.all_to_all [{"y"}: 1->0] %4 out_sharding=<@mesh, [{"y"}, {}]> : !m
  %8 = sdy.named_computation<"inner">(%7) (%whole: !m) {
    sdy.return %whole : !m
  } : (!m) -> !m
  %9 = stablehlo.custom_call @kernel(%8) {sdy.sharding_rule = #sdy.op_sharding_rule<([ij, k])->([ij, l]) {i=2, j=4, k=8, l=8} reduction={k} need_replication={l}, custom>} : (!m) -> !m
  return %9 : !m
}
func.func @high_level(%x: !m, %experts: tensor<2x8x8xf32>, %sizes: tensor<2xi32>) -> !m {
  %0 = chlo.erf %x : !m -> !m
  %1 = stablehlo.abs %0 : !m
  %2:2 = chlo.top_k(%1, k = 2) : !m -> (tensor<8x2xf32>, tensor<8x2xi32>)
  %3 = chlo.broadcast_compare %x, %1 {comparison_direction = #chlo<comparison_direction GT>, compare_type = #chlo<comparison_type FLOAT>} : (!m, !m) -> tensor<8x8xi1>
  %4 = "chlo.ragged_dot"(%x, %experts, %sizes) {precision_config = [#chlo<precision HIGH>, #chlo<precision DEFAULT>], ragged_dot_dimension_numbers = #chlo.ragged_dot<
    lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (!m, tensor<2x8x8xf32>, tensor<2xi32>) -> !m
  return %4 : !m
}
