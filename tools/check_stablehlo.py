"""Checks the kernels of StableHLO and CHLO against XLA. It needs `pip install jax` beside mlirlite.

Most cases are JAX functions. Many are compiled as one module, since XLA takes long over each.
"""

import argparse
import os
import re
import sys

os.environ["XLA_FLAGS"] = (
    "--xla_allow_excess_precision=false --xla_cpu_enable_fast_min_max=false "
    "--xla_backend_optimization_level=0"
)
os.environ["JAX_ENABLE_X64"] = "1"

import jax
import jax.extend.backend
import numpy as np
from stablehlo_cases import Case, all_cases

import mlirlite
from mlirlite.dialects import find_dialect

BATCH = 40
TOLERANCES = {"float64": 1e-9, "float32": 1e-4, "float16": 1e-2, "bfloat16": 5e-2}
"""Relative and absolute. Other types must be equal."""


def on_xla(text: str, arguments: list[np.ndarray]) -> list[np.ndarray]:
    backend = jax.extend.backend.get_backend()
    executable = backend.compile_and_load(text, backend.devices()[:1])
    return list(map(np.asarray, executable.execute(list(map(jax.device_put, arguments)))))


def module_of(cases: list[Case]) -> tuple[str, list[Case]]:
    """Its text, and the case that each result belongs to."""
    if isinstance(text := cases[0].program, str):
        return text, cases * len(re.findall("%", text.rpartition("return")[2]))

    def compute(arguments):
        return [case.program(*own) for case, own in zip(cases, arguments)]

    lowered = jax.jit(compute, keep_unused=True).lower([case.arguments for case in cases])
    owners = [case for case, results in zip(cases, lowered.out_info) for _ in jax.tree.leaves(results)]
    return lowered.as_text(), owners


def difference(case: Case, theirs: np.ndarray, ours: np.ndarray) -> str:
    if theirs.shape != ours.shape:
        return f"XLA gives the shape {theirs.shape}, and mlirlite {ours.shape}"
    if jax.dtypes.issubdtype(theirs.dtype, np.inexact):
        tolerance = 0 if case.is_exact else TOLERANCES.get(theirs.real.dtype.name, 0)
        theirs, ours = theirs.astype(complex), ours.astype(complex)
        agree = np.isclose(ours, theirs, tolerance, tolerance, equal_nan=True)
        agree &= (not case.is_exact) | (theirs != 0) | (np.signbit(theirs.real) == np.signbit(ours.real))
    else:
        agree = theirs.astype(object) == ours.astype(object)
    if not (wrong := ~np.asarray(agree)).any():
        return ""
    given = [x[wrong][:4].tolist() for x in case.arguments if x.shape == wrong.shape]
    return f"on {given}, XLA gives {theirs[wrong][:4].tolist()}, and mlirlite {ours[wrong][:4].tolist()}"


def check(cases: list[Case], seen: set[str]) -> dict[str, str]:
    """What is wrong with each case that fails. It adds the ops that have run to `seen`."""
    arguments = [argument for case in cases for argument in case.arguments]
    try:
        text, owners = module_of(cases)
        results = zip(
            owners, on_xla(text, arguments), mlirlite.run(mlirlite.parse(text), *arguments), strict=True
        )
    except (mlirlite.MlirError, jax.errors.JaxRuntimeError, TypeError, ValueError) as error:
        if len(cases) == 1:
            return {cases[0].name: str(error)[:400]}
        return check(cases[::2], seen) | check(cases[1::2], seen)
    seen.update(re.findall(r"\b(?:stablehlo|chlo)\.\w+", text))
    return {case.name: found for case, *pair in results if (found := difference(case, *pair))}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", metavar="REGEX", help="only the cases whose name matches")
    flags = parser.parse_args()
    cases = [case for case in all_cases() if re.search(flags.only, case.name)]
    functions = [case for case in cases if callable(case.program)]
    batches = [functions[at : at + BATCH] for at in range(0, len(functions), BATCH)]
    seen, failures = set(), 0
    for batch in batches + [[case] for case in cases if not callable(case.program)]:
        for name, problem in check(batch, seen).items():
            print(f"FAILED: {name}: {problem}", flush=True)
            failures += 1
    print(f"{len(cases) - failures} of {len(cases)} cases agree")
    if not flags.only:
        names = {name for dialect in ("stablehlo", "chlo") for name in find_dialect(dialect).ops}
        print("Not checked:", ", ".join(sorted(names - seen)))
    return int(failures > 0)


if __name__ == "__main__":
    with np.errstate(all="ignore"):
        sys.exit(main())
