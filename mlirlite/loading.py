"""Imports on demand, one thread at a time.

Python locks a module before its package. So two threads that enter one dialect by different files, while its
`__init__` imports those files, would each wait for the other, and one would fail.
"""

import sys
from _thread import RLock
from types import ModuleType

IMPORTING = RLock()
"""Hold it around an `import` inside a function, if that may be the first of a dialect or of its part."""


def import_module(name: str) -> ModuleType:
    with IMPORTING:
        __import__(name)
    return sys.modules[name]
