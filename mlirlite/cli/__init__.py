"""The commands `opt`, `fmt`, `run` and `update_checks`, and what serves them."""
