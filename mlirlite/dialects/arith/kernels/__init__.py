"""What the ops of the arith dialect compute, by subject."""

FILES = ("casts", "floats", "integers")
