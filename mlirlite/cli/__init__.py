"""A file for each command, such as `opt` for `mlirlite-opt`, and what serves them."""
