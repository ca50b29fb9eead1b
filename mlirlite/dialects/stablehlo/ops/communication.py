"""The ops that talk to other devices or the host, none of which is pure, and the tokens that order them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ....ir.attributes import ArrayAttr, IntegerAttr, StringAttr, SymbolRefAttr
from ....ir.dense import DenseAttr
from ....ir.interned import Type
from ....ir.ops import Op
from ....ir.shapes import show
from ....ir.types import DYNAMIC, FunctionType, IntegerType, Shape, TensorType
from ....syntax.formats import Cursor, Custom
from ....syntax.printing.printer import Printer
from ....syntax.statement import Name
from ....verify.checks import Invalid, require
from ....verify.constraints import STRING_ATTR, UNIT_ATTR, array_attr, instance_of
from .. import types
from ..attributes import ChannelHandle, ReplicaGroupMeshAxes
from ..checks import axis_of, keeps_element, listed, one_element, require_count, require_some, returned
from ..constraints import ANY_TENSOR, AXIS, COUNT, FLAG, TABLE, TENSOR, TOKEN, static
from ..defining import always, define, holding, like, operand_shape
from ..reducers import accumulated_types, verify_reducer
from ..syntax import Signature, VersionedFormat

_communicating = partial(define, pure=False)

_GIVES_TOKEN = always(types.TOKEN)
_ONLY_TYPE = VersionedFormat("attr-dict `:` type(results)")


def _read_token_types(cursor: Cursor, operands: Sequence[Name]) -> Signature:
    type = cursor.type()
    return (type.inputs, type.results) if isinstance(type, FunctionType) else ([type] * len(operands), [type])


def _print_token_types(p: Printer, op: Op, *parts: Any) -> str:
    return p.types(op.results)


CREATE_TOKEN = define("create_token", _ONLY_TYPE, {}, {"output": TOKEN}, types=_GIVES_TOKEN)
AFTER_ALL = define(
    "after_all",
    VersionedFormat(
        "operands attr-dict `:` custom<Types>(ref(operands), type(operands), type(results))",
        Types=Custom(_read_token_types, _print_token_types),
    ),
    {"inputs*": TOKEN},
    {"result": TOKEN},
    types=_GIVES_TOKEN,
)

_GIVES_ID = always(TensorType((), IntegerType(32, "u")))

REPLICA_ID = define("replica_id", _ONLY_TYPE, {}, {"result": TENSOR}, types=_GIVES_ID)
PARTITION_ID = define("partition_id", _ONLY_TYPE, {}, {"result": TENSOR}, types=_GIVES_ID)


# Transfers.

_CHANNEL_TYPES = ["an invalid", "a device-to-device", "a device-to-host", "a host-to-device"]


def _require_channel_type(op: Op, with_host: int) -> None:
    wanted = with_host if op.attrs.flag("is_host_transfer") else 1
    if (found := op.attrs.of("channel_handle", ChannelHandle).type) != wanted:
        raise Invalid(f"expects {_CHANNEL_TYPES[wanted]} channel, of type {wanted}, found {found}")


def _verify_received(op: Op) -> None:
    if [type is types.TOKEN for type in op.result_types] != [False] * (len(op.results) - 1) + [True]:
        raise Invalid(f"expects results that are tensors and then one token, found {listed(op.result_types)}")


def _verify_infeed_layout(op: Op) -> None:
    if "layout" in op.attrs:
        require_count("entries in 'layout'", op.attrs.array("layout", ArrayAttr), len(op.results) - 1)


_SENT = {"inputs*": ANY_TENSOR, "token": TOKEN}
_RECEIVED = {"results*": static(ANY_TENSOR) | TOKEN}
_CONFIGURATION = STRING_ATTR.optional(StringAttr(""))
_TRANSFER = {
    "channel_handle": ChannelHandle.constraint(),
    "is_host_transfer": FLAG,
    "source_target_pairs": TABLE.optional(),
}

INFEED = _communicating(
    "infeed",
    None,
    {"token": TOKEN},
    _RECEIVED,
    {
        "infeed_config": _CONFIGURATION,
        "layout": array_attr(array_attr(instance_of(IntegerAttr, "an integer"))).optional(),
    },
    verify=[_verify_received, _verify_infeed_layout],
)
OUTFEED = _communicating(
    "outfeed", None, _SENT, {"result": TOKEN}, {"outfeed_config": _CONFIGURATION}, types=_GIVES_TOKEN
)
SEND = _communicating(
    "send",
    None,
    _SENT,
    {"result": TOKEN},
    _TRANSFER,
    types=_GIVES_TOKEN,
    verify=[partial(_require_channel_type, with_host=2)],
)
RECV = _communicating(
    "recv",
    None,
    {"token": TOKEN},
    _RECEIVED,
    _TRANSFER,
    verify=[partial(_require_channel_type, with_host=3), _verify_received],
)


# Collectives.


def _ids_in(op: Op, name: str) -> Sequence[int]:
    """Those of a table of devices, row by row. Of a splat, no more than it takes to show a repeat."""
    table = op.attrs.of(name, DenseAttr)
    if table.type.rank != 2:
        raise Invalid(f"expects '{name}' of rank 2, found the shape {show(table.type.dims)}")
    return [table.splat] * min(table.type.size, 4) if table.is_splat else table.values


def _require_distinct(ids: Sequence[int], what: str) -> None:
    require(len(set(ids)) == len(ids), f"expects no repeats among {what}")
    require(min(ids, default=0) >= 0, f"expects no negative number among {what}")


def _verify_groups(op: Op, may_be_uneven: bool = False, may_have_gaps: bool = False) -> None:
    """Groups of uneven size are filled up with -1."""
    if isinstance(op.attrs["replica_groups"], DenseAttr):
        written = _ids_in(op, "replica_groups")
        ids = [id for id in written if id != -1] if may_be_uneven else written
        _require_distinct(ids, "the replica ids")
        require(may_have_gaps or max(ids, default=-1) < len(ids), "expects the replica ids to count from 0")
        require(
            written or "use_global_device_ids" not in op.attrs, "expects groups for its global device ids"
        )


def _require_channel(op: Op, lowest: int) -> None:
    handle = op.attrs.of("channel_handle", ChannelHandle).handle if "channel_handle" in op.attrs else 0
    if "use_global_device_ids" in op.attrs and handle < lowest:
        raise Invalid(f"expects a channel of at least {lowest} for its global device ids, found {handle}")


def _verify_mesh(op: Op, symbols: Mapping[str, Op]) -> None:
    groups = op.attrs["replica_groups"]
    if isinstance(groups, ReplicaGroupMeshAxes) and isinstance(groups.mesh, SymbolRefAttr):
        # An unregistered op, as `sdy.mesh` is, keeps the symbol that it defines in its text or properties.
        scope = next(iter(symbols.values()), op).block or ()
        if groups.mesh.path[0] not in symbols and all(other.opaque is None for other in scope):
            raise Invalid(f"expects {groups.mesh} to name a mesh")


def _open_along(name: str, op: Op, position: int = 0) -> Shape:
    """The rule of an op whose result's size along an axis depends on how many devices there are."""
    shape = op.operands[position].shape
    axis = axis_of(op, name, len(shape))
    return (*shape[:axis], DYNAMIC, *shape[axis + 1 :])


def _require_multiple(whole: Shape, part: Shape, axis: int) -> None:
    require(part[axis] != 0, "cannot share out an empty axis")
    if DYNAMIC not in (whole[axis], part[axis]) and whole[axis] % part[axis]:
        raise Invalid(f"cannot share out {show(whole)} in parts of {show(part)}")


def _each_like_its_operand(op: Op) -> list[Type]:
    return [holding(operand.element) for operand in op.operands]


def _verify_all_gather(op: Op) -> None:
    _verify_groups(op)
    _require_channel(op, 0)
    for operand, result in zip(op.operands, op.results):
        _require_multiple(result.shape, operand.shape, op.attrs.integer("all_gather_dim"))


def _verify_reducing(op: Op, may_be_uneven: bool = False) -> None:
    require_some("operand", op.operands)
    _verify_groups(op, may_be_uneven)
    _require_channel(op, 1)
    for element in dict.fromkeys(operand.element for operand in op.operands):
        verify_reducer(op.regions[0], [element])


def _verify_scattered_size(op: Op) -> None:
    whole, axis = op.operands[0].shape, op.attrs.integer("scatter_dimension")
    require(whole[axis] != 0, "cannot share out an empty axis")
    _require_multiple(whole, op.result.shape, axis)


def _exchanged_shape(op: Op, position: int) -> Shape:
    sizes, count = list(op.operands[position].shape), op.attrs.integer("split_count")
    split, joined = (axis_of(op, name, len(sizes)) for name in ("split_dimension", "concat_dimension"))
    if sizes[split] != DYNAMIC:
        if sizes[split] % count:  # C2
            raise Invalid(f"cannot split an axis of size {sizes[split]} into {count} parts")
        sizes[split] //= count
    if sizes[joined] != DYNAMIC:
        sizes[joined] *= count
    return tuple(sizes)


def _verify_all_to_all(op: Op) -> None:
    for pair in zip(op.operands, op.results):
        one_element("an operand and its result", pair, exactly=True)  # C9
    _verify_groups(op)
    groups, count = op.attrs["replica_groups"], op.attrs.integer("split_count")
    if isinstance(groups, DenseAttr) and groups.type.dims[0] and groups.type.dims[1] != count:  # C8
        raise Invalid(f"expects groups of {count} replicas, found {groups.type.dims[1]}")


def _verify_permute(op: Op) -> None:
    ids = _ids_in(op, "source_target_pairs")
    require(op.attrs.of("source_target_pairs", DenseAttr).type.dims[1] == 2, "expects pairs of ids")  # C1
    _require_distinct(ids[::2], "the sources")  # C2, C4
    _require_distinct(ids[1::2], "the targets")  # C3


_ONE, _MANY = ({"operand": TENSOR}, {"result": TENSOR}), ({"inputs*": TENSOR}, {"results*": TENSOR})
_CHANNEL = {"channel_handle": ChannelHandle.constraint().optional()}
_GROUPS = {"replica_groups": TABLE | ReplicaGroupMeshAxes.constraint(), **_CHANNEL}
_GLOBAL_GROUPS = {**_GROUPS, "use_global_device_ids": UNIT_ATTR.optional()}
_grouped = partial(_communicating, verify_symbols=_verify_mesh, contextual=True)

ALL_GATHER = _grouped(
    "all_gather",
    None,
    *_MANY,
    {"all_gather_dim": AXIS, **_GLOBAL_GROUPS},
    types=_each_like_its_operand,
    shapes=partial(_open_along, "all_gather_dim"),
    verify=[_verify_all_gather],
)
ALL_REDUCE = _grouped(
    "all_reduce",
    None,
    *_MANY,
    _GLOBAL_GROUPS,
    regions=1,
    first=partial(_verify_reducing, may_be_uneven=True),
    types=lambda op: accumulated_types(op.regions[0]) * len(op.operands),
    shapes=operand_shape,
)
REDUCE_SCATTER = _grouped(
    "reduce_scatter",
    None,
    *_ONE,
    {"scatter_dimension": AXIS, **_GLOBAL_GROUPS},
    regions=1,
    first=_verify_reducing,
    types=lambda op: accumulated_types(op.regions[0]),
    shapes=[partial(_open_along, "scatter_dimension")],
    verify=[_verify_scattered_size],
)
ALL_TO_ALL = _grouped(
    "all_to_all",
    None,
    *_MANY,
    {"split_dimension": AXIS, "concat_dimension": AXIS, "split_count": COUNT, **_GROUPS},
    types=_each_like_its_operand,
    shapes=_exchanged_shape,
    verify=[_verify_all_to_all],
)
COLLECTIVE_BROADCAST = _grouped(
    "collective_broadcast",
    None,
    *_ONE,
    _GROUPS,
    types=like(0),
    shapes=[operand_shape],
    verify=[keeps_element, partial(_verify_groups, may_have_gaps=True)],
)
COLLECTIVE_PERMUTE = _communicating(
    "collective_permute",
    None,
    *_ONE,
    {"source_target_pairs": TABLE, **_CHANNEL},
    types=like(0),
    shapes=[operand_shape],
    verify=[keeps_element, _verify_permute],
)
CROSS_REPLICA_SUM = _communicating(
    "cross-replica-sum", None, *_ONE, {"replica_groups": TABLE}, types=like(0), shapes=[operand_shape]
)


# An op that runs while others go on.

_ASYNCHRONOUS = {
    f"stablehlo.{name}"
    for name in [
        "all_gather",
        "all_reduce",
        "all_to_all",
        "collective_broadcast",
        "collective_permute",
        "reduce_scatter",
        "slice",
        "dynamic_slice",
        "dynamic_update_slice",
    ]
}
_FUTURE = instance_of(types.FutureType, "a future")


def _future_types(op: Op) -> list[Type]:
    results = returned(op.regions[0])
    names = [inner.name for inner in op.children()]
    require(len(names) == 2 and names[0] in _ASYNCHRONOUS, "expects one collective or slice in its region")
    if (taken := [argument.type for argument in op.body.arguments]) != op.operand_types:
        raise Invalid(f"expects its region to take {listed(op.operand_types)}, found {listed(taken)}")
    require_count("results from its region", results, 1)
    return [types.FutureType([results[0].type])]


def _awaited_types(op: Op) -> Sequence[Type]:
    future = op.operands[0].type
    assert isinstance(future, types.FutureType)
    return future.members


ASYNC_START = _communicating(
    "async_start",
    None,
    {"inputs*": TENSOR},
    {"result": _FUTURE},
    regions=1,
    isolated=True,
    types=_future_types,
)
ASYNC_DONE = _communicating(
    "async_done", None, {"operand": _FUTURE}, {"result": TENSOR}, types=_awaited_types
)
