"""The rewrites of the TOSA dialect. An op's rules are tried in the order of these files."""

FILES = {
    "arithmetic": "abs add intdiv mul negate reciprocal sub",
    "casts": "cast",
    "clamps": "clamp",
    "concats": "concat",
    "layout": "reshape resize reverse tile transpose",
    "logic": "equal greater greater_equal select",
    "padding": "conv2d depthwise_conv2d max_pool2d pad",
    "reductions": "argmax reduce_all reduce_any reduce_max reduce_min reduce_product reduce_sum",
    "slices": "slice",
}
"""Each with the ops that it is imported for; "" is all."""
