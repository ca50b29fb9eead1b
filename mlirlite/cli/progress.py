"""One line on a terminal that says how far a long run has come."""

from __future__ import annotations

import os
import sys
from time import monotonic

_PATIENCE, _INTERVAL = 1.0, 0.1
"""In seconds: until it first shows, and between changes."""


class Progress:
    """Use it in a `with`, which clears the line at the end. Off a terminal it shows nothing."""

    def __init__(self, started: float | None = None) -> None:
        self._started = monotonic() if started is None else started
        self._due = self._started + _PATIENCE if sys.stderr.isatty() else float("inf")
        self._is_shown = False

    def show(self, text: str) -> None:
        if (now := monotonic()) >= self._due:
            width = os.get_terminal_size(sys.stderr.fileno()).columns or 80
            line = f"{now - self._started:.0f} s: {text}"[: width - 1]
            print(f"\r{line}\x1b[K", end="", file=sys.stderr, flush=True)
            self._due, self._is_shown = now + _INTERVAL, True

    def clear(self) -> None:
        """To be called before anything else is printed."""
        if self._is_shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self._is_shown = False

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *exception: object) -> None:
        self.clear()
