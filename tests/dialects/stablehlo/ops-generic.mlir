"builtin.module"() ({
  "func.func"() <{function_type = () -> (), sym_name = "long_constant"}> ({
    %187 = "stablehlo.constant"() <{value = dense<5.000000e-01> : tensor<2xf32>}> {a.tag} : () -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "integer_constant"}> ({
    %186 = "stablehlo.constant"() <{value = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "iota"}> ({
    %185 = "stablehlo.iota"() <{iota_dimension = 1 : i64}> : () -> tensor<2x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "dynamic_iota"}> ({
    %183 = "stablehlo.constant"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %184 = "stablehlo.dynamic_iota"(%183) <{iota_dimension = 0 : i64}> : (tensor<1xi32>) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?xf32, #stablehlo.bounds<4>>, tensor<2xf32>) -> (), sym_name = "bounded"}> ({
  ^bb0(%arg214: tensor<?xf32, #stablehlo.bounds<4>>, %arg215: tensor<2xf32>):
    %182 = "stablehlo.add"(%arg214, %arg215) : (tensor<?xf32, #stablehlo.bounds<4>>, tensor<2xf32>) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "accuracy"}> ({
  ^bb0(%arg213: tensor<2xf32>):
    %181 = "stablehlo.exponential"(%arg213) <{result_accuracy = #stablehlo.result_accuracy<atol = 1.000000e-05, ulps = 2, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>}> : (tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xcomplex<f32>>) -> (), sym_name = "abs"}> ({
  ^bb0(%arg212: tensor<2xcomplex<f32>>):
    %180 = "stablehlo.abs"(%arg212) : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xcomplex<f32>>) -> (), sym_name = "real"}> ({
  ^bb0(%arg211: tensor<2xcomplex<f32>>):
    %179 = "stablehlo.real"(%arg211) : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xcomplex<f32>>) -> (), sym_name = "imag"}> ({
  ^bb0(%arg210: tensor<2xcomplex<f32>>):
    %178 = "stablehlo.imag"(%arg210) : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "complex"}> ({
  ^bb0(%arg208: tensor<2xf32>, %arg209: tensor<2xf32>):
    %177 = "stablehlo.complex"(%arg208, %arg209) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xcomplex<f32>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, tensor<?xf32>) -> (), sym_name = "complex_of_other_shapes"}> ({
  ^bb0(%arg206: tensor<2xf32>, %arg207: tensor<?xf32>):
    %176 = "stablehlo.complex"(%arg206, %arg207) : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xcomplex<f32>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "convert"}> ({
  ^bb0(%arg205: tensor<2xf32>):
    %175 = "stablehlo.convert"(%arg205) : (tensor<2xf32>) -> tensor<2xi4>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "reduce_precision"}> ({
  ^bb0(%arg204: tensor<2xf32>):
    %174 = "stablehlo.reduce_precision"(%arg204) <{exponent_bits = 8 : i32, mantissa_bits = 7 : i32}> : (tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "is_finite"}> ({
  ^bb0(%arg203: tensor<2xf32>):
    %173 = "stablehlo.is_finite"(%arg203) : (tensor<2xf32>) -> tensor<2xi1>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "compare"}> ({
  ^bb0(%arg201: tensor<2xf32>, %arg202: tensor<2xf32>):
    %172 = "stablehlo.compare"(%arg201, %arg202) <{compare_type = #stablehlo<comparison_type TOTALORDER>, comparison_direction = #stablehlo<comparison_direction LT>}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xi1>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<i1>, tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "select"}> ({
  ^bb0(%arg198: tensor<i1>, %arg199: tensor<2xf32>, %arg200: tensor<2xf32>):
    %171 = "stablehlo.select"(%arg198, %arg199, %arg200) : (tensor<i1>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xi1>, tensor<?xf32>, tensor<2xf32>) -> (), sym_name = "select_of_other_shapes"}> ({
  ^bb0(%arg195: tensor<2xi1>, %arg196: tensor<?xf32>, %arg197: tensor<2xf32>):
    %170 = "stablehlo.select"(%arg195, %arg196, %arg197) : (tensor<2xi1>, tensor<?xf32>, tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<f32>, tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "clamp"}> ({
  ^bb0(%arg192: tensor<f32>, %arg193: tensor<2xf32>, %arg194: tensor<2xf32>):
    %169 = "stablehlo.clamp"(%arg192, %arg193, %arg194) : (tensor<f32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "reshape"}> ({
  ^bb0(%arg191: tensor<2x3xf32>):
    %168 = "stablehlo.reshape"(%arg191) : (tensor<2x3xf32>) -> tensor<6xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<6xf32>) -> (), sym_name = "dynamic_reshape"}> ({
  ^bb0(%arg190: tensor<6xf32>):
    %166 = "stablehlo.constant"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %167 = "stablehlo.dynamic_reshape"(%arg190, %166) : (tensor<6xf32>, tensor<2xi32>) -> tensor<2x?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3x4xf32>) -> (), sym_name = "transpose"}> ({
  ^bb0(%arg189: tensor<2x3x4xf32>):
    %165 = "stablehlo.transpose"(%arg189) <{permutation = array<i64: 2, 0, 1>}> : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "reverse"}> ({
  ^bb0(%arg188: tensor<2xf32>):
    %164 = "stablehlo.reverse"(%arg188) <{dimensions = array<i64: 0>}> : (tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x1xf32>) -> (), sym_name = "broadcast_in_dim"}> ({
  ^bb0(%arg187: tensor<2x1xf32>):
    %163 = "stablehlo.broadcast_in_dim"(%arg187) <{broadcast_dimensions = array<i64: 2, 0>}> : (tensor<2x1xf32>) -> tensor<4x3x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?xf32>, tensor<2xindex>) -> (), sym_name = "dynamic_broadcast_in_dim"}> ({
  ^bb0(%arg185: tensor<?xf32>, %arg186: tensor<2xindex>):
    %162 = "stablehlo.dynamic_broadcast_in_dim"(%arg185, %arg186) <{broadcast_dimensions = array<i64: 1>, known_expanding_dimensions = array<i64: 0>}> : (tensor<?xf32>, tensor<2xindex>) -> tensor<?x3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<3xf32>) -> (), sym_name = "broadcast"}> ({
  ^bb0(%arg184: tensor<3xf32>):
    %161 = "stablehlo.broadcast"(%arg184) <{broadcast_sizes = array<i64: 2>}> : (tensor<3xf32>) -> tensor<2x3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<?x4xf32>) -> (), sym_name = "concatenate"}> ({
  ^bb0(%arg182: tensor<2x3xf32>, %arg183: tensor<?x4xf32>):
    %160 = "stablehlo.concatenate"(%arg182, %arg183) <{dimension = 1 : i64}> : (tensor<2x3xf32>, tensor<?x4xf32>) -> tensor<2x7xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x4xi8>) -> (), sym_name = "bitcast_convert"}> ({
  ^bb0(%arg181: tensor<2x4xi8>):
    %159 = "stablehlo.bitcast_convert"(%arg181) : (tensor<2x4xi8>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?xf32>) -> (), sym_name = "get_dimension_size"}> ({
  ^bb0(%arg180: tensor<?xf32>):
    %158 = "stablehlo.get_dimension_size"(%arg180) <{dimension = 0 : i64}> : (tensor<?xf32>) -> tensor<i32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4xf32>, tensor<i32>) -> (), sym_name = "set_dimension_size"}> ({
  ^bb0(%arg178: tensor<4xf32>, %arg179: tensor<i32>):
    %157 = "stablehlo.set_dimension_size"(%arg178, %arg179) <{dimension = 0 : i64}> : (tensor<4xf32>, tensor<i32>) -> tensor<?xf32, #stablehlo.bounds<4>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x5xf32>) -> (), sym_name = "slice"}> ({
  ^bb0(%arg177: tensor<4x5xf32>):
    %156 = "stablehlo.slice"(%arg177) <{limit_indices = array<i64: 4, 5>, start_indices = array<i64: 1, 0>, strides = array<i64: 1, 2>}> : (tensor<4x5xf32>) -> tensor<3x3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> (), sym_name = "real_dynamic_slice"}> ({
  ^bb0(%arg173: tensor<4xf32>, %arg174: tensor<1xi32>, %arg175: tensor<1xi32>, %arg176: tensor<1xi32>):
    %155 = "stablehlo.real_dynamic_slice"(%arg173, %arg174, %arg175, %arg176) : (tensor<4xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x4xf32>, tensor<i32>, tensor<i32>) -> (), sym_name = "dynamic_slice"}> ({
  ^bb0(%arg170: tensor<4x4xf32>, %arg171: tensor<i32>, %arg172: tensor<i32>):
    %154 = "stablehlo.dynamic_slice"(%arg170, %arg171, %arg172) <{slice_sizes = array<i64: 2, 1>}> : (tensor<4x4xf32>, tensor<i32>, tensor<i32>) -> tensor<2x1xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4xf32>, tensor<2xf32>, tensor<ui32>) -> (), sym_name = "dynamic_update_slice"}> ({
  ^bb0(%arg167: tensor<4xf32>, %arg168: tensor<2xf32>, %arg169: tensor<ui32>):
    %153 = "stablehlo.dynamic_update_slice"(%arg167, %arg168, %arg169) : (tensor<4xf32>, tensor<2xf32>, tensor<ui32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<3xf32>, tensor<f32>) -> (), sym_name = "pad"}> ({
  ^bb0(%arg165: tensor<3xf32>, %arg166: tensor<f32>):
    %152 = "stablehlo.pad"(%arg165, %arg166) <{edge_padding_high = array<i64: 2>, edge_padding_low = array<i64: -1>, interior_padding = array<i64: 3>}> : (tensor<3xf32>, tensor<f32>) -> tensor<10xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, tensor<f32>) -> (), sym_name = "dynamic_pad"}> ({
  ^bb0(%arg163: tensor<2xf32>, %arg164: tensor<f32>):
    %148 = "stablehlo.constant"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %149 = "stablehlo.constant"() <{value = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
    %150 = "stablehlo.constant"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %151 = "stablehlo.dynamic_pad"(%arg163, %arg164, %148, %149, %150) : (tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<8xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3x4xbf16>, tensor<4x2x5xbf16>) -> (), sym_name = "dot_general"}> ({
  ^bb0(%arg161: tensor<2x3x4xbf16>, %arg162: tensor<4x2x5xbf16>):
    %147 = "stablehlo.dot_general"(%arg161, %arg162) <{dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>, precision_config = [#stablehlo<precision HIGH>, #stablehlo<precision DEFAULT>]}> : (tensor<2x3x4xbf16>, tensor<4x2x5xbf16>) -> tensor<2x3x5xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "dot_algorithm"}> ({
  ^bb0(%arg159: tensor<2xf32>, %arg160: tensor<2xf32>):
    %146 = "stablehlo.dot_general"(%arg159, %arg160) <{algorithm = #stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>, dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>}> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "dot"}> ({
  ^bb0(%arg157: tensor<2x3xf32>, %arg158: tensor<3xf32>):
    %145 = "stablehlo.dot"(%arg157, %arg158) <{precision_config = [#stablehlo<precision HIGHEST>, #stablehlo<precision HIGHEST>]}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "einsum"}> ({
  ^bb0(%arg155: tensor<2x3xf32>, %arg156: tensor<3xf32>):
    %144 = "stablehlo.einsum"(%arg155, %arg156) <{einsum_config = "ab,b->a"}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "unary_einsum"}> ({
  ^bb0(%arg154: tensor<2x3xf32>):
    %143 = "stablehlo.unary_einsum"(%arg154) <{einsum_config = "ab->a"}> : (tensor<2x3xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<1x8x4xf32>, tensor<3x2x6xf32>) -> (), sym_name = "convolution"}> ({
  ^bb0(%arg152: tensor<1x8x4xf32>, %arg153: tensor<3x2x6xf32>):
    %142 = "stablehlo.convolution"(%arg152, %arg153) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 2 : i64, lhs_dilation = array<i64: 2>, padding = dense<[[1, 2]]> : tensor<1x2xi64>, rhs_dilation = array<i64: 3>, window_reversal = array<i1: true>, window_strides = array<i64: 2>}> : (tensor<1x8x4xf32>, tensor<3x2x6xf32>) -> tensor<1x6x6xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x8x2xf32>, tensor<3x2x4xf32>) -> (), sym_name = "plain_convolution"}> ({
  ^bb0(%arg150: tensor<4x8x2xf32>, %arg151: tensor<3x2x4xf32>):
    %141 = "stablehlo.convolution"(%arg150, %arg151) <{batch_group_count = 2 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 1 : i64}> : (tensor<4x8x2xf32>, tensor<3x2x4xf32>) -> tensor<2x6x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x8x1xf32>, tensor<4x2x3xf32>) -> (), sym_name = "dynamic_conv"}> ({
  ^bb0(%arg148: tensor<2x8x1xf32>, %arg149: tensor<4x2x3xf32>):
    %139 = "stablehlo.constant"() <{value = dense<1> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
    %140 = "stablehlo.dynamic_conv"(%arg148, %arg149, %139) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[f, 0, b]x[o, i, 0]->[0, b, f]>, feature_group_count = 1 : i64}> : (tensor<2x8x1xf32>, tensor<4x2x3xf32>, tensor<1x2xi32>) -> tensor<8x1x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<i1>, tensor<?xf32>, tensor<2xf32>) -> (), sym_name = "if"}> ({
  ^bb0(%arg145: tensor<i1>, %arg146: tensor<?xf32>, %arg147: tensor<2xf32>):
    %138 = "stablehlo.if"(%arg145) ({
      "stablehlo.return"(%arg146) : (tensor<?xf32>) -> ()
    }, {
      "stablehlo.return"(%arg147) : (tensor<2xf32>) -> ()
    }) : (tensor<i1>) -> tensor<?xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<i32>, !stablehlo.token) -> (), sym_name = "case"}> ({
  ^bb0(%arg143: tensor<i32>, %arg144: !stablehlo.token):
    %137 = "stablehlo.case"(%arg143) ({
      "stablehlo.return"(%arg144) : (!stablehlo.token) -> ()
    }, {
      "stablehlo.return"(%arg144) : (!stablehlo.token) -> ()
    }) : (tensor<i32>) -> !stablehlo.token
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<i1>, tensor<2xf32>) -> (), sym_name = "while"}> ({
  ^bb0(%arg137: tensor<i1>, %arg138: tensor<2xf32>):
    %136:2 = "stablehlo.while"(%arg137, %arg138) ({
    ^bb0(%arg141: tensor<i1>, %arg142: tensor<2xf32>):
      "stablehlo.return"(%arg141) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg139: tensor<i1>, %arg140: tensor<2xf32>):
      "stablehlo.return"(%arg139, %arg140) : (tensor<i1>, tensor<2xf32>) -> ()
    }) {a.tag} : (tensor<i1>, tensor<2xf32>) -> (tensor<i1>, tensor<2xf32>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<f32>, tuple<!stablehlo.token>) -> (), sym_name = "tuple"}> ({
  ^bb0(%arg135: tensor<f32>, %arg136: tuple<!stablehlo.token>):
    %135 = "stablehlo.tuple"(%arg135, %arg136) : (tensor<f32>, tuple<!stablehlo.token>) -> tuple<tensor<f32>, tuple<!stablehlo.token>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tuple<tensor<f32>, tensor<2xf32>>) -> (), sym_name = "get_tuple_element"}> ({
  ^bb0(%arg134: tuple<tensor<f32>, tensor<2xf32>>):
    %134 = "stablehlo.get_tuple_element"(%arg134) <{index = 1 : i32}> : (tuple<tensor<f32>, tensor<2xf32>>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, !stablehlo.token) -> (), sym_name = "optimization_barrier"}> ({
  ^bb0(%arg132: tensor<2xf32>, %arg133: !stablehlo.token):
    %133:2 = "stablehlo.optimization_barrier"(%arg132, %arg133) : (tensor<2xf32>, !stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "empty_barrier"}> ({
    "stablehlo.optimization_barrier"() : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3x4xf32>, tensor<f32>) -> (), sym_name = "compact_reduce"}> ({
  ^bb0(%arg128: tensor<2x3x4xf32>, %arg129: tensor<f32>):
    %131 = "stablehlo.reduce"(%arg128, %arg129) <{dimensions = array<i64: 0, 2>}> ({
    ^bb0(%arg130: tensor<f32>, %arg131: tensor<f32>):
      %132 = "stablehlo.maximum"(%arg130, %arg131) : (tensor<f32>, tensor<f32>) -> tensor<f32>
      "stablehlo.return"(%132) : (tensor<f32>) -> ()
    }) : (tensor<2x3x4xf32>, tensor<f32>) -> tensor<3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, tensor<2xi8>, tensor<f32>, tensor<i8>) -> (), sym_name = "reduce"}> ({
  ^bb0(%arg120: tensor<2xf32>, %arg121: tensor<2xi8>, %arg122: tensor<f32>, %arg123: tensor<i8>):
    %130:2 = "stablehlo.reduce"(%arg120, %arg121, %arg122, %arg123) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg124: tensor<f32>, %arg125: tensor<i32>, %arg126: tensor<f32>, %arg127: tensor<i32>):
      "stablehlo.return"(%arg124, %arg125) : (tensor<f32>, tensor<i32>) -> ()
    }) : (tensor<2xf32>, tensor<2xi8>, tensor<f32>, tensor<i8>) -> (tensor<f32>, tensor<i32>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<6xf32>, tensor<f32>) -> (), sym_name = "reduce_window"}> ({
  ^bb0(%arg116: tensor<6xf32>, %arg117: tensor<f32>):
    %129 = "stablehlo.reduce_window"(%arg116, %arg117) <{base_dilations = array<i64: 2>, padding = dense<[[1, 0]]> : tensor<1x2xi64>, window_dilations = array<i64: 2>, window_dimensions = array<i64: 2>, window_strides = array<i64: 3>}> ({
    ^bb0(%arg118: tensor<f32>, %arg119: tensor<f32>):
      "stablehlo.return"(%arg118) : (tensor<f32>) -> ()
    }) : (tensor<6xf32>, tensor<f32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4xf32>, tensor<3xf32>, tensor<f32>, tensor<i1>) -> (), sym_name = "select_and_scatter"}> ({
  ^bb0(%arg108: tensor<4xf32>, %arg109: tensor<3xf32>, %arg110: tensor<f32>, %arg111: tensor<i1>):
    %128 = "stablehlo.select_and_scatter"(%arg108, %arg109, %arg110) <{window_dimensions = array<i64: 2>}> ({
    ^bb0(%arg114: tensor<f32>, %arg115: tensor<f32>):
      "stablehlo.return"(%arg111) : (tensor<i1>) -> ()
    }, {
    ^bb0(%arg112: tensor<f32>, %arg113: tensor<f32>):
      "stablehlo.return"(%arg112) : (tensor<f32>) -> ()
    }) : (tensor<4xf32>, tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "map"}> ({
  ^bb0(%arg104: tensor<2xf32>, %arg105: tensor<2xf32>):
    %127 = "stablehlo.map"(%arg104, %arg105) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg106: tensor<f32>, %arg107: tensor<f32>):
      "stablehlo.return"(%arg106) : (tensor<f32>) -> ()
    }) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<2x3xi1>) -> (), sym_name = "sort"}> ({
  ^bb0(%arg98: tensor<2x3xf32>, %arg99: tensor<2x3xi1>):
    %126:2 = "stablehlo.sort"(%arg98, %arg99) <{dimension = 0 : i64, is_stable = true}> ({
    ^bb0(%arg100: tensor<f32>, %arg101: tensor<f32>, %arg102: tensor<i1>, %arg103: tensor<i1>):
      "stablehlo.return"(%arg102) : (tensor<i1>) -> ()
    }) : (tensor<2x3xf32>, tensor<2x3xi1>) -> (tensor<2x3xf32>, tensor<2x3xi1>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x5x3xf32>, tensor<1x4xi32>) -> (), sym_name = "gather"}> ({
  ^bb0(%arg96: tensor<4x5x3xf32>, %arg97: tensor<1x4xi32>):
    %125 = "stablehlo.gather"(%arg96, %arg97) <{dimension_numbers = #stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [1], start_index_map = [1]>, slice_sizes = array<i64: 1, 1, 2>}> : (tensor<4x5x3xf32>, tensor<1x4xi32>) -> tensor<2x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<5x3xf32>, tensor<4xi32>) -> (), sym_name = "dynamic_gather"}> ({
  ^bb0(%arg94: tensor<5x3xf32>, %arg95: tensor<4xi32>):
    %123 = "stablehlo.constant"() <{value = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %124 = "stablehlo.dynamic_gather"(%arg94, %arg95, %123) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>}> : (tensor<5x3xf32>, tensor<4xi32>, tensor<2xi32>) -> tensor<4x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<5x3xf32>, tensor<4xi32>) -> (), sym_name = "torch_index_select"}> ({
  ^bb0(%arg92: tensor<5x3xf32>, %arg93: tensor<4xi32>):
    %122 = "stablehlo.torch_index_select"(%arg92, %arg93) <{batch_dims = 0 : i64, dim = 0 : i64}> : (tensor<5x3xf32>, tensor<4xi32>) -> tensor<4x3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<5x3xf32>, tensor<4xi32>, tensor<4x2xf32>) -> (), sym_name = "scatter"}> ({
  ^bb0(%arg87: tensor<5x3xf32>, %arg88: tensor<4xi32>, %arg89: tensor<4x2xf32>):
    %121 = "stablehlo.scatter"(%arg87, %arg88, %arg89) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true}> ({
    ^bb0(%arg90: tensor<f32>, %arg91: tensor<f32>):
      "stablehlo.return"(%arg90) : (tensor<f32>) -> ()
    }) : (tensor<5x3xf32>, tensor<4xi32>, tensor<4x2xf32>) -> tensor<5x3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "composite"}> ({
  ^bb0(%arg86: tensor<2xf32>):
    "stablehlo.composite"(%arg86) <{decomposition = @composite, name = "my.op", version = 2 : i32}> : (tensor<2xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "custom_call"}> ({
  ^bb0(%arg85: tensor<2x3xf32>):
    %120 = "stablehlo.custom_call"(%arg85) <{api_version = 4 : i32, backend_config = {a = 1 : i64}, call_target_name = "my call", has_side_effect = true, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], result_layouts = [dense<[0, 1]> : tensor<2xindex>]}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "pin"}> ({
  ^bb0(%arg84: tensor<2xf32>):
    %119 = "stablehlo.custom_call"(%arg84) <{call_target_name = "Pin"}> : (tensor<2xf32>) -> memref<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<3xf32>, memref<2xf32>) -> (), sym_name = "buffer"}> ({
  ^bb0(%arg82: memref<3xf32>, %arg83: memref<2xf32>):
    %118 = "stablehlo.custom_call"(%arg82, %arg83) <{call_target_name = "f", output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 1, operand_tuple_indices = []>]}> : (memref<3xf32>, memref<2xf32>) -> memref<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "batch_norm_inference"}> ({
  ^bb0(%arg77: tensor<4x2xf32>, %arg78: tensor<2xf32>, %arg79: tensor<2xf32>, %arg80: tensor<2xf32>, %arg81: tensor<2xf32>):
    %117 = "stablehlo.batch_norm_inference"(%arg77, %arg78, %arg79, %arg80, %arg81) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<4x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (), sym_name = "batch_norm_training"}> ({
  ^bb0(%arg74: tensor<4x2xf32>, %arg75: tensor<2xf32>, %arg76: tensor<2xf32>):
    %116:3 = "stablehlo.batch_norm_training"(%arg74, %arg75, %arg76) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (), sym_name = "batch_norm_grad"}> ({
  ^bb0(%arg69: tensor<4x2xf32>, %arg70: tensor<2xf32>, %arg71: tensor<2xf32>, %arg72: tensor<2xf32>, %arg73: tensor<4x2xf32>):
    %115:3 = "stablehlo.batch_norm_grad"(%arg69, %arg70, %arg71, %arg72, %arg73) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<4x2xf32>) -> (tensor<4x2xf32>, tensor<2xf32>, tensor<2xf32>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<3x2x5xf32>) -> (), sym_name = "rfft"}> ({
  ^bb0(%arg68: tensor<3x2x5xf32>):
    %114 = "stablehlo.fft"(%arg68) <{fft_length = array<i64: 2, 5>, fft_type = #stablehlo<fft_type RFFT>}> : (tensor<3x2x5xf32>) -> tensor<3x2x3xcomplex<f32>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<3xcomplex<f32>>) -> (), sym_name = "irfft"}> ({
  ^bb0(%arg67: tensor<3xcomplex<f32>>):
    %113 = "stablehlo.fft"(%arg67) <{fft_length = array<i64: 5>, fft_type = #stablehlo<fft_type IRFFT>}> : (tensor<3xcomplex<f32>>) -> tensor<5xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x2xf32>) -> (), sym_name = "cholesky"}> ({
  ^bb0(%arg66: tensor<2x2xf32>):
    %112 = "stablehlo.cholesky"(%arg66) <{lower = true}> : (tensor<2x2xf32>) -> tensor<2x2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x2x2xf32>, tensor<4x2x3xf32>) -> (), sym_name = "triangular_solve"}> ({
  ^bb0(%arg64: tensor<4x2x2xf32>, %arg65: tensor<4x2x3xf32>):
    %111 = "stablehlo.triangular_solve"(%arg64, %arg65) <{left_side = true, lower = true, transpose_a = #stablehlo<transpose ADJOINT>, unit_diagonal = false}> : (tensor<4x2x2xf32>, tensor<4x2x3xf32>) -> tensor<4x2x3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<f32>, tensor<f32>) -> (), sym_name = "rng"}> ({
  ^bb0(%arg62: tensor<f32>, %arg63: tensor<f32>):
    %109 = "stablehlo.constant"() <{value = dense<3> : tensor<1xi32>}> : () -> tensor<1xi32>
    %110 = "stablehlo.rng"(%arg62, %arg63, %109) <{rng_distribution = #stablehlo<rng_distribution NORMAL>}> : (tensor<f32>, tensor<f32>, tensor<1xi32>) -> tensor<3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xui64>) -> (), sym_name = "rng_bit_generator"}> ({
  ^bb0(%arg61: tensor<2xui64>):
    %108:2 = "stablehlo.rng_bit_generator"(%arg61) <{rng_algorithm = #stablehlo<rng_algorithm THREE_FRY>}> : (tensor<2xui64>) -> (tensor<2xui64>, tensor<4xui32>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "create_token"}> ({
    %107 = "stablehlo.create_token"() : () -> !stablehlo.token
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (!stablehlo.token, !stablehlo.token) -> (), sym_name = "after_all"}> ({
  ^bb0(%arg59: !stablehlo.token, %arg60: !stablehlo.token):
    %106 = "stablehlo.after_all"(%arg59, %arg60) : (!stablehlo.token, !stablehlo.token) -> !stablehlo.token
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "replica_id"}> ({
    %105 = "stablehlo.replica_id"() : () -> tensor<ui32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "partition_id"}> ({
    %104 = "stablehlo.partition_id"() : () -> tensor<ui32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (!stablehlo.token) -> (), sym_name = "infeed"}> ({
  ^bb0(%arg58: !stablehlo.token):
    %103:2 = "stablehlo.infeed"(%arg58) <{infeed_config = "", layout = [[0]]}> : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, !stablehlo.token) -> (), sym_name = "outfeed"}> ({
  ^bb0(%arg56: tensor<2xf32>, %arg57: !stablehlo.token):
    %102 = "stablehlo.outfeed"(%arg56, %arg57) <{outfeed_config = ""}> : (tensor<2xf32>, !stablehlo.token) -> !stablehlo.token
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, !stablehlo.token) -> (), sym_name = "send"}> ({
  ^bb0(%arg54: tensor<2xf32>, %arg55: !stablehlo.token):
    %101 = "stablehlo.send"(%arg54, %arg55) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>, is_host_transfer = true}> : (tensor<2xf32>, !stablehlo.token) -> !stablehlo.token
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (!stablehlo.token) -> (), sym_name = "recv"}> ({
  ^bb0(%arg53: !stablehlo.token):
    %100:2 = "stablehlo.recv"(%arg53) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>}> : (!stablehlo.token) -> (tensor<2xf32>, !stablehlo.token)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, tensor<3xi32>) -> (), sym_name = "all_gather"}> ({
  ^bb0(%arg51: tensor<2xf32>, %arg52: tensor<3xi32>):
    %99:2 = "stablehlo.all_gather"(%arg51, %arg52) <{all_gather_dim = 0 : i64, channel_handle = #stablehlo.channel_handle<handle = 1, type = 0>, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids}> : (tensor<2xf32>, tensor<3xi32>) -> (tensor<4xf32>, tensor<6xi32>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>, tensor<3xf16>) -> (), sym_name = "all_reduce"}> ({
  ^bb0(%arg47: tensor<2xf32>, %arg48: tensor<3xf16>):
    %98:2 = "stablehlo.all_reduce"(%arg47, %arg48) <{replica_groups = dense<[[0, -1]]> : tensor<1x2xi64>}> ({
    ^bb0(%arg49: tensor<f32>, %arg50: tensor<f32>):
      "stablehlo.return"(%arg49) : (tensor<f32>) -> ()
    }) : (tensor<2xf32>, tensor<3xf16>) -> (tensor<2xf32>, tensor<3xf32>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x3xf32>) -> (), sym_name = "reduce_scatter"}> ({
  ^bb0(%arg44: tensor<4x3xf32>):
    %97 = "stablehlo.reduce_scatter"(%arg44) <{replica_groups = dense<[[1, 0]]> : tensor<1x2xi64>, scatter_dimension = 0 : i64}> ({
    ^bb0(%arg45: tensor<f32>, %arg46: tensor<f32>):
      "stablehlo.return"(%arg45) : (tensor<f32>) -> ()
    }) : (tensor<4x3xf32>) -> tensor<2x3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x3xf32>) -> (), sym_name = "all_to_all"}> ({
  ^bb0(%arg43: tensor<4x3xf32>):
    %96 = "stablehlo.all_to_all"(%arg43) <{concat_dimension = 1 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<4x3xf32>) -> tensor<2x6xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "collective_broadcast"}> ({
  ^bb0(%arg42: tensor<2xf32>):
    %95 = "stablehlo.collective_broadcast"(%arg42) <{replica_groups = dense<[[3, 1]]> : tensor<1x2xi64>}> : (tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "collective_permute"}> ({
  ^bb0(%arg41: tensor<2xf32>):
    %94 = "stablehlo.collective_permute"(%arg41) <{source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>}> : (tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "cross_replica_sum"}> ({
  ^bb0(%arg40: tensor<2xf32>):
    %93 = "stablehlo.cross-replica-sum"(%arg40) <{replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>}> : (tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (!stablehlo.future<tensor<2xf32>>) -> (), sym_name = "async_done"}> ({
  ^bb0(%arg39: !stablehlo.future<tensor<2xf32>>):
    %92 = "stablehlo.async_done"(%arg39) : (!stablehlo.future<tensor<2xf32>>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "chlo_constant"}> ({
    %91 = "chlo.constant"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?xf32>) -> (), sym_name = "constant_like"}> ({
  ^bb0(%arg38: tensor<?xf32>):
    %90 = "chlo.constant_like"(%arg38) <{value = 1 : i32}> : (tensor<?xf32>) -> tensor<?xi32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<2xf32>) -> (), sym_name = "broadcast_compare"}> ({
  ^bb0(%arg36: tensor<2x3xf32>, %arg37: tensor<2xf32>):
    %89 = "chlo.broadcast_compare"(%arg36, %arg37) <{broadcast_dimensions = array<i64: 0>, comparison_direction = #chlo<comparison_direction GE>}> : (tensor<2x3xf32>, tensor<2xf32>) -> tensor<2x3xi1>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x1xf32>, tensor<3xf32>) -> (), sym_name = "broadcast_complex"}> ({
  ^bb0(%arg34: tensor<2x1xf32>, %arg35: tensor<3xf32>):
    %88 = "chlo.broadcast_complex"(%arg34, %arg35) : (tensor<2x1xf32>, tensor<3xf32>) -> tensor<2x3xcomplex<f32>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<3xi1>, tensor<2x1xf32>, tensor<?xf32>) -> (), sym_name = "broadcast_select"}> ({
  ^bb0(%arg31: tensor<3xi1>, %arg32: tensor<2x1xf32>, %arg33: tensor<?xf32>):
    %87 = "chlo.broadcast_select"(%arg31, %arg32, %arg33) : (tensor<3xi1>, tensor<2x1xf32>, tensor<?xf32>) -> tensor<2x3xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x3xf32>) -> (), sym_name = "top_k"}> ({
  ^bb0(%arg30: tensor<4x3xf32>):
    %86:2 = "chlo.top_k"(%arg30) <{k = 2 : i64}> : (tensor<4x3xf32>) -> (tensor<4x2xf32>, tensor<4x2xi32>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<6x3xf32>, tensor<2x3x4xf32>, tensor<2xi32>) -> (), sym_name = "ragged_rows"}> ({
  ^bb0(%arg27: tensor<6x3xf32>, %arg28: tensor<2x3x4xf32>, %arg29: tensor<2xi32>):
    %85 = "chlo.ragged_dot"(%arg27, %arg28, %arg29) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<6x3xf32>, tensor<2x3x4xf32>, tensor<2xi32>) -> tensor<6x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<6x3xf32>, tensor<4x3xf32>, tensor<2xi32>) -> (), sym_name = "ragged_sum"}> ({
  ^bb0(%arg24: tensor<6x3xf32>, %arg25: tensor<4x3xf32>, %arg26: tensor<2xi32>):
    %84 = "chlo.ragged_dot"(%arg24, %arg25, %arg26) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [1]>}> : (tensor<6x3xf32>, tensor<4x3xf32>, tensor<2xi32>) -> tensor<2x6x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<5x6x3xf32>, tensor<5x3x4xf32>, tensor<2xi32>) -> (), sym_name = "ragged_batch"}> ({
  ^bb0(%arg21: tensor<5x6x3xf32>, %arg22: tensor<5x3x4xf32>, %arg23: tensor<2xi32>):
    %83 = "chlo.ragged_dot"(%arg21, %arg22, %arg23) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0]>}> : (tensor<5x6x3xf32>, tensor<5x3x4xf32>, tensor<2xi32>) -> tensor<5x6x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<5x6x3xf32>, tensor<2x5x3x4xf32>, tensor<5x2xi32>) -> (), sym_name = "ragged_in_batches"}> ({
  ^bb0(%arg18: tensor<5x6x3xf32>, %arg19: tensor<2x5x3x4xf32>, %arg20: tensor<5x2xi32>):
    %82 = "chlo.ragged_dot"(%arg18, %arg19, %arg20) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2], lhs_ragged_dimensions = [1], rhs_group_dimensions = [0]>}> : (tensor<5x6x3xf32>, tensor<2x5x3x4xf32>, tensor<5x2xi32>) -> tensor<5x6x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<5x6x3xf32>, tensor<5x3x4xf32>, tensor<5x2xi32>) -> (), sym_name = "ragged_sum_in_batches"}> ({
  ^bb0(%arg15: tensor<5x6x3xf32>, %arg16: tensor<5x3x4xf32>, %arg17: tensor<5x2xi32>):
    %81 = "chlo.ragged_dot"(%arg15, %arg16, %arg17) <{ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [2]>}> : (tensor<5x6x3xf32>, tensor<5x3x4xf32>, tensor<5x2xi32>) -> tensor<2x5x6x4xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "scan"}> ({
  ^bb0(%arg11: tensor<2x3xf32>, %arg12: tensor<3xf32>):
    %80:2 = "chlo.scan"(%arg11, %arg12) <{dimension = 0 : i64, is_reverse = true, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg13: tensor<3xf32>, %arg14: tensor<3xf32>):
      "stablehlo.return"(%arg13, %arg14) : (tensor<3xf32>, tensor<3xf32>) -> ()
    }) : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "unary_floats"}> ({
  ^bb0(%arg10: tensor<2xf32>):
    %63 = "stablehlo.negate"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %64 = "stablehlo.sign"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %65 = "stablehlo.ceil"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %66 = "stablehlo.floor"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %67 = "stablehlo.round_nearest_afz"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %68 = "stablehlo.round_nearest_even"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %69 = "stablehlo.cbrt"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %70 = "stablehlo.cosine"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %71 = "stablehlo.exponential_minus_one"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %72 = "stablehlo.log"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %73 = "stablehlo.log_plus_one"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %74 = "stablehlo.logistic"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %75 = "stablehlo.rsqrt"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %76 = "stablehlo.sine"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %77 = "stablehlo.sqrt"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %78 = "stablehlo.tan"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    %79 = "stablehlo.tanh"(%arg10) : (tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xi32>) -> (), sym_name = "unary_integers"}> ({
  ^bb0(%arg9: tensor<2xi32>):
    %60 = "stablehlo.not"(%arg9) : (tensor<2xi32>) -> tensor<2xi32>
    %61 = "stablehlo.popcnt"(%arg9) : (tensor<2xi32>) -> tensor<2xi32>
    %62 = "stablehlo.count_leading_zeros"(%arg9) : (tensor<2xi32>) -> tensor<2xi32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "binary_floats"}> ({
  ^bb0(%arg8: tensor<2xf32>):
    %51 = "stablehlo.add"(%arg8, %arg8) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %52 = "stablehlo.subtract"(%arg8, %arg8) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %53 = "stablehlo.multiply"(%arg8, %arg8) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %54 = "stablehlo.divide"(%arg8, %arg8) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %55 = "stablehlo.remainder"(%arg8, %arg8) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %56 = "stablehlo.power"(%arg8, %arg8) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %57 = "stablehlo.atan2"(%arg8, %arg8) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %58 = "stablehlo.maximum"(%arg8, %arg8) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %59 = "stablehlo.minimum"(%arg8, %arg8) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xi32>) -> (), sym_name = "binary_integers"}> ({
  ^bb0(%arg7: tensor<2xi32>):
    %45 = "stablehlo.and"(%arg7, %arg7) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %46 = "stablehlo.or"(%arg7, %arg7) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %47 = "stablehlo.xor"(%arg7, %arg7) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %48 = "stablehlo.shift_left"(%arg7, %arg7) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %49 = "stablehlo.shift_right_arithmetic"(%arg7, %arg7) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %50 = "stablehlo.shift_right_logical"(%arg7, %arg7) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<*xf32>) -> (), sym_name = "functions"}> ({
  ^bb0(%arg6: tensor<*xf32>):
    %28 = "chlo.acos"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %29 = "chlo.acosh"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %30 = "chlo.asin"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %31 = "chlo.asinh"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %32 = "chlo.atan"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %33 = "chlo.atanh"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %34 = "chlo.bessel_i1e"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %35 = "chlo.conj"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %36 = "chlo.cosh"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %37 = "chlo.sinh"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %38 = "chlo.square"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %39 = "chlo.tan"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %40 = "chlo.digamma"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %41 = "chlo.erf"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %42 = "chlo.erf_inv"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %43 = "chlo.erfc"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    %44 = "chlo.lgamma"(%arg6) : (tensor<*xf32>) -> tensor<*xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xcomplex<f32>>) -> (), sym_name = "complex_function"}> ({
  ^bb0(%arg5: tensor<2xcomplex<f32>>):
    %27 = "chlo._asin_acos_kernel"(%arg5) : (tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "tests"}> ({
  ^bb0(%arg4: tensor<2xf32>):
    %24 = "chlo.is_inf"(%arg4) : (tensor<2xf32>) -> tensor<2xi1>
    %25 = "chlo.is_neg_inf"(%arg4) : (tensor<2xf32>) -> tensor<2xi1>
    %26 = "chlo.is_pos_inf"(%arg4) : (tensor<2xf32>) -> tensor<2xi1>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xf32>) -> (), sym_name = "functions_of_two"}> ({
  ^bb0(%arg3: tensor<2xf32>):
    %9 = "chlo.next_after"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %10 = "chlo.polygamma"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %11 = "chlo.zeta"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %12 = "chlo.broadcast_add"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %13 = "chlo.broadcast_subtract"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %14 = "chlo.broadcast_multiply"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %15 = "chlo.broadcast_divide"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %16 = "chlo.broadcast_remainder"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %17 = "chlo.broadcast_power"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %18 = "chlo.broadcast_maximum"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %19 = "chlo.broadcast_minimum"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %20 = "chlo.broadcast_atan2"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %21 = "chlo.broadcast_next_after"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %22 = "chlo.broadcast_polygamma"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    %23 = "chlo.broadcast_zeta"(%arg3, %arg3) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<2xi32>) -> (), sym_name = "functions_of_integers"}> ({
  ^bb0(%arg2: tensor<2xi32>):
    %2 = "chlo.mulhi"(%arg2, %arg2) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %3 = "chlo.broadcast_and"(%arg2, %arg2) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %4 = "chlo.broadcast_or"(%arg2, %arg2) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %5 = "chlo.broadcast_xor"(%arg2, %arg2) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %6 = "chlo.broadcast_shift_left"(%arg2, %arg2) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %7 = "chlo.broadcast_shift_right_arithmetic"(%arg2, %arg2) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    %8 = "chlo.broadcast_shift_right_logical"(%arg2, %arg2) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4xf32>) -> (), sym_name = "async_start"}> ({
  ^bb0(%arg0: tensor<4xf32>):
    %0 = "stablehlo.async_start"(%arg0) ({
    ^bb0(%arg1: tensor<4xf32>):
      %1 = "stablehlo.slice"(%arg1) <{limit_indices = array<i64: 2>, start_indices = array<i64: 0>, strides = array<i64: 1>}> : (tensor<4xf32>) -> tensor<2xf32>
      "stablehlo.return"(%1) : (tensor<2xf32>) -> ()
    }) : (tensor<4xf32>) -> !stablehlo.future<tensor<2xf32>>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = () -> (), sym_name = "composite_with_region"}> ({
    "stablehlo.composite"() <{decomposition = @composite_with_region, name = "my.loop"}> ({
      "stablehlo.return"() : () -> ()
    }) : () -> ()
    "func.return"() : () -> ()
  }) : () -> ()
}) : () -> ()
