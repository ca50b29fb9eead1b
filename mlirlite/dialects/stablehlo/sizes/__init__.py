"""What StableHLO adds to `--resolve-shapes`. The rules go by an op's name, and so meet pinned ops too."""

FILES = ("dynamic_ops", "custom_calls", "callees", "shardings")
