"""Turn printed IR into FileCheck directives, with variables in place of the names that a printer picks."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from ...format.tokens import NAME
from ...ir.strings import STRING, unquote
from ..filecheck.directives import Directive

_VALUE = rf"%{NAME}"
_PIECE = re.compile(rf"({STRING})(:\d+(?=:\d))?|[%#!]{NAME}")
_RESULTS = re.compile(rf"{_VALUE}(?::\d+)?(?:, {_VALUE}(?::\d+)?)* = \"?(?:\w+\.)*(\w*)")
# What follows an argument or a loop's variable where it is declared.
_AFTER_DECLARATION = re.compile(rf": | = |(?:, {_VALUE})*\) (?:in|=) \(")
_WEIGHTS = re.compile(r'"0x[0-9A-F]{200,}"')
_OUR_PATTERNS = re.compile(
    r"""[%#!]\[\[\$?[A-Z]\w*(?::\.\*|:\[\^ ,:\]\+)?\]\]"""
    r"""|\{\{(?:\\[\[{])+\}\}|"\{\{\.\*\}\}":\{\{\[0-9\]\+\}\}"""
)
_GROUP = re.compile(r"\{\{|\[\[\$?\w+:")
_MAX_BACK_REFERENCES = 9
"""FileCheck can use a variable in the directive that defines it only if it is among its first groups."""
_FUNCTION = re.compile(
    rf'\s*(?:[\w.]*func\s+(?:\w+\s+)*@({NAME}|{STRING})|"[\w.]*func"\s*\(.*\bsym_name\s*=\s*({STRING}))'
)


class Check(NamedTuple):
    suffix: str  # "", "-LABEL", "-SAME" or "-NEXT"
    pattern: str  # indented as the output was


def function_name(code: str) -> str | None:
    """The name of the function that this line starts, if it starts one."""
    found = _FUNCTION.match(code)
    return (found[1] or found[2]).strip('"') if found else None


class Patterns:
    """The directives for one printed part, section by section."""

    def __init__(self, rows: list[str], is_own_file: Callable[[str], bool]) -> None:
        self._is_own_file = is_own_file
        self._aliases = {found[1] for row in rows if (found := re.match(rf"([#!]{NAME}) = ", row))}
        self._uses: dict[str, str] = {}
        """How a pattern refers to each alias that has been captured."""
        self._values: dict[str, str] = {}
        """Likewise for the values of the current function."""
        self._declared: set[str] = set()
        self._preferred: dict[str, tuple[str, bool]] = {}
        self._taken: dict[str, int] = {}
        """The aliases' variables, each with the number that its last namesake got."""
        self._taken_here: dict[str, int] = {}

    def _captured_aliases(self, captured: Mapping[str, str]) -> Iterator[tuple[str, str, bool]]:
        """Each alias, its variable, and whether that takes in the `#`."""
        for variable, value in captured.items():
            for name in {value, f"#{value}", f"!{value}"} & self._aliases:
                self._taken.setdefault(variable, 0)
                yield name, variable, name == value

    def adopt(self, captured: Mapping[str, str]) -> None:
        """Uses the variables of directives that stay. Only `$` ones are sure to outlive a label."""
        for name, variable, is_whole in self._captured_aliases(captured):
            if variable.startswith("$"):
                self._uses[name] = f"{'' if is_whole else name[0]}[[{variable}]]"

    def prefer(self, captured: Mapping[str, str]) -> None:
        """Captures aliases as the directives that are replaced did."""
        self._preferred = {
            name: (variable, whole) for name, variable, whole in self._captured_aliases(captured)
        }

    def checks(self, rows: list[str]) -> list[Check]:
        checks = []
        for above, row in zip(["", *rows], rows):
            code = row.strip()
            indent = row[: len(row) - len(row.lstrip())]
            if function_name(code) is not None:
                self._values, self._taken_here = {}, {}
                label, rest = self._split_at_first_variable(code)
                first, others = (
                    Check("-LABEL", indent + self._patterns(label.rstrip())[0]),
                    self._patterns(rest),
                )
            elif code:
                pattern, *others = self._patterns(code)
                first = Check("-NEXT" if above else "", indent + pattern)
            else:
                continue
            checks += [first, *(Check("-SAME", f"{indent}    {pattern}") for pattern in others)]
        return checks

    def _is_variable(self, name: str) -> bool:
        return name.startswith("%") or name in self._aliases

    def _split_at_first_variable(self, code: str) -> tuple[str, str]:
        pieces = _PIECE.finditer(code)
        start = next(
            (each.start() for each in pieces if self._is_variable(each[0]) or _WEIGHTS.match(each[0])), None
        )
        return (code, "") if start is None else (code[:start], code[start:])

    def _patterns(self, code: str) -> list[str]:
        """One for the line, or several where FileCheck could not match it as one."""
        results = _RESULTS.match(code)
        pieces = list(_PIECE.finditer(code))
        definitions = self._definitions(pieces, results.end() if results else 0)
        # The rest of the line pins a lone `.*` down, but several would backtrack without end.
        wildcard = ".*" if len(definitions) == 1 else "[^ ,:]+"
        patterns, done = [""], 0
        defined: set[str] = set()
        for piece in pieces:
            name = piece[0]
            is_cut = False
            if piece.start() in definitions:
                hint = results[1] if results and name[1:].isdigit() else name[1:]
                replacement = self._define(name, hint, wildcard)
                defined.add(name)
            elif self._is_variable(name):
                replacement = self._values.get(name) or self._uses[name]
                is_cut = name in defined and len(_GROUP.findall(patterns[-1])) > _MAX_BACK_REFERENCES
            elif piece[2] and self._is_own_file(unquote(piece[1])):
                replacement = '"{{.*}}":{{[0-9]+}}'  # The file may move, and new checks move its lines.
            elif _WEIGHTS.fullmatch(name):  # With a variable it is a regex, and FileCheck takes minutes.
                patterns[-1] += _literal(code[done : piece.start()])
                patterns, done = [*patterns, name, ""], piece.end()
                continue
            else:
                continue
            patterns[-1] += _literal(code[done : piece.start()])
            if is_cut:
                patterns, defined = [*patterns, ""], set()
            patterns[-1] += replacement
            done = piece.end()
        patterns[-1] += _literal(code[done:])
        return [pattern.strip() for pattern in patterns if pattern.strip()]

    def _definitions(self, pieces: list[re.Match[str]], results_end: int) -> set[int]:
        """Where names are captured: at first sight, and wherever they are declared again."""
        first_sight: dict[str, int] = {}
        for piece in pieces:
            name = piece[0]
            if name.startswith("%"):
                is_declared = piece.end() < results_end or _AFTER_DECLARATION.match(piece.string, piece.end())
                is_new = name not in self._values or bool(is_declared)
            elif name in self._aliases:
                is_new = name not in self._uses or (not piece.start() and name in self._declared)
                self._declared.update([] if piece.start() else [name])
            else:
                continue
            if is_new:
                first_sight.setdefault(name, piece.start())
        return set(first_sight.values())

    def _define(self, name: str, hint: str, wildcard: str) -> str:
        is_alias = name in self._aliases
        variable, is_whole = self._preferred.get(name) or (self._new_variable(hint, is_alias), False)
        sigil = "" if is_whole else name[0]
        (self._uses if is_alias else self._values)[name] = f"{sigil}[[{variable}]]"
        return f"{sigil}[[{variable}:{name[0] * is_whole}{wildcard}]]"

    def _new_variable(self, hint: str, is_alias: bool) -> str:
        stem = re.sub(r"[^A-Z0-9]", "_", hint.upper())
        variable = stem = "$" * is_alias + "V" * (not stem[:1].isalpha()) + stem
        taken = self._taken if is_alias else self._taken_here
        while variable in taken or variable in self._taken:
            taken[stem] = taken.get(stem, 0) + 1
            variable = f"{stem}_{taken[stem]}"
        taken[variable] = 0
        return variable


def looks_generated(directive: Directive) -> bool:
    """Whether it is padded as ours are, and has no pattern or name that we would not write."""
    padding = Directive.new("", directive.suffix, "").pattern
    rest = _OUR_PATTERNS.sub("x", directive.pattern)
    is_plain = not re.search(r"%|\[\[|\{\{|\S  ", re.sub(STRING, "x", rest))
    return (
        directive.suffix in ("", "-LABEL", "-SAME", "-NEXT")
        and directive.pattern.startswith(padding)
        and is_plain
    )


def is_whole_function(directives: list[Directive]) -> bool:
    """Whether they follow a function line by line, from its heading to the brace that closes it."""
    text = re.sub(STRING, "", "".join(directive.pattern for directive in directives))
    starts = directives and directives[0].suffix == "-LABEL" and function_name(directives[0].pattern)
    is_chain = all(each.suffix or each.pattern.split()[0][0] == "#" for each in directives if each.pattern)
    return bool(starts) and is_chain and text.count("{") <= text.count("}")


def _literal(text: str) -> str:
    """A pattern for exactly this text, in which `[[` would start a variable and `{{` a regex."""

    def escape(run: re.Match[str]) -> str:
        return "{{" + re.escape(run[0]) + "}}" if "[[" in run[0] or "{{" in run[0] else run[0]

    return re.sub(r"[\[{]{2,}", escape, re.sub("  +", " ", text))
