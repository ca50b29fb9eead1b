"""The custom forms of the tensor ops."""

from .common import GRAMMAR, WINDOW, Written, spell_index_list

__all__ = ["GRAMMAR", "WINDOW", "Written", "spell_index_list"]
