"""Puts a game of Watch Out Below! at the moment that a test needs."""

from termarcade.engine.controls import IDLE, Input
from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games.watchout import GAME
from termarcade.games.watchout.birds import Bird, Dropping
from termarcade.games.watchout.rules import Phase


def new_match(seed=1):
    return Match(GAME, GAME.setup({}), seed)


def staged(level=1, phase=Phase.PLAY, seed=1, birds=False):
    """A match in which nobody plays and, unless asked for, no bird comes."""
    match = new_match(seed)
    match.seats[0] = lambda: IDLE
    match.world.set_level(level)
    match.world.phase = phase
    if not birds:
        match.world.flock.step = lambda targets, droppings: []
    return match


def press(world, *controls, at=None):
    return world.step([Input(pressed=set(controls), pointer=at)])


def wait(world, seconds, controls=IDLE):
    return [e for _ in range(ticks(seconds)) if not world.over for e in world.step([controls])]


def kinds(events):
    return [event.kind for event in events]


def hang(world, x, y, speed=0):
    world.droppings.append(Dropping(x, y, speed))
    return world.droppings[-1]


def perch(world, x, y):
    world.flock.birds.append(Bird(x, y, 1, 0))
    return world.flock.birds[-1]


def soil(world, *targets):
    for target in targets:
        hang(world, target.x, target.top)
    return press(world)
