"""A slow link: a relay with a delay, a speed, and a buffer deep enough to hide any backlog."""

import asyncio
import math
from contextlib import suppress

PACKET = 1400
HEADERS = 52
"""Bytes of TCP and IP on each packet."""


class Wire:
    def __init__(self, bits_a_second: float = math.inf, round_trip: float = 0) -> None:
        self.reading = asyncio.Event()
        """Clear it, and nothing more is taken from the server."""
        self.reading.set()
        self._speed = bits_a_second / 8
        self._delay = round_trip / 2

    async def lay(self, port: int) -> int:
        """Return the port that leads to the server's."""

        async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
            with suppress(ConnectionError, asyncio.CancelledError):
                await asyncio.gather(
                    self._carry(reader, far_writer, False), self._carry(far_reader, writer, True)
                )

        self._server = await asyncio.start_server(relay, "127.0.0.1", 0)
        return self._server.sockets[0].getsockname()[1]

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, down: bool
    ) -> None:
        def deliver(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        loop, free = asyncio.get_running_loop(), 0.0
        while data := await reader.read(PACKET):
            if down:
                await self.reading.wait()
            free = max(free + 1e-6, loop.time()) + (len(data) + HEADERS) / self._speed
            loop.call_at(free + self._delay, deliver, data)
        writer.close()
