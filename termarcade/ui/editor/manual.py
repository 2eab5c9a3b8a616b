"""The map editor's help page."""

from textual.app import ComposeResult
from textual.containers import Vertical

from termarcade.engine.game import Legend, Section
from termarcade.ui.page import Page
from termarcade.ui.palette import GOLD, SKY
from termarcade.ui.reader import Reader
from termarcade.ui.widgets import Hints, Notice

_KEYS = {
    "Drawing": {
        "Arrows": "Move: five cells with Shift, further with Home, End and the Page keys",
        "Space": "Put the tool down, and lift it",
        "Mouse": "Draw with the left button, and erase with the right",
        "P L B F": "Pen, line, box, fill",
        "E S": "Erase, place the start",
        "M": "Mirror what you draw",
        "U R": "Undo, redo",
    },
    "The whole map": {
        "G": "Generate an arena to start from",
        "Paste": "Replace the map with the first 32 lines of the text",
        "T": "Test-play it. Esc comes back",
        "W A O": "Save, save as, open",
    },
}
_SECTIONS = [
    Section(title, "", tuple(Legend(key.ljust(8), SKY, None, text) for key, text in keys.items()))
    for title, keys in _KEYS.items()
]


class Manual(Page):
    def compose(self) -> ComposeResult:
        with Vertical(classes="sheet"):
            yield Notice("The map editor", GOLD, id="heading")
            yield Reader(_SECTIONS)
        yield Hints(("Esc", "back"))

    def submit(self) -> None:
        self.back()
