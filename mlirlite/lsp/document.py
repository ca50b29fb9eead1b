"""One version of an open file, and the answers about it. Each is worked out when it is first asked for."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, repeat

from lsprotocol import types

from .. import pipeline
from ..errors import MlirError
from ..format import binary_format
from ..format.document import format_mlir
from ..ir.ops import Op
from ..ir.source import Source
from ..ir.strings import QUOTED, quote, quote_unless_bare
from ..lit.unexpected import unexpected_diagnostics
from ..lit.usage import usage_of
from ..syntax.reading.recovery import Reading
from .names import NAME_PATTERNS, Mention, find_mentions, written_symbol
from .text import Buffer

_BLAMED = re.compile(rf"{QUOTED}|[%^@#!]?[\w$.#-]+|\S|")


class Part:
    """A stretch of the file that is read by itself. Its offsets count from `start`."""

    def __init__(self, reading: Reading, start: int, text: Buffer) -> None:
        self.reading = reading
        self.start = start
        self.text = reading.program.source.text
        self._file = text

    @cached_property
    def mentions(self) -> list[Mention]:
        return find_mentions(self.reading)

    def mention_at(self, offset: int) -> Mention | None:
        """A cursor just after a name, or in its `#1`, is on it."""
        index = bisect_right(self.mentions, offset, key=lambda mention: mention.start) - 1
        if index < 0:
            return None
        mention = self.mentions[index]
        return mention if re.fullmatch(r"(?:#\d*)?", self.text[mention.end : offset]) else None

    @cached_property
    def definitions(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.start == mention.definition]

    @cached_property
    def ops(self) -> list[Op]:
        return self.reading.program.root.walk()

    def namesakes(self, mention: Mention) -> list[Mention]:
        return [other for other in self.mentions if other.definition == mention.definition]

    def range(self, start: int, end: int) -> types.Range:
        return self._file.range(self.start + start, self.start + end)


class Document:
    def __init__(self, uri: str, text: Buffer, version: int | None = None) -> None:
        self.uri = uri
        self.text = text
        self.version = version
        self._readings: list[Reading] = []
        """Its parts' or, until it is read, those of the last version that was."""

    def edited(self, text: Buffer, version: int) -> Document:
        document = Document(self.uri, text, version)
        document._readings = self._readings
        return document

    @cached_property
    def plain(self) -> Buffer:
        """The text as a command would have it from the file, with every character at its line and column."""
        string = self.text.string.replace("\r\n", "\n").replace("\r", "\n")
        return Buffer(
            string
            if string.isascii()
            else re.sub("^\ufeff", " ", re.sub("[\ud800-\udfff]", "\ufffd", string))
        )

    @cached_property
    def _analysis(self) -> tuple[list[Part], list[MlirError]]:
        source = Source(self.plain.string, self.uri)
        if kind := binary_format(source.text):
            return [], [source.error(0, f"this is {kind}, not text")]
        usage, parts, errors, done = usage_of(source), [], [], 0
        for piece, earlier in zip(usage.parts(source), chain(self._readings, repeat(None))):
            done = source.text.index(piece.text, max(done, self._end_of_marker(piece)))
            try:
                parts.append(Part(pipeline.diagnose(piece, earlier=earlier), done, self.plain))
                errors += unexpected_diagnostics(parts[-1].reading, usage)
            except MlirError as error:
                errors.append(error)
            done += len(piece.text)
        self._readings = [part.reading for part in parts]
        return parts, errors

    def _end_of_marker(self, piece: Source) -> int:
        place = piece.location(-1)
        return self.plain.offset_of(max(place.line - 1, 0), max(place.column - 1, 0))

    @property
    def parts(self) -> list[Part]:
        return self._analysis[0]

    def diagnostics(self) -> list[types.Diagnostic]:
        return [
            types.Diagnostic(
                self._blamed(error),
                error.message,
                types.DiagnosticSeverity.Error,
                source="mlirlite",
                related_information=[
                    types.DiagnosticRelatedInformation(
                        types.Location(self.uri, self._blamed(note)), note.message
                    )
                    for note in error.related
                ]
                or None,
            )
            for error in self._analysis[1]
        ]

    def _blamed(self, error: MlirError) -> types.Range:
        start = self.plain.offset_of((error.line or 1) - 1, (error.column or 1) - 1)
        token = _BLAMED.match(self.plain.string, start)
        return self.plain.range(start, token.end() if token else start)

    def locate(self, position: types.Position) -> tuple[Part, int] | None:
        """The part that a position is in, and its offset there."""
        offset = self.plain.offset(position)
        part = next((part for part in reversed(self.parts) if part.start <= offset), None)
        return (part, offset - part.start) if part and offset <= part.start + len(part.text) else None

    def find(self, position: types.Position) -> tuple[Part, Mention] | None:
        place = self.locate(position)
        mention = place and place[0].mention_at(place[1])
        return (place[0], mention) if place and mention else None

    def rename(self, part: Part, mention: Mention, name: str) -> list[types.TextEdit]:
        """Raises `MlirError` if the name is malformed, or if any name would come to mean something else."""
        sigil = part.text[mention.start].replace('"', "@")
        name = name.removeprefix(sigil)
        if not re.fullmatch(NAME_PATTERNS[sigil], name, re.ASCII):
            if sigil != "@" or not name or name[0] in "".join(NAME_PATTERNS):
                raise MlirError(f"{sigil}{name} is not a valid name")
            name = quote_unless_bare(name)
        edits, pieces, done = [], [], 0
        for each in part.namesakes(mention):
            new = quote(written_symbol(name)) if part.text[each.start] == '"' else sigil + name
            edits.append(types.TextEdit(part.range(each.start, each.end), new))
            pieces += [part.text[done : each.start], new]
            done = each.end
        after = pipeline.diagnose(Source("".join(pieces) + part.text[done:]), earlier=part.reading)
        is_same = _bindings(find_mentions(after)) == _bindings(part.mentions)
        if not is_same or not _complaints(after) <= _complaints(part.reading):
            raise MlirError(f"the name {sigil}{name} is taken")
        return edits

    def formatting(self, lines: range | None = None) -> list[types.TextEdit]:
        """Where brackets do not pair up, the functions that have errors stay as they are."""
        if not self.parts or "\0" in self.text.string:
            return []
        body = self.text.string.removeprefix("\ufeff")
        formatted = format_mlir(body, None if lines is None else [lines], set(self._damaged_lines()))
        return self.text.edits_to(self.text.string.removesuffix(body) + formatted)

    def _damaged_lines(self) -> Iterator[int]:
        for part in self.parts:
            reading = part.reading
            yield from (error.line or 0 for error in reading.errors)
            for op in reading.damaged:
                if op.parent and not op.definition.symbol_table:
                    span = part.range(*op.span)
                    yield from range(span.start.line + 1, span.end.line + 2)


def _bindings(mentions: list[Mention]) -> list[int]:
    """For each mention, which one defines it."""
    numbers = {mention.start: number for number, mention in enumerate(mentions)}
    return [numbers[mention.definition] for mention in mentions]


def _complaints(reading: Reading) -> Counter[str]:
    """The errors, less the names in them."""
    return Counter(re.sub(r"[%^@#!']\S*", "", error.message) for error in reading.errors)
