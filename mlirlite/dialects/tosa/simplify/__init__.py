"""What TOSA adds to the steps of `--simplify`."""

FILES = ("interfaces", "elementwise", "rearranging")
