"""Runs the .mlir files here, or with `--param folder=DIR` those of another suite, unmodified."""

import atexit
import os
import shlex
import shutil
import sys
import tempfile

import lit.formats

config, lit_config = globals()["config"], globals()["lit_config"]

config.name = "mlirlite"
config.suffixes = [".mlir"]
config.test_format = lit.formats.ShTest()
config.test_source_root = os.path.abspath(lit_config.params.get("folder", os.path.dirname(__file__)))
config.test_exec_root = tempfile.mkdtemp(prefix="mlirlite-lit-")
atexit.register(shutil.rmtree, config.test_exec_root)
config.environment["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])

config.substitutions += [
    (r"(?<![\w/.-])mlir-opt(?![\w.-])", "mlirlite-opt --as-mlir-opt"),
    (r"(?<![\w/.-])FileCheck(?![\w.-])", shlex.quote(lit_config.params.get("filecheck", "filecheck"))),
]
