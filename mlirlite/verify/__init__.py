"""Checks that IR is valid: each op against its definition, then how the ops fit together."""
