"""An error names the cause that its place alone would hide."""

import pickle

import pytest

from mlirlite import MlirError, parse

DUMP = "// -----// IR Dump After CSE (cse) //----- //\nfunc.func private @f()\n"


def in_function(line):
    return f"func.func @f(%a: i32) {{\n  %b = arith.addi %a, %a : i32\n{line}\n  return\n}}"


def error_in(text):
    with pytest.raises(MlirError) as raised:
        parse(text)
    return raised.value


@pytest.mark.parametrize(
    "message",
    [
        "net.mlir:4:10: error: could not convert",
        "/models/net.mlir:4:10: note: see current operation",
        "<stdin>:1:2: warning: odd",
        'loc("model.py":7:3): error: failed to legalize',
        "error: no such pass",
        "iree.compiler.CompilerToolError: Error invoking the tool",
        "Traceback (most recent call last):",
    ],
)
def test_a_pasted_message_is_refused_on_its_own_line(message):
    for text, line in (message, 1), (f"demo.op\n{message}", 2), (in_function(message), 3):
        error = error_in(text)
        assert (error.line, "a program's message" in error.message) == (line, True)


@pytest.mark.parametrize("text", ["demo.op: i32", "demo.RaiseError: i32 to i64"])
def test_an_op_that_starts_like_a_message_is_read(text):
    assert text in str(parse(text))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (DUMP * 2, "several IR dumps, which --split-input-file takes apart"),
        (DUMP.replace("-----//", "***") * 2, "--split-input-file='// ***'"),
        (in_function("arith.addi %a, <<UNKNOWN SSA VALUE>> : i32"), "what MLIR prints for broken IR"),
        (in_function("demo.op <<UNKNOWN SSA VALUE>>"), "what MLIR prints for broken IR"),
        ("\x1b[1mmodule\x1b[0m {}", "a terminal's colour code"),
        ("module {...}", "--mlir-print-skip-regions"),
        ("func @f()", "unknown op 'builtin.func'; this looks like text from before LLVM 17"),
        (in_function("%c = addi %a, %a : i32"), "before LLVM 17"),
        (in_function("%c = constant 1 : i32"), "before LLVM 17"),
        ('"demo.op"() {a = opaque<"_", "0xDEADBEEF"> : tensor<4xi8>} : () -> ()', "before LLVM 17"),
    ],
)
def test_the_cause_is_named(text, cause):
    assert cause in error_in(text).message


def test_an_ordinary_error_gets_no_cause():
    assert error_in("demo.op {dim = 1, a = load} %a").message == "use of undeclared SSA value name %a"
    assert error_in(DUMP + "demo.op %a").message == "use of undeclared SSA value name %a"


def test_no_character_reaches_the_terminal_as_a_command():
    error = error_in('func.func private @"\\1B[2J\\0A"() // \x1b[2J\n' * 2)
    assert error.message == r"redefinition of symbol named '\1B[2J\0A'"
    assert "\x1b" not in str(error)


def test_an_error_about_an_op_can_be_pickled():
    error = error_in("func.return")
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_a_wrapped_op_may_stand_on_an_indented_line():
    ops = parse('demo.island wraps\n    "demo.inner"() : () -> ()\n"demo.next"() : () -> ()').walk()
    assert [op.name for op in ops[1:]] == ["demo.island", "demo.next"]
