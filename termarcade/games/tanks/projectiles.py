"""Projectiles: how each kind steers, and what it does to a tank, at an edge and at its end."""

from __future__ import annotations

from math import radians
from typing import TYPE_CHECKING

from termarcade.engine.geometry import off_segment, reflected, shortest, steered, unit
from termarcade.engine.units import ticks
from termarcade.games.tanks.things import Blast, Body, Cause, Tank

if TYPE_CHECKING:
    from termarcade.games.tanks.arena import Arena

HOMING_DELAY = ticks(2)
HOMING_TURN = radians(5)
BACKFIRE_CHANCE = 0.1
BLAST_TIME = ticks(2)


class Projectile(Body):
    cause: Cause
    size = 0.15
    """Its radius, in those of a tank."""
    razes = False
    """It breaks fences."""

    def __init__(self, arena: Arena, at: complex, heading: complex, owner: Tank | None) -> None:
        super().__init__(at, heading, self.size * arena.terms.tank_radius)
        self.speed = arena.terms.bullet_speed
        self.owner = owner
        self.livery = owner.guise if owner else None
        self.born = arena.now
        self.until = arena.now + arena.terms.shot_life
        self.counted = False
        """Towards its owner's limit."""
        self.leaving: Tank | None = None
        """The tank that fired or deflected it, which it ignores until it is clear."""
        self.fresh = False
        """It has not yet bounced, or cleared the tank that fired it."""
        self.corner = at
        """Where it last changed course at a stroke."""
        self.gone = False

    def fired(self, arena: Arena) -> None:
        """It has just left a tank's barrel."""

    def steer(self, arena: Arena) -> None:
        """Called each tick, before it flies."""

    def expire(self, arena: Arena) -> None:
        self.gone = True

    def hit_edge(self, arena: Arena, normal: complex) -> None:
        self.bounce(arena, normal)

    def hit_tank(self, arena: Arena, tank: Tank) -> None:
        arena.harm(tank, self.cause, self.owner)
        self.gone = True

    def bounce(self, arena: Arena, normal: complex) -> None:
        self.veer(reflected(self.heading, normal))
        arena.report("bounce", self.at)

    def veer(self, heading: complex) -> None:
        """Change course at a stroke, after which even its owner is not safe."""
        self.heading, self.corner = heading, self.at
        if self.fresh:
            self.fresh, self.leaving = False, None


class Bullet(Projectile):
    cause = Cause("Bullet", solid=True, normal=True)

    def hit_tank(self, arena: Arena, tank: Tank) -> None:
        if arena.harm(tank, self.cause, self.owner):
            self.gone = True
            return
        normal = unit(shortest(self.at - tank.at, arena.terms.side), -self.heading)
        self.veer(tank.timed.rebound(self, normal))
        self.leaving = tank
        arena.report("deflect", self.at)


class ExtremeBullet(Projectile):
    cause = Cause("Extreme bullet", solid=True)
    size = 0.8
    razes = True

    def steer(self, arena: Arena) -> None:
        ahead = self.at + self.heading * self.speed * arena.rush(self)

        def in_path(place: complex, radius: float) -> bool:
            return abs(off_segment(place, self.at, ahead)) < self.radius + radius

        for pickup in arena.pickups:
            if in_path(pickup.at, pickup.radius):
                pickup.until = 0
                arena.report("crumble", pickup.at, pickup.radius)
        for shot in arena.projectiles:
            same_volley = shot.born == self.born and shot.owner is self.owner
            if not same_volley and in_path(shot.at, shot.radius):
                shot.gone = True
                arena.report("absorb", shot.at)

    def hit_edge(self, arena: Arena, normal: complex) -> None:
        self.gone = True
        arena.report("crumble", self.at, self.radius)

    def hit_tank(self, arena: Arena, tank: Tank) -> None:
        arena.harm(tank, self.cause, self.owner)
        self.leaving, self.fresh = tank, False


class HomingBullet(Projectile):
    cause = Cause("Homing bullet", solid=True)
    size = 0.25

    def steer(self, arena: Arena) -> None:
        if arena.now - self.born >= HOMING_DELAY and (living := arena.living()):
            way = min((tank.at - self.at for tank in living), key=abs)
            self.heading = steered(self.heading, way, HOMING_TURN)


class Missile(Projectile):
    cause = Cause("Missile", solid=True)
    size = 0.25

    def fired(self, arena: Arena) -> None:
        if arena.random.random() < BACKFIRE_CHANCE:
            self.expire(arena)

    def hit_tank(self, arena: Arena, tank: Tank) -> None:
        self.expire(arena)
        arena.harm(tank, self.cause, self.owner)

    def expire(self, arena: Arena) -> None:
        self.gone = True
        radius = arena.terms.blast_radius
        arena.blasts.append(Blast(self.at, radius, self.owner, arena.now + BLAST_TIME))
        arena.report("blast", self.at, radius)
