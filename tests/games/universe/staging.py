"""Stages scenes in an empty universe."""

from dataclasses import replace

from termarcade.engine.controls import IDLE, Input
from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games.universe import GAME
from termarcade.games.universe.federation import Shot
from termarcade.games.universe.packages import Package


def new_match(players=1, seed=1, grade="normal"):
    setup = GAME.setup({"players": str(players)})
    return Match(GAME, replace(setup, seats=(grade,) * players), seed)


def quiet_match(players=1):
    """Nothing arrives, and nobody plays."""
    match = new_match(players)
    match.world.timetable.clear()
    match.seats = [lambda: IDLE] * players
    return match


def empty(players=1):
    world = quiet_match(players).world
    return world, *world.destroyers


def holding(*controls):
    return Input(held=set(controls))


USE = Input(pressed={"use"})


def play(world, seconds, *inputs):
    """At least one tick. Seats without an input are idle."""
    inputs = [*inputs, IDLE, IDLE]
    return [event for _ in range(max(1, ticks(seconds))) for event in world.step(inputs)]


def hand_over(world, ship, cargo):
    world.packages.append(Package(ship.x, ship.y, cargo=cargo))
    play(world, 0)


def shoot_at(world, ship):
    world.shots.append(Shot(ship.x, ship.y))
    return play(world, 0)


def kinds(events):
    return [event.kind for event in events]
