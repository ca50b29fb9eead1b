"""What linalg's ops compute."""

FILES = ("packing",)
