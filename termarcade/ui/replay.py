"""Plays a replay, with pause, skip and speed, and pans over one that is larger than the window."""

from termarcade.engine.canvas import Canvas
from termarcade.engine.clock import Clock
from termarcade.engine.options import Refusal
from termarcade.engine.units import DT, clamp, minutes, ticks
from termarcade.storage.recording import Recording
from termarcade.terminal.reports import Action, Mouse, Report, Stroke
from termarcade.ui.grid import GridPage
from termarcade.ui.palette import ALARM

SPEEDS = (0.5, 1, 2, 4)
SKIP = ticks(10)
_PANS = {"w": (0, -3), "a": (-8, 0), "s": (0, 3), "d": (8, 0)}


class Replay(GridPage):
    def __init__(self, recording: Recording) -> None:
        super().__init__()
        self._recording = recording
        self._tick = 0.0
        self._speed = SPEEDS.index(1)
        self._pan = (0, 0)
        """From the middle of the picture."""
        self._grip = (0, 0)

    def on_mount(self) -> None:
        app = self.app
        self._clock = Clock(self._advance, lambda: app.guarded(self.redraw))
        self._clock.start()

    def on_unmount(self) -> None:
        self._clock.stop()

    def paint(self, canvas: Canvas) -> None:
        try:
            picture = self._recording.at(int(self._tick))
        except Refusal as refusal:
            self._clock.stop()
            canvas.text(canvas.width // 2, canvas.height // 2, str(refusal), ALARM, align="centre")
            return
        spare_x, spare_y = picture.width - canvas.width, picture.height - canvas.height
        (left, to_x, width, pan_x) = _overlap(spare_x, self._pan[0], canvas.width)
        (top, to_y, height, pan_y) = _overlap(spare_y, self._pan[1], canvas.height)
        self._pan = (pan_x, pan_y)
        seen = picture.cells[top : top + height, left : left + width]
        canvas.cells[to_y : to_y + height, to_x : to_x + width] = seen
        position = f"{minutes(self._tick * DT)}/{minutes(self._recording.length * DT)}"
        self.hints.show(
            [
                (position, f"{SPEEDS[self._speed]:g}×"),
                ("Space", "pause" if self._clock.running else "play "),
                ("Left", "-10s"),
                ("Right", "+10s"),
                ("↑↓", "speed"),
                *[("WASD", "pan")] * (spare_x > 0 or spare_y > 0),
                ("Esc", "back"),
            ]
        )

    def use(self, report: Report) -> None:
        match report:
            case Stroke("escape", action=Action.PRESS):
                self.back()
                return
            case Stroke("space" | "enter", action=Action.PRESS):
                self._toggle()
            case Stroke(action=Action.PRESS | Action.REPEAT):
                self._steer(self.app.layout.place(report))
            case Mouse("wheel up" | "wheel down" as kind):
                self._steer(kind.removeprefix("wheel "))
            case Mouse(kind, x, y, 1):
                if kind == "move":
                    self._pan = (self._pan[0] + self._grip[0] - x, self._pan[1] + self._grip[1] - y)
                self._grip = (x, y)
        self.redraw()

    def _toggle(self) -> None:
        if self._clock.running:
            self._clock.stop()
        else:
            self._tick = 0 if self._tick >= self._recording.length else self._tick
            self._clock.start()

    def _steer(self, key: str) -> None:
        length = self._recording.length
        skip = {"left": -SKIP, "right": SKIP, "home": -length, "end": length}.get(key, 0)
        self._tick = clamp(self._tick + skip, 0, length)
        self._speed = clamp(self._speed + (key == "up") - (key == "down"), 0, len(SPEEDS) - 1)
        dx, dy = _PANS.get(key, (0, 0))
        self._pan = (self._pan[0] + dx, self._pan[1] + dy)

    def _advance(self) -> None:
        self._tick = min(self._tick + SPEEDS[self._speed], self._recording.length)
        if self._tick == self._recording.length:
            self._clock.stop()


def _overlap(spare: int, pan: int, window: int) -> tuple[int, int, int, int]:
    """On one axis: the start in the picture and in the window, the length, and the pan used."""
    if spare <= 0:
        return 0, -spare // 2, window + spare, 0
    start = clamp(spare // 2 + pan, 0, spare)
    return start, 0, window, start - spare // 2
