"""One game being played: a world, whoever sits in its seats, and whoever watches."""

from collections.abc import Callable, Sequence
from random import Random

from termarcade.engine.game import HUMAN, Game, Setup
from termarcade.engine.parts import Event, Painter, Seat, World

STAND_IN = "normal"
"""The grade of a bot that plays a person's seat."""


class Match:
    """It starts with a bot in every seat; people take theirs by replacing one in `seats`."""

    def __init__(self, game: Game, setup: Setup, seed: int) -> None:
        self.game = game
        self.setup = setup
        self.seed = seed
        self.parts = game.parts()
        self.world: World = self.parts.world(setup.rules, Random(seed))
        self.seats = [self.bot(seat) for seat in range(len(setup.seats))]
        self.watchers: list[Callable[[Sequence[Event]], None]] = []
        self.ticks = 0

    def bot(self, seat: int) -> Seat:
        grade = self.setup.seats[seat]
        chance = Random(f"{self.seed} {seat}")
        return self.parts.bot(self.world, seat, STAND_IN if grade == HUMAN else grade, chance)

    def painter(self) -> Painter:
        return self.parts.painter(self.world)

    def step(self) -> None:
        """One tick. After the end only the watchers get it, so that the last explosion plays."""
        events = []
        if not self.world.over:
            events = self.world.step([seat() for seat in self.seats])
            self.ticks += 1
        for watcher in tuple(self.watchers):
            watcher(events)

    def run(self, most_ticks: int) -> None:
        """Play at full speed, to the end or for so many ticks."""
        while self.ticks < most_ticks and not self.world.over:
            self.step()
