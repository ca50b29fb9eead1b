"""`mlirlite-lsp` through a real client."""

import json
import re
import subprocess
import sys

import pytest
import pytest_lsp
from lsprotocol import types
from lsprotocol.types import Position, Range
from pygls.exceptions import JsonRpcException

COMMAND = [sys.executable, "-c", "from mlirlite.cli.lsp import main; raise SystemExit(main())"]
URI = "file:///nowhere/a%20test.mlir"
FILE = types.TextDocumentIdentifier(URI)
# An emoji takes two UTF-16 code units, and U+2028 ends no line.
TEXT = """\
func.func @f(%a: i32) -> i32 { // \u2028
  %0 = arith.addi %a %a : i32
  "my.note"() {s = "\U0001f600"} : () -> ()  %1 = arith.addf %0, %a : i32
  return   %1 : i32
}
"""


@pytest_lsp.fixture(config=pytest_lsp.ClientServerConfig(server_command=COMMAND))
async def client(lsp_client: pytest_lsp.LanguageClient):
    capabilities = pytest_lsp.client_capabilities("neovim")
    capabilities.general = types.GeneralClientCapabilities(position_encodings=["utf-8", "utf-16"])
    result = await lsp_client.initialize_session(types.InitializeParams(capabilities))
    assert result.capabilities.position_encoding == "utf-16"
    yield
    await lsp_client.shutdown_session()


async def error_places(client):
    await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
    return [each.range.start for each in client.diagnostics[URI]]


@pytest.mark.asyncio
async def test_a_session(client):
    client.text_document_did_open(
        types.DidOpenTextDocumentParams(types.TextDocumentItem(URI, "mlir", 1, TEXT))
    )
    assert await error_places(client) == [Position(1, 21), Position(2, 42)]

    use, defined = Position(3, 12), Range(Position(2, 37), Position(2, 39))
    [location] = await client.text_document_definition_async(types.DefinitionParams(FILE, use))
    assert location.range == defined
    shown = await client.text_document_hover_async(types.HoverParams(FILE, defined.start))
    assert "%1: i32" in shown.contents.value
    uses = await client.text_document_references_async(
        types.ReferenceParams(types.ReferenceContext(False), FILE, Position(0, 14))
    )
    assert [each.range.start for each in uses] == [Position(1, 18), Position(1, 21), Position(2, 57)]
    [function] = await client.text_document_document_symbol_async(types.DocumentSymbolParams(FILE))
    assert (function.name, function.range.end) == ("f", Position(4, 1))

    assert (
        await client.text_document_prepare_rename_async(types.PrepareRenameParams(FILE, defined.end))
        == defined
    )
    renamed = await client.text_document_rename_async(types.RenameParams(FILE, use, "sum"))
    assert renamed.changes[URI][0] == types.TextEdit(defined, "%sum")
    with pytest.raises(JsonRpcException, match="%a is taken"):
        await client.text_document_rename_async(types.RenameParams(FILE, use, "a"))

    options = types.FormattingOptions(2, True)
    edits = await client.text_document_formatting_async(types.DocumentFormattingParams(FILE, options))
    assert [edit.range.start.line for edit in edits] == [2, 3]
    [edit] = await client.text_document_range_formatting_async(
        types.DocumentRangeFormattingParams(FILE, Range(Position(3, 0), Position(4, 0)), options)
    )
    assert edit.new_text == "  return %1 : i32"

    repairs = [(Range(Position(1, 20), Position(1, 20)), ","), (Range(Position(2, 51), Position(2, 52)), "i")]
    changes = [types.TextDocumentContentChangePartial(*repair) for repair in repairs]
    version = types.VersionedTextDocumentIdentifier(2, URI)
    client.text_document_did_change(types.DidChangeTextDocumentParams(version, changes))
    assert await error_places(client) == []
    whole = types.TextDocumentContentChangeWholeDocument("}")
    client.text_document_did_change(types.DidChangeTextDocumentParams(version, [whole]))
    assert await error_places(client) == [Position(0, 0)]
    client.text_document_did_close(types.DidCloseTextDocumentParams(FILE))
    assert await error_places(client) == []


def message(method, params=None, **rest):
    return json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **rest}).encode()


def converse(bodies, *flags, **settings):
    """The replies by id, and the log. All that the server writes must be messages."""
    framed = b"".join(b"Content-Length: %d\r\n\r\n%s" % (len(body), body) for body in bodies)
    done = subprocess.run([*COMMAND, *flags], input=framed, capture_output=True, timeout=100, **settings)
    junk, *replies = re.split(rb"Content-Length: .*\r\n.*\r\n\r\n", done.stdout)
    assert (done.returncode, junk) == (0, b"")
    return {reply["id"]: reply for reply in map(json.loads, replies) if "id" in reply}, done.stderr.decode()


def ask(text, requests, *flags, capabilities=None, **settings):
    """The results of requests about one file, in order, and the log."""
    file = {"uri": URI}
    item = {**file, "languageId": "mlir", "version": 1, "text": text}
    bodies = [
        message("initialize", {"capabilities": {"textDocument": capabilities or {}}}, id="start"),
        message("textDocument/didOpen", {"textDocument": item}),
        *(
            message(f"textDocument/{method}", {"textDocument": file, **params}, id=number)
            for number, (method, params) in enumerate(requests)
        ),
        message("shutdown", id="end"),
        message("exit"),
    ]
    replies, log = converse(bodies, *flags, **settings)
    return [replies[number]["result"] for number in range(len(requests))], log


def at(line, character):
    return {"position": {"line": line, "character": character}}


def on_line(line):
    return {"range": {"start": at(line, 0)["position"], "end": at(line + 1, 0)["position"]}}


NPU = """\
import os, sys
from mlirlite import define_op

print("loading")
os.system("echo from a child")
sys.stdin.read()
define_op(
    "npu.scale",
    operands=["x", "bias?"],
    results=["y"],
    attributes={"factor": "f32"},
    format="$x (`plus` $bias^)? `by` $factor attr-dict `:` type($y)",
    same_type=["x", "bias", "y"],
    verify=lambda op: print("verifying"),
)
"""


@pytest.mark.parametrize("is_installed", [False, True])
def test_a_users_dialect_gets_it_all_and_may_print(is_installed, tmp_path):
    (tmp_path / "npu.py").write_text(NPU)
    if is_installed:
        (package := tmp_path / "npu-1.dist-info").mkdir()
        (package / "METADATA").write_text("Name: npu\nVersion: 1\n")
        (package / "entry_points.txt").write_text("[mlirlite.dialects]\nnpu = npu\n")
    text = "func.func @f(%a: f32) {\n  %0 = npu.scale %a by 2.0 : f32\n  %1 = npu.scael\n}\n"
    requests = [
        ("completion", at(2, 9)),
        ("hover", at(1, 9)),
        ("codeAction", on_line(2) | {"context": {"diagnostics": []}}),
        ("semanticTokens/full", {}),
        ("semanticTokens/range", on_line(2)),
        ("foldingRange", {}),
    ]
    flags = [] if is_installed else ["--load-patterns", "npu.py"]
    (names, shown, fixes, tokens, some, folds), log = ask(text, requests, *flags, cwd=tmp_path)
    assert [item["label"] for item in names["items"]] == ["npu", "npu.scale"]
    assert shown["contents"]["value"].startswith("npu.scale $x (`plus` $bias^)? `by` $factor")
    assert [fix["title"] for fix in fixes] == ["Change to 'npu.scale'", "Add expected-error"]
    assert tokens["data"][-9:] == some["data"][1:]
    assert folds == [{"startLine": 0, "endLine": 2}]
    assert {"loading", "from a child", "verifying"} == set(log.splitlines())


def test_a_dialect_is_imported_only_when_it_is_asked_for(tmp_path):
    (tmp_path / "spy.py").write_text("import atexit, sys\natexit.register(lambda: print(*sys.modules))")
    [names], log = ask("%0 = ", [("completion", at(0, 5))], "--load-patterns", "spy.py", cwd=tmp_path)
    assert "tosa" in [item["label"] for item in names["items"]]
    assert set(re.findall(r"mlirlite\.dialects\.(\w+)", log)) == {"builtin"}


def test_markdown_and_nesting_go_only_to_a_client_that_declares_them():
    text = "module @m {\n  func.func private @f()\n}\n"
    requests = [("hover", at(1, 21)), ("documentSymbol", {})]
    (shown, symbols), _ = ask(text, requests)
    assert shown["contents"] == {"kind": "plaintext", "value": "func.func private @f()"}
    assert [(each["name"], each.get("containerName")) for each in symbols] == [("m", None), ("f", "m")]

    rich = {
        "hover": {"contentFormat": ["markdown"]},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
    }
    (shown, [module]), _ = ask(text, requests, capabilities=rich)
    assert shown["contents"] == {"kind": "markdown", "value": "```mlir\nfunc.func private @f()\n```"}
    assert [each["name"] for each in module["children"]] == ["f"]


def test_no_message_ends_the_server():
    file, far = {"uri": URI}, {"line": 99, "character": 99}
    item = {**file, "languageId": "mlir", "version": 1, "text": 'a.b {s = "\ud800"}' + "module {" * 500}
    edit = {
        "textDocument": {**file, "version": 2},
        "contentChanges": [{"range": {"start": far, "end": far}, "text": "x"}],
    }
    bodies = [
        message("initialize", {"capabilities": {}}, id=1),
        *(
            b"not json",
            b"\xff",
            b"[]",
            b"{}",
            b"null",
            b'{"jsonrpc": "2.0"}',
            b'{"jsonrpc": "2.0", "id": 99}',
        ),
        message("no/such", id=2),
        message("textDocument/hover", {"position": "nowhere"}, id=3),
        message("textDocument/didChange", edit),
        message("textDocument/hover", {"textDocument": file, "position": far}, id=4),
        message("textDocument/didOpen", {"textDocument": item}),
        message("textDocument/didChange", edit),
        message("textDocument/hover", {"textDocument": file, "position": far}, id=5),
        message("shutdown", id=6),
        message("exit"),
    ]
    replies, log = converse(bodies, "--stdio")
    failed = {number: "error" in reply for number, reply in replies.items()}
    assert failed == {1: False, 2: True, 3: True, 4: False, 5: False, 6: False}
    assert log == ""
