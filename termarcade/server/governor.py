"""Shares out one core. Under load frames go first, so that game speed goes last."""

import asyncio
import gc
import sys
import time

STRIDES = (1, 2, 2.25, 2.5, 3, 3.5, 4, 5, 7, 10)
"""Ticks a frame, in each gear."""
EASY, HARD = 0.45, 0.92
"""Shares of the core. Past the first, 60 frames a second become 30; past the second, fewer."""
LATE = 0.03
"""Seconds by which a timer is late when other programs are taking the core."""
TIDY_AT, MUST_TIDY_AT = 1.05, 1.5
"""How many times the heap has grown since a full collection: when nobody is playing, and anyway."""


class Governor:
    def __init__(self) -> None:
        self._gear = 0
        self._load = self._lateness = 0.0
        self._tidy_heap = 0

    @property
    def ticks_a_frame(self) -> float:
        return STRIDES[self._gear]

    def take_over_collecting(self) -> None:
        """A full collection stalls every game, so it waits for a quiet moment if it can."""
        self._tidy()
        gc.freeze()
        gc.set_threshold(5000, 5, 10**9)

    async def watch(self, seconds: float, busy: bool) -> None:
        """Let so much time pass, and adjust to the load that there was."""
        started, cpu = time.monotonic(), time.process_time()
        await asyncio.sleep(seconds)
        elapsed = time.monotonic() - started
        self._load += ((time.process_time() - cpu) / elapsed - self._load) / 3
        self._lateness += (min(2 * LATE, elapsed - seconds) - self._lateness) / 5
        self._adjust()
        if sys.getallocatedblocks() > self._tidy_heap * (MUST_TIDY_AT if busy else TIDY_AT):
            self._tidy()

    def _tidy(self) -> None:
        gc.collect()
        self._tidy_heap = sys.getallocatedblocks()

    def _adjust(self) -> None:
        gear = self._gear
        if self._load > (HARD if gear else EASY) or self._lateness > LATE:
            self._gear = min(len(STRIDES) - 1, gear + 1)
        elif self._load < (HARD * 0.93 if gear > 1 else EASY * 0.55):
            self._gear = max(0, gear - 1)
