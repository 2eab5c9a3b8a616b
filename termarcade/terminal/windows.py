"""The console in which the program was started, on Windows 10 and later."""

import sys

assert sys.platform == "win32"

import asyncio
import msvcrt
import os
from collections.abc import Callable, Mapping

from textual.drivers import win32

from termarcade.terminal.terminal import Terminal

POLL = 0.002
"""Seconds between looks at the console, which asyncio cannot wait on."""
_NEWLINE_ONLY_MOVES_DOWN = 0x8


class WindowsTerminal(Terminal):
    def __init__(self, environ: Mapping[str, str]) -> None:
        self._window = os.get_terminal_size()
        self._restore: Callable[[], None] = lambda: None
        super().__init__(environ, *self._window)

    @property
    def backlogged(self) -> bool:
        return False

    def open(self) -> None:
        self._restore = win32.enable_application_mode()
        mode = win32.get_console_mode(sys.stdout)
        win32.set_console_mode(sys.stdout, mode | _NEWLINE_ONLY_MOVES_DOWN)
        self._polling = asyncio.create_task(self._poll())
        super().open()

    async def close(self) -> None:
        await super().close()
        self._polling.cancel()
        self._restore()

    def send(self, data: bytes) -> None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()

    async def _poll(self) -> None:
        while True:
            typed = ""
            while msvcrt.kbhit():
                typed += msvcrt.getwch()
            if typed:
                self.feed(typed.encode(errors="ignore"))
            if self._window != (window := os.get_terminal_size()):
                self._window = window
                self.resize(*window)
            await asyncio.sleep(POLL)
