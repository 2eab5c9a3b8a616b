"""textual-fspicker's file dialog, in the arcade's style. It is never offered over SSH."""

from pathlib import Path

from rich.text import Text
from textual.widgets import Button, Input
from textual_fspicker import FileOpen, Icons
from textual_fspicker.safe_tests import is_dir

# Its own icons are emoji, which many terminals lack.
Icons.set_picker(lambda path: Text("▸" if is_dir(Path(path)) else " "))


class Browser(FileOpen):
    def on_mount(self) -> None:
        for widget in (*self.query(Button), *self.query(Input)):
            widget.compact = True
