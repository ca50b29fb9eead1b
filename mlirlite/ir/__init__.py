"""The IR: types, attributes, ops and their definitions."""
