"""The interpreter, on NumPy. It never calls the folds, so it can check them."""
