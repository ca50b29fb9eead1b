"""Writes the binary files beside it. Run it here, with jax 0.10.2 and flatbuffers installed."""

from pathlib import Path

import jax
import numpy as np
from jax.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

jax.config.update("jax_traceback_in_locations_limit", 0)
exported = jax.export.export(jax.jit(lambda x: x @ np.arange(120, dtype=np.float32).reshape(3, 40)))
saved = exported(jax.ShapeDtypeStruct(jax.export.symbolic_shape("batch, 3"), np.float32))
Path("exported.bin").write_bytes(saved.serialize())

VERSIONS = {"first": ["1.0.0", "1.17.0"], "later": ["1.17.0"], "mixed": ["1.17.0"], "scan": []}

with make_ir_context() as context:
    # This loads the quant dialect, which has no Python module.
    stablehlo.deserialize_portable_artifact(context, saved.mlir_module_serialized)
    for name, versions in VERSIONS.items():
        with open(f"{name}-plain.mlirbc", "wb") as file:
            ir.Module.parseFile(f"{name}.mlir").operation.write_bytecode(file)
        for version in versions:
            artifact = stablehlo.serialize_portable_artifact(
                ir.Module.parseFile(f"{name}.mlir"), version, True
            )
            Path(f"{name}-{version}.mlirbc").write_bytes(artifact)
    Path("mixed-generic.mlir").write_text(
        ir.Module.parseFile("mixed.mlir").operation.get_asm(print_generic_op_form=True)
    )
