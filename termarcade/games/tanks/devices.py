"""The power-ups that cannot be taken. They stay where they appear, and act on what comes by."""

from __future__ import annotations

import cmath
from math import inf, radians, tau
from typing import TYPE_CHECKING

from termarcade.engine.geometry import ray_to_circle, steered
from termarcade.engine.units import ticks
from termarcade.games.tanks.projectiles import Projectile
from termarcade.games.tanks.things import Body

if TYPE_CHECKING:
    from termarcade.games.tanks.arena import Arena

RADIUS = 0.036
"""As a share of the board's side."""
RUSH_TIME = ticks(0.1)
OVERLOAD = 50
LEAST_PULL = radians(8)


class Device:
    name: str

    def __init__(self, arena: Arena) -> None:
        self.places = [arena.free_place()]
        self.radius = RADIUS * arena.terms.side
        self.until = arena.now + arena.terms.pickup_life

    @staticmethod
    def may_appear(arena: Arena) -> bool:
        return True

    def tick(self, arena: Arena) -> None:
        if arena.now >= self.until:
            arena.device = None

    def entry(self, body: Body, way: complex) -> float:
        """How far the body travels before it goes in. One that is inside must come out first."""
        reach = self.radius + body.radius / 2
        return min(ray_to_circle(body.at, way, place, reach) or inf for place in self.places)

    def gap(self, shot: Projectile) -> float:
        return self.entry(shot, shot.heading)

    def meet(self, arena: Arena, body: Body) -> None:
        """A tank or a projectile has gone in."""


class Portal(Device):
    name = "Portal"

    def __init__(self, arena: Arena) -> None:
        super().__init__(arena)
        choices = [arena.free_place() for _ in range(6)]
        self.places.append(max(choices, key=lambda place: abs(place - self.places[0])))

    def meet(self, arena: Arena, body: Body) -> None:
        body.at = max(self.places, key=lambda place: abs(place - body.at))
        if isinstance(body, Projectile):
            body.veer(body.heading)
        arena.report("portal", body.at, self.radius)


class Accelerator(Device):
    name = "Accelerator"

    def meet(self, arena: Arena, body: Body) -> None:
        if arena.now >= body.rush_until:
            body.rush_until = arena.now + 1 + RUSH_TIME
            arena.report("accelerate", self.places[0], cmath.phase(body.heading))


class BlackHole(Device):
    name = "Black Hole"

    def __init__(self, arena: Arena) -> None:
        super().__init__(arena)
        self.swallowed: list[Projectile] = []

    @staticmethod
    def may_appear(arena: Arena) -> bool:
        return bool(arena.projectiles)

    def entry(self, body: Body, way: complex) -> float:
        return inf

    def tick(self, arena: Arena) -> None:
        self.swallowed += suck(arena, self.places[0], self.radius)
        if arena.now >= self.until or len(self.swallowed) >= OVERLOAD:
            self._burst(arena)

    def _burst(self, arena: Arena) -> None:
        """What comes out is as good as new, but no longer counts towards a limit."""
        at, first = self.places[0], arena.random.uniform(0, tau)
        for index, old in enumerate(self.swallowed):
            heading = cmath.rect(1, first + tau * index / len(self.swallowed))
            arena.launch(type(old)(arena, at, heading, old.owner)).livery = old.livery
        arena.device = None
        arena.report("burst", at, self.radius)


def suck(arena: Arena, centre: complex, radius: float) -> list[Projectile]:
    """Bend every projectile towards a hole, too tightly to orbit. Returns those that fall in."""
    swallowed = []
    for shot in arena.projectiles:
        way = centre - shot.at
        if abs(way) >= radius + shot.speed:
            shot.heading = steered(shot.heading, way, max(LEAST_PULL, shot.speed / radius))
        elif not shot.gone:
            shot.gone = True
            swallowed.append(shot)
    return swallowed


DEVICES: tuple[type[Device], ...] = (Portal, Accelerator, BlackHole)
