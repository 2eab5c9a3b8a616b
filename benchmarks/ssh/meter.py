"""The real `termarcade`, noting when each frame is drawn and each key is taken.

Nothing is added to what it sends. Notes name places in each connection's two streams of bytes, and
the clients know when they passed those places, by the same clock. SIGUSR1 prints the notes so far.
"""

import json
import signal
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from termarcade.__main__ import main
from termarcade.server.link import RemoteTerminal
from termarcade.terminal.reports import Report, Stroke
from termarcade.ui.play import Play

games: dict[str, dict[str, list[tuple[float, ...]]]] = defaultdict(lambda: defaultdict(list))


def count(method: Callable[[Any, bytes], None], total: str) -> Callable[[Any, bytes], None]:
    def counted(terminal: Any, data: bytes) -> None:
        setattr(terminal, total, getattr(terminal, total) + len(data))
        method(terminal, data)

    setattr(RemoteTerminal, total, 0)
    return counted


def note(play: Any, kind: str, *figures: float) -> None:
    if not play.contest.match.world.over and not play.contest.held:
        game = f"{play.contest.names[0]} {play.contest.entry_ids[0]}"
        games[game][kind].append((play.contest.tick, *figures))


def redraw(play: Any, original: Callable[[Play], None] = Play.redraw) -> None:
    began, terminal = time.monotonic(), play.app.terminal
    ready = terminal.ready
    original(play)
    if ready:
        note(play, "frames", began, terminal.sent)


def use(play: Any, report: Report, original: Callable[[Play, Report], None] = Play.use) -> None:
    if isinstance(report, Stroke):
        note(play, "keys", play.app.terminal.fed)
    original(play, report)


def print_notes(*_: object) -> None:
    print(json.dumps(games), flush=True)
    games.clear()


if __name__ == "__main__":
    RemoteTerminal.send = count(RemoteTerminal.send, "sent")
    RemoteTerminal.feed = count(RemoteTerminal.feed, "fed")
    Play.redraw, Play.use = redraw, use
    signal.signal(signal.SIGUSR1, print_notes)
    main()
