"""Edits a settings file field by field, keeping its comments."""

from collections.abc import Callable
from io import BytesIO

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll

from termarcade.engine import inifile
from termarcade.engine.options import File, Refusal
from termarcade.storage.names import as_text
from termarcade.storage.shelf import Shelf
from termarcade.ui.dialogs import Question
from termarcade.ui.form import Form
from termarcade.ui.page import Page
from termarcade.ui.palette import GOLD
from termarcade.ui.widgets import Hints, Notice, PushButton

UNNAMED = "my-settings"


class Scroller(VerticalScroll, can_focus=False, inherit_bindings=False):
    """Follows the focus, and leaves the arrow keys to the page."""


class FileForm(Page):
    def __init__(self, kind: File, name: str, shelf: Shelf, saved: Callable[[str], object]) -> None:
        super().__init__()
        assert kind.form
        self._kind, self._editing, self._shelf, self._saved = kind, kind.form, shelf, saved
        self._file = name or UNNAMED + kind.suffix
        self._original = dict(kind.form.read(self._content()))
        self._form = Form(kind.form.fields, self._original)
        self._untouched = self._form.texts
        self._advice = Notice(id="trouble")

    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            yield Notice(as_text(self._file), GOLD, id="heading")
            yield Scroller(self._form)
            yield self._advice
            with Horizontal(classes="buttons"):
                yield PushButton("Save", self.submit)
                yield PushButton("Back", self.back)
        yield Hints(("Enter", "save"), ("↑↓", "move"), ("←→", "change"), ("Esc", "back"))

    def on_descendant_focus(self) -> None:
        if option := self._form.focused_option:
            self._advice.say(f"{(option.help or option.label).rstrip('.')}: {option.allowed}.")

    def submit(self) -> None:
        try:
            content = self._editing.write(self._content(), self._changes())
            self._kind.load(BytesIO(content), as_text(self._file))
            self._shelf.save(self._kind, self._shelf.destination(self._kind, self._file), content)
        except Refusal as refusal:
            self._advice.complain(refusal)
        else:
            super().back()
            self._saved(self._file)

    def back(self) -> None:
        if self._changes():
            answers = {"Save": self.submit, "Discard": super().back}
            self.app.push_screen(Question("The changes are not saved.", answers))
        else:
            super().back()

    def _changes(self) -> dict[str, str]:
        texts = self._form.texts.items()
        return {name: text.strip() for name, text in texts if text != self._untouched[name]}

    def _content(self) -> bytes:
        if not self._shelf.find(self._kind, self._file):
            return b""
        with self._shelf.open(self._kind, self._file) as (stream, _):
            return stream.read(inifile.LARGEST + 1)
