"""FileCheck, for running suites and for telling which CHECK lines still pass.

The `filecheck` package gives other verdicts than LLVM's on everyday idioms: it holds a `CHECK-NOT` against
the text of the match that follows, for one, which also rules out `--implicit-check-not`.
"""
