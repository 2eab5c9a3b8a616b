"""The five packages: how often each drops, and what it does for whoever catches it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from termarcade.engine.units import clamp, ticks
from termarcade.games.universe.black_hole import GUN_REACH, BlackHole
from termarcade.games.universe.bodies import WIDTH, Body
from termarcade.games.universe.destroyer import Destroyer

if TYPE_CHECKING:
    from termarcade.games.universe.rules import Universe

FALL_SPEED = 14
UPGRADE_TIME = 10
MAINTAINING_WAIT = (1.5, 5)
"""From the catch of an upgrade until its maintaining package drops."""
LASER_TIME = 5
HOLE_SPREAD = 26
HOLE_RANGE = 38


@dataclass(frozen=True, eq=False)
class Supply:
    """Works as soon as it is caught."""

    name: str
    apply: Callable[[Universe, Destroyer], None]


@dataclass(frozen=True, eq=False)
class Weapon:
    """A weapon of mass extinction, which comes in a distinction package."""

    name: str
    rarity: int
    unleash: Callable[[Universe, Destroyer], None]


Cargo = Supply | Weapon


@dataclass(slots=True, eq=False)
class Package(Body):
    half_width: float = 3.4
    half_height: float = 3.4
    cargo: Cargo = field(kw_only=True)


def _upgrade(world: Universe, destroyer: Destroyer) -> None:
    destroyer.upgrade += ticks(UPGRADE_TIME) * (1 + destroyer.spares)
    destroyer.spares = 0
    world.schedule(MAINTAINING, MAINTAINING_WAIT)


def _maintain(_: Universe, destroyer: Destroyer) -> None:
    if destroyer.upgrade:
        destroyer.upgrade += ticks(UPGRADE_TIME)
    else:
        destroyer.spares += 1


def _light_laser(_: Universe, destroyer: Destroyer) -> None:
    destroyer.laser += ticks(LASER_TIME)


def _fire_black_holes(world: Universe, destroyer: Destroyer) -> None:
    room = HOLE_SPREAD + GUN_REACH / 2
    middle = clamp(destroyer.x, room, WIDTH - room)
    for side in (-1, 0, 1):
        goal = middle + side * HOLE_SPREAD, max(10, destroyer.y - HOLE_RANGE) + 8 * abs(side)
        world.holes.append(BlackHole(destroyer.x, destroyer.y, *goal, GUN_REACH, destroyer.seat))


def _extinguish(world: Universe, destroyer: Destroyer) -> None:
    world.shots.clear()
    for enemy in [enemy for enemy in world.enemies if enemy.arrived]:
        world.kill(enemy, destroyer.seat)


UPGRADE = Supply("upgrade", _upgrade)
MAINTAINING = Supply("maintaining", _maintain)
LASER = Weapon("laser", 1, _light_laser)
BLACK_HOLE_GUN = Weapon("black holes", 2, _fire_black_holes)
EXTINCTION = Weapon("extinction", 3, _extinguish)

DROPS: dict[Cargo, tuple[float, float]] = {
    UPGRADE: (20, 30),
    LASER: (20, 40),
    BLACK_HOLE_GUN: (40, 60),
    EXTINCTION: (60, 120),
}
"""The shortest and longest wait for the next, in seconds."""


def can_take(destroyer: Destroyer, cargo: Cargo) -> bool:
    """A weapon that is no rarer than the one held falls on, for a friend or a second try."""
    held = destroyer.weapon
    return isinstance(cargo, Supply) or held is None or cargo.rarity > held.rarity
