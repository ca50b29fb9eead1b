"""What linalg's ops compute."""

FILES = ("packing", "structured", "transforms")
