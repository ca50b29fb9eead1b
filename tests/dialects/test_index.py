import pytest

import mlirlite

NUMBERS = [0, 1, -1, 2, -7, 63, 2**31, 2**63 - 1, -(2**63)]
TWINS = {
    **{name: f"{name}i" for name in ("add", "sub", "mul", "and", "or", "xor", "shl", "floordivs")},
    **{
        name + sign: f"{name}{sign}i"
        for name in ("div", "ceildiv", "rem", "max", "min", "shr")
        for sign in "su"
    },
}


def outcome(op, a, b):
    module = mlirlite.parse(
        f"func.func @f(%a: index, %b: index) -> index {{\n%r = {op}\nreturn %r : index }}"
    )
    try:
        return int(mlirlite.run(module, a, b)[0])
    except mlirlite.MlirError:
        return None


@pytest.mark.parametrize(("name", "twin"), TWINS.items())
def test_each_op_computes_what_its_twin_in_arith_does(name, twin):
    for a in NUMBERS:
        for b in NUMBERS:
            assert outcome(f"index.{name} %a, %b", a, b) == outcome(f"arith.{twin} %a, %b : index", a, b), (
                a,
                b,
            )


def test_a_cast_extends_as_its_name_says(evaluate):
    body = "%s = index.casts %a : i8 to index\n%u = index.castu %a : i8 to index\n%r = index.sub %u, %s"
    assert evaluate(body, "index", "-1 : i8") == "256"


def test_it_runs_in_the_body_of_a_generic(evaluate):
    body = """%r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
        outs(%a : <3xindex>) {
    ^bb0(%x: index):
      %i = linalg.index 0 : index
      %y = index.mul %i, %x
      linalg.yield %y : index
    } -> <3xindex>"""
    assert evaluate(body, "<3xindex>", "[5, 6, -7] : <3xindex>") == "[0, 6, -14]"


def test_an_op_that_is_only_named_like_the_dialect_is_unregistered():
    assert mlirlite.parse('"index"() : () -> ()').walk("index")
