"""The three things that can be done with a chain of scales and shifts. Each tells whether it was."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from ...rewrite.rewriter import Rewriter
from .carrying import Carrier
from .edits import Edit, NewStep, make_all
from .scaling import Blocked, Scaling, require
from .steps import ScaleOrShift

Chain = Sequence[ScaleOrShift]


def fold_back(chain: Chain, rewriter: Rewriter) -> bool:
    """As much of its start as can be: all of that, or else all but one addition."""
    ways = (
        partial(way, chain[:end], chain[end:])
        for end in range(len(chain), 0, -1)
        for way in (_all_back, _scale_back)
    )
    return any(_attempt(way, rewriter) for way in ways)


def fold_on(chain: Chain, rewriter: Rewriter) -> bool:
    return _attempt(partial(_all_on, chain), rewriter)


def merge(chain: Chain, rewriter: Rewriter) -> bool:
    """As much of the start of a chain of multiplications as can be."""
    return any(_attempt(partial(_merged, chain[:end]), rewriter) for end in range(len(chain), 1, -1))


def _attempt(way: Callable[[Rewriter], Iterator[Edit]], rewriter: Rewriter) -> bool:
    try:
        with np.errstate(all="ignore"):
            make_all(list(way(rewriter)), rewriter)
    except Blocked:
        return False
    return True


def _dropped(chain: Chain) -> Edit:
    return NewStep(chain, "add", np.zeros(()))


def _all_back(chain: Chain, rest: Chain, rewriter: Rewriter) -> Iterator[Edit]:
    yield _dropped(chain)
    yield from Carrier(rewriter).back(chain[0].x, Scaling.of(chain, rewriter.program, rest))


def _scale_back(chain: Chain, rest: Chain, rewriter: Rewriter) -> Iterator[Edit]:
    scaling = Scaling.of(chain, rewriter.program, rest)
    require(len(chain) > 1 and scaling.shifts)
    yield NewStep(chain, "add", scaling.shift)
    yield from Carrier(rewriter).back(chain[0].x, Scaling(scaling.scale), is_sum=True)


def _all_on(chain: Chain, rewriter: Rewriter) -> Iterator[Edit]:
    yield _dropped(chain)
    yield from Carrier(rewriter).on(chain[-1].op.result, Scaling.of(chain, rewriter.program))


def _merged(chain: Chain, rewriter: Rewriter) -> Iterator[Edit]:
    yield NewStep(chain, "mul", Scaling.of(chain, rewriter.program).scale)
