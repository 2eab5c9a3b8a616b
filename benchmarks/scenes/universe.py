"""Universe Destruction at its busiest: a pair at top speed, with lasers and black holes."""

from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games.universe import GAME
from termarcade.games.universe.destroyer import HULL
from termarcade.games.universe.federation import STEPS
from termarcade.games.universe.packages import BLACK_HOLE_GUN
from termarcade.games.universe.rules import Universe


def busiest(seed: int) -> Match:
    match = Match(GAME, GAME.setup({"players": "2"}), seed)
    world = match.world
    assert isinstance(world, Universe)
    world.stage, world.kills = len(STEPS) - 1, STEPS[-1].kills

    def rearm(_: object) -> None:
        for destroyer in world.destroyers:
            destroyer.hull = HULL
            destroyer.grace = 2
            destroyer.upgrade = destroyer.laser = ticks(5) - world.tick % ticks(1)
            if sum(hole.seat == destroyer.seat for hole in world.holes) < 3:
                BLACK_HOLE_GUN.unleash(world, destroyer)

    rearm(())
    match.watchers.append(rearm)
    match.run(ticks(2))
    return match
