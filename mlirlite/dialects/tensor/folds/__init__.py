"""The rewrites of the tensor dialect."""
