"""What stands on the board: tanks, pickups and blasts, and the causes of a tank's death."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import inf
from typing import TYPE_CHECKING, NamedTuple, Protocol

from termarcade.engine.geometry import ray_to_circle

if TYPE_CHECKING:
    from termarcade.games.tanks.arena import Arena
    from termarcade.games.tanks.powers import Ammo, ExtraLife, Instant, Power, Timed
    from termarcade.games.tanks.projectiles import Projectile

PICKUP_RADIUS = 0.024
"""As a share of the board's side, because a badge is the same size on every board."""


class Cause(NamedTuple):
    """Something that kills, with all that a defence needs to know of it."""

    name: str
    solid: bool = False
    """It has to touch the tank, so a Ghost is safe."""
    normal: bool = False
    """A normal bullet, which a team's Shield deflects."""
    relentless: bool = False
    """It gives no grace after an Extra Life."""
    final: bool = False
    """Nothing saves a tank from it."""


class Obstacle(Protocol):
    """Whatever a projectile can run into."""

    def gap(self, shot: Projectile, /) -> float:
        """How far the projectile can fly before they meet."""

    def meet(self, arena: Arena, shot: Projectile, /) -> None: ...


@dataclass(eq=False)
class Body:
    """Whatever moves: a tank or a projectile."""

    at: complex
    heading: complex
    radius: float
    rush_until: float = field(default=0, kw_only=True)
    """When an Accelerator's push ends."""


@dataclass(eq=False)
class Tank(Body):
    seat: int
    team: int
    timed: Timed
    instant: Instant | None = None
    ammo: Ammo | None = None
    extra_life: ExtraLife | None = None
    alive: bool = True
    velocity: complex = 0
    images: tuple[complex, ...] = ()
    """Where it shows: in several places as it crosses an edge."""
    stature: float = 1
    """The share of its size that sudden death has left it."""
    grace_until: float = 0
    next_shot: float = 0
    next_place: float = 0
    trigger_pulled: bool = False
    """A press of Shoot that is waiting for the reload."""
    shielded_from: tuple[Tank, ...] = field(default=(), repr=False)
    ghostly_to: tuple[Tank, ...] = field(default=(), repr=False)

    @property
    def guise(self) -> int:
        """The seat whose colour and numeral it wears, and whose keys it obeys."""
        return (self.timed.model or self).seat

    def passes(self, owner: Tank | None) -> bool:
        """Whether it goes through the fences and projectiles of that owner."""
        return self.timed.ghostly or owner in self.ghostly_to

    def touches(self, place: complex, radius: float) -> bool:
        return any(abs(image - place) < self.radius + radius for image in self.images)

    def swap_places(self, other: Tank) -> None:
        self.at, other.at = other.at, self.at
        self.heading, other.heading = other.heading, self.heading

    def gap(self, shot: Projectile) -> float:
        if not self.alive or shot.leaving is self or self.passes(shot.owner):
            return inf
        reach = self.radius + shot.radius
        return min(ray_to_circle(shot.at, shot.heading, image, reach) for image in self.images)

    def meet(self, arena: Arena, shot: Projectile) -> None:
        shot.hit_tank(arena, self)


@dataclass(eq=False)
class Pickup:
    power: Power
    at: complex
    radius: float
    until: float


@dataclass(eq=False)
class Blast:
    at: complex
    radius: float
    owner: Tank | None
    until: float
