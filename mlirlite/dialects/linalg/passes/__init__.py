"""The passes on linalg."""

FILES = {
    "fold_unit_dims": "linalg-fold-unit-extent-dims",
    "fuse": "linalg-fuse-elementwise-ops",
    "generalize": "linalg-generalize-named-ops",
}
"""Each with the passes that it defines."""
