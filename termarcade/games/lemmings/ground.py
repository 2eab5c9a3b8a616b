"""The ground on which the lemming walks, and the search for a way across it.

A stride takes the lemming from one spot to the next in a tick. A set of spots is one integer
with a bit for each, so "everywhere it could be a tick later" is two shifts, and a search of every
possible walk over the next two seconds takes a few hundred of them.
"""

import math
from collections.abc import Mapping

WIDTH = 84
"""A unit is one pixel at full size."""
GROUND = 56
"""How far it lies below the roof."""

WALL = 4
STRIDE = 0.6
SPOTS = round((WIDTH - 2 * WALL) / STRIDE) + 1
EVERYWHERE = (1 << SPOTS) - 1

Danger = Mapping[int, int]
"""The spots that are to be avoided, by tick."""


def x_of(spot: int) -> float:
    return WALL + spot * STRIDE


def spots_between(left: float, right: float) -> int:
    first = max(0, math.ceil((left - WALL) / STRIDE))
    last = math.floor((right - WALL) / STRIDE)
    return (1 << last + 1) - (1 << first) & EVERYWHERE


def within_a_stride(spots: int) -> int:
    return (spots | spots << 1 | spots >> 1) & EVERYWHERE


def reachable(spots: int, danger: Danger, during: range) -> int:
    """Where a lemming that starts on one of the spots can be after these ticks, unhurt."""
    for tick in during:
        spots = within_a_stride(spots) & ~danger.get(tick, 0)
    return spots
