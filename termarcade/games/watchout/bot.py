"""A gunner who plays with the mouse: quick, a little shaky, and wise enough to bank."""

import math
from random import Random

from termarcade.engine.controls import IDLE, Input
from termarcade.engine.parts import Point
from termarcade.engine.units import DT, ticks
from termarcade.games.watchout.birds import Dropping
from termarcade.games.watchout.cannon import FIREBALL_SPEED, FUSE, PIVOT, Fireball
from termarcade.games.watchout.levels import HORIZON
from termarcade.games.watchout.rules import Phase, World

REACTION = (0.25, 0.55)
"""Seconds from choosing a dropping to firing at it."""
SHAKE = 3.0
"""The spread of its clicks, in world units."""
BURST_SLIP = 5.0
"""The spread of where it bursts a fireball, along the flight."""
READING = 2.5
"""Seconds spent on a splash screen."""
NERVE = (3, 5)
"""The level after which it banks, at the least and at the most."""
CLOSE_SHAVE = 2
"""With so few targets left it banks, whatever its nerve."""
PANIC = 0.4
"""It nukes when a dropping is this many seconds from a target, and others are falling."""


class Gunner:
    def __init__(self, world: World, _seat: int, _grade: str, chance: Random) -> None:
        self._world = world
        self._chance = chance
        self._nerve = chance.randint(*NERVE)
        self._mark: Dropping | None = None
        self._wait = 0
        self._range = 0.0

    def __call__(self) -> Input:
        world = self._world
        if world.phase is Phase.PLAY:
            return self._play()
        self._mark = None
        if world.age < ticks(READING):
            return IDLE
        if world.phase is not Phase.CHOICE:
            return Input(pressed={"start"})
        enough = world.level.number >= self._nerve or len(world.survivors) <= CLOSE_SHAVE
        return Input(pressed={"bank" if enough else "risk"})

    def _play(self) -> Input:
        self._wait -= 1
        if ball := self._world.cannon.fireball:
            return self._burst(ball)
        if self._wait > 0:
            return IDLE
        mark, self._mark = self._mark, None
        if mark and mark in self._world.droppings:
            x, y = self._lead(mark)
            gauss = self._chance.gauss
            self._range = math.dist(PIVOT, (x, y)) + gauss(0, BURST_SLIP)
            return Input(pressed={"fire"}, pointer=(gauss(x, SHAKE), gauss(y, SHAKE)))
        return self._choose_mark()

    def _choose_mark(self) -> Input:
        world = self._world
        threats = [dropping for dropping in world.droppings if self._threatens(dropping)]
        if not threats:
            self._wait = ticks(REACTION[0])
            return IDLE
        mark = max(threats, key=lambda dropping: dropping.y)
        if world.has_nuke and len(threats) > 1 and mark.y + mark.speed * PANIC > HORIZON:
            return Input(pressed={"nuke"})
        self._mark = mark
        self._wait = ticks(self._chance.uniform(*REACTION))
        return Input(pointer=(mark.x, mark.y))

    def _threatens(self, dropping: Dropping) -> bool:
        world = self._world
        doomed = any(
            math.dist((burst.x, burst.y), (dropping.x, dropping.y)) < burst.reach
            for burst in world.cannon.bursts
        )
        return not doomed and any(target.under(dropping.x) for target in world.survivors)

    def _burst(self, ball: Fireball) -> Input:
        due = ball.age >= ticks(FUSE) and ball.age * DT * FIREBALL_SPEED >= self._range
        return Input(pressed={"fire"}) if due else IDLE

    @staticmethod
    def _lead(dropping: Dropping) -> Point:
        flight = math.dist(PIVOT, (dropping.x, dropping.y)) / FIREBALL_SPEED
        return dropping.x, dropping.y + dropping.speed * flight
