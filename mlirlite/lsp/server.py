"""The protocol's messages, each handed to the document that it is about."""

from __future__ import annotations

import asyncio
import gc
import logging
import sys
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from ..errors import MlirError
from .document import Document, Part
from .names import Mention
from .summaries import hover, outline
from .text import Text

_PAUSE = 0.02
"""Seconds before an edit is checked, in which the edits that queued up during the last check can come in."""
_REQUEST_FAILED = types.LSPErrorCodes.RequestFailed.value


class _Protocol(LanguageServerProtocol):
    def structure_message(self, data: dict[str, Any]) -> Any:
        data.pop("positionEncodings", None)  # Every client has UTF-16.
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            if "id" in data and "method" in data:  # Its sender would wait for ever.
                self._send_response(data["id"], error=error.to_response_error())
            raise


class _Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("mlirlite-lsp", "", protocol_cls=_Protocol)
        self.documents: dict[str, Document] = {}
        self.is_shut_down = False
        self._checks: dict[str, asyncio.TimerHandle] = {}
        # We keep the text ourselves: pygls would also end a line at a form feed or U+2028.
        for method in (
            types.TEXT_DOCUMENT_DID_OPEN,
            types.TEXT_DOCUMENT_DID_CHANGE,
            types.TEXT_DOCUMENT_DID_CLOSE,
        ):
            del self.protocol.fm.builtin_features[method]

    def report_server_error(self, error: Exception, source: Any) -> None:
        self.window_log_message(
            types.LogMessageParams(types.MessageType.Error, f"{type(error).__name__}: {error}")
        )

    def check_soon(self, uri: str) -> None:
        if waiting := self._checks.get(uri):
            waiting.cancel()
        self._checks[uri] = asyncio.get_running_loop().call_later(_PAUSE, self._check, uri)

    def _check(self, uri: str) -> None:
        del self._checks[uri]
        document = self.documents.get(uri)
        try:
            diagnostics = document.diagnostics() if document else []
        except Exception as error:  # A fault of ours must not leave the last version's errors standing.
            self.report_server_error(error, None)
            diagnostics = []
        version = document.version if document else None
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, diagnostics, version))

    def find(self, params: Any) -> tuple[Part, Mention] | None:
        document = self.documents.get(params.text_document.uri)
        return document.find(params.position) if document else None


server = _Server()


def serve(version: str) -> int:
    """Runs until the client says `exit`, or closes standard input."""
    server.protocol.server_info.version = version
    logging.disable()  # Faults go to the client's log.
    gc.freeze()  # Each check builds a program anew, and need not search the libraries for garbage.
    gc.set_threshold(50_000)
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:  # pygls closes what it is given.
        server.start_io(stdout=output)
    return int(not server.is_shut_down)


@server.feature(types.SHUTDOWN)
def shut_down(_: None) -> None:
    server.is_shut_down = True


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def open_document(params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    server.documents[item.uri] = Document(item.uri, Text(item.text), item.version)
    server.check_soon(item.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def change_document(params: types.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    text = server.documents[uri].text
    for change in params.content_changes:
        if isinstance(change, types.TextDocumentContentChangePartial):
            text = text.replaced(change.range, change.text)
        else:
            text = Text(change.text)
    server.documents[uri] = server.documents[uri].edited(text, params.text_document.version)
    server.check_soon(uri)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def close_document(params: types.DidCloseTextDocumentParams) -> None:
    server.documents.pop(params.text_document.uri, None)
    server.check_soon(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def definition(params: types.DefinitionParams) -> list[types.Location] | None:
    if not (found := server.find(params)):
        return None
    part, mention = found
    start, end, *_ = part.mention_at(mention.definition) or mention
    return [types.Location(params.text_document.uri, part.range(start, end))]


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
def references(params: types.ReferenceParams) -> list[types.Location] | None:
    if not (found := server.find(params)):
        return None
    part, mention = found
    return [
        types.Location(params.text_document.uri, part.range(each.start, each.end))
        for each in part.namesakes(mention)
        if params.context.include_declaration or each.start != each.definition
    ]


@server.feature(types.TEXT_DOCUMENT_HOVER)
def describe(params: types.HoverParams) -> types.Hover | None:
    if not (found := server.find(params)):
        return None
    part, mention = found
    text = hover(part, mention)
    fence = "```" + "`" * text.count("`")
    content = types.MarkupContent(types.MarkupKind.Markdown, f"{fence}mlir\n{text}\n{fence}")
    return types.Hover(content, part.range(mention.start, mention.end))


@server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
def prepare_rename(params: types.PrepareRenameParams) -> types.Range | None:
    found = server.find(params)
    return found[0].range(found[1].start, found[1].end) if found else None


@server.feature(types.TEXT_DOCUMENT_RENAME)
def rename(params: types.RenameParams) -> types.WorkspaceEdit | None:
    uri = params.text_document.uri
    if not (found := server.find(params)):
        return None
    try:
        return types.WorkspaceEdit({uri: server.documents[uri].rename(*found, params.new_name)})
    except MlirError as error:
        raise JsonRpcException(error.message, _REQUEST_FAILED) from None


@server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def symbols(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol] | None:
    document = server.documents.get(params.text_document.uri)
    return [entry for part in document.parts for entry in outline(part)] if document else None


@server.feature(types.TEXT_DOCUMENT_FORMATTING)
def format_file(params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
    return _formatting(params.text_document.uri, None)


@server.feature(types.TEXT_DOCUMENT_RANGE_FORMATTING)
def format_range(params: types.DocumentRangeFormattingParams) -> list[types.TextEdit] | None:
    start, end = params.range.start, params.range.end
    last = end.line - (end.character == 0 and end.line > start.line)
    return _formatting(params.text_document.uri, range(start.line + 1, last + 2))


def _formatting(uri: str, lines: range | None) -> list[types.TextEdit] | None:
    try:
        return server.documents[uri].formatting(lines) if uri in server.documents else None
    except MlirError as error:
        raise JsonRpcException(f"line {error.line}: {error.message}", _REQUEST_FAILED) from None
