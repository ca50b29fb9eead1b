"""The ops of TOSA, as LLVM 22 has them, by family. Attributes stand in the order of LLVM 24's clauses.

An op's shape rule and checks stand before its definition. A shape rule raises `Invalid` where the operands
contradict each other. Where mlir-opt accepts such an op, our check calls only the part that mlir-opt checks.
"""
