"""`linalg.pack` and `linalg.unpack`, which have no loops or body: they only lay a tensor out in tiles."""
