"""Shares out one core. Under load frames go first, so that game speed goes last."""

import asyncio
import gc
import sys
import time

MOST_TICKS_A_FRAME = 10
EASY, HARD = 0.45, 0.85
"""Shares of the core. Past the first, 60 frames a second become 30; past the second, fewer."""
LATE = 0.03
"""Seconds by which a timer is late when other programs are taking the core."""
TIDY_AT, MUST_TIDY_AT = 1.05, 1.5
"""How many times the heap has grown since a full collection: when nobody is playing, and anyway."""


class Governor:
    def __init__(self) -> None:
        self.ticks_a_frame = 1
        self._load = self._lateness = 0.0
        self._tidy_heap = 0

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
        self._load += ((time.process_time() - cpu) / elapsed - self._load) / 2
        self._lateness += (min(2 * LATE, elapsed - seconds) - self._lateness) / 3
        self._adjust()
        if sys.getallocatedblocks() > self._tidy_heap * (MUST_TIDY_AT if busy else TIDY_AT):
            self._tidy()

    def _tidy(self) -> None:
        gc.collect()
        self._tidy_heap = sys.getallocatedblocks()

    def _adjust(self) -> None:
        stride = self.ticks_a_frame
        if self._load > (EASY if stride == 1 else HARD) or self._lateness > LATE:
            self.ticks_a_frame = min(MOST_TICKS_A_FRAME, stride + 1)
        elif stride > 1 and self._load < (EASY * 0.55 if stride == 2 else HARD * 0.85):
            self.ticks_a_frame = stride - 1
