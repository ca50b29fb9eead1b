"""Puts scales and shifts by constants into the weights of contractions."""
