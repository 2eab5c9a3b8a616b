"""The seven sudden deaths, one of which ends a round that has gone on too long."""

from __future__ import annotations

import cmath
from abc import ABC, abstractmethod
from math import radians, tau
from typing import TYPE_CHECKING

from termarcade.engine.geometry import turned, unit
from termarcade.engine.units import DT, ticks
from termarcade.games.tanks.devices import suck
from termarcade.games.tanks.motion import drive
from termarcade.games.tanks.projectiles import Bullet, HomingBullet, Projectile
from termarcade.games.tanks.things import Cause

if TYPE_CHECKING:
    from termarcade.games.tanks.arena import Arena

DEADLINE = ticks(20)
TIME_UP = Cause("Time up", final=True)


class SuddenDeath(ABC):
    name: str

    def __init__(self) -> None:
        self.age = 0
        """In ticks."""

    def tick(self, arena: Arena) -> None:
        self.act(arena)
        self.age += 1
        if self.age >= DEADLINE:
            self.harm_all(arena, TIME_UP)

    @abstractmethod
    def act(self, arena: Arena) -> None: ...

    def harm_all(self, arena: Arena, cause: Cause | None = None) -> None:
        for tank in arena.living():
            arena.harm(tank, cause or Cause(self.name))

    def release(self, arena: Arena, shot: Projectile) -> Projectile:
        """Launch a projectile that lasts to the end, whatever the settings."""
        shot.until = arena.now + DEADLINE
        return arena.launch(shot)


class Explosion(SuddenDeath):
    """The fuse is lit again for survivors, and is long enough for one to win the round."""

    name = "Explosion"
    FUSE = ticks(4)

    def act(self, arena: Arena) -> None:
        if (self.age + 1) % self.FUSE == 0:
            for tank in arena.living():
                arena.report("blast", tank.at, arena.terms.tank_radius * 3)
            self.harm_all(arena)


class Glitchy(SuddenDeath):
    name = "Glitchy"
    FLOOD = ticks(10)
    FULL = ticks(12)

    def act(self, arena: Arena) -> None:
        if self.age >= self.FULL:
            self.harm_all(arena)


class Shrinking(SuddenDeath):
    """A tank that is saved at the last moment springs back, and starts to shrink again."""

    name = "Shrinking"
    TIME = ticks(8)

    def act(self, arena: Arena) -> None:
        left = self.TIME - 1 - self.age % self.TIME
        for tank in arena.living():
            tank.stature = max(left, 1) / self.TIME
        if not left:
            self.harm_all(arena)


class Holey(SuddenDeath):
    name = "Holey"
    GROWTH = 0.012
    """Of its radius, in boards a second."""
    PULL = 0.025
    """What its pull gains, in boards a second each second."""
    UPROOTS = 10
    """How far it tears up fences, in its own radii."""

    radius = 0.0

    def act(self, arena: Arena) -> None:
        seconds, side = (self.age + 1) * DT, arena.terms.side
        self.radius = side * (0.02 + self.GROWTH * seconds)
        pull = side * self.PULL * seconds * DT

        def drift(place: complex) -> complex:
            return unit(arena.centre - place) * min(pull, abs(arena.centre - place))

        suck(arena, arena.centre, self.radius)
        for fence in arena.fences:
            if abs(fence.at - arena.centre) < self.radius * self.UPROOTS:
                fence.gone = True
                arena.report("uproot", fence.at, fence.reach, fence.livery)
        for pickup in arena.pickups:
            pickup.at += drift(pickup.at)
            if abs(pickup.at - arena.centre) < self.radius:
                pickup.until = 0
        if device := arena.device:
            device.places = [place + drift(place) for place in device.places]
            if any(abs(place - arena.centre) < self.radius for place in device.places):
                arena.device = None
        for tank in arena.living():
            drive(arena, tank, drift(tank.at))
            if abs(tank.at - arena.centre) < self.radius:
                arena.harm(tank, Cause(self.name))


class Homing(SuddenDeath):
    name = "Homing"
    SPEED = 0.75
    """Of a normal bullet's. At full speed, four at once can hardly be dodged."""

    def act(self, arena: Arena) -> None:
        if self.age == 0:
            for way in (1, 1j, -1, -1j):
                edge = arena.centre - way * arena.terms.side / 2
                self.release(arena, HomingBullet(arena, edge, way, None)).speed *= self.SPEED


class Possession(SuddenDeath):
    """Even the wrecks fire, or the board would never fill."""

    name = "Possession"
    EVERY = ticks(1 / 12)
    SPASM = radians(50)

    def act(self, arena: Arena) -> None:
        if self.age % self.EVERY:
            return
        for tank in arena.tanks:
            aim = turned(tank.heading, arena.random.uniform(-self.SPASM, self.SPASM))
            arena.fire(tank, Bullet, aim)


class Starfire(Bullet):
    """A bullet of the Supernova's ring."""

    cause = Cause("Supernova", solid=True, relentless=True)
    razes = True


class Supernova(SuddenDeath):
    """The ring is a wall: all that it has passed over is harmed, however small or well hidden."""

    name = "Supernova"
    RADIUS = 0.05
    SPEED = 0.4 * DT
    """In boards, and boards a tick."""
    STACK = 20
    EVERY = ticks(0.1)
    BURST = ticks(4.5)
    RING = 360

    front = 0.0
    """The ring's radius, until it has left the corners behind."""

    def act(self, arena: Arena) -> None:
        side = arena.terms.side
        if self.age < self.STACK * self.EVERY and self.age % self.EVERY == 0:
            for corner in (0, side, side * 1j, side + side * 1j):
                self._send(arena, Bullet(arena, corner, unit(arena.centre - corner), None))
        if self.age < self.BURST:
            suck(arena, arena.centre, self.RADIUS * side)
            return
        if self.age == self.BURST:
            for index in range(self.RING):
                heading = cmath.rect(1, tau * index / self.RING)
                self._send(arena, Starfire(arena, arena.centre, heading, None))
            arena.report("supernova", arena.centre)
        flown = (self.age - self.BURST + 1) * self.SPEED
        self.front = flown * side if flown < 0.75 else 0
        for tank in arena.living():
            if abs(tank.at - arena.centre) < self.front:
                arena.harm(tank, Starfire.cause)

    def _send(self, arena: Arena, shot: Projectile) -> None:
        self.release(arena, shot).speed = self.SPEED * arena.terms.side


SUDDEN_DEATHS: tuple[type[SuddenDeath], ...] = (
    *(Explosion, Glitchy, Shrinking, Holey),
    *(Homing, Possession, Supernova),
)
