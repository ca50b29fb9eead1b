"""The rewrites of the arith dialect."""
