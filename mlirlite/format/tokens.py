"""Cut text into lines of tokens, losing nothing. Any text can be cut; `brackets` finds the faults."""

import re

STRING = r'"(?:[^"\\\n]++|\\.)*+"'
NAME = r"(?:[\w$.]++|-(?!>))++"
"""What follows a sigil. It takes more than the grammar does, as text to format need not be valid."""
_TOKEN = re.compile(
    rf"""([ \t]*+)(?:
        (?P<comment>//[^\r\n]*+|)(?P<end>\r\n?|\n|\Z)
      | (?P<dialect>[#!](?!-){NAME}<)
      | (?P<other>
            (?:tensor|memref|vector)<[\w?*]++>  # nothing to space in there, and most of any file
          | -?[\w$.]++(?:(?<=\d[eE])[+-]\d++)?
          | \{{-\# | \#-\}}
          | [%^@#!]{NAME}(?:\#\d++)?
          | @?{STRING}
          | -> | :: | => | [-+*<>=!]= | .
    ))""",
    re.VERBOSE,
)
_SPLIT_MARKER = re.compile(r"// -----\s*(?://|$)")
_MARGIN = re.compile(r"(?<=\n)[ \t]*+(?=\S)")
_IN_DIALECT_BODY = rf"{STRING}|->| >= | <= |^// -----|[<>()\[\]{{}}]"


class Token:
    """A piece of code and the spaces before it, linked to its neighbours by `brackets.link`."""

    __slots__ = ("gap", "has_rows", "next", "old_end", "parent", "partner", "previous", "starts_line", "text")
    previous: "Token"
    next: "Token"
    parent: "Token"  # the innermost open bracket around it
    partner: "Token"  # the other half of a pair of brackets

    def __init__(self, gap: str, text: str, starts_line: bool, old_end: int = 0) -> None:
        self.gap = gap
        self.text = text
        self.starts_line = starts_line
        self.old_end = old_end  # in its line, as that was read
        self.has_rows = False  # whether a line starts directly inside this bracket

    @property
    def is_word(self) -> bool:
        return self.text[:1].isalpha() or self.text[:1] == "_"

    @property
    def is_number(self) -> bool:
        return self.text.removeprefix("-")[:1].isdigit()


# Stands for "no token": before the first, after the last, around the outermost.
NOTHING = Token("", "", True)
NOTHING.previous = NOTHING.next = NOTHING.parent = NOTHING.partner = NOTHING


class Line:
    """A line as it was read, and as it will be written. A dialect's `<...>` may hold line ends."""

    def __init__(self, number: int, source: str, tokens: list[Token], comment: str, end: str) -> None:
        self.number = number
        self.source = source
        self.tokens = tokens
        self.comment = comment.rstrip(" \t")
        self.end = end
        self.comment_start = len(source) - len(comment)
        self.old_indent = len((tokens[0].gap if tokens else source[: self.comment_start]).expandtabs())
        self.indent = 0
        self.code = ""
        self.comment_gap = ""
        self.frozen = False  # to be written as it was read

    @property
    def last_number(self) -> int:
        return self.number + self.source.count("\n")

    @property
    def is_blank(self) -> bool:
        return not self.tokens and not self.comment

    @property
    def is_split_marker(self) -> bool:
        """mlir-opt reads what follows a marker as code, so `// ----- title` is only ever a heading."""
        return not self.tokens and bool(_SPLIT_MARKER.match(self.comment))

    def old_column(self, token: Token) -> int:
        return width(self.source[: token.old_end - len(token.text)])

    def shifted(self, code: str) -> str:
        """Its code, or the start of that, with the further lines of a `<...>` moved as far as its first."""
        shift = self.indent - self.old_indent
        if "\n" not in code or not shift:
            return code
        margins = [len(margin.expandtabs()) for margin in _MARGIN.findall(self.code)]
        shift = max(shift, -min(margins, default=0))
        return _MARGIN.sub(lambda margin: " " * (len(margin[0].expandtabs()) + shift), code)

    def __str__(self) -> str:
        if self.frozen:
            return self.source
        return " " * self.indent + self.shifted(self.code) + self.comment_gap + self.comment


def width(text: str) -> int:
    """The column at which `text` ends."""
    return len(text[text.rfind("\n") + 1 :].expandtabs())


def read_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    tokens: list[Token] = []
    number, start, position = 1, 0, 0
    while start < len(text):
        match = _TOKEN.match(text, position)
        assert match
        position = match.end()
        gap, comment, end, dialect, other = match.groups()
        if other:
            tokens.append(Token(gap, other, not tokens, position - start))
        elif dialect:
            position = _end_of_dialect_body(text, position)
            tokens.append(Token(gap, text[match.start("dialect") : position], not tokens, position - start))
        else:
            source = text[start : position - len(end)]
            lines.append(Line(number, source, tokens, comment, end))
            number, start, tokens = number + 1 + source.count("\n"), position, []
    return lines


def _end_of_dialect_body(text: str, start: int) -> int:
    """Where the `#name<` or `!name<` that ends at `start` is closed, or `start` if it never is."""
    angles, others = 1, 0
    for match in re.compile(_IN_DIALECT_BODY, re.MULTILINE).finditer(text, start):
        piece = match[0]
        others += (piece in "([{") - (piece in ")]}")
        if others < 0 or piece.startswith("//"):
            break
        if others == 0:
            angles += (piece == "<") - (piece == ">")
            if angles == 0:
                return match.end()
    return start
