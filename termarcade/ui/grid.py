"""The fast path: a page whose picture is a canvas, sent without passing through Textual."""

from rich.segment import Segment
from textual.app import ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from termarcade.engine.canvas import Canvas
from termarcade.terminal.display import HOLE
from termarcade.terminal.reports import Mouse, Report, Stroke
from termarcade.ui.page import Page
from termarcade.ui.widgets import Hints


class Grid(Widget):
    """All holes, through which the terminal shows its canvas."""

    DEFAULT_CSS = "Grid { height: 1fr; }"

    def render_lines(self, crop: Region) -> list[Strip]:
        return [Strip([Segment(HOLE * crop.width)], crop.width)] * crop.height


class GridPage(Page):
    """A canvas with a line of hints under it. Subclasses `paint` it and `use` the input."""

    def __init__(self) -> None:
        super().__init__()
        self.hints = Hints()
        self.canvas = Canvas(0, 0)

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def use(self, report: Report) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield Grid()
        yield self.hints

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_unmount(self) -> None:
        """A page may draw until its last moment, so the one beneath takes the terminal back."""
        app = self.app
        if app.terminal.canvas is self.canvas:
            app.terminal.canvas = None
            for page in app.screen_stack if app.return_code is None else ():
                if isinstance(page, GridPage) and page.is_mounted and page is not self:
                    page.redraw()

    def window_changed(self) -> None:
        self.redraw()

    def take(self, report: Report) -> bool:
        match report:
            case Mouse("down", x, self.canvas.height) if key := self.hints.key_at(x):
                report = Stroke(key, by_position=True)
        self.use(report)
        return True

    def redraw(self) -> None:
        terminal = self.app.terminal
        if terminal.too_small:
            return
        width, height = terminal.size
        if (self.canvas.width, self.canvas.height) != (width, height - 1):
            self.canvas = Canvas(width, height - 1)
        self.canvas.clear()
        self.paint(self.canvas)
        terminal.canvas = self.canvas
        terminal.present()
