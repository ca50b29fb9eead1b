"""The protocol's messages, each handed to the document that it is about."""

from __future__ import annotations

import asyncio
import gc
import logging
import re
from collections.abc import Sequence
from typing import Any, BinaryIO

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

from ..errors import MlirError
from .completion import TRIGGERS, completions
from .document import Document, Part
from .fixes import quick_fixes
from .folding import folding_ranges
from .highlighting import LEGEND, semantic_tokens
from .names import Mention
from .ops import op_hover
from .summaries import flattened, hover, outline
from .text import Buffer, lines_of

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

    def document(self, params: Any) -> Document:
        """The one that a request is about. If that is not open, an empty one."""
        uri = params.text_document.uri
        return self.documents.get(uri) or Document(uri, Buffer(""))

    def find(self, params: Any) -> tuple[Part, Mention] | None:
        return self.document(params).find(params.position)

    def declared(self, feature: str, capability: str) -> Any:
        """What the client has said of itself, or None."""
        return getattr(getattr(self.client_capabilities.text_document, feature, None), capability, None)

    def markup(self, text: str, language: str) -> types.MarkupContent:
        """Text for a hover, whose layout is to be kept."""
        if types.MarkupKind.Markdown not in (self.declared("hover", "content_format") or ()):
            return types.MarkupContent(types.MarkupKind.PlainText, text)
        fence = "`" * max(3, 1 + max(map(len, re.findall("`*", text))))
        return types.MarkupContent(types.MarkupKind.Markdown, f"{fence}{language}\n{text}\n{fence}")


server = _Server()


def serve(version: str, input: BinaryIO, output: BinaryIO) -> int:
    """Runs until the client says `exit`, or closes the input."""
    server.protocol.server_info.version = version
    logging.disable()  # Faults go to the client's log.
    gc.freeze()  # Each check builds a program anew, and need not search the libraries for garbage.
    gc.set_threshold(50_000)
    server.start_io(input, output)
    return int(not server.is_shut_down)


@server.feature(types.SHUTDOWN)
def shut_down(_: None) -> None:
    server.is_shut_down = True


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
def open_document(params: types.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    server.documents[item.uri] = Document(item.uri, Buffer(item.text), item.version)
    server.check_soon(item.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def change_document(params: types.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    text = server.documents[uri].text
    for change in params.content_changes:
        if isinstance(change, types.TextDocumentContentChangePartial):
            text = text.replaced(change.range, change.text)
        else:
            text = Buffer(change.text)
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
    if not (place := server.document(params).locate(params.position)):
        return None
    part, offset = place
    if op := op_hover(part, offset):
        return types.Hover(server.markup(op.text, "text"), op.range)
    if mention := part.mention_at(offset):
        return types.Hover(
            server.markup(hover(part, mention), "mlir"), part.range(mention.start, mention.end)
        )
    return None


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=TRIGGERS))
def complete(params: types.CompletionParams) -> types.CompletionList:
    place = server.document(params).locate(params.position)
    return types.CompletionList(is_incomplete=True, items=completions(*place) if place else [])


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
def code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    is_wanted = not params.context.only or types.CodeActionKind.QuickFix in params.context.only
    return list(quick_fixes(server.document(params), params.range)) if is_wanted else []


@server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, LEGEND)
def highlight_file(params: types.SemanticTokensParams) -> types.SemanticTokens:
    return types.SemanticTokens(semantic_tokens(server.document(params).plain))


@server.feature(types.TEXT_DOCUMENT_SEMANTIC_TOKENS_RANGE, LEGEND)
def highlight_range(params: types.SemanticTokensRangeParams) -> types.SemanticTokens:
    return types.SemanticTokens(semantic_tokens(server.document(params).plain, lines_of(params.range)))


@server.feature(types.TEXT_DOCUMENT_FOLDING_RANGE)
def folds(params: types.FoldingRangeParams) -> list[types.FoldingRange]:
    return folding_ranges(server.document(params).plain.string)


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
def symbols(params: types.DocumentSymbolParams) -> Sequence[types.DocumentSymbol | types.SymbolInformation]:
    entries = [entry for part in server.document(params).parts for entry in outline(part)]
    if server.declared("document_symbol", "hierarchical_document_symbol_support"):
        return entries
    return list(flattened(entries, params.text_document.uri))


@server.feature(types.TEXT_DOCUMENT_FORMATTING)
def format_file(params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
    return _formatting(params.text_document.uri, None)


@server.feature(types.TEXT_DOCUMENT_RANGE_FORMATTING)
def format_range(params: types.DocumentRangeFormattingParams) -> list[types.TextEdit] | None:
    lines = lines_of(params.range)
    return _formatting(params.text_document.uri, range(lines.start + 1, lines.stop + 1))


def _formatting(uri: str, lines: range | None) -> list[types.TextEdit] | None:
    try:
        return server.documents[uri].formatting(lines) if uri in server.documents else None
    except MlirError as error:
        raise JsonRpcException(f"line {error.line}: {error.message}", _REQUEST_FAILED) from None
