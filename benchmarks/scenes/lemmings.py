"""Tribute to Lemmings at its busiest: five minutes into the crazy level."""

from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games.lemmings import GAME
from termarcade.games.lemmings.hazards import LEVELS
from termarcade.games.lemmings.rules import LIVES, Bombardment


def busiest(seed: int) -> Match:
    match = Match(GAME, GAME.setup({}), seed)
    world = match.world
    assert isinstance(world, Bombardment)
    world.stage, world.tick = len(LEVELS) - 1, ticks(300)

    def heal(_: object) -> None:
        world.lemming.lives = LIVES

    match.watchers.append(heal)
    match.run(ticks(2))
    return match
