// A convolution, a batch norm and a dense layer from Flax, with random weights, as jax.export writes them.
module @jit_classify attributes {jax.uses_shape_polymorphism = true, mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<?x8x8x1xf32>) -> (tensor<?x3xf32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<1> : tensor<i32>
    %0 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x8x8x1xf32>) -> tensor<i32>
    %1 = stablehlo.compare GE, %0, %c, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.custom_call @shape_assertion(%1, %0) {api_version = 2 : i32, error_message = "Input shapes do not match the polymorphic shapes specification. Expected value >= 1 for dimension variable 'b'. Using the following polymorphic shapes specifications: args[0].shape = (b, 8, 8, 1). Obtained dimension variables: 'b' = {0} from specification 'b' for dimension args[0].shape[0] (= {0}), . Please see https://docs.jax.dev/en/latest/export/shape_poly.html#shape-assertion-errors for more details.", has_side_effect = true} : (tensor<i1>, tensor<i32>) -> ()
    %2 = call @_wrapped_jax_export_main(%0, %arg0) : (tensor<i32>, tensor<?x8x8x1xf32>) -> tensor<?x3xf32>
    return %2 : tensor<?x3xf32>
  }
  func.func private @_wrapped_jax_export_main(%arg0: tensor<i32> {jax.global_constant = "b"}, %arg1: tensor<?x8x8x1xf32>) -> (tensor<?x3xf32> {jax.result_info = "result"}) {
    %c = stablehlo.constant dense<1> : tensor<1xi32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %c_0 = stablehlo.constant dense<3> : tensor<1xi32>
    %cst_1 = stablehlo.constant dense<6.400000e+01> : tensor<f32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %cst_3 = stablehlo.constant dense<9.99999974E-6> : tensor<f32>
    %c_4 = stablehlo.constant dense<4> : tensor<1xi32>
    %c_5 = stablehlo.constant dense<8> : tensor<1xi32>
    %cst_6 = stablehlo.constant dense<[[[[0.000000e+00, -1.400000e-01, 6.500000e-01, 5.000000e-01]], [[-1.360000e+00, -0.939999997, -9.000000e-02, -2.100000e-01]], [[1.100000e-01, 1.100000e-01, 1.060000e+00, -5.600000e-01]]], [[[-1.900000e-01, 1.020000e+00, 3.200000e-01, 3.300000e-01]], [[-2.600000e-01, -0.819999992, 8.000000e-02, 5.000000e-02]], [[-6.100000e-01, -3.400000e-01, -4.000000e-02, -4.700000e-01]]], [[[-5.000000e-02, 5.000000e-02, 2.000000e-02, -2.500000e-01]], [[3.000000e-01, 4.500000e-01, 1.600000e-01, -4.100000e-01]], [[3.700000e-01, -2.500000e-01, 4.400000e-01, -5.400000e-01]]]]> : tensor<3x3x1x4xf32>
    %cst_7 = stablehlo.constant dense<[6.300000e-01, 0.899999976, 0.699999988, 7.600000e-01]> : tensor<4xf32>
    %cst_8 = stablehlo.constant dense<[1.010000e+00, 1.450000e+00, 6.400000e-01, 1.450000e+00]> : tensor<4xf32>
    %cst_9 = stablehlo.constant dense<[8.100000e-01, 9.200000e-01, 1.330000e+00, 9.100000e-01]> : tensor<4xf32>
    %cst_10 = stablehlo.constant dense<[0.829999983, 1.290000e+00, 8.000000e-01, 0.949999988]> : tensor<4xf32>
    %cst_11 = stablehlo.constant dense<[1.050000e+00, 5.300000e-01, 1.250000e+00, 1.040000e+00]> : tensor<4xf32>
    %cst_12 = stablehlo.constant dense<[[-1.600000e-01, 3.000000e-02, 1.400000e-01], [-4.900000e-01, -5.500000e-01, 1.000000e-01], [-2.300000e-01, 1.200000e-01, 3.800000e-01], [-0.819999992, 1.300000e-01, 6.100000e-01]]> : tensor<4x3xf32>
    %cst_13 = stablehlo.constant dense<[1.360000e+00, 1.380000e+00, 9.700000e-01]> : tensor<3xf32>
    %0 = stablehlo.convolution(%arg1, %cst_6) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {pad = [[1, 1], [1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<?x8x8x1xf32>, tensor<3x3x1x4xf32>) -> tensor<?x8x8x4xf32>
    %1 = stablehlo.reshape %cst_7 : (tensor<4xf32>) -> tensor<1x1x1x4xf32>
    %2 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %3 = stablehlo.concatenate %2, %c_5, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %4 = stablehlo.dynamic_broadcast_in_dim %1, %3, dims = [0, 1, 2, 3] : (tensor<1x1x1x4xf32>, tensor<4xi32>) -> tensor<?x8x8x4xf32>
    %5 = stablehlo.add %0, %4 : tensor<?x8x8x4xf32>
    %6 = stablehlo.broadcast_in_dim %cst_8, dims = [3] : (tensor<4xf32>) -> tensor<1x1x1x4xf32>
    %7 = stablehlo.broadcast_in_dim %cst_9, dims = [3] : (tensor<4xf32>) -> tensor<1x1x1x4xf32>
    %8 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %9 = stablehlo.concatenate %8, %c_5, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %10 = stablehlo.dynamic_broadcast_in_dim %6, %9, dims = [0, 1, 2, 3] : (tensor<1x1x1x4xf32>, tensor<4xi32>) -> tensor<?x8x8x4xf32>
    %11 = stablehlo.subtract %5, %10 : tensor<?x8x8x4xf32>
    %12 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<1x1x1x4xf32>
    %13 = stablehlo.add %7, %12 : tensor<1x1x1x4xf32>
    %14 = stablehlo.rsqrt %13 : tensor<1x1x1x4xf32>
    %15 = stablehlo.reshape %cst_10 : (tensor<4xf32>) -> tensor<1x1x1x4xf32>
    %16 = stablehlo.multiply %14, %15 : tensor<1x1x1x4xf32>
    %17 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %18 = stablehlo.concatenate %17, %c_5, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %19 = stablehlo.dynamic_broadcast_in_dim %16, %18, dims = [0, 1, 2, 3] : (tensor<1x1x1x4xf32>, tensor<4xi32>) -> tensor<?x8x8x4xf32>
    %20 = stablehlo.multiply %11, %19 : tensor<?x8x8x4xf32>
    %21 = stablehlo.reshape %cst_11 : (tensor<4xf32>) -> tensor<1x1x1x4xf32>
    %22 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %23 = stablehlo.concatenate %22, %c_5, %c_5, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %24 = stablehlo.dynamic_broadcast_in_dim %21, %23, dims = [0, 1, 2, 3] : (tensor<1x1x1x4xf32>, tensor<4xi32>) -> tensor<?x8x8x4xf32>
    %25 = stablehlo.add %20, %24 : tensor<?x8x8x4xf32>
    %26 = call @relu(%arg0, %25) : (tensor<i32>, tensor<?x8x8x4xf32>) -> tensor<?x8x8x4xf32>
    %27 = stablehlo.reduce(%26 init: %cst_2) applies stablehlo.add across dimensions = [1, 2] : (tensor<?x8x8x4xf32>, tensor<f32>) -> tensor<?x4xf32>
    %28 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %29 = stablehlo.concatenate %28, %c_4, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %30 = stablehlo.dynamic_broadcast_in_dim %cst_1, %29, dims = [] : (tensor<f32>, tensor<2xi32>) -> tensor<?x4xf32>
    %31 = stablehlo.divide %27, %30 : tensor<?x4xf32>
    %32 = stablehlo.dot_general %31, %cst_12, contracting_dims = [1] x [0] : (tensor<?x4xf32>, tensor<4x3xf32>) -> tensor<?x3xf32>
    %33 = stablehlo.reshape %cst_13 : (tensor<3xf32>) -> tensor<1x3xf32>
    %34 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %35 = stablehlo.concatenate %34, %c_0, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %36 = stablehlo.dynamic_broadcast_in_dim %33, %35, dims = [0, 1] : (tensor<1x3xf32>, tensor<2xi32>) -> tensor<?x3xf32>
    %37 = stablehlo.add %32, %36 : tensor<?x3xf32>
    %38 = stablehlo.reduce(%37 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<?x3xf32>, tensor<f32>) -> tensor<?xf32>
    %39 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %40 = stablehlo.dynamic_broadcast_in_dim %cst, %39, dims = [] : (tensor<f32>, tensor<1xi32>) -> tensor<?xf32>
    %41 = stablehlo.maximum %40, %38 : tensor<?xf32>
    %42 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %43 = stablehlo.concatenate %42, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %44 = stablehlo.dynamic_broadcast_in_dim %41, %43, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %45 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %46 = stablehlo.concatenate %45, %c_0, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %47 = stablehlo.dynamic_broadcast_in_dim %44, %46, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x3xf32>
    %48 = stablehlo.subtract %37, %47 : tensor<?x3xf32>
    %49 = stablehlo.exponential %48 : tensor<?x3xf32>
    %50 = stablehlo.reduce(%49 init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<?x3xf32>, tensor<f32>) -> tensor<?xf32>
    %51 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %52 = stablehlo.concatenate %51, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %53 = stablehlo.dynamic_broadcast_in_dim %50, %52, dims = [0] : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x1xf32>
    %54 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %55 = stablehlo.concatenate %54, %c_0, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %56 = stablehlo.dynamic_broadcast_in_dim %53, %55, dims = [0, 1] : (tensor<?x1xf32>, tensor<2xi32>) -> tensor<?x3xf32>
    %57 = stablehlo.divide %49, %56 : tensor<?x3xf32>
    return %57 : tensor<?x3xf32>
  }
  func.func private @relu(%arg0: tensor<i32> {jax.global_constant = "b"}, %arg1: tensor<?x8x8x4xf32>) -> tensor<?x8x8x4xf32> {
    %c = stablehlo.constant dense<4> : tensor<1xi32>
    %c_0 = stablehlo.constant dense<8> : tensor<1xi32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.reshape %arg0 : (tensor<i32>) -> tensor<1xi32>
    %1 = stablehlo.concatenate %0, %c_0, %c_0, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<4xi32>
    %2 = stablehlo.dynamic_broadcast_in_dim %cst, %1, dims = [] : (tensor<f32>, tensor<4xi32>) -> tensor<?x8x8x4xf32>
    %3 = stablehlo.maximum %arg1, %2 : tensor<?x8x8x4xf32>
    return %3 : tensor<?x8x8x4xf32>
  }
}
