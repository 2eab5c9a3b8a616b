"""A player at a terminal that reports no key releases, on a real SSH connection."""

import asyncio
import math
import re
import time
from bisect import bisect_left
from itertools import count
from random import Random

import asyncssh

KEYS_A_SECOND = 5
KEYS = {
    "shoot": ("wasd", "ijkl"),
    "universe": ("wasd", "p"),
    "lemmings": ("ad", "ads"),
    "watchout": ("adw", " "),
    "tanks": ("wwadad", "e"),
}
"""For each game, the keys that move and those that fire. Arrows would wander off at game over."""

_PROBE = re.compile(rb"\x1b\[(\d+;\d+)H\x1b\[6n")
_NUMBERS = count(1)


class Player(asyncssh.SSHClientSession):
    """With no game, it sits in the menu."""

    def __init__(self, game: str | None, answers: bool = True) -> None:
        self.name = f"p{next(_NUMBERS)}"
        self.game = game
        self.typed: dict[int, float] = {}
        """When each key was sent, by where it ends in the stream."""
        self._answers = answers
        self._sent = 0
        self._received = [0]
        self._times = [0.0]
        self._up = asyncio.Event()
        self._over = False
        self._hands: asyncio.Task[None] | None = None

    async def enter(self, port: int, size: tuple[int, int], keyed: bool = True) -> "Player":
        self._connection = await asyncssh.connect(
            "127.0.0.1",
            port,
            username=self.name,
            client_keys=[asyncssh.generate_private_key("ssh-ed25519")] if keyed else None,
            password="",
            known_hosts=None,
            config=None,
            agent_path=None,
        )
        self._channel, _ = await self._connection.create_session(
            lambda: self,
            self.game,
            term_type="xterm-256color",
            term_size=size,
            env={"LANG": "C.UTF-8"},
            encoding=None,
        )
        await self._up.wait()
        if self.game:
            self._hands = asyncio.create_task(self._play(*KEYS[self.game]))
        return self

    def drop(self) -> None:
        self._connection.abort()

    def arrival(self, place: int) -> float:
        """When the server's stream had been read up to a place."""
        index = bisect_left(self._received, place)
        return self._times[index] if index < len(self._times) else math.inf

    def data_received(self, data: bytes, datatype: object) -> None:
        self._received.append(self._received[-1] + len(data))
        self._times.append(time.monotonic())
        for place in _PROBE.findall(data) if self._answers else ():
            self._send(b"\x1b[%sR" % place)
        self._over |= b"Rename" in data
        if self._received[-1] > 500:
            self._up.set()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._hands:
            self._hands.cancel()

    async def _play(self, moves: str, shots: str) -> None:
        chance = Random(self.name)
        for turn in count():
            await asyncio.sleep(chance.uniform(0.5, 1.5) / KEYS_A_SECOND)
            if self._over:
                await asyncio.sleep(1)
                self._over = False
                self._send(b"\r")
            else:
                self._send(chance.choice(moves if turn % 3 else shots).encode())
                self.typed[self._sent] = time.monotonic()

    def _send(self, data: bytes) -> None:
        if not self._channel.is_closing():
            self._sent += len(data)
            self._channel.write(data)
