"""The form for a custom game, with a preview of the file that it names."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.timer import Timer

from termarcade.engine.game import Game
from termarcade.engine.options import File, Refusal
from termarcade.storage.shelf import Locker
from termarcade.ticket import Ticket
from termarcade.ui.dialogs import Picker
from termarcade.ui.file_form import FileForm
from termarcade.ui.form import Form
from termarcade.ui.page import Page
from termarcade.ui.palette import ALARM, GOLD
from termarcade.ui.reader import Placard, Reader
from termarcade.ui.widgets import Hints, Notice, PushButton

TYPING_PAUSE = 0.25
"""Seconds to wait after a key before reading the file that is being named."""


class Custom(Page):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self._preview = Reader(id="preview")
        self._advice = Notice(id="advice")
        self._pause: Timer | None = None

    def compose(self) -> ComposeResult:
        game, texts = self.game, self.app.drafts[self.game.name]
        shown = [option for option in game.options if option.place != "flag"]
        self._kinds = [option for option in shown if isinstance(option, File)]
        self._files = Form(self._kinds, texts, self._changed, id="files")
        self._others = Form([o for o in shown if o not in self._kinds], texts, self._changed)
        with Vertical(classes="sheet"):
            yield Notice(f"A custom game of {game.title}", GOLD, id="heading")
            yield self._files
            with Horizontal(id="finders", classes="buttons"):
                for kind in self._kinds:
                    yield from self._finders(kind)
            with Horizontal(id="columns"):
                yield self._others
                yield Placard([replace(s, title="") for s in game.help if s.on_form])
            yield self._advice
            yield self._preview
            with Horizontal(classes="buttons"):
                yield PushButton("Start", self.submit)
                yield PushButton("Back", self.back)
        yield Hints(("Enter", "start"), ("↑↓", "move"), ("Esc", "back"))

    def on_mount(self) -> None:
        self._check()

    def on_descendant_focus(self) -> None:
        option = self._files.focused_option or self._others.focused_option
        self._advice.say(f"{option.help or option.label}: {option.allowed}." if option else "")

    def back(self) -> None:
        self._remember()
        self.app.open_game(self.game)

    def submit(self) -> None:
        self._stop_waiting()
        self.attempt(lambda: self.app.play(self.ticket()))

    def attempt(self, action: Callable[[], object]) -> None:
        try:
            action()
        except Refusal as refusal:
            self._preview.show(str(refusal), ALARM)

    def ticket(self) -> Ticket:
        return Ticket(self.game, self.game.setup(self._remember(), self.app.shelf.load))

    def _remember(self) -> dict[str, str]:
        texts = self.app.drafts[self.game.name]
        texts.update(self._files.texts | self._others.texts)
        return texts

    def _finders(self, kind: File) -> ComposeResult:
        shelf, name = self.app.shelf, partial(self._name_file, kind)
        yield PushButton(
            "Choose…", lambda: self.app.push_screen(Picker(kind.label, shelf.names(kind), name))
        )
        if not isinstance(shelf, Locker):
            yield PushButton("Browse…", partial(self._browse, kind))
        if kind.form:
            yield PushButton("Edit…", partial(self.attempt, partial(self._edit, kind)))

    def _browse(self, kind: File) -> None:
        from termarcade.ui.browser import Browser

        def chosen(path: Path | None) -> None:
            if path:
                self._name_file(kind, str(path))

        self.app.push_screen(Browser(title=kind.label), chosen)

    def _edit(self, kind: File) -> None:
        name = self._files.texts[kind.name].strip()
        self.app.push_screen(FileForm(kind, name, self.app.shelf, partial(self._name_file, kind)))

    def _name_file(self, kind: File, name: str) -> None:
        self._files.fill(kind.name, name)
        self._check()

    def _changed(self) -> None:
        self._stop_waiting()
        self._pause = self.set_timer(TYPING_PAUSE, self._check)

    def _stop_waiting(self) -> None:
        if self._pause:
            self._pause.stop()

    def _check(self) -> None:
        self.attempt(self._show_preview)

    def _show_preview(self) -> None:
        setup = self.ticket().setup
        self._files.suggest(setup.options)
        self._others.suggest(setup.options)
        self._preview.show("")
        for kind in self._kinds:
            name = self._files.texts[kind.name].strip() or setup.options.get(kind.name)
            if isinstance(name, str) and name:
                self._preview.show(kind.preview(self.app.shelf.load(kind, name)))
        if setup.notes:
            self._advice.say(" ".join(setup.notes), GOLD)
