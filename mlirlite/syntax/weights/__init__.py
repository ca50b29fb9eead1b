"""Weights beside the text, in a safetensors file, which `dense_resource<name>` refers to by name."""
