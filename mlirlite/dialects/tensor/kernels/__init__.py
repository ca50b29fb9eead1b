"""What the ops of the tensor dialect compute, by subject."""

FILES = ("elements", "layout")
