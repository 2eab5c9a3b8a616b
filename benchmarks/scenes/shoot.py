"""SHOOT! with a full arena: a player who cannot die, and a new mob for each that falls."""

from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games.shoot import GAME
from termarcade.games.shoot.content import SPECIES
from termarcade.games.shoot.rules import Shoot

HP = 999
KINDS = "ZTzM"


def busiest(seed: int) -> Match:
    return _filled(500, seed)


def crowd(seed: int) -> Match:
    return _filled(50, seed)


def _filled(mobs: int, seed: int) -> Match:
    options = {"hp": str(HP), "mobs": KINDS, "max-mobs": str(mobs), "spawn-interval": "0.1"}
    match = Match(GAME, GAME.setup(options), seed)
    world = match.world
    assert isinstance(world, Shoot)

    def refill(_: object) -> None:
        world.player.hp = HP
        world.arrivals.clear()
        # One is always still to come, so the wave never ends.
        world.wave.queue[:] = [SPECIES["Z"]]
        while len(world.mobs) < mobs:
            cell = world.chance.choice(world.arena.reachable)
            if cell not in world.mobs and cell != world.player.cell:
                world.wave.queue.append(SPECIES[world.chance.choice(KINDS)])
                world.mobs[cell] = mob = world.wave.next_mob(cell)
                mob.next_step = world.tick + world.chance.uniform(0, mob.pace)

    refill(())
    match.watchers.append(refill)
    match.run(ticks(2))
    return match
