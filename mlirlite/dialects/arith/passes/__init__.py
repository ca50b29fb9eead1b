"""The passes on arith, and on the ops of math, which are like its own."""

FILES = {"expand": "arith-expand", "to_linalg": "convert-elementwise-to-linalg"}
"""Each with the passes that it defines."""
