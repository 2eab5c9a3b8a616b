"""A table: people who gather for a match, and stay together for a rematch."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from termarcade.contest import Contest
from termarcade.engine.game import Game
from termarcade.engine.options import Refusal
from termarcade.storage.home import Home
from termarcade.ticket import Ticket

if TYPE_CHECKING:
    from termarcade.server.remote_arcade import RemoteArcade


@dataclass(eq=False)
class GameTable:
    game: Game
    size: int
    members: list[RemoteArcade] = field(default_factory=list)
    waiting: list[RemoteArcade] = field(default_factory=list)
    """The members who are at the table now, rather than in its match or looking at the result."""
    contest: Contest | None = None

    @property
    def in_play(self) -> bool:
        return bool(self.contest and not self.contest.done)

    @property
    def absent(self) -> list[RemoteArcade]:
        return [member for member in self.members if member not in self.waiting]

    @property
    def has_room(self) -> bool:
        return not self.in_play and len(self.members) < self.size

    @property
    def can_start(self) -> bool:
        try:
            return bool(self.ticket())
        except Refusal:
            return False

    def ticket(self) -> Ticket:
        """For those who are waiting. Raises Refusal if they are too few."""
        people = len(self.waiting)
        ticket = Ticket(self.game, self.game.setup(self.game.lineup(self.size, people)))
        if len(ticket.human_seats) > people:
            raise Refusal(f"{self.game.title} needs {len(ticket.human_seats)} players at a table.")
        return ticket

    def start(self, home: Home) -> None:
        ticket = self.ticket()
        seated = dict(zip(ticket.human_seats, self.waiting, strict=True))
        entrants = {seat: player.entrant(0) for seat, player in seated.items()}
        self.contest = Contest(ticket, entrants, home, shared=len(seated) > 1)
        self.waiting = []
        for seat, player in seated.items():
            player.guarded(player.attend, self.contest, [seat])

    def remove(self, player: RemoteArcade) -> None:
        self.members = [member for member in self.members if member is not player]
        self.waiting = [member for member in self.waiting if member is not player]
