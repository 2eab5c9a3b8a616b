"""Watch Out Below! at its busiest: level 9, with a full sky, and a nuke always to hand."""

from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games.watchout import GAME
from termarcade.games.watchout.rules import Phase, World


def busiest(seed: int) -> Match:
    match = Match(GAME, GAME.setup({}), seed)
    world = match.world
    assert isinstance(world, World)
    world.set_level(9)
    world.phase = Phase.PLAY

    def prolong(_: object) -> None:
        world.burned, world.has_nuke = 0, True
        world.flock.waiting = world.level.birds - len(world.flock.birds)
        for target in world.targets:
            target.clean = True

    match.watchers.append(prolong)
    match.run(ticks(5))
    return match
