"""What this terminal can do, and a live test of its keys."""

import colorsys
from collections import deque

from termarcade.engine.canvas import Canvas
from termarcade.engine.colour import BLACK, rgb
from termarcade.engine.stage import Stage
from termarcade.terminal.reports import Action, Focus, Mouse, Pasted, Report, Stroke
from termarcade.ui.grid import GridPage
from termarcade.ui.palette import GOLD, QUIET, SKY, TEXT

_DEPTHS = {"true": "true colour", "256": "256 colours", "16": "16 colours", "mono": "monochrome"}


class Doctor(GridPage):
    def __init__(self) -> None:
        super().__init__()
        self.hints.hints = [("Any key", "test it"), ("Esc", "quit")]
        self._heard: deque[str] = deque(maxlen=6)
        self._down: dict[str, None] = {}
        self._mouse = self._focus = "not seen yet"

    def on_mount(self) -> None:
        self.app.terminal.follow_pointer(True)
        self.set_interval(0.5, self.redraw)

    def use(self, report: Report) -> None:
        match report:
            case Stroke("escape", action=Action.PRESS):
                self.back()
            case Stroke():
                label = self.app.layout.label(self.app.layout.place(report))
                self._heard.appendleft(
                    f"{report.action.name.lower():8}{'Ctrl+' * report.ctrl}{label}"
                )
                self._down.pop(label, None)
                if report.releases and report.action is not Action.RELEASE:
                    self._down[label] = None
            case Mouse(kind, x, y):
                self._mouse = f"{kind} at column {x + 1}, row {y + 1}"
            case Focus(gained):
                self._focus = "gained" if gained else "lost"
                self._down.clear()
            case Pasted(text):
                self._heard.appendleft(f"paste   {len(text)} characters")
        self.redraw()

    def paint(self, canvas: Canvas) -> None:
        left, top = (canvas.width - 76) // 2, (canvas.height - 21) // 2
        canvas.text(left, top, "TERMARCADE DOCTOR", GOLD)
        for y, (label, finding) in enumerate(self._findings().items(), top + 2):
            canvas.text(left, y, label, QUIET)
            canvas.text(left + 14, y, finding, TEXT)
        for x in range(76):
            bright, dim = (colorsys.hsv_to_rgb(x / 76, 1, value) for value in (255, 160))
            canvas.text(left + x, top + 11, "▀", rgb(*map(int, bright)), rgb(*map(int, dim)))
        canvas.text(left, top + 13, "KEYS", GOLD)
        x = left + 14
        for label in self._down:
            x = canvas.text(x, top + 13, f" {label} ", BLACK, SKY) + 1
        for y, line in enumerate(self._heard or ["Press and hold a few."], top + 15):
            canvas.text(left + 14, y, line, TEXT if y == top + 15 else QUIET)

    def _findings(self) -> dict[str, str]:
        terminal = self.app.terminal
        (width, height), pacer = terminal.size, terminal.pacer
        stage = Stage(width, height - 1)
        art = ("full" if stage.full else "compact") + f" ×{stage.zoom}" * (stage.zoom > 1)
        return {
            "Terminal": terminal.environ.get("TERM", "unknown")[:60],
            "Window": f"{width}×{height}, so the art is {art}. Full size starts at 107×39.",
            "Colours": f"{_DEPTHS[terminal.look.depth]}; Preferences can override this",
            "Characters": "ASCII only" if terminal.look.ascii_only else "Unicode, with half blocks",
            "Key releases": "reported: any keys can be held together"
            if terminal.decoder.releases
            else "not seen: taps step, and fire stays on",
            "Mouse": self._mouse,
            "Focus": self._focus,
            "Link": f"{pacer.round_trip * 1000:.0f} ms round trip{', slow' * pacer.slow}"
            if pacer.answers
            else "no answer yet, so frames are not paced",
        }
