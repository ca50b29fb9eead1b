"""Text to IR. `file.read` is the way in."""
