"""IR to text. `file.write` is the way in."""
