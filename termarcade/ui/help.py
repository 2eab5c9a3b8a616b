"""How to play: the keys as they are bound, and the game's own sections."""

from dataclasses import replace
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine.game import Game, Legend, Section
from termarcade.ui.page import Page
from termarcade.ui.palette import SKY
from termarcade.ui.reader import Reader
from termarcade.ui.widgets import Hints, Notice, PushButton

if TYPE_CHECKING:
    from termarcade.ui.arcade import Arcade

_WITHOUT_RELEASES = (
    "This terminal does not report when a key is let go. So a tap is one step, and controls "
    "marked * on the bottom line stay on until another direction replaces them, or the opposite "
    "one stops them."
)
_SPOILER = "Spoilers! They are more fun to meet unwarned. To read on, choose Show spoilers."


class Help(Page):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game

    def compose(self) -> ComposeResult:
        self._reader = Reader(self._sections(spoil=False))
        with Vertical(classes="sheet"):
            yield Notice(f"How to play {self.game.title}", self.game.colour, id="heading")
            yield self._reader
            with Horizontal(classes="buttons"):
                yield PushButton("Back", self.back)
                yield PushButton("Change keys", lambda: self.app.open_keys(self.game))
                if any(section.spoiler for section in self.game.help):
                    yield PushButton("Show spoilers", self._spoil)
        yield Hints(("↑↓", "scroll"), ("Tab", "buttons"), ("Esc", "back"))

    def on_screen_resume(self) -> None:
        self._reader.show(self._sections(spoil=False))

    def submit(self) -> None:
        self.back()

    def _spoil(self) -> None:
        self._reader.show(self._sections(spoil=True))
        self._reader.focus()

    def _sections(self, spoil: bool) -> list[Section]:
        sections = [
            replace(section, text=_SPOILER, legend=()) if section.spoiler and not spoil else section
            for section in self.game.help
        ]
        return [*sections[:1], keys_section(self.app, self.game), *sections[1:]]


def keys_section(app: "Arcade", game: Game) -> Section:
    controls = game.controls
    sets = range(len(controls[0].keys))
    rows = [
        ["/".join(map(app.layout.label, app.keys_of(game, n, control))) for n in sets]
        for control in controls
    ]
    labels = [control.label for control in controls]
    if len(sets) > 1:
        rows, labels = [[f"Player {n + 1}" for n in sets], *rows], ["", *labels]
    width = max(len(keys) for row in rows for keys in row) + 1
    legend = tuple(
        Legend("".join(keys.ljust(width) for keys in row), SKY, None, label)
        for row, label in zip(rows, labels, strict=True)
    )
    return Section("Keys", "" if app.terminal.decoder.releases else _WITHOUT_RELEASES, legend)
