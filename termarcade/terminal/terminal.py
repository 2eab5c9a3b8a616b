"""One player's terminal, at home or at the far end of a link."""

from __future__ import annotations

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from termarcade.engine.cell import LARGEST_GRID
from termarcade.engine.colour import BLACK, WHITE
from termarcade.terminal.decoder import Decoder
from termarcade.terminal.display import Display
from termarcade.terminal.look import Look, detect_ascii, detect_depth, look
from termarcade.terminal.pacer import Pacer
from termarcade.terminal.reports import CursorAt, Report, Version

if TYPE_CHECKING:
    from termarcade.engine.canvas import Canvas

SMALLEST = (80, 24)
BIG_FRAME = 2000
"""Characters from which a frame may be split on its way, and is marked to be shown whole."""
FAREWELL_PATIENCE = 0.5

_BASIC_MODES = (
    "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[m",
    "\x1b[m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l",
)
"""To set and to unset: the alternate screen, a hidden cursor and no autowrap."""
_INPUT_MODES = (
    "\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?1004h\x1b[?2004h\x1b[>31u\x1b[?u\x1b[>q",
    "\x1b[<u\x1b[?2004l\x1b[?1004l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?1006l",
)
"""The mouse, focus reports, bracketed paste and the kitty keyboard protocol; and who are you?"""


class Terminal(ABC):
    """Subclasses carry the bytes: they `send`, and call `feed`, `resize` and `drained`."""

    largest = LARGEST_GRID
    """A window is used up to this size."""

    def __init__(self, environ: Mapping[str, str], columns: int, rows: int) -> None:
        self.environ = environ
        self.decoder = Decoder()
        self.pacer = Pacer()
        self.look = look(detect_depth(environ), detect_ascii(environ), False)
        self.canvas: Canvas | None = None
        """What shows through the holes in the widgets."""
        self.on_report: Callable[[Report], None] = lambda report: None
        self.on_reset: Callable[[], None] = lambda: None
        """Called when the display is a new one, perhaps of a new size, and must be repainted."""
        self.on_hangup: Callable[[], None] = lambda: None
        """Called when the player is gone, or the program is told to stop."""
        self._vintage = environ.get("TERM", "").startswith(("vt", "linux"))
        self._open = self._stale = False
        self._patience: asyncio.TimerHandle | None = None
        self._reprobe: asyncio.TimerHandle | None = None
        self._all_seen = asyncio.Event()
        self.resize(columns, rows)

    @abstractmethod
    def send(self, data: bytes) -> None:
        """Queue bytes, without blocking."""

    @property
    @abstractmethod
    def backlogged(self) -> bool:
        """Whether bytes are still queued on our side."""

    def suspend(self) -> None:  # noqa: B027 (only a local terminal has a shell to go back to)
        """Ctrl+Z was pressed."""

    @property
    def too_small(self) -> bool:
        return self.size[0] < SMALLEST[0] or self.size[1] < SMALLEST[1]

    @property
    def ready(self) -> bool:
        """Whether a frame drawn now would be sent now."""
        return self._open and not self.pacer.full and not self.backlogged

    def open(self) -> None:
        self._open = True
        modes = _BASIC_MODES[0] + ("" if self._vintage else _INPUT_MODES[0])
        self.send(modes.encode() + self.pacer.probe())

    async def close(self) -> None:
        """Unset every mode, and swallow the reports that were already on their way."""
        if not self._open:
            return
        self._open = False
        modes = ("" if self._vintage else _INPUT_MODES[1]).encode()
        self._all_seen.clear()
        self.send(modes + self.pacer.probe() + _BASIC_MODES[1].encode())
        with suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL_PATIENCE if self.pacer.answers else 0.1):
                await self._all_seen.wait()

    def restyle(self, depth: str | None, ascii_only: bool | None) -> None:
        """Override what was detected; None goes back to it."""
        ascii_only = detect_ascii(self.environ) if ascii_only is None else ascii_only
        self._wear(look(depth or detect_depth(self.environ), ascii_only, self.look.smears))

    def _wear(self, wanted: Look) -> None:
        if wanted is not self.look:
            self.look = wanted
            self.redraw()

    def resize(self, columns: int, rows: int) -> None:
        """A size of 0 means that the terminal does not know."""
        size = (columns, rows) if columns and rows else SMALLEST
        self.size = (min(size[0], self.largest[0]), min(size[1], self.largest[1]))
        self.cropped = self.size != size
        self.redraw()

    def redraw(self) -> None:
        self.display = Display(self.look, *self.size)
        self._wipe = "\x1b[m\x1b[2J" if self._open else ""
        if self.too_small:
            lines = ("Please enlarge this window", "to {}x{}.".format(*SMALLEST))
            for y, line in enumerate((*lines, "It is {}x{}.".format(*self.size))):
                x = max(0, (self.size[0] - len(line)) // 2)
                self.display.write(x, max(0, self.size[1] // 2 - 1) + y, line, WHITE, BLACK)
            self.present()
        self.on_reset()

    def follow_pointer(self, wanted: bool) -> None:
        """Ask for every move of the mouse, or only for drags."""
        if self._open and not self._vintage:
            self.send(b"\x1b[?1003h" if wanted else b"\x1b[?1003l\x1b[?1002h")

    def bell(self) -> None:
        if self.ready:
            self.send(b"\a")

    def present(self) -> None:
        """Send what has changed. On a busy link that waits, so stale frames are never sent."""
        self._stale = not self.ready
        if self._stale or not (text := self.display.update(self.canvas)):
            return
        text, self._wipe = self._wipe + text, ""
        if len(text) > BIG_FRAME and not self._vintage:
            text = f"\x1b[?2026h{text}\x1b[?2026l"
        data = text.encode()
        self.send(data + self._probe() if self.pacer.count(len(data)) else data)

    def drained(self) -> None:
        if self._stale:
            self.present()

    def feed(self, data: bytes) -> None:
        if self._patience:
            self._patience.cancel()
            self._patience = None
        self._deliver(self.decoder.feed(data))
        if patience := self.decoder.patience:
            loop = asyncio.get_running_loop()
            self._patience = loop.call_later(
                patience, lambda: self._deliver(self.decoder.give_up())
            )

    def _deliver(self, reports: Iterable[Report]) -> None:
        for report in reports:
            if isinstance(report, CursorAt):
                self.pacer.answered(report)
                if not self.pacer.awaiting:
                    self._all_seen.set()
                    if self._open and self.pacer.full:  # The window has shrunk under the rest.
                        self.send(self._probe())
                self.drained()
            elif isinstance(report, Version):
                self._wear(look(self.look.depth, self.look.ascii_only, "XTerm" in report.name))
            elif self._open:
                self.on_report(report)

    def _probe(self) -> bytes:
        self.display.encoder.lose_cursor()
        if self.pacer.full and not self._reprobe:
            self._reprobe = asyncio.get_running_loop().call_later(1, self._probe_again)
        return self.pacer.probe()

    def _probe_again(self) -> None:
        """Were the last answer lost, nothing would ever be sent again."""
        self._reprobe = None
        if self._open and self.pacer.full:
            probe = self._probe()
            if not self.backlogged:
                self.send(probe)
