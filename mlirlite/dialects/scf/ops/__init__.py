"""The ops of the scf dialect, by family. One that LLVM 22 lacks is unregistered."""
