"""A small function for each op, which check_interpreter.py runs on the interpreter and on another runtime."""

import re
from collections.abc import Iterator

import numpy as np

from mlirlite.dialects.arith.attributes import FLOAT_PREDICATES, INTEGER_PREDICATES


def function(inputs: list[str], results: list[str], body: str) -> str:
    """The body takes `%a0`, `%a1` and so on, and defines `%r`, which may have several results."""
    arguments = ", ".join(f"%a{at}: {type}" for at, type in enumerate(inputs))
    returned, types = ", ".join(f"%r#{at}" for at in range(len(results))), ", ".join(results)
    return f"func.func @main({arguments}) -> ({types}) {{\n{body}\nreturn {returned} : {types}\n}}\n"


def one_op(name: str, signature: str, attrs: str = "") -> str:
    """An operand is a tensor as in `2xi8`, a constant as in `5=1xi8`, or a shape as in `[1,2]`.

    With `&7` after it, an operand is masked, so that random values stay in the op's domain.
    """
    operands, results = (side.split() for side in signature.split("->"))
    inputs, lines, types = [], [], []
    for at, operand in enumerate(operands):
        value, _, elements = operand.rpartition("=")
        elements, _, mask = elements.partition("&")
        types.append(type := f"tensor<{elements}>")
        if operand.endswith("]"):
            rank = operand.count(",") + 1
            types[-1], values = f"!tosa.shape<{rank}>", f"dense<{operand}> : tensor<{rank}xindex>"
            lines.append(f"%x{at} = tosa.const_shape {{values = {values}}} : () -> {types[-1]}")
        elif value or mask:
            lines.append(
                f'%x{at} = "tosa.const"() <{{values = dense<{value or mask}> : {type}}}> : () -> {type}'
            )
        if mask:
            lines.append(f"%m{at} = tosa.bitwise_and %a{len(inputs)}, %x{at} : ({type}, {type}) -> {type}")
        operands[at] = f"%m{at}" if mask else f"%x{at}" if value or operand[-1] == "]" else f"%a{len(inputs)}"
        inputs += [] if operands[at].startswith("%x") else [type]
    results = [f"tensor<{result}>" for result in results]
    op = f'"{name}"({", ".join(operands)}) {{{attrs}}} : ({", ".join(types)}) -> ({", ".join(results)})'
    return function(inputs, results, "\n".join([*lines, f"%r:{len(results)} = {op}"]))


def each(names: str, signature: str, types: str = "T", attrs: str = "") -> Iterator[str]:
    """`names` is a dialect and some of its ops. Each of `types` takes the place of `T`."""
    dialect, *ops = names.split()
    for op in ops:
        for type in types.split():
            yield one_op(f"{dialect}.{op}", signature.replace("T", type), re.sub(r"\bT\b", type, attrs))


def arith() -> Iterator[str]:
    integers, floats, binary = "i1 i8 i37 i64 i128", "f16 bf16 f32 f64", "48xT 48xT -> 48xT"
    yield from each("arith addi subi muli andi ori xori maxsi maxui minsi minui", binary, integers)
    yield from each("arith shli shrsi shrui", binary, integers)
    divisions = "arith divsi divui ceildivsi ceildivui remsi remui"
    yield from each(divisions, "4xT 4xT -> 4xT", "i8 i37 i64 i128")
    yield from each("arith floordivsi", "4xT 4xT -> 4xT", "i8 i37 i64")  # LLVM 22 lowers a wider one wrongly.
    yield from each("arith mulsi_extended mului_extended", f"{binary} 48xT", integers)
    yield from each("arith addui_extended", f"{binary} 48xi1", integers)
    yield from each("arith addf subf mulf divf remf", binary, floats)
    yield from each("arith maximumf minimumf", binary, "f16 f32 f64")
    # With a constant, since they may return either of two zeros.
    yield from each("arith maxnumf minnumf", "48xT 0.5=48xT -> 48xT", "f32 f64")
    yield from each("arith negf", "48xT -> 48xT", floats)
    yield from each("arith select", f"48xi1 {binary}", "i8 f32")
    for op, predicates, types in (("cmpi", INTEGER_PREDICATES, "i1 i64"), ("cmpf", FLOAT_PREDICATES, "f32")):
        for number in range(len(predicates.words)):
            yield from each(f"arith {op}", "48xT 48xT -> 48xi1", types, f"predicate = {number}")
    yield from each("arith extsi extui", "48xT -> 48xi128", "i1 i8 i64")
    yield from each("arith trunci", "48xi128 -> 48xT", "i1 i8 i64")
    yield from each("arith index_cast index_castui", "48xT -> 48xindex", "i8 i128")
    yield from each("arith index_cast index_castui", "48xindex -> 48xT", "i8 i128")
    yield from each("arith extf", "48xT -> 48xf64", "f16 bf16 f32")
    yield from each("arith truncf", "48xf32 -> 48xT", "f16 bf16")
    yield from each("arith truncf", "48xf64 -> 48xT", "f16 f32")
    yield from each("arith sitofp uitofp", "48xT -> 48xf32", integers)
    yield from each("arith fptosi fptoui", "48xf32 -> 48xT", "i8 i64 i128")
    yield from each("arith bitcast", "48xi16 -> 48xT", "f16 bf16")
    yield from each("arith bitcast", "48xf64 -> 48xi64")
    yield from each("arith scaling_extf", "48xf16 12.0=48xf32 -> 48xf32")
    yield from each("arith scaling_truncf", "48xf32 12.0=48xf32 -> 48xf16")


def written_out() -> Iterator[str]:
    """Each line holds the inputs, the result and the body. `<2xf32>` is short for a tensor."""
    for case in _WRITTEN_OUT.strip().split("\n\n"):
        heading, _, body = re.sub(r"(?<![\w<])<([\d?]\w*(?:\?\w+)*|[if]\d+)>", r"tensor<\1>", case).partition(
            "\n"
        )
        inputs, results = (side.split() for side in heading.split(" -> "))
        yield function(inputs, results, body) + _NEGATE * ("@negate" in body)


_NEGATE = "func.func @negate(%x: f32) -> f32 {\n%y = arith.negf %x : f32\nreturn %y : f32\n}\n"

_WRITTEN_OUT = """
index index -> index
%r = affine.apply affine_map<(d)[s] -> ((d - 9) floordiv 4 + (s - 7) ceildiv 3 * 5 + (d - s) mod 6)>(%a0)[%a1]

f32 -> f32
%f = func.constant @negate : (f32) -> f32
%x = func.call_indirect %f(%a0) : (f32) -> f32
%r = func.call @negate(%x) : (f32) -> f32

<?x3xf32> index -> index
%d = tensor.dim %a0, %a1 : <?x3xf32>
%n = tensor.rank %a0 : <?x3xf32>
%r = arith.muli %d, %n : index

f32 index -> <?x2xf32>
%r = tensor.splat %a0[%a1] : <?x2xf32>

i8 i8 i8 index -> <2x2xi8>
%t = tensor.from_elements %a0, %a1, %a2, %a0 : <2x2xi8>
%one = arith.constant 1 : index
%x = tensor.extract %t[%a3, %one] : <2x2xi8>
%r = tensor.insert %x into %t[%one, %a3] : <2x2xi8>

<5x3xf32> index -> <?x5xf32>
%r = tensor.generate %a1 {
^bb0(%i: index, %j: index):
  %x = tensor.extract %a0[%j, %i] : <5x3xf32>
  tensor.yield %x : f32
} : <?x5xf32>

<?x2xindex> index index -> <?x?xindex>
%r = tensor.pad %a0 low[%a1, 1] high[2, %a2] {
^bb0(%i: index, %j: index):
  %x = arith.subi %i, %j : index
  tensor.yield %x : index
} : <?x2xindex> to <?x?xindex>

<6x4x9xi16> index index -> <?x3xi16>
%r = tensor.extract_slice %a0[1, %a1, 2] [%a2, 1, 3] [1, 1, 3] : <6x4x9xi16> to <?x3xi16>

<?x3xi16> index -> <9x4x9xi16>
%zero = arith.constant 0 : index
%n = tensor.dim %a0, %zero : <?x3xi16>
%e = tensor.empty() : <9x4x9xi16>
%r = tensor.insert_slice %a0 into %e[1, %a1, 2] [%n, 1, 3] [2, 1, 3] : <?x3xi16> into <9x4x9xi16>

<2x?xf32> <2x3xf32> -> <?x?xf32>
%c = tensor.concat dim(1) %a0, %a1 : (<2x?xf32>, <2x3xf32>) -> <2x?xf32>
%r = tensor.cast %c : <2x?xf32> to <?x?xf32>

<2x3x4xi8> -> <4x3x2xi8>
%c = tensor.collapse_shape %a0 [[0], [1, 2]] : <2x3x4xi8> into <2x12xi8>
%s = arith.constant dense<[4, 6]> : <2xindex>
%t = tensor.reshape %c(%s) : (<2x12xi8>, <2xindex>) -> <4x6xi8>
%r = tensor.expand_shape %t [[0], [1, 2]] output_shape [4, 3, 2] : <4x6xi8> into <4x3x2xi8>

<7x5x2xf32> f32 <2x3x3x2x3xf32> -> <2x3x3x2x3xf32>
%r = linalg.pack %a0 padding_value(%a1 : f32) outer_dims_perm = [2, 0, 1] inner_dims_pos = [1, 0]
  inner_tiles = [2, 3] into %a2 : <7x5x2xf32> -> <2x3x3x2x3xf32>

<2x3x3x2x3xf32> <7x5x2xf32> -> <7x5x2xf32>
%r = linalg.unpack %a0 outer_dims_perm = [2, 0, 1] inner_dims_pos = [1, 0]
  inner_tiles = [2, 3] into %a1 : <2x3x3x2x3xf32> -> <7x5x2xf32>

i32 -> i32
%m = arith.constant 1518500250 : i32
%s = arith.constant 35 : i8
%r = tosa.apply_scale %a0, %m, %s {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32

<i1> <4xi32> <4xi32> -> <4xi32>
%r = tosa.cond_if %a0 (%x = %a1, %y = %a2) : <i1> (<4xi32>, <4xi32>) -> <4xi32> {
^bb0(%x: <4xi32>, %y: <4xi32>):
  %m = tosa.maximum %x, %y : (<4xi32>, <4xi32>) -> <4xi32>
  tosa.yield %m : <4xi32>
} else {
^bb0(%x: <4xi32>, %y: <4xi32>):
  %m = tosa.minimum %x, %y : (<4xi32>, <4xi32>) -> <4xi32>
  tosa.yield %m : <4xi32>
}

<i32> <i32> -> <i32> <i32>
%r:2 = tosa.while_loop (%x = %a0, %y = %a1) : (<i32>, <i32>) -> (<i32>, <i32>) {
  %go = tosa.greater %x, %y : (<i32>, <i32>) -> <i1>
  tosa.yield %go : <i1>
} do {
^bb0(%x: <i32>, %y: <i32>):
  %step = "tosa.const"() <{values = dense<3> : <i32>}> : () -> <i32>
  %next = tosa.add %y, %step : (<i32>, <i32>) -> <i32>
  tosa.yield %x, %next : <i32>, <i32>
}

<48xf32> -> <48xf32>
%b = tosa.cast %a0 : (<48xf32>) -> <48xbf16>
%e = tosa.cast %b : (<48xbf16>) -> <48xf8E4M3FN>
%r = tosa.cast %e : (<48xf8E4M3FN>) -> <48xf32>

<48xf32> <48xf32> -> <48xf32>
%x = tosa.clamp %a0 {min_val = 0.25 : f32, max_val = 4.0 : f32, nan_mode = IGNORE} : (<48xf32>) -> <48xf32>
%y = tosa.clamp %a1 {min_val = -4.0 : f32, max_val = 4.0 : f32, nan_mode = IGNORE} : (<48xf32>) -> <48xf32>
%r = tosa.pow %x, %y : (<48xf32>, <48xf32>) -> <48xf32>

<48xf32> -> <48xi8>
%e = tosa.exp %a0 : (<48xf32>) -> <48xf32>
%d = tosa.sub %a0, %e : (<48xf32>, <48xf32>) -> <48xf32>
%r = tosa.cast %d : (<48xf32>) -> <48xi8>

<1x2x64xf32> <1x3x64xf32> -> <1x2x3xf32>
%x:2 = tosa.cast_to_block_scaled %a0 {block_size = BLOCK_SIZE_32}
  : (<1x2x64xf32>) -> (<1x2x64xf8E4M3FN>, <1x2x2xf8E8M0FNU>)
%y:2 = tosa.cast_to_block_scaled %a1 {block_size = BLOCK_SIZE_32}
  : (<1x3x64xf32>) -> (<1x3x64xf8E4M3FN>, <1x3x2xf8E8M0FNU>)
%r = tosa.matmul_t_block_scaled %x#0, %x#1, %y#0, %y#1 {block_size = BLOCK_SIZE_32}
  : (<1x2x64xf8E4M3FN>, <1x2x2xf8E8M0FNU>, <1x3x64xf8E4M3FN>, <1x3x2xf8E8M0FNU>) -> <1x2x3xf32>

<2x64xf32> -> <2x64xf32>
%x:2 = tosa.cast_to_block_scaled %a0 {block_size = BLOCK_SIZE_32}
  : (<2x64xf32>) -> (<2x64xf4E2M1FN>, <2x2xf8E8M0FNU>)
%r = tosa.cast_from_block_scaled %x#0, %x#1 {block_size = BLOCK_SIZE_32}
  : (<2x64xf4E2M1FN>, <2x2xf8E8M0FNU>) -> <2x64xf32>
"""


def tosa_elementwise() -> Iterator[str]:
    unary, binary, shift = "6x8xT -> 6x8xT", "6x8xT 1x8xT -> 6x8xT", "48xT 48xT&7 -> 48xT"
    yield from each("tosa ceil floor cos sin exp log tanh erf reciprocal rsqrt sigmoid", unary, "f32 f16")
    yield from each("tosa abs identity", unary, "i32 f32")
    yield from each("tosa clz bitwise_not", unary, "i32")
    yield from each("tosa logical_not", unary, "i1")
    yield from each("tosa add sub", binary, "i32 f32 f16")
    yield from each("tosa intdiv", "4xT 4xT -> 4xT", "i32")
    yield from each("tosa bitwise_and bitwise_or bitwise_xor", binary, "i8 i32")
    yield from each("tosa logical_and logical_or logical_xor", binary, "i1")
    yield from each("tosa logical_left_shift logical_right_shift", shift, "i8 i32")
    for flag in ("true", "false"):
        yield from each("tosa arithmetic_right_shift", shift, "i8 i32", f"round = {flag}")
    yield from each("tosa equal greater greater_equal", "6x8xT 1x8xT -> 6x8xi1", "i32 f32")
    yield from each("tosa select", f"6x1xi1 {binary}", "i8 f32")
    yield from each("tosa mul", "48xT 48xT 0=1xi8 -> 48xi32", "i8 i16 i32")
    yield from each("tosa mul", "48xT 48xT 31=1xi8 -> 48xT", "i32")
    yield from each("tosa mul", "48xT 48xT 0=1xi8 -> 48xT", "f32")
    yield from each("tosa negate", "48xT 5=1xT -3=1xT -> 48xT", "i8")
    yield from each("tosa negate", "48xT 0=1xT 0=1xT -> 48xT", "i16 i32")
    yield from each("tosa negate", "48xT 0.0=1xT 0.0=1xT -> 48xT", "f32")
    yield from each("tosa clamp", unary, "i8 i16", "min_val = -5 : T, max_val = 90 : T")
    yield from each("tosa table", "48xi8 256xi8 -> 48xi8")
    yield from each("tosa table", "48xi16 513xi16&16383 -> 48xi32")
    yield from each("tosa cast", "48xT -> 48xi16", "i1 i8 i32 f32")
    yield from each("tosa cast", "48xi32 -> 48xT", "i1 f16 f32")
    yield from each("tosa cast", "48xf32 -> 48xT", "f16 i32")
    for operands, flags in {
        "48xi32 1518500250=1xi32 38=1xi8 0=1xi32 -7=1xi8 -> 48xi8": "scale32",
        "48xi32 1518500250=1xi32 33=1xi8 0=1xi32 0=1xi32 -> 48xi32": "scale32 DOUBLE_ROUND",
        "16x3xi8 [9000,20000,32000]=3xi16 [9,14,15]=3xi8 11=1xi8 0=1xi16 -> 16x3xi16": "per_channel",
        "48xi8 1073741824=1xi32 30=1xi8 -128=1xi8 5=1xi8 -> 48xi8": "scale32 input_unsigned",
        "48xi8 1073741824=1xi32 30=1xi8 5=1xi8 -128=1xi8 -> 48xi8": "scale32 output_unsigned",
    }.items():
        names = ("scale32", "per_channel", "input_unsigned", "output_unsigned")
        attrs = "".join(f"{name} = {str(name in flags).lower()}, " for name in names)
        mode = "DOUBLE_ROUND" if "DOUBLE" in flags else "SINGLE_ROUND"
        yield one_op("tosa.rescale", operands, f"{attrs}rounding_mode = #tosa.rounding_mode<{mode}>")


def tosa_by_nan_mode() -> Iterator[str]:
    window = "kernel = array<i64: 3, 2>, stride = array<i64: 2, 1>, pad = array<i64: 1, 1, 0, 1>"
    for mode in ("PROPAGATE", "IGNORE"):
        nans, axis = f"nan_mode = #tosa.nan_mode<{mode}>", "axis = 1 : i32"
        yield from each("tosa maximum minimum", "6x8xT 1x8xT -> 6x8xT", "i32 f32", nans)
        yield from each("tosa clamp", "48xT -> 48xT", "f32", f"min_val = -0.5 : T, max_val = 2.0 : T, {nans}")
        yield from each("tosa reduce_max reduce_min", "4x5x3xT -> 4x1x3xT", "i8 f32", f"{axis}, {nans}")
        yield from each("tosa argmax", "4x5x3xT -> 4x3xi32", "i8 f32", f"{axis}, {nans}")
        yield from each("tosa max_pool2d", "2x5x4x3xT -> 2x3x4x3xT", "i8 f32", f"{window}, {nans}")
    for zeros, type, total in (("5=1xT -9=1xT", "i8", "i32"), ("0.0=1xT 0.0=1xT", "f32", "f32")):
        yield from each(
            "tosa avg_pool2d", f"2x5x4x3xT {zeros} -> 2x3x4x3xT", type, f"{window}, acc_type = {total}"
        )


def tosa_structured() -> Iterator[str]:
    axis = "axis = 1 : i32"
    yield from each("tosa reduce_all reduce_any", "8x2x3xT -> 8x1x3xT", "i1", axis)
    yield from each("tosa reduce_sum", "4x5x3xT -> 4x1x3xT", "i32 f32", axis)
    yield from each("tosa reduce_product", "4x5x3xT -> 4x1x3xT", "f32", axis)
    yield from each("tosa concat", "2x3xT 2x1xT -> 2x4xT", "i8", axis)
    yield from each("tosa reverse", "2x3xT -> 2x3xT", "i8", axis)
    yield from each("tosa transpose", "2x3x4xT -> 4x2x3xT", "i8", "perms = array<i32: 2, 0, 1>")
    yield from each("tosa reshape", "2x6xT [3,4] -> 3x4xT", "i8")
    yield from each("tosa slice", "5x6xT [1,2] [3,2] -> 3x2xT", "i8")
    yield from each("tosa tile", "2x3xT [3,2] -> 6x6xT", "i8")
    yield from each("tosa pad", "2x3xT [1,0,2,3] 7=1xT -> 3x8xT", "i8")
    yield from each("tosa gather", "2x4x3xT 2x5xi32&3 -> 2x5x3xT", "i8")
    yield from each("tosa scatter", "2x4x3xT [[3,0],[1,2]]=2x2xi32 2x2x3xT -> 2x4x3xT", "i8")
    yield from each("tosa rfft2d", "2x4x8xT -> 2x4x5xT 2x4x5xT", "f32")
    for flag in ("true", "false"):
        yield from each("tosa fft2d", "2x4x8xT 2x4x8xT -> 2x4x8xT 2x4x8xT", "f32", f"inverse = {flag}")
    resize = "1x3x4x2xT [4,2,6,2] [-1,-2] [1,2] -> 1x6x12x2x"
    yield from each("tosa resize", f"{resize}T", "i8 f32", "mode = #tosa.resize_mode<NEAREST_NEIGHBOR>")
    flat = "pad = array<i64: 1, 2, 0, 1>, stride = array<i64: 2, 1>, dilation = array<i64: 1, 2>"
    deep = "pad = array<i64: 1, 0, 0, 1, 1, 1>, stride = array<i64: 1, 2, 1>, dilation = array<i64: 2, 1, 1>"
    spread = "out_pad = array<i64: -1, 2, 1, 0>, stride = array<i64: 2, 3>"
    for type, total, zeros in (("i8", "i32", "5=1xT -9=1xT"), ("f32", "f32", "0.0=1xT 0.0=1xT")):
        yield from each("tosa resize", f"{resize}{total}", type, "mode = #tosa.resize_mode<BILINEAR>")
        yield from each("tosa matmul", f"2x3x5xT 2x5x4xT {zeros} -> 2x3x4x{total}", type)
        for name, operands, result, window in (
            ("conv2d", "2x6x5x3xT 4x3x2x3xT", "2x4x4x4", flat),
            ("depthwise_conv2d", "2x6x5x2xT 3x2x2x2xT", "2x4x4x4", flat),
            ("conv3d", "1x4x5x3x2xT 4x2x2x3x2xT", "1x3x3x3x4", deep),
            ("transpose_conv2d", "1x3x2x3xT 4x3x2x3xT", "1x8x6x4", spread),
        ):
            image, weight = operands.split()
            if type == "f32":  # Finite weights, since padding may or may not be multiplied by them.
                values = np.random.default_rng(0).standard_normal([*map(int, weight.split("x")[:-1])])
                weight = f"{values.round(3).tolist()}={weight}".replace(" ", "")
            signature = f"{image} {weight} 4x{total} {zeros} -> {result}x{total}"
            yield from each(f"tosa {name}", signature, type, f"{window}, acc_type = {total}")


def tosa_on_shapes() -> Iterator[str]:
    """A shape is seen through the size of a `tosa.tile`. Each op is applied to [6], or to [6] and [4]."""
    one, sizes = "!tosa.shape<1>", {"add": 10, "sub": 2, "mul": 24, "max": 6, "min": 4, "mod": 2}
    binary = {
        f"{name}_shape %x, %y : ({one}, {one})": n
        for name, n in (sizes | {"div_floor": 1, "div_ceil": 2}).items()
    }
    unary = {
        f"{name}_shape %x : ({one})": n for name, n in (("exp2", 64), ("log2_floor", 2), ("log2_ceil", 3))
    }
    sliced = {"slice_shape %both, %c, %c : (!tosa.shape<2>, tensor<1xi32>, tensor<1xi32>)": 4}
    for op, size in (binary | unary | sliced).items():
        body = f"""%x = tosa.dim %a0 {{axis = 0 : i32}} : (tensor<6xi8>) -> {one}
            %y = tosa.const_shape {{values = dense<4> : tensor<1xindex>}} : () -> {one}
            %both = tosa.concat_shape %x, %y : ({one}, {one}) -> !tosa.shape<2>
            %c = "tosa.const"() <{{values = dense<1> : tensor<1xi32>}}> : () -> tensor<1xi32>
            %n = tosa.{op} -> {one}
            %r = tosa.tile %a0, %n : (tensor<6xi8>, {one}) -> tensor<{6 * size}xi8>"""
        yield function(["tensor<6xi8>"], [f"tensor<{6 * size}xi8>"], body)


def all_cases() -> Iterator[str]:
    for group in (arith, written_out, tosa_elementwise, tosa_by_nan_mode, tosa_structured, tosa_on_shapes):
        yield from group()
