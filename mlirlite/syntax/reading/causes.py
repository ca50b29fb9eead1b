"""Says why a text is refused, where that is something about the whole text which the error does not show."""

from __future__ import annotations

import re

from ...errors import MlirError
from ...ir.source import Source
from .lalr import next_word

PLACEHOLDERS = ("<<UNKNOWN SSA VALUE>>", "<<NULL VALUE>>", "<<NULL TYPE>>", "<<NULL ATTRIBUTE>>")
"""What MLIR prints for a part that it cannot find."""

is_message = re.compile(
    r"""(?:loc\(.{0,999}?\)|[^\s"%]{1,999}?)(?::\d++(?::\d++)?:\s|:\ (?:error|warning|note|remark):\s)
    | (?:error|warning|note|remark):\ \S
    | [\w.]{0,999}(?:Error|Exception|Warning):\ [A-Za-z']+\x20
    | Traceback\ \(most""",
    re.VERBOSE,
).match
"""Whether a compiler's or Python's message starts at an offset."""

_STANDARD_OPS = (
    "func|alloca?|dealloc|load|store|dim|subview|br|cond_br|select|splat|cmp[if]|(?:add|sub|mul)[if]|divf|"
    r"(?:div|rem)i_(?:un)?signed|and|or|xor|index_cast|sitofp|extract_element|tensor_\w+|memref_cast"
)
_OLD_OP = rf"builtin\.func\b|(?:{_STANDARD_OPS})(?![\w.]|\s*=)|constant\s+(?:[-\d]|dense<|true|false)"
_OLD_TEXT = rf'^\s*(?:%[^=]*=\s*|module\s*\{{\s*)?(?:{_OLD_OP})|\bopaque<"'


def name_cause(source: Source, error: MlirError) -> None:
    """Adds to an error in reading or verifying the source, if its cause is a well-known one."""
    if error.source_line is None or not error.line or not error.column:
        return
    text, line = source.text, error.source_line
    row = error.line - source.location(0).line
    start = len(text) - len(text.split("\n", row)[-1])
    # What is missing at the end of a line is blamed there, though the next line is at fault.
    found = next_word(text, start + error.column - 1).start(1)
    found_line = text.rfind("\n", 0, found) + 1
    if is_message(text, first := next_word(text, found_line).start(1)):
        vars(error).update(vars(source.error(first, "this line is a program's message, not MLIR")))
        error.message += "; remove it, and any lines that it quotes"
    elif text.startswith("\x1b[", found):
        error.message += "; this is a terminal's colour code, so save the text again without colours"
    elif placeholder := next((each for each in PLACEHOLDERS if each in line), None):
        error.message += f"; {placeholder} is what MLIR prints for broken IR, or an op without its function"
    elif "{...}" in line:
        error.message += "; '{...}' is a region that --mlir-print-skip-regions has left out"
    elif re.search(_OLD_TEXT, line[: error.column + 80]):
        error.message = error.message.partition("; did you mean")[0]
        error.message += "; this looks like text from before LLVM 17, which is not read"
    elif len(headings := re.findall(r"^(// -----|// \*\*\*)(?://)? IR Dump ", text[:found], re.M)) > 1:
        marker = "" if headings[0] == "// -----" else f"='{headings[0]}'"
        error.message += f"; this is a log of several IR dumps, which --split-input-file{marker} takes apart"
