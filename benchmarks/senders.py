"""Four programs that put recorded frames on the terminal. Each is written to do its best.

python -m benchmarks.senders WAY FRAMES.npy
"""

import asyncio
import ctypes
import ctypes.util
import curses
import locale
import os
import sys
import time
from collections.abc import Callable
from functools import cache
from itertools import groupby

import numpy as np
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from termarcade.engine.canvas import Canvas, Cells
from termarcade.engine.cell import COLOUR, GLYPH_SHIFT, INK_SHIFT
from termarcade.engine.units import DT
from termarcade.terminal.app import TerminalApp
from termarcade.terminal.local import local_terminal
from termarcade.terminal.look import xterm_index
from termarcade.ui.grid import Grid

BOTH_COLOURS = (1 << GLYPH_SHIFT) - 1


async def _each_frame(frames: Cells, show: Callable[[Cells], object]) -> None:
    """The first frame is a whole screen, and is left out of the measurement."""
    show(frames[0])
    await asyncio.sleep(0.5)
    os.write(1, b"\x1b]2;start\a")
    started = time.monotonic()
    for number, frame in enumerate(frames[1:]):
        await asyncio.sleep(started + number * DT - time.monotonic())
        show(frame)
    await asyncio.sleep(DT)
    os.write(1, b"\x1b]2;end\a")
    await asyncio.sleep(5)


def _indices(colours: int) -> tuple[int, int]:
    return xterm_index(colours >> INK_SHIFT), xterm_index(colours & COLOUR)


@cache
def _style(colours: int) -> Style:
    return Style.parse("color({}) on color({})".format(*_indices(colours)))


def _segments(row: Cells) -> list[Segment]:
    return [
        Segment("".join(chr(cell >> GLYPH_SHIFT) for cell in run), _style(colours))
        for colours, run in groupby(row.tolist(), BOTH_COLOURS.__and__)
    ]


def ours(frames: Cells) -> None:
    class Sender(TerminalApp):
        def compose(self) -> ComposeResult:
            yield Grid()

        def on_mount(self) -> None:
            self.terminal.canvas = self.canvas = Canvas(*frames[0].shape[::-1])
            self.run_worker(_each_frame(frames, self.show))

        def show(self, frame: Cells) -> None:
            self.canvas.cells[:] = frame
            self.terminal.present()

    async def run() -> None:
        await Sender(local_terminal()).serve()

    asyncio.run(run())


def line_api(frames: Cells) -> None:
    class Lines(Widget):
        shown = ~frames[0]
        strips: dict[int, Strip] = {}  # noqa: RUF012

        def render_line(self, y: int) -> Strip:
            return self.strips.get(y) or Strip.blank(self.size.width)

        def show(self, frame: Cells) -> None:
            changed = frame != self.shown
            for y in changed.any(axis=1).nonzero()[0].tolist():
                columns = changed[y].nonzero()[0].tolist()
                self.strips[y] = Strip(_segments(frame[y]), frame.shape[1])
                self.refresh(Region(columns[0], y, columns[-1] - columns[0] + 1, 1))
            self.shown = frame

    lines = Lines()
    _in_textual(lines, frames, lines.show)


def static(frames: Cells) -> None:
    def show(frame: Cells) -> None:
        rows = (Text.assemble(*(part[:2] for part in _segments(row))) for row in frame)
        widget.update(Text("\n").join(rows), layout=False)

    widget = Static()
    widget.styles.height = "100%"
    _in_textual(widget, frames, show)


def _in_textual(widget: Widget, frames: Cells, show: Callable[[Cells], object]) -> None:
    class Sender(App[None]):
        def compose(self) -> ComposeResult:
            yield widget

        def on_mount(self) -> None:
            self.run_worker(_each_frame(frames, show))

    Sender().run()


def ncurses(frames: Cells) -> None:
    """Python's curses stops at 255 colour pairs, so pairs are chosen in the library itself."""
    library = ctypes.CDLL(ctypes.util.find_library("ncursesw"))
    pair = cache(lambda colours: library.alloc_pair(*_indices(colours)))

    def run(window: curses.window) -> None:
        shown = ~frames[0]

        def show(frame: Cells) -> None:
            nonlocal shown
            rows, columns = (frame != shown).nonzero()
            for y, x, cell in zip(
                rows.tolist(), columns.tolist(), frame[rows, columns].tolist(), strict=True
            ):
                library.color_set(pair(cell & BOTH_COLOURS), None)
                window.addstr(y, x, chr(cell >> GLYPH_SHIFT))
            window.refresh()
            shown = frame

        curses.curs_set(0)
        window.leaveok(True)
        asyncio.run(_each_frame(frames, show))

    locale.setlocale(locale.LC_ALL, "")
    curses.wrapper(run)


SENDERS = {"termarcade": ours, "Line API": line_api, "Static.update": static, "ncurses": ncurses}

if __name__ == "__main__":
    SENDERS[sys.argv[1]](np.load(sys.argv[2]))
