"""The manual is run, not just read.

In a page, a block that starts with a comment naming a file is saved under that name; one that names a file
of the package is added to that file, in a copy. Each `$` line of a `console` block is then run in the same
folder, and must print what follows it; `...` matches anything. It must succeed, unless it ends in
`# exits with N`. The README's are run on a terminal.
"""

import doctest
import os
import re
import shutil
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import mlirlite

ROOT = Path(__file__).parent.parent
MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [*sorted(ROOT.glob("*.md")), *MANUAL]


def pages_with(marker):
    return pytest.mark.parametrize("page", [p for p in PAGES if marker in read(p)], ids=lambda p: p.name)


def read(path):
    return path.read_text(encoding="utf-8")


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", read(page), re.M | re.S)


def shell(command, folder, errors=subprocess.STDOUT):
    environment = os.environ | {"PYTHONPATH": str(folder)}
    words = ["bash", "-o", "pipefail", "-c", command]
    done = subprocess.run(words, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=errors)
    wanted = int(stated[1]) if (stated := re.search(r"# exits with (\d+)$", command)) else 0
    # A program whose reader has seen enough, as `head` soon has, ends by SIGPIPE.
    assert done.returncode in (wanted, 128 + signal.SIGPIPE), f"$ {command}\n{done.stdout.decode()}"
    return done.stdout.decode()


@pages_with("```console")
def test_the_commands_print_what_the_page_shows(page, tmp_path, on_terminal):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    for language, text in blocks(page):
        if named := re.match(r"(?:#|//) (\S+\.(?:py|mlir))\n", text):
            is_ours = named[1].startswith("mlirlite/")
            if is_ours and not (tmp_path / "mlirlite").exists():
                for folder in "mlirlite", "grammar":
                    shutil.copytree(ROOT / folder, tmp_path / folder)
            with (tmp_path / named[1]).open("a" if is_ours else "w", encoding="utf-8") as file:
                file.write(text)
        elif language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
                run = partial(shell, command, tmp_path)
                printed, screen = on_terminal(run) if page.name == "README.md" else (run(), "")
                printed = (printed + re.sub(r"\r.*?\x1b\[K|\r", "", screen)).strip()
                assert doctest.OutputChecker().check_output(shown.strip(), printed, doctest.ELLIPSIS), (
                    f"$ {command}\n{printed}"
                )


@pages_with("```pycon")
def test_the_python_sessions_hold(page, own_rules, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    session = "\n".join(text for language, text in blocks(page) if language == "pycon")
    test = doctest.DocTestParser().get_doctest(session, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0


@pages_with("](")
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", read(page), flags=re.S)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in MANUAL if f"(docs/{page.name})" not in read(ROOT / "README.md")] == []


def test_the_api_page_names_all_that_is_public():
    page = read(ROOT / "docs/python-api.md")
    assert [name for name in mlirlite.__all__ if not re.search(rf"`@?{name}\b", page)] == []


def test_the_page_of_rewrites_is_current():
    assert shell(f"'{sys.executable}' tools/rewrites_page.py", ROOT) == read(ROOT / "docs/rewrites.md")
