"""Rewriting, whatever the dialect: the rewriter, sets of rules, the greedy driver, and what a pass is."""
