"""The timer that ticks a match sixty times a second."""

import asyncio
from collections.abc import Callable

from termarcade.engine.units import DT

MOST_AHEAD = 2
"""Ticks that key presses may run early: two, so that both keys of a chord are instant."""
MOST_BEHIND = 6
"""Ticks made up after a stall. More would throw the player into danger unseen."""


class Clock:
    """Calls `tick` on schedule, then `frame` once for however many ticks were due."""

    def __init__(self, tick: Callable[[], None], frame: Callable[[], None]) -> None:
        self._tick = tick
        self._frame = frame
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._due = 0.0

    @property
    def running(self) -> bool:
        return self._timer is not None

    def start(self) -> None:
        if not self.running:
            # Every clock ticks on the same beat, so a server wakes once for all its matches.
            self._due = max(self._due, (self._loop.time() // DT + 1) * DT)
            self._timer = self._loop.call_at(self._due, self._wake)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def hurry(self) -> bool:
        """Run the next tick now, in place of its turn, unless too many have run early."""
        if not self.running or self._due - self._loop.time() > MOST_AHEAD * DT:
            return False
        self._due += DT
        self._tick()
        return True

    def _wake(self) -> None:
        # A tick may stop the clock, or stop it and start it on a new timer.
        timer, now = self._timer, self._loop.time() + DT / 100
        self._due = max(self._due, now - MOST_BEHIND * DT)
        while self._timer is timer and self._due <= now:
            self._due += DT
            self._tick()
        self._frame()
        if self._timer is timer:
            self._timer = self._loop.call_at(self._due, self._wake)
