"""Random functions in which many rewrites fire: few types, special constants, and repeated ops."""

from math import prod

from mlirlite.dialects.arith.attributes import FLOAT_PREDICATES, INTEGER_PREDICATES
from mlirlite.ir.floats import FORMATS

INTEGERS = ["i1", "i8", "i16", "i32", "i64"]
FLOATS = ["f16", "bf16", "f32", "f64"]


def width(element):
    return int(element.lstrip("bif"))


def type_text(shape, element):
    return element if shape is None else f"tensor<{'x'.join([*map(str, shape), element])}>"


class Builder:
    """Builds backwards: asked for a value of some type, it picks an op and asks for that op's operands."""

    constant_op = "arith.constant {value} : {type}"

    def __init__(self, random):
        self.random, self.pick = random, random.choice
        self.arguments, self.lines, self.made, self.depth = [], [], {}, 0
        self.last_op = None

    def function(self, name):
        types = [self.any_type() for _ in range(2)]
        results = [self.value(*type) for type in types]
        types = ", ".join(type_text(*type) for type in types)
        body = "\n  ".join([*self.lines, f"return {', '.join(results)} : {types}"])
        return f"func.func @{name}({', '.join(self.arguments)}) -> ({types}) {{\n  {body}\n}}\n"

    def emit(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def value(self, shape, element):
        made, roll = self.made.setdefault((shape, element), []), self.random.random()
        if self.depth and made and roll < 0.2:
            return self.pick(made)
        if self.depth and roll < 0.45:
            return self.constant(shape, element)
        name = None
        if self.depth < 3:
            self.depth += 1
            while not name:
                repeats = self.last_op and self.random.random() < 0.3
                self.last_op = self.last_op if repeats else self.pick(self.ops)
                name = self.last_op(self, shape, element)
            self.depth -= 1
        else:
            name = f"%x{len(self.arguments)}"
            self.arguments.append(f"{name}: {type_text(shape, element)}")
        made.append(name)
        return name

    def number(self, element):
        if element in FLOATS:
            number = self.pick(
                [0.0, -0.0, 1.0, 1.0, -1.0, 0.5, 3.0, 1e4, float("inf"), -float("inf"), float("nan")]
            )
            return hex(FORMATS[element].from_number(number))
        top = 1 << width(element) - 1
        return str(
            self.pick([0, 0, 1, 1, -1, 2, 5, top - 1, -top, top // 2 + 1]) if top > 1 else self.pick([0, 1])
        )

    def constant(self, shape, element, value=None):
        if value is None and shape and self.random.random() < 0.3:
            rows = [self.number(element) for _ in range(prod(shape))]
            for size in reversed(shape):
                rows = [f"[{', '.join(rows[at : at + size])}]" for at in range(0, len(rows), size)]
            (value,) = rows
        value = self.number(element) if value is None else value
        value = value if shape is None else f"dense<{value}>"
        return self.emit(self.constant_op.format(value=value, type=type_text(shape, element)))

    def any_shape(self):
        return tuple(self.pick([1, 2, 2, 3, 4]) for _ in range(self.pick([1, 2, 2, 3])))

    def same_size(self, shape):
        return self.pick([(prod(shape),), shape[::-1], (1, *shape[::-1]), (prod(shape[1:]), shape[0])])

    def split(self, shape):
        """An axis, and two shapes that join along it to give `shape`."""
        axis = shape.index(max(shape))
        cut = self.random.randint(1, shape[axis] - 1)
        return axis, [(*shape[:axis], size, *shape[axis + 1 :]) for size in (cut, shape[axis] - cut)]

    def margins(self, shape):
        """What to pad with before and after each axis, and the shape inside."""
        lows = [self.random.randint(0, size > 1) for size in shape]
        highs = [self.random.randint(0, size - low > 1) for size, low in zip(shape, lows)]
        return lows, highs, tuple(size - low - high for size, low, high in zip(shape, lows, highs))


class Arith(Builder):
    def any_type(self):
        return self.pick([None, None, (2,)]), self.pick([*INTEGERS, "i1", "i8", "i8", *FLOATS])

    def binary(self, shape, element):
        if element in FLOATS:
            name = self.pick(
                ["addf", "subf", "mulf", "divf", "remf", "maximumf", "minimumf", "maxnumf", "minnumf"]
            )
        else:
            names = "addi subi muli addi subi muli andi ori xori shli shrsi shrui maxsi minsi maxui minui"
            name = self.pick(f"{names} divsi divui ceildivsi ceildivui floordivsi remsi remui".split())
        flags = (
            ["", "", "overflow<nsw>", "overflow<nuw>"] if name in ("addi", "subi", "muli", "shli") else [""]
        )
        operands = f"{self.value(shape, element)}, {self.value(shape, element)}"
        return self.emit(f"arith.{name} {operands} {self.pick(flags)} : {type_text(shape, element)}")

    def cast(self, shape, element):
        source = self.pick(INTEGERS + FLOATS)
        if (source in FLOATS) != (element in FLOATS):
            names = ["fptosi", "fptoui"] if source in FLOATS else ["sitofp", "uitofp"]
        elif width(source) > width(element):
            names = ["truncf" if source in FLOATS else "trunci"]
        else:
            names = ["extf"] if source in FLOATS else ["extsi", "extui"]
        name = "bitcast" if width(source) == width(element) else self.pick(names)
        types = f"{type_text(shape, source)} to {type_text(shape, element)}"
        return self.emit(f"arith.{name} {self.value(shape, source)} : {types}")

    def compare(self, shape, element):
        if element != "i1":
            return None
        source = self.pick(["i1", "i8", "i32", "f32"])
        name, predicates = ("cmpf", FLOAT_PREDICATES) if source in FLOATS else ("cmpi", INTEGER_PREDICATES)
        operands = f"{self.value(shape, source)}, {self.value(shape, source)}"
        return self.emit(
            f"arith.{name} {self.pick(predicates.words)}, {operands} : {type_text(shape, source)}"
        )

    def select(self, shape, element):
        operands = [self.value(shape, "i1"), self.value(shape, element), self.value(shape, element)]
        return self.emit(
            f"arith.select {', '.join(operands)} : {type_text(shape, 'i1')}, {type_text(shape, element)}"
        )

    ops = (binary, binary, binary, cast, compare, compare, select)


class Tensor(Builder):
    def any_type(self):
        return self.any_shape(), self.pick(["i8", "f32"])

    def scalar(self, element):
        if self.random.random() < 0.5:
            return self.constant(None, element, "7" if element == "i8" else "7.0")
        shape = self.any_shape()
        return self.emit(
            f"tensor.extract {self.value(shape, element)}{self.place(shape)} : {type_text(shape, element)}"
        )

    def index(self, number):
        return self.emit(f"arith.constant {number} : index")

    def place(self, shape):
        return f"[{', '.join(self.index(self.random.randrange(size)) for size in shape)}]"

    def window(self, whole, sizes):
        strides = [self.pick([1, 2 if 2 * size - 1 <= extent else 1]) for size, extent in zip(sizes, whole)]
        spare = [extent - 1 - (size - 1) * stride for extent, size, stride in zip(whole, sizes, strides)]
        offsets = [self.pick([str, self.index])(self.random.randint(0, room)) for room in spare]
        return f"[{', '.join(offsets)}] {list(sizes)} {strides}"

    def splat(self, shape, element):
        return self.emit(f"tensor.splat {self.scalar(element)} : {type_text(shape, element)}")

    def from_elements(self, shape, element):
        if prod(shape) > 4:
            return None
        elements = ", ".join(self.scalar(element) for _ in range(prod(shape)))
        return self.emit(f"tensor.from_elements {elements} : {type_text(shape, element)}")

    def insert(self, shape, element):
        operands = f"{self.scalar(element)} into {self.value(shape, element)}{self.place(shape)}"
        return self.emit(f"tensor.insert {operands} : {type_text(shape, element)}")

    def cast(self, shape, element):
        type, loose = (
            type_text(shape, element),
            type_text([self.pick([size, "?"]) for size in shape], element),
        )
        cast = self.emit(f"tensor.cast {self.value(shape, element)} : {type} to {loose}")
        return self.emit(f"tensor.cast {cast} : {loose} to {type}")

    def extract_slice(self, shape, element):
        sizes = self.pick([shape, shape, (1, *shape)])
        whole = tuple(size + self.pick([0, 0, 1, 2]) for size in sizes)
        types = f"{type_text(whole, element)} to {type_text(shape, element)}"
        return self.emit(
            f"tensor.extract_slice {self.value(whole, element)}{self.window(whole, sizes)} : {types}"
        )

    def insert_slice(self, shape, element):
        sizes = self.pick([shape, self.margins(shape)[2]])
        piece = tuple(size for size in sizes if size > 1 or self.random.random() < 0.5) or (1,)
        operands = (
            f"{self.value(piece, element)} into {self.value(shape, element)}{self.window(shape, sizes)}"
        )
        return self.emit(
            f"tensor.insert_slice {operands} : {type_text(piece, element)} into {type_text(shape, element)}"
        )

    def pad(self, shape, element):
        lows, highs, inner = self.margins(shape)
        source, padding = self.value(inner, element), self.scalar(element)
        indices = ", ".join(f"%i{axis}: index" for axis in range(len(shape)))
        region = f"{{ ^bb0({indices}): tensor.yield {padding} : {element} }}"
        types = f"{type_text(inner, element)} to {type_text(shape, element)}"
        return self.emit(f"tensor.pad {source} low{lows} high{highs} {region} : {types}")

    def concat(self, shape, element):
        if max(shape) == 1:
            return None
        axis, parts = self.split(shape)
        operands, types = (", ".join(of(part, element) for part in parts) for of in (self.value, type_text))
        return self.emit(f"tensor.concat dim({axis}) {operands} : ({types}) -> {type_text(shape, element)}")

    def reshape(self, shape, element):
        source = self.same_size(shape)
        name, flat = self.value(source, element), type_text([prod(shape)], element)
        if len(source) > 1:
            groups = [list(range(len(source)))]
            name = self.emit(
                f"tensor.collapse_shape {name} {groups} : {type_text(source, element)} into {flat}"
            )
        groups, types = [list(range(len(shape)))], f"{flat} into {type_text(shape, element)}"
        return self.emit(f"tensor.expand_shape {name} {groups} output_shape {list(shape)} : {types}")

    def pack_and_unpack(self, shape, element):
        axis, tile = self.random.randrange(len(shape)), self.pick([1, 2, 3])
        tiled = (*shape[:axis], -(-shape[axis] // tile), *shape[axis + 1 :], tile)
        plain, tiled = type_text(shape, element), type_text(tiled, element)
        source, padding = self.value(shape, element), f"padding_value({self.scalar(element)} : {element})"
        empty = [self.emit(f"tensor.empty() : {type}") for type in (tiled, plain)]
        layout = f"inner_dims_pos = [{axis}] inner_tiles = [{tile}] into"
        packed = self.emit(f"linalg.pack {source} {padding} {layout} {empty[0]} : {plain} -> {tiled}")
        return self.emit(f"linalg.unpack {packed} {layout} {empty[1]} : {tiled} -> {plain}")

    ops = (
        splat,
        from_elements,
        insert,
        cast,
        extract_slice,
        insert_slice,
        pad,
        concat,
        reshape,
        pack_and_unpack,
    )


class Tosa(Builder):
    constant_op = '"tosa.const"() <{{values = {value} : {type}}}> : () -> {type}'

    def any_type(self):
        return self.any_shape(), self.pick(["i1", "i8", "i32", "i32", "f32", "f32", "f16"])

    def op(self, name, result, *operands, attrs=""):
        """An operand is a list for a `!tosa.shape`, or a shape, an element type and any constant's value."""
        names, types = [], []
        for operand in operands:
            if isinstance(operand, list):
                types.append(f"!tosa.shape<{len(operand)}>")
                values = f"dense<{operand}> : {type_text([len(operand)], 'index')}"
                names.append(self.emit(f"tosa.const_shape {{values = {values}}} : () -> {types[-1]}"))
            else:
                names.append(self.constant(*operand) if operand[2:] else self.value(*operand))
                types.append(type_text(*operand[:2]))
        return self.emit(
            f"tosa.{name} {', '.join(names)} {{{attrs}}} : ({', '.join(types)}) -> {type_text(*result)}"
        )

    def broadcast(self, shape, element):
        operands = [(shape, element), (tuple(self.pick([size, size, 1]) for size in shape), element)]
        return self.random.sample(operands, 2)

    def nan_mode(self):
        return f"nan_mode = {self.pick(['PROPAGATE', 'IGNORE'])}"

    def binary(self, shape, element):
        names = {"i1": ["logical_and", "logical_xor"], "i32": ["add", "sub", "intdiv"]}.get(element)
        name = self.pick(names or ["add", "sub", "maximum"])
        return self.op(name, (shape, element), *self.broadcast(shape, element))

    def unary(self, *type):
        if type[1] == "i1":
            return self.op("logical_not", type, type)
        zero = ((1,), type[1], "0.0" if type[1] in FLOATS else self.pick([0, 0, 3]) * (type[1] == "i8"))
        name = self.pick(["negate", "abs", *(["exp", "log", "reciprocal"] if type[1] in FLOATS else [])])
        return self.op(name, type, type, *[zero, zero] * (name == "negate"))

    def multiply(self, shape, element):
        if element == "i1":
            return None
        source, shift = self.pick([("i8", 0), ("i32", 0), ("i32", 1)]) if element == "i32" else (element, 0)
        return self.op("mul", (shape, element), *self.broadcast(shape, source), ((1,), "i8", shift))

    def compare(self, shape, element):
        name, source = self.pick(["equal", "greater", "greater_equal"]), self.pick(["i32", "f32"])
        return element == "i1" and self.op(name, (shape, element), *self.broadcast(shape, source))

    def select(self, shape, element):
        return self.op("select", (shape, element), (shape, "i1"), *self.broadcast(shape, element))

    def clamp(self, *type):
        if type[1] == "i1":
            return None
        bounds = sorted(self.random.sample([-128, -3, 0, 1, 6, 127], 2))
        low, high = (f"{float(bound) if type[1] in FLOATS else bound} : {type[1]}" for bound in bounds)
        return self.op("clamp", type, type, attrs=f"min_val = {low}, max_val = {high}, {self.nan_mode()}")

    def cast(self, shape, element):
        return self.op("cast", (shape, element), (shape, self.any_type()[1]))

    def reduce(self, shape, element):
        if 1 not in shape:
            return None
        axis, name = shape.index(1), self.pick(["all", "any"] if element == "i1" else ["sum", "max", "min"])
        source = (*shape[:axis], self.pick([1, 3]), *shape[axis + 1 :])
        return self.op(f"reduce_{name}", (shape, element), (source, element), attrs=f"axis = {axis} : i32")

    def reverse(self, *type):
        return self.op("reverse", type, type, attrs=f"axis = {self.random.randrange(len(type[0]))} : i32")

    def transpose(self, shape, element):
        order = self.random.sample(range(len(shape)), len(shape))
        source = tuple(shape[order.index(axis)] for axis in range(len(shape)))
        perms = f"perms = array<i32: {', '.join(map(str, order))}>"
        return self.op("transpose", (shape, element), (source, element), attrs=perms)

    def reshape(self, shape, element):
        return self.op("reshape", (shape, element), (self.same_size(shape), element), list(shape))

    def slice(self, shape, element):
        start = [self.pick([0, 0, 1]) for _ in shape]
        whole = tuple(first + size + self.pick([0, 0, 1]) for first, size in zip(start, shape))
        return self.op("slice", (shape, element), (whole, element), start, list(shape))

    def tile(self, shape, element):
        source = tuple(self.pick([size, 1]) for size in shape)
        return self.op("tile", (shape, element), (source, element), [a // b for a, b in zip(shape, source)])

    def pad(self, shape, element):
        lows, highs, inner = self.margins(shape)
        amounts = [amount for pair in zip(lows, highs) for amount in pair]
        return self.op("pad", (shape, element), (inner, element), amounts, ((1,), element, None))

    def concat(self, shape, element):
        if max(shape) == 1:
            return None
        axis, parts = self.split(shape)
        return self.op(
            "concat", (shape, element), *((part, element) for part in parts), attrs=f"axis = {axis} : i32"
        )

    ops = (binary, unary, multiply, compare, select, clamp, cast, reduce)
    ops += (reverse, transpose, reshape, slice, tile, pad, concat)
