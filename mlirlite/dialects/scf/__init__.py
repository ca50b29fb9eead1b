"""The scf dialect: loops and conditionals whose bodies are regions."""

from .ops import DIALECT

__all__ = ["DIALECT"]
