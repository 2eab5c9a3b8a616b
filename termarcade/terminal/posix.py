"""The terminal in which the program was started, on Linux, macOS and their kin."""

import asyncio
import os
import select
import signal
import termios
import tty
from collections.abc import Mapping

from termarcade.terminal.terminal import Terminal

STDIN, STDOUT = 0, 1
FLUSH_PATIENCE = 1.0


class PosixTerminal(Terminal):
    def __init__(self, environ: Mapping[str, str]) -> None:
        self._loop = asyncio.get_running_loop()
        self._cooked = termios.tcgetattr(STDIN)
        self._queued = b""
        self._gone = self._raw = False
        self._suspending: asyncio.Task[None] | None = None
        super().__init__(environ, *os.get_terminal_size(STDOUT))
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            self._loop.add_signal_handler(number, lambda: self.on_hangup())
        self._loop.add_signal_handler(signal.SIGTSTP, self.suspend)
        self._loop.add_signal_handler(signal.SIGWINCH, self._measure)

    @property
    def backlogged(self) -> bool:
        return bool(self._queued)

    def open(self) -> None:
        self._raw = True
        tty.setraw(STDIN, termios.TCSANOW)
        os.set_blocking(STDOUT, False)
        self._loop.add_reader(STDIN, self._read)
        super().open()

    async def close(self) -> None:
        if not self._raw:
            return
        await super().close()
        self._loop.remove_reader(STDIN)
        while self._queued and select.select([], [STDOUT], [], FLUSH_PATIENCE)[1]:
            self._write()
        os.set_blocking(STDOUT, True)
        self._raw = False
        try:
            termios.tcflush(STDIN, termios.TCIFLUSH)
            termios.tcsetattr(STDIN, termios.TCSANOW, self._cooked)
        except termios.error:
            self._gone = True

    def suspend(self) -> None:
        async def stop_and_resume() -> None:
            await self.close()
            os.kill(os.getpid(), signal.SIGSTOP)
            # `kill %1` wakes it in the background, where to touch the terminal is to stop again.
            while _in_background():
                await asyncio.sleep(0.1)
            self.open()
            self._measure()
            self._suspending = None

        self._suspending = self._suspending or self._loop.create_task(stop_and_resume())

    def send(self, data: bytes) -> None:
        waiting = self.backlogged
        self._queued += data
        if not waiting:
            self._write()
            if self._queued:
                self._loop.add_writer(STDOUT, self._write_more)

    def _write(self) -> None:
        try:
            self._queued = self._queued[os.write(STDOUT, self._queued) :]
        except BlockingIOError:
            pass
        except OSError:
            self._queued = b""
            self._hang_up()

    def _write_more(self) -> None:
        self._write()
        if not self._queued:
            self._loop.remove_writer(STDOUT)
            self.drained()

    def _read(self) -> None:
        try:
            data = os.read(STDIN, 4096)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if data:
            self.feed(data)
        else:
            self._hang_up()

    def _measure(self) -> None:
        try:
            self.resize(*os.get_terminal_size(STDOUT))
        except OSError:
            self._hang_up()

    def _hang_up(self) -> None:
        self._loop.remove_reader(STDIN)
        if not self._gone:
            self._gone = True
            self._loop.call_soon(self.on_hangup)


def _in_background() -> bool:
    try:
        return os.tcgetpgrp(STDIN) != os.getpgrp()
    except OSError:
        return False
