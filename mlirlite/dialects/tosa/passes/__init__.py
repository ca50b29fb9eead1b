"""TOSA's passes: `--tosa-a-b` is `a_b.py`."""

FILES = {
    "arith_const_to_tosa_const": "tosa-arith-const-to-tosa-const",
    "attach_target": "tosa-attach-target",
    "convert_integer_type_to_signless": "tosa-convert-integer-type-to-signless",
    "experimental_input_shape": "tosa-experimental-input-shape",
    "infer_shapes": "tosa-infer-shapes",
    "layerwise_constant_fold": "tosa-layerwise-constant-fold",
    "legalize": "tosa-legalize",
    "make_broadcastable": "tosa-make-broadcastable",
    "narrow_f64_to_f32": "tosa-narrow-f64-to-f32",
    "narrow_i64_to_i32": "tosa-narrow-i64-to-i32",
    "optional_decompositions": "tosa-optional-decompositions",
    "reduce_transposes": "tosa-reduce-transposes",
    "to_arith": "tosa-to-arith",
    "to_linalg": "tosa-to-linalg",
    "to_linalg_named": "tosa-to-linalg-named",
    "to_linalg_pipeline": "tosa-to-linalg-pipeline",
    "to_scf": "tosa-to-scf",
    "to_tensor": "tosa-to-tensor",
    "validate": "tosa-validate",
}
"""Each with the passes that it defines."""
