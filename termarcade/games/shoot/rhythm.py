"""Turns keys into steps and shots at the rules' own rate, however the keys repeat."""

from collections.abc import Set

from termarcade.engine.controls import Input
from termarcade.engine.units import TICKS_PER_SECOND, clamp
from termarcade.games.shoot.arena import at
from termarcade.games.shoot.content import DIRECTIONS


class Rhythm:
    """Eight controls, one for each direction, that act so many times a second."""

    def __init__(self, prefix: str, per_second: float) -> None:
        self._ways = {prefix + name: way for name, way in DIRECTIONS.items()}
        self._pause = TICKS_PER_SECOND / per_second
        self._due: float = 0
        self._owed: Set[str] = frozenset()

    def wanted(self, controls: Input, now: int) -> list[int]:
        """If it is time: the step that the keys add up to, then the step of each key alone."""
        # A tap that comes too soon after the last beat is owed, so that none is lost.
        self._owed = self._ways.keys() & controls.pressed or self._owed
        if now < self._due:
            return []
        names, self._owed = {*controls.held, *self._owed}, frozenset()
        ways = [way for name, way in self._ways.items() if name in names]
        step = at(clamp(sum(x for x, _ in ways), -1, 1), clamp(sum(y for _, y in ways), -1, 1))
        return [step, *(at(*way) for way in ways)] if step else []

    def beat(self, now: int) -> None:
        self._due = after(self._due, now, self._pause)


def after(due: float, now: int, pause: float) -> float:
    """When something done now may be done again. A rhythm keeps its fractions of a tick."""
    return (due if now - due < 1 else now) + pause
