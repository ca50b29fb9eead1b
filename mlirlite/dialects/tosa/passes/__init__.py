"""TOSA's passes: `--tosa-a-b` is `a_b.py`."""
