"""What the ops of the tosa dialect compute, by subject."""

FILES = (
    "control",
    "conversions",
    "elementwise",
    "images",
    "layout",
    "older",
    "products",
    "reductions",
    "shapes",
)
