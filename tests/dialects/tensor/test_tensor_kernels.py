"""Constants, tensor, pack and unpack, affine.apply and calls."""

import re

import pytest

GRID = "[[1, 2, 3], [4, 5, 6]] : <2x3xi8>"


@pytest.mark.parametrize(
    ("body", "result", "inputs", "expected"),
    [
        (
            "%r = tensor.extract_slice %a[1, %b] [1, 2] [1, -2] : <2x3xi8> to <2xi8>",
            "<2xi8>",
            [GRID, "2 : index"],
            "[6, 4]",
        ),
        (
            """%e = tensor.empty() : <2x3xi8>
            %r = tensor.insert_slice %a into %e[0, 1] [2, 1] [1, 1] : <2xi8> into <2x3xi8>""",
            "<2x3xi8>",
            ["[7, 8] : <2xi8>"],
            "[[undefined, 7, undefined], [undefined, 8, undefined]]",
        ),
        (
            "%r = tensor.insert %b into %a[%c, %c] : <2x3xi8>",
            "<2x3xi8>",
            [GRID, "9 : i8", "1 : index"],
            "[[1, 2, 3], [4, 9, 6]]",
        ),
        (
            """%r = tensor.generate %b {
            ^bb0(%i: index, %j: index):
              %x = tensor.extract %a[%j, %i] : <2x3xi8>
              %y = arith.muli %x, %x : i8
              tensor.yield %y : i8
            } : <?x2xi8>""",
            "<?x2xi8>",
            [GRID, "3 : index"],
            "[[1, 16], [4, 25], [9, 36]]",
        ),
        (
            """%r = tensor.pad %a low[%b] high[-1] {
            ^bb0(%i: index):
              tensor.yield %i : index
            } : <3xindex> to <?xindex>""",
            "<?xindex>",
            ["[7, 8, 9] : <3xindex>", "2 : index"],
            "[0, 1, 7, 8]",
        ),
        (
            """%c = tensor.collapse_shape %a [[0, 1]] : <2x3xi8> into <6xi8>
            %r = tensor.expand_shape %c [[0, 1]] output_shape [3, 2] : <6xi8> into <3x2xi8>""",
            "<3x2xi8>",
            [GRID],
            "[[1, 2], [3, 4], [5, 6]]",
        ),
        (
            "%r = tensor.gather %a[%b] gather_dims([1]) : (<2x3xi8>, <2x1xindex>) -> <2x2x1xi8>",
            "<2x2x1xi8>",
            [GRID, "[[2], [0]] : <2x1xindex>"],
            "[[[3], [6]], [[1], [4]]]",
        ),
        (
            """%r = tensor.scatter %c into %a[%b] scatter_dims([1]) unique
              : (<1x2xi8>, <2x3xi8>, <1x1xindex>) -> <2x3xi8>""",
            "<2x3xi8>",
            [GRID, "1 : <1x1xindex>", "[[8, 9]] : <1x2xi8>"],
            "[[1, 8, 3], [4, 9, 6]]",
        ),
        (
            '%r = "onnx.Concat"(%a, %b) {axis = -1 : si64} : (<2x3xi8>, <2x1xi8>) -> <2x4xi8>',
            "<2x4xi8>",
            [GRID, "0 : <2x1xi8>"],
            "[[1, 2, 3, 0], [4, 5, 6, 0]]",
        ),
        (
            """%e = tensor.empty() : <2x2x2xi8>
            %r = linalg.pack %a padding_value(%b : i8) outer_dims_perm = [1, 0] inner_dims_pos = [1]
              inner_tiles = [2] into %e : <2x3xi8> -> <2x2x2xi8>""",
            "<2x2x2xi8>",
            [GRID, "9 : i8"],
            "[[[1, 2], [4, 5]], [[3, 9], [6, 9]]]",
        ),
        (
            """%e = tensor.empty() : <2x3xi8>
            %r = tensor.unpack %a outer_dims_perm = [1, 0] inner_dims_pos = [1]
              inner_tiles = [2] into %e : <2x2x2xi8> -> <2x3xi8>""",
            "<2x3xi8>",
            ["[[[1, 2], [4, 5]], [[3, 9], [6, 9]]] : <2x2x2xi8>"],
            "[[1, 2, 3], [4, 5, 6]]",
        ),
        (
            "%r = affine.apply affine_map<(d)[s] -> (d floordiv 4 * 50 + d ceildiv s * 9 + d mod 4)>(%a)[%b]",
            "index",
            ["-7 : index", "2 : index"],
            str(-2 * 50 - 3 * 9 + 1),
        ),
        ("%r = tensor.bitcast %a : <2xi8> to <2xui8>", "<2xui8>", ["[-1, 1] : <2xi8>"], "[255, 1]"),
        ("%r = builtin.unrealized_conversion_cast %a : i8 to i8", "i8", ["3 : i8"], "3"),
        (
            "%r = arith.constant sparse<[[0, 1], [1, 0]], [5, 6]> : <2x2xi4>",
            "<2x2xi4>",
            [],
            "[[0, 5], [6, 0]]",
        ),
    ],
)
def test_values(evaluate, body, result, inputs, expected):
    assert evaluate(body, result, *inputs) == expected


@pytest.mark.parametrize(
    ("op", "result", "reason"),
    [
        ("tensor.extract %a[%b] : <?xi8>", "i8", "an index is outside the shape [2]"),
        ("tensor.empty(%b) : <?xi8>", "<?xi8>", "the shape [-1] has a negative size"),
        ("tensor.cast %a : <?xi8> to <3xi8>", "<3xi8>", "a value of type tensor<3xi8> has the shape [2]"),
        (
            "tensor.extract_slice %a[1] [2] [1] : <?xi8> to <2xi8>",
            "<2xi8>",
            "the slice leaves the shape [2]",
        ),
        (
            "tensor.pad %a low[%b] high[1] { ^bb0(%i: index): tensor.yield %c : i8 } : <?xi8> to <?xi8>",
            "<?xi8>",
            "a pad amount is negative",
        ),
    ],
)
def test_undefined_behaviour(evaluate, op, result, reason):
    found = evaluate(f"%r = {op}", result, "[1, 2] : <?xi8>", "-1 : index", "0 : i8")
    assert found == f"'{re.match('[a-z_.]+', op)[0]}' op has undefined behaviour: {reason}"


def test_an_uninitialized_index_is_not_read_as_zero(evaluate):
    body = """%e = tensor.empty() : <index>
        %i = tensor.extract %e[] : <index>
        %r = tensor.extract %a[%i] : <2xi8>"""
    assert "poison or uninitialized" in evaluate(body, "i8", "[1, 2] : <2xi8>")


def test_a_resource_is_read_unless_it_is_elided(evaluate):
    body = "%r = arith.constant dense_resource<weights> : <2xi16>"
    section = '{-# dialect_resources: {builtin: {weights: "0x020000000100FEFF"}} #-}'
    assert evaluate(body, "<2xi16>", after=section) == "[1, -2]"
    assert evaluate(body, "<2xi16>").endswith("its weight is elided: the file has no resource 'weights'")


def test_a_huge_splat_is_refused_before_it_is_allocated(evaluate):
    type = "<1000000x1000000xf32>"
    assert evaluate(f"%r = arith.constant dense<1.0> : {type}", type).endswith("is too large")


def test_calls(evaluate):
    body = """%g = func.constant @twice : (i8) -> i8
        %x = func.call_indirect %g(%a) : (i8) -> i8
        %r = func.call @twice(%x) : (i8) -> i8"""
    twice = "func.func private @twice(%x: i8) -> i8 { %y = arith.addi %x, %x : i8\nreturn %y : i8 }"
    assert evaluate(body, "i8", "3 : i8", after=twice) == "12"
    declared = "func.func private @twice(i8) -> i8"
    assert evaluate(body, "i8", "3 : i8", after=declared).endswith("@twice is only declared")
    assert "nested too deeply" in evaluate("%r = func.call @f(%a) : (i8) -> i8", "i8", "3 : i8")


def test_a_rank_past_the_limit_is_named(evaluate):
    type = f"tensor<{'1x' * 70}i8>"
    assert "rank 70, and the interpreter's limit is 30" in evaluate(f"%r = tensor.empty() : {type}", type)
