"""Folds the ops that rest on constants alone."""
