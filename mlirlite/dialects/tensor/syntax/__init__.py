"""The custom forms of the tensor ops."""

from .common import GRAMMAR, WINDOW, Written, print_index_list

__all__ = ["GRAMMAR", "WINDOW", "Written", "print_index_list"]
