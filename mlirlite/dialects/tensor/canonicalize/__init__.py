"""The rewrites of the tensor dialect. An op's rules are tried in the order of these files."""

FILES = {
    "constants": "collapse_shape expand_shape extract extract_slice from_elements gather insert reshape "
    "splat",
    "casts": "bitcast cast",
    "concats": "concat",
    "dims": "dim rank",
    "elements": "extract insert",
    "pads": "pad",
    "reassociation": "collapse_shape expand_shape",
    "reshapes": "reshape",
    "sizes": "cast empty generate",
    "slices": "cast extract_slice insert_slice parallel_insert_slice",
}
"""Each with the ops that it is imported for; "" is all."""
