"""Numeric blocks, such as `[[#%x,N:M+1]]`."""

import ast
import operator
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

_BLOCK = re.compile(r"(?:(%#?(?:\.\d+)?[udxX]),?)?(?:(\$?\w+):)?(?:==)?(.*)")
_VARIABLE = r"(?<![\w$@])[@$]?[A-Za-z_]\w*+(?!\()"
_FUNCTIONS: dict[object, Callable[[int, int], int]] = {
    **dict.fromkeys([ast.Add, "add"], operator.add),
    **dict.fromkeys([ast.Sub, "sub"], operator.sub),
    "mul": operator.mul,
    "div": lambda a, b: a // b if (a < 0) == (b < 0) else -(-a // b),
    "min": min,
    "max": max,
}


class Numeric(NamedTuple):
    name: str
    """The variable that it defines, if any."""
    format: str
    regex: str


def read_numeric(block: str, line: int, variables: Mapping[str, str]) -> Numeric:
    """A variable holds the text that it matched, and `%name` its format. A fault is a `ValueError`."""
    parts = _BLOCK.fullmatch(block.replace(" ", ""))
    assert parts
    format, name, expression = parts.groups("")
    used = [variables.get(f"%{other}", "") for other in re.findall(_VARIABLE, expression)]
    format = format or next(filter(None, used), "%u")
    prefix, width, kind = "0x" * ("#" in format), int(format[:-1].partition(".")[2] or 1), format[-1]
    if not expression:
        digits = {"x": "[0-9a-f]", "X": "[0-9A-F]"}.get(kind, "[0-9]")
        return Numeric(name, format, f"{'-?' * (kind == 'd')}{prefix}{digits}{{{width},}}")

    def number(found: re.Match[str]) -> str:
        if found[0] == "@LINE":
            return str(line)
        if found[0] not in variables or f"%{found[0]}" not in variables:
            raise ValueError(f"the numeric variable {found[0]} is not defined")
        return str(int(variables[found[0]], 16 if variables[f"%{found[0]}"][-1] in "xX" else 10))

    try:
        value = _value(ast.parse(re.sub(_VARIABLE, number, expression), mode="eval").body)
    except (SyntaxError, KeyError, ZeroDivisionError):
        raise ValueError(f"'{expression}' is no numeric expression") from None
    return Numeric(name, format, f"{'-' * (value < 0)}{prefix}{abs(value):0{width}{kind.replace('u', 'd')}}")


def _value(node: ast.expr) -> int:
    match node:
        case ast.Constant(value=int(number)):
            return number
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand)
        case ast.BinOp(left=left, op=op, right=right):
            return _FUNCTIONS[type(op)](_value(left), _value(right))
        case ast.Call(func=ast.Name(id=name), args=[left, right]):
            return _FUNCTIONS[name](_value(left), _value(right))
    raise SyntaxError
