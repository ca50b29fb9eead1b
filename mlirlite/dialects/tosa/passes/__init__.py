"""TOSA's passes."""

FILES = {
    "constants": "tosa-arith-const-to-tosa-const tosa-layerwise-constant-fold",
    "infer_shapes": "tosa-experimental-input-shape tosa-infer-shapes",
    "legalize": "tosa-legalize",
    "make_broadcastable": "tosa-make-broadcastable",
    "narrow": "tosa-narrow-f64-to-f32 tosa-narrow-i64-to-i32",
    "optional_decompositions": "tosa-optional-decompositions",
    "reduce_transposes": "tosa-reduce-transposes",
    "signless": "tosa-convert-integer-type-to-signless",
    "to_linalg": "tosa-to-linalg tosa-to-linalg-named",
    "to_linalg_pipeline": "tosa-to-linalg-pipeline",
    "to_others": "tosa-to-arith tosa-to-scf tosa-to-tensor",
    "validate": "tosa-attach-target tosa-validate",
}
"""Each with the passes that it defines."""
