"""The lobby: tables to join or open, games to watch, and who is here."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine.game import Game
from termarcade.engine.picture import Picture, enlarged
from termarcade.server.live_page import LivePage
from termarcade.ui.palette import GOLD, QUIET, SKY, TEXT
from termarcade.ui.sketch import Sketch, Sketched, width_of
from termarcade.ui.table import Column, Row, Table
from termarcade.ui.widgets import Art, Hints, PushButton, Title

_COLUMNS = (Column(""), Column("Game"), Column("Who"))
_MORE = "and {} more"


class Listing(NamedTuple):
    subject: object
    game: Game
    row: Row
    choose: Callable[[], object]


class Roster(Sketched):
    """As many names as fit, each with the colour of the game that its player is in."""

    names: Sequence[tuple[str, int]] = ()

    def show(self, names: Sequence[tuple[str, int]]) -> None:
        if names != self.names:
            self.names = names
            self.refresh()

    def draw(self, sketch: Sketch) -> None:
        x = sketch.text(0, 0, f"{len(self.names)} HERE ", QUIET)
        sketch.text(x, 0, "─" * (sketch.width - x), QUIET)
        x, y, last = 0, 1, sketch.height - 1
        for n, (name, colour) in enumerate(self.names):
            needed, more = width_of(name) + 2, _MORE.format(len(self.names) - n)
            if y < last and x + needed > sketch.width:
                x, y = 0, y + 1
            if y == last and x + needed + len(more) + 3 > sketch.width:
                sketch.text(x, y, more, QUIET)
                return
            x = sketch.text(sketch.text(x, y, "● ", colour), y, name) + 3


class Lobby(LivePage):
    AUTO_FOCUS = "Table"

    def __init__(self) -> None:
        super().__init__()
        self._listings = self._listed()
        self._poster = Art(self._chosen_poster)
        self._roster = Roster()
        self._table = Table(lambda n: self._listings[n].choose(), lambda _: self._poster.refresh())

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            yield Title("Lobby", colour=SKY)
            yield Horizontal(self._poster, self._table, id="offers")
            yield self._roster
            with Horizontal(classes="buttons"):
                yield PushButton("Back", self.back)
        yield Hints(("↑↓", "choose"), ("Enter", "join, open or watch"), ("Esc", "menu"))

    def back(self) -> None:
        self.app.open_menu()

    def update(self) -> None:
        """The cursor stays on what it was on, however the rows shift round it."""
        before, self._listings = self._listings, self._listed()
        rows = [listing.row for listing in self._listings]
        if not self._table.count or rows != [listing.row for listing in before]:
            chosen = before[self._table.cursor].subject
            cursor = next((n for n, now in enumerate(self._listings) if now.subject is chosen), 0)
            self._table.show(_COLUMNS, len(rows), rows.__getitem__, cursor)
        self._roster.show(list(self._names()))

    def _chosen_poster(self) -> Picture:
        return enlarged(self._listings[self._table.cursor].game.posters[1], 1 + self.large)

    def _listed(self) -> list[Listing]:
        return [*self._to_join(), *self._to_open(), *self._to_watch()]

    def _to_join(self) -> Iterator[Listing]:
        for table in self.app.hall.tables:
            if table.has_room:
                names = ", ".join(member.label for member in table.members)
                cells = ["Join", table.game.title, f"{len(table.members)}/{table.size} {names}"]
                yield Listing(table, table.game, Row(cells, GOLD), partial(self.app.join, table))

    def _to_open(self) -> Iterator[Listing]:
        for game in self.app.games.values():
            if sizes := sorted(game.table_sizes):
                seats = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
                row = Row(["Open", game.title, f"a table for {seats}"], TEXT)
                yield Listing(game, game, row, partial(self.app.open_table, game))

    def _to_watch(self) -> Iterator[Listing]:
        for contest in self.app.hall.contests:
            game = contest.ticket.game
            names = ", ".join(entrant.who.label for entrant in contest.entrants.values())
            row = Row(["Watch", game.title, names], SKY)
            yield Listing(contest, game, row, partial(self.app.spectate, contest))

    def _names(self) -> Iterator[tuple[str, int]]:
        yield f"{self.app.label} (you)", GOLD
        for player in self.app.hall.players:
            if player is not self.app:
                yield player.label, player.game.colour if player.contest else QUIET
