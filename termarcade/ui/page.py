"""What all screens share: Esc goes back, and an arrow moves to the next thing that way."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, TypeVar

from textual import events
from textual.geometry import Region
from textual.screen import Screen

from termarcade.storage.files import outcome
from termarcade.terminal.reports import Report

if TYPE_CHECKING:
    from termarcade.ui.arcade import Arcade

T = TypeVar("T")
LARGE = (118, 38)
_ARROWS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_EDITING = ("left", "right", "enter")
"""Keys that a text field has its own use for."""


class Page(Screen[None]):
    if TYPE_CHECKING:
        app: Arcade

    @property
    def large(self) -> bool:
        width, height = self.app.terminal.size
        return width >= LARGE[0] and height >= LARGE[1]

    def take(self, report: Report) -> bool:
        """Take input ahead of Textual, and say whether that is the end of it."""
        return False

    def window_changed(self) -> None:
        self.set_class(self.large, "large")

    def rescue(self) -> None:
        """The app is being cut short: keep whatever would be lost."""

    def objects_to_quitting(self) -> bool:
        """Ctrl+C was pressed. A page with unsaved work may ask first."""
        return False

    def back(self) -> None:
        if self.is_active:
            self.dismiss()

    def submit(self) -> None:
        """Enter was pressed in a field."""

    def after(self, future: Future[T], then: Callable[[T], object]) -> None:
        """Use a result from the DISK thread, if this page is still there when it comes."""

        async def wait() -> None:
            then(await outcome(future))

        self.run_worker(wait)  # type: ignore[arg-type]

    def on_compose(self) -> None:
        self.set_class(self.large, "large", update=False)

    def on_input_submitted(self) -> None:
        self.submit()

    def on_key(self, event: events.Key) -> None:
        if event.key in _EDITING and self.focused and self.focused.has_class("field"):
            return
        if event.key == "escape":
            self.back()
        elif event.key == "enter":
            self.submit()
        elif event.key in _ARROWS:
            self._move_focus_towards(*_ARROWS[event.key])
        else:
            return
        event.stop()

    def _move_focus_towards(self, dx: int, dy: int) -> None:
        if not self.focused:
            return
        here = self.focused.region

        def distance(there: Region) -> tuple[int, int]:
            if dy:
                ahead = there.y - here.bottom if dy > 0 else here.y - there.bottom
                return ahead, abs(there.x - here.x)
            level = there.y < here.bottom and here.y < there.bottom
            return (there.x - here.right if dx > 0 else here.x - there.right) if level else -1, 0

        ahead = [widget for widget in self.focus_chain if distance(widget.region)[0] >= 0]
        if ahead:
            min(ahead, key=lambda widget: distance(widget.region)).focus()
        elif dx + dy > 0:
            self.focus_next()
        else:
            self.focus_previous()


class Dialog(Page):
    """A box over the page beneath."""
