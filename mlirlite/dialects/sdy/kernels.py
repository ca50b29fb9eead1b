"""On one device, an op that says how to share a tensor out among several gives it as it is."""

from ...evaluate.step import kernel

kernel("sdy.sharding_constraint", "sdy.reshard", "sdy.propagation_barrier")(lambda step, *inputs: inputs)
