"""Runs programs with NumPy and compares their results. It never calls the folds, so it can check them."""
