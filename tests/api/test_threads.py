"""Threads that start at once each import, and register rules, while the others are at work."""

import subprocess
import sys

from mlirlite import fold
from mlirlite.rewrite.rules import CANONICALIZE

SCRIPT = """
import time
from concurrent.futures import ThreadPoolExecutor
from importlib.machinery import SourceFileLoader
import mlirlite

# Python holds the dialect's lock by then, and has not listed it yet.
SourceFileLoader.create_module = lambda _, spec: time.sleep(spec.name == "mlirlite.dialects.tensor")

def work(op):
    text = f"func.func @f(%a: T) -> T {{ %0 = {op} return %0 : T }}".replace("T", "tensor<2xf32>")
    return str(mlirlite.canonicalize(mlirlite.parse(text)))

# Each of these enters the tensor dialect by a file of its own.
OPS = ["tensor.cast %a : T to T", "linalg.abs ins(%a : T) outs(%a : T) -> T", "tosa.abs %a : (T) -> T"]
with ThreadPoolExecutor(len(OPS)) as pool:
    together = list(pool.map(work, OPS))
assert together == list(map(work, OPS))
"""


def test_threads_that_start_at_once_get_what_one_would():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_rule_may_be_added_while_another_thread_goes_through_them(own_rules):
    before, going = list(CANONICALIZE), iter(CANONICALIZE)
    fold("demo.op")(lambda op: None)
    assert list(going) == before
