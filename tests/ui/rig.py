"""The real app in this process, on a pyte screen, for tests that look inside it or need speed."""

import asyncio
import re
import time
from contextlib import asynccontextmanager

import pyte

from termarcade.audio.speaker import Speaker
from termarcade.storage.files import on_disk
from termarcade.storage.home import Home
from termarcade.storage.shelf import Shelf
from termarcade.terminal.terminal import Terminal
from termarcade.ui.arcade import Arcade
from tests.console import PATIENCE


class PyteTerminal(Terminal):
    backlogged = False

    def __init__(self, columns, rows):
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        loop = asyncio.get_running_loop()
        self.screen.write_process_input = lambda text: loop.call_soon(self.feed, text.encode())
        super().__init__({"TERM": "xterm-256color", "COLORTERM": "truecolor"}, columns, rows)

    def send(self, data):
        self._stream.feed(re.sub(rb"\x1b\[[<>?]\d*u", b"", data))

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        super().resize(columns, rows)

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)) for row in rows)

    async def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline and not self.running.done(), self.text
            await asyncio.sleep(0.005)


@asynccontextmanager
async def running(folder, opening=None, size=(80, 24)):
    terminal = PyteTerminal(*size)
    app = Arcade(terminal, Home(folder), Shelf(folder), Speaker(terminal.bell), opening)
    terminal.running = asyncio.create_task(app.serve())
    try:
        await terminal.until(lambda: terminal.text.strip())
        yield app, terminal
    finally:
        app.exit()
        await terminal.running
        await on_disk(lambda: None)
