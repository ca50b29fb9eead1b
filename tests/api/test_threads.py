"""Threads that start at once each import, and register rules, while the others are at work."""

import subprocess
import sys

SCRIPT = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
import mlirlite

OPS = [
    "tosa.abs %a : (T) -> T",
    "tosa.concat %a {axis = 0 : i32} : (T) -> T",
    "arith.addf %a, %a : T",
    "tensor.cast %a : T to T",
    "math.exp %a : T",
    "linalg.abs ins(%a : T) outs(%a : T) -> T",
    "scf.execute_region -> T { scf.yield %a : T }",
    "tosa.reshape %a {new_shape = array<i64: 2>} : (T) -> T",
]
start = threading.Barrier(len(OPS))

def work(op):
    text = f"func.func @f(%a: T) -> T {{ %0 = {op} return %0 : T }}".replace("T", "tensor<2xf32>")
    start.wait()
    return str(mlirlite.canonicalize(mlirlite.parse(text, upgrade=True)))

sys.setswitchinterval(1e-6)
with ThreadPoolExecutor(len(OPS)) as pool:
    together = list(pool.map(work, OPS))
start = threading.Barrier(1)
assert together == list(map(work, OPS))
"""


def test_threads_that_start_at_once_get_what_one_would():
    done = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
