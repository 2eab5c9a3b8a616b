"""Fences: the plain one, and the three that come as pickups."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from termarcade.engine.geometry import (
    off_segment,
    ray_to_capsule,
    ray_to_walls,
    unit,
    wrapped,
)
from termarcade.games.tanks.things import Body, Cause, Tank

if TYPE_CHECKING:
    from termarcade.games.tanks.arena import Arena
    from termarcade.games.tanks.projectiles import Projectile

AHEAD = 1.8
HALF_LENGTH = 2.25
HALF_THICKNESS = 0.3
"""In radii of the tank that lays it."""


class Fence:
    """A line with round ends, across its owner's heading and cut off at the board's edges."""

    name = "Fence"

    def __init__(self, arena: Arena, owner: Tank) -> None:
        side, half = arena.terms.side, HALF_LENGTH * owner.radius
        middle = wrapped(owner.at + owner.heading * AHEAD * owner.radius, side)
        self.start, self.end = (
            middle + way * min(half, ray_to_walls(middle, way, side)[0])
            for way in (owner.heading * -1j, owner.heading * 1j)
        )
        self.at = (self.start + self.end) / 2
        self.radius = HALF_THICKNESS * owner.radius
        self.reach = abs(self.end - self.at) + self.radius
        self.facing = owner.heading
        self.owner = owner
        self.livery = owner.guise
        self.until = arena.now + arena.terms.fence_life
        self.gone = False

    def normal(self, place: complex) -> complex:
        return unit(off_segment(place, self.start, self.end), self.facing)

    def clearance(self, place: complex) -> float:
        return abs(off_segment(place, self.start, self.end)) - self.radius

    def ray(self, origin: complex, direction: complex, body: Body) -> float:
        """How far a body of that size could travel before it touched."""
        return ray_to_capsule(origin, direction, self.start, self.end, self.radius + body.radius)

    def admits(self, owner: Tank | None) -> bool:
        """Whether that owner's shots pass."""
        return False

    def gap(self, shot: Projectile) -> float:
        if self.gone or self.admits(shot.owner):
            return inf
        return self.ray(shot.at, shot.heading, shot)

    def meet(self, arena: Arena, shot: Projectile) -> None:
        if shot.razes:
            self.crumble(arena)
        else:
            self.stop_shot(arena, shot)

    def stop_shot(self, arena: Arena, shot: Projectile) -> None:
        shot.bounce(arena, self.normal(shot.at))

    def stop_tank(self, arena: Arena, tank: Tank) -> None:
        """A tank has touched it."""

    def crumble(self, arena: Arena) -> None:
        self.gone = True
        arena.report("crumble", self.at, self.reach, self.livery)


class OneWayFence(Fence):
    name = "One-way fence"

    def admits(self, owner: Tank | None) -> bool:
        return owner is self.owner


class AbsorbingFence(Fence):
    name = "Absorbing fence"

    def stop_shot(self, arena: Arena, shot: Projectile) -> None:
        shot.gone = True
        arena.report("absorb", shot.at)


class ElectricFence(Fence):
    name = "Electric fence"

    def stop_tank(self, arena: Arena, tank: Tank) -> None:
        if tank is not self.owner:
            arena.harm(tank, Cause(self.name, solid=True), self.owner)
