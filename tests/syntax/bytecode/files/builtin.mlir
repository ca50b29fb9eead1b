// Every builtin and quant encoding, and each shape of region and use. LLVM 17 to 24 all read it.
"demo.types"() {
  numbers = [i1, si4, ui128, index, bf16, f16, f32, f64, f80, f128, tf32, f8E5M2, f8E4M3FN, f8E4M3FNUZ, none],
  others = [complex<f32>, tuple<i8, tuple<>>, (i8, f32) -> (), !demo.type<"a", 1>],
  tensors = [tensor<f32>, tensor<2x?xi8>, tensor<*xf16>, tensor<4xf32, "encoding">],
  vectors = [vector<f32>, vector<2x[4]xi8>],
  memrefs = [memref<2x?xf32>, memref<2xf32, strided<[2], offset: ?>, 3>, memref<*xi8>, memref<*xi8, 1>],
  quantized = [
    !quant.any<i8>, !quant.any<u4<1:14>:f32>, !quant.calibrated<f32<-1.5:2.0>>,
    !quant.uniform<u8<1:255>:f32, 0.031:121>, !quant.uniform<i16:f16:1, {0.5:-3, 0.25}>
  ]
} : () -> ()
"demo.attributes"() {
  integers = [true, -3 : i8, 200 : ui8, -70000 : i32, 9223372036854775807, -2 : i128, 5 : index],
  floats = [-0.0 : f16, 0x7FC00001 : f32, 1.5, -2.5 : f80, 3.0 : f128, -1.0 : f8E5M2],
  texts = ["", "a\00\FF", "typed" : i8, @f, @outer::@inner, unit, {a = {}}, #demo.attribute<[1]>],
  arrays = [array<i1: true, false>, array<i8: -1>, array<i64>, array<f32: 1.5, -2.0>],
  dense = [
    dense<[true, false, true]> : tensor<3xi1>, dense<true> : tensor<20xi1>, dense<[-8, 7]> : tensor<2xi4>,
    dense<1.5> : tensor<1000x1000xf32>, dense<(1.0, 2.0)> : tensor<2xcomplex<f64>>, dense<> : tensor<0xi8>,
    dense<["a", "b"]> : tensor<2x!demo.string>, dense<"a"> : tensor<9x!demo.string>,
    sparse<[[0, 1], [2, 2]], [1.0, 2.0]> : tensor<3x3xf32>, dense_resource<absent> : tensor<9xf32>
  ],
  affine = [
    affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1, d2) -> (d2)>,
    affine_map<(d0, d1)[s0] -> (d0 * 2 + s0, d1 mod 3 - 1, d0 floordiv s0, d1 ceildiv 4)>,
    affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 == 0)>
  ],
  distinct = [distinct[0]<1>, distinct[1]<1>, distinct[0]<1>],
  place = loc("as an attribute")
} : () -> () loc(fused<"why">[callsite("inner"("model.py":3:8) at "model.py":9:1), "other"])
"demo.graph"() ({
  %0 = "demo.early"(%1#1) : (f32) -> i8
  %1:2 = "demo.late"(%0) : (i8) -> (i8, f32)
}, {}) : () -> () loc(unknown)
func.func private @declared(i8 {demo.flag}) -> (i8 {demo.result})
func.func @ops(%x: tensor<8x8xf32>, %n: index loc("n"), %c: i1 loc(unknown)) -> tensor<?x4xf32> {
  %weights = arith.constant dense_resource<weights> : tensor<2xf32>
  %fill = tensor.extract %weights[%n] : tensor<2xf32>
  cf.br ^last
^middle(%a: f32):
  %padded = tensor.pad %slice low[0, 1] high[%n, 1] {
  ^bb0(%i: index, %j: index):
    %sum = arith.addf %a, %fill fastmath<nnan> : f32
    tensor.yield %sum : f32
  } : tensor<?x2xf32> to tensor<?x4xf32>
  return %padded : tensor<?x4xf32>
^last:
  %next = arith.addi %n, %n : index
  %slice = tensor.extract_slice %x[0, 1] [%next, 2] [1, 1] : tensor<8x8xf32> to tensor<?x2xf32>
  cf.cond_br %c, ^middle(%fill : f32), ^last
}
{-#
  dialect_resources: {builtin: {weights: "0x400000000000803F00000040"}}
#-}
