"""Tests whether two functions compute the same: trial inputs, comparing results, and the rewrite to blame."""
