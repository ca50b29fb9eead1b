"""The passes on scf."""

FILES = {"to_cf": "convert-scf-to-cf"}
"""Each with the passes that it defines."""
