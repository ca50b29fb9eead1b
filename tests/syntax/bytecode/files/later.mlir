// What LLVM 17 lacks: ranges of locations, scales per block, and a large weight.
"demo.op"() <{kept = 1}> {
  type = !quant.uniform<i8:f32:{0:1, 1:2}, {{0.5:-3, 0.25}, {2.0, 1.0:7}}>,
  weight = dense<"0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F606162636465"> : tensor<102xi8>
} : () -> () loc(fused["a.py":1:2 to :9, "a.py":1:2 to 3:4, "a.py":7])
"demo.op"() {place = loc("b.py":5:6)} : () -> () loc("layer")
{-#
  external_resources: {notes: {flag: true, text: "hello"}}
#-}
