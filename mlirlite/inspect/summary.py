"""What is in a model: the facts that `mlirlite-info` prints, as a table or as JSON."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..errors import clipped, printable
from ..ir.program import Program
from ..ir.symbols import functions_in, signature, visibility
from ..ir.types import UNKNOWN, ShapedType
from ..loading import IMPORTING
from .census import Census, aligned, constant_of
from .costs import multiply_adds


class Summary(NamedTuple):
    """Its fields are the keys of the JSON."""

    file: str
    release: int
    functions: list[dict[str, Any]]
    tosa: dict[str, Any] | None
    ops: dict[str, int]
    total_ops: int
    element_types: dict[str, int]
    """How many values have each."""
    weights: dict[str, int]
    multiply_adds: int
    multiply_adds_are_exact: bool
    unregistered_ops: dict[str, int]
    """What they hold and compute is not known, and so not counted."""
    hints: list[str]
    """About those of them that may be mistakes."""

    @classmethod
    def of(cls, program: Program) -> Summary:
        census, (products, is_exact) = Census.of(program.root, program), multiply_adds(program.root)
        functions = [
            {
                "name": name,
                "visibility": visibility(function),
                "inputs": list(map(str, signature(function).inputs)),
                "results": list(map(str, signature(function).results)),
            }
            for name, function in functions_in(program.root)
        ]
        weights = {
            "count": census.weights,
            "bytes": census.weight_bytes,
            "absent": census.absent_weights,
            "absent_bytes": census.absent_bytes,
        }
        unknown = [op for op in program.root.walk() if not op.definition.dialect and constant_of(op) is None]
        hints = {
            f"{clipped(op.name, 60)} is unknown{op.definition.hint}" for op in unknown if op.definition.hint
        }
        return cls(
            program.source.name,
            program.release,
            functions,
            _tosa_target(program),
            _commonest_first(census.ops),
            census.ops.total(),
            _commonest_first(_element_types(program)),
            weights,
            products,
            is_exact and not unknown,
            _commonest_first(Counter(op.name for op in unknown)),
            sorted(hints),
        )


def _commonest_first(counts: Mapping[str, int]) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))


def _element_types(program: Program) -> Counter[str]:
    """Quantized types differ from layer to layer in their scales, so each counts by what it is stored as."""
    values = (value for op in program.root.walk() for value in (*op.results, *op.region_arguments()))
    counts: Counter[str] = Counter()
    for type, count in Counter(value.type for value in values if value.type is not UNKNOWN).items():
        if isinstance(type, ShapedType) or not isinstance(type.held_as, ShapedType):
            element = type.element if isinstance(type, ShapedType) else type
            counts[str(element) if element.held_as is element else f"quantized {element.held_as}"] += count
    return counts


def _tosa_target(program: Program) -> dict[str, Any] | None:
    if not any(op.name.startswith("tosa.") for op in program.root.walk()):
        return None
    with IMPORTING:
        from ..dialects.tosa.validation import smallest_target

    target = smallest_target(program)
    return {
        "version": target.version,
        "level": target.level,
        "profiles": list(target.profiles),
        "extensions": list(target.extensions),
    }


def as_json(summaries: Sequence[Summary]) -> dict[str, Any]:
    if len(summaries) == 1:
        return summaries[0]._asdict()
    before, after = (summary._asdict() for summary in summaries)
    counted = "ops", "total_ops", "element_types", "weights", "multiply_adds"
    return {
        "before": before,
        "after": after,
        "change": {key: _change(before[key], after[key]) for key in counted},
    }


def _change(before: Any, after: Any) -> Any:
    if isinstance(before, dict):
        return {key: after.get(key, 0) - before.get(key, 0) for key in before | after}
    return after - before


def as_table(summaries: Sequence[Summary]) -> Iterator[str]:
    for summary in summaries:
        yield from map(printable, _heading(summary))
        yield ""
    sections = [
        _rows([summary.ops | {"all ops": summary.total_ops} for summary in summaries], last="all ops"),
        _rows(
            [{f"values of {name}": n for name, n in summary.element_types.items()} for summary in summaries]
        ),
        _rows(list(map(_sizes, summaries))),
    ]
    blank = [""] * len(sections[0][0])
    rows = [row for section in sections if section for row in (blank, *section)][1:]
    yield from aligned([["", "before", "after", "change"], *rows] if len(summaries) > 1 else rows)
    if not all(summary.multiply_adds_are_exact for summary in summaries):
        yield "(multiply-adds count each unknown size as 1, and each loop and branch once)"
    for summary in summaries:
        if unknown := summary.unregistered_ops:
            count, example = sum(unknown.values()), clipped(next(iter(unknown)), 60)
            found = f"{count:,} unknown ops, such as {example}" if count > 1 else f"the unknown op {example}"
            left_out = f"its counts of weights and multiply-adds leave {'them' if count > 1 else 'it'} out"
            yield printable(f"({summary.file} has {found}; {left_out})")
        yield from (printable(f"({hint})") for hint in summary.hints)


def _heading(summary: Summary) -> Iterator[str]:
    yield f"{summary.file}: for LLVM {summary.release}"
    for function in summary.functions:
        inputs, results = ", ".join(function["inputs"]), ", ".join(function["results"])
        prefix = "" if function["visibility"] == "public" else f"{function['visibility']} "
        yield f"  {prefix}@{function['name']}({clipped(inputs, 400)}) -> ({clipped(results, 400)})"
    if tosa := summary.tosa:
        profiles, extensions = (", ".join(tosa[key]) or "none" for key in ("profiles", "extensions"))
        needs = f"profiles: {profiles}; extensions: {extensions}"
        yield f"  TOSA {tosa['version']}, level {tosa['level']}; {needs}"


def _sizes(summary: Summary) -> dict[str, int]:
    titles = "weights", "bytes of weights", "absent weights", "bytes of absent weights"
    return dict(zip(titles, summary.weights.values())) | {"multiply-adds": summary.multiply_adds}


def _rows(columns: Sequence[Mapping[str, int]], last: str = "") -> list[list[str]]:
    rows = []
    for name in sorted(dict.fromkeys(name for column in columns for name in column), key=last.__eq__):
        counts = [column.get(name, 0) for column in columns]
        change = [f"{new - counts[0]:+,}" if new != counts[0] else "" for new in counts[1:]]
        rows.append([printable(clipped(name, 60)), *(f"{count:,}" for count in counts), *change])
    return rows
