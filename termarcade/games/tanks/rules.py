"""A match of Tanks: rounds, points, the freeze between rounds, and the results.

A round itself is an `Arena`.
"""

from collections.abc import Sequence
from random import Random

from termarcade.engine.controls import Input
from termarcade.engine.game import HUMAN
from termarcade.engine.parts import Event, Result
from termarcade.engine.units import DT, minutes, ticks
from termarcade.games.tanks.arena import Arena
from termarcade.games.tanks.keys import PLACE
from termarcade.games.tanks.lineup import Terms

FAST_FORWARD = 5
"""Ticks of the round to one of the clock."""
MOURNING = ticks(0.75)
"""How long after the last human's death a key still counts as part of the fight."""


class Battle:
    def __init__(self, terms: Terms, random: Random) -> None:
        self.terms = terms
        self.random = random
        self.arena = Arena(terms, random)
        self.humans = [seat for seat, who in enumerate(terms.seats) if who == HUMAN]
        self.points = [0] * len(terms.seats)
        self.round = 1
        self.played = 0
        """Ticks of play, whether watched or fast-forwarded."""
        self.pace = 1
        self.frozen_for = 0
        self.over = False
        self._unattended = 0

    def step(self, inputs: Sequence[Input]) -> list[Event]:
        if self.arena.over:
            return self._stay_frozen()
        self._set_pace(inputs)
        events = []
        for _ in range(self.pace):
            events += self.arena.step(inputs)
            self.played += 1
            if self.arena.over:
                return [*events, self._award_point()]
            if self.pace > 1:
                inputs = [Input(keys.held - keys.pressed) for keys in inputs]
        return events

    @property
    def may_fast_forward(self) -> bool:
        return self._unattended >= MOURNING and not self.arena.over

    @property
    def survivors(self) -> list[int]:
        """The seats of the team that is left at the end of a round, its dead included."""
        teams = {tank.team for tank in self.arena.living()}
        return [tank.seat for tank in self.arena.tanks if tank.team in teams]

    @property
    def champions(self) -> list[int]:
        return [seat for seat, won in enumerate(self.points) if won >= self.terms.points_to_win]

    def results(self) -> list[Result]:
        leader = self.points.index(max(self.points))
        return [self._result(seat) for seat in self.humans or [leader]]

    def _result(self, seat: int) -> Result:
        teams, seconds = self.terms.teams, self.played * DT
        rivals = (won for won, team in zip(self.points, teams, strict=True) if team != teams[seat])
        margin = self.points[seat] - max(rivals)
        details = {"Margin": f"{margin:+}" if margin else "0", "Time": minutes(seconds)}
        tiebreak = (margin, -round(seconds, 2))
        return Result(self.points[seat], details, tiebreak, (seat,), self._headline())

    def _headline(self) -> str:
        champions = self.champions
        if not champions:
            return "GAME OVER"
        if len(self.humans) == 1 and self.humans[0] in champions:
            return "YOU WIN"
        names = " AND ".join(self.terms.colours[seat].upper() for seat in champions)
        return f"{names} WIN{'S' * (len(champions) == 1)}"

    def _set_pace(self, inputs: Sequence[Input]) -> None:
        """Place does not fast-forward, because the dead use their instants with it."""
        tanks = self.arena.tanks
        if not self.humans or any(tanks[seat].alive for seat in self.humans) or self.arena.masked:
            self._unattended, self.pace = 0, 1
            return
        self._unattended += 1
        if self.may_fast_forward and any(inputs[seat].pressed - {PLACE} for seat in self.humans):
            self.pace = FAST_FORWARD

    def _award_point(self) -> Event:
        self.pace = 1
        winners = self.survivors
        for seat in winners:
            self.points[seat] += 1
        return Event("victory" if self.champions else "point" if winners else "draw")

    def _stay_frozen(self) -> list[Event]:
        self.frozen_for += 1
        if self.frozen_for < self.terms.freeze:
            return []
        if self.champions:
            self.over = True
            return []
        self.arena = Arena(self.terms, self.random)
        self.round += 1
        self.frozen_for = self._unattended = 0
        return [Event("round", value=self.round)]
