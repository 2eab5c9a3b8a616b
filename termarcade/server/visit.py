"""One SSH channel: an arcade in a terminal, or one of the few commands."""

from __future__ import annotations

import asyncio
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import asyncssh

from termarcade.engine.game import Game
from termarcade.engine.options import Refusal
from termarcade.engine.shipped import SHIPPED
from termarcade.games import GAMES
from termarcade.server import errands
from termarcade.server.hall import Hall, log
from termarcade.server.limits import RESIZE_COST
from termarcade.server.link import RemoteTerminal
from termarcade.server.register import BANNED, identity_of
from termarcade.server.remote_arcade import RemoteArcade
from termarcade.storage.files import DISK, on_disk
from termarcade.storage.shelf import Locker

RESIZE_PAUSE = 0.05
"""A window that is being dragged is laid out no more often than this."""
MOST_RUNNING_ERRANDS = 20


class Caller(NamedTuple):
    address: str
    username: str
    fingerprint: str
    """Of the key whose signature was verified. A guest has none."""


class Visit(asyncssh.SSHServerSession[bytes]):
    def __init__(self, hall: Hall, caller: Caller, ended: Callable[[], None]) -> None:
        self.started = False
        self._hall = hall
        self._caller = caller
        self._ended = ended
        self._identity = identity_of(caller.fingerprint) if caller.fingerprint else ""
        self._terminal: RemoteTerminal | None = None
        self._arcade: RemoteArcade | None = None
        self._input = b""
        self._input_ended = asyncio.Event()
        self._resizing: asyncio.TimerHandle | None = None
        self._lingering: asyncio.TimerHandle | None = None
        self._gone = False

    # What asyncssh tells us

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True

    def session_started(self) -> None:
        self.started = True
        self._hall.run(self._attend())

    def data_received(self, data: bytes, datatype: asyncssh.DataType) -> None:
        if self._arcade and self._terminal:
            if self._arcade.charge(len(data)):
                self._terminal.feed(data)
        elif len(self._input) <= self._hall.limits.map_bytes:
            self._input += data
            if len(self._input) > self._hall.limits.map_bytes:
                self._input_ended.set()

    def eof_received(self) -> bool:
        self._input_ended.set()
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._arcade and self._arcade.charge(RESIZE_COST) and not self._resizing:
            self._resizing = asyncio.get_running_loop().call_later(RESIZE_PAUSE, self._resize)

    def pause_writing(self) -> None:
        if self._terminal:
            self._terminal.paused = True

    def resume_writing(self) -> None:
        if self._terminal:
            self._terminal.paused = False
            self._terminal.drained()

    def connection_lost(self, exc: Exception | None) -> None:
        self._gone = True
        self._input_ended.set()
        if self._lingering:
            self._lingering.cancel()
        if self._arcade:
            self._arcade.guarded(self._arcade.dropped)
        self._ended()

    # What the caller came for

    async def _attend(self) -> None:
        status = 1
        try:
            self._hall.reread_register()
            if self._hall.register.is_banned(self._identity):
                raise Refusal(BANNED)
            words = (self._channel.get_command() or "").split()
            if len(words) > 1 or (words and words[0] not in GAMES):
                self._say(await self._run_errand())
            else:
                await self._play(GAMES[words[0]] if words else None)
            status = 0
        except Refusal as refusal:
            log.info("%s was told: %.200r", self._caller.address, str(refusal))
            self._say(f"{refusal}\n", error=True)
        except Exception:
            log.exception("The arcade of %r crashed", self._caller.username)
            self._say("Sorry, the arcade crashed. The host's log has the details.\n", error=True)
        self._terminal = self._arcade = None
        self._channel.exit(status)
        if not self._gone:
            # A client that never reads its output would otherwise hold it here for ever.
            hang_up = self._channel.get_connection().abort
            loop = asyncio.get_running_loop()
            self._lingering = loop.call_later(self._hall.limits.idle_seconds, hang_up)

    def _locker(self, folder: str) -> Locker:
        home, limits = self._hall.home.folder, self._hall.limits
        return Locker(home / "server" / folder, (home, SHIPPED), limits.maps, limits.map_bytes)

    async def _run_errand(self) -> str | bytes:
        if self._hall.errands >= MOST_RUNNING_ERRANDS:
            raise Refusal("The arcade is busy with other commands. Try again in a moment.")
        self._hall.errands += 1
        try:
            if self._identity and errands.stores(self._channel.get_command() or ""):
                await self._name()
            locker = self._locker(f"players/{self._identity or 'nobody'}")
            errand = errands.Errand(self._hall.home, locker, bool(self._identity), self._upload)
            return await errand.run(self._channel.get_command() or "")
        finally:
            self._hall.errands -= 1

    async def _upload(self) -> bytes:
        seconds = self._hall.limits.login_seconds
        with suppress(TimeoutError):
            await asyncio.wait_for(self._input_ended.wait(), seconds)
            if not self._gone:
                return self._input
        raise Refusal(f"No file came within {seconds:g} seconds. End the command with < FILE.")

    async def _name(self) -> str:
        """A new key takes its user name, or the nearest that is free. A guest only borrows one."""
        hall, identity, wish = self._hall, self._identity, self._caller.username
        register = hall.register

        def enrol() -> str:
            if len(register) >= hall.limits.identities:
                raise Refusal("This arcade has no room for new keys. Try ssh guest@HOST.")
            name = register.name_of(identity) or register.suggest(wish, identity)
            register.claim(name, identity)
            return name

        if not identity:
            return register.suggest(wish, in_use={player.player_name for player in hall.players})
        return register.name_of(identity) or await on_disk(enrol)

    async def _play(self, game: Game | None) -> None:
        hall, caller = self._hall, self._caller
        if self._channel.get_terminal_type() in (None, "", "dumb"):
            raise Refusal("The arcade needs a terminal that can move its cursor. Use ssh -t.")
        name = await self._name()
        hall.make_room_for(self._identity)
        if self._gone:
            return
        player = self._identity or f"guest-{os.urandom(6).hex()}"
        locker = self._locker(f"players/{player}" if self._identity else f"guests/{player}")
        self._terminal = terminal = RemoteTerminal(self._channel, hall.limits.window)
        self._arcade = arcade = RemoteArcade(
            terminal, hall, locker, self._identity, player, name, game
        )
        kind, key = terminal.environ["TERM"], caller.fingerprint or "no key"
        log.info("%r came in from %s with %s, TERM %r", name, caller.address, key, kind)
        hall.enter(arcade)
        asyncio.get_running_loop().call_soon(terminal.feed, self._input)
        try:
            await arcade.serve()
        finally:
            hall.leave(arcade)
            log.info("%r left", arcade.player_name)
            if not self._identity:
                DISK.submit(shutil.rmtree, locker.own, ignore_errors=True)
                DISK.submit(partial(arcade.last_replay.unlink, missing_ok=True))
        for line in arcade.last_words:
            self._say(f"{line}\n")
        if arcade.farewell:
            raise Refusal(arcade.farewell)

    def _resize(self) -> None:
        self._resizing = None
        if self._terminal:
            self._terminal.resize(*self._channel.get_terminal_size()[:2])

    def _say(self, text: str | bytes, error: bool = False) -> None:
        data = text if isinstance(text, bytes) else text.encode(errors="replace")
        if self._channel.get_terminal_type() is not None:
            data, error = data.replace(b"\n", b"\r\n"), False
        if not self._channel.is_closing():
            (self._channel.write_stderr if error else self._channel.write)(data)
