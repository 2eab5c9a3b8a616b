"""Runs a Textual app on a Terminal. All use of Textual's private parts is here."""

import asyncio
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from rich.console import RenderableType
from rich.style import Style
from textual import events
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual._context import active_app, active_message_pump
from textual._styles_cache import StylesCache
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.keys import _character_to_key
from textual.screen import Screen
from textual.strip import Strip

from termarcade.engine.colour import BLACK, WHITE, rgb
from termarcade.terminal.reports import Action, Mouse, Pasted, Report, Stroke
from termarcade.terminal.terminal import SMALLEST, Terminal

_MOUSE_EVENTS = {
    "down": events.MouseDown,
    "up": events.MouseUp,
    "move": events.MouseMove,
    "wheel up": events.MouseScrollUp,
    "wheel down": events.MouseScrollDown,
}
_NOT_FOR_REPEATING = ("escape", "enter")
MOST_TYPED_AHEAD = 512
SETTLING_PATIENCE = 1.0

# Textual caches this by widget, which keeps the lines of a thousand dead ones alive. It depends on
# the colours alone.
_inner_outer = staticmethod(lru_cache(256)(partial(StylesCache.get_inner_outer.__wrapped__, None)))
StylesCache.get_inner_outer = _inner_outer  # type: ignore[assignment]


class _Silent(Driver):
    """Textual insists on a driver, but the Terminal does all of a driver's work."""

    def write(self, data: str) -> None: ...
    def start_application_mode(self) -> None: ...
    def disable_input(self) -> None: ...
    def stop_application_mode(self) -> None: ...


class TerminalApp(App[None]):
    """Any number of these can share a process, since none touches its streams or environment."""

    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, terminal: Terminal) -> None:
        super().__init__(driver_class=_Silent)
        self.terminal = terminal
        self.animation_level = "none"
        self._disable_tooltips = True
        self._typed_ahead: deque[Report] = deque()
        self._dispatching: asyncio.Task[None] | None = None
        # The terminal's Look reduces colours, and Textual would swap the process's streams.
        self._filters = []
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    def command(self, stroke: Stroke) -> bool:
        """Obey a key that cannot wait its turn, such as Ctrl+C, and say whether it was one."""
        return False

    def intercept(self, report: Report) -> bool:
        """Take a report ahead of Textual's message pump, and say whether that is the end of it."""
        return False

    def window_changed(self) -> None:
        """The window has a new size or look."""

    def cut_short(self) -> None:
        """The app is about to end, through no wish of the player's."""

    def hung_up(self) -> None:
        self.cut_short()
        self.exit()

    async def serve(self) -> None:
        """Run to the end and restore the terminal. A crash is then raised."""
        terminal = self.terminal
        terminal.on_report = lambda report: self.guarded(self._receive, report)
        terminal.on_reset = lambda: self.guarded(self._repaint)
        terminal.on_hangup = lambda: self.guarded(self.hung_up)
        terminal.open()
        try:
            if terminal.too_small:
                terminal.present()
            await self.run_async(size=self._usable_size())
        finally:
            await terminal.close()
        if self._exception:
            raise self._exception

    def guarded(self, function: Callable[..., object], *arguments: object) -> None:
        """Call from outside Textual, as from a timer. A failure ends this app and no other."""
        # App._context() does the same, at a cost that shows at sixty frames a second.
        app, pump = active_app.set(self), active_message_pump.set(self)
        try:
            function(*arguments)
        except Exception as error:
            self._handle_exception(error)
        finally:
            active_message_pump.reset(pump)
            active_app.reset(app)

    def crash(self, error: Exception) -> None:
        self._handle_exception(error)

    def _fatal_error(self) -> None:
        with suppress(Exception):
            self.cut_short()
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        """Textual's tracebacks show local variables, and go to the host's terminal."""

    def _usable_size(self) -> Size:
        return Size(*(SMALLEST if self.terminal.too_small else self.terminal.size))

    def _repaint(self) -> None:
        if self._driver and self._screen_stack:
            size = self._driver._size = self._usable_size()
            self.post_message(events.Resize(size, size))
            self.screen.refresh(layout=True)
            self.window_changed()

    def _receive(self, report: Report) -> None:
        if isinstance(report, Stroke) and self.command(report):
            return
        if self.caught_up and self._on_stage() and self.intercept(report):
            return
        if len(self._typed_ahead) < MOST_TYPED_AHEAD:
            self._typed_ahead.append(report)
            self._dispatching = self._dispatching or asyncio.create_task(self._dispatch())

    @property
    def caught_up(self) -> bool:
        """Whether all input so far has been dealt with."""
        return self._dispatching is None

    def _on_stage(self) -> bool:
        return bool(self._screen_stack) and self.screen.is_mounted

    async def _dispatch(self) -> None:
        """Hand over one report at a time, so that each goes to the screen that the last opened."""
        await self._settled()
        while self._typed_ahead and self._on_stage() and not self._exit:
            self.guarded(self._hand_over, self._typed_ahead.popleft())
            await self._settled()
        self._dispatching = None

    def _hand_over(self, report: Report) -> None:
        if not self.intercept(report) and (event := self._event_for(report)):
            self.post_message(event.set_sender(self))

    async def _settled(self) -> None:
        deadline, calm = time.monotonic() + SETTLING_PATIENCE, 0
        while calm < 3 and not self._exit and time.monotonic() < deadline:
            await asyncio.sleep(0)
            if self._on_stage():
                path = (self.focused or self.screen).ancestors_with_self
                calm = 0 if any(node.message_queue_size for node in path) else calm + 1

    def _event_for(self, report: Report) -> events.Event | None:
        match report:
            case Stroke(action=Action.RELEASE):
                return None
            case Stroke(action=Action.REPEAT, key=key) if key in _NOT_FOR_REPEATING:
                return None
            case Stroke(text=text) if len(text) == 1:
                return events.Key(_character_to_key(text), text)
            case Stroke(text=text) | Pasted(text=text) if text:
                return events.Paste(text)
            case Stroke(key=key, ctrl=ctrl, shift=shift) if key:
                return events.Key("ctrl+" * ctrl + "shift+" * shift + key, None)
            case Mouse(kind, x, y, button) if self.size.contains(x, y):
                return _MOUSE_EVENTS[kind](None, x, y, 0, 0, button, False, False, False)
        return None

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if self._batch_count or self.terminal.too_small or screen.size != self.terminal.size:
            return
        if isinstance(renderable, LayoutUpdate):
            for y, strips in enumerate(renderable.strips, renderable.region.y):
                self._write(renderable.region.x, y, strips)
        elif isinstance(renderable, ChopsUpdate):
            for y, start, stop in renderable.spans:
                chops = zip(renderable.chops[y].items(), renderable.chop_ends[y], strict=False)
                for (x, strip), end in chops:
                    if strip is not None and x < stop and end > start:
                        self._write(x, y, [strip.crop(0, min(end, stop) - x)])
        self.terminal.present()

    def _write(self, x: int, y: int, strips: Iterable[Strip]) -> None:
        for strip in strips:
            for text, style, _ in strip:
                x = self.terminal.display.write(x, y, text, *_colours(style))


@lru_cache(maxsize=4096)
def _colours(style: Style | None) -> tuple[int, int]:
    ink = rgb(*style.color.get_truecolor()) if style and style.color else WHITE
    paper = (
        rgb(*style.bgcolor.get_truecolor(foreground=False)) if style and style.bgcolor else BLACK
    )
    return (paper, ink) if style and style.reverse else (ink, paper)
