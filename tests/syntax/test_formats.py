import pytest

from mlirlite import MlirError, define_op, parse
from mlirlite.dialects import all_dialects
from mlirlite.syntax.formats import Format

pytestmark = pytest.mark.usefixtures("own_rules")

PARTS = {
    "operands": ["a", "b?", "c*"],
    "results": ["r"],
    "attributes": {"n?": "i64", "any?": "any", "flag": "unit", "mode?": ["up", "down"]},
    "same_type": ["a", "b", "c", "r"],
}
END = " attr-dict `:` type($r)"


def printed(format, text, **parts):
    define_op("form.op", format=format, **{**PARTS, **parts})
    module = parse(f"func.func @f(%arg0: i8) {{\n%0 = form.op{text}\n%1 = arith.constant 0 : i8\nreturn\n}}")
    assert str(parse(module.to_text(generic=True))) == str(module)
    return str(module).partition("form.op")[2].partition("\n    %c0")[0]


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("$a `[` $c `]` `<` $b `>`" + END, " %arg0[%arg0, %arg0] <> : i8"),
        ("`(` $a `)` `->` `(` $b `)` `,` `k` `=` `{` $c `}`" + END, "(%arg0) -> (%arg0), k = {} : i8"),
        ("$a ` ` `[` $c `]` `` `(` $b `)`" + END, " %arg0 []() : i8"),
        ("$a (`,` $b^) : (`alone`)? (`[` $c^ `]`)?" + END, " %arg0 alone[%arg0] : i8"),
        ("($flag^)? $a `(` $b `)` `(` $c `)` ($mode^)? (`n` $n^)?" + END, " %arg0() () down n 4 : i8"),
        ("$a oilist(`b` $b | `c` `(` $c `)` | `flag` $flag)" + END, " %arg0 c(%arg0) flag : i8"),
        ("$a `(` $b `)` `[` $c `]` prop-dict" + END, " %arg0() [] <{n = 1 : i64}> {other} : i8"),
        ("$a `(` $b `)` `[` $c `]` (`n` qualified($n)^ `,`)?" + END, " %arg0() [] n 1 : i64, : i8"),
        ("$a `(` $b `)` `[` $c `]` `\\n` `...`" + END, " %arg0() []\n     ... : i8"),
        ("attr-dict-with-keyword type($r) `,` $a `(` $b `)` $c", " attributes {x} i8, %arg0() "),
        (
            "$a `(` $b `)` `[` $c `]` attr-dict `:` functional-type(operands, results)",
            " %arg0() [] : (i8) -> i8",
        ),
    ],
)
def test_text_is_printed_with_mlirs_spacing(format, text):
    assert printed(format, text) == text


def test_clauses_are_read_in_any_order_but_once():
    format = "$a oilist(`b` $b | `c` `(` $c `)`)" + END
    assert printed(format, " %arg0 c(%arg0) b %arg0 : i8") == " %arg0 b %arg0 c(%arg0) : i8"
    with pytest.raises(MlirError, match="the clause 'b' is given twice"):
        printed(format, " %arg0 b %arg0 b %arg0 : i8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" %arg0 : (i8, i8) -> i8", "expected 1 operand types, but found 2"),
        (" : () -> i8", "expected 1 operands, but found 0"),
        (" %arg0 : (i8) -> ()", "expected 1 result types, but found 0"),
        (" %arg0 : i8", "expected a function type"),
    ],
)
def test_counts_must_add_up(text, message):
    with pytest.raises(MlirError, match=message):
        printed(
            "operands attr-dict `:` functional-type(operands, results)", text, operands=["a"], same_type=[]
        )


@pytest.mark.parametrize(
    ("format", "message"),
    [
        ("$a $b $c `:` type($r)", "attr-dict is missing"),
        ("$a $b" + END, r"\$c is missing"),
        ("$a $a $b $c" + END, r"\$a stands 2 times"),
        ("$a $b $c attr-dict", r"nothing tells the type of \$a"),
        ("$a $b $c $mod" + END, r"did you mean '\$mode'"),
        ("$a $b $c $r" + END, r"only in type\(\)"),
        ("$a (`b` $b)? $c" + END, "needs one anchor"),
        ("(`a` $a^)? $b $c" + END, r"\$a is always there"),
        ("$a $b^ $c" + END, "stands only in one"),
        ("$a $b $c `two words`" + END, "one keyword or one mark"),
        ("$a $b $c custom<Odd>($n)" + END, "no hook is given"),
        ("$a $b $c attr-dict $any `:` type($r)", "start of that attribute's type"),
        ("operands" + END, "cannot tell several"),
        ("$a $b $c by" + END, "expected a `literal`"),
        ("$a $b $c type($n)" + END, "takes one operand or result"),
    ],
)
def test_a_format_that_cannot_work_says_why(format, message):
    with pytest.raises(MlirError, match=message):
        define_op("form.op", format=format, **PARTS)


def test_each_of_our_own_formats_can_work():
    ops = [op for dialect in all_dialects() for op in dialect.ops.values() if isinstance(op.syntax, Format)]
    assert len([op.syntax.form(op) for op in ops]) > 20
