"""The first screen: a row of cabinets."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine.colour import BLACK
from termarcade.engine.game import Game
from termarcade.ui.cabinets import SIGN, cabinet
from termarcade.ui.page import Page
from termarcade.ui.palette import BRIGHT, QUIET, TEXT
from termarcade.ui.sketch import Sketch, Sketched
from termarcade.ui.widgets import Art, Hints, PushButton

IN_SIGHT = 5


class Cabinets(Sketched, can_focus=True):
    """With more games than fit, the row slides."""

    def __init__(self, games: Sequence[Game], chosen: Game) -> None:
        super().__init__()
        self._games = games
        self._index = games.index(chosen)
        self._left = self._pitch = self._first = 0

    def draw(self, sketch: Sketch) -> None:
        large = self.screen.has_class("large")
        can_dim = self.app.terminal.look.depth == "true"
        self._first = max(min(self._first, self._index), self._index - IN_SIGHT + 1)
        shown, chosen = self._games[self._first :][:IN_SIGHT], self._games[self._index]
        width = chosen.posters[large].width + 2
        self._pitch = min(width + 4, (sketch.width + 1) // len(shown))
        self._left = (sketch.width - self._pitch * (len(shown) - 1) - width) // 2
        for n, game in enumerate(shown):
            x, lit = self._left + n * self._pitch, game is chosen
            art = cabinet(game.posters[large], game.colour, lit or not can_dim)
            sketch.picture(x, 0, art)
            sketch.text(x + width // 2, 1, game.marquee, BLACK, align="centre")
            if lit:
                ink = game.colour if self.has_focus else QUIET
                sketch.text(x + width // 2, (art.height + 1) // 2, "▲", ink)
        middle = sketch.width // 2
        sketch.text(middle, sketch.height - 2, chosen.title, chosen.colour, align="centre")
        ink = BRIGHT if self.has_focus else TEXT
        sketch.text(middle, sketch.height - 1, chosen.tagline, ink, align="centre")

    def on_key(self, event: events.Key) -> None:
        if event.key in ("left", "right"):
            self._index = (self._index + (1 if event.key == "right" else -1)) % len(self._games)
            self.app.game = self._games[self._index]
            self.refresh()
        elif event.key == "enter":
            self.app.open_game(self._games[self._index])
        else:
            return
        event.stop()

    def on_click(self, event: events.Click) -> None:
        n = (event.x - self._left) // self._pitch
        if 0 <= n < min(IN_SIGHT, len(self._games)):
            self.app.open_game(self._games[self._first + n])


class Menu(Page):
    def compose(self) -> ComposeResult:
        with Vertical(id="hall"):
            yield Art(lambda: SIGN, id="sign")
            yield Cabinets(list(self.app.games.values()), self.app.game)
            with Horizontal(classes="buttons"):
                for label, action in self.app.menu_actions().items():
                    yield PushButton(label, action)
        yield Hints(("←→", "choose"), ("Enter", "play"), ("↓", "more"), ("Ctrl+C", "quit"))

    def on_key(self, event: events.Key) -> None:
        games = list(self.app.games.values())
        if event.key.isdecimal() and 0 < int(event.key) <= len(games):
            self.app.open_game(games[int(event.key) - 1])

    def key_f1(self) -> None:
        self.app.open_help(self.app.game)

    def back(self) -> None:
        """Esc backs out of everything else, so one too many should not close the arcade."""
        self.query(PushButton).last().focus()
