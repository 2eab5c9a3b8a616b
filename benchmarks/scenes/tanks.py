"""Tanks at its busiest. Four hard bots play, and their tanks are kept alive to keep it busy."""

import cmath
import io
from collections.abc import Callable
from math import inf, tau
from random import Random

from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games.tanks import GAME
from termarcade.games.tanks.arena import Arena
from termarcade.games.tanks.powers import ForceField
from termarcade.games.tanks.projectiles import Bullet
from termarcade.games.tanks.sudden import Possession, Supernova


def busiest(seed: int) -> Match:
    """A Supernova, from just before its ring of 360 bullets bursts."""
    match = _staged(seed, "", _shield)
    match.world.arena.sudden_death = Supernova()
    match.run(Supernova.BURST - 1)
    return match


def possession(seed: int) -> Match:
    """Possession, once the board has filled."""
    match = _staged(seed, "", _spare)
    match.world.arena.sudden_death = Possession()
    match.run(ticks(9))
    return match


def unlimited(seed: int, projectiles: int) -> Match:
    """Unlimited shots that last for ever, kept at a number up to the board's cap."""
    random = Random(seed)

    def top_up(arena: Arena) -> None:
        _spare(arena)
        del arena.projectiles[projectiles:]
        for _ in range(projectiles - len(arena.projectiles)):
            heading = cmath.rect(1, random.uniform(0, tau))
            arena.launch(Bullet(arena, arena.free_place(), heading, random.choice(arena.tanks)))

    return _staged(seed, "ShotLimit=-1\nShotTimeLimit=-1\nSuddenDeathAfter=-1", top_up)


def _staged(seed: int, settings: str, keep_busy: Callable[[Arena], None]) -> Match:
    """There are no pickups, since a Disabler or a Black Hole would empty the board."""
    file = io.BytesIO(f"PickupTime=3600000\n{settings}".encode())
    options = {"settings": "scene.ini"} | {f"seat{number}": "hard" for number in (1, 2, 3, 4)}
    match = Match(GAME, GAME.setup(options, lambda option, name: option.load(file, name)), seed)
    keep_busy(match.world.arena)
    match.watchers.append(lambda _: keep_busy(match.world.arena))
    return match


def _spare(arena: Arena) -> None:
    """Unlike a Force Field, this leaves the bots dodging, which is their costliest work."""
    for tank in arena.tanks:
        tank.grace_until = inf


def _shield(arena: Arena) -> None:
    for tank in arena.tanks:
        ForceField().give(arena, tank)
