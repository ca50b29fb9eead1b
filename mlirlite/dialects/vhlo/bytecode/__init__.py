"""Reads a portable artifact."""

FILES = ("attributes", "types", "ops")
