"""The library's entry points. `mlirlite/__init__.py` lists all that is public."""
