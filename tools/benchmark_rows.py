"""What the benchmark times. An input is a workload with its size, or a file of the conformance kit."""

from __future__ import annotations

from typing import NamedTuple

import loop_workloads as loops
import model_workloads as models
import workloads as w

Input = tuple[w.Workload, int] | str

DENSENET = "models/torch-densenet121-tosa.mlir"
LOWERING = "--tosa-to-linalg-pipeline --tosa-to-arith --tosa-to-tensor"
LANGUAGE_MODEL = models.language_model, 350

CANONICALIZE: dict[str, Input] = {
    "a lit test": "flags/sample.mlir",
    "DenseNet-121": DENSENET,
    "ResNet-8 in linalg": "foreign/tflite-resnet8-int8-linalg.mlir",
    "20 ops of repeated layers": (w.model_layers, 20),
    "50,000 ops of repeated layers": (w.model_layers, 50_000),
    "5,000 functions, each with its own shapes": (w.functions_of_their_own_shapes, 5_000),
    "90 MB of hex weights": (w.hex_weights, 90),
    "a million decimal weights": (w.decimal_weights, 10**6),
}
"""Timed against mlir-opt, and against a baseline if one is named."""


class Run(NamedTuple):
    command: str
    """The input's path is put at its end."""
    input: Input
    as_bytecode: bool = False


JOBS: dict[str, tuple[Run, Run]] = {
    "--simplify of DenseNet-121, over our --canonicalize": (
        Run("mlirlite-opt --simplify", DENSENET),
        Run("mlirlite-opt --canonicalize", DENSENET),
    ),
    "--simplify of 90 MB of convolutions with batch norm, over mlir-opt's --canonicalize": (
        Run("mlirlite-opt --simplify", (models.heavy_convolutions, 90)),
        Run("mlir-opt --canonicalize", (models.heavy_convolutions, 90)),
    ),
    "DenseNet-121 lowered to linalg, over mlir-opt's lowering": (
        Run(f"mlirlite-opt {LOWERING}", DENSENET),
        Run(f"mlir-opt {LOWERING}", DENSENET),
    ),
    "90 MB of weights read from bytecode, over hex text": (
        Run("mlirlite-opt", (w.hex_weights, 90), as_bytecode=True),
        Run("mlirlite-opt", (w.hex_weights, 90)),
    ),
    "--simplify of a 350 MB model, bytecode to bytecode, over mlir-opt's --canonicalize": (
        Run("mlirlite-opt --simplify --emit-bytecode", LANGUAGE_MODEL, as_bytecode=True),
        Run("mlir-opt --canonicalize --emit-bytecode", LANGUAGE_MODEL, as_bytecode=True),
    ),
    "a run of a 350 MB model on eight tokens, over mlir-opt's reading and writing it": (
        Run("mlirlite-run", LANGUAGE_MODEL, as_bytecode=True),
        Run("mlir-opt --emit-bytecode", LANGUAGE_MODEL, as_bytecode=True),
    ),
    "--simplify --verify-rewrites of a 350 MB model, over --simplify alone": (
        Run("mlirlite-opt --simplify --verify-rewrites --emit-bytecode", LANGUAGE_MODEL, as_bytecode=True),
        Run("mlirlite-opt --simplify --emit-bytecode", LANGUAGE_MODEL, as_bytecode=True),
    ),
    "mlirlite-fmt --check on 200 MB of hex weights, over mlirlite-opt's reading them": (
        Run("mlirlite-fmt --check", (w.hex_weights, 200)),
        Run("mlirlite-opt --verify-only", (w.hex_weights, 200)),
    ),
    "a run of 32 convolutions with batch norm in linalg, over their TOSA twin": (
        Run("mlirlite-run", (models.network_in_linalg, 32)),
        Run("mlirlite-run", (models.network_in_tosa, 32)),
    ),
    "a run of 32 convolutions with batch norm in StableHLO, over their TOSA twin": (
        Run("mlirlite-run", (models.network_in_stablehlo, 32)),
        Run("mlirlite-run", (models.network_in_tosa, 32)),
    ),
    "CHECK lines for many locations, over a tenth as many": (
        Run("mlirlite-update-checks --force", (w.lit_test_with_locations, 10_000)),
        Run("mlirlite-update-checks --force", (w.lit_test_with_locations, 1_000)),
    ),
}
"""Each is a run, and the run that it is measured by."""


EDITS: dict[str, tuple[Input, str, str]] = {
    "DenseNet-121, left sound": (DENSENET, "tosa.add", "tosa.sub"),
    "DenseNet-121, with a syntax error": (DENSENET, "tosa.add %", "tosa.add (%"),
    "DenseNet-121, with a type error": (DENSENET, "tosa.add", "tosa.equal"),
}
"""Sent to mlirlite-lsp: a text from the middle of the input, and what replaces it."""


class Growth(NamedTuple):
    workload: w.Workload
    flags: str = "--canonicalize"
    size: int = 10_000
    """It is timed at this size, and at ten times this."""


_FUSE = "--linalg-fuse-elementwise-ops"

GROWTH = {
    "many functions": Growth(w.many_functions),
    "one long function": Growth(w.model_layers),
    "one value used everywhere": Growth(w.one_value_used_everywhere),
    "one op using everything": Growth(w.one_op_using_everything),
    "one op using everything, with --explain": Growth(w.one_op_using_everything, "--canonicalize --explain"),
    "a concat chain": Growth(w.concat_chain),
    "slices of one wide concat": Growth(w.slices_of_one_concat),
    "many branches to one block": Growth(w.branches_to_one_block, "--canonicalize --cse"),
    "a run of scf.if on one condition": Growth(w.ifs_on_one_condition),
    "many scf.execute_region with branches": Growth(w.regions_with_branches),
    "many inexact rewrites, with --verify-rewrites": Growth(
        w.inexact_rewrites, "--canonicalize --verify-rewrites", 300
    ),
    "statements that never repeat": Growth(w.never_repeating),
    "many calls, with --inline": Growth(w.many_calls, "--inline"),
    "a chain of calls, with --inline": Growth(w.call_chain, "--inline"),
    "an open batch, with --resolve-shapes": Growth(
        w.open_batch, "--resolve-shapes=input-shapes=arg0:1x16x16x8"
    ),
    "an open batch, with --tosa-infer-shapes": Growth(
        w.open_batch, "--tosa-experimental-input-shape=args=arg0:1x16x16x8 --tosa-infer-shapes"
    ),
    "sizes spread down a chain of linalg ops": Growth(w.open_linalg_chain),
    "convolutions with batch norm, with --simplify": Growth(models.many_convolutions, "--simplify", 3_000),
    "a chain of tanh and transposes, with --simplify": Growth(w.tanh_between_transposes, "--simplify", 3_000),
    "a chain of tanh and reshapes, with --simplify": Growth(w.tanh_between_reshapes, "--simplify", 3_000),
    "convolutions, lowered whole": Growth(models.many_convolutions, LOWERING, 1_000),
    "convolutions, to named ops": Growth(models.many_convolutions, "--tosa-to-linalg-named", 1_000),
    "tanh and reshapes, to linalg": Growth(w.tanh_between_reshapes, "--tosa-to-linalg", 2_000),
    "slices of one wide concat, to tensor": Growth(w.slices_of_one_concat, "--tosa-to-tensor", 2_000),
    "convolutions, with constants to arith": Growth(models.many_convolutions, "--tosa-to-arith", 3_000),
    "a run of tosa.cond_if, to scf": Growth(w.tosa_branches, "--tosa-to-scf", 3_000),
    "named ops, generalized": Growth(loops.named_ops, "--linalg-generalize-named-ops", 1_000),
    "a chain of generics, fused": Growth(loops.fusable_chain, _FUSE, 1_000),
    "a chain of generics that each have a weight, fused": Growth(loops.weighted_chain, _FUSE, 1_000),
    "a chain of generics that are each used twice, fused": Growth(loops.gated_chain, _FUSE, 1_000),
    "a chain of generics and reshapes, fused": Growth(loops.reshaped_chain, _FUSE, 1_000),
    "generics with unit dimensions": Growth(loops.fusable_chain, "--linalg-fold-unit-extent-dims", 1_000),
    "arith on tensors, to linalg": Growth(loops.maxima, "--convert-elementwise-to-linalg", 1_000),
    "arith on tensors, expanded": Growth(loops.maxima, "--arith-expand", 1_000),
    "a run of loops, with --sccp": Growth(loops.run_of_loops, "--sccp"),
    "a chain of calls, with --sccp": Growth(w.call_chain, "--sccp"),
    "a run of loops, with hoisting": Growth(loops.run_of_loops, "--loop-invariant-code-motion"),
    "a run of loops, to cf": Growth(loops.run_of_loops, "--convert-scf-to-cf"),
    "a chain of unrealized casts": Growth(loops.cast_chain, "--reconcile-unrealized-casts"),
}
"""Each pass that is not named here is timed too, on `many_convolutions`."""
