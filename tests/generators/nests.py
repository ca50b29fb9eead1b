"""Random chains of generics, reshapes, pads and slices, with sizes of 1 and sizes that only a run tells."""

from math import prod
from random import Random
from typing import NamedTuple

from linalg_programs import picking


class Value(NamedTuple):
    name: str
    shape: tuple
    hidden: tuple
    """Whether the type leaves each size open."""

    @property
    def type(self):
        return f"tensor<{''.join('?x' if hide else f'{n}x' for n, hide in zip(self.shape, self.hidden))}i32>"


def names(values):
    return ", ".join(value.name for value in values)


def types(values):
    return ", ".join(value.type for value in values)


class Nests:
    """Each step makes a value from the one before, so that most have a single use."""

    def __init__(self, seed):
        self.random = Random(seed)
        self.pick = self.random.choice
        self.open_rate = self.pick([0, 0, 0.4])
        self.lines, self.arguments, self.values = [], [], []

    def chance(self, rate):
        return self.random.random() < rate

    def emit(self, text):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return f"%v{len(self.lines) - 1}"

    def argument(self, shape, hidden):
        self.arguments.append(Value(f"%x{len(self.arguments)}", tuple(shape), tuple(hidden)))
        return self.arguments[-1]

    def size(self, value, dim):
        if not value.hidden[dim]:
            return str(value.shape[dim])
        return self.emit(
            f"tensor.dim {value.name}, {self.emit(f'arith.constant {dim} : index')} : {value.type}"
        )

    def fresh(self, shape, hidden, is_read=True):
        """Any value of a type."""
        value, kind = Value("", tuple(shape), tuple(hidden)), self.random.randrange(6)
        if (earlier := [x for x in self.values if x[1:] == value[1:]]) and kind < 2:
            return self.pick(earlier)
        if not any(hidden) and kind == 2:
            numbers = [self.random.randrange(9) for _ in range(self.pick([1, prod(shape)]))]
            text = "".join(f"{number:02X}000000" for number in numbers)
            return value._replace(name=self.emit(f'arith.constant dense<"0x{text}"> : {value.type}'))
        if kind == 3:
            scalar, output = self.emit("arith.constant 7 : i32"), self.fresh(shape, hidden, False)
            text = f"linalg.fill ins({scalar} : i32) outs({output.name} : {value.type}) -> {value.type}"
            return value._replace(name=self.emit(text))
        if not is_read and kind != 4:
            like = self.argument(shape, hidden) if any(hidden) else value
            sizes = [self.size(like, dim) for dim, hide in enumerate(hidden) if hide]
            return value._replace(name=self.emit(f"tensor.empty({', '.join(sizes)}) : {value.type}"))
        return self.argument(shape, hidden)

    def generic(self, x):
        loops = [*zip(x.shape, x.hidden), *[(self.pick([1, 2]), False)] * self.chance(0.2)]
        order = self.random.sample(range(len(loops)), len(loops)) if self.chance(0.4) else range(len(loops))
        loops = dict(zip(order, loops))
        reduced = [loop for loop in loops if self.chance(0.12)]

        def operand(picks, is_read=True):
            """None picks the one element of a dimension of size 1."""
            sizes = [loops.get(loop, (1, False)) for loop in picks]
            return self.fresh([n for n, _ in sizes], [hide for _, hide in sizes], is_read), picks

        inputs = [(x, [*order][: len(x.shape)])] * self.pick([1, 1, 1, 2])
        for _ in range(self.pick([0, 1, 1, 2])):
            picks = [None if self.chance(0.1) else loop for loop in sorted(loops) if self.chance(0.8)]
            inputs.insert(self.pick([0, len(inputs)]), operand(picks))
        if len(loops) > len(x.shape) and reduced:
            inputs.append(operand([*loops]))
        kept, reads = (
            [loop for loop in sorted(loops) if loop not in reduced],
            bool(reduced) or self.chance(0.1),
        )
        if self.chance(0.2):
            self.random.shuffle(kept)
        outputs = [operand(kept, reads) for _ in range(self.pick([1, 1, 1, 1, 2]))]
        maps = ", ".join(
            picking(len(loops), ["0" if loop is None else f"d{loop}" for loop in picks])
            for _, picks in inputs + outputs
        )
        kinds = ", ".join('"reduction"' if loop in reduced else '"parallel"' for loop in sorted(loops))
        ins, outs = ([value for value, _ in group] for group in (inputs, outputs))
        body = self.body(len(ins), len(outs), len(loops), reads)
        name = self.emit(
            f"linalg.generic {{indexing_maps = [{maps}], iterator_types = [{kinds}]}} "
            f"ins({names(ins)} : {types(ins)}) outs({names(outs)} : {types(outs)}) {body} -> ({types(outs)})"
        )
        self.lines[-1] = self.lines[-1].replace(" =", f":{len(outs)} =", 1)
        self.values += [value._replace(name=f"{name}#{at}") for at, value in enumerate(outs)]
        return self.values[-self.pick([1, len(outs)])]

    def body(self, inputs, outputs, loops, reads):
        arguments = [f"%in{at}" for at in range(inputs)] + [f"%out{at}" for at in range(outputs)]
        lines, terms = [], [term for term in arguments[:inputs] if self.chance(0.9)] or ["%in0"]
        for loop in self.random.sample(range(loops), min(loops, self.pick([0, 0, 0, 1, 2]))):
            lines += [f"%i{loop} = linalg.index {loop} : index"]
            lines += [f"%n{loop} = arith.index_cast %i{loop} : index to i32"]
            terms.append(f"%n{loop}")
        total = terms[0]
        for at, term in enumerate(terms[1:] + terms[:1] * self.chance(0.6)):
            lines.append(f"%t{at} = arith.{self.pick(['addi', 'subi', 'muli'])} {total}, {term} : i32")
            total = f"%t{at}"
        lines += [f"%y{at} = arith.addi {total}, %out{at} : i32" for at in range(outputs * reads)]
        yielded = [f"%y{at}" if reads else self.pick([total, total, terms[-1]]) for at in range(outputs)]
        lines.append(f"linalg.yield {', '.join(yielded)} : {', '.join(['i32'] * outputs)}")
        return f"{{\n^bb0({', '.join(f'{name}: i32' for name in arguments)}):\n" + "\n".join(lines) + "\n}"

    def named(self, x):
        if self.chance(0.5):
            y, out = self.fresh(*x[1:]), self.fresh(*x[1:], False)
            text = (
                f"linalg.add ins({names([x, y])} : {types([x, y])}) outs({out.name} : {x.type}) -> {x.type}"
            )
            return x._replace(name=self.emit(text))
        order = self.random.sample(range(len(x.shape)), len(x.shape))
        out = self.fresh([x.shape[dim] for dim in order], [x.hidden[dim] for dim in order], False)
        text = (
            f"linalg.transpose ins({x.name} : {x.type}) outs({out.name} : {out.type}) permutation = {order}"
        )
        return out._replace(name=self.emit(text))

    def collapse(self, x):
        groups = []
        for dim in range(len(x.shape)):
            if not groups or self.chance(0.5):
                groups.append([])
            groups[-1].append(dim)
        shape = tuple(prod(x.shape[dim] for dim in group) for group in groups)
        y = Value("", shape, tuple(any(x.hidden[dim] for dim in group) for group in groups))
        return y._replace(name=self.emit(f"tensor.collapse_shape {x.name} {groups} : {x.type} into {y.type}"))

    def expand(self, x):
        if not x.shape or len(x.shape) > 4:
            return self.collapse(x)
        dim = self.random.randrange(len(x.shape))
        factor, after = self.pick([n for n in (1, 2, 3) if x.shape[dim] % n == 0]), self.chance(0.5)
        shape, hidden, sizes = [*x.shape], [*x.hidden], [self.size(x, at) for at in range(len(x.shape))]
        shape[dim] //= factor
        if hidden[dim]:
            sizes[dim] = self.emit(
                f"arith.divui {sizes[dim]}, {self.emit(f'arith.constant {factor} : index')} : index"
            )
        else:
            sizes[dim] = str(shape[dim])
        for items, item in (shape, factor), (hidden, False), (sizes, str(factor)):
            items.insert(dim + after, item)
        groups = [[at, at + 1] if at == dim else [at + (at > dim)] for at in range(len(x.shape))]
        y = Value("", tuple(shape), tuple(hidden))
        text = f"{x.name} {groups} output_shape [{', '.join(sizes)}] : {x.type} into {y.type}"
        return y._replace(name=self.emit(f"tensor.expand_shape {text}"))

    def pad(self, x):
        low, high = ([self.pick([0, 0, 0, 1]) for _ in x.shape] for _ in range(2))
        y, filler = (
            x._replace(shape=tuple(map(sum, zip(x.shape, low, high)))),
            self.emit("arith.constant 3 : i32"),
        )
        body = f"^bb0({', '.join(f'%p{dim}: index' for dim in range(len(low)))}): tensor.yield {filler} : i32"
        return y._replace(
            name=self.emit(f"tensor.pad {x.name} low{low} high{high} {{ {body} }} : {x.type} to {y.type}")
        )

    def slice(self, x):
        cut = [self.chance(0.4) for _ in x.shape]
        sizes = ", ".join("1" if one else self.size(x, dim) for dim, one in enumerate(cut))
        shape = tuple(1 if one else n for n, one in zip(x.shape, cut))
        y = Value("", shape, tuple(hide and not one for hide, one in zip(x.hidden, cut)))
        window = f"{[0] * len(cut)} [{sizes}] {[1] * len(cut)}"
        y = y._replace(name=self.emit(f"tensor.extract_slice {x.name}{window} : {x.type} to {y.type}"))
        if self.chance(0.5):
            return y
        text = f"tensor.insert_slice {y.name} into {self.fresh(*x[1:]).name}{window} : {y.type} into {x.type}"
        return x._replace(name=self.emit(text))

    def function(self):
        shape = [self.pick([1, 1, 2, 3, 4]) for _ in range(self.random.randint(1, 3))]
        x = self.fresh(shape, [self.chance(self.open_rate) for _ in shape])
        steps = [*[self.generic] * 6, *[self.collapse, self.expand] * 2, self.named, self.pad, self.slice]
        for _ in range(self.random.randint(2, 6)):
            self.values.append(x := self.pick(steps)(x))
        results = [x, *(value for value in self.values if self.chance(0.06))]
        arguments = ", ".join(f"{value.name}: {value.type}" for value in self.arguments)
        ending = f"return {names(results)} : {types(results)}\n}}\n"
        return "\n".join([f"func.func @main({arguments}) -> ({types(results)}) {{", *self.lines, ending])
