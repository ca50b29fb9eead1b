"""Runs one op of StableHLO or CHLO on arrays."""

import re

import numpy as np

import mlirlite


def program(op, *types, to):
    """`op` lacks only its signature. Its operands are `%a`, `%b` and so on."""
    takes, gives = ([f"tensor<{type}>" for type in side] for side in (types, to.split(" | ")))
    parameters = ", ".join(f"%{name}: {type}" for name, type in zip("abcdef", takes))
    values, results = ", ".join(f"%r#{at}" for at in range(len(gives))), ", ".join(gives)
    return mlirlite.parse(f"""func.func @main({parameters}) -> ({results}) {{
      %r:{len(gives)} = {op} : ({", ".join(takes)}) -> ({results})
      return {values} : {results} }}""")


def run(op, *arrays, to=None, types=None):
    """By default the result has the last operand's type. Several are separated by ` | `."""
    arrays = list(map(np.asarray, arrays))
    types = types or [str(mlirlite.DenseAttr.from_numpy(array).type)[7:-1] for array in arrays]
    results = mlirlite.run(program(op, *types, to=to or types[-1]), *arrays)
    return results[0] if len(results) == 1 else results


def region(element, body, count=2):
    """Its arguments are `%p`, `%q` and so on, `$` is their type, and it returns `%v`."""
    parameters = ", ".join(f"%{name}: $" for name in "pqst"[:count])
    returned = "tensor<i1>" if re.search(r"%v = \S*compare", body) else "$"
    text = f"{{ ^bb0({parameters}): {body} stablehlo.return %v : {returned} }}"
    return text.replace("$", f"tensor<{element}>")


def applying(name, element):
    return region(element, f"%v = stablehlo.{name} %p, %q : $")


def assert_same(found, expected):
    """A NaN equals a NaN, and -0.0 is not 0.0."""
    assert repr(found.tolist()) == repr(np.asarray(expected, found.dtype).tolist())
