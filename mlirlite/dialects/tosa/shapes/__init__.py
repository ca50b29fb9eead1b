"""The shape rules of TOSA's ops, and the element types of their results.

A rule raises `Invalid` where the operands contradict each other. Where mlir-opt's verifier accepts such an
op, ours calls only the part of the rule that mlir-opt checks.
"""
