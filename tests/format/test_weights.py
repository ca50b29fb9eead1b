"""Long weights are cut short while a text is formatted, and nothing shows it but the memory."""

import random
import tracemalloc

import pytest

from mlirlite import MlirError, format_text

FIRST, SECOND = (f'"0x{random.Random(seed).randbytes(2**20).hex()}"' for seed in (1, 2))


def test_each_weight_goes_back_to_its_place():
    def text(gap):
        return f'// {SECOND}\n"a.b"() {{x{gap}={gap}{FIRST},{gap}y = {SECOND}}} : () -> ()\n'

    assert format_text(text("")) == text(" ")


def test_an_error_after_a_weight_has_its_column():
    line = f'"a.b"() {{x = {FIRST}, y = {SECOND})'
    with pytest.raises(MlirError) as refused:
        format_text(f"// {SECOND}\n{line} {FIRST}")
    assert (refused.value.line, refused.value.column) == (2, len(line))


def test_a_formatted_text_is_not_copied():
    text = f'"a.b"() {{x = {FIRST}}} : () -> ()\n'
    format_text("")
    tracemalloc.start()
    assert format_text(text) == text
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(text) / 4
