"""Random StableHLO functions, rich in the chains that `--simplify` rewrites and in those that it must not."""

from math import prod

import numpy as np

SPECIAL = ["0.0", "-0.0", "1.0", "0x7F800000", "0xFF800000", "0.5", "6.0"]


def tensor(shape, element="f32"):
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element}>"


class Graph:
    """A value is its name and its shape. With `tame`, no constant is infinite."""

    def __init__(self, rng, tame=False):
        self.rng, self.tame, self.lines = rng, tame, []
        self.input = "%x", self.sizes(rng.randint(2, 4))
        self.values = [self.input]
        steps = [getattr(self, name) for name in dir(self) if name.startswith("step_")]
        for _ in range(rng.randint(3, 12)):
            x = self.values[-1] if rng.random() < 0.85 else rng.choice(self.values)
            if (new := rng.choice(steps)(x)) and new[1] and 0 < prod(new[1]) < 2000:
                self.values.append(new)

    def text(self):
        names, shapes = zip(self.values[-1], *self.rng.sample(self.values, self.rng.randint(0, 1)))
        types, body = ", ".join(map(tensor, shapes)), "\n".join(self.lines)
        heading = f"func.func @main(%x: {tensor(self.input[1])}) -> ({types})"
        return f"{heading} {{\n{body}\nreturn {', '.join(names)} : {types}\n}}"

    def sizes(self, rank):
        return [self.rng.choice([1, 2, 2, 3, 4]) for _ in range(rank)]

    def shuffled(self, rank):
        return self.rng.sample(range(rank), rank)

    def emit(self, text, shape):
        self.lines.append(f"%{len(self.lines)} = stablehlo.{text}")
        return f"%{len(self.lines) - 1}", list(shape)

    def op(self, name, operands, clauses, shape):
        names, shapes = zip(*operands)
        signature = f"({', '.join(map(tensor, shapes))}) -> {tensor(shape)}"
        return self.emit(f"{name} {', '.join(names)}{clauses} : {signature}", shape)

    def splat(self, shape, number=None):
        number = number or self.rng.choice([n for n in SPECIAL if not (self.tame and "x" in n)])
        return self.emit(f"constant dense<{number}> : {tensor(shape)}", shape)

    def weights(self, shape):
        numbers = np.reshape([self.rng.randint(2, 12) / 8 for _ in range(prod(shape))], shape)
        return self.emit(f"constant dense<{numbers.tolist()}> : {tensor(shape)}", shape)

    def peer(self, shape):
        """A splat, a broadcast constant, or an earlier value."""
        earlier = [value for value in self.values if value[1] == shape]
        if earlier and self.rng.random() < 0.3:
            return self.rng.choice(earlier)
        axes = self.shuffled(len(shape))[: self.rng.randint(0, 2)]
        small = self.weights([shape[axis] for axis in axes]) if axes else self.splat([])
        return self.op("broadcast_in_dim", [small], f", dims = {axes}", shape)

    def step_binary(self, x):
        name = self.rng.choice(["add", "add", "subtract", "multiply", "multiply", "maximum", "minimum"])
        return self.op(name, self.rng.sample([x, self.peer(x[1])], 2), "", x[1])

    def step_scale_and_shift(self, x):
        for name in self.rng.choices(["multiply", "add", "subtract"], k=2):
            x = self.op(name, [x, self.peer(x[1])], "", x[1])
        return x

    def step_unary(self, x):
        return self.op(self.rng.choice(["negate", "abs", "convert"]), [x], "", x[1])

    def step_transpose(self, x):
        order = self.shuffled(len(x[1]))
        return self.op("transpose", [x], f", dims = {order}", [x[1][axis] for axis in order])

    def step_reshape(self, x):
        shape, at = list(x[1]), self.rng.randrange(len(x[1]))
        split = [2, shape[at] // 2] if shape[at] % 2 == 0 else [shape[at], 1]
        options = [
            [*shape[:at], prod(shape[at : at + 2]), *shape[at + 2 :]],
            [*shape[:at], *split, *shape[at + 1 :]],
            [*shape[:at], 1, *shape[at:]],
            [size for size in shape if size > 1],
        ]
        return self.op("reshape", [x], "", self.rng.choice(options))

    def step_broadcast(self, x):
        shape = self.sizes(min(len(x[1]) + self.rng.randint(0, 1), max(len(x[1]), 5)))
        axes = self.shuffled(len(shape))[: len(x[1])]
        axes = sorted(axes) if self.rng.random() < 0.7 else axes
        for size, axis in zip(x[1], axes):
            shape[axis] = size if size > 1 else shape[axis]
        return self.op("broadcast_in_dim", [x], f", dims = {axes}", shape)

    def step_slice(self, x):
        def taken(size):
            start, stop = sorted(self.rng.sample(range(size + 1), 2))
            return self.rng.choice([range(size), range(start, stop), range(start, stop, 2)])

        ranges = list(map(taken, x[1]))
        text = ", ".join(f"{each.start}:{each.stop}:{each.step}" for each in ranges)
        return self.op("slice", [x], f" [{text}]", list(map(len, ranges)))

    def step_pads(self, x):
        value = self.splat([])
        for _ in range(self.rng.randint(1, 2)):
            low, high = (self.rng.choices([0, 0, 0, 1, 2, -1], k=len(x[1])) for _ in range(2))
            holes = self.rng.choices([0] * 7 + [1], k=len(x[1]))
            shape = [a + size + (size - 1) * gap + b for size, a, b, gap in zip(x[1], low, high, holes)]
            if min(shape) > 0:
                x = self.op("pad", [x, value], f", low = {low}, high = {high}, interior = {holes}", shape)
        return x

    def step_reverse(self, x):
        return self.op("reverse", [x], f", dims = {self.shuffled(len(x[1]))[:2]}", x[1])

    def step_concatenate(self, x):
        axis = self.rng.randrange(len(x[1]))
        shape = [size * (2 if at == axis else 1) for at, size in enumerate(x[1])]
        return self.op("concatenate", self.rng.sample([x, self.peer(x[1])], 2), f", dim = {axis}", shape)

    def step_reduce(self, x):
        axis, name = self.rng.randrange(len(x[1])), self.rng.choice(["add", "maximum"])
        start = self.splat([], "0.0" if name == "add" else "0xFF800000")
        shape = x[1][:axis] + x[1][axis + 1 :]
        signature = f"({tensor(x[1])}, tensor<f32>) -> {tensor(shape)}"
        applies = f"applies stablehlo.{name} across dimensions = [{axis}]"
        return self.emit(f"reduce({x[0]} init: {start[0]}) {applies} : {signature}", shape)

    def step_dot(self, x):
        summed, *batch = self.shuffled(len(x[1]))[: self.rng.randint(1, 2)]
        batches, rows = (
            [x[1][axis] for axis in batch],
            [n for at, n in enumerate(x[1]) if at not in (summed, *batch)],
        )
        [columns] = self.sizes(1)
        sides = [
            (x, batch, [summed], rows),
            (self.weights([*batches, x[1][summed], columns]), [0] * len(batch), [len(batch)], [columns]),
        ]
        factors, batching, contracting, free = zip(*self.rng.sample(sides, 2))
        clauses = ", batching_dims = {} x {}, contracting_dims = {} x {}".format(*batching, *contracting)
        return self.op("dot_general", factors, clauses, batches + free[0] + free[1])

    def step_convolution(self, x):
        if len(x[1]) != 3:
            return None
        layouts = ["".join(self.rng.sample(labels, 3)) for labels in ("bf0", "io0", "bf0")]
        sizes, pad = dict(zip(layouts[0], x[1])), self.rng.randint(0, 1)
        groups, width = self.rng.choice([1, sizes["f"]]), min(2, sizes["0"])
        kernel = {"i": sizes["f"] // groups, "o": 2 * groups, "0": width}
        result = {"b": sizes["b"], "f": 2 * groups, "0": sizes["0"] + pad - width + 1}
        weights, shape = self.weights([kernel[at] for at in layouts[1]]), [result[at] for at in layouts[2]]
        numbers = "[{}]x[{}]->[{}]".format(*map(", ".join, layouts))
        return self.emit(
            f"convolution({x[0]}, {weights[0]}) dim_numbers = {numbers}, window = {{pad = [[{pad}, 0]]}}"
            f" {{batch_group_count = 1 : i64, feature_group_count = {groups} : i64}}"
            f" : ({tensor(x[1])}, {tensor(weights[1])}) -> {tensor(shape)}",
            shape,
        )
