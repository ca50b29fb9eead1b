"""A pass's options, as mlir-opt writes them. A parameter's annotation says how to read its value."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, get_args, get_origin, get_type_hints

from ..errors import MlirError, suggestion
from .passes import Pass

_QUOTED = r"""\{(?:[^{}]|\{[^{}]*\})*\}|"[^"]*"|'[^']*'"""


class Option:
    def __init__(self, name: str, type: Any, default: Any) -> None:
        self.name = name
        self.type = type
        """`bool`, `int`, `float`, `str`, a `Literal` of words, or a `Sequence` of any of those."""
        self.default = default

    @property
    def usage(self) -> str:
        return self.name if self.type is bool and not self.default else f"{self.name}={_usage(self.type)}"


def options_of(step: Pass) -> dict[str, Option]:
    hints = get_type_hints(step.function)
    options = (
        Option(name.replace("_", "-"), hints.get(name, type(default)), default)
        for name, default in (step.function.__kwdefaults__ or {}).items()
    )
    return {option.name: option for option in options}


def read_options(step: Pass, text: str) -> dict[str, Any]:
    """`key=value` or `key`, parted by spaces. A list that is given again grows."""
    settings: dict[str, Any] = {}
    options = options_of(step)
    for written in re.findall(rf"(?:{_QUOTED}|\S)+", _unquoted(text.strip())):
        key, _, value = written.partition("=")
        if not options:
            raise MlirError(f"the pass '{step.name}' takes no options")
        key = key.replace("_", "-")  # A few of mlir-opt's have underscores.
        if key not in options:
            hint = suggestion(key, options) or f"; its options are {', '.join(options)}"
            raise MlirError(f"{step.name} has no option '{key}'{hint}")
        try:
            setting = _read(options[key].type, _unquoted(value))
        except ValueError:
            problem = f"'{value}' is no valid value for {step.name}'s option '{key}'"
            raise MlirError(f"{problem}; write {options[key].usage}") from None
        name = key.replace("-", "_")
        settings[name] = settings.get(name, ()) + setting if isinstance(setting, tuple) else setting
    return settings


def one_of(meanings: Mapping[str, object]) -> Callable[[str], Any]:
    """Converts a value that must be one of these words."""

    def convert(text: str) -> object:
        if text.lower() not in meanings:
            raise ValueError(text)
        return meanings[text.lower()]

    return convert


boolean = one_of({"": True, "true": True, "1": True, "false": False, "0": False})


def _unquoted(text: str) -> str:
    return text[1:-1].strip() if re.fullmatch(_QUOTED, text) else text


def _item_type(type: Any) -> Any:
    """None unless it is the type of a list."""
    return (*get_args(type), str)[0] if (get_origin(type) or type) in (Sequence, tuple, list) else None


def _read(type: Any, text: str) -> Any:
    if item := _item_type(type):
        return tuple(_read(item, _unquoted(word)) for word in re.findall(rf"(?:{_QUOTED}|[^\s,])+", text))
    if get_origin(type) is Literal:
        return one_of({word.lower(): word for word in get_args(type)})(text)
    return boolean(text) if type is bool else type(text) if type in (int, float) else text


def _usage(type: Any) -> str:
    if item := _item_type(type):
        return f"{_usage(item)},..."
    if get_origin(type) is Literal:
        return "|".join(get_args(type))
    return {bool: "true|false", int: "N", float: "X"}.get(type, "TEXT")
