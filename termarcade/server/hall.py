"""What all the players on a server share: who is in, the tables, and seats that are being kept."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Coroutine, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import asyncssh

from termarcade.contest import Contest
from termarcade.engine.options import Refusal
from termarcade.server.authorized import read_keys
from termarcade.server.governor import Governor
from termarcade.server.limits import Limits
from termarcade.server.register import Register
from termarcade.server.tables import GameTable
from termarcade.storage.home import Home

if TYPE_CHECKING:
    from termarcade.server.remote_arcade import RemoteArcade

log = logging.getLogger("termarcade")

ROUNDS_EVERY = 0.5
NEWS_PAUSE = 0.02
"""Seconds between one lobby's redraw and the next's, so that a crowd of them stalls no game."""


class KeptSeat(NamedTuple):
    contest: Contest
    seats: list[int]
    table: GameTable | None
    lapse: asyncio.TimerHandle


class Hall:
    def __init__(
        self, home: Home, limits: Limits, authorized_keys: Path | None, guests: bool
    ) -> None:
        self.home = home
        self.limits = limits
        self.authorized_keys = authorized_keys
        self.admits_guests = guests and not authorized_keys
        self.register = Register(home.folder / "server")
        self.governor = Governor()
        self.players: list[RemoteArcade] = []
        self.tables: list[GameTable] = []
        self.connections: Counter[str | None] = Counter()
        self.errands = 0
        self.listeners: set[Callable[[], None]] = set()
        """Called soon after anything that a lobby shows has changed."""
        self._kept: dict[str, KeptSeat] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._news = asyncio.Event()
        self._closing = False
        self._complaint = ""

    @property
    def contests(self) -> list[Contest]:
        """Those that are being played now."""
        return list(dict.fromkeys(filter(None, (player.contest for player in self.players))))

    def run(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def lists(self, key: asyncssh.SSHKey, address: str) -> bool:
        """Whether a key may come in. The file is read each time, so that edits apply at once."""
        if not self.authorized_keys:
            return True
        try:
            keys, complaints = read_keys(self.authorized_keys)
        except Refusal as refusal:
            self._complain(str(refusal))
            return False
        if complaints:
            self._complain("\n".join(complaints))
        return keys.validate(key, address, address) is not None

    def reread_register(self) -> None:
        """If the host has spoilt the file, what was last read from it stands."""
        try:
            self.register.refresh()
        except Refusal as refusal:
            self._complain(str(refusal))

    def make_room_for(self, identity: str) -> None:
        """A key that comes back may find its old connection dead, but not yet noticed to be."""
        if self._closing:
            raise Refusal("The arcade is closing.")
        for player in tuple(self.players):
            if identity and player.identity == identity and player.link_is_silent:
                player.guarded(player.dropped)
        present = sum(not player.leaving for player in self.players)
        if present >= self.limits.players and identity not in self._kept:
            raise Refusal(
                f"The arcade is full: its limit is {self.limits.players}. Try again later."
            )

    def enter(self, player: RemoteArcade) -> None:
        self.players.append(player)
        self.changed()

    def leave(self, player: RemoteArcade) -> None:
        self.players.remove(player)
        self.changed()

    def changed(self) -> None:
        self.tables = [table for table in self.tables if table.members]
        self._news.set()

    async def spread_news(self) -> None:
        while await self._news.wait():
            self._news.clear()
            for listener in tuple(self.listeners):
                await asyncio.sleep(NEWS_PAUSE)
                if listener in self.listeners:
                    listener()

    def keep_seat(
        self, identity: str, contest: Contest, seats: Sequence[int], table: GameTable | None
    ) -> None:
        """A solo game waits. In a shared one a bot minds the seat."""
        self._give_up_seat(identity)
        contest.step_away(seats)
        loop = asyncio.get_running_loop()
        lapse = loop.call_later(self.limits.return_seconds, self._give_up_seat, identity)
        self._kept[identity] = KeptSeat(contest, list(seats), table, lapse)

    def reclaim_seat(self, identity: str) -> KeptSeat | None:
        if kept := self._kept.pop(identity, None):
            kept.lapse.cancel()
        return kept if kept and not kept.contest.done else None

    async def make_rounds(self) -> None:
        while True:
            contests = self.contests
            await self.governor.watch(ROUNDS_EVERY, busy=bool(contests))
            if any(contest.done for contest in contests):
                self.changed()
            self.reread_register()
            for player in tuple(self.players):
                player.guarded(player.look_over)

    async def close(self, patience: float) -> None:
        """Save every running score, and give every terminal back as it was."""
        self._closing = True
        for identity in tuple(self._kept):
            self._give_up_seat(identity)
        for player in tuple(self.players):
            player.guarded(player.dismiss, "The arcade is closing. Any running score is saved.")
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=patience)

    def _complain(self, complaint: str) -> None:
        if complaint != self._complaint:
            self._complaint = complaint
            log.error("%s", complaint)

    def _give_up_seat(self, identity: str) -> None:
        if kept := self.reclaim_seat(identity):
            kept.contest.settle(kept.seats)
