"""Keeps a slow link from falling behind.

Buffers along the way hide a backlog, so now and then a frame ends by asking where the cursor is.
The answer shows that the frame has been seen, and from that come the link's delay and speed. No
more is put in flight than the link can clear shortly. A terminal that never answers is not paced.
"""

import math
import time
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from termarcade.terminal.reports import CursorAt

QUEUE = 0.06
"""Seconds of backlog to put up with."""
SMALLEST_WINDOW = 2048
SLOW = 64_000
"""Bytes a second under which games are asked to calm down."""
PROBE_EVERY = 0.25

_ROW = 2
_COLUMNS = 60
_BLUR = 0.01
"""Seconds. Shorter delays cannot be told from the round trip itself."""
_SETTLING = 0.1


class _Probe(NamedTuple):
    column: int
    """Where the cursor was parked: this tells the answers apart, even if one is lost."""
    when: float
    sent: int
    in_flight: int
    frame: int
    """The size of the one that it followed."""


class Pacer:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self.speed = float(SLOW)
        """Bytes a second that the link is thought to carry."""
        self.round_trip = math.inf
        """The shortest seen, in seconds."""
        self._now = now
        self._probes: deque[_Probe] = deque(maxlen=_COLUMNS)
        self._last = _Probe(0, -math.inf, 0, 0, 0)
        self._sent = self._seen = self._frame = 0
        self._slowness = 0.0
        self._heard = now()

    @property
    def answers(self) -> bool:
        return self.round_trip < math.inf

    @property
    def awaiting(self) -> bool:
        return self.answers and bool(self._probes)

    @property
    def silence(self) -> float:
        """For how many seconds an answer has been owed, with none coming."""
        return self._now() - max(self._heard, self._probes[0].when) if self.awaiting else 0

    @property
    def full(self) -> bool:
        return self._sent - self._seen >= self._window

    @property
    def slow(self) -> bool:
        """It takes several answers to change, so that a hiccup does not change the picture."""
        return self._slowness > 0.5

    @property
    def _window(self) -> float:
        return max(SMALLEST_WINDOW, self.speed * (self.round_trip + QUEUE))

    def count(self, size: int) -> bool:
        """Count bytes that are being sent, and say whether a probe should follow them."""
        self._sent += size
        self._frame = size
        return (
            self.full
            or size >= SMALLEST_WINDOW  # A large frame is the best measure of the link.
            or self._sent - self._last.sent > self._window / 6
            or self._now() - self._last.when > PROBE_EVERY
        )

    def probe(self) -> bytes:
        column = self._last.column % _COLUMNS + 1
        self._last = _Probe(column, self._now(), self._sent, self._sent - self._seen, self._frame)
        self._frame = 0
        self._probes.append(self._last)
        return b"\x1b[%d;%dH\x1b[6n" % (_ROW, column)

    def answered(self, cursor: CursorAt) -> None:
        if not self._probes:
            return
        # A very small window, or a terminal that fibs, answers with some other place.
        known = any(probe.column == cursor.column for probe in self._probes)
        probe = self._probes.popleft()
        while known and probe.column != cursor.column:
            probe = self._probes.popleft()
        took = max(1e-4, self._now() - probe.when)
        self._seen, self._heard = probe.sent, self._now()
        self.round_trip = min(self.round_trip, took)
        self._learn(probe, took)

    def _learn(self, probe: _Probe, took: float) -> None:
        """Every answer proves some speed. Only a late one shows that there is no more."""
        delay = took - self.round_trip
        # The second proof is for a game that sends too little to fill the link.
        proven = max(probe.in_flight / took, probe.frame / (delay + _BLUR))
        if proven > self.speed or (delay > QUEUE and probe.in_flight >= SMALLEST_WINDOW):
            self.speed = proven
        self._slowness += ((self.speed < SLOW) - self._slowness) * _SETTLING
