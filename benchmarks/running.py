"""Runs a program under a pseudo-terminal that costs next to nothing, and measures it."""

import fcntl
import os
import re
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

PYTHON = [sys.executable, "-m"]
ARCADE = [*PYTHON, "termarcade"]
_PROBE = re.compile(rb"\x1b\[(\d+;\d+)H\x1b\[6n")


class Cost(NamedTuple):
    cpu: float
    """Per cent of one core."""
    kilobytes: float
    """A second."""
    megabytes: float
    """Resident."""


class Program:
    def __init__(self, process: subprocess.Popen[bytes], terminal: int) -> None:
        self.process = psutil.Process(process.pid)
        self.received = 0
        self._terminal = terminal

    def send(self, keys: str) -> None:
        os.write(self._terminal, keys.encode())

    def read(self, timeout: float) -> bytes:
        """Whatever comes next. Like a real terminal, it says where its cursor is when asked."""
        if not select.select([self._terminal], [], [], max(0, timeout))[0]:
            return b""
        data = os.read(self._terminal, 1 << 20)
        self.received += len(data)
        for place in _PROBE.findall(data):
            os.write(self._terminal, b"\x1b[%sR" % place)
        return data

    def wait_for(self, text: str, patience: float = 60) -> float:
        """Seconds until the text has come."""
        started, seen = time.perf_counter(), b""
        while text.encode() not in seen:
            if time.perf_counter() - started > patience:
                raise TimeoutError(f"{text!r} never came, after {seen[-300:]!r}")
            seen = seen[-300:] + self.read(1)
        return time.perf_counter() - started

    def idle(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            self.read(left)

    def cpu_seconds(self) -> float:
        """From the scheduler, which is finer than the 10 ms of ordinary process times."""
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        fine = sum(int(task.read_text().split()[0]) for task in tasks) / 1e9
        return fine or sum(self.process.cpu_times()[:2])

    def cost(self, seconds: float, keys: Callable[[], str] = lambda: "") -> Cost:
        """Over so long, sending some keys every 40 ms, as a held key would repeat."""
        started, cpu, received = time.perf_counter(), self.cpu_seconds(), self.received
        while time.perf_counter() - started < seconds:
            self.send(keys())
            self.idle(0.04)
        elapsed = time.perf_counter() - started
        return Cost(
            100 * (self.cpu_seconds() - cpu) / elapsed,
            (self.received - received) / elapsed / 1000,
            self.process.memory_info().rss / 1e6,
        )


@contextmanager
def running(
    command: Sequence[str], size: tuple[int, int] = (120, 40), home: str = "", **environ: str
) -> Iterator[Program]:
    terminal, far_end = os.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
    with tempfile.TemporaryDirectory() as scratch:
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
        places = {"PATH": os.environ["PATH"], "TERMARCADE_HOME": home or scratch}
        streams = {"stdin": far_end, "stdout": far_end, "stderr": far_end}
        process = subprocess.Popen(command, env=usual | places | environ, **streams)
        os.close(far_end)
        try:
            yield Program(process, terminal)
        finally:
            process.kill()
            process.wait()
            os.close(terminal)


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[min(len(samples) - 1, int(len(samples) * share))]


def table(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print in Markdown, each row as soon as it is measured."""
    print(f"\n### {title}\n\n| {' | '.join(headings)} |\n|{' --- |' * len(headings)}")
    for row in rows:
        cells = (
            f"{cell:.{2 if cell < 1 else 1}f}" if isinstance(cell, float) else str(cell)
            for cell in row
        )
        print(f"| {' | '.join(cells)} |", flush=True)
