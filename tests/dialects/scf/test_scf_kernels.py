"""Running loops and branches, by themselves and in the lanes of a `linalg.generic`."""

import pytest

COUNT_TURNS = """
    %one = arith.constant 1 : i8
    %zero = arith.constant 0 : i8
    %r = scf.for {sign} %i = %a to %b step %c iter_args(%n = %zero) -> i8 : i8 {{
      %next = arith.addi %n, %one : i8
      scf.yield %next : i8
    }}"""


@pytest.mark.parametrize(
    ("sign", "bounds", "wanted"),
    [
        ("", (-3, 4, 2), "4"),
        ("", (4, 4, 1), "0"),
        ("", (100, 127, 100), "1"),
        ("", (1, -56, 50), "0"),
        ("unsigned", (1, -56, 50), "4"),
        ("", (0, 1, 0), "'scf.for' op has undefined behaviour: its step is not positive"),
    ],
)
def test_for_turns(evaluate, sign, bounds, wanted):
    assert evaluate(COUNT_TURNS.format(sign=sign), "i8", *(f"{n} : i8" for n in bounds)) == wanted


def in_lanes(body):
    """`body` computes `%z` from `%x`, an element of the column `%a`, and `%y`, one of the row `%b`."""
    return f"""
        %zero = arith.constant 0 : index
        %one = arith.constant 1 : index
        %out = tensor.empty() : <2x3xindex>
        %r = linalg.generic {{
          indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (j)>,
                           affine_map<(i, j) -> (i, j)>],
          iterator_types = ["parallel", "parallel"]
        }} ins(%a, %b : <2xindex>, <3xindex>) outs(%out : <2x3xindex>) {{
        ^bb0(%x: index, %y: index, %old: index):
          {body}
          linalg.yield %z : index
        }} -> <2x3xindex>"""


GUARDED_DIVISION = """
    %safe = arith.cmpi ne, %y, %zero : index
    %z = scf.if %safe -> index {
      %q = arith.divui %x, %y : index
      scf.yield %q : index
    } else {
      scf.yield %one : index
    }"""
REPEATED_SUM = """
    %z = scf.for %i = %zero to %y step %one iter_args(%sum = %zero) -> index {
      %next = arith.addi %sum, %x : index
      scf.yield %next : index
    }"""
GCD = """
    %z, %rest = scf.while (%p = %x, %q = %y) : (index, index) -> (index, index) {
      %go = arith.cmpi ne, %q, %zero : index
      scf.condition(%go) %p, %q : index, index
    } do {
    ^bb0(%p: index, %q: index):
      %m = arith.remui %p, %q : index
      scf.yield %q, %m : index, index
    }"""
SWITCH = """
    %z = scf.index_switch %y -> index
    case 4 { scf.yield %x : index }
    case 0 { scf.yield %one : index }
    default { scf.yield %y : index }"""
BLOCKS = """
    %z = scf.execute_region -> index {
      %less = arith.cmpi ult, %y, %one : index
      cf.cond_br %less, ^end(%x : index), ^end(%y : index)
    ^end(%chosen: index):
      scf.yield %chosen : index
    }"""


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        (GUARDED_DIVISION, "[[1, 3, 2], [1, 2, 1]]"),
        (REPEATED_SUM, "[[0, 48, 72], [0, 36, 54]]"),
        (GCD, "[[12, 4, 6], [9, 1, 3]]"),
        (SWITCH, "[[1, 12, 6], [1, 9, 6]]"),
        (BLOCKS, "[[12, 4, 6], [9, 4, 6]]"),
    ],
    ids=["if", "for", "while", "switch", "blocks"],
)
def test_each_lane_goes_its_own_way(evaluate, body, wanted):
    assert evaluate(in_lanes(body), "<2x3xindex>", "[12, 9] : <2xindex>", "[0, 4, 6] : <3xindex>") == wanted


def test_an_assertion_must_hold_in_every_lane(evaluate):
    body = """%fine = arith.cmpi ne, %y, %zero : index
        cf.assert %fine, "no zero"
        %z = arith.addi %x, %y : index"""
    found = evaluate(in_lanes(body), "<2x3xindex>", "[1, 1] : <2xindex>", "[2, 0, 2] : <3xindex>")
    assert found == "'cf.assert' op failed: \"no zero\""


def test_forall_gathers_its_slices(evaluate):
    body = """%r = scf.forall (%i) = (0) to (4) step (2) shared_outs(%o = %a) -> <5xi8> {
          %at = affine.min affine_map<(i) -> (i + 1, 2)>(%i)
          %piece = tensor.extract_slice %o[%at] [1] [1] : <5xi8> to <1xi8>
          scf.forall.in_parallel {
            tensor.parallel_insert_slice %piece into %o[%i] [1] [1] : <1xi8> into <5xi8>
          }
        }"""
    assert evaluate(body, "<5xi8>", "[1, 2, 3, 4, 5] : <5xi8>") == "[2, 2, 3, 4, 5]"


def test_parallel_reduces(evaluate):
    body = """%one = arith.constant 1 : index
        %r = scf.parallel (%i, %j) = (%one, %one) to (%a, %a) step (%one, %one) init (%a) -> index {
          %term = arith.muli %i, %j : index
          scf.reduce(%term : index) {
          ^bb0(%x: index, %y: index):
            %sum = arith.addi %x, %y : index
            scf.reduce.return %sum : index
          }
        }"""
    assert evaluate(body, "index", "4 : index") == "40"


def test_blocks_swap_their_arguments_at_once(evaluate):
    body = """%one = arith.constant 1 : i8
        cf.br ^loop(%a, %b, %c : i8, i8, i8)
      ^loop(%x: i8, %y: i8, %n: i8):
        %left = arith.subi %n, %one : i8
        cf.switch %n : i8, [default: ^loop(%y, %x, %left : i8, i8, i8), 0: ^end]
      ^end:
        %r = arith.subi %x, %y : i8"""
    assert evaluate(body, "i8", "5 : i8", "2 : i8", "3 : i8") == "-3"
