"""Game time, which is counted in ticks, and the arithmetic that every game needs."""

from typing import TypeVar

TICKS_PER_SECOND = 60
DT = 1 / TICKS_PER_SECOND

N = TypeVar("N", int, float)


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


def clamp(value: N, low: N, high: N) -> N:
    return low if value < low else high if value > high else value


def minutes(seconds: float) -> str:
    """A duration as on a stopwatch: 2:05."""
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
