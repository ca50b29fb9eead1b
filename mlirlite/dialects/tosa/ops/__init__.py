"""The ops of TOSA, as LLVM 22 has them. Attributes stand in the order of LLVM 24's clauses."""
