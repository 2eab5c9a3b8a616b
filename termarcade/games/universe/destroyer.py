"""Weed, the Destroyer: how it flies, and how its guns fire."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

from termarcade.engine.controls import Input
from termarcade.engine.units import DT, clamp, ticks
from termarcade.games.universe.bodies import HEIGHT, WIDTH, Body

if TYPE_CHECKING:
    from termarcade.games.universe.packages import Weapon

HULL = 12
SPEED = 45
GRACE = 0.5
MARGIN = 4.5
"""How near its middle can come to an edge."""
HOME_ROW = HEIGHT - 8

GUN_INTERVAL = 1 / 6
BOLT_SPEED = 120
ONE_GUN = (0,)
THREE_GUNS = (-4, 0, 4)
BEAMS = (-7, 0, 7)


@dataclass(slots=True, eq=False)
class Bolt(Body):
    """The Destroyer's shot."""

    half_width: float = 0.5
    half_height: float = 2
    seat: int = 0


@dataclass(slots=True, eq=False)
class Destroyer(Body):
    half_width: float = 3.5
    half_height: float = 2.5
    seat: int = 0
    hull: int = HULL
    score: int = 0
    heading: tuple[int, int] = (0, 0)
    weapon: Weapon | None = None
    """Held until its key is pressed."""
    spares: int = 0
    """Maintaining packages that are kept for the next upgrade."""
    # The rest are ticks left.
    reload: int = 0
    grace: int = 0
    upgrade: int = 0
    laser: int = 0

    def count_down(self) -> None:
        self.reload = max(0, self.reload - 1)
        self.grace = max(0, self.grace - 1)
        self.upgrade = max(0, self.upgrade - 1)
        self.laser = max(0, self.laser - 1)

    def steer(self, controls: Input) -> None:
        self.heading = across, along = controls.axis("left", "right"), controls.axis("up", "down")
        if across or along:
            stride = SPEED * DT / math.hypot(across, along)
            self.shift(across * stride, along * stride)

    def shift(self, across: float, along: float) -> None:
        self.x = clamp(self.x + across, MARGIN, WIDTH - MARGIN)
        self.y = clamp(self.y + along, MARGIN, HEIGHT - MARGIN)

    def fire(self) -> list[Bolt]:
        self.reload = ticks(GUN_INTERVAL)
        guns = THREE_GUNS if self.upgrade else ONE_GUN
        return [Bolt(self.x + gun, self.y - (1 if gun else 3), seat=self.seat) for gun in guns]

    def beams_cross(self, body: Body) -> bool:
        """Whether the laser, when it is on, reaches this."""
        return body.y < self.y and any(
            abs(self.x + beam - body.x) < body.half_width + 0.5 for beam in BEAMS
        )
