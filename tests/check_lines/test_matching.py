"""Our verdict on directives is FileCheck's."""

import shutil
import subprocess

import pytest

from mlirlite.lit.check_lines.directives import read_directives
from mlirlite.lit.check_lines.matching import Matcher, canonical
from mlirlite.lit.check_lines.runs import Run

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
]


def rows_of(script):
    return [f"// {line}\n" for line in script.split("|")]


def passes(rows, text):
    directives = list(read_directives(rows, ["C"], ["COM"]))
    return Matcher(Run(1, 1, ("C",), (), ""), {}).passes(directives, canonical(text))


@pytest.mark.parametrize(("script", "verdict"), CASES)
def test_verdict(script, verdict, tmp_path):
    assert passes(rows_of(script), TEXT) == verdict
    if program := shutil.which("FileCheck-22"):
        (tmp_path / "checks").write_text("".join(rows_of(script)))
        command = [program, tmp_path / "checks", "--check-prefix=C"]
        assert (subprocess.run(command, input=TEXT.encode(), capture_output=True).returncode == 0) == verdict


def test_many_wildcards_do_not_backtrack_without_end():
    checks = rows_of("C: f(" + ", ".join(f"%[[A{n}:.*]]: i8" for n in range(60)) + ") end")
    text = "f(" + ", ".join(f"%a{n}: i8" for n in range(60))
    assert passes(checks, text + ") end")
    assert not passes(checks, text + ") other")
