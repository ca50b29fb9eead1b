"""Reads MLIR bytecode, versions 0 to 6. A text file never has this imported."""
