"""Random TOSA graphs that tempt `--simplify`: shared weights, several users, and equal dimensions."""

from math import prod

import numpy as np

SIZES = [1, 2, 2, 3, 3, 4]
_LEAKS = [0, 0, 0, -1], [0, 0, 0, 1], [0.25, 0.5, 2, -1]


class Graph:
    """Builds forwards: each step takes a recent value. With `dynamic`, the batch's size is written `?`."""

    def __init__(self, random, dynamic=False):
        self.random, self.pick, self.dynamic = random, random.choice, dynamic
        self.lines, self.values, self.arguments, self.constants, self.blobs = [], [], [], {}, []

    def text(self, steps=14):
        self.argument([5 if self.dynamic else self.pick(SIZES), *self.random.choices(SIZES, k=3)])
        for _ in range(steps):
            x = self.values[-1] if self.random.random() < 0.75 else self.pick(self.values)
            self.pick(self.STEPS)(self, x)
        results = [self.values[-1], *self.random.sample(self.values, self.pick([0, 0, 1, 2]))]
        types = ", ".join(self.type(shape) for _, shape in results)
        body = "\n  ".join([*self.lines, f"return {', '.join(name for name, _ in results)} : {types}"])
        blobs = f"{{-# dialect_resources: {{builtin: {{{', '.join(self.blobs)}}}}} #-}}" if self.blobs else ""
        return f"func.func @main({', '.join(self.arguments)}) -> ({types}) {{\n  {body}\n}}\n{blobs}\n"

    def type(self, shape, element="f32"):
        """No size but the batch's is a multiple of 5."""
        return f"tensor<{''.join('?x' if self.is_dynamic(size) else f'{size}x' for size in shape)}{element}>"

    def is_dynamic(self, size):
        return self.dynamic and size % 5 == 0

    def argument(self, shape):
        self.arguments.append(f"%x{len(self.arguments)}: {self.type(shape)}")
        self.values.append((f"%x{len(self.arguments) - 1}", tuple(shape)))
        return self.values[-1]

    def line(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def op(self, name, operands, shape, attrs=""):
        names = ", ".join(value for value, _ in operands)
        types = ", ".join(kind if isinstance(kind, str) else self.type(kind) for _, kind in operands)
        self.values.append(
            (self.line(f"tosa.{name} {names} {{{attrs}}} : ({types}) -> {self.type(shape)}"), tuple(shape))
        )
        return self.values[-1]

    def literal(self, elements, type):
        return self.line(f'"tosa.const"() <{{values = {elements} : {type}}}> : () -> {type}'), type

    def constant(self, shape):
        shape = tuple(shape)
        if shape not in self.constants or self.random.random() < 0.6:
            numbers = [self.pick([-1.5, -1, -0.5, 0.25, 0.5, 1, 2]) for _ in range(prod(shape))]
            digits, roll = np.array(numbers, "<f4").tobytes().hex(), self.random.random()
            elements = f"dense<{numbers[0]:.2f}>" if roll < 0.2 else f'dense<"0x{digits}">'
            if roll > 0.6:
                elements = f"dense_resource<w{len(self.blobs)}>"
                self.blobs.append(f'w{len(self.blobs)}: "0x04000000{digits}"')
            self.constants[shape] = self.literal(elements, self.type(shape))
        return self.constants[shape]

    def sizes(self, numbers):
        count = len(numbers)
        values = f"dense<{list(numbers)}> : tensor<{count}xindex>"
        return self.line(
            f"tosa.const_shape {{values = {values}}} : () -> !tosa.shape<{count}>"
        ), f"!tosa.shape<{count}>"

    def zero(self, element="f32"):
        return self.literal(f"dense<{'0.0' if element == 'f32' else 0}>", f"tensor<1x{element}>")

    def static_axis(self, shape):
        return self.pick([axis for axis, size in enumerate(shape) if not self.is_dynamic(size)] or [None])

    def resized(self, shape, axis, size):
        """None if the size would be large, or be taken for the batch's."""
        new = [*shape[:axis], size, *shape[axis + 1 :]]
        return new if size % 5 and prod(new) < 600 else None

    def transpose(self, x, order=None):
        rank = len(x[1])
        usual = [(0, 2, 3, 1), (0, 3, 1, 2)] * 2 if rank == 4 else []
        order = order or self.pick([*usual, self.random.sample(range(rank), rank)])
        perms = f"perms = array<i32: {', '.join(map(str, order))}>"
        return self.op("transpose", [x], [x[1][axis] for axis in order], perms)

    def reshape(self, x):
        shape, at = list(x[1]), self.random.randrange(len(x[1]) - 1)
        same_size = [other for _, other in self.values if prod(other) == prod(shape)]
        merged = [[*shape[:at], shape[at] * shape[at + 1], *shape[at + 2 :]]] if len(shape) > 2 else []
        split = [[*shape[:at], n, shape[at] // n, *shape[at + 1 :]] for n in (1, 2) if shape[at] % n == 0]
        new = self.pick(same_size * 2 + merged + (split if len(shape) < 5 else []))
        return self.op("reshape", [x, self.sizes([-1 if self.is_dynamic(n) else n for n in new])], new)

    def binary(self, name, a, b, shape):
        operands = self.pick([[a, b], [a, b], [b, a]])
        return self.op(name, operands + ([self.zero("i8")] if name == "mul" else []), shape)

    def by_constant(self, x):
        along = self.pick(
            [[], [len(x[1]) - 1], [len(x[1]) - 1], [1], [1], self.random.sample(range(len(x[1])), 2)]
        )
        shape = [size if axis in along and not self.is_dynamic(size) else 1 for axis, size in enumerate(x[1])]
        x = self.binary(self.pick(["add", "sub", "mul", "mul"]), x, self.constant(shape), x[1])
        return self.by_constant(x) if self.random.random() < 0.5 else x

    def by_value(self, x):
        fitting = [
            (name, shape)
            for name, shape in self.values
            if len(shape) == len(x[1]) and all(size in (1, whole) for size, whole in zip(shape, x[1]))
        ]
        other = self.pick(fitting) if self.dynamic or self.random.random() < 0.9 else self.argument(x[1])
        return self.binary(self.pick(["add", "sub", "maximum"]), x, other, x[1])

    def unary(self, x):
        name = self.pick(["abs", "tanh", "negate", "clamp"])
        bounds = "min_val = 0.0 : f32, max_val = 6.0 : f32" if name == "clamp" else ""
        return self.op(name, [x, *([self.zero()] * 2 if name == "negate" else [])], x[1], bounds)

    def along_axis(self, x):
        name, axis = self.pick(["reduce_sum", "reduce_max", "reverse", "concat"]), self.static_axis(x[1])
        if axis is None:
            return
        parts = (
            [x, self.pick([value for value in self.values if value[1] == x[1]])] if name == "concat" else [x]
        )
        if shape := self.resized(x[1], axis, 1 if "reduce" in name else x[1][axis] * len(parts)):
            self.op(name, parts, shape, f"axis = {axis} : i32")

    def with_lists(self, x):
        name, axis, rank = self.pick(["pad", "tile", "slice"]), self.static_axis(x[1]), len(x[1])
        if axis is None:
            return
        size, marks = x[1][axis], [int(other == axis) for other in range(rank)]
        if not (
            shape := self.resized(x[1], axis, {"pad": size + 1, "tile": size * 2, "slice": size - 1}[name])
        ):
            return
        if name == "pad":
            value = self.pick([self.zero(), self.constant([1])])
            self.op(name, [x, self.sizes([n for mark in marks for n in (mark, 0)]), value], shape)
        elif name == "tile":
            self.op(name, [x, self.sizes([1 + mark for mark in marks])], shape)
        else:
            self.op(
                name,
                [x, self.sizes(marks), self.sizes([-1 if self.is_dynamic(n) else n for n in shape])],
                shape,
            )

    def product(self, x):
        if any(map(self.is_dynamic, x[1][1:])):
            return
        if len(x[1]) == 3 and not self.dynamic:
            (batch, rows, columns), other = x[1], self.pick(SIZES)
            if self.random.random() < 0.6:
                operands, shape = [x, self.constant([batch, columns, other])], [batch, rows, other]
            else:
                operands, shape = [self.constant([batch, other, rows]), x], [batch, other, columns]
            self.by_constant(self.op("matmul", [*operands, self.zero(), self.zero()], shape))
        elif len(x[1]) == 4 and not self.dynamic and self.random.random() < 0.5:
            self.by_constant(self.transpose(self.convolution(self.transpose(x, (0, 2, 3, 1))), (0, 3, 1, 2)))
        elif len(x[1]) > 3:
            self.by_constant(self.convolution(x))

    def convolution(self, x):
        axes, channels, out = len(x[1]) - 2, x[1][-1], self.pick(SIZES)
        ones, name = (
            ", ".join(["1"] * axes),
            "conv3d" if axes == 3 else self.pick(["conv2d", "depthwise_conv2d", "transpose_conv2d"]),
        )
        weights = [out, *[3] * axes, channels]
        attrs = f"dilation = array<i64: {ones}>, pad = array<i64: {ones}, {ones}>"
        area = x[1][1:-1]
        if name != "transpose_conv2d" and min(area) > 2 and max(area) < 7 and self.random.random() < 0.7:
            attrs = f"dilation = array<i64: {ones}>, pad = array<i64: {', '.join('00' * axes)}>"
            area = [size - 2 for size in area]
        if name == "depthwise_conv2d":
            weights = [3, 3, channels, self.pick([1, 2]) if channels < 5 else 1]
            out = channels * weights[3]
        elif name == "transpose_conv2d":
            extra = self.pick([0, 2]) if max(area) < 3 else 0
            attrs, area = (
                f"out_pad = array<i64: {', '.join([str(extra // 2 - 1)] * 4)}>",
                [n + extra for n in area],
            )
        operands = [
            x,
            self.constant(weights),
            self.constant([self.pick([out, out, 1])]),
            self.zero(),
            self.zero(),
        ]
        return self.op(
            name, operands, [x[1][0], *area, out], f"acc_type = f32, stride = array<i64: {ones}>, {attrs}"
        )

    def gather(self, x):
        """As an exporter writes upsampling, reflection padding and strided slices."""
        if self.dynamic or prod(x[1]) > 100:
            return
        places = np.arange(prod(x[1])).reshape(x[1])
        for axis in self.random.sample(range(len(x[1])), self.pick([1, 2])):
            whole = np.arange(x[1][axis])
            picks = [whole.repeat(2), whole[::2], np.pad(whole, (2, 1), "reflect"), whole[::-1], whole]
            places = places.take(self.pick(picks), axis)
        flat, count = [1, prod(x[1]), 1], places.size
        indices = self.literal(f"dense<{[places.ravel().tolist()]}>", f"tensor<1x{count}xi32>")
        gathered = self.op(
            "gather", [self.op("reshape", [x, self.sizes(flat)], flat), indices], [1, count, 1]
        )
        self.op("reshape", [gathered, self.sizes(places.shape)], places.shape)

    def scaled_product(self, x):
        self.product(self.by_constant(x))

    def pool(self, x):
        if len(x[1]) != 4 or any(map(self.is_dynamic, x[1][1:])):
            return
        name, before = self.pick(["avg_pool2d", "avg_pool2d", "max_pool2d"]), self.pick([0, 1])
        attrs = "kernel = array<i64: 2, 2>, stride = array<i64: 1, 1>"
        attrs += f", pad = array<i64: {before}, {1 - before}, 1, 0>"
        if name == "max_pool2d":
            self.op(name, [x], x[1], attrs)
        else:
            self.op(name, [x, self.zero(), self.zero()], x[1], f"acc_type = f32, {attrs}")

    def pieces(self, x):
        """Slices along an axis, perhaps worked on, and joined again in any order."""
        axis = self.static_axis(x[1])
        if axis is None or not 1 < x[1][axis] < 5:
            return
        cut, parts, work = self.random.randrange(1, x[1][axis]), [], self.pick([None, self.by_constant])
        for start, size in (0, cut), (cut, x[1][axis] - cut):
            shape = [*x[1][:axis], size, *x[1][axis + 1 :]]
            starts = [start * (at == axis) for at in range(len(shape))]
            sizes = [-1 if self.is_dynamic(n) else n for n in shape]
            part = self.op("slice", [x, self.sizes(starts), self.sizes(sizes)], shape)
            parts.append(work(part) if work else part)
        parts = self.pick([parts, parts, parts[::-1], parts[:1] * 2])
        if shape := self.resized(x[1], axis, sum(part[1][axis] for part in parts)):
            self.op("concat", parts, shape, f"axis = {axis} : i32")

    def shuffled_product(self, x):
        if len(x[1]) == 4 and not any(map(self.is_dynamic, x[1][1:])):
            n, a, b, c = self.transpose(x, (0, *self.random.sample([1, 2, 3], 3)))[1]
            new = self.pick([[n, 1, a * b * c], [n, a, b * c], [n, 1, a, b * c]])
            sizes = self.sizes([-1 if self.is_dynamic(size) else size for size in new])
            self.product(self.op("reshape", [self.values[-1], sizes], new))

    def leaky_relu(self, x):
        ones = self.type([1] * len(x[1]))
        low, high, slope = (self.literal(f"dense<{self.pick(n):.2f}>", ones) for n in _LEAKS)
        if self.random.random() < 0.3:
            self.op("minimum", [self.op("maximum", [x, low], x[1]), slope], x[1])
        else:
            lower = self.op("mul", [self.op("minimum", [x, high], x[1]), slope, self.zero("i8")], x[1])
            self.op("add", [self.op("maximum", [x, low], x[1]), lower], x[1])

    def between_scales(self, x):
        """Something that a scale may or may not pass, with weights on one side."""
        self.pick([self.product, self.by_constant])(x)
        for _ in range(self.pick([1, 2])):
            steps = [self.pool, self.with_lists, self.along_axis, self.pieces, self.reshape, self.transpose]
            self.pick(steps)(self.values[-1])
        self.pick([self.product, self.by_constant])(self.values[-1])

    def gate(self, x):
        other = self.pick([value for value in self.values if value[1] == x[1]])
        self.by_constant(self.binary("mul", x, self.op("tanh", [other], x[1]), x[1]))

    STEPS = (
        gather,
        pool,
        pieces,
        shuffled_product,
        leaky_relu,
        *[between_scales] * 3,
        scaled_product,
        scaled_product,
        gate,
        *[transpose] * 4,
        reshape,
        reshape,
        by_constant,
        by_value,
        by_value,
        unary,
        along_axis,
        with_lists,
        product,
        product,
    )


class IntegerGraph(Graph):
    """In int8 with zero points, as TFLite writes. Arithmetic is done in int32, and rescaled."""

    def type(self, shape, element="i8"):
        return super().type(shape, element)

    def constant(self, shape, element="i8", low=-3, high=3):
        numbers = np.reshape([self.random.randint(low, high) for _ in range(prod(shape))], shape)
        return self.literal(f"dense<{numbers.tolist()}>", self.type(shape, element))

    def zero(self, element="i8"):
        return super().zero(element)

    def wide(self, name, operands, shape, attrs=""):
        """An op with a result in int32, which later steps do not take."""
        value, _ = self.op(name, operands, shape, attrs)
        self.values.pop()
        self.lines[-1] = self.lines[-1].removesuffix("i8>") + "i32>"
        return value, self.type(shape, "i32")

    def rescale(self, x, shape):
        count = self.pick([1, 1 if self.is_dynamic(shape[-1]) else shape[-1]])
        factors = self.constant([count], "i32", 2**29, 2**30), self.constant([count], "i8", 31, 33)
        attrs = f"per_channel = {str(count > 1).lower()}, rounding_mode = SINGLE_ROUND, scale32 = true"
        attrs += ", input_unsigned = false, output_unsigned = false"
        self.op("rescale", [x, *factors, self.zero("i32"), self.constant([1])], shape, attrs)

    def by_constant(self, x):
        value = self.wide("cast", [x], x[1])
        for name in self.random.choices(["add", "sub", "mul"], k=self.pick([0, 1, 3])):
            shape = [1 if self.is_dynamic(size) else self.pick([1, size]) for size in x[1]]
            shift = [self.constant([1], low=0, high=1)] if name == "mul" else []
            value = self.wide(name, [value, self.constant(shape, "i32"), *shift], x[1])
        self.rescale(value, x[1])

    def product(self, x):
        if len(x[1]) != 4 or any(map(self.is_dynamic, x[1][1:])):
            return
        point, (n, h, w, c), out = self.constant([1]), x[1], self.pick(SIZES)
        if (h + 1) % 5 and self.random.random() < 0.6:
            filler = self.pick([point, self.zero()])
            x = self.op("pad", [x, self.sizes([0, 0, 1, 0, 0, 0, 0, 0]), filler], [n, h := h + 1, w, c])
        attrs = "acc_type = i32, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>"
        attrs += ", pad = array<i64: 1, 0, 0, 1>"
        operands = [x, self.constant([out, 2, 2, c]), self.constant([out], "i32"), point, self.zero()]
        self.rescale(self.wide("conv2d", operands, [n, h, w, out], attrs), [n, h, w, out])

    def unary(self, x):
        if self.random.random() < 0.5:
            self.op("negate", [x, self.constant([1]), self.constant([1])], x[1])
        else:
            self.op("clamp", [x], x[1], "min_val = -100 : i8, max_val = 90 : i8")

    def op(self, name, operands, shape, attrs=""):
        """A sum of int8 could overflow."""
        name = name.replace("reduce_sum", "reduce_min")
        return super().op(name, operands, shape, attrs.replace("acc_type = f32", "acc_type = i32"))

    STEPS = (
        *[Graph.transpose] * 4,
        *(
            Graph.reshape,
            Graph.gather,
            Graph.pool,
            Graph.along_axis,
            Graph.with_lists,
            Graph.shuffled_product,
        ),
        *(by_constant, by_constant, product, product, unary),
    )
