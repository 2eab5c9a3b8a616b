"""Opens the terminal in which the program was started."""

import os
import sys

from termarcade.engine.options import Refusal
from termarcade.terminal.terminal import Terminal


def require_terminal() -> None:
    if not (os.isatty(0) and os.isatty(1)):
        raise Refusal("termarcade needs a terminal: run it without a pipe or a redirection.")
    if os.environ.get("TERM") == "dumb":
        raise Refusal("termarcade needs a terminal that can move its cursor, but TERM is dumb.")


def local_terminal() -> Terminal:
    if sys.platform == "win32":
        from termarcade.terminal.windows import WindowsTerminal

        return WindowsTerminal(os.environ)
    from termarcade.terminal.posix import PosixTerminal

    return PosixTerminal(os.environ)
