"""linalg's cases for check_interpreter.py. Sums are of small whole numbers, so their order cannot matter."""

from collections.abc import Iterator

from interpreter_cases import function

from mlirlite.dialects.linalg.named import FUNCTIONS, NAMED


def tensor(sizes: object, element: str) -> str:
    return f"tensor<{''.join(f'{size}x' for size in sizes)}{element}>"


def on_operands(op: str, types: list[str], ending: str = "-> {}") -> str:
    """The last type is the output's. Floats that are summed are made from `i8`, in a `linalg.copy`."""
    names, inputs, lines = [f"%a{at}" for at in range(len(types))], list(types), []
    for at, type in enumerate(types):
        if "whole" in type:
            inputs[at], types[at] = type.replace("whole", "i8"), type.replace("whole", "f32")
            lines.append(f"%e{at} = tensor.empty() : {types[at]}")
            lines.append(
                f"%f{at} = linalg.copy ins(%a{at} : {inputs[at]}) outs(%e{at} : {types[at]}) -> {types[at]}"
            )
            names[at] = f"%f{at}"
    operands = f"ins({', '.join(names[:-1])} : {', '.join(types[:-1])})" if types[:-1] else ""
    lines.append(f"%r = {op} {operands} outs({names[-1]} : {types[-1]}) {ending.replace('{}', types[-1])}")
    return function(inputs, types[-1:], "\n".join(lines))


def named() -> Iterator[str]:
    for name, row in NAMED.items():
        if not row.loops or row.body == "random":
            continue
        sizes = {letter: 2 + at % 3 for at, letter in enumerate(row.loops)}
        first, *others = row.maps.replace("->", ",").split(",")
        count, is_strided = len(row.windows), "_n" in name
        strides, dilations = ([2, 1, 3], [1, 3, 2]) if is_strided else ([1] * 3, [1] * 3)
        reach = sizes | {
            letter: (sizes[letter] - 1) * stride + (sizes[letter.upper()] - 1) * dilation + 1
            for letter, stride, dilation in zip(row.windows, strides, dilations)
        }
        shapes = [[reach[letter] for letter in first], *([sizes[letter] for letter in own] for own in others)]
        steps = [f"dense<{numbers[:count]}> : tensor<{count}xi64>" for numbers in (strides, dilations)]
        op = f"{name} {{strides = {steps[0]}, dilations = {steps[1]}}}" if is_strided else name
        for source, target in [("i8", "i32"), ("i64", "i64"), ("whole", "whole")]:
            if source != "whole" or not ("unsigned" in name or row.body == "quantized"):
                inputs = [tensor(shape, source) if shape else "i16" for shape in shapes[:-1]]
                yield on_operands(op, [*inputs, tensor(shapes[-1], target)])


def elementwise() -> Iterator[str]:
    for kind, row in FUNCTIONS.items():
        elements = ["f32"] * bool(row.floats) + ["i16"] * bool(row.integers) + ["i1"] * bool(row.booleans)
        name = f"linalg.{kind.removesuffix('_signed')}"
        for element in elements if name in NAMED else ():
            yield on_operands(name, [tensor([2, 3], element)] * (row.arity + 1))
    yield on_operands("linalg.select", [tensor([6], element) for element in ("i1", "f32", "f32", "f32")])
    maps = maps_of("i, j", "j, i", "j", "i, j")
    op = f"linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned> indexing_maps = {maps}"
    yield on_operands(op, ["tensor<3x2xi8>", "tensor<3xi8>", "tensor<2x3xi8>"])
    yield on_operands(
        "linalg.copy {cast = #linalg.type_fn<cast_unsigned>}", ["tensor<9xi8>", "tensor<9xf16>"]
    )
    yield on_operands("linalg.fill", ["f16", "tensor<2x3xf16>"])
    yield on_operands("linalg.fill_rng_2d", ["f64", "f64", "i32", "tensor<3x4xf32>"])
    yield on_operands("linalg.map { arith.subi }", ["tensor<2x3xi8>"] * 3, "")
    yield on_operands("linalg.transpose", ["tensor<2x3x4xi8>", "tensor<3x4x2xi8>"], "permutation = [1, 2, 0]")
    yield on_operands("linalg.broadcast", ["tensor<3xi8>", "tensor<2x3x4xi8>"], "dimensions = [2, 0]")


def maps_of(loops: str, *results: str) -> str:
    return f"[{', '.join(f'affine_map<({loops}) -> ({result})>' for result in results)}]"


def generic(loops: str, operands: dict[str, str], body: str) -> str:
    """`operands` has a type for each map's results. The body takes `%x0` and so on, and defines `%y`."""
    results = [result.strip() for result in operands]
    used = results[-1].replace(",", " ").split()
    kinds = ", ".join('"parallel"' if loop in used else '"reduction"' for loop in loops.split(", "))
    op = f"linalg.generic {{indexing_maps = {maps_of(loops, *results)}, iterator_types = [{kinds}]}}"
    elements = [type.rpartition("x")[2].replace("whole", "f32") for type in operands.values()]
    arguments = ", ".join(f"%x{at}: {element}" for at, element in enumerate(elements))
    region = f"{{ ^bb0({arguments}):\n{body}\nlinalg.yield %y : {elements[-1]} }} -> {{}}"
    return on_operands(op, [f"tensor<{type}>" for type in operands.values()], region)


def loops() -> Iterator[str]:
    for combiner in ["addi", "muli", "andi", "ori", "xori", "maxsi", "minui", "subi"]:
        op = f"linalg.reduce {{ arith.{combiner} }}"
        yield on_operands(op, ["tensor<5x2x3xi8>", "tensor<2xi8>"], "dimensions = [0, 2]")
    for combiner in ["maximumf", "minimumf"]:
        op = f"linalg.reduce {{ arith.{combiner} }}"
        yield on_operands(op, ["tensor<2x5xf32>", "tensor<2xf32>"], "dimensions = [1]")
    maps = maps_of("m, n, k", "k", "n, k", "m, n")
    yield on_operands(
        f"linalg.matmul indexing_maps = {maps}", ["tensor<4xi8>", "tensor<3x4xi8>", "tensor<2x3xi32>"]
    )
    op = f"linalg.contract indexing_maps = {maps_of('a, b, k', 'k, b', 'a, k, b', 'b, a')}"
    op += " {cast = #linalg.type_fn<cast_unsigned>}"
    yield on_operands(op, ["tensor<4x3xi8>", "tensor<2x4x3xi8>", "tensor<3x2xi32>"])
    product = "%p = arith.muli %x0, %x1 : i128\n%y = arith.addi %p, %x2 : i128"
    yield generic("i, k", {"4 - i + k": "8xi128", "k": "4xi128", "i": "5xi128"}, product)
    yield generic(
        "i, j", {"i floordiv 2, j mod 3": "3x3xi8", "j, i": "5x6xi8"}, "%y = arith.subi %x0, %x1 : i8"
    )
    yield generic("i, j", {"i, j": "3x4xi8", "i * 2 + j": "9xi8"}, "%y = arith.addi %x0, %x1 : i8")
    yield generic("i", {"i": "3xi8", "i, i": "3x3xi8"}, "%y = arith.xori %x0, %x1 : i8")
    yield generic("i, k", {"i, k": "3x4xwhole", "i, 0": "3x1xwhole"}, "%y = arith.addf %x0, %x1 : f32")
    index = "%k = linalg.index 1 : index\n%n = arith.index_cast %k : index to i8\n"
    yield generic(
        "i, k",
        {"i, k": "3x4xi8", "i": "3xi8"},
        f"{index}%p = arith.muli %x1, %n : i8\n%y = arith.addi %p, %x0 : i8",
    )
    loop = """%c1 = arith.constant 1 : index\n%s = linalg.index 1 : index\n%c3 = arith.constant 3 : index
    %y = scf.for %t = %s to %c3 step %c1 iter_args(%z = %x1) -> i8 {
    %w = arith.addi %z, %x0 : i8 scf.yield %w : i8 }"""
    yield generic("i, k", {"k, i": "4x3xi8", "i, k": "3x4xi8"}, loop)


def transforms() -> Iterator[str]:
    yield on_operands("linalg.softmax dimension(1)", ["tensor<2x3x4xwhole>", "tensor<2x3x4xwhole>"])
    for m, r in ((2, 3), (4, 3), (2, 5)):
        tile = m + r - 1
        for part, source, target in (
            ("filter", [2, r, r, 3], [tile, tile, 3, 2]),
            ("filter", [2, 1, r, 3], [1, tile, 3, 2]),
            ("input", [2, tile + m, tile, 3], [tile, tile, 2, 1, 2, 3]),
            ("output", [tile, tile, 2, 1, 2, 3], [2, 2 * m, m, 3]),
            ("output", [tile, 1, 2, 1, 2, 3], [2, 2 * m, 1, 3]),
        ):
            op = f"linalg.winograd_{part}_transform fmr(F_{m}_{r})"
            yield on_operands(op, [tensor(source, "whole"), tensor(target, "whole")])


def all_cases() -> Iterator[str]:
    for group in (named, elementwise, loops, transforms):
        yield from group()
