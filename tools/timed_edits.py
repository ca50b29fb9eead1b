"""Times the language server by the clock, as an editor sees it."""

from __future__ import annotations

import asyncio
import time
from statistics import median

URI = "file:///model.mlir"


def time_edit(text: str, old: str, new: str, runs: int) -> list[float]:
    """The median seconds from an edit to its diagnostics, and for the first "go to definition" after it."""
    return [median(column) for column in zip(*asyncio.run(_session(text, old, new, runs)))]


async def _session(text: str, old: str, new: str, runs: int) -> list[tuple[float, float]]:
    from lsprotocol import types  # Imported late: a timed child's peak memory starts at this process's.
    from pygls.lsp.client import LanguageClient

    def position(offset: int) -> types.Position:
        return types.Position(text.count("\n", 0, offset), offset - text.rfind("\n", 0, offset) - 1)

    client = LanguageClient("benchmark", "0")
    published: asyncio.Queue[object] = asyncio.Queue()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params))
    await client.start_io("mlirlite-lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    start = text.index(old, len(text) // 2)
    edit = types.TextDocumentContentChangePartial(
        types.Range(position(start), position(start + len(old))), new
    )
    use = types.DefinitionParams(types.TextDocumentIdentifier(URI), position(text.rindex("%")))
    samples = []
    for _ in range(runs):
        client.text_document_did_open(
            types.DidOpenTextDocumentParams(types.TextDocumentItem(URI, "mlir", 1, text))
        )
        await published.get()
        sent = time.perf_counter()
        version = types.VersionedTextDocumentIdentifier(2, URI)
        client.text_document_did_change(types.DidChangeTextDocumentParams(version, [edit]))
        await published.get()
        checked = time.perf_counter()
        assert await client.text_document_definition_async(use)
        samples.append((checked - sent, time.perf_counter() - checked))
        client.text_document_did_close(types.DidCloseTextDocumentParams(use.text_document))
        await published.get()
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return samples
