"""What one server, and one player on it, may use. docs/hosting.md explains each."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    players: int = 100
    per_address: int = 8
    login_seconds: int = 30
    idle_seconds: int = 15 * 60
    maps: int = 20
    heaviest: float = 3
    """Of a custom game, where a standard one is 1."""
    return_seconds: int = 60
    """How long a seat is kept for a player whose link has dropped."""
    window: tuple[int, int] = (320, 100)
    map_bytes: int = 64 * 1024
    identities: int = 10_000
    input_rate: int = 16_000
    """Bytes a second. A key counts as KEY_COST more, for the work that it makes."""


KEY_COST = 50
RESIZE_COST = 200
BURST_SECONDS = 10


class Allowance:
    """A bucket that refills at a steady rate."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._left = rate * BURST_SECONDS
        self._when = time.monotonic()

    def spend(self, amount: float) -> bool:
        now = time.monotonic()
        refilled = self._left + (now - self._when) * self._rate
        self._left, self._when = min(refilled, self._rate * BURST_SECONDS) - amount, now
        return self._left >= 0
