"""Runs the lit suite, and holds the rewrites to it."""

import re
import shlex
import subprocess
from collections import Counter
from contextlib import suppress
from pathlib import Path

from mlirlite import MlirError, passes, pipeline
from mlirlite.cli.opt_flags import parse_flags
from mlirlite.dialects import all_dialects
from mlirlite.ir.source import SPLIT_MARKER, read_source, split
from mlirlite.passes.pipelines import parse_pipeline
from mlirlite.rewrite.rules import CANONICALIZE

SUITE = Path(__file__).parent / "lit"


def test_the_suite_passes():
    done = subprocess.run(["mlirlite-lit", SUITE, "--succinct", "--verbose"], capture_output=True, text=True)
    assert done.returncode == 0 and "nsupported" not in done.stdout, done.stdout + done.stderr


def test_every_rewrite_fires_in_the_suite(recorder):
    ruled = [step.name for step in passes.all_passes() if step.rules]
    for path in SUITE.rglob("*.mlir"):
        source = read_source(str(path))
        for flags in re.findall(r"RUN: *mlirlite-opt([^|\n]*)\|.*FileCheck", source.text):
            given = parse_flags(shlex.split(flags))
            steps = [
                passes.make_pass(name, text) if name else parse_pipeline(text) for name, text in given.passes
            ]
            for part in split(source, SPLIT_MARKER) if any(name in flags for name in ruled) else ():
                with suppress(MlirError):
                    pipeline.run_passes(pipeline.load(part), steps, [recorder], as_mlir_opt=given.as_mlir_opt)
    assert {rule.name for rule in passes.all_rules()} - recorder.fired == set()


def test_every_rewrite_has_its_own_name_and_states_its_rule():
    rules = passes.all_rules()
    assert [name for name, count in Counter(rule.name for rule in rules).items() if count > 1] == []
    assert [rule.name for rule in rules if " -> " not in rule.summary] == []


def test_a_rewrite_is_named_once_after_the_dialect_of_its_ops():
    ops = [op for dialect in all_dialects() for op in dialect.ops.values()]
    ops += [form for op in ops for _, form in op.other_forms]
    others = set()
    for rule in [rule for rule in passes.all_rules() if rule in CANONICALIZE]:
        prefix, *words = rule.name.split("-")
        dialects = {op.dialect.name for op in ops if rule.applies_to(op)}
        # linalg has the rules on tensor's ops that look at a linalg op.
        if (dialects != {prefix} and (prefix, *dialects) != ("linalg", "tensor")) or prefix in words:
            others.add(rule.name)
    assert others == {"commute-constants-right", "insert-slice-to-expand-shape"}
