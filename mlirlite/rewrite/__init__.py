"""Rewriting, whatever the dialect: rules, the greedy driver, and the passes."""
