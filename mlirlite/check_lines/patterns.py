"""Turn printed IR into FileCheck directives, with variables in place of the names that a printer picks."""

import re
from typing import NamedTuple

from ..format.tokens import STRING

_NAME = r"[\w$.-]+"
_VALUE = rf"%{_NAME}"
_PIECE = re.compile(rf"({STRING})(:\d+(?=:\d))?|[%#!]{_NAME}")
_RESULTS = re.compile(rf"{_VALUE}(?::\d+)?(?:, {_VALUE}(?::\d+)?)* = \"?(?:\w+\.)*(\w*)")
# What follows an argument or a loop's variable where it is declared.
_AFTER_DECLARATION = re.compile(rf": | = |(?:, {_VALUE})*\) (?:in|=) \(")
_WEIGHTS = re.compile(r'("0x[0-9A-F]{200,}")')
_FUNCTION = re.compile(
    rf'\s*(?:[\w.]*func\s+(?:\w+\s+)*@({_NAME}|{STRING})|"[\w.]*func"\s*\(.*\bsym_name\s*=\s*({STRING}))'
)


class Check(NamedTuple):
    suffix: str  # "", "-LABEL", "-SAME" or "-NEXT"
    pattern: str  # indented as the output was


def function_name(code: str) -> str | None:
    """The name of the function that this line starts, if it starts one."""
    found = _FUNCTION.match(code)
    return (found[1] or found[2]).strip('"') if found else None


class Patterns:
    """The directives for one printed module, line by line."""

    def __init__(self, output: list[str], path: str) -> None:
        self.path = path
        self.aliases = {found[1] for line in output if (found := re.match(rf"([#!]{_NAME}) = ", line))}
        self.variables: dict[str, str] = {}
        self.taken: set[str] = set()

    def checks(self, line: str, follows_checked_line: bool) -> list[Check]:
        code = line.strip()
        indent = line[: len(line) - len(line.lstrip())]
        if function_name(code) is None:
            return _with_weights_apart("-NEXT" if follows_checked_line else "", indent, self._pattern(code))
        # With --enable-var-scope, only the `$` variables outlive a label.
        self.variables = {name: self.variables[name] for name in self.aliases & self.variables.keys()}
        self.taken = set(self.variables.values())
        label, rest = self._split_at_first_variable(code)
        checks = [Check("-LABEL", indent + self._pattern(label.rstrip()))]
        return [*checks, Check("-SAME", f"{indent}    {self._pattern(rest)}")] if rest else checks

    def _is_variable(self, name: str) -> bool:
        return name.startswith("%") or name in self.aliases

    def _split_at_first_variable(self, code: str) -> tuple[str, str]:
        starts = (piece.start() for piece in _PIECE.finditer(code) if self._is_variable(piece[0]))
        start = next(starts, len(code))
        return code[:start], code[start:]

    def _pattern(self, code: str) -> str:
        results = _RESULTS.match(code)
        pieces = list(_PIECE.finditer(code))
        definitions = self._definitions(pieces, results.end() if results else 0)
        # The rest of the line pins a lone `.*` down, but several would backtrack without end.
        wildcard = ".*" if len(definitions) == 1 else "[^ ,:]+"
        pattern, done = "", 0
        for piece in pieces:
            name = piece[0]
            if piece.start() in definitions:
                hint = results[1] if results and name[1:].isdigit() else name[1:]
                replacement = f"{name[0]}[[{self._define(name, hint)}:{wildcard}]]"
            elif self._is_variable(name):
                replacement = f"{name[0]}[[{self.variables[name]}]]"
            elif piece[2] and piece[1] == f'"{self.path}"':
                replacement = '"{{.*}}":{{[0-9]+}}'  # The file may move, and new checks move its lines.
            else:
                continue
            pattern += _literal(code[done : piece.start()]) + replacement
            done = piece.end()
        return pattern + _literal(code[done:])

    def _definitions(self, pieces: list[re.Match[str]], results_end: int) -> set[int]:
        """Where names are captured: at first sight, and wherever a sibling region declares them again."""
        first_sight: dict[str, int] = {}
        for piece in pieces:
            name = piece[0]
            is_declared = piece.end() < results_end or _AFTER_DECLARATION.match(piece.string, piece.end())
            if self._is_variable(name) and (name not in self.variables or (name[0] == "%" and is_declared)):
                first_sight.setdefault(name, piece.start())
        return set(first_sight.values())

    def _define(self, name: str, hint: str) -> str:
        stem = re.sub(r"[^A-Z0-9]", "_", hint.upper())
        if not stem[:1].isalpha():
            stem = f"V{stem}"
        if name in self.aliases:
            stem = f"${stem}"
        variable, count = stem, 0
        while variable in self.taken:
            count += 1
            variable = f"{stem}_{count}"
        self.taken.add(variable)
        self.variables[name] = variable
        return variable


def _with_weights_apart(suffix: str, indent: str, pattern: str) -> list[Check]:
    """A directive with a variable is matched as a regex, and FileCheck takes minutes over a long one."""
    first, *rest = filter(None, _WEIGHTS.split(pattern))
    return [Check(suffix, indent + first), *(Check("-SAME", f"{indent}    {piece}") for piece in rest)]


def _literal(text: str) -> str:
    """A pattern for exactly this text, in which `[[` would start a variable and `{{` a regex."""

    def escape(run: re.Match[str]) -> str:
        return "{{" + re.escape(run[0]) + "}}" if "[[" in run[0] or "{{" in run[0] else run[0]

    return re.sub(r"[\[{]{2,}", escape, re.sub("  +", " ", text))
