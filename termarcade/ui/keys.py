"""Remapping: choose a control, and press its new key."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine.controls import Control, is_key
from termarcade.engine.game import Game
from termarcade.storage.preferences import keys_name
from termarcade.terminal.reports import Action, Mouse, Report, Stroke
from termarcade.ui.page import Page
from termarcade.ui.palette import ALARM, GOLD, TEXT
from termarcade.ui.table import Column, Row, Table
from termarcade.ui.widgets import Hints, Notice, PushButton, Selector, Title


class Keys(Page):
    AUTO_FOCUS = "Table"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._table = Table(self._listen)
        self._advice = Notice()
        self._listening: tuple[int, Control] | None = None

    def compose(self) -> ComposeResult:
        games = self.app.games
        with Vertical(classes="sheet"):
            yield Title("Keys")
            with Horizontal(id="pickers"):
                yield Selector(list(games), self._game.name, self._choose, lambda n: games[n].title)
            yield self._table
            yield self._advice
            with Horizontal(classes="buttons"):
                yield PushButton("Reset this game's keys", self._reset)
                yield PushButton("Back", self.back)
        yield Hints(("↑↓", "choose"), ("Enter", "change"), ("Tab", "next"), ("Esc", "back"))

    def on_mount(self) -> None:
        self._list()

    def take(self, report: Report) -> bool:
        if not self._listening:
            return False
        match report:
            case Stroke("escape", action=Action.PRESS):
                self._list(self._table.cursor)
            case Stroke(action=Action.PRESS):
                self._bind(*self._listening, self.app.layout.place(report))
            case Mouse("down", button=1):
                self._bind(*self._listening, "mouse1")
        return True

    @property
    def _slots(self) -> list[tuple[int, Control]]:
        controls = self._game.controls
        return [(n, control) for n in range(len(controls[0].keys)) for control in controls]

    def _choose(self, name: str) -> None:
        self._game = self.app.games[name]
        self._list()

    def _list(self, cursor: int = 0) -> None:
        self._listening = None
        self._advice.say("")
        slots = self._slots
        keys = [self.app.keys_of(self._game, *slot) for slot in slots]
        labels = [f"Player {n + 1}: " * (slots[-1][0] > 0) + control.label for n, control in slots]

        def row(index: int) -> Row:
            rivals = [n for n, other in enumerate(keys) if n != index and {*other} & {*keys[index]}]
            shown = " or ".join(map(self.app.layout.label, keys[index]))
            clash = f"! {labels[rivals[0]]}" if rivals else ""
            return Row([labels[index], shown, clash], ALARM if rivals else TEXT)

        self._table.show(
            [Column("Control"), Column("Key"), Column("Clashes with")], len(slots), row, cursor
        )

    def _listen(self, index: int) -> None:
        self._listening = self._slots[index]
        self._advice.say(
            f"Press the key for: {self._listening[1].label}. Esc keeps it as it is.", GOLD
        )

    def _bind(self, key_set: int, control: Control, key: str) -> None:
        if is_key(key):
            self.app.prefer({keys_name(self._game.name, key_set, control.name): key})
            self._list(self._table.cursor)
            if self.app.keys_of(self._game, key_set, control) != [key]:
                self._advice.say("Kept for other games. In this one the settings file decides.")
        else:
            self._advice.complain("That key cannot be used. Press another, or Esc.")

    def _reset(self) -> None:
        self.app.prefer(
            {keys_name(self._game.name, n, control.name): "" for n, control in self._slots}
        )
        self._list(self._table.cursor)
