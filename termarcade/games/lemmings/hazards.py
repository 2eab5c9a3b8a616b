"""What falls, and how thick and fast it comes at each level."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from termarcade.engine.units import ticks
from termarcade.games.lemmings.ground import GROUND


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    half_width: float
    start: float
    """The height at which its lowest point appears. Bombs come from behind the roof."""
    warning: float
    """Seconds for which it hangs and wobbles."""
    haste: float
    """Its speed, where a bomb's is 1."""


BOMB = Kind("bomb", half_width=2.5, start=-2, warning=0, haste=1)
STALACTITE = Kind("stalactite", half_width=1.5, start=9, warning=0.7, haste=2)


class Level(NamedTuple):
    name: str
    seconds: float
    fall: float
    """Seconds that a bomb takes to land, at first."""
    rates: dict[Kind, float]
    """How many come in a second, at first."""
    doubling: float = math.inf
    """After so many seconds things come twice as thick and fast, then three times, and so on."""


LEVELS = (
    Level("The Meadow", seconds=5, fall=2.5, rates={BOMB: 1.2}),
    Level("The Ruins", seconds=10, fall=2.3, rates={BOMB: 2.0}),
    Level("The Inferno", math.inf, fall=1.9, rates={BOMB: 2.2, STALACTITE: 0.6}, doubling=90),
)


@dataclass(slots=True, eq=False)
class Hazard:
    """A bomb or a stalactite. Its whole flight is known from the tick in which it appears."""

    kind: Kind
    x: float
    speed: float
    """In units a tick."""
    born: int

    @property
    def released(self) -> int:
        return self.born + ticks(self.kind.warning)

    def depth(self, tick: int) -> float:
        """How far its lowest point is below the roof."""
        return self.kind.start + max(0, tick - self.released) * self.speed

    def reaches(self, depth: float = GROUND) -> int:
        """The first tick in which it is as low as this."""
        return self.released + math.ceil((depth - self.kind.start) / self.speed)
