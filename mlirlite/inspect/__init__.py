"""Tools for looking at a model and taking it apart: its summary, its graph, extraction and reduction."""
