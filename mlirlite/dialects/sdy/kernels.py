"""On one device, a sharding makes no difference."""

from ...evaluate.step import kernel
from . import CONSTRAINTS

kernel(*CONSTRAINTS)(lambda step, *inputs: inputs)
