"""The conversion driver, on ops of a dialect that is not registered."""

import pytest

from mlirlite import IntegerType, MlirError, RuleSet, define_pass, parse, run_passes
from mlirlite.rewrite import rules
from mlirlite.rewrite.conversion import Target, TypeConverter, convert, named

pytestmark = pytest.mark.usefixtures("own_rules")

I8, I32 = IntegerType(8), IntegerType(32)


class Widening(TypeConverter):
    def convert(self, type):
        return I32 if type is I8 else type


def program(*names):
    lines = [f'%{at + 1} = "{name}"(%{at}) : (i8) -> i8' for at, name in enumerate(names)]
    return parse("\n".join(["func.func @f(%0: i8) -> i8 {", *lines, f"return %{len(names)} : i8", "}"]))


def names(module):
    return [op.name.removeprefix("builtin.unrealized_conversion_") for op in module.walk()[2:-1]]


def conversion(renames, types=None):
    patterns = rules.RuleSet("renames")

    @patterns.pattern(*renames)
    def rename(op, rewriter):
        operand = rewriter.converted(op.operands[0])
        return rewriter.create(renames[op.name], [operand], operand.type)

    define_pass("lower")(
        lambda root, rewriter: convert(root, rewriter, patterns, Target(named("old")), types)
    )
    return "lower"


def test_what_a_pattern_builds_is_converted_in_turn_and_legal_ops_are_left():
    lower = conversion({"old.a": "old.b", "old.b": "new.b", "new.b": "new.c"})
    assert names(run_passes(program("old.a", "new.b"), lower)) == ["new.b", "new.b"]


def test_casts_stand_only_where_converted_ops_meet_the_others():
    module = run_passes(
        program("old.a", "old.a", "my.b", "old.a"), conversion({"old.a": "new.a"}, Widening())
    )
    assert names(module) == ["cast", "new.a", "new.a", "cast", "my.b", "cast", "new.a", "cast"]
    assert {op.result.type for op in module.walk("new.a")} == {I32}


def test_a_type_converter_builds_its_own_casts():
    class Extending(Widening):
        def cast(self, rewriter, value, type):
            return rewriter.create("arith.extsi" if type is I32 else "arith.trunci", [value], type).result

    module = run_passes(program("old.a"), conversion({"old.a": "new.a"}, Extending()))
    assert names(module) == ["arith.extsi", "new.a", "arith.trunci"]


@pytest.mark.parametrize(
    ("renames", "line", "reason"),
    [({"old.a": "new.a"}, 3, "there is no pattern for it"), ({"old.a": "old.a"}, 2, "in a cycle")],
)
def test_an_op_that_is_left_is_an_error_and_nothing_changes(renames, line, reason):
    module = program("old.a", "old.b")
    with pytest.raises(MlirError, match=reason) as caught:
        run_passes(module, conversion(renames))
    assert (caught.value.line, names(module)) == (line, ["old.a", "old.b"])


def test_a_users_rules_name_the_ops_that_must_go():
    lowering = RuleSet("drop", illegal=["old.a", "older"])
    lowering.pattern("old.a", name="drop-inner")(lambda op, _: op.operands[0] if op.operands[0].op else None)
    assert names(run_passes(program("old.b", "old.a"), "drop")) == ["old.b"]
    with pytest.raises(MlirError, match=r"'old\.a' op .* 'drop': it does not match 'drop-inner'"):
        run_passes(program("old.a"), "drop")
    with pytest.raises(MlirError, match=r"'older\.a' op cannot be converted"):
        run_passes(program("older.a"), "drop")
    with pytest.raises(MlirError, match=r"unknown op 'tosa\.ad'"):
        RuleSet("misspelt", illegal="tosa.ad")
