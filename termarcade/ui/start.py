"""A game's start screen: its art and story, the player's name, the options and Start."""

from collections.abc import Callable
from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine.game import Game
from termarcade.engine.options import Refusal
from termarcade.engine.picture import Picture, enlarged
from termarcade.storage.boards import Standing
from termarcade.storage.files import DISK
from termarcade.storage.preferences import NAMES
from termarcade.ticket import Ticket
from termarcade.ui.form import Field, Form
from termarcade.ui.page import Page
from termarcade.ui.palette import GOLD, QUIET, TEXT
from termarcade.ui.reader import Placard
from termarcade.ui.sketch import Sketch, Sketched
from termarcade.ui.widgets import Art, Hints, Notice, PushButton, Title


class Podium(Sketched):
    """The top of the board that the options lead to."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._standing: Standing | None = None

    def show(self, standing: Standing) -> None:
        self._standing = replace(standing, entries=standing.entries[:10])
        self.refresh()

    def draw(self, sketch: Sketch) -> None:
        if self._standing and self._standing.entries:
            sketch.text(0, 0, "TO BEAT", QUIET)
            for y, entry in enumerate(self._standing.entries, 1):
                score, ink = self._game.score_format.format(entry.score), GOLD if y == 1 else TEXT
                sketch.text(0, y, f"{y} {entry.team}", ink, most=sketch.width - len(score) - 1)
                sketch.text(sketch.width, y, score, ink, align="right")


class Start(Page):
    AUTO_FOCUS = "#start"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self._podium = Podium(game)
        self._trouble = Notice(id="trouble")

    def compose(self) -> ComposeResult:
        game, app = self.game, self.app
        options = [option for option in game.options if option.place == "start"]
        self._form = Form(options, app.drafts[game.name], self._options_changed)
        people = len(game.controls[0].keys)
        self._taken = {option.name: app.preferences[option.name] for option in NAMES[:people]}
        self._names = {name: Field(text) for name, text in self._taken.items()}
        with Vertical(classes="sheet"):
            yield Title(game.title, game.marquee, colour=game.colour)
            with Horizontal(id="front"):
                with Vertical(id="side"):
                    yield Art(self._poster, id="poster")
                    yield self._podium
                with Vertical():
                    yield Notice(game.story, TEXT, id="story")
                    yield PushButton("Start", self.submit, id="start")
                    with Horizontal(id="names"):
                        yield Notice("Name", TEXT)
                        yield from self._names.values()
                    yield self._form
                    yield self._trouble
                    actions = [PushButton(*action) for action in app.game_actions(self).items()]
                    yield Horizontal(*actions[:3], classes="buttons")
                    yield Horizontal(*actions[3:], classes="buttons")
                    yield Placard(game.help[:1])
        yield Hints(
            ("Enter", "start"), ("↑↓", "move"), ("←→", "change"), ("F1", "help"), ("Esc", "menu")
        )

    def on_mount(self) -> None:
        self._options_changed()

    def back(self) -> None:
        self.app.open_menu()

    def key_f1(self) -> None:
        self.app.open_help(self.game)

    def submit(self) -> None:
        self.attempt(lambda: self.app.play(self.ticket()))

    def attempt(self, action: Callable[[], object]) -> None:
        """Take the names as typed, then act. A refusal is shown, and the form stays as it is."""
        try:
            typed = {n: field.value.strip() for n, field in self._names.items() if field.display}
            self.app.prefer({n: text for n, text in typed.items() if text != self._taken[n]})
            self._taken |= typed
            action()
        except Refusal as refusal:
            self._trouble.complain(refusal)

    def ticket(self) -> Ticket:
        return Ticket(self.game, self.game.setup(self._form.texts))

    def _poster(self) -> Picture:
        return enlarged(self.game.posters[1], 1 + self.large)

    def _options_changed(self) -> None:
        self.app.drafts[self.game.name].update(self._form.texts)
        try:
            ticket = self.ticket()
        except Refusal as refusal:
            self._trouble.complain(refusal)
            return
        self._trouble.say("")
        self._form.suggest(ticket.setup.options)
        for n, field in enumerate(self._names.values()):
            field.display = n < max(1, len(ticket.human_seats))
        self.after(DISK.submit(self.app.home.boards.read, ticket.key), self._podium.show)
