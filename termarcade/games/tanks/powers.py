"""Every power-up that a tank can take, each whole in one class.

The rules name none of them. They call the hooks of `Instant`, `Timed` and `Ammo`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from math import radians
from typing import TYPE_CHECKING

from termarcade.engine.geometry import dot, reflected, shortest, unit
from termarcade.engine.units import ticks
from termarcade.games.tanks.fences import AbsorbingFence, ElectricFence, Fence, OneWayFence
from termarcade.games.tanks.projectiles import ExtremeBullet, HomingBullet, Missile, Projectile
from termarcade.games.tanks.things import Cause, Tank

if TYPE_CHECKING:
    from termarcade.games.tanks.arena import Arena

GRACE = ticks(1)


class Power(ABC):
    name: str

    @abstractmethod
    def fits(self, arena: Arena, tank: Tank) -> bool:
        """Whether the tank can take it now."""

    @abstractmethod
    def give(self, arena: Arena, tank: Tank) -> None: ...


class Instant(Power):
    """It waits in its slot for Place."""

    def fits(self, arena: Arena, tank: Tank) -> bool:
        return tank.instant is None

    def give(self, arena: Arena, tank: Tank) -> None:
        tank.instant = self

    @abstractmethod
    def use(self, arena: Arena, tank: Tank) -> bool:
        """Act for a tank, living or dead. False keeps it for later."""


class Deflector(Instant):
    name = "Deflector"

    def use(self, arena: Arena, tank: Tank) -> bool:
        for shot in arena.projectiles:
            shot.veer(-shot.heading)
        arena.report("deflector", tank.at)
        return True


class Disabler(Instant):
    name = "Disabler"

    def use(self, arena: Arena, tank: Tank) -> bool:
        for each in arena.tanks:
            each.timed, each.instant, each.ammo, each.extra_life = NOTHING, None, None, None
        arena.pickups, arena.projectiles, arena.device = [], [], None
        arena.report("disabler", tank.at)
        return True


class Roulette(Instant):
    name = "Roulette"

    def use(self, arena: Arena, tank: Tank) -> bool:
        chosen = arena.random.choice(arena.tanks)
        arena.report("roulette", chosen.at)
        if chosen.alive:
            arena.harm(chosen, Cause(self.name), tank)
        else:
            arena.revive(chosen)
        return True


class Switcher(Instant):
    name = "Switcher"

    def use(self, arena: Arena, tank: Tank) -> bool:
        others = arena.living(but=tank)
        if not others:
            return False
        other = min(others, key=lambda near: abs(shortest(near.at - tank.at, arena.terms.side)))
        tank.swap_places(other)
        tank.timed, other.timed = other.timed, tank.timed
        arena.report("switcher", tank.at)
        arena.report("switcher", other.at)
        if not tank.alive:
            arena.revive(tank)
            arena.harm(other, Cause(self.name), tank)
        return True


class Fencing(Instant):
    """Changes the next fence. Place uses it, so it shares the instants' slot."""

    def __init__(self, fence: type[Fence]) -> None:
        self.fence = fence
        self.name = fence.name

    def use(self, arena: Arena, tank: Tank) -> bool:
        return arena.lay(tank, self.fence)


class Timed(Power):
    """It starts when taken. These defaults are those of a tank with an empty slot."""

    name = ""
    seconds = 10
    until: float = 0
    scale: float = 1
    speed: float = 1
    turn: float = 1
    volley: tuple[float, ...] = (0,)
    """The angle of each projectile in a shot."""
    free_shots = False
    ghostly = False
    locked = False
    model: Tank | None = None
    """The tank that its holder passes for."""

    def fits(self, arena: Arena, tank: Tank) -> bool:
        return tank.timed is NOTHING

    def give(self, arena: Arena, tank: Tank) -> None:
        self.until = arena.now + ticks(self.seconds)
        tank.timed = self

    def wards_off(self, cause: Cause) -> bool:
        return False

    def rebound(self, bullet: Projectile, normal: complex) -> complex:
        """The heading of a normal bullet that has failed to kill its holder."""
        return reflected(bullet.heading, normal)


NOTHING = Timed()


class Minimize(Timed):
    name = "Minimize"
    scale = 1 / 3


class SpeedBoost(Timed):
    name = "Speed Boost"
    seconds = 5
    turn = 1.5

    def give(self, arena: Arena, tank: Tank) -> None:
        super().give(arena, tank)
        self.speed = arena.terms.boost


class Tripler(Timed):
    name = "Tripler"
    volley = (0, radians(-45), radians(45))
    free_shots = True


class ForceField(Timed):
    name = "Force Field"

    def wards_off(self, cause: Cause) -> bool:
        return True

    def rebound(self, bullet: Projectile, normal: complex) -> complex:
        """Straight at the sender, or back the way it came if the field is between them."""
        home = unit(bullet.owner.at - bullet.at) if bullet.owner else 0
        return home if dot(home, normal) > 0 else reflected(-bullet.heading, normal)


class Ghost(Timed):
    name = "Ghost"
    ghostly = True

    def wards_off(self, cause: Cause) -> bool:
        return cause.solid


class Meddling(Timed):
    """A timed power-up that needs another living tank."""

    def fits(self, arena: Arena, tank: Tank) -> bool:
        return super().fits(arena, tank) and bool(arena.living(but=tank))


class Lock(Meddling):
    """It goes into its victim's slot, and so puts out whatever was there."""

    name = "Lock"
    seconds = 3
    locked = True

    def give(self, arena: Arena, tank: Tank) -> None:
        victim = arena.random.choice(arena.living(but=tank))
        super().give(arena, victim)
        arena.report("lock", victim.at)


class Concealer(Meddling):
    name = "Concealer"

    def give(self, arena: Arena, tank: Tank) -> None:
        super().give(arena, tank)
        self.model = arena.random.choice(arena.living(but=tank))
        if arena.random.random() < 0.5:
            tank.swap_places(self.model)


class ExtraLife(Power):
    name = "Extra Life"

    def fits(self, arena: Arena, tank: Tank) -> bool:
        return tank.extra_life is None

    def give(self, arena: Arena, tank: Tank) -> None:
        tank.extra_life = self

    def spend(self, arena: Arena, tank: Tank) -> None:
        tank.extra_life, tank.grace_until = None, arena.now + GRACE
        arena.report("saved", tank.at)


class Ammo(Power):
    """The next shot."""

    def __init__(self, projectile: type[Projectile]) -> None:
        self.projectile = projectile
        self.name = projectile.cause.name

    def fits(self, arena: Arena, tank: Tank) -> bool:
        return tank.ammo is None

    def give(self, arena: Arena, tank: Tank) -> None:
        tank.ammo = self


POWERS: tuple[Callable[[], Power], ...] = (
    *(Deflector, Disabler, Roulette, Switcher),
    *(Minimize, SpeedBoost, Tripler, ForceField, ExtraLife, Lock, Ghost, Concealer),
    *(partial(Ammo, kind) for kind in (ExtremeBullet, HomingBullet, Missile)),
    *(partial(Fencing, kind) for kind in (OneWayFence, AbsorbingFence, ElectricFence)),
)
