"""The spaces between the tokens of a line.

Where mlir-opt has one way, that is taken. Where dialects differ, the author decides between a space and none.
"""

from .brackets import is_builtin_angle
from .statements import ends_label, is_metadata
from .tokens import NOTHING, Line, Token

# Clauses whose `(%value : type)` uses a value, where a signature's `(%value: type)` declares one.
_OPERAND_CLAUSES = frozenset({"ins", "outs", "padding_value", "args", "scf.reduce"})


def space(lines: list[Line]) -> None:
    """Set each token's gap and each line's code."""
    opaque_end = NOTHING  # The `>` of a dialect's attribute that is written without its `#name`.
    for line in lines:
        for token in line.tokens:
            if token.starts_line:
                token.gap = ""
            elif opaque_end is NOTHING:
                token.gap = _gap(token.previous, token)
            if token is opaque_end:
                opaque_end = NOTHING
            elif token.text == "<" and opaque_end is NOTHING and not is_builtin_angle(token):
                opaque_end = token.partner
        line.code = "".join([token.gap + token.text for token in line.tokens])


def _gap(left: Token, right: Token) -> str:
    before, after = left.text, right.text
    if after in (",", ")", "]"):
        return ""
    if before in (",", "[") and right.gap and right.is_number and _is_table(right.parent):
        return right.gap
    if before in ("(", "[") or (before == "," and _is_complex_number(left.parent)):
        return ""
    if _joins_dimensions(left) or _joins_dimensions(right):
        return _as_written(right if _joins_dimensions(left) else right.next)
    if after == ":":
        return _around_colon(right)[0]
    if before == ":":
        return _around_colon(left)[1]
    if before == "," or _is_infix(left) or _is_infix(right):
        return " "
    if after == "(" and _is_function_name(left):
        return ""
    return " " if right.gap or _starts_clause(left, right) else ""


def _starts_clause(left: Token, right: Token) -> bool:
    """Whether `right` starts a new part of an op, which no dialect prints without a space before it."""
    before, after = left.text, right.text
    if after in ("<", "("):  # a generic op's properties and regions
        return right.next.text == "{" and before in (")", "]", ">")
    if after == "{":  # a region or dictionary, unlike `ops{["a.b"]}` or `tensor<?xf32>{%size}`
        is_body = right.next.starts_line or (right.next.is_word and right.next.next.text == "=")
        return before in (")", "attributes") or (is_body and before not in ("{", "<"))
    ends_bracket = before[-1] in ")]}>" and right.parent.text != "<"  # unlike `vector<[4]xf32>`
    if after[0] == "%":
        return ends_bracket or left.is_word
    return ends_bracket and right.is_word


def _is_infix(token: Token) -> bool:
    return token.text in ("=", "->", "==", "<=", ">=") and token.partner is NOTHING


def _joins_dimensions(token: Token) -> bool:
    """The `x` or `->` of `[b, f]x[i, o]->[b, f]`, which some ops print with spaces and some without."""
    if token.text not in ("x", "->") or token.previous.text != "]" or token.next.text != "[":
        return False
    return not token.next.starts_line and "x" in (token.text, token.previous.partner.previous.text)


def _as_written(token: Token) -> str:
    return " " if token.gap else ""


def _is_table(bracket: Token) -> bool:
    """Whether this is a list of numbers over several lines, whose padding lines up its columns."""
    is_row = bracket.parent.text == "[" and bracket.parent.has_rows
    return bracket.text == "[" and (bracket.has_rows or is_row)


def _is_complex_number(bracket: Token) -> bool:
    """Whether this is the `(` of a `dense<(1,2)>`, which is printed without a space."""
    if bracket.text != "(":
        return False
    outer = bracket.parent
    while outer.text == "[":
        outer = outer.parent
    return outer.text == "<" and outer.previous.text in ("dense", "sparse")


def _around_colon(colon: Token) -> tuple[str, str]:
    """The spaces before and after a colon."""
    left, right, bracket = colon.previous, colon.next, colon.parent
    is_key = right.text[:1] in ("^", "[", "{") and (left.is_word or left.is_number)
    if ends_label(colon) or is_key or is_metadata(colon) or bracket.previous.text in ("array", "strided"):
        return "", " "
    if left.text.startswith("%") and right.is_number and bracket.text not in ("(", "["):
        return "", ""  # %results:2 =
    if right.is_number or right.text[:1] in ("%", '"', "?", "@"):
        return _as_written(colon), _as_written(right)  # No type follows: "file":1:2, [%from:%to]
    if bracket.text == "(" and left.text.startswith("%"):
        return _before_type_in_parentheses(colon), " "
    if left.is_word and "." not in left.text and bracket.text in ("(", "["):
        return _as_written(colon), " "
    return " ", " "


def _before_type_in_parentheses(colon: Token) -> str:
    """A declaration has `%name: type`, a use has `%name : type`."""
    owner = colon.parent.previous
    if owner.text.startswith("^"):
        closer = colon.parent.partner
        return "" if closer.next.text == ":" and ends_label(closer.next) else " "
    if _is_function_name(owner) or (owner.text in (")", "]") and colon.parent.partner.next.text == "{"):
        return ""
    return " " if owner.text in _OPERAND_CLAUSES else _as_written(colon)


def _is_function_name(token: Token) -> bool:
    if not token.text.startswith("@"):
        return False
    op = token.previous
    while op.is_word and "." not in op.text and not op.starts_line:  # `private`, and the like
        op = op.previous
    return op.text.endswith(("func", "named_sequence"))
