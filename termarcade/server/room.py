"""The room at a table, in which its members wait for the match."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine.colour import BLACK, mix
from termarcade.engine.options import Refusal
from termarcade.engine.picture import enlarged, from_rows
from termarcade.server.live_page import LivePage
from termarcade.server.tables import GameTable
from termarcade.ui.palette import BRIGHT, GOLD, QUIET, SKY, TEXT
from termarcade.ui.sketch import Sketch, Sketched
from termarcade.ui.widgets import Hints, Notice, PushButton, Selector, Title

_PERSON = """
    ...####...
    ..######..
    ..######..
    ...####...
    ..........
    ..++++++..
    .++++++++.
    .++++++++.
"""
_BOT = """
    ....++....
    .########.
    +#..##..#+
    +########+
    .##....##.
    .########.
    ....++....
    ..++++++..
"""
_CHAIR = """
    ..++++++..
    ..++++++..
    ..++++++..
    ..+....+..
    .########.
    .########.
    .+......+.
    .+......+.
"""


class Card(NamedTuple):
    figure: str
    colour: int
    name: str
    status: str


class Seats(Sketched):
    """A row of cards, one for each seat."""

    cards: Sequence[Card] = ()

    def show(self, cards: Sequence[Card]) -> None:
        if cards != self.cards:
            self.cards = cards
            self.refresh()

    def draw(self, sketch: Sketch) -> None:
        pitch = sketch.width // max(4, len(self.cards))
        left = (sketch.width - pitch * len(self.cards) + 1) // 2
        for n, card in enumerate(self.cards):
            self._draw_card(sketch, left + n * pitch, pitch - 1, f" Seat {n + 1} ", card)

    def _draw_card(self, sketch: Sketch, x: int, width: int, heading: str, card: Card) -> None:
        inside, middle, bottom = width - 2, x + width // 2, sketch.height - 1
        sides = [f"│{' ' * inside}│"] * (bottom - 1)
        for y, line in enumerate([f"╭{heading:─^{inside}}╮", *sides, f"╰{'─' * inside}╯"]):
            sketch.text(x, y, line, card.colour)
        inks = {"#": card.colour, "+": mix(card.colour, BLACK, 0.15)}
        figure = from_rows(map(inks.get, row) for row in card.figure.split())
        figure = enlarged(figure, 1 + self.screen.has_class("large"))
        sketch.picture(middle - figure.width // 2, 2, figure)
        ink = BRIGHT if card.figure == _PERSON else QUIET
        sketch.text(middle, bottom - 2, card.name, ink, align="centre", most=inside)
        sketch.text(middle, bottom - 1, card.status, card.colour, align="centre", most=inside)


class TableRoom(LivePage):
    AUTO_FOCUS = "#begin"

    def __init__(self, table: GameTable) -> None:
        super().__init__()
        self._table = table
        self._seats = Seats()
        self._advice = Notice(id="trouble")
        self._begin = PushButton("Start", self.submit, id="begin")
        self._impatient = PushButton("Start without them", self._start)
        sizes = [str(size) for size in sorted(table.game.table_sizes)]
        self._sizes = Selector(sizes, str(table.size), self._resize, "{} seats".format)

    def compose(self) -> ComposeResult:
        game = self._table.game
        with Vertical(id="gathering"):
            yield Title(game.title, game.marquee, colour=game.colour)
            yield self._seats
            if len(game.table_sizes) > 1:
                yield self._sizes
            yield self._advice
            with Horizontal(classes="buttons"):
                yield self._begin
                yield self._impatient
                yield PushButton("How to play", self.key_f1)
                yield PushButton("Leave", self.back)
        yield Hints(("Enter", "start"), ("↑↓", "move"), ("F1", "help"), ("Esc", "leave the table"))

    def update(self) -> None:
        table, cards = self._table, []
        for member in table.members:
            colour, status = (GOLD, "you") if member is self.app else (SKY, "ready")
            if member not in table.waiting:
                colour, status = QUIET, "not back yet"
            status += ", a guest" * (member in table.waiting and not member.identity)
            cards.append(Card(_PERSON, colour, member.player_name, status))
        free = Card(_BOT, QUIET, "CPU", "free to join")
        if not table.can_start:
            free = Card(_CHAIR, QUIET, "Nobody yet", "free to join")
        self._seats.show(cards + [free] * (table.size - len(cards)))
        self._advice.say(self._situation(), TEXT)
        self._begin.label = "Ready" if table.absent else "Start"
        self._begin.refresh()
        self._impatient.display = bool(table.absent)
        self._sizes.value = str(table.size)
        self._sizes.refresh()

    def submit(self) -> None:
        """One Enter too many at Rematch must not leave the others behind."""
        if not self._table.absent:
            self._start()

    def _start(self) -> None:
        try:
            self.app.start_table()
        except Refusal as refusal:
            self._advice.complain(refusal)

    def back(self) -> None:
        self.app.open_lobby()

    def key_f1(self) -> None:
        self.app.open_help(self._table.game)

    def _situation(self) -> str:
        table = self._table
        if table.absent:
            return "The rematch starts as soon as everyone has asked for it."
        if not table.can_start:
            return "Waiting for another player, who can join from the lobby."
        if len(table.members) < table.size:
            return "Others can join from the lobby. Start now, and bots take the free seats."
        return "Everyone is here. Any of you can start."

    def _resize(self, size: str) -> None:
        self._table.size = max(int(size), len(self._table.members))
        self.app.hall.changed()
