"""MHLO, from which StableHLO took its ops. They are unregistered; those that only compute are pure."""

from ..ir.definitions import Traits
from ..ir.dialect import Dialect, pure_with_results
from ..syntax.statement import Statement

# Not the ops that draw random numbers, call, talk to other devices or the host, or may never end.
_PURE = """
    abs add and atan2 batch_norm_grad batch_norm_inference batch_norm_training bitcast_convert broadcast
    broadcast_in_dim case cbrt ceil cholesky clamp compare complex concatenate constant convert convolution
    cosine count_leading_zeros divide dot dot_general dynamic_broadcast_in_dim dynamic_conv dynamic_gather
    dynamic_iota dynamic_pad dynamic_reshape dynamic_slice dynamic_update_slice einsum exponential
    exponential_minus_one fft floor gather get_dimension_size get_tuple_element if imag iota is_finite log
    log_plus_one logistic map maximum minimum multiply negate not or pad popcnt power real real_dynamic_slice
    reduce reduce_precision reduce_window remainder reshape reverse rng_bit_generator round_nearest_afz
    round_nearest_even rsqrt scatter select select_and_scatter set_dimension_size shift_left
    shift_right_arithmetic shift_right_logical sign sine slice sort sqrt subtract tan tanh torch_index_select
    transpose triangular_solve tuple uniform_dequantize uniform_quantize xor
"""
_PURE_OPS = frozenset(_PURE.split())


def fallback(name: str, statement: Statement) -> Traits:
    mnemonic = name.partition(".")[2]
    if mnemonic == "return":
        return {"pure": True, "terminator": True}
    return pure_with_results(name, statement) if mnemonic in _PURE_OPS else {}


DIALECT = Dialect("mhlo", complete=False, fallback=fallback)
