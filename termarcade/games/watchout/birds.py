"""The birds: how they cross the sky, pick their spot, squat and let go."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from termarcade.engine.parts import Event
from termarcade.engine.units import DT, ticks
from termarcade.games.watchout.levels import HORIZON, WIDTH, Level, Target

LANES = (4.0, 15.0)
WINGS = 6
"""How far outside the field a bird is out of sight."""
CRUISE = (11.0, 17.0)
DASH = 32
"""The speed of a bird that has picked its spot."""
ARRIVALS = 0.5
"""Seconds between one new bird and the next."""
BIRD_SIZE = (8, 3)

SQUAT = 0.5
AIMED = 0.85
"""The share of drops that are meant for a target."""
UNEVENNESS = 0.45
"""The share by which the time between two drops may be off the level's own."""
DROPPING_RADIUS = 1.4
DROPPING_SHAPES = 4


@dataclass
class Dropping:
    x: float
    y: float
    speed: float
    shape: int = 0


@dataclass
class Bird:
    x: float
    y: float
    heading: int
    speed: float
    spot: float | None = None
    """Where it means to drop."""
    squatted: int = 0
    """For how many ticks."""

    def touches(self, x: float, y: float, radius: float) -> bool:
        across = max(0, abs(x - self.x) - BIRD_SIZE[0] / 2)
        down = max(0, abs(y - self.y) - BIRD_SIZE[1] / 2)
        return math.hypot(across, down) <= radius

    def fly(self) -> None:
        if self.spot is None:
            self.x += self.heading * self.speed * DT
            if not -WINGS <= self.x <= WIDTH + WINGS:
                self.heading = 1 if self.x < 0 else -1
        elif abs(self.spot - self.x) > DASH * DT:
            self.heading = 1 if self.spot > self.x else -1
            self.x += self.heading * DASH * DT
        else:
            self.x = self.spot
            self.squatted += 1

    def detour(self, spot: float) -> float:
        """How far out of its way a spot is. Birds would rather not turn round."""
        ahead = (spot - self.x) * self.heading
        return ahead if ahead >= 0 else WIDTH / 2 - ahead


class Flock:
    """A level's birds. Each crosses to and fro until it is downed, and then another comes."""

    def __init__(self, level: Level, chance: Random) -> None:
        self.birds: list[Bird] = []
        self.waiting = level.birds
        self._level = level
        self._chance = chance
        self._next_bird = 0.0
        self._next_drop = ARRIVALS

    @property
    def left(self) -> int:
        return self.waiting + len(self.birds)

    def step(self, targets: Sequence[Target], droppings: list[Dropping]) -> list[Event]:
        self._arrive()
        self._pick_spot(targets)
        events = []
        for bird in self.birds:
            bird.fly()
            if bird.squatted == 1:
                events.append(Event("squat", bird.x, bird.y))
            elif bird.squatted > ticks(SQUAT):
                droppings.append(self._let_go(bird))
                events.append(Event("drop", bird.x, bird.y))
        return events

    def flee(self) -> None:
        for bird in self.birds:
            bird.spot, bird.squatted = None, 0
            bird.x += bird.heading * DASH * DT
            bird.y -= DASH / 2 * DT

    def _arrive(self) -> None:
        self._next_bird -= DT
        if self._next_bird <= 0 and self.waiting and len(self.birds) < self._level.at_once:
            self._next_bird = ARRIVALS
            self.waiting -= 1
            heading = self._chance.choice((-1, 1))
            x = -WINGS if heading > 0 else WIDTH + WINGS
            uniform = self._chance.uniform
            self.birds.append(Bird(x, uniform(*LANES), heading, uniform(*CRUISE)))

    def _pick_spot(self, targets: Sequence[Target]) -> None:
        self._next_drop -= DT
        if self._next_drop > 0:
            return
        free = [bird for bird in self.birds if bird.spot is None]
        if not free:
            return
        chance = self._chance
        self._next_drop = self._level.gap * (1 + chance.uniform(-UNEVENNESS, UNEVENNESS))
        if chance.random() < AIMED:
            target = chance.choice(targets)
            spot = target.x + chance.uniform(-0.4, 0.4) * target.family.width
        else:
            spot = chance.uniform(WINGS, WIDTH - WINGS)
        min(free, key=lambda bird: bird.detour(spot)).spot = spot

    def _let_go(self, bird: Bird) -> Dropping:
        bird.spot, bird.squatted = None, 0
        y = bird.y + BIRD_SIZE[1]
        speed = (HORIZON - y) / self._level.fall
        return Dropping(bird.x, y, speed, self._chance.randrange(DROPPING_SHAPES))
