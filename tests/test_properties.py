"""Properties of reading, canonicalizing and printing, over generated attributes and programs."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from programs import Arith, Tensor, Tosa

from mlirlite import canonicalize, parse

# Not f80 and f128: as in mlir-opt, their decimal literals are read through f64.
FLOAT_WIDTHS = {"f8E4M3FN": 8, "f8E5M2": 8, "f16": 16, "bf16": 16, "f32": 32, "f64": 64}
INTEGER_WIDTHS = {"i1": 1, "i4": 4, "i8": 8, "ui8": 8, "i32": 32, "i48": 48, "i64": 64, "i128": 128}
WIDTHS = FLOAT_WIDTHS | INTEGER_WIDTHS


def listed(items, template="{}", **sizes):
    return st.lists(items, **{"max_size": 3} | sizes).map(lambda texts: template.format(", ".join(texts)))


def literals(type):
    return st.integers(0, 2 ** WIDTHS[type] - 1).map(lambda bits: f"0x{bits:X}")


@st.composite
def dense(draw):
    element, size = draw(st.sampled_from(list(WIDTHS))), draw(st.sampled_from([1, 2, 7, 101]))
    some = draw(st.lists(literals(element), min_size=1, max_size=3))
    return f"dense<[{', '.join((some * size)[:size])}]> : tensor<{size}x{element}>"


strings = st.binary(max_size=6).map(lambda raw: '"' + "".join(f"\\{byte:02X}" for byte in raw) + '"')
names = strings.filter(lambda text: text != '""')
scalars = st.sampled_from([*WIDTHS, "index", "complex<f32>", "!demo.token<[1, {a}]>"])
shapes = st.lists(st.sampled_from(["?x", "0x", "1x", "224x"]), max_size=3).map("".join)
types = st.recursive(
    scalars | st.builds("{}<{}{}>".format, st.sampled_from(["tensor", "memref"]), shapes, scalars),
    lambda inner: listed(inner, "tuple<{}>") | st.builds("({}) -> ({})".format, listed(inner), listed(inner)),
    max_leaves=4,
)
affine_sums = st.recursive(
    st.sampled_from(["d0", "d1", "s0", "3", "-2"]),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-"), inner)
        | st.builds("({} {} 4)".format, inner, st.sampled_from(["*", "mod", "floordiv", "ceildiv"]))
    ),
    max_leaves=4,
)
attributes = st.recursive(
    st.one_of(
        st.sampled_from(list(WIDTHS)).flatmap(lambda type: literals(type).map(f"{{}} : {type}".format)),
        dense(),
        strings,
        types,
        names.map("@{}".format),
        names.map("loc({}:1:2)".format),
        listed(affine_sums, "affine_map<(d0, d1)[s0] -> ({})>"),
    ),
    lambda inner: listed(inner, "[{}]") | st.builds("{{{} = {}}}".format, names, inner),
    max_leaves=4,
)
ops = st.builds('%0 = "demo.op"() {{value = {}}} : () -> ({})'.format, attributes, types)


@given(ops, st.booleans())
def test_printed_text_reads_back_as_the_same_op(text, generic):
    module = parse(text)
    printed = module.to_text(generic=generic)
    again = parse(printed)
    assert again.to_text(generic=generic) == printed
    [op], [same] = module.walk("demo.op"), again.walk("demo.op")
    assert (same.attrs, same.result.type) == (op.attrs, op.result.type)


@pytest.fixture(params=[Arith, Tensor, Tosa])
def program(request):
    return "".join(request.param(Random(seed)).function(f"seed_{seed}") for seed in range(150))


@pytest.mark.parametrize("generic", [False, True])
def test_a_printed_program_reads_back_the_same(program, generic):
    module = parse(program)
    printed = module.to_text(generic=generic)
    again = parse(printed)
    assert again.to_text(generic=generic) == printed
    assert str(again) == str(module)


def test_a_canonical_program_verifies_and_is_a_fixed_point(program):
    canonical = str(canonicalize(parse(program)))
    assert canonical != str(parse(program))
    assert str(canonicalize(parse(canonical))) == canonical
