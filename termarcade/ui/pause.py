"""The box over a paused game."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.engine import controls
from termarcade.terminal.reports import Mouse, Report
from termarcade.ui.page import Dialog
from termarcade.ui.palette import TEXT
from termarcade.ui.widgets import Notice, PushButton, Title

if TYPE_CHECKING:
    from termarcade.ui.play import Play


class Pause(Dialog):
    def __init__(self, play: "Play") -> None:
        super().__init__()
        self._play = play

    def compose(self) -> ComposeResult:
        shared = self._play.contest.shared
        with Vertical(classes="box"):
            yield Title("Leave?" if shared else "Paused")
            yield Notice("The match goes on meanwhile." * shared)
            yield Notice("Enter resumes. Esc quits without saving the score.", TEXT)
            with Horizontal(classes="buttons"):
                yield PushButton("Resume", self._resume)
                yield PushButton("How to play", self.key_f1)
                yield PushButton("Quit", self.back)

    def take(self, report: Report) -> bool:
        """The game's own Start, Help and Quit buttons still work round the box."""
        match report:
            case Mouse("down", x, y) if not self.query_one(".box").region.contains(x, y):
                actions = {
                    controls.PAUSE: self._resume,
                    controls.HELP: self.key_f1,
                    controls.QUIT: self.back,
                }
                if action := actions.get(self._play.canvas.button_at(x, y) or ""):
                    action()
                    return True
        return False

    def key_f1(self) -> None:
        self.app.open_help(self._play.game)

    def back(self) -> None:
        self._play.quit()

    def _resume(self) -> None:
        super().back()
