"""The rules of Tribute to Lemmings: keep one lemming alive under falling bombs."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from termarcade.engine.controls import Input
from termarcade.engine.parts import Event, Result
from termarcade.engine.units import DT, TICKS_PER_SECOND, clamp, ticks
from termarcade.games.lemmings.ground import (
    GROUND,
    SPOTS,
    WALL,
    WIDTH,
    reachable,
    spots_between,
    x_of,
)
from termarcade.games.lemmings.hazards import BOMB, LEVELS, STALACTITE, Hazard, Kind, Level

LIVES = 3
BLINK = 1
HALF_WIDTH = 2
HEIGHT = 10
"""Of the lemming's hit box, which leaves out its hair."""
HEADINGS = {"stop": 0, "left": -1, "right": 1}

FIRST_AIM = 1.5
AIM_INTERVAL = 2.5
"""This often a bomb is dropped right over the lemming, so that no place is safe for long."""
ELBOW_ROOM = 1.5
"""The way through is wider than the lemming by this much on each side."""
SPACING = 8
"""A random drop keeps this far from the one before, so that neither hides the other."""


@dataclass(slots=True)
class Lemming:
    spot: int = SPOTS // 2
    heading: int = 0
    lives: int = LIVES
    blinking: int = 0
    """Ticks for which it cannot be hurt."""

    @property
    def x(self) -> float:
        return x_of(self.spot)

    def steer(self, controls: Input) -> None:
        for control, heading in HEADINGS.items():
            if control in controls.pressed:
                self.heading = heading

    def walk(self) -> None:
        if not 0 <= self.spot + self.heading < SPOTS:
            self.heading = -self.heading
        self.spot += self.heading
        self.blinking = max(0, self.blinking - 1)


class Bombardment:
    def __init__(self, _: None, random: Random) -> None:
        self.random = random
        self.tick = 0
        self.lemming = Lemming()
        self.hazards: list[Hazard] = []
        self.danger: dict[int, int] = {}
        """The spots that what is falling will threaten, by tick."""
        self.stage = 0
        """The level, as an index of LEVELS."""
        self.level_began = 0
        self._owed = {BOMB: 1.0, STALACTITE: 0.0}
        self._next_aim = ticks(FIRST_AIM)
        self._events: list[Event] = []

    @property
    def over(self) -> bool:
        return not self.lemming.lives

    @property
    def level(self) -> Level:
        return LEVELS[self.stage]

    @property
    def level_seconds(self) -> float:
        return (self.tick - self.level_began) / TICKS_PER_SECOND

    @property
    def pace(self) -> float:
        """How much thicker and faster things come than when the level began."""
        return 1 + self.level_seconds / self.level.doubling

    @property
    def seconds(self) -> float:
        """The time alive, in whole tenths."""
        return self.tick * 10 // TICKS_PER_SECOND / 10

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        self._events = []
        self.danger.pop(self.tick, None)
        self.tick += 1
        self._change_level()
        self.lemming.steer(inputs[0])
        self.lemming.walk()
        self._fall()
        self._rain()
        return self._events

    def results(self) -> list[Result]:
        return [Result(self.seconds, {"Level": self.stage + 1}, headline="KABOOM!")]

    def drop(self, kind: Kind, x: float) -> bool:
        """Let something fall here, unless that would leave the lemming no way through."""
        speed = kind.haste * (GROUND - BOMB.start) * self.pace * DT / self.level.fall
        hazard = Hazard(kind, x, speed, self.tick)
        reach = kind.half_width + HALF_WIDTH + ELBOW_ROOM
        spots = spots_between(x - reach, x + reach)
        danger = dict(self.danger)
        for tick in range(hazard.reaches(GROUND - HEIGHT), hazard.reaches() + 1):
            danger[tick] = danger.get(tick, 0) | spots
        if not reachable(1 << self.lemming.spot, danger, range(self.tick + 1, max(danger) + 1)):
            return False
        self.danger = danger
        self.hazards.append(hazard)
        if kind.warning:
            self._events.append(Event("wobble", x, kind.start))
        return True

    def _change_level(self) -> None:
        if self.level_seconds >= self.level.seconds:
            self.stage += 1
            self.level_began = self.tick
            self._events.append(Event("level", value=self.stage))

    def _fall(self) -> None:
        lemming = self.lemming
        for hazard in tuple(self.hazards):
            depth = hazard.depth(self.tick)
            if depth < GROUND - HEIGHT:
                continue
            touching = abs(hazard.x - lemming.x) < hazard.kind.half_width + HALF_WIDTH
            hurts = touching and depth < GROUND and not lemming.blinking
            if hurts or depth >= GROUND:
                self.hazards.remove(hazard)
                self._events.append(Event(hazard.kind.name, hazard.x, min(depth, GROUND)))
            if hurts:
                lemming.lives -= 1
                lemming.blinking = ticks(BLINK)
                kind = "hit" if lemming.lives else "explode"
                self._events.append(Event(kind, lemming.x, GROUND - HEIGHT / 2, lemming.lives))

    def _rain(self) -> None:
        """What cannot be dropped in this tick stays owed, and is tried elsewhere in the next."""
        for kind, rate in self.level.rates.items():
            self._owed[kind] = min(2, self._owed[kind] + rate * self.pace * DT)
            if self._owed[kind] >= 1 and (self._drop_aimed(kind) or self._drop_anywhere(kind)):
                self._owed[kind] -= self.random.uniform(0.6, 1.4)

    def _drop_aimed(self, kind: Kind) -> bool:
        if kind is not BOMB or self.tick < self._next_aim or not self.drop(kind, self.lemming.x):
            return False
        self._next_aim = self.tick + ticks(AIM_INTERVAL / self.pace)
        return True

    def _drop_anywhere(self, kind: Kind) -> bool:
        x = clamp(self.random.uniform(0, WIDTH), WALL, WIDTH - WALL)
        crowded = self.hazards and abs(self.hazards[-1].x - x) < SPACING
        return not crowded and self.drop(kind, x)
