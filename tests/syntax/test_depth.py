"""What is deeper than Python's stack is read and printed, and the stack's limit is left alone."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mlirlite import MlirError, canonicalize, parse


def call_sites(count):
    chain = "".join(f'#l{n + 1} = loc(callsite("f" at #l{n}))\n' for n in range(count))
    return f'#l0 = loc("a":1:1)\n{chain}"demo.op"() : () -> () loc(#l{count})'


def test_threads_read_the_deepest_text_at_once(monkeypatch):
    monkeypatch.delattr(sys, "setrecursionlimit")
    text = "demo.loop %i = 0 {\n" * 99 + "}\n" * 99
    with ThreadPoolExecutor(4) as pool:
        [printed] = set(pool.map(lambda _: str(canonicalize(parse(text))), range(8)))
    monkeypatch.undo()
    assert printed.count("demo.loop") == 99


def test_a_long_chain_of_call_sites_is_printed():
    printed = parse(call_sites(1500)).to_text(debug_info=True)
    assert printed.endswith("#loc1502 = loc(callsite(#loc1 at #loc1501))\n")


def test_a_chain_past_the_limit_is_read_but_not_printed():
    module = parse(call_sites(5001))
    assert "demo.op" in str(module)
    with pytest.raises(MlirError, match="nested too deeply"):
        module.to_text(debug_info=True)


def test_the_longest_affine_sum_is_printed():
    terms = " + ".join(f"d{n % 2}" for n in range(1900))
    assert terms[-5000:] in str(parse(f'"demo.op"() {{a = affine_map<(d0, d1) -> ({terms})>}} : () -> ()'))
