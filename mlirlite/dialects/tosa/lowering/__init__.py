"""The patterns that lower TOSA to linalg, tensor, arith and scf. The passes `../passes/to_*.py` run them.

They build the same ops as mlir-opt, in the same order. So a constant may be made long before its use, or for
none. Where mlir-opt's ops would give another value than TOSA's, `docs/differences.md` lists what is built.
"""
