"""Tell regions from dictionaries, and a new statement from a continued one, by the look of the tokens."""

from .tokens import Token

# Ops that are printed without their dialect, and keywords that mlir-opt prints level with their op.
_STARTERS = frozenset(
    {"return", "call", "call_indirect", "module", "func", "yield", "case", "default", "else", "do"}
)
# No statement starts or ends with one of these.
_JOINERS = frozenset({",", ":", "=", "->", "to", "into", "step", "attributes", "ins", "outs", "loc"})


def is_label(token: Token) -> bool:
    """Whether the token starts a block: `^name:` or `^name(...):`."""
    if not token.text.startswith("^") or not (token.starts_line or token.previous.text == "{"):
        return False
    last = token.next.partner if token.next.text == "(" else token
    return last.next.text == ":"


def ends_label(colon: Token) -> bool:
    before = colon.previous
    return is_label(before.partner.previous if before.text == ")" else before)


def is_region(opener: Token) -> bool:
    """Whether a bracket holds statements, as against a dictionary's entries."""
    first = opener.next
    if opener.text != "{":
        return False
    if not (first.starts_line or is_label(first)):
        return _defines_name(first) or (_is_op_name(first) and first.next.text not in ("=", ",", "}"))
    is_entry = not first.text.startswith(("%", "#", "!")) and first.next.text in ("=", ",")
    return not is_entry and not is_metadata(opener)


def is_metadata(token: Token) -> bool:
    """Whether the token is in a `{-# ... #-}` section, which nests two dictionaries deep."""
    return "{-#" in (token.parent.text, token.parent.parent.text, token.parent.parent.parent.text)


def continues(token: Token, head: Token) -> bool | None:
    """Whether a line that starts with `token` continues the statement at `head`; None if unclear."""
    if _defines_name(token) or token.text == "{-#":
        return False
    if token.text in _JOINERS or token.previous.text in _JOINERS:
        return True
    if token.text[0] == '"' and _is_keyword(token.previous):
        return None  # As in `wraps "tf.Add"(...)`.
    if _is_op_name(token) or token.text in _STARTERS:
        return False
    if not (head.text.startswith("%") or _is_op_name(head) or head.text in _STARTERS):
        return None  # A fragment, such as a list of types.
    if token.is_word:
        is_clause = token.next.text == "=" or (token.next.text in "([<" and not token.next.gap)
        return True if is_clause and not token.next.starts_line else None
    may_be_pseudocode = token.text == "..." or (token.next.text == "=" and not _is_op_name(token.previous))
    return None if may_be_pseudocode or token.text[0] in "#!" else True


def _is_keyword(token: Token) -> bool:
    """A bare word inside an op's text, where no type is due."""
    is_bare = token.is_word and "." not in token.text
    return is_bare and not token.starts_line and token.previous.text not in _JOINERS


def _is_op_name(token: Token) -> bool:
    return (token.is_word and "." in token.text) or (token.text[0] == '"' and token.next.text == "(")


def _defines_name(token: Token) -> bool:
    """Whether `#alias =`, `!alias =` or `%a, %b:2 = op` starts here, as against a loop's `%i = %start`."""
    if token.text[0] in "#!":
        return token.next.text == "="
    if token.previous.text == ",":
        return False
    while token.text.startswith("%"):
        token = token.next
        if token.text == ":" and token.next.is_number:
            token = token.next.next
        if token.text != ",":
            return token.text == "=" and not (token.next.text.startswith("%") or token.next.is_number)
        token = token.next
    return False
