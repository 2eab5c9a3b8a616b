"""The preferences screen. A change applies, and is saved, as soon as it is valid."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine.options import Refusal
from termarcade.storage.preferences import NAMES, SETTINGS
from termarcade.ui.form import Form
from termarcade.ui.page import Page
from termarcade.ui.widgets import Hints, Notice, PushButton, Title

_NAME = NAMES[0].name


class Settings(Page):
    def compose(self) -> ComposeResult:
        options = (NAMES[0], *SETTINGS)
        texts = {option.name: str(self.app.preferences[option.name]) for option in options}
        self._form = Form(options, texts, self._apply)
        self._advice = Notice(id="trouble")
        self._warned: dict[str, str] = {}
        with Vertical(classes="sheet"):
            yield Title("Preferences")
            yield self._form
            yield self._advice
            with Horizontal(classes="buttons"):
                yield PushButton("Change keys", lambda: self.app.open_keys(self.app.game))
                yield PushButton("Back", self.back)
        yield Hints(("↑↓", "move"), ("←→", "change"), ("Esc", "back"))

    def on_descendant_focus(self) -> None:
        option = self._form.focused_option
        self._advice.say(option.help if option else "")

    def submit(self) -> None:
        self.back()

    def back(self) -> None:
        """A bad value holds the page once, so that the player sees why it is not kept."""
        if self._apply(with_name=True) or self._warned == self._form.texts:
            super().back()
        self._warned = self._form.texts

    def _apply(self, with_name: bool = False) -> bool:
        """The name waits until the end, since on a server each half-typed one would be claimed."""
        self.on_descendant_focus()
        valid = True
        for name, text in self._form.texts.items():
            try:
                if with_name or name != _NAME:
                    self.app.prefer({name: text.strip()})
            except Refusal as refusal:
                self._advice.complain(refusal)
                valid = False
        return valid
