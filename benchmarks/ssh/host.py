"""A server of its own for each measurement, on one core."""

import asyncio
import json
import os
import re
import signal
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil

CORES = sorted(os.sched_getaffinity(0))


class Spell(NamedTuple):
    """What the server did over some seconds."""

    load: float
    games: dict[str, Any]
    """The meter's notes."""


class Host:
    def __init__(self, process: asyncio.subprocess.Process, port: int) -> None:
        self.port = port
        self._process = process
        self._facts = psutil.Process(process.pid)

    @property
    def megabytes(self) -> float:
        return self._facts.memory_info().rss / 1e6

    async def watch(self, seconds: float) -> Spell:
        await self._notes()
        began, cpu = time.monotonic(), sum(self._facts.cpu_times()[:2])
        await asyncio.sleep(seconds)
        load = (sum(self._facts.cpu_times()[:2]) - cpu) / (time.monotonic() - began)
        games = await self._notes()
        # Frames that were drawn last are still on their way.
        await asyncio.sleep(0.5)
        return Spell(load, games)

    async def _notes(self) -> dict[str, Any]:
        self._process.send_signal(signal.SIGUSR1)
        return json.loads(await self._process.stdout.readline())


@asynccontextmanager
async def hosted() -> AsyncIterator[Host]:
    with TemporaryDirectory() as home, open(f"{home}/log", "w+") as log:  # noqa: PTH123
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "benchmarks.ssh.meter"),
            *("serve", "--port", "0", "--max-players", "1000"),
            env=os.environ | {"TERMARCADE_HOME": home, "OPENBLAS_NUM_THREADS": "1"},
            stdout=asyncio.subprocess.PIPE,
            stderr=log,
            limit=2**28,
        )
        os.sched_setaffinity(process.pid, CORES[:1])
        try:
            greeting = await process.stdout.readline() + await process.stdout.readline()
            yield Host(process, int(re.search(rb"-p (\d+)", greeting)[1]))
        finally:
            process.kill()
            await process.wait()
            log.seek(0)
            if trouble := re.search(r"Traceback.*", log.read(), re.DOTALL):
                sys.exit(f"The server failed:\n{trouble[0][:5000]}")
