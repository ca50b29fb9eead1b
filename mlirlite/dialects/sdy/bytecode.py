"""Shardy's encoding of its attributes, which are kept as their text, and the properties of its ops."""

from __future__ import annotations

import re

from ...errors import clipped
from ...ir.attributes import OpaqueAttr, SymbolRefAttr
from ...ir.interned import Attribute
from ...ir.strings import quote
from ...syntax.bytecode.entries import Fields, decodes
from ...syntax.bytecode.stored import OP_DECODERS, StoredOp

_PROPERTIES = {
    "all_gather": "gathering_axes out_sharding",
    "all_reduce": "reduction_axes out_sharding",
    "all_slice": "slicing_axes out_sharding",
    "all_to_all": "params out_sharding",
    "collective_permute": "out_sharding",
    "constant": "value",
    "data_flow_edge": "sharding?",
    "manual_computation": "in_shardings out_shardings manual_axes",
    "mesh": "sym_name mesh",
    "named_computation": "name in_shardings? out_shardings?",
    "propagation_barrier": "allowed_direction",
    "reduce_scatter": "reduce_scatter_axes out_sharding",
    "replicated_to_unreduced": "axes out_sharding",
    "reshard": "sharding",
    "sharded_to_unreduced": "axes out_sharding",
    "sharding_constraint": "sharding",
    "sharding_group": "group_id",
}

_LISTS_OF_FACTORS = "reduction", "need_replication", "permutation", "blocked_propagation"
_body = re.compile(r"#sdy(?:<[a-z_]+ ?(.*)>|\.[a-z_]+(<.*>))", re.DOTALL).fullmatch


def _decode(op: StoredOp) -> None:
    if op.packed and (listed := _PROPERTIES.get(op.name.removeprefix("sdy."), "").split()):
        optional = [name[:-1] for name in listed if name.endswith("?")]
        op.properties = op.unpack([name.removesuffix("?") for name in listed], optional) or None


OP_DECODERS["sdy"] = _decode


@decodes("sdy", "attribute")
def _attribute(fields: Fields, code: int) -> Attribute | None:
    if (text := _text(fields, code)) is None:
        return None
    name, bracket, _ = text.partition("<")
    return OpaqueAttr(f"#sdy.{text}" if bracket and name.isidentifier() else f"#sdy<{text}>")


def _text(fields: Fields, code: int) -> str | None:
    match code:
        case 0:
            return f"manual_axes{{{', '.join(fields.many(lambda: _quoted(fields, fields.name())))}}}"
        case 1:
            return f"mesh_axis{_quoted(fields, fields.string())}={fields.signed()}"
        case 2:
            axes, devices = _parts(fields), fields.many(fields.signed)
            return f"mesh<[{axes}]{f', device_ids={devices}' if devices else ''}>"
        case 3:
            return f"sub_axis_info({fields.signed()}){fields.signed()}"
        case 4:
            name, part = _quoted(fields, fields.string()), fields.optional_attribute()
            return f"axis_ref{name}{'' if part is None else ':' + _part(fields, part)}"
        case 5:
            axes, is_closed, (priority, has_priority) = _parts(fields), fields.byte(), fields.flagged()
            axes = axes if is_closed else f"{axes}, ?" if axes else "?"
            return f"dimension_sharding{{{axes}}}{f'p{priority}' if has_priority else ''}"
        case 6 | 15:
            return _sharding(fields, ["replicated"] if code == 6 else ["replicated", "unreduced"])
        case 7 | 16:
            return f"sharding_per_value<[{_parts(fields)}]>"
        case 8:
            return f"dim_mapping {''.join(map(_factor, fields.many(fields.signed)))}"
        case 9:
            return f"tensor_mapping[{_parts(fields)}]"
        case 10:
            return _sharding_rule(fields)
        case 11:
            return f"axis_ref_list{{{_parts(fields)}}}"
        case 12:
            return f"list_of_axis_ref_lists[{_parts(fields)}]"
        case 13:
            return f"all_to_all_param{{{_parts(fields)}}}: {fields.signed()}->{fields.signed()}"
        case 14:
            return f"all_to_all_param_list[{_parts(fields)}]"
    return None


def _sharding(fields: Fields, clauses: list[str]) -> str:
    mesh = fields.attribute()
    text = _spent(fields, str(mesh)) if isinstance(mesh, SymbolRefAttr) else f"mesh{_part(fields, mesh)}"
    text += f", [{_parts(fields)}]"
    for clause in clauses:
        if axes := _parts(fields):
            text += f", {clause}={{{axes}}}"
    return f"sharding<{text}>"


def _sharding_rule(fields: Fields) -> str:
    sizes = [f"{_factor(index)}={size}" for index, size in enumerate(fields.many(fields.signed))]
    text = f"({_parts(fields)})->({_parts(fields)})" + (f" {{{', '.join(sizes)}}}" if sizes else "")
    for clause in _LISTS_OF_FACTORS:
        if factors := fields.many(fields.signed):
            text += f" {clause}={{{', '.join(map(_factor, factors))}}}"
    return f"op_sharding_rule<{text}{', custom' if fields.byte() else ''}>"


def _factor(index: int) -> str:
    """They are named `i` to `z`, and then `z_1`, `z_2` and so on."""
    beyond = index - (ord("z") - ord("i"))
    return chr(ord("z") + beyond) if index >= 0 >= beyond else f"z_{beyond}"


def _parts(fields: Fields) -> str:
    return ", ".join(fields.many(lambda: _part(fields, fields.attribute())))


def _part(fields: Fields, attr: Attribute) -> str:
    """Inside another of Shardy's attributes, one is written without its name."""
    if not (found := _body(_spent(fields, fields.expect(attr, OpaqueAttr, "an attribute of sdy").text))):
        raise fields.damaged(f"expected an attribute of sdy, found {clipped(attr)}")
    return found[1] or found[2] or ""


def _quoted(fields: Fields, name: str) -> str:
    return quote(_spent(fields, name))


def _spent(fields: Fields, text: str) -> str:
    """Text is copied into all that refer to it, which must not outgrow the file."""
    fields.entries.spend(fields, len(text))
    return text
