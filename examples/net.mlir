// A small residual network with random weights, in the form that torch-mlir exports.
module {
  func.func @main(%arg0: tensor<1x3x8x8xf32>) -> tensor<1x10xf32> {
    %0 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %2 = "tosa.const"() <{values = dense<9.99999974E-6> : tensor<1xf32>}> : () -> tensor<1xf32>
    %3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<4xf32>}> : () -> tensor<4xf32>
    %4 = tosa.const_shape {values = dense<[1, 4, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %5 = tosa.transpose %arg0 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x3x8x8xf32>) -> tensor<1x8x8x3xf32>
    %6 = "tosa.const"() <{values = dense_resource<conv1.weight> : tensor<4x3x3x3xf32>}> : () -> tensor<4x3x3x3xf32>
    %7 = tosa.conv2d %5, %6, %3, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x8x8x3xf32>, tensor<4x3x3x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x4xf32>
    %8 = tosa.transpose %7 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x8x8x4xf32>) -> tensor<1x4x8x8xf32>
    %9 = "tosa.const"() <{values = dense_resource<norm1.variance> : tensor<4xf32>}> : () -> tensor<4xf32>
    %10 = tosa.add %9, %2 : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
    %11 = tosa.rsqrt %10 : (tensor<4xf32>) -> tensor<4xf32>
    %12 = tosa.reshape %11, %4 : (tensor<4xf32>, !tosa.shape<4>) -> tensor<1x4x1x1xf32>
    %13 = "tosa.const"() <{values = dense_resource<norm1.mean> : tensor<1x4x1x1xf32>}> : () -> tensor<1x4x1x1xf32>
    %14 = tosa.sub %8, %13 : (tensor<1x4x8x8xf32>, tensor<1x4x1x1xf32>) -> tensor<1x4x8x8xf32>
    %15 = tosa.mul %14, %12, %1 : (tensor<1x4x8x8xf32>, tensor<1x4x1x1xf32>, tensor<1xi8>) -> tensor<1x4x8x8xf32>
    %16 = "tosa.const"() <{values = dense_resource<norm1.weight> : tensor<1x4x1x1xf32>}> : () -> tensor<1x4x1x1xf32>
    %17 = tosa.mul %15, %16, %1 : (tensor<1x4x8x8xf32>, tensor<1x4x1x1xf32>, tensor<1xi8>) -> tensor<1x4x8x8xf32>
    %18 = "tosa.const"() <{values = dense_resource<norm1.bias> : tensor<1x4x1x1xf32>}> : () -> tensor<1x4x1x1xf32>
    %19 = tosa.add %17, %18 : (tensor<1x4x8x8xf32>, tensor<1x4x1x1xf32>) -> tensor<1x4x8x8xf32>
    %20 = tosa.clamp %19 {max_val = 3.40282347E+38 : f32, min_val = 0.000000e+00 : f32} : (tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32>
    %21 = tosa.transpose %20 {perms = array<i32: 0, 2, 3, 1>} : (tensor<1x4x8x8xf32>) -> tensor<1x8x8x4xf32>
    %22 = "tosa.const"() <{values = dense_resource<conv2.weight> : tensor<4x3x3x4xf32>}> : () -> tensor<4x3x3x4xf32>
    %23 = tosa.conv2d %21, %22, %3, %0, %0 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x8x8x4xf32>, tensor<4x3x3x4xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x8x4xf32>
    %24 = tosa.transpose %23 {perms = array<i32: 0, 3, 1, 2>} : (tensor<1x8x8x4xf32>) -> tensor<1x4x8x8xf32>
    %25 = "tosa.const"() <{values = dense_resource<norm2.variance> : tensor<4xf32>}> : () -> tensor<4xf32>
    %26 = tosa.add %25, %2 : (tensor<4xf32>, tensor<1xf32>) -> tensor<4xf32>
    %27 = tosa.rsqrt %26 : (tensor<4xf32>) -> tensor<4xf32>
    %28 = tosa.reshape %27, %4 : (tensor<4xf32>, !tosa.shape<4>) -> tensor<1x4x1x1xf32>
    %29 = "tosa.const"() <{values = dense_resource<norm2.mean> : tensor<1x4x1x1xf32>}> : () -> tensor<1x4x1x1xf32>
    %30 = tosa.sub %24, %29 : (tensor<1x4x8x8xf32>, tensor<1x4x1x1xf32>) -> tensor<1x4x8x8xf32>
    %31 = tosa.mul %30, %28, %1 : (tensor<1x4x8x8xf32>, tensor<1x4x1x1xf32>, tensor<1xi8>) -> tensor<1x4x8x8xf32>
    %32 = "tosa.const"() <{values = dense_resource<norm2.weight> : tensor<1x4x1x1xf32>}> : () -> tensor<1x4x1x1xf32>
    %33 = tosa.mul %31, %32, %1 : (tensor<1x4x8x8xf32>, tensor<1x4x1x1xf32>, tensor<1xi8>) -> tensor<1x4x8x8xf32>
    %34 = "tosa.const"() <{values = dense_resource<norm2.bias> : tensor<1x4x1x1xf32>}> : () -> tensor<1x4x1x1xf32>
    %35 = tosa.add %33, %34 : (tensor<1x4x8x8xf32>, tensor<1x4x1x1xf32>) -> tensor<1x4x8x8xf32>
    %36 = tosa.add %35, %20 : (tensor<1x4x8x8xf32>, tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32>
    %37 = tosa.clamp %36 {max_val = 3.40282347E+38 : f32, min_val = 0.000000e+00 : f32} : (tensor<1x4x8x8xf32>) -> tensor<1x4x8x8xf32>
    %38 = tosa.reduce_sum %37 {axis = 3 : i32} : (tensor<1x4x8x8xf32>) -> tensor<1x4x8x1xf32>
    %39 = tosa.reduce_sum %38 {axis = 2 : i32} : (tensor<1x4x8x1xf32>) -> tensor<1x4x1x1xf32>
    %40 = "tosa.const"() <{values = dense<1.562500e-02> : tensor<1x1x1x1xf32>}> : () -> tensor<1x1x1x1xf32>
    %41 = tosa.mul %39, %40, %1 : (tensor<1x4x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xi8>) -> tensor<1x4x1x1xf32>
    %42 = tosa.const_shape {values = dense<[1, 1, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
    %43 = tosa.reshape %41, %42 : (tensor<1x4x1x1xf32>, !tosa.shape<3>) -> tensor<1x1x4xf32>
    %44 = "tosa.const"() <{values = dense_resource<head.weight> : tensor<1x4x10xf32>}> : () -> tensor<1x4x10xf32>
    %45 = tosa.matmul %43, %44, %0, %0 : (tensor<1x1x4xf32>, tensor<1x4x10xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x10xf32>
    %46 = tosa.const_shape {values = dense<[1, 10]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %47 = tosa.reshape %45, %46 : (tensor<1x1x10xf32>, !tosa.shape<2>) -> tensor<1x10xf32>
    %48 = "tosa.const"() <{values = dense_resource<head.bias> : tensor<1x10xf32>}> : () -> tensor<1x10xf32>
    %49 = tosa.add %47, %48 : (tensor<1x10xf32>, tensor<1x10xf32>) -> tensor<1x10xf32>
    return %49 : tensor<1x10xf32>
  }
}

{-#
  dialect_resources: {
    builtin: {
      conv1.weight: "0x04000000F4FDD43D6DE77B3E83C0CA3D2731C8BE96438B3E4C37093E2FDD24BE0E2D323E643BDF3D5839B43DBC74133C9EEF273ED34D62BE39B448BDE17A14BEEC51383EA69B443C5839B4BDD7A370BE2DB29DBD6F12033BE7FBA9BDF0A7C63EBE9F9A3EC52050BFE92611BFF4FD54BD4A0C02BE6F12833DB81E853D5C8F223F0C02ABBE8B6CE7BD91ED1C3FF0A7463EA8C64B3E2DB21DBE91EDFCBECDCC4C3D022B073D7F6ABCBE85EB51BE5839B4BC60E590BE6891EDBC6891ED3C5839343CE3A51BBEA245363E39B4883EA69BC43D48E17ABE8941603E9A9919BE022B873E2FDDA4BEBA498C3EA69BC4BB0000C0BE1283C0BD6F12833C9EEFA73D3D0A97BEE7FBA9BE8FC2753D295C0FBE7368913DD578693EA470FDBEE3A59B3D6DE7BB3EA245B6BDFED478BE8B6C673EE3A59B3D5EBA893EF4FDD4BD0AD7E3BE022B07BD4C3709BE8D976E3E68916D3D355EFABED9CEB7BE14AE873E60E5503EA69B44BE000000804C37093E4E62103EF0A7863E2DB29D3D4260E5BC77BE9FBDD34DA23ECDCC2CBF31082CBD0AD7233CD122DBBECDCCCC3D14AE47BEA69B843EE3A51BBDF2D24D3E5A64BB3E1F85EB3DF0A786BEB072E8BE",
      norm1.variance: "0x04000000A4705D3F5C8F623FF6281C3F6F12633F",
      norm1.mean: "0x04000000E3A51BBD7B142E3E4260E53BA69B443B",
      norm1.weight: "0x040000009CC4903FB29DBF3F508D973FD7A3B03F",
      norm1.bias: "0x04000000F6289C3EF6289CBE7F6AFCBE6DE7FB3D",
      conv2.weight: "0x040000008195433F9A9999BE0000C0BE7D3F353E250681BEE3A51BBEF4FDD4BD0AD7233E23DBF9BDE7FBA93D871659BD378981BEA69BC4BD85EB91BE6F12033B448BACBE9EEFA7BE77BEDF3E6F1283BC6F1283BC08AC1C3E250601BEDF4F8DBD6F12033E7B14AE3D0E2DB2BE0000803E7D3F35BED34DA2BE713D8ABEB29DEFBD23DBF93E6ABCB4BEA69B443D931824BF00000080713D8A3E736891BD378941BEDF4F8D3D3D0A573EA8C64B3E508D173F2506813DA24536BEE3A51BBD5839B4BC022B073DBC7413BCF4FD543D894100BFDBF97E3EC52030BE5839B4BE8195433E713DCA3E508D173EA69B443D295C8FBE7F6A5C3F022B873EA01AAFBEB29D6FBEF4FDD43C8D97EEBE60E5503DDF4F0DBE7F6ABC3ECFF7933EC52050BFF4FD543CEC51F8BEFA7EAA3ECDCC4C3DC3F5283E0AD7A3BE448B0C3FD1221B3FF853A3BE4260E53D17D94EBE4260E5BB5C8FC2BE295C0F3FF4FD94BEA245B6BD9A99193EF0A746BEBC7493BD560E2DBE0AD723BD46B6B3BEDD2406BEB6F37DBDCDCCCCBD96438B3C5839B4BD8B6C673EF0A7C6BD9EEF27BDA8C64BBEC1CA21BE4A0CC2BE77BE1F3EB29DAFBE426065BE1B2FDD3DD9CEF73D8FC2F5BDD1221BBF2506013E77BE9F3D8716D9BE448B6C3E3D0A57BE560EADBE6891ED3C1B2F5DBD23DB793DB4C8F6BE96430B3F105839BE448BECBEC9763E3E8716D9BDF0A7C63D60E5D0BDBC7493BC508D973D426065BE60E5503E4E6210BECBA185BE7F6ABC3C4C37093EDF4F8DBDA69B84BEC9763E3E022B07BF3F359EBEA69B443C60E5D0BE6F12033C6F1283BC",
      norm2.variance: "0x04000000E926813F9EEFE73F4E62903FEE7C1F3F",
      norm2.mean: "0x040000004C37893D6DE7FBBE52B81E3F295C0FBE",
      norm2.weight: "0x04000000D578993FF853233F1058B93F6666B63F",
      norm2.bias: "0x040000000000003EA01A2F3EEC51B8BD426065BD",
      head.weight: "0x04000000FED4783EB072E8BE8941603ECDCCCC3D448BACBE0E2D32BF8B6CE7BD8941E0BE8941003FBC74933D2731C83E4C37893DDD24063E2731C8BE0C02AB3E1D5A643F52B81EBE508D97BEC1CAA1BDB4C876BE46B6B3BEDF4F8D3DE17A14BE6210383F0000000054E3253E46B6F33E9A9919BED9CE373FC1CAA1BE17D9CEBE5A643BBED57869BDBC7433BFBC7493BC068155BF0E2D323F0AD723BD1D5AA4BEB072E8BE",
      head.bias: "0x040000002DB29DBDEC5138BD190456BE7F6A3CBE508D17BDF4FDD4BD1283403ED578693EA69B443B5C8FC23D"
    }
  }
#-}
