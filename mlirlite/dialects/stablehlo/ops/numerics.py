"""Batch norms, Fourier transforms, triangular matrices and random numbers."""

from __future__ import annotations

from ....ir.definitions import OpDefinition
from ....ir.interned import Type
from ....ir.ops import Op, Value
from ....ir.shapes import show
from ....ir.types import DYNAMIC, F32, F64, ComplexType, FloatType, Shape
from ....verify.checks import Invalid, require
from ....verify.constraints import BOOL_ATTR, float_attr
from ..attributes import FFT_TYPE, RNG_ALGORITHM, RNG_DISTRIBUTION, TRANSPOSE
from ..checks import MAX_RANK, agree, axis_of, known_integers, one_element, one_shape, require_shape
from ..constraints import ARRAY, AXIS, FLAG, SIZES, of_rank, static, tensor
from ..defining import define, holding, like, operand_shape
from ..syntax import ONE_TYPE, SIGNATURE
from .elementwise import same_elements

_FLOATS = tensor("float quantized")
_INEXACT = tensor("float complex")


def _normalized_shape(op: Op) -> Shape | None:
    return one_shape("an operand and a gradient", [op.operands[0], *_named(op, "grad_output")])


def _named(op: Op, *names: str) -> list[Value]:
    return [op.operand(name) for name in names if name in op.definition.operands]


def _features_shape(op: Op) -> Shape:
    shape = op.operands[0].shape
    features = (shape[axis_of(op, "feature_index", len(shape))],)  # C1
    given = one_shape("statistics", _named(op, "scale", "offset", "mean", "variance"))
    require_shape("statistics", given, features)
    return features


def _batch_norm(name: str, operands: str, results: str) -> OpDefinition:
    """But for the first operand and result, and the gradient, each has one number for each feature."""
    whole = "operand", "grad_output", results.split()[0]
    takes, gives = (
        {name: _FLOATS if name in whole else of_rank(1, _FLOATS) for name in names.split()}
        for names in (operands, results)
    )
    return define(
        f"batch_norm_{name}",
        None,
        takes,
        gives,
        {"epsilon": float_attr(F32), "feature_index": AXIS},
        first=_features_shape,
        types=lambda op: [holding(op.operands[0].element)] * len(gives),
        shapes=[_normalized_shape, _features_shape, _features_shape][: len(gives)],
        verify=[same_elements],
        result_names=[*gives] * (len(gives) > 1),
    )


BATCH_NORM_INFERENCE = _batch_norm("inference", "operand scale offset mean variance", "result")
BATCH_NORM_TRAINING = _batch_norm("training", "operand scale offset", "output batch_mean batch_var")
BATCH_NORM_GRAD = _batch_norm(
    "grad", "operand scale mean variance grad_output", "grad_operand grad_scale grad_offset"
)


def _fft_types(op: Op) -> list[Type]:
    kind, element = op.attrs.string("fft_type"), op.operands[0].element  # C2
    if kind == "RFFT" and isinstance(element, FloatType) and element in (F32, F64):
        return [holding(ComplexType(element))]
    if kind != "RFFT" and isinstance(element, ComplexType):
        return [holding(element.part if kind == "IRFFT" else element)]
    raise Invalid(
        f"expects {'f32 or f64' if kind == 'RFFT' else 'complex'} elements for {kind}, found {element}"
    )


def _fft_shape(op: Op) -> Shape:
    kind, lengths, shape = op.attrs.string("fft_type"), op.attrs.integers("fft_length"), op.operands[0].shape
    if not 1 <= len(lengths) <= min(3, len(shape)):  # C1, C3
        raise Invalid(f"expects 1 to 3 lengths, and at most one for each axis, found {show(lengths)}")
    if kind not in ("RFFT", "IRFFT"):
        return shape
    real, halved = lengths[-1], lengths[-1] and lengths[-1] // 2 + 1
    old, new = (real, halved) if kind == "RFFT" else (halved, real)
    if not (kind == "IRFFT" and (real, shape[-1]) == (0, 1)):
        require_shape("an operand", shape, (*shape[: -len(lengths)], *lengths[:-1], old))  # C4
    return (*shape[:-1], new)


FFT = define(
    "fft",
    f"$operand `,` `type` `=` $fft_type `,` `length` `=` $fft_length {SIGNATURE}",
    {"operand": _INEXACT},
    {"result": _INEXACT},
    {"fft_type": FFT_TYPE.constraint, "fft_length": ARRAY},
    types=_fft_types,
    shapes=[_fft_shape],
)


def _square_matrices(op: Op) -> Shape:
    shape = op.operands[0].shape
    if len(shape) < 2 or not agree(*shape[-2:]):
        raise Invalid(f"expects square matrices in 'a', found the shape {show(shape)}")
    return shape


def _solved_shape(op: Op) -> Shape:
    *batch, _, size = _square_matrices(op)
    matrix = (size, DYNAMIC) if op.attrs.flag("left_side") else (DYNAMIC, size)
    require_shape("'b'", op.operands[1].shape, (*batch, *matrix))  # C2, C3
    return op.operands[1].shape


CHOLESKY = define(
    "cholesky",
    f"$a (`,` `lower` `=` $lower^)? {ONE_TYPE}",
    {"a": tensor("float complex quantized")},
    {"result": tensor("float complex quantized")},
    {"lower": FLAG},
    types=like(0),
    shapes=[_square_matrices],
)
TRIANGULAR_SOLVE = define(
    "triangular_solve",
    None,
    {"a": _INEXACT, "b": _INEXACT},
    {"result": _INEXACT},
    {
        **dict.fromkeys(["left_side", "lower", "unit_diagonal"], BOOL_ATTR),
        "transpose_a": TRANSPOSE.constraint.where(
            "NO_TRANSPOSE, TRANSPOSE or ADJOINT", lambda attr: attr.value != "TRANSPOSE_INVALID"
        ),
    },
    types=like(1),
    shapes=[_solved_shape],
    verify=[same_elements],
)


def _random_shape(op: Op) -> Shape:
    sizes = op.operands[2]
    return known_integers(sizes) or (DYNAMIC,) * min(sizes.shape[0], MAX_RANK)


def _verify_rng(op: Op) -> None:
    one_element("'a' and 'b'", op.operands[:2])  # C1
    is_uniform = op.attrs.string("rng_distribution") == "UNIFORM"
    require(
        is_uniform or isinstance(op.result.element, FloatType), "expects floats for a normal distribution"
    )


_DRAWN = tensor("boolean signed unsigned float")
RANDOM_WORDS = tensor("signed unsigned float")

RNG = define(
    "rng",
    f"$a `,` $b `,` $shape `,` `distribution` `=` $rng_distribution {SIGNATURE}",
    {"a": of_rank(0, _DRAWN), "b": of_rank(0, _DRAWN), "shape": static(SIZES)},
    {"result": _DRAWN},
    {"rng_distribution": RNG_DISTRIBUTION.constraint},
    types=like(0),
    shapes=[_random_shape],
    verify=[_verify_rng],
    pure=False,
)
RNG_BIT_GENERATOR = define(
    "rng_bit_generator",
    f"$initial_state `,` `algorithm` `=` $rng_algorithm {SIGNATURE}",
    {"initial_state": RANDOM_WORDS},
    {"output_state": RANDOM_WORDS, "output": static(RANDOM_WORDS)},
    {"rng_algorithm": RNG_ALGORITHM.constraint},
    shapes=[operand_shape, lambda op: None],
    result_names=["output_state", "output"],
)
