"""Writes MLIR bytecode.

The format lets a dialect pack its ops' properties, its types and its attributes in ways of its own, which
change between releases. It also lets any attribute go by name, and any type or attribute be text. We write
only those forms, so no dialect needs code here, and every reader that knows an op can read it.
"""
