import pytest

import mlirlite

_TO_LINALG = """func.func(tosa-optional-decompositions, tosa-to-linalg-named, tosa-to-linalg, tosa-to-arith),
    tosa-to-tensor, canonicalize"""
_LOWERINGS = {
    "tosa": "",
    "linalg": _TO_LINALG,
    "generics": f"{_TO_LINALG}, linalg-generalize-named-ops",
}


@pytest.fixture(params=_LOWERINGS)
def in_dialect(request):
    """Reads a model in TOSA, and gives it as it is, in linalg's named ops, or in generics."""

    def read(text):
        module, passes = mlirlite.parse(text), _LOWERINGS[request.param]
        return mlirlite.run_passes(module, passes) if passes else module

    return read
