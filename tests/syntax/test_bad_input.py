"""Files as people and other systems save them read as clean ones; hostile ones get one short error."""

import pytest

import mlirlite

CLEAN = b"""#map = affine_map<(d0) -> (d0)>
func.func @f(%x: i32, %n: index) -> i32 {
  %zero = arith.constant 0 : i32
  %r = demo.for %i = %n to %n step %n iter_args(%a = %x) -> (i32) {
    demo.log #map "two  spaces" : i32
    %sum = arith.addi %a, %zero : i32
    demo.yield %sum : i32
  }
  return %r : i32
}
"""
CANONICAL = b"""#map = affine_map<(d0) -> (d0)>
module {
  func.func @f(%arg0: i32, %arg1: index) -> i32 {
    %r = demo.for %i = %arg1 to %arg1 step %arg1 iter_args(%a = %arg0) -> (i32) {
      demo.log #map "two  spaces" : i32
      demo.yield %a : i32
    }
    return %r : i32
  }
}

"""


@pytest.fixture
def run(opt, tmp_path):
    """Canonicalizes bytes; gives the exit status, the output and the errors."""

    def run(data):
        (tmp_path / "in.mlir").write_bytes(data)
        done = opt("--canonicalize", "in.mlir", "-o", "out.mlir", errors="replace")
        output = tmp_path / "out.mlir"
        return done.returncode, output.read_bytes() if output.exists() else None, done.stderr

    return run


ORDINARY = {
    "clean": CLEAN,
    "crlf": CLEAN.replace(b"\n", b"\r\n"),
    "byte-order mark": b"\xef\xbb\xbf" + CLEAN,
    "tabs": CLEAN.replace(b"\n  ", b"\n\t").replace(b" : ", b"\t:\t"),
    "no final newline": CLEAN.rstrip(),
    "trailing spaces": CLEAN.replace(b"\n", b"  \n"),
    "one line": CLEAN.replace(b"\n", b" "),
    "utf-8 comments": CLEAN.replace(b"\n", " // naïve {\n".encode()),
    "latin-1 comments": CLEAN.replace(b"\n", b" // na\xefve\n"),
}


@pytest.mark.parametrize("kind", ORDINARY)
def test_an_ordinary_file_reads_as_a_clean_one(run, kind):
    assert run(ORDINARY[kind]) == (0, CANONICAL, "")


def test_an_empty_file_is_an_empty_module(run):
    assert run(b"") == (0, b"module {\n}\n\n", "")


def test_strings_keep_bytes_that_are_not_utf8(run):
    _, output, _ = run(b'demo.say "\xff"\n"demo.say"() {text = "\xff"} : () -> ()')
    assert output.splitlines()[1:3] == [b'  demo.say "\xff"', rb'  "demo.say"() {text = "\FF"} : () -> ()']


def attribute(text):
    return f'"demo.op"() {{a = {text}}} : () -> ()'.encode()


def doubling_aliases(sigil, first, twice):
    lines = [f"{sigil}a{n + 1} = {twice.format(f'{sigil}a{n}')}" for n in range(60)]
    return "\n".join([f"{sigil}a0 = {first}", *lines]).encode()


BAD = {
    "utf-16": ("module {}".encode("utf-16"), "1:4", "binary or UTF-16"),
    "truncated": (CLEAN[:75], "2:42", "found the end"),
    "unclosed string": (attribute('"' + "x" * 100_000), "1:18", "this string is not closed"),
    "bad escape": (attribute(r'"\q"'), "1:18", "this string has an escape other than"),
    "long integer": (attribute("9" * 200_000), "1:18", "more than 3000 digits"),
    "long size": (attribute(f"tensor<{'9' * 200_000}xf32>"), "1:18", "more than 3000 digits"),
    "many results": (b"%x:99999999999 = demo.op", "1:1", "from 1 to 1000000 results"),
    "deep modules": (b"module {\n" * 5000, "101:8", "deeper than 100 levels"),
    "deep unregistered ops": (b"demo.op {\n" * 5000, "101:9", "deeper than 100 levels"),
    "deep arrays": (attribute("[" * 5000), "1:117", "deeper than 100 levels"),
    "deep elements": (attribute(f"dense<{'[' * 200}1{']' * 200}>"), "1:123", "deeper than 100 levels"),
    "long sum": (attribute(f"affine_map<(i) -> ({'i + ' * 5000}i)>"), "1:37", "longer than 10000 characters"),
    "doubling aliases": (doubling_aliases("#", "1", "[{0}, {0}]"), "20:1", "characters longer than the file"),
    "pasted prose": ("demo.op “quoted”".encode(), "1:9", "expected more of 'demo.op', or an op"),
}


@pytest.mark.parametrize("kind", BAD)
def test_bad_input_gets_one_short_error(run, kind):
    data, place, message = BAD[kind]
    status, output, errors = run(data)
    assert (status, output) == (1, None)
    assert errors.startswith(f"in.mlir:{place}: error: ")
    assert message in errors.splitlines()[0]
    assert len(errors.splitlines()) <= 3 and len(errors) < 500


def test_every_truncation_is_read_or_refused_with_a_place():
    text, refused = CLEAN.decode(), 0
    for end in range(len(text)):
        try:
            mlirlite.parse(text[:end])
        except mlirlite.MlirError as error:
            assert 1 <= error.line <= text.count("\n", 0, end) + 1
            refused += 1
    # All but the empty file, the alias with and without its newline, and the whole.
    assert refused == len(text) - 4


def test_an_integer_too_long_for_decimal_is_printed_in_hex():
    digits = "7" + "f" * 4000
    assert f"0x{digits} : i20000" in str(mlirlite.parse(attribute(f"0x{digits} : i20000").decode()))


def test_the_deepest_nesting_needs_no_larger_stack():
    text = "demo.loop %i = 0 {\n" * 99 + "}\n" * 99
    assert str(mlirlite.canonicalize(mlirlite.parse(text))).count("demo.loop") == 99


def test_a_long_chain_needs_no_recursion():
    steps = "".join(f"%{n + 1} = arith.subi %x, %{n} : i32\n" for n in range(100_000))
    module = mlirlite.parse(f"func.func @f(%0: i32, %x: i32) {{\n{steps}return\n}}")
    assert [op.name for op in mlirlite.canonicalize(module).walk()[2:]] == ["func.return"]
