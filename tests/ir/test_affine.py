import itertools
import random

import pytest

from mlirlite.ir.affine import AffineMap, Constant, Dim, IntegerSet, Symbol
from mlirlite.ir.affine_simplify import simplify, simplify_by_range

d0, d1, s0, s1 = Dim(0), Dim(1), Symbol(0), Symbol(1)
LARGEST = 2**63 - 1


@pytest.mark.parametrize(
    ("expr", "text"),
    [
        (Constant(4) + d0, "d0 + 4"),
        (s0 + d1 + d0, "d1 + s0 + d0"),
        (d1 + d0, "d0 + d1"),
        (s1 * s0, "s0 * s1"),
        (d0 + 2 + d1 - 5, "d0 + d1 - 3"),
        (d0 * 3 - d0, "d0 * 2"),
        (d0 - d0, "0"),
        (d0 * 2 * s0 * 3, "(d0 * s0) * 6"),
        (-(d0 + d1), "-(d0 + d1)"),
        (d0 - (d1 + s0), "d0 - (d1 + s0)"),
        (d0 - d1 // 2, "d0 - d1 floordiv 2"),
        (d0 - d1 % 2 * 3, "d0 - (d1 mod 2) * 3"),
        (d0 - d0 // 4 * 4, "d0 mod 4"),
        (d0 - d0 // s0 * s0, "d0 mod s0"),
        (d1 * 8 + s0 - s0 // 4 * 4, "d1 * 8 + s0 mod 4"),
        ((d0 * 8 + d1) // 4, "d0 * 2 + d1 floordiv 4"),
        ((d0 * 8).ceildiv(-2), "d0 * -4"),
        ((d0 * 8 + d1) % 4, "d1 mod 4"),
        (d0 % 12 % 4, "d0 mod 4"),
        (d0 % 6 % 4, "(d0 mod 6) mod 4"),
        (Constant(-7) // 2, "-4"),
        (Constant(-7).ceildiv(2), "-3"),
        (Constant(-7) % 2, "1"),
        (Constant(7) // 0, "7 floordiv 0"),
        (Constant(7) % -2, "7 mod -2"),
        (Constant(LARGEST) + 1, f"{LARGEST} + 1"),
        (d0 * LARGEST * 2, "d0 * -2"),
    ],
)
def test_operators_simplify(expr, text):
    assert str(expr) == text


@pytest.mark.parametrize(
    ("expr", "text"),
    [
        ((d1 + d0 * 2) * 3 - d1, "d0 * 6 + d1 * 2"),
        ((d0 * 2 + d1 * 6) // 4, "(d0 + d1 * 3) floordiv 2"),
        (d0 % 4 + d0 // 4 * 4, "d0"),
        (s1 + d1 * s1 + s0 + d0 * s0 + d0, "d0 + d0 * s0 + s0 + d1 * s1 + s1"),
        ((d0 * s0 + s0 * 2) // s0, "d0 + 2"),
        (d0 * s0 // s1 // s0, "d0 floordiv s1"),
        (d0 * s0 % s0, "0"),
        ((d0 - d0 % s0) % s0, "0"),
        ((d1 + d0 * 2) * 3 + d0 // 0, "(d1 + d0 * 2) * 3 + d0 floordiv 0"),
        # mlir-opt changes the values of these.
        ((d0 - d0 % s0) // s0, "(d0 - d0 mod s0) floordiv s0"),
        (-(d0.ceildiv(s0) + d0 % s0), "-(d0 ceildiv s0) - d0 mod s0"),
        ((s0 * 3 // 2 + s0 * 5 // 2) // s0, "((s0 * 3) floordiv 2 + (s0 * 5) floordiv 2) floordiv s0"),
    ],
)
def test_simplify(expr, text):
    assert str(simplify(expr)) == text


@pytest.mark.parametrize(
    ("expr", "expected"),
    [
        (d0 % 4 // 4, Constant(0)),
        (d0 % 5 // 4, d0 % 5 // 4),
        (d0 % 9 // 3 % 5, d0 % 9 // 3),
        ((d0 * 4 + 3) // 8, d0 * 4 // 8),
        ((d0 * 4 + 3) // 6, (d0 * 4 + 3) // 6),
    ],
)
def test_simplify_by_range(expr, expected):
    assert simplify_by_range(expr) is expected


def random_expr(chance, depth):
    """An expression, and a Python function of the inputs that computes it as it was written."""
    if depth == 0:
        leaf = chance.choice([d0, d1, s0, Constant(chance.randint(-8, 8))])
        return leaf, leaf.evaluate
    (x, f), (y, g) = random_expr(chance, depth - 1), random_expr(chance, chance.randrange(depth))
    q = chance.choice([s0, *map(Constant, (2, 3, 4, 8))])
    return chance.choice(
        [
            (x + y, lambda at: f(at) + g(at)),
            (x - y, lambda at: f(at) - g(at)),
            (x * q, lambda at: f(at) * q.evaluate(at)),
            (x // q, lambda at: f(at) // q.evaluate(at)),
            (x.ceildiv(q), lambda at: -(-f(at) // q.evaluate(at))),
            (x % q, lambda at: f(at) % q.evaluate(at)),
        ]
    )


def test_no_simplification_changes_a_value():
    chance = random.Random(0)
    points = [dict(zip((d0, d1, s0), at)) for at in itertools.product((-7, 0, 13), (-2, 5), (1, 3))]
    for _ in range(300):
        expr, as_written = random_expr(chance, 4)
        for form in expr, simplify(expr), simplify_by_range(expr):
            assert [form.evaluate(at) for at in points] == [as_written(at) for at in points], form


def test_substitution_is_simultaneous():
    assert (d0 - d1 * 2).substitute({d0: d1, d1: d0 + 1}) is d1 - (d0 + 1) * 2


def test_evaluation_is_in_64_bits():
    assert [expr.evaluate({d0: LARGEST, s0: 2}) for expr in (d0 + s0, d0 % s0)] == [-LARGEST, 1]


@pytest.mark.parametrize(("expr", "divisor"), [(d0 // s0, 0), (d0.ceildiv(s0), 0), (d0 % s0, -1)])
def test_undefined_division_raises(expr, divisor):
    with pytest.raises(ZeroDivisionError):
        expr.evaluate({d0: 1, s0: divisor})


def test_identity():
    assert AffineMap(2, 0, (d0, d1)).is_identity
    assert not AffineMap(2, 0, (d1, d0)).is_identity
    assert not AffineMap(2, 0, (d0,)).is_identity


def test_maps_and_sets_are_printed():
    assert str(AffineMap(0, 0, ())) == "affine_map<() -> ()>"
    assert str(AffineMap(2, 1, (d1, s0))) == "affine_map<(d0, d1)[s0] -> (d1, s0)>"
    constraints = ((d0 - s0, False), (d0 % 2, True))
    assert str(IntegerSet(1, 1, constraints)) == "affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>"
    assert str(IntegerSet(1, 0, ())) == "affine_set<(d0) : (0 == 0)>"
