"""Black holes, which collapsed stars leave and the black-hole gun fires."""

import math
from dataclasses import dataclass

from termarcade.engine.units import DT, ticks
from termarcade.games.universe.bodies import Body

LIFE = 4
STAR_REACH = 13
GUN_REACH = 17
HORIZON = 4
"""What comes this near to the middle is swallowed."""
PULL = 75
TUG = 11
"""On a Destroyer, whose engines are four times as strong."""
DRIFT = 3
GLIDE = 0.12
"""The share of the way to its goal that it covers in a tick."""


@dataclass(slots=True, eq=False)
class BlackHole:
    x: float
    y: float
    goal_x: float
    goal_y: float
    reach: int
    seat: int
    """Who gets the points."""
    left: int = ticks(LIFE)

    def drift(self) -> None:
        self.left -= 1
        self.goal_y += DRIFT * DT
        self.x += (self.goal_x - self.x) * GLIDE
        self.y += (self.goal_y - self.y) * GLIDE

    def swallows(self, body: Body) -> bool:
        """Draw in an enemy or a shot that is within reach, and say whether that is its end."""
        across, along = self.x - body.x, self.y - body.y
        distance = math.hypot(across, along)
        if HORIZON <= distance < self.reach:
            body.x += across / distance * PULL * DT
            body.y += along / distance * PULL * DT
        return distance < HORIZON

    def tug(self, body: Body) -> tuple[float, float]:
        """How far it moves a Destroyer in a tick."""
        across, along = self.x - body.x, self.y - body.y
        distance = math.hypot(across, along)
        share = TUG * DT / distance if 1 < distance < self.reach else 0
        return across * share, along * share
