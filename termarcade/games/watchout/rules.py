"""The rules of Watch Out Below!: the fight for a level, and the screens between the levels."""

import math
from collections.abc import Iterable, Sequence
from enum import Enum
from random import Random

from termarcade.engine.controls import Input
from termarcade.engine.parts import Event, Result
from termarcade.engine.units import DT, clamp, ticks
from termarcade.games.watchout.birds import DROPPING_RADIUS, Dropping, Flock
from termarcade.games.watchout.cannon import FIREBALL_RADIUS, PIVOT, Cannon
from termarcade.games.watchout.levels import GROUND, LEVELS, Target, level, line_up

QUOTA = 20
BURN_POINTS = 5
TARGET_POINTS = 25

CEASEFIRE = 1.0
"""Seconds without a shot before the choice is offered, so that no stray click can make it."""
DRAIN_START, DRAIN_END = 0.8, 2.8
"""When the counter runs down, in seconds into the Splat screen."""


class Phase(Enum):
    """Its value is also the kind of the event that starts it."""

    TITLE = "title"
    OPENING = "opening"
    PLAY = "play"
    WON = "won"
    CLOSING = "closing"
    CHOICE = "choice"
    LOST = "lost"
    SPLAT = "splat"


FIGHT = (Phase.PLAY, Phase.WON, Phase.LOST)
"""The phases in which the field is in view. The others are splash screens."""
PASSING = {
    Phase.TITLE: (0, 3),
    Phase.OPENING: (0.2, 4.5),
    Phase.WON: (1.4, 1.4),
    Phase.CLOSING: (1, 4.5),
    Phase.LOST: (1, 1),
    Phase.SPLAT: (DRAIN_END + 0.2, 4.5),
}
"""The phases that pass: after how many seconds at a key, and after how many by themselves."""


class World:
    def __init__(self, _: None, chance: Random) -> None:
        self._chance = chance
        self.over = False
        self.score = 0
        self.forfeit = 0
        """The points that were lost with the last target."""
        self.total_burned = 0
        self.phase = Phase.TITLE
        self.age = 0
        """Of the phase, in ticks."""
        self._quiet = 0
        self.set_level(1)

    def set_level(self, number: int) -> None:
        self.level = level(number)
        self.targets = line_up(number, self._chance)
        self.flock = Flock(self.level, self._chance)
        self.cannon = Cannon(self.level.burst)
        self.droppings: list[Dropping] = []
        self.stains: list[float] = []
        self.burned = 0
        self.has_nuke = True

    @property
    def survivors(self) -> list[Target]:
        return [target for target in self.targets if target.clean]

    @property
    def choosing(self) -> bool:
        """Whether the player can now bank or risk."""
        return self.phase is Phase.CHOICE and self._quiet >= ticks(CEASEFIRE)

    @property
    def counter(self) -> int:
        """The score as shown, which takes a while to drain."""
        if self.phase is Phase.SPLAT:
            share = (DRAIN_END - self.age * DT) / (DRAIN_END - DRAIN_START)
            return round(self.forfeit * clamp(share, 0, 1) / BURN_POINTS) * BURN_POINTS
        return self.score + self.forfeit

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        controls = inputs[0]
        self.age += 1
        if self.phase is Phase.PLAY:
            return self._play(controls)
        if self.phase is Phase.CHOICE:
            return self._choose(controls)
        return self._watch(controls)

    def results(self) -> list[Result]:
        if not self.survivors:
            ending, headline = "Splat", "SPLAT!"
        elif self.over:
            ending, headline = "Banked", "BANKED!"
        else:
            ending, headline = "Stopped", "GAME OVER"
        number, burned = self.level.number, self.total_burned
        details: dict[str, str | int] = {"Level": number, "Burned": burned, "Ending": ending}
        return [Result(self.score, details, (number, burned), headline=headline)]

    def _play(self, controls: Input) -> list[Event]:
        events = []
        self.cannon.aim(controls, self.droppings)
        if "fire" in controls.pressed:
            events += self.cannon.trigger()
        if "nuke" in controls.pressed:
            events += self._nuke()
        self.cannon.advance()
        events += self.flock.step(self.survivors, self.droppings)
        events += self._burn(self._in_flames())
        events += self._down_birds()
        events += self._fall()
        events += self._judge()
        return events

    def _nuke(self) -> list[Event]:
        """It is not wasted on a clear sky."""
        if not (self.has_nuke and self.droppings):
            return []
        self.has_nuke = False
        return [Event("nuke", *PIVOT), *self._burn(list(self.droppings))]

    def _in_flames(self) -> list[Dropping]:
        flames = self.cannon.flames()
        return [
            dropping
            for dropping in (self.droppings if flames else ())
            if any(
                math.dist(centre, (dropping.x, dropping.y)) <= radius + DROPPING_RADIUS
                for centre, radius in flames
            )
        ]

    def _burn(self, droppings: Iterable[Dropping]) -> list[Event]:
        events = []
        for dropping in droppings:
            self.droppings.remove(dropping)
            self.burned += 1
            self.total_burned += 1
            self.score += BURN_POINTS
            events.append(Event("burn", dropping.x, dropping.y, BURN_POINTS))
        return events

    def _down_birds(self) -> list[Event]:
        ball = self.cannon.fireball
        if ball is None:
            return []
        hit = [bird for bird in self.flock.birds if bird.touches(ball.x, ball.y, FIREBALL_RADIUS)]
        for bird in hit:
            self.flock.birds.remove(bird)
        return [Event("down", bird.x, bird.y, bird.heading) for bird in hit]

    def _fall(self) -> list[Event]:
        events = []
        for dropping in list(self.droppings):
            dropping.y += dropping.speed * DT
            if landing := self._land(dropping):
                self.droppings.remove(dropping)
                events.append(landing)
        return events

    def _land(self, dropping: Dropping) -> Event | None:
        for target in self.targets:
            if target.clean and target.under(dropping.x) and dropping.y >= target.top:
                target.clean = False
                return Event("squelch", target.x, target.foot, text=target.name)
        if dropping.y < GROUND:
            return None
        self.stains.append(dropping.x)
        return Event("stain", dropping.x, GROUND)

    def _judge(self) -> list[Event]:
        survivors = self.survivors
        if not survivors:
            self.forfeit, self.score = self.score, 0
            return self._enter(Phase.LOST)
        if self.burned < QUOTA and (self.flock.left or self.droppings):
            return []
        self.droppings.clear()
        self.score += TARGET_POINTS * len(survivors)
        bonuses = [Event("bonus", target.x, target.top, TARGET_POINTS) for target in survivors]
        return bonuses + self._enter(Phase.WON)

    def _watch(self, controls: Input) -> list[Event]:
        """A tick of a phase that passes."""
        if self.phase in (Phase.WON, Phase.LOST):
            self.cannon.advance()
            self.flock.flee()
        soonest, latest = PASSING[self.phase]
        if self.age >= ticks(soonest if controls.pressed else latest):
            return self._move_on()
        if self.phase is Phase.SPLAT and self.age == ticks(DRAIN_START) and self.forfeit:
            return [Event("drain")]
        return []

    def _move_on(self) -> list[Event]:
        match self.phase:
            case Phase.TITLE:
                return self._enter(Phase.OPENING)
            case Phase.OPENING:
                return self._enter(Phase.PLAY)
            case Phase.WON:
                return self._enter(Phase.CLOSING)
            case Phase.CLOSING if self.level.number < len(LEVELS):
                return self._next_level()
            case Phase.CLOSING:
                return self._enter(Phase.CHOICE)
            case Phase.LOST:
                return self._enter(Phase.SPLAT)
        self.over = True
        return []

    def _choose(self, controls: Input) -> list[Event]:
        if not self.choosing:
            self._quiet = 0 if "fire" in controls.pressed else self._quiet + 1
        elif "bank" in controls.pressed:
            self.over = True
            return [Event("bank", value=self.score)]
        elif "risk" in controls.pressed:
            return self._next_level()
        return []

    def _next_level(self) -> list[Event]:
        self.set_level(self.level.number + 1)
        return self._enter(Phase.OPENING)

    def _enter(self, phase: Phase) -> list[Event]:
        self.phase = phase
        self.age = self._quiet = 0
        return [Event(phase.value)]
