"""What CHLO's ops compute."""

FILES = ("elementwise", "arrays")
