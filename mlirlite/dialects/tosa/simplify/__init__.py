"""What TOSA adds to the steps of `--simplify`."""

FILES = ("layout", "scales", "absorbing", "rearranging")
