"""How code and comments are laid out."""

import random
import re
from textwrap import dedent

import pytest

from mlirlite.format import format_text

# Each must come back from any indentation.
CANONICAL = {
    "regions and labels": """\
        module {
          func.func @f(%c: i1, %a: i32) -> i32 {
            cf.cond_br %c, ^bb1(%a : i32), ^bb2
          ^bb1(%x: i32):
            %0 = scf.if %c -> (i32) {
              scf.yield %x : i32
            } else {
              scf.yield %a : i32
            }
            return %0 : i32
          ^bb2:
            return %a : i32
          }
        }
        """,
    "generic op": """\
        %0:2 = "a.b"(%x) <{n = 1 : i32}> ({
        ^bb0(%y: i32):
          "a.c"() : () -> ()
        }, {
        }) : (i32) -> (i32, i32) loc("f.py":1:2)
        """,
    "properties over several lines": """\
        %0 = "a.b"() <{
          n = 1
        }> : () -> i32
        """,
    "an op beside the brace": """\
        func.func @f() { %0 = a.b
              : i32
          a.c %0
          return
              %0 : i32
        }
        """,
    "signatures": """\
        func.func @f(%a: i32,
            %b: i32)
            -> i32 {
          return %a : i32
        }
        func.func @g(
            %a: i32
        ) -> i32
        {
          return %a : i32
        }
        func.func private @h
            (%a: i32)
            attributes {x = 1}
        """,
    "continued ops": """\
        %0 = linalg.pack %a
            padding_value(%p : f32)
            inner_tiles = [8] into %b
            : tensor<7xf32> ->
            tensor<1x8xf32>
        %base, %offset,
            %sizes:2 = memref.extract_strided_metadata %m
        %1 = scf.for
            %i = %a to %b
            step %c iter_args(%x = %y) -> (i32) {
          cf.cond_br %c,
              ^bb1(%x : i32),
              ^bb2
        }
        """,
    "attributes": """\
        #trait = {
          maps = [
            #a,
            #b
          ],
          doc =
              "long"
        }
        linalg.generic
            {indexing_maps = [#a],
             iterator_types = ["parallel"]}
            outs(%a : memref<4xf32>) {
        ^bb0(%x: f32):
          linalg.yield %x : f32
        }
        linalg.matmul indexing_maps = [
              #a
            ]
            ins(%a : memref<4xf32>)
        %0 = arith.constant dense<[[1, 2],
                                   [3, 4]]> : tensor<2x2xi8>
        """,
    "numbered cases": """\
        %0 = a.pick %s -> i32
          0) (%x) {
            a.yield %x : i32
          }
          1) {
            a.yield %s : i32
          }
        """,
    "as mlir-opt breaks lines": """\
        linalg.reduce ins(%a : memref<4xf32>) outs(%b : memref<f32>) dimensions = [0]
          (%x: f32, %y: f32) {
            linalg.yield %x : f32
          }
        scf.index_switch %i
        case 1 {
          cf.switch %f : i32, [
            default: ^bb1,
            4: ^bb2(%f : i32)
          ]
        }
        default {
        }
        """,
    "resources": """\
        {-#
          dialect_resources: {
            builtin: {
              weights: "0x04000000"
            }
          }
        #-}
        """,
    "comparisons are no brackets": """\
        %0 = new.test %a < %b : i1
        %1 = new.test %a > 0 : i1
        """,
}

# Each is the author's choice, and must stay.
KEPT = {
    "fragment": """\
        %0 = ... : tensor<...>
        ...
        func.func @f(...) { ... }
        tensor<4xf32>
        tensor<?xf32>
        """,
    "blocks without braces": """\
          cf.br ^bb1
        ^bb1:
          return
        """,
    "unknown word": """\
        new.loop {
          new.first %a
              nowait
          halt
        }
        """,
    "wrapped op": """\
        %0:2 = new.island wraps
            "a.b"(%x) : (i8) -> i8
        """,
    "wrapped op after operands": """\
        %0:2 = new.island(%control) wraps
            "a.b"(%x) : (i8) -> i8
        """,
    "table": """\
        %0 = arith.constant dense<[
            1,  -2,
          100, 200
        ]> : tensor<4xi16>
        """,
    "checks padded before the slashes": """\
        func.func @f() {
          // CHECK-LABEL: @f
           // CHECK-NEXT: return
                // CHECK: }
          return
        }
        """,
    "checks in the margin": """\
        func.func @f() {
        //      CHECK: a.b
        // CHECK-SAME: : i32
          a.b : i32
        }
        """,
    "comments around a closing brace": """\
        scf.if %c {
          a.b
          // about the body
        // about the other branch
        } else {
        }
        """,
    "column of comments": """\
        a.b %x {   // one
          a.c      // two,
                   // carried on
        }          // three
        """,
    "fenced": """\
        // mlirlite-fmt: off
        a.b   %x,%y {\x20


              a.c
        // mlirlite-fmt: on
        }
        """,
    "fenced text that is not MLIR": """\
        a.b {
          // mlirlite-fmt: off
        ${ if x ) "
          // mlirlite-fmt: on
        }
        """,
    "entries under the first": """\
        func.func @f(%a: i32,
                     %b: i32) {
          a.b { maps = [#a,
                        #b],
                n = 1 }
              ins(%a, %b
                  : i32, i32)
        }
        """,
    "dialect body": """\
        a.b {
          a.c {x = #new.map<a=1 ,\x20


        \t(b)->c, "}>", http://d>, y = 1}
        }
        """,
}


@pytest.mark.parametrize("name", CANONICAL)
def test_any_indentation_gives_the_canonical_one(name):
    wanted = dedent(CANONICAL[name])
    dice = random.Random(name)
    assert format_text(wanted) == wanted
    for _ in range(20):
        messy = re.sub(r"(?m)^ *(?=\S)", lambda _: dice.choice(["", " ", "\t", " " * 9]), wanted)
        assert format_text(messy) == wanted


@pytest.mark.parametrize("name", KEPT)
def test_deliberate_layout_stays(name):
    text = re.sub(r"(?m)^ {8}", "", KEPT[name])
    assert format_text(text) == text


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("%0=arith.addi  %a ,%b:i32", "%0 = arith.addi %a, %b : i32"),
        ("%a : 2,%b=a.b( %x )[ 0 ]", "%a:2, %b = a.b(%x)[0]"),
        ("func.func private @f(%a : i8 {x=1:i8})->i8", "func.func private @f(%a: i8 {x = 1 : i8}) -> i8"),
        ("a.b ins(%a: i8) outs(%b:i8)", "a.b ins(%a : i8) outs(%b : i8)"),
        ("a.b args2(%a: i8) more(%b : i8)", "a.b args2(%a: i8) more(%b : i8)"),
        ("^bb0(%a : i8) :", "^bb0(%a: i8):"),
        ('"a.b"()<{x=array<i8 :1,2>}>({}):()->()', '"a.b"() <{x = array<i8: 1, 2>}> ({}) : () -> ()'),
        ("#m=affine_map<(d0,d1)->(d0)>", "#m = affine_map<(d0, d1) -> (d0)>"),
        ("#s=affine_set<(d0):(d0>=0,d0==1)>", "#s = affine_set<(d0) : (d0 >= 0, d0 == 1)>"),
        ("!t=memref<?xf32,strided<[1],offset:?>>", "!t = memref<?xf32, strided<[1], offset: ?>>"),
        ("!t=tensor< 4xf32 >", "!t = tensor< 4xf32 >"),
        ("#c=dense<[(1, 2),(3,4)]>", "#c = dense<[(1,2), (3,4)]>"),
        ("a.b %x to offset : [0],sizes:[1]", "a.b %x to offset: [0], sizes: [1]"),
        ("a.b @x::@y,%z[%i:%j]", "a.b @x::@y, %z[%i:%j]"),
        ("a.b fastmath<nnan,ninf>:f32", "a.b fastmath<nnan,ninf> : f32"),
        ('a.b "x ,y // \\" z",!q.t<i8:f32 ,1>,1', 'a.b "x ,y // \\" z", !q.t<i8:f32 ,1>, 1'),
        ("a.b%x low[1]high[2](%y)%z:tensor<4xi8>to i8", "a.b %x low[1] high[2](%y) %z : tensor<4xi8> to i8"),
        ("a.b %x{n=1}:tuple<i8>loc(#l)", "a.b %x {n = 1} : tuple<i8> loc(#l)"),
        ("func.func @f ()attributes{x}", "func.func @f() attributes {x}"),
        ('a.b ops{["c"]}:vector<[4]xi8>{%n}', 'a.b ops{["c"]} : vector<[4]xi8>{%n}'),
        ("a.b [b,f]x[i,o]->[b,f], [0] x [1], [2] x[3]", "a.b [b, f]x[i, o]->[b, f], [0] x [1], [2]x[3]"),
        ("a.b// x ,y  ", "a.b // x ,y"),
    ],
)
def test_spacing(written, wanted):
    assert format_text(written) == wanted + "\n"


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("a.b {\n// CHECK: x\na.c\n// end\n}\n", "a.b {\n  // CHECK: x\n  a.c\n  // end\n}\n"),
        (
            "a.b {\n         // CHECK: x\n    // CHECK-SAME: y\n    a.c\n}\n",
            "a.b {\n       // CHECK: x\n  // CHECK-SAME: y\n  a.c\n}\n",
        ),
        ("a.b %x,%y // 1\na.c       // 2\n", "a.b %x, %y // 1\na.c        // 2\n"),
        ("    a.b  // 1\n    a.c  // 2\n", "a.b  // 1\na.c  // 2\n"),
    ],
)
def test_comments_move_with_their_code(written, wanted):
    assert format_text(written) == wanted


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("    a.b x=[#a,\n           #b]\n", "a.b x = [#a,\n         #b]\n"),
        ("a.b (%a,\n     %b,\n   %c)\n", "a.b (%a,\n     %b,\n     %c)\n"),
        ("a.b (%a,\n     %b) {\nx = 1\n}\n", "a.b (%a,\n     %b) {\n      x = 1\n    }\n"),
        ("    a.b #c.d<\n      x ,y\n\n    > : i8\n", "a.b #c.d<\n  x ,y\n\n> : i8\n"),
        ("a.a {\na.b #c.d<\n  x\n>\n}\n", "a.a {\n  a.b #c.d<\n    x\n  >\n}\n"),
        ("    a.b #c.d<\n  x\n y>\n", "a.b #c.d<\n x\ny>\n"),
    ],
)
def test_further_lines_move_with_their_first(written, wanted):
    assert format_text(written) == format_text(wanted) == wanted


@pytest.mark.parametrize(
    "check",
    [
        'loc("{{.*}}":5:4)',
        "t.mlir:5:4: error",
        "<stdin>:5:4",
        "[[F]]:5:4",
        "line: 5, column: 4",
        "5:4",
        ":5:4)",
    ],
)
def test_a_checked_line_and_column_stay(check):
    head = f"// CHECK: {check}\n\n\n"
    assert format_text(f"{head} a.a\n   a.b  %x\n\n\n a.c\n") == f"{head}a.a\n   a.b  %x\n\na.c\n"


@pytest.mark.parametrize(
    ("check", "blanks"), [("t.mlir:4:{{.*}}", 2), ('loc("a.py":4:2)', 1), ("%[[X]]:4 = a.b", 1)]
)
def test_a_checked_line_keeps_its_number(check, blanks):
    assert format_text(f"// CHECK: {check}\n\n\n a.b\n") == f"// CHECK: {check}\n" + "\n" * blanks + "a.b\n"


@pytest.mark.parametrize(("before", "after"), [(15, 11), (14, 10), (13, 4), (16, 4)])
def test_outs_stays_in_line_with_ins(before, after):
    wanted = f"%0 = a.map ins(%a : i8)\n{' ' * after}outs(%b : i8)\n{' ' * 11}axes = [0]\n"
    messy = f"   %0  = a.map ins(%a : i8)\n{' ' * before}outs(%b : i8)\n{' ' * 15}axes = [0]\n"
    assert format_text(messy) == format_text(wanted) == wanted
