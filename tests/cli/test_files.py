"""Writing files, and streams that fail, for every command."""

import os
import resource
import signal
import subprocess
import sys

import pytest

from mlirlite.writing import write_atomically

ONE = "func.func @main() -> i8 {\n%c = arith.constant 1 : i8\nreturn %c : i8\n}\n"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "f.mlir").write_text("the old text")
    return tmp_path / "f.mlir"


@pytest.fixture
def shell(tmp_path):
    (tmp_path / "one.mlir").write_text(ONE)
    return lambda line: subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True, text=True)


@pytest.mark.parametrize("text", ["short", "longer than the old text", ""])
def test_hard_links_stay(file, text):
    os.link(file, link := file.with_name("link"))
    write_atomically(str(file), [text])
    assert link.read_text() == text


@pytest.mark.skipif(os.geteuid(), reason="only root can give a file away")
def test_the_owner_stays(file):
    os.chown(file, 1234, 5678)
    write_atomically(str(file), ["new"])
    assert (file.stat().st_uid, file.stat().st_gid, file.read_text()) == (1234, 5678, "new")


def test_a_file_in_a_read_only_folder_is_written(file, monkeypatch):
    real_open = open

    def refusing(path, mode, **options):  # As a folder's mode would, but for root too.
        if "x" in mode:
            raise PermissionError(13, "Permission denied", path)
        return real_open(path, mode, **options)

    monkeypatch.setattr("mlirlite.writing.open", refusing, raising=False)
    inode = file.stat().st_ino
    write_atomically(str(file), iter(["new"]))
    assert (file.read_text(), file.stat().st_ino) == ("new", inode)


@pytest.mark.parametrize("is_linked", [False, True])
def test_a_full_disk_leaves_the_old_text(file, is_linked):
    if is_linked:
        os.link(file, file.with_name("link"))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            write_atomically(str(file), ["x" * 1000])
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert {path.read_text() for path in file.parent.iterdir()} == {"the old text"}


def test_a_full_disk_leaves_an_old_result(shell, file):
    done = shell("ulimit -f 0; mlirlite-run one.mlir --output f.mlir")
    assert (done.returncode, file.read_text()) == (2, "the old text")
    assert done.stderr == "f.mlir: error: cannot be written: File too large\n"


def test_sigterm_leaves_a_whole_file_and_no_draft(file):
    script = f"""
import signal
from mlirlite.writing import write_atomically
def chunks():
    yield "first"
    signal.raise_signal(signal.SIGTERM)
    yield " last"
write_atomically({str(file)!r}, chunks())
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGTERM
    assert [path.read_text() for path in file.parent.iterdir()] == ["first last"]


def test_a_folder_is_no_file(tmp_path):
    with pytest.raises(IsADirectoryError):
        write_atomically(f"{tmp_path}/new/", ["text"])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("output", ["/dev/stdout >>log", "/dev/fd/3 3>>log"])
def test_a_log_is_appended_to(shell, output):
    assert (
        shell(f"echo first >log; mlirlite-opt one.mlir -o {output}; cat log").stdout[:12] == "first\nmodule"
    )


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no device that is always full")
@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("mlirlite-opt one.mlir >/dev/full", 1, "No space left"),
        ("mlirlite-opt --version >&-", 1, "<stdout>: error: cannot be written"),
        ("mlirlite-opt <&-", 1, "<stdin>: error: cannot be read"),
        ("mlirlite-run one.mlir --compare one.mlir >/dev/full", 2, "No space left"),
        ("PYTHONUNBUFFERED=1 mlirlite-run --help >/dev/full", 2, "No space left"),
        ("PYTHONUNBUFFERED=1 mlirlite-update-checks --version >/dev/full", 2, "No space left"),
        ("mlirlite-fmt - <one.mlir >/dev/full", 2, "<stdout>: error: cannot be written"),
        ("mlirlite-fmt - <one.mlir >&-", 2, "Bad file descriptor"),
    ],
)
def test_a_stream_that_fails_gives_one_line(shell, line, status, cause):
    done = shell(line)
    [message] = done.stderr.splitlines()
    assert done.returncode == status and cause in message


def test_a_result_too_long_for_decimal_is_printed_in_hex(shell, tmp_path):
    digits = "0x" + "7" * 20_000
    (tmp_path / "wide.mlir").write_text(ONE.replace("1 :", f"{digits} :").replace("i8", "i90000"))
    assert shell("mlirlite-run wide.mlir").stdout == f"{digits} : i90000\n"


def test_a_console_that_lacks_a_character_gets_its_escape(shell, tmp_path):
    (tmp_path / "\u6a21.mlir").write_text(ONE)
    done = shell("PYTHONIOENCODING=cp1252 mlirlite-info \u6a21.mlir")
    assert (done.stdout.partition(":")[0], done.stderr) == ("\\u6a21.mlir", "")


def test_reading_leaves_no_file_open(shell):
    assert shell("PYTHONWARNINGS=always mlirlite-opt one.mlir").stderr == ""


def test_a_name_in_the_table_of_changes_stays_text(opt):
    done = opt("--simplify", "--explain", input='"my.\\1B[31m"() : () -> ()')
    assert "my.\\1B[31m" in done.stderr
    assert "\x1b" not in done.stderr
