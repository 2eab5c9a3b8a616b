"""Runs a program on a real pseudo-terminal, and reads its screen with pyte."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import sys
import termios
import threading
import time
from contextlib import suppress

import pyte

TERMARCADE = [sys.executable, "-m", "termarcade"]
PATIENCE = int(os.environ.get("TEST_PATIENCE", "30"))

ENTER, ESC, TAB, CTRL_C = "\r", "\x1b", "\t", "\x03"
UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")

_KITTY = re.compile(rb"\x1b\[([<>?])\d*u")
_UNFINISHED = re.compile(rb"\x1b(\[[ -?]*)?\Z")


def environment(home, **changes):
    """A clean environment. A change to None removes the name."""
    kept = {name: os.environ[name] for name in ("PATH", "HOME", "PYTHONPATH") if name in os.environ}
    usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    # SSH_TTY keeps the tests off the speakers.
    merged = kept | usual | {"TERMARCADE_HOME": str(home), "SSH_TTY": "none"} | changes
    return {name: value for name, value in merged.items() if value is not None}


class Console:
    """With `kitty` it claims to report key releases. Without `answers` it ignores all queries."""

    def __init__(self, command, env, size=(80, 24), kitty=False, answers=True, cwd=None):
        self.screen = pyte.Screen(*(size if all(size) else (80, 24)))
        self.output = bytearray()
        self.reading = threading.Event()
        """Clear it to be a terminal that has stopped reading."""
        self.reading.set()
        self._stream = pyte.ByteStream(self.screen)
        self._kitty = kitty
        self._changed = threading.Condition()
        self._ended = self._closed = False
        self.master, slave = os.openpty()
        self._set_size(*size)
        self.cooked = termios.tcgetattr(slave)
        if answers:
            self.screen.write_process_input = self.send
        # setsid -c would do, but macOS has none.
        adopt = (
            "import fcntl, os, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0); "
            "os.execvp(sys.argv[1], sys.argv[1:])"
        )
        self.process = subprocess.Popen(
            [sys.executable, "-S", "-c", adopt, *map(str, command)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=env,
            cwd=cwd,
            start_new_session=True,
        )
        os.close(slave)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def send(self, keys):
        with suppress(OSError):
            os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def click(self, x, y, button=0):
        self.send(f"\x1b[<{button};{x + 1};{y + 1}M\x1b[<{button};{x + 1};{y + 1}m")

    def click_on(self, text):
        self.click(*self.until(lambda: self.find(text), repr(text)))

    def resize(self, columns, rows):
        with self._changed:
            self.screen.resize(rows, columns)
            self._set_size(columns, rows)

    @property
    def lines(self):
        with self._changed:
            rows = (self.screen.buffer[y] for y in range(self.screen.lines))
            return ["".join(row[x].data for x in range(self.screen.columns)) for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    def find(self, text):
        """The column and row at which some text is, or None."""
        return next(
            ((line.index(text), y) for y, line in enumerate(self.lines) if text in line), None
        )

    def until(self, condition, what="the condition"):
        """Wait for something to be true, and return it."""
        deadline = time.monotonic() + PATIENCE
        with self._changed:
            while not (result := condition()):
                late = time.monotonic() > deadline
                assert not (late or self._ended), f"Waited in vain for {what}:\n{self.text}"
                self._changed.wait(0.05)
            return result

    def expect(self, *texts):
        for text in texts:
            self.until(lambda text=text: text in self.text, repr(text))

    def expect_gone(self, text):
        self.until(lambda: text not in self.text, f"the end of {text!r}")

    def status(self):
        """Wait for the program to end, and for all that it wrote."""
        status = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        return status

    def modes_left_on(self):
        """What was set and never unset: nothing, if the terminal has been restored."""
        usual = {b"25": b"h", b"7": b"h"}
        last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", bytes(self.output)))
        left = {mode.decode() for mode, state in last.items() if state != usual.get(mode, b"l")}
        pushes = _KITTY.findall(bytes(self.output))
        if pushes.count(b">") != pushes.count(b"<"):
            left.add("kitty")
        if termios.tcgetattr(self.master) != self.cooked:
            left.add("raw")
        return left

    def hang_up(self):
        """Close the terminal's window."""
        if not self._closed:
            self._closed = True
            self.reading.set()
            self._reader.join(PATIENCE)
            os.close(self.master)

    def close(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        self.hang_up()

    def _set_size(self, columns, rows):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def _read(self):
        held = b""
        with suppress(OSError):
            while self.reading.wait() and not self._closed:
                if not select.select([self.master], [], [], 0.05)[0]:
                    continue
                if not (data := os.read(self.master, 65536)):
                    break
                with self._changed:
                    self.output += data
                    held = self._show(held + data)
                    self._changed.notify_all()
        self._ended = True

    def _show(self, data):
        """pyte would print the kitty protocol's sequences, so they are taken out first."""
        cut = unfinished.start() if (unfinished := _UNFINISHED.search(data)) else len(data)
        if self._kitty and b"\x1b[?u" in data:
            self.send("\x1b[?31u")
        self._stream.feed(_KITTY.sub(b"", data[:cut]))
        return data[cut:]
