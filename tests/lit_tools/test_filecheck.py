"""Our verdict on directives is FileCheck's."""

import re
import shutil
import subprocess

import pytest

from mlirlite.lit.filecheck.command import main

TEXT = "f:\n  %1 = add  %0, %0\n  %2 = mul %1, [[3]]\n\ng:\n  ret %2\n"
CASES = [
    ("C: add %0, %0", True),
    ("C: mul|C: add", False),
    ("C: add|C-NEXT: mul", True),
    ("C: f:|C-NEXT: mul", False),
    ("C: add|C-NEXT: %", False),
    ("C: add|C-SAME: %0", True),
    ("C: add|C-SAME: mul", False),
    ("C: mul|C-EMPTY:|C-NEXT: g:", True),
    ("C: add|C-EMPTY:", False),
    ("C-NOT: mul|C: add", True),
    ("C: add|C-NOT: mul", False),
    ("C-DAG: mul|C-DAG: add|C: ret", True),
    ("C-DAG: mul|C-DAG: mul", False),
    ("C-DAG: mul|C-NOT: x|C-DAG: add", False),
    ("C-COUNT-2: %0", True),
    ("C-COUNT-3: %0", False),
    ("C-LABEL: f:|C: ret|C-LABEL: g:", False),
    ("C: [[A:%[0-9]+]] = add|C: mul [[A]]", True),
    ("C: [[A:%.*]] = add|C: ret [[A]]", False),
    ("C: add [[A:%.]], [[A]]", True),
    ("C: [[UNDEFINED]]", False),
    ("C: %[[#N:]] = add|C: ret %[[#N+1]]", True),
    ("C: %[[#N:]] = add|C: ret %[[#N+2]]", False),
    ("C: f|C: ret %[[@LINE]]", True),
    ("C: {{^ %[[:digit:]]}} = add", True),
    ("C: add{{[^x]*}}mul", False),
    ("C{LITERAL}: [[3]]", True),
    ("C: {{\\[\\[}}3]]", True),
    ("C: f:|C-NOT: ad|C: add", True),
    ("C: add|C-SAME: {{^}} %0", True),
    ("C: %[[#%x,N:]] = add|C: ret %[[#max(N,mul(N,2))]]", True),
    ("C: %[[#N:]] = add|C: ret %[[#mul(N,3)]]", False),
    ("C-NEXT: f", False),
    ("C:", False),
    ("X: add", False),
    ("COM: C: missing|C: add", True),
    ("C: f:|C-SAME: {{[[:space:]]+}}%1", True),
    ("C: f:|C-NEXT: %0, %0{{[[:space:]]+}}%2", True),
    ("C: {{ad|add}}|C-SAME: {{^d}}", False),
    ("C: [[A:m|mul]]|C-SAME: {{^}} %1", True),
    ("C: ret|C-EMPTY:", True),
    ("C-LABEL: %[[#N:]] = add", True),
    # Each of these would match, or be passed over, if it were not refused.
    ("C: add|C_NEXT: x", False),
    ("C: add|C-NOT-DAG: x", False),
    ("C: add|C-COUNT-0: mul", False),
    ("C: add|C{ LITERAL }: x", False),
    ("C-NOT: {{x", False),
    ("C-NOT: [[1, 2], [3, 4]]", False),
    ("C: [[A-1:add]]", False),
    ("C-LABEL: [[A:f]]:", False),
    ("C: {{.*?}}add", False),
    ("C: {{(?:add)}}", False),
    ("C: {{add|}}", False),
    ("C: {{}}add", False),
    ("C: a{{d{2}}}", False),
    ("C: a{{d{,2} }}", False),
    ("C: %[[#N:]] = add|C: mul %[[N]]", False),
    ("C: %[[N:.]] = add|C: mul %[[#N]]", False),
]
FLAGS = [
    ("--implicit-check-not=%0", "C: add %0, %0", True),
    ("--implicit-check-not=%0", "C: add %0", False),
    ("-implicit-check-not {{m.l}}", "C: add", False),
    ("--implicit-check-not=mul", "C-DAG: add|C: ret", True),
    ("--match-full-lines --strict-whitespace", "C:f: ", False),
    ("-D#%x,N=16", "C: ret %[[#N-14]]", True),
    ("--match-full-lines", "C: ret %2", True),
    ("--match-full-lines", "C: ret", False),
    ("--strict-whitespace", "C: add %0", False),
    ("--strict-whitespace", "C: add  %0", True),
    ("--ignore-case", "C: ADD", True),
    ("-DOP=mul", "C: [[OP]] %1", True),
    ("-D#N=1", "C: ret %[[#N+1]]", True),
    ("--enable-var-scope", "C: [[A:%.]] = mul|C-LABEL: g:|C: ret [[A]]", False),
    ("--enable-var-scope", "C: [[$A:%.]] = mul|C-LABEL: g:|C: ret [[$A]]", True),
    ("--check-prefixes=D,E", "C: add|D: mul|E: ret", True),
    ("--check-prefix D", "C: add", False),
    ("--check-prefix D --allow-unused-prefixes=true --dump-input=fail", "C: add", True),
]


def rows_of(script):
    return "".join(f"// {line}\n" for line in re.split(r"\|(?=C\W|C_|[DE]:)", script))


@pytest.fixture
def arguments(tmp_path):
    def write(script, text):
        (tmp_path / "checks").write_text(rows_of(script))
        (tmp_path / "input").write_text(text)
        return [str(tmp_path / "checks"), "--check-prefix=C", f"--input-file={tmp_path / 'input'}"]

    return write


@pytest.mark.parametrize(("flags", "script", "verdict"), [*(("", *case) for case in CASES), *FLAGS])
def test_verdict(flags, script, verdict, arguments):
    words = [*arguments(script, TEXT), *flags.split()]
    assert (main(words) == 0) == verdict
    if program := shutil.which("FileCheck-22"):
        assert (subprocess.run([program, *words], capture_output=True).returncode == 0) == verdict


def test_an_empty_input_passes_only_if_allowed(arguments):
    assert [main([*arguments("C-NOT: x", ""), *flags]) for flags in ([], ["--allow-empty"])] == [2, 0]


def test_a_failure_shows_the_directive_and_the_input(arguments, capsys):
    assert main(arguments("C: add|C-NEXT: ret", TEXT)) == 1
    errors = capsys.readouterr().err
    assert "checks:2:4: error: C-NEXT is not on the next line" in errors
    assert "input:2:10: note: the search starts here" in errors


def test_many_wildcards_do_not_backtrack_without_end(arguments):
    checks = "C: f(" + ", ".join(f"%[[A{n}:.*]]: i8" for n in range(60)) + ") end"
    text = "f(" + ", ".join(f"%a{n}: i8" for n in range(60))
    assert [main(arguments(checks, text + end)) for end in (") end", ") other")] == [0, 1]


def test_flags_come_from_the_environment_too(arguments, monkeypatch):
    monkeypatch.setenv("FILECHECK_OPTS", "--implicit-check-not=mul")
    assert main(arguments("C: add", TEXT)) == 1
