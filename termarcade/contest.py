"""A match played in real time, by people whose scores and replay are kept."""

from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import Future
from typing import NamedTuple, Protocol

from termarcade.engine.canvas import Canvas
from termarcade.engine.clock import Clock
from termarcade.engine.match import Match
from termarcade.engine.parts import MILESTONE, Event, Result
from termarcade.engine.units import ticks
from termarcade.storage.boards import Standing
from termarcade.storage.files import DISK
from termarcade.storage.home import Home
from termarcade.storage.recording import Heading
from termarcade.storage.replays import Recorder
from termarcade.storage.scores import Entry, Who, new_id, now
from termarcade.ticket import Ticket

AFTERGLOW = ticks(1)
"""How long the picture runs on after the end. The score does not wait for it."""
_DESERTED = "deserted"


class Entrant(NamedTuple):
    who: Who
    player: str = ""
    """Whose last game the replay becomes."""


class View(Protocol):
    def frame(self) -> None: ...
    def finished(self) -> None: ...
    def failed(self, error: Exception) -> None: ...


class Contest:
    """With no entrants, as in a demonstration, it keeps nothing."""

    def __init__(
        self, ticket: Ticket, entrants: Mapping[int, Entrant], home: Home, shared: bool = False
    ) -> None:
        self.ticket = ticket
        self.shared = shared
        """Whether people at several terminals are playing, so that none of them may stop it."""
        self.entrants = dict(entrants)
        self.match = Match(ticket.game, ticket.setup, ticket.pick_seed())
        self.views: list[View] = []
        self.tick = 0
        self.done = False
        self.saving: Future[Standing] | None = None
        """The latest save."""
        self.entry_ids = [new_id() for _ in ticket.setup.seats]
        self.names = [
            entrants[seat].who.name if seat in entrants else f"CPU {seat + 1}"
            for seat in range(len(ticket.setup.seats))
        ]
        self._home = home
        self._clock = Clock(self._tick, self._frame)
        self._camera: View | None = None
        self._holds: set[object] = set()
        self._away: set[int] = set()
        self._gone: dict[int, Entrant] = {}
        """Those who were cut off. They keep their share in a team's score."""
        self._scorers: set[str] = set()
        self._ended_at: int | None = None
        self._when = now()
        heading = Heading(ticket.game.name, ticket.key.title, self.entry_ids)
        self._recorder = Recorder(home.replays.folder, heading) if entrants else None
        self.match.watchers.append(self._note)

    @property
    def held(self) -> bool:
        return not self._clock.running

    def hold(self, reason: object) -> None:
        """Pause until this reason, and every other, is released."""
        if not self.shared or reason is _DESERTED:
            self._holds.add(reason)
            self._clock.stop()
            self._frame()

    def release(self, reason: object = None) -> None:
        self._holds.discard(reason)
        if not self._holds and not self.done:
            self._clock.start()

    def step_away(self, seats: Sequence[int]) -> None:
        """Bots mind these seats. With nobody left at the keys, even a shared match waits."""
        self._away.update(seats)
        for seat in seats:
            self.match.seats[seat] = self.match.bot(seat)
        if self.entrants.keys() <= self._away:
            self.hold(_DESERTED)

    def come_back(self, seats: Sequence[int]) -> None:
        self._away.difference_update(seats)
        self.release(_DESERTED)

    def hurry(self) -> bool:
        return self._clock.hurry()

    def record(self, view: View, canvas: Canvas) -> None:
        """The replay shows what the first player to draw saw, for as long as they stay."""
        if self._camera not in self.views:
            self._camera = view
        if self._recorder and view is self._camera:
            self._recorder.add(self.tick, canvas)

    def result_of(self, seat: int) -> Result:
        results = self.match.world.results()
        return next((result for result in results if seat in result.seats), results[0])

    def rename(self, seat: int, who: Who) -> None:
        self.entrants[seat] = self.entrants[seat]._replace(who=who)
        self._save(self.entrants)

    def withdraw(self, seats: Sequence[int]) -> None:
        """These players quit, and save nothing more. With nobody left, the contest ends."""
        if not self.match.world.over:
            for seat in seats:
                self.entrants.pop(seat, None)
        if not self.entrants or (seats and not self.shared):
            self._finish()
        elif seats and not self.match.world.over:
            self.step_away(seats)

    def settle(self, seats: Sequence[int]) -> None:
        """These players are gone, through no wish of theirs. Keep their scores as they stand."""
        if seats and not self.done and self._ended_at is None:
            self._when = now()
            self._save(seats)
        if self.shared and set(self.entrants) - set(seats):
            self._gone |= {seat: self.entrants[seat] for seat in seats if seat in self.entrants}
            self.withdraw(seats)
        elif seats:
            self._finish()

    def _tick(self) -> None:
        self.tick += 1
        try:
            self.match.step()
        except Exception as error:
            for view in tuple(self.views):
                view.failed(error)
            self.settle(list(self.entrants))
            self._finish()
        if self._ended_at is not None and self.tick >= self._ended_at + AFTERGLOW:
            self._frame()
            self._finish()

    def _note(self, events: Sequence[Event]) -> None:
        ended = self._ended_at is None and self.match.world.over
        if ended:
            self._ended_at = self.tick
        if ended or any(event.kind == MILESTONE for event in events):
            self._when = now()
            self._save(self.entrants)

    def _frame(self) -> None:
        for view in tuple(self.views):
            view.frame()

    def _save(self, seats: Collection[int]) -> None:
        entries, credited = [], self._gone | self.entrants
        for result in self.match.world.results():
            if self.entrants.keys() & seats & set(result.seats):
                team = [credited[seat] for seat in result.seats if seat in credited]
                entries.append(self._entry(result, [member.who for member in team]))
                self._scorers.update(member.player for member in team)
        if entries:
            self.saving = DISK.submit(self._home.boards.save, self.ticket.key, entries)

    def _entry(self, result: Result, team: list[Who]) -> Entry:
        first, *partners = team
        return Entry(
            first.name,
            first.guest,
            first.owner,
            id=self.entry_ids[result.seats[0]],
            score=result.score,
            when=self._when,
            tiebreak=tuple(+figure for figure in result.tiebreak),
            details=dict(result.details),
            partners=tuple(partners),
        )

    def _finish(self) -> None:
        if self.done:
            return
        self.done = True
        self._clock.stop()
        if recorder := self._recorder:
            self._recorder = None
            recorder.finish()
            if saved := self.saving:
                players = list(self._scorers)
                keep = self._home.replays.keep
                DISK.submit(lambda: keep(recorder, saved.result(), self.entry_ids, players))
            else:
                recorder.discard()
        for view in tuple(self.views):
            view.finished()
