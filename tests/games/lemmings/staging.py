"""Stages scenes for one lemming."""

from dataclasses import replace

from termarcade.engine.controls import IDLE, Input
from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games.lemmings import GAME
from termarcade.games.lemmings.hazards import BOMB, Hazard


def new_match(seed=1, grade="normal"):
    return Match(GAME, replace(GAME.setup({}), seats=(grade,)), seed)


def dry_match():
    """Nothing falls unless the test drops it, and nobody plays."""
    match = new_match()
    match.world._rain = lambda: None
    match.seats = [lambda: IDLE]
    return match


def press(world, control):
    return world.step([Input(pressed={control})])


def wait(world, seconds):
    return [event.kind for _ in range(ticks(seconds)) for event in world.step([IDLE])]


def put_a_bomb_on_its_head(world):
    world.hazards.append(Hazard(BOMB, world.lemming.x, speed=50, born=world.tick))


def hit(world):
    put_a_bomb_on_its_head(world)
    return [event.kind for event in world.step([IDLE])]
