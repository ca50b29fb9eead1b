"""Reads MLIR bytecode, versions 0 to 6, and in `writing/` writes it. Text never has this imported."""
