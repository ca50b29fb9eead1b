"""Link tokens to their neighbours and brackets: all the structure that the formatter knows."""

from itertools import pairwise

from ..errors import MlirError
from .tokens import NOTHING, Line, Token

_CLOSER_OF = {"(": ")", "[": "]", "{": "}", "<": ">", "{-#": "#-}"}
_CLOSERS = frozenset(_CLOSER_OF.values()) - {">"}
_BUILTINS = frozenset(
    {"tensor", "memref", "vector", "tuple", "complex", "strided"}
    | {"dense", "dense_resource", "sparse", "array", "affine_map", "affine_set"}
)


def is_opener(token: Token) -> bool:
    return token.partner is not NOTHING and token.text in _CLOSER_OF


def is_builtin_angle(token: Token) -> bool:
    """Whether this `<` opens a builtin type or attribute, or an op's properties."""
    return token.previous.text in _BUILTINS or token.next.text == "{"


def numbers_case(token: Token) -> bool:
    """Whether this may be the `0` of `0) {...} 1) {...}`, whose `)` has no partner."""
    return token.text.isdigit() and token.next.text == ")" and not (token.next.gap or token.next.starts_line)


def link(lines: list[Line]) -> None:
    """Fill in the links of the lines' tokens. Raises `MlirError` if a bracket or string is left open."""
    tokens = [token for line in lines for token in line.tokens]
    for token in tokens:
        token.previous = token.next = token.partner = NOTHING
    for first, second in pairwise(tokens):
        first.next, second.previous = second, first
    _pair(tokens, lines)
    parent = NOTHING
    for token in tokens:
        if token is parent.partner:
            parent = parent.parent
        elif token.starts_line and parent is not NOTHING:
            parent.has_rows = True
        token.parent = parent
        if is_opener(token):
            parent = token


def _pair(tokens: list[Token], lines: list[Line]) -> None:
    opened = [NOTHING]

    def drop_comparisons() -> None:
        while opened[-1].text == "<" and not is_builtin_angle(opened[-1]):
            opened.pop()

    for token in tokens:
        text = token.text
        if text in ("<", ">", ">=") and _compares_values(token):
            continue
        if text in _CLOSER_OF:
            opened.append(token)
        elif text in _CLOSERS or (text in (">", ">=") and opened[-1].text == "<"):
            if text in _CLOSERS:
                drop_comparisons()
            if opened[-1].text in ("", "{") and numbers_case(token.previous):
                continue
            if not any(text.startswith(_CLOSER_OF[each.text]) for each in reversed(opened) if each.text):
                raise _error(f"'{text}' closes nothing", token, lines)
            opener = opened.pop()
            if not text.startswith(_CLOSER_OF[opener.text]):
                raise _error(f"'{opener.text}' is not closed before the next '{text}'", opener, lines)
            opener.partner, token.partner = token, opener
        elif text == '"':
            raise _error("this string is never closed", token, lines)
        elif text[-1] == "<":
            raise _error(f"'{text}' is never closed", token, lines)
    drop_comparisons()
    if opened[-1] is not NOTHING:
        raise _error(f"'{opened[-1].text}' is never closed", opened[-1], lines)


def _compares_values(angle: Token) -> bool:
    if angle.text == "<":
        return angle.next.text.startswith("%") and not is_builtin_angle(angle)
    return angle.previous.text.startswith("%") and angle.gap != ""


def text_before(token: Token) -> str:
    """The code to the left of a token, without the line's indentation."""
    pieces = []
    while not token.starts_line:
        pieces.append(token.previous.text + token.gap)
        token = token.previous
    return "".join(reversed(pieces))


def _error(message: str, token: Token, lines: list[Line]) -> MlirError:
    line = next(line for line in lines if token in line.tokens)
    before = line.tokens[0].gap + text_before(token)
    return MlirError(message, None, line.number + before.count("\n"), len(before) - before.rfind("\n"))
