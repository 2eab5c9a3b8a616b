"""The lobby, which shows who is here and what is being played, and the room at a table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine.options import Refusal
from termarcade.server.tables import GameTable
from termarcade.ui.page import Page
from termarcade.ui.palette import GOLD, QUIET, SKY, TEXT
from termarcade.ui.table import Column, Row, Table
from termarcade.ui.widgets import Button, Hints, Notice, Selector, Title

if TYPE_CHECKING:
    from termarcade.server.remote_arcade import RemoteArcade


class Listing(NamedTuple):
    subject: object
    row: Row
    choose: Callable[[], object] = lambda: None


class LivePage(Page):
    """A page that follows the hall's news."""

    if TYPE_CHECKING:
        app: RemoteArcade

    def update(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._listener = partial(self.app.guarded, self.update)
        self.app.hall.listeners.add(self._listener)
        self.update()

    def on_unmount(self) -> None:
        self.app.hall.listeners.discard(self._listener)


class Lobby(LivePage):
    AUTO_FOCUS = "Table"

    def __init__(self) -> None:
        super().__init__()
        self._listings: list[Listing] = []
        self._table = Table(lambda index: self._listings[index].choose())

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            yield Title("Lobby", colour=SKY)
            yield self._table
            with Horizontal(classes="buttons"):
                yield Button("Back", self.back)
        yield Hints(("↑↓", "choose"), ("Enter", "join, open or watch"), ("Esc", "menu"))

    def back(self) -> None:
        self.app.open_menu()

    def update(self) -> None:
        chosen = self._listings[self._table.cursor].subject if self._listings else None
        self._listings = listings = [*self._tables(), *self._games(), *self._idlers()]
        cursor = next((n for n, listing in enumerate(listings) if listing.subject is chosen), 0)
        columns = [Column(""), Column("Game"), Column("Who")]
        self._table.show(columns, len(listings), lambda index: listings[index].row, cursor)

    def _tables(self) -> list[Listing]:
        app = self.app
        listings = []
        for table in app.hall.tables:
            if table.has_room:
                names = ", ".join(member.label for member in table.members)
                cells = ["Join", table.game.title, f"{len(table.members)}/{table.size}: {names}"]
                listings.append(Listing(table, Row(cells, GOLD), partial(app.join, table)))
        for game in app.games.values():
            if sizes := sorted(game.table_sizes):
                seats = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
                row = Row(["Open a table", game.title, f"{seats} seats"], TEXT)
                listings.append(Listing(game, row, partial(app.open_table, game)))
        return listings

    def _games(self) -> list[Listing]:
        contests = {player.contest: None for player in self.app.hall.players}
        return [
            Listing(
                contest,
                Row(
                    [
                        "Watch",
                        contest.ticket.game.title,
                        ", ".join(e.who.label for e in contest.entrants.values()),
                    ],
                    SKY,
                ),
                partial(self.app.spectate, contest),
            )
            for contest in contests
            if contest
        ]

    def _idlers(self) -> list[Listing]:
        return [
            Listing(
                player, Row(["Here", "", player.label + " (you)" * (player is self.app)], QUIET)
            )
            for player in self.app.hall.players
            if not player.contest and not player.table
        ]


class TableRoom(LivePage):
    AUTO_FOCUS = "#start"

    def __init__(self, table: GameTable) -> None:
        super().__init__()
        self._table = table
        self._seats = Notice(ink=TEXT, id="seats")
        self._advice = Notice(id="trouble")
        sizes = [str(size) for size in sorted(table.game.table_sizes)]
        self._sizes = Selector(sizes, str(table.size), self._resize, "{} seats".format)

    def compose(self) -> ComposeResult:
        game = self._table.game
        with Vertical(id="room"):
            yield Title(game.title, game.marquee, colour=game.colour)
            yield self._seats
            if len(game.table_sizes) > 1:
                yield self._sizes
            yield self._advice
            with Horizontal(classes="buttons"):
                yield Button("Start", self.submit, id="start")
                yield Button("How to play", lambda: self.app.open_help(game))
                yield Button("Leave", self.back)
        yield Hints(("Enter", "start"), ("Esc", "leave the table"))

    def update(self) -> None:
        table = self._table
        seats = [
            member.label
            + " (you)" * (member is self.app)
            + " (not back yet)" * (member not in table.waiting)
            for member in table.members
        ]
        seats += ["free"] * (table.size - len(seats))
        self._seats.say("\n".join(f"Seat {n}   {who}" for n, who in enumerate(seats, 1)), TEXT)
        self._sizes.value = str(table.size)
        self._sizes.refresh()
        try:
            bots = table.size > len(table.ticket().human_seats)
            self._advice.say("Others can join from the lobby. Bots take the free seats." * bots)
        except Refusal:
            self._advice.say("Waiting for another player, who can join from the lobby.")

    def submit(self) -> None:
        try:
            self.app.start_table()
        except Refusal as refusal:
            self._advice.complain(refusal)

    def back(self) -> None:
        self.app.open_lobby()

    def _resize(self, size: str) -> None:
        self._table.size = max(int(size), len(self._table.members))
        self.app.hall.changed()
