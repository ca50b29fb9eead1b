"""Random functions of linalg ops, among tensor's and inside loops. Some operands forget their sizes."""

from programs import Tensor, type_text


def picking(rank, loops):
    return f"affine_map<({', '.join(f'd{n}' for n in range(rank))}) -> ({', '.join(loops)})>"


class Linalg(Tensor):
    def __init__(self, random):
        super().__init__(random)
        self.open_shapes = {}
        """By position, the shape to give each argument whose type leaves sizes open."""

    def any_type(self):
        return self.any_shape(), "i8"

    def empty(self, shape, element):
        return self.emit(f"tensor.empty() : {type_text(shape, element)}")

    def output(self, shape, element):
        """One that is not read."""
        return self.pick([self.empty, self.empty, self.value])(shape, element)

    def forgetting(self, value, shape, type, loose):
        """The value under a looser type, or a new argument whose sizes no cast tells."""
        if self.random.random() < 0.6:
            return self.emit(f"tensor.cast {value} : {type} to {loose}")
        position = len(self.arguments)
        self.open_shapes[position] = shape
        self.arguments.append(f"%x{position}: {loose}")
        return f"%x{position}"

    def structured(self, name, inputs, output, ending="-> {}", together=False):
        """Each operand is a name, a shape and an element. `together`, they forget all their sizes or none."""
        names, types, rate = [], [], self.pick([0, 0, 1 if together else 0.4])
        for value, shape, element in [*inputs, output]:
            type = type_text(shape, element)
            loose = type_text(shape and ["?" if self.random.random() < rate else n for n in shape], element)
            names.append(value if loose == type else self.forgetting(value, shape, type, loose))
            types.append(loose)
        operands = f"ins({', '.join(names[:-1])} : {', '.join(types[:-1])}) outs({names[-1]} : {loose})"
        result = self.emit(f"linalg.{name} {operands} {ending.replace('{}', loose)}")
        return result if loose == type else self.emit(f"tensor.cast {result} : {loose} to {type}")

    def operand(self, shape, element, make=None):
        return (make or self.value)(shape, element), shape, element

    def fill(self, shape, element):
        scalar = self.scalar(element), None, element
        return self.structured("fill", [scalar], self.operand(shape, element, self.output))

    def named(self, shape, element):
        name, count = self.pick([("copy", 1), ("add", 2), ("sub", 2), ("max", 2)])
        inputs = [self.operand(shape, element) for _ in range(count)]
        return self.structured(name, inputs, self.operand(shape, element, self.output))

    def transpose(self, shape, element):
        order = self.random.sample(range(len(shape)), len(shape))
        source = self.operand(tuple(shape[order.index(axis)] for axis in range(len(shape))), element)
        output = self.operand(shape, element, self.output)
        return self.structured("transpose", [source], output, f"permutation = {order}", together=True)

    def broadcast(self, shape, element):
        added = sorted(self.random.sample(range(len(shape)), self.random.randrange(len(shape))))
        source = self.operand(tuple(n for axis, n in enumerate(shape) if axis not in added), element)
        output = self.operand(shape, element, self.output)
        return self.structured("broadcast", [source], output, f"dimensions = {added}", together=True)

    def matmul(self, shape, element):
        if len(shape) != 2:
            return None
        inner = self.pick([1, 3])
        inputs = [self.operand(sides, element) for sides in ((shape[0], inner), (inner, shape[1]))]
        return self.structured("matmul", inputs, self.operand(shape, element))

    def generic(self, shape, element):
        """It may sum over one more loop, or over a dimension that it keeps with size 1."""
        rank = len(shape)
        sizes, written = list(shape), [f"d{n}" for n in range(rank)]
        if self.random.random() < 0.2:
            sizes.append(self.pick([1, 3]))
        elif 1 in shape and self.random.random() < 0.5:
            sizes[shape.index(1)], written[shape.index(1)] = 3, "0"
        count = len(sizes)
        loops = list(range(count))
        reads = [self.pick([loops, loops, self.random.sample(loops, count)])]
        reads += self.pick([[], [loops], [self.random.sample(loops, self.random.randint(1, count))]])
        inputs = [self.operand(tuple(sizes[loop] for loop in read), element) for read in reads]
        kinds = ['"parallel"' if f"d{loop}" in written else '"reduction"' for loop in loops]
        terms = [f"%in{at}" for at in range(len(inputs))]
        arguments, body = ", ".join(f"{term}: {element}" for term in [*terms, "%out"]), []
        if self.random.random() < 0.3:
            body += [f"%i = linalg.index {self.pick(loops)} : index"]
            body += [f"%n = arith.index_cast %i : index to {element}"]
            terms.append("%n")
        if self.random.random() < 0.3:
            terms.append(self.constant(None, element))
        reads_output = '"reduction"' in kinds or self.random.random() < 0.2
        result, *others = terms + ["%out"] * reads_output
        for at, term in enumerate(others):
            body.append(
                f"%t{at} = arith.{self.pick(['addi', 'muli', 'subi', 'maxsi'])} {result}, {term} : i8"
            )
            result = f"%t{at}"
        maps = [picking(count, (f"d{loop}" for loop in read)) for read in reads] + [picking(count, written)]
        traits = f"{{indexing_maps = [{', '.join(maps)}], iterator_types = [{', '.join(kinds)}]}}"
        region = f"{{ ^bb0({arguments}): {' '.join(body)} linalg.yield {result} : {element} }} -> {{}}"
        output = self.operand(shape, element, self.value if reads_output else self.output)
        return self.structured(f"generic {traits}", inputs, output, region)

    def loop(self, shape, element):
        """Subtracts a tensor a few times."""
        type, start, step = type_text(shape, element), self.value(shape, element), self.value(shape, element)
        zero, trips, one = self.index(0), self.index(self.pick([0, 1, 3])), self.index(1)
        body = f"%less = linalg.sub ins(%rest, {step} : {type}, {type}) outs(%rest : {type}) -> {type}"
        header = f"scf.for %trip = {zero} to {trips} step {one} iter_args(%rest = {start}) -> {type}"
        return self.emit(f"{header} {{ {body} scf.yield %less : {type} }}")

    ops = (
        *(
            fill,
            fill,
            named,
            transpose,
            transpose,
            transpose,
            broadcast,
            matmul,
            generic,
            generic,
            generic,
            loop,
        ),
        *(Tensor.insert_slice, Tensor.pad, Tensor.concat, Tensor.reshape, Tensor.pack_and_unpack),
    )
