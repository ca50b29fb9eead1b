"""Random programs full of loops and branches. Each ends, and has defined behaviour on every input."""

import random
from itertools import count

TENSOR, LOOSE = "tensor<4xindex>", "tensor<?xindex>"
TYPES = ["i1", "index", "index", TENSOR]


def listed(values):
    return ", ".join(name for name, _ in values)


def types_of(values):
    return ", ".join(type for _, type in values)


def passed(values):
    return f"{listed(values)} : {types_of(values)}" if values else ""


def declared(values):
    return ", ".join(f"{name}: {type}" for name, type in values)


def assigned(arguments, inits):
    return ", ".join(f"{argument} = {init}" for (argument, _), (init, _) in zip(arguments, inits))


class Writer:
    """A scope is a list of values, each a name and a type."""

    def __init__(self, seed, size):
        self.random = random.Random(seed)
        self.names = count()
        self.lines = []
        self.budget = size

    def fresh(self, *types):
        return [(f"%v{next(self.names)}", type) for type in types]

    def pick(self, scope, type):
        fitting = [value for value in scope if value[1] == type]
        return self.random.choice(fitting[-2:] if self.random.random() < 0.6 else fitting)

    def picks(self, scope, types):
        return [self.pick(scope, type) for type in types]

    def some_types(self):
        return self.random.choices(TYPES, k=self.random.randrange(4))

    def op(self, text, *types):
        results = self.fresh(*types)
        self.lines.append(f"{listed(results)} = {text}" if types else text)
        return results

    def number(self, *choices):
        return f"%c{self.random.choice(choices)}"

    def small(self, scope):
        """A loop's bound."""
        if self.random.random() < 0.7:
            return self.number(0, 1, 1, 2, 3)
        return self.op(f"arith.remui {self.pick(scope, 'index')[0]}, %c3 : index", "index")[0][0]

    def body(self, scope):
        scope = list(scope)
        for _ in range(self.random.randrange(4)):
            scope += self.statement(scope)
        return scope

    def yielding(self, scope, types, after="}"):
        self.lines += [f"scf.yield {passed(self.picks(self.body(scope), types))}", after]

    def statement(self, scope):
        self.budget -= 1
        nests = [self.if_] * 4 + [self.for_, self.while_] * 2
        nests += [self.switch, self.region, self.forall, self.parallel, self.generate]
        return self.random.choice(nests if self.budget > 0 and self.random.random() < 0.5 else [self.plain])(
            scope
        )

    def plain(self, scope):
        (a, _), (b, _), (c, _), (t, _) = self.picks(scope, ["index", "index", "i1", TENSOR])
        extreme = self.random.choice(["min", "max"])
        options = [
            (f"arith.addi {a}, {b} : index", "index"),
            (f"arith.cmpi {self.random.choice(['slt', 'sge', 'eq'])}, {a}, {b} : index", "i1"),
            (f"arith.xori {c}, %true : i1", "i1"),
            (f"arith.select {c}, {a}, {b} : index", "index"),
            (f"func.call @opaque({a}) : (index) -> index", "index"),
            (f"affine.{extreme} affine_map<(d)[s] -> (s, 7, d)>({a})[{b}]", "index"),
            (f"tensor.extract {t}[{self.number(0, 3)}] : {TENSOR}", "index"),
            (f"tensor.insert {a} into {t}[{self.number(0, 3)}] : {TENSOR}", TENSOR),
        ]
        return self.op(*self.random.choice(options))

    def if_(self, scope):
        types = self.some_types()
        results = self.op(f"scf.if {self.pick(scope, 'i1')[0]} -> ({', '.join(types)}) {{", *types)
        if types or self.random.random() < 0.5:
            self.yielding(scope, types, "} else {")
        self.yielding(scope, types)
        return results

    def switch(self, scope):
        types = self.some_types()
        arrow = f"-> {', '.join(types)}" if types else ""
        results = self.op(f"scf.index_switch {self.small(scope)} {arrow} case 0 {{", *types)
        for after in "} case 2 {", "} default {", "}":
            self.yielding(scope, types, after)
        return results

    def for_(self, scope):
        types = self.some_types()
        variable, *arguments = self.fresh("index", *types)
        carried = f"iter_args({assigned(arguments, self.picks(scope, types))}) -> ({', '.join(types)})"
        bounds = f"{self.number(0, 0, 1)} to {self.small(scope)} step {self.number(1, 1, 2)}"
        results = self.op(f"scf.for {variable[0]} = {bounds} {carried if types else ''} {{", *types)
        self.yielding([*scope, variable, *arguments], types)
        return results

    def while_(self, scope):
        inputs, outputs, limit = self.some_types(), self.some_types(), self.small(scope)
        before, after = self.fresh("index", *inputs), self.fresh("index", *outputs)
        inits = assigned(before, [("%c0", "index"), *self.picks(scope, inputs)])
        signature = f"({types_of(before)}) -> ({types_of(after)})"
        results = self.op(f"scf.while ({inits}) : {signature} {{", "index", *outputs)
        going = self.op(f"arith.cmpi slt, {before[0][0]}, {limit} : index", "i1")
        inner = self.body([*scope, *before]) + going
        if self.random.random() < 0.3:
            chosen = self.op(f"scf.if {listed(going)} -> index {{", "index")
            self.yielding(inner, ["index"], "} else { scf.yield %c3 : index }")
            inner += chosen
        self.lines.append(f"scf.condition({listed(going)}) {passed(before[:1] + self.picks(inner, outputs))}")
        self.lines.append(f"}} do {{ ^bb0({declared(after)}):")
        again = self.op(f"arith.cmpi slt, {after[0][0]}, {limit} : index", "i1")
        iterations = self.op(f"arith.addi {after[0][0]}, %c1 : index", "index")
        self.lines += [
            f"scf.yield {passed(iterations + self.picks(self.body(scope + after + again), inputs))}",
            "}",
        ]
        return results

    def forall(self, scope):
        types = self.random.choices([TENSOR, LOOSE], k=self.random.randrange(3))
        inits = self.picks(scope, [TENSOR] * len(types))
        inits = [self.cast(init, type) for init, type in zip(inits, types)]
        variables, outputs = self.fresh("index", "index"), self.fresh(*types)
        shared = f"shared_outs({assigned(outputs, inits)}) -> ({', '.join(types)})" if types else ""
        heading = (
            f"scf.forall ({listed(variables)}) in ({self.small(scope)}, {self.random.choice([1, '%c1'])})"
        )
        results = self.op(f"{heading} {shared} {{", *types)
        element = self.pick(self.body(scope + variables), "index")[0]
        piece = self.op(f"tensor.from_elements {element} : tensor<1xindex>", "tensor<1xindex>")[0][0]
        self.lines.append("scf.forall.in_parallel {")
        for output, type in self.random.sample(outputs, self.random.randint(0, len(outputs))):
            place = f"{output}[{variables[0][0]}] [1] [1]"
            self.lines.append(
                f"tensor.parallel_insert_slice {piece} into {place} : tensor<1xindex> into {type}"
            )
        self.lines.append("} }")
        return [self.cast(result, TENSOR) for result in results]

    def cast(self, value, type):
        return value if value[1] == type else self.op(f"tensor.cast {passed([value])} to {type}", type)[0]

    def parallel(self, scope):
        variables, (a, b, total) = self.fresh("index", "index"), self.fresh("index", "index", "index")
        ranges = f"(%c0, %c0) to ({self.small(scope)}, {self.small(scope)}) step (%c1, %c1)"
        init = self.pick(scope, "index")[0]
        results = self.op(f"scf.parallel ({listed(variables)}) = {ranges} init ({init}) -> index {{", "index")
        self.lines.append(f"scf.reduce({passed([self.pick(self.body(scope + variables), 'index')])}) {{")
        self.lines.append(f"^bb0({declared([a, b])}): {total[0]} = arith.addi {listed([a, b])} : index")
        self.lines.append(f"scf.reduce.return {passed([total])} }} }}")
        return results

    def generate(self, scope):
        """Its body runs in lanes, each of which goes its own way."""
        i, k, total = (name for name, _ in self.fresh("index", "index", "index"))
        (x, _), (t, _) = self.picks(scope, ["index", TENSOR])
        results = self.op(f"tensor.generate {{ ^bb0({i}: index):", TENSOR)
        looped = self.op(f"scf.for {k} = %c0 to {i} step %c1 iter_args({total} = {x}) -> index {{", "index")
        element = self.op(f"tensor.extract {t}[{k}] : {TENSOR}", "index")
        added = self.op(f"arith.addi {total}, {listed(element)} : index", "index")
        self.lines += [f"scf.yield {passed(added)} }}", f"tensor.yield {passed(looped)} }} : {TENSOR}"]
        return results

    def region(self, scope):
        types = self.some_types()
        results = self.op(f"scf.execute_region -> ({', '.join(types)}) {{", *types)
        self.blocks(scope, types, "scf.yield")
        self.lines.append("}")
        return results

    def blocks(self, scope, types, leave):
        """Branches go forward, but for one kind that counts down."""
        scope = self.body(scope)
        later = [
            (f"^b{next(self.names)}", self.fresh(*self.some_types())) for _ in range(self.random.randrange(5))
        ]
        inner = scope

        def edge():
            label, arguments = self.random.choice(later[:2])
            values = self.picks(inner, [type for _, type in arguments])
            return f"{label}({passed(values)})" if values else label

        while later:
            kind = self.random.randrange(6)
            if kind < 2:
                self.lines.append(f"cf.br {edge()}")
            elif kind < 4:
                self.lines.append(f"cf.cond_br {self.pick(inner, 'i1')[0]}, {edge()}, {edge()}")
            elif kind == 4:
                flag = self.random.choice(["%flag", "%flag", "%two"])
                self.lines.append(f"cf.switch {flag} : i2, [default: {edge()}, 1: {edge()}, -2: {edge()}]")
            else:
                label, arguments = f"^b{next(self.names)}", self.fresh("index", "index")
                self.lines.append(f"cf.br {label}(%c2, {self.pick(inner, 'index')[0]} : index, index)")
                self.lines.append(f"{label}({declared(arguments)}):")
                inner = self.body(inner + arguments)
                left = self.op(f"arith.subi {arguments[0][0]}, %c1 : index", "index")
                going = self.op(f"arith.cmpi sgt, {listed(left)}, %c0 : index", "i1")
                back = f"{label}({passed([*left, self.pick(inner, 'index')])})"
                self.lines.append(f"cf.cond_br {listed(going)}, {back}, {edge()}")
            label, arguments = later.pop(0)
            self.lines.append(f"{label}({declared(arguments)}):")
            inner = self.body(scope + arguments) if self.random.random() < 0.6 else scope + arguments
        self.lines.append(f"{leave} {passed(self.picks(inner, types))}")


def program(seed, size=12):
    writer = Writer(seed, size)
    inputs = [("%p", "i1"), ("%q", "i1"), ("%x", "index"), ("%y", "index"), ("%t", TENSOR)]
    results = ["index", "index", "i1", TENSOR]
    writer.lines += [
        "func.func @opaque(%x: index) -> index { return %x : index }",
        f"func.func @main({declared(inputs)}, %flag: i2) -> ({', '.join(results)}) {{",
        *(f"%c{number} = arith.constant {number} : index" for number in range(4)),
        "%true = arith.constant true",
        "%false = arith.constant false",
        "%two = arith.constant -2 : i2",
    ]
    scope = [("%true", "i1"), ("%false", "i1"), ("%c1", "index"), *inputs]
    writer.blocks(writer.body(writer.body(scope)), results, "return")
    return "\n".join([*writer.lines, "}\n"])
