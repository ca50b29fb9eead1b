"""Has Lark compile each grammar to LALR tables, once, and keeps them as plain data.

Importing Lark takes longer than a whole small run may, so it is imported only to compile. A wheel holds
the finished tables; a checkout keeps them in `grammar/__pycache__`, as Python does its bytecode.
This file imports nothing of the package, because the wheel's build hook runs it alone.
"""

from __future__ import annotations

import marshal
import os
import re
from collections import Counter
from contextlib import suppress
from typing import Any

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_INSTALLED = os.path.isdir(os.path.join(_PACKAGE, "grammar"))
GRAMMARS = os.path.join(_PACKAGE if _INSTALLED else os.path.dirname(_PACKAGE), "grammar")

Action = int
"""Shift and go to this state; or, if negative, reduce by the rule `~action`."""
State = tuple[dict[str, Action], list[tuple[str, Action]], Action | None, dict[str, int]]
"""The actions by literal token, by named terminal in order of priority, and otherwise; then the gotos."""
Rule = tuple[str, int, str, list[tuple[int | None, bool]], bool]
"""Its name, length and callback; the children to pass on (a position, or None for an absent `[...]`,
and whether to splice it); and whether a lone child stands for it."""


class Tables:
    def __init__(self, data: bytes) -> None:
        self.states: list[State]
        self.rules: list[Rule]
        self.entries: dict[str, tuple[int, int]]
        """Each entry's first and last state."""
        self.patterns: dict[str, str]
        """Each named terminal's regular expression."""
        self.states, self.rules, self.entries, self.patterns = marshal.loads(data)


def load(name: str) -> Tables:
    if _INSTALLED:
        path = os.path.join(GRAMMARS, f"{name}.tables")
    else:
        path = os.path.join(GRAMMARS, "__pycache__", f"{name}.{_fingerprint(name):08x}.tables")
    try:
        with open(path, "rb") as file:
            data = file.read()
    except FileNotFoundError:
        data = compile_grammar(name)
        _save(path, data)
    return Tables(data)


def _save(path: str, data: bytes) -> None:
    """Renames the file into place, for runs that start together. A read-only checkout goes without."""
    draft = f"{path}.{os.urandom(6).hex()}"
    with suppress(OSError):
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(draft, "wb") as file:
            file.write(data)
        os.replace(draft, path)


def grammar_text(name: str) -> str:
    with open(os.path.join(GRAMMARS, f"{name}.lark"), encoding="utf-8") as file:
        return file.read()


def _fingerprint(name: str) -> int:
    import zlib

    text = grammar_text(name)
    imported = sorted(set(re.findall(r"%import \.(\w+)", text)))
    return zlib.crc32("".join([text, *map(grammar_text, imported), str(os.stat(__file__).st_mtime)]).encode())


def compile_grammar(name: str) -> bytes:
    from lark.common import ParserConf
    from lark.load_grammar import load_grammar
    from lark.parsers.lalr_analysis import LALR_Analyzer, Shift

    source = grammar_text(name)
    grammar, _ = load_grammar(source, os.path.join(GRAMMARS, f"{name}.lark"), [], False)
    code = re.sub(r'"[^"\n]*"|//.*|^[A-Z_].*|->.*', "", source, flags=re.M)
    mentions = Counter(re.findall(r"\w+", code))
    entries = [rule for rule in re.findall(r"^[!?]*([a-z]\w*)[.\d]*:", code, re.M) if mentions[rule] == 1]
    terminals, rules, _ = grammar.compile(entries, set())
    analyzer = LALR_Analyzer(ParserConf(rules, {}, entries))
    analyzer.compute_lalr()
    table: Any = analyzer.parse_table

    numbers = {rule: number for number, rule in enumerate(rules)}
    by_name = {t.name: t for t in sorted(terminals, key=lambda t: (-t.priority, t.name))}
    states = []
    for _, row in sorted(table.states.items()):
        actions = {symbol: to if kind is Shift else ~numbers[to] for symbol, (kind, to) in row.items()}
        states.append(_state(actions, by_name))
    patterns = {_plain(t.name): t.pattern.to_regexp() for t in terminals}
    bounds = {entry: (table.start_states[entry], table.end_states[entry]) for entry in entries}
    return marshal.dumps((states, [_rule(rule) for rule in rules], bounds, patterns), 4)


def _plain(name: str) -> str:
    """A name without the prefix that Lark gives what an imported rule needs."""
    return str(name).rpartition("__")[2]


def _state(actions: dict[str, Action], terminals: dict[str, Any]) -> State:
    """One reduction becomes the default. That saves lexing, and ends a phrase that cannot go on."""
    reductions = Counter(action for action in actions.values() if action < 0)
    default = actions.get("$END") or max(sorted(reductions), key=reductions.__getitem__, default=None)
    tested = [(terminals[name], actions[name]) for name in terminals if actions.get(name, default) != default]
    literals = {str(t.pattern.value): action for t, action in tested if t.pattern.type == "str"}
    named = [(_plain(t.name), action) for t, action in tested if t.pattern.type != "str"]
    gotos = {str(name): to for name, to in actions.items() if name not in terminals and name != "$END"}
    return literals, named, default, gotos


def _rule(rule: Any) -> Rule:
    """Shapes the children as Lark's own tree builder does."""
    options, symbols = rule.options, enumerate(rule.expansion)
    children: list[tuple[int | None, bool]] = []
    for absent in options.empty_indices or [False] * len(rule.expansion):
        if absent:
            children.append((None, False))
            continue
        position, symbol = next(symbols)
        if not symbol.is_term:
            children.append((position, symbol.name.startswith("_")))
        elif options.keep_all_tokens or not symbol.filter_out:
            children.append((position, False))
    name = str(rule.origin.name)
    callback = "" if name.startswith("_") else _plain(rule.alias or options.template_source or name)
    return name, len(rule.expansion), callback, children, bool(options.expand1)
