"""Counts only time in which this process ran: a pause with Ctrl-Z is nobody's time-out."""

import time

LONGEST_TICK = 0.25


class Stopwatch:
    def __init__(self) -> None:
        self._seconds, self._read_at = 0.0, time.monotonic()

    def read(self) -> float:
        """It must be read several times a second."""
        earlier, self._read_at = self._read_at, time.monotonic()
        self._seconds += min(self._read_at - earlier, LONGEST_TICK)
        return self._seconds
