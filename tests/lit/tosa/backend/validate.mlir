// RUN: mlirlite-opt %s --split-input-file --verify-diagnostics --tosa-attach-target="profiles=pro_int extensions=controlflow,variable" --tosa-validate=strict-op-spec-alignment

func.func @types(%f: tensor<2xf32>, %d: tensor<2xf64>, %l: tensor<2xi64>, %u: tensor<2xui8>, %b: tensor<2xi8>, %h: tensor<2xbf16>, %q: tensor<2x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error @+1 {{for f32; add profiles=pro_fp to --tosa-attach-target}}
  %0 = tosa.abs %f : (tensor<2xf32>) -> tensor<2xf32>
  // expected-error @+1 {{f64, a type that TOSA lacks; run --tosa-narrow-f64-to-f32}}
  %1 = tosa.abs %d : (tensor<2xf64>) -> tensor<2xf64>
  // expected-error @+1 {{specification_version=1.1.draft extensions=int64 to --tosa-attach-target, or run --tosa-narrow-i64-to-i32}}
  %2 = tosa.abs %l : (tensor<2xi64>) -> tensor<2xi64>
  // expected-error @+1 {{run --tosa-convert-integer-type-to-signless}}
  %3 = tosa.identity %u : (tensor<2xui8>) -> tensor<2xui8>
  // expected-error @+1 {{is in no profile or extension for i8; cast to i32 or}}
  %4 = tosa.add %b, %b : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi8>
  // expected-error @+1 {{add profiles=pro_fp extensions=bf16}}
  %5 = tosa.exp %h : (tensor<2xbf16>) -> tensor<2xbf16>
  // expected-error @+1 {{with plain i8 in its place}}
  %6 = tosa.identity %q : (tensor<2x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  %7 = tosa.cast %b : (tensor<2xi8>) -> tensor<2xi32>
  // expected-error @+1 {{extensions=shape}}
  %8 = tosa.dim %b {axis = 0 : i32} : (tensor<2xi8>) -> !tosa.shape<1>
  return
}

// -----

func.func @levels(%a: tensor<1x1x1x1x1x1x1xi32>, %b: tensor<536870912xi32>, %c: tensor<536870911xi32>, %d: tensor<?xi32>, %e: tensor<*xi32>, %x: tensor<1x8193x1x1xi8>) {
  // expected-error @+1 {{the rank of a tensor is 7, and level 8k allows 6}}
  %0 = tosa.abs %a : (tensor<1x1x1x1x1x1x1xi32>) -> tensor<1x1x1x1x1x1x1xi32>
  // expected-error @+1 {{size in bytes is 2147483648}}
  %1 = tosa.abs %b : (tensor<536870912xi32>) -> tensor<536870912xi32>
  %2 = tosa.abs %c : (tensor<536870911xi32>) -> tensor<536870911xi32>
  // expected-error @+1 {{or attach specification_version=1.1.draft}}
  %3 = tosa.abs %d : (tensor<?xi32>) -> tensor<?xi32>
  // expected-error @+1 {{or attach level=none}}
  %4 = tosa.abs %e : (tensor<*xi32>) -> tensor<*xi32>
  // expected-error @+1 {{its 'kernel' is 8193}}
  %5 = tosa.max_pool2d %x {kernel = array<i64: 8193, 1>, stride = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>} : (tensor<1x8193x1x1xi8>) -> tensor<1x1x1x1xi8>
  return
}

// -----

func.func @a_pad_of_rank_four_is_valid(%x: tensor<1x1x1x1xi8>) {
  %amounts = tosa.const_shape {values = dense<[0, 0, 1, 1, 0, 0, 0, 0]> : tensor<8xindex>} : () -> !tosa.shape<8>
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.pad %x, %amounts, %zero : (tensor<1x1x1x1xi8>, !tosa.shape<8>, tensor<1xi8>) -> tensor<1x3x1x1xi8>
  return
}

// -----

func.func @parameters(%x: tensor<2xi32>, %y: tensor<2xi8>, %shift: tensor<1xi8>) {
  %zero = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %wide = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %far = "tosa.const"() <{values = dense<64> : tensor<1xi8>}> : () -> tensor<1xi8>
  %table = "tosa.const"() <{values = dense<1> : tensor<255xi8>}> : () -> tensor<255xi8>
  // expected-error @+1 {{its 'shift' is not a constant; add extensions=dynamic}}
  %0 = tosa.mul %x, %x, %shift : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  // expected-error @+1 {{a shift from 0 to 63 for i32, found 64}}
  %1 = tosa.mul %x, %x, %far : (tensor<2xi32>, tensor<2xi32>, tensor<1xi8>) -> tensor<2xi32>
  // expected-error @+1 {{a table of 256 entries}}
  %2 = tosa.table %y, %table : (tensor<2xi8>, tensor<255xi8>) -> tensor<2xi8>
  // expected-error @+2 {{add extensions=doubleround}}
  // expected-error @+1 {{can be unsigned only between i8 and i16}}
  %3 = tosa.rescale %y, %wide, %zero, %zero, %wide {scale32 = true, rounding_mode = DOUBLE_ROUND, per_channel = false, input_unsigned = true, output_unsigned = false} : (tensor<2xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @layout(%x: tensor<1x2x1xi8>, %image: tensor<1x1x1x1xi8>) {
  %flat = tosa.const_shape {values = dense<[-1]> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @+1 {{has -1 in its 'shape'}}
  %0 = tosa.reshape %x, %flat : (tensor<1x2x1xi8>, !tosa.shape<1>) -> tensor<2xi8>
  %twice = "tosa.const"() <{values = dense<1> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  // expected-error @+1 {{has an index twice}}
  %1 = tosa.scatter %x, %twice, %x : (tensor<1x2x1xi8>, tensor<1x2xi32>, tensor<1x2x1xi8>) -> tensor<1x2x1xi8>
  %scale = tosa.const_shape {values = dense<[1, 16, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %none = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @+2 {{its scale's denominator in height to be from 1 to 15, found 16}}
  // expected-error @+1 {{spreads a width of 1}}
  %2 = tosa.resize %image, %scale, %none, %none {mode = NEAREST_NEIGHBOR} : (tensor<1x1x1x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x4x1xi8>
  return
}

// -----

tosa.variable @state : tensor<2xi8>

func.func @control(%c: tensor<i1>, %x: tensor<2xi8>) {
  // expected-error @+1 {{uses a value from outside}}
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2xi8> {
    tosa.yield %x : tensor<2xi8>
  } else {
    %1 = tosa.variable_read @state : tensor<2xi8>
    tosa.yield %1 : tensor<2xi8>
  }
  // expected-error @+2 {{whose size is not known}}
  // expected-error @+1 {{must have the very type of its variable}}
  %2 = tosa.variable_read @state : tensor<?xi8>
  return
}
