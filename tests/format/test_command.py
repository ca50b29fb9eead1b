"""mlirlite-fmt, and the file handling that all commands share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from mlirlite.cli.fmt import main
from mlirlite.writing import write_atomically

MESSY, TIDY = "a.b %x,%y\n", "a.b %x, %y\n"
COMMAND = [sys.executable, "-c", "from mlirlite.cli.fmt import main; raise SystemExit(main())"]


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def create(*names, text=MESSY):
        for name in names:
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text)

    return create


def test_folders_are_formatted_in_place(files, capfd):
    files("a.mlir", "sub/b.mlir", "c.txt", ".git/d.mlir")
    files("e.md", text=f"```mlir\n{MESSY}```\n")
    files("tidy.mlir", text=TIDY)
    os.utime("tidy.mlir", (1, 1))
    assert main([".", "a.mlir"]) == 0
    assert capfd.readouterr() == ("", "3 files reformatted, 1 unchanged\n")
    texts = [Path(name).read_text() for name in ("a.mlir", "sub/b.mlir", "c.txt", ".git/d.mlir")]
    assert texts == [TIDY, TIDY, MESSY, MESSY]
    assert os.stat("tidy.mlir").st_mtime == 1


def test_check_and_diff_write_nothing(files, capfd):
    files("a.mlir", text="a.b")
    files("b.mlir", text=TIDY)
    assert main(["--check", "b.mlir"]) == 0
    assert main(["--check", "a.mlir"]) == 1
    assert "would change a.mlir\n1 file would be reformatted, 0 unchanged\n" in capfd.readouterr().err
    assert main(["--diff", "a.mlir", "b.mlir"]) == 1
    diff = "--- a.mlir\n+++ a.mlir\n@@ -1 +1 @@\n-a.b\n\\ No newline at end of file\n+a.b\n"
    assert capfd.readouterr().out == diff
    assert Path("a.mlir").read_text() == "a.b"


def test_a_bad_file_does_not_stop_the_others(files, capfd):
    files("bad.mlir", text=" a.b {")
    files("good.mlir", "script.py")
    assert main(["bad.mlir", "gone.mlir", "script.py", "good.mlir"]) == 2
    report = capfd.readouterr().err
    assert "bad.mlir:1:6: error: '{' is never closed\n a.b {\n     ^\n" in report
    assert "gone.mlir:1:1: error: No such file" in report
    assert "script.py:1:1: error: not named .mlir" in report
    assert report.endswith("1 file reformatted, 0 unchanged, 3 failed\n")
    assert [Path(name).read_text() for name in ("bad.mlir", "script.py", "good.mlir")] == [
        " a.b {",
        MESSY,
        TIDY,
    ]


def test_a_bad_markdown_block_only_warns(files, capfd):
    files("a.md", text="```mlir\na.b {\n```\n")
    assert main(["a.md"]) == 0
    assert capfd.readouterr().err.startswith("a.md:2:5: warning: '{' is never closed")


@pytest.mark.parametrize(
    ("flags", "written", "wanted"),
    [
        ([], b" a.b // caf\xe9\r\n", b"a.b // caf\xe9\r\n"),
        (["--lines", "2:2"], b" a.b\n a.c\n", b" a.b\na.c\n"),
        (["--stdin-filename", "a.md"], b" x\n```mlir\n a.b\n```\n", b" x\n```mlir\na.b\n```\n"),
    ],
)
def test_as_a_filter_it_prints_only_the_result(flags, written, wanted):
    done = subprocess.run([*COMMAND, *flags, "-"], input=written, capture_output=True, check=True)
    assert (done.stdout, done.stderr) == (wanted, b"")


@pytest.mark.parametrize("arguments", [["3:2", "a.mlir"], ["x", "a.mlir"], ["1:2", "a.mlir", "b.mlir"]])
def test_bad_selections_are_refused(arguments, capfd):
    with pytest.raises(SystemExit, match="2"):
        main(["--lines", *arguments])
    assert "--lines" in capfd.readouterr().err.splitlines()[-1]


def test_a_closed_pipe_ends_it_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "-"], input=b"a.b", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_it_loads_no_heavy_library():
    script = "import sys, mlirlite.cli.fmt; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "mlirlite.format" in modules
    assert not {"lark", "numpy", "mlirlite.ir"} & set(modules)


def test_writing_keeps_the_mode_and_the_link(files):
    files("real.mlir")
    os.chmod("real.mlir", 0o750)
    os.symlink("real.mlir", "link.mlir")
    write_atomically("link.mlir", ["a\r\n", "\udce9"])
    assert Path("link.mlir").is_symlink()
    assert Path("real.mlir").read_bytes() == b"a\r\n\xe9"
    assert os.stat("real.mlir").st_mode & 0o777 == 0o750


def test_a_new_file_gets_the_usual_mode(files):
    files("usual")
    write_atomically("new", [])
    assert os.stat("new").st_mode == os.stat("usual").st_mode


def test_a_pipe_is_written_to_and_not_replaced(files):
    os.mkfifo("pipe")
    reader = os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)
    write_atomically("pipe", ["x"])
    assert os.read(reader, 9) == b"x"
    os.close(reader)


def test_an_interrupted_write_loses_nothing(files):
    def chunks():
        yield "half"
        raise KeyboardInterrupt

    files("a.mlir")
    with pytest.raises(KeyboardInterrupt):
        write_atomically("a.mlir", chunks())
    assert os.listdir() == ["a.mlir"]
    assert Path("a.mlir").read_text() == MESSY


@pytest.mark.parametrize(
    ("globs", "kept"),
    [
        (["third"], ["third/a.mlir", "third/b.mlir"]),
        (["./third/"], ["third/a.mlir", "third/b.mlir"]),
        (["a.*", "**/third/b.mlir"], ["a.mlir", "third/a.mlir", "third/b.mlir"]),
        (["ird", "third/a*"], ["third/a.mlir"]),
    ],
)
def test_what_is_excluded_stays_even_if_it_is_named(files, globs, kept):
    names = ["a.mlir", "b.mlir", "third/a.mlir", "third/b.mlir"]
    files(*names)
    assert main([".", "third/a.mlir", *(f"--exclude={glob}" for glob in globs)]) == 0
    assert [name for name in names if Path(name).read_text() == MESSY] == kept


def test_flags_as_for_clang_format(files):
    files("a.mlir", text=MESSY * 4)
    assert main(["-i", "--lines=1:1", "--lines", "3:4", "a.mlir"]) == 0
    assert Path("a.mlir").read_text() == TIDY + MESSY + TIDY * 2
