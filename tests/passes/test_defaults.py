"""By default no pass changes a value or makes valid TOSA invalid. `as_mlir_opt` follows mlir-opt there."""

import numpy as np
import pytest

import mlirlite
from mlirlite import MlirError, parse, run, run_passes

PASSES = [
    *("canonicalize", "cse", "inline", "simplify", "tosa-infer-shapes", "tosa-layerwise-constant-fold"),
    *("tosa-arith-const-to-tosa-const", "tosa-make-broadcastable", "tosa-optional-decompositions"),
    "tosa-reduce-transposes",
]
STRICT = (
    "tosa-attach-target{profiles=pro_int,pro_fp level=none extensions=controlflow,int4,int16}, "
    "tosa-validate{strict-op-spec-alignment}"
)


def const(name, values, type):
    return f'%{name} = "tosa.const"() <{{values = {values} : tensor<{type}>}}> : () -> tensor<{type}>'


def after(text, passes, **options):
    return run_passes(parse(text), passes, **options)


COUNTDOWN = f"""
func.func @main(%n: tensor<i32>, %c: tensor<i1>) -> tensor<i32> {{
  {const("outer", "dense<1>", "i32")}
  %start = tosa.add %n, %outer : (tensor<i32>, tensor<i32>) -> tensor<i32>
  %r = tosa.while_loop (%i = %start) : (tensor<i32>) -> tensor<i32> {{
    {const("one", "dense<1>", "i32")}
    %go = tosa.greater %i, %one : (tensor<i32>, tensor<i32>) -> tensor<i1>
    tosa.yield %go : tensor<i1>
  }} do {{
  ^bb0(%i: tensor<i32>):
    {const("one", "dense<1>", "i32")}
    %two = tosa.add %one, %one : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %less = tosa.sub %i, %two : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %less : tensor<i32>
  }}
  %s = tosa.cond_if %c (%a = %r) : tensor<i1> (tensor<i32>) -> tensor<i32> {{
  ^bb0(%a: tensor<i32>):
    {const("one", "dense<1>", "i32")}
    tosa.yield %one : tensor<i32>
  }} else {{
  ^bb0(%a: tensor<i32>):
    tosa.yield %a : tensor<i32>
  }}
  return %s : tensor<i32>
}}"""


@pytest.mark.parametrize("name", PASSES)
def test_the_regions_of_tosa_stay_closed(name):
    module = after(COUNTDOWN, f"{name}, {STRICT}")
    assert [run(module, 5, flag)[0] for flag in (True, False)] == [1, 0]


@pytest.mark.parametrize("name", ["canonicalize", "cse"])
def test_mlir_opt_opens_them(name):
    with pytest.raises(MlirError, match=r"tosa\.(while_loop|cond_if)"):
        after(COUNTDOWN, f"{name}, {STRICT}", as_mlir_opt=True)


WEIGHT = "dense_resource<__elided__> : tensor<2xf32>"
TWO_WEIGHTS = {
    "constants": f"%a = arith.constant {WEIGHT}\n%b = arith.constant {WEIGHT}",
    "regions": "\n".join(
        f"""%{name} = tosa.cond_if %t : tensor<i1> -> tensor<2xf32> {{
              %w = arith.constant {WEIGHT}
              tosa.yield %w : tensor<2xf32>
            }} else {{
              tosa.yield %x : tensor<2xf32>
            }}"""
        for name in "ab"
    ),
    "attributes": "\n".join(f"%{name} = math.exp %x {{bias = [{WEIGHT}]}} : tensor<2xf32>" for name in "ab"),
}


@pytest.mark.parametrize("name", PASSES)
@pytest.mark.parametrize("holder", TWO_WEIGHTS)
def test_elided_weights_stay_apart(name, holder):
    text = f"""func.func @f(%x: tensor<2xf32>, %t: tensor<i1>) -> (tensor<2xf32>, tensor<2xf32>) {{
      {TWO_WEIGHTS[holder]}
      return %a, %b : tensor<2xf32>, tensor<2xf32>
    }}"""
    assert str(after(text, name)).count("__elided__") == 2
    assert str(mlirlite.cse(parse(text), as_mlir_opt=True)).count("__elided__") == 1


def test_blocks_with_elided_weights_stay_apart():
    block = f"%w{{0}} = math.exp %x {{{{bias = {WEIGHT}}}}} : f32\nreturn %w{{0}} : f32"
    text = f"""func.func @f(%c: i1, %x: f32) -> f32 {{
      cf.cond_br %c, ^a, ^b
      ^a: {block.format(1)}
      ^b: {block.format(2)}
    }}"""
    passes = "canonicalize{region-simplify=aggressive}"
    assert [str(after(text, passes, as_mlir_opt=flag)).count("__elided__") for flag in (False, True)] == [
        2,
        1,
    ]


def test_a_weight_whose_blob_is_elsewhere_is_cast():
    text = f"""func.func @f() -> tensor<2xf64> {{
      {const("w", "dense_resource<scale>", "2xf64")}
      %y = tosa.reverse %w {{axis = 0 : i32}} : (tensor<2xf64>) -> tensor<2xf64>
      return %y : tensor<2xf64>
    }}"""
    module = after(text, "tosa-narrow-f64-to-f32")
    assert "dense_resource<scale> : tensor<2xf64>" in str(module)
    assert str(module.walk("tosa.reverse")[0].result.type) == "tensor<2xf32>"


def loop(body):
    return f"""
    func.func private @twice(%x: tensor<?xf32>) -> tensor<?xf32> attributes {{no_inline}} {{
      %y = tensor.concat dim(0) %x, %x : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
      return %y : tensor<?xf32>
    }}
    func.func @main(%x: tensor<2xf32>, %n: index) -> tensor<?xf32> {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %nine = arith.constant 9.0 : f32
      %d = tensor.cast %x : tensor<2xf32> to tensor<?xf32>
      %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %d) -> tensor<?xf32> {{
        %b = {body}
        scf.yield %b : tensor<?xf32>
      }}
      return %r : tensor<?xf32>
    }}"""


@pytest.mark.parametrize("name", PASSES)
def test_a_loop_may_grow_its_tensor(name):
    module = after(loop("func.call @twice(%a) : (tensor<?xf32>) -> tensor<?xf32>"), name)
    assert run(module, np.float32([1, 2]), 2)[0].tolist() == [1, 2] * 4


def test_a_loop_that_only_overwrites_learns_its_size():
    module = after(loop("tensor.insert %nine into %a[%i] : tensor<?xf32>"), "canonicalize")
    assert str(module.walk("scf.for")[0].result.type) == "tensor<2xf32>"
    assert run(module, np.float32([1, 2]), 1)[0].tolist() == [9, 2]


@pytest.mark.parametrize("name", [*PASSES, "tosa-infer-shapes{fold-shape-expressions}"])
def test_a_tosa_loop_may_grow_its_tensor(name):
    text = f"""func.func @main(%x: tensor<2xf32>, %n: tensor<i32>) -> tensor<?xf32> {{
      %d = tosa.abs %x : (tensor<2xf32>) -> tensor<?xf32>
      %r:2 = tosa.while_loop (%a = %d, %i = %n)
          : (tensor<?xf32>, tensor<i32>) -> (tensor<?xf32>, tensor<i32>) {{
        {const("zero", "dense<0>", "i32")}
        %go = tosa.greater %i, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
        tosa.yield %go : tensor<i1>
      }} do {{
      ^bb0(%a: tensor<?xf32>, %i: tensor<i32>):
        {const("one", "dense<1>", "i32")}
        %j = tosa.sub %i, %one : (tensor<i32>, tensor<i32>) -> tensor<i32>
        %b = tosa.concat %a, %a {{axis = 0 : i32}} : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
        tosa.yield %b, %j : tensor<?xf32>, tensor<i32>
      }}
      return %r#0 : tensor<?xf32>
    }}"""
    assert run(after(text, name), np.float32([1, 2]), 2)[0].tolist() == [1, 2] * 4


def test_an_inner_condition_may_be_poison_where_the_outer_one_fails():
    text = """func.func @main(%n: i8) -> i8 {
      %zero = arith.constant 0 : i8
      %eight = arith.constant 8 : i8
      %fits = arith.cmpi ult, %n, %eight : i8
      %shifted = arith.shli %n, %n : i8
      %is_low = arith.cmpi slt, %shifted, %eight : i8
      %r = scf.if %fits -> i8 {
        %s = scf.if %is_low -> i8 {
          %q = arith.divsi %eight, %n : i8
          scf.yield %q : i8
        } else {
          scf.yield %zero : i8
        }
        scf.yield %s : i8
      } else {
        scf.yield %zero : i8
      }
      return %r : i8
    }"""
    assert run(after(text, "canonicalize"), 20)[0] == 0
    assert len(after(text, "canonicalize", as_mlir_opt=True).walk("scf.if")) == 1


@pytest.mark.parametrize(
    ("op", "is_refused_by_both"),
    [("tosa.add %x, %x : (!t, !t)", False), ("tosa.negate %x, %x, %x : (!t, !t, !t)", True)],
)
def test_signless_refuses_arithmetic_that_would_change(op, is_refused_by_both):
    text = f"!t = tensor<1xui8>\nfunc.func @f(%x: !t) -> !t {{\n%y = {op} -> !t\nreturn %y : !t\n}}"
    for flag in False, is_refused_by_both:
        with pytest.raises(MlirError, match="for signed"):
            after(text, "tosa-convert-integer-type-to-signless", as_mlir_opt=flag)
    if not is_refused_by_both:
        assert "ui8" not in str(after(text, "tosa-convert-integer-type-to-signless", as_mlir_opt=True))


def upsampling(x="f32", weight="f32", result="f32", batch=1, attrs=""):
    types = [f"{batch}x2x2x1x{x}", f"1x3x3x1x{weight}", f"1x{result}", f"1x{x}", f"1x{weight}"]
    zero, output = "0.0" if x == "f32" else "0", f"tensor<{batch}x5x5x1x{result}>"
    names = zip(["w", "b", "xz", "wz"], types[1:])
    constants = "\n".join(const(name, f"dense<{zero}>", type) for name, type in names)
    return f"""func.func @f(%x: tensor<{types[0]}>) -> {output} {{
      {constants}
      %y = tosa.transpose_conv2d %x, %w, %b, %xz, %wz
        {{acc_type = {result}, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>{attrs}}}
        : ({", ".join(f"tensor<{type}>" for type in types)}) -> {output}
      return %y : {output}
    }}"""


@pytest.mark.parametrize(
    ("text", "stays"),
    [
        (upsampling(), False),
        (upsampling("i8", "i8", "i32"), False),
        (upsampling("i8", "i4", "i32"), True),
        (upsampling("i16", "i8", "i48"), True),
        (upsampling(batch="?"), True),
        (upsampling(attrs=", local_bound = true"), True),
    ],
    ids=["f32", "i8", "i4", "i48", "open batch", "local bound"],
)
def test_a_decomposition_stays_valid_and_within_its_bound(text, stays):
    name = "tosa-optional-decompositions"
    assert bool(after(text, f"{STRICT}, {name}, {STRICT}").walk("tosa.transpose_conv2d")) == stays
    assert not after(text, name, as_mlir_opt=True).walk("tosa.transpose_conv2d")


def test_a_transpose_gets_no_size_that_tosa_lacks():
    text = """func.func @f(%x: tensor<?x1x4xi8>) -> tensor<?x4x1xi8> {
      %y = tosa.transpose %x {perms = array<i32: 0, 2, 1>} : (tensor<?x1x4xi8>) -> tensor<?x4x1xi8>
      return %y : tensor<?x4x1xi8>
    }"""
    assert after(text, f"canonicalize, {STRICT}").walk("tosa.transpose")


def test_canonicalize_goes_back_if_a_pattern_fails(own_rules):
    @mlirlite.pattern("arith.addi")
    def half_done(op, rewriter):
        rewriter.create("arith.addf", op.operands, op.result.type)
        raise KeyError("the rest")

    module = parse("func.func @f(%x: i8) -> i8 {\n%y = arith.addi %x, %x : i8\nreturn %y : i8\n}")
    before = str(module)
    with pytest.raises(MlirError):
        mlirlite.canonicalize(module)
    assert str(module) == before
