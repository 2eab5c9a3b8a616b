"""How many players one core holds, and how a slow link plays: python -m benchmarks.load [PART...]

The server has one core and the clients the rest. Players have 120×40 windows in 256 colours, press
five keys a second, and start again when they lose.
"""

import argparse
import asyncio
import os
from collections.abc import Iterable, Sequence
from itertools import cycle, islice

from benchmarks.ssh.figures import Felt, percentile
from benchmarks.ssh.host import CORES, Host, Spell, hosted
from benchmarks.ssh.player import KEYS, Player
from benchmarks.ssh.wire import Wire

WINDOW = (120, 40)
SETTLING, SPELL = 4, 8
"""Seconds."""
HEADINGS = "Players   CPU  Ticks/s  Frames/s  Keys: median     95%   kB/s each  MB each"


async def admit(host: Host, games: Iterable[str | None], keyed: bool = True) -> list[Player]:
    door = asyncio.Semaphore(4)

    async def enter(game: str | None) -> Player:
        async with door:
            return await Player(game).enter(host.port, WINDOW, keyed)

    return await asyncio.gather(*map(enter, games))


def report(players: Sequence[Player], spell: Spell, megabytes: float) -> bool:
    """Print a row, whose rates are the slowest player's, and say whether it plays well."""
    felt = Felt(players, spell.games)
    ticks, frames = percentile(felt.ticks, 0), percentile(felt.frames, 0)
    median, slow = percentile(felt.keys, 50), percentile(felt.keys, 95)
    good = round(ticks) >= 60 and round(frames) >= 30 and slow <= 50
    print(
        f"{len(players):7}{spell.load:6.0%}{ticks:9.1f}{frames:10.1f}{median:11.1f} ms"
        f"{slow:5.0f} ms{percentile(felt.kilobytes, 50):12.1f}{megabytes / len(players):9.2f}"
        f"{'' if good else '  past the ceiling'}"
    )
    return good


async def ramp(games: Iterable[str], crowds: Sequence[int]) -> None:
    print(HEADINGS)
    async with hosted() as host:
        empty, players, ceiling, turns = host.megabytes, [], 0, cycle(games)
        for crowd in crowds:
            players += await admit(host, islice(turns, crowd - len(players)))
            await asyncio.sleep(SETTLING)
            megabytes = host.megabytes - empty
            if report(players, await host.watch(SPELL), megabytes):
                ceiling = crowd
    print(f"The most with 60 ticks/s, 30 frames/s and 95% of keys within 50 ms: {ceiling}")


async def shoot(crowds: Sequence[int]) -> None:
    """SHOOT! players on one core"""
    await ramp(["shoot"], crowds or (40, 60, 70, 80, 100, 130))


async def mixed(crowds: Sequence[int]) -> None:
    """Players across all five games on one core"""
    await ramp(KEYS, crowds or (20, 30, 35, 40, 50, 70))


async def idle(crowds: Sequence[int]) -> None:
    """Players idle in the menu"""
    for crowd in crowds or (100,):
        async with hosted() as host:
            empty = host.megabytes
            await admit(host, [None] * crowd)
            await asyncio.sleep(SETTLING)
            load, each = (await host.watch(10)).load, (host.megabytes - empty) / crowd
            print(
                f"{crowd} players: {load:.1%} of a core, {each:.2f} MB each, {empty:.0f} MB empty"
            )


async def churn(_: Sequence[int]) -> None:
    """Guests who connect, start a game and drop abruptly, while one player stays"""
    async with hosted() as host:
        await admit(host, ["shoot"])
        for done in range(20, 1501, 20):
            for player in await admit(host, [*KEYS] * 4, keyed=False):
                player.drop()
            if done == 100 or done % 500 == 0:
                await host.watch(0)
                print(f"After {done}: {host.megabytes:.0f} MB")


async def link(_: Sequence[int]) -> None:
    """Each game on 256 kbit/s with a 100 ms round trip"""
    print("Game       Window  Frames/s  Behind: median     95%   worst  Keys: median     95%")
    for size in ((80, 24), WINDOW):
        async with hosted() as host:
            ports = [await Wire(256_000, 0.1).lay(host.port) for _ in KEYS]
            players = [Player(game) for game in KEYS]
            await asyncio.gather(*map(Player.enter, players, ports, cycle([size])))
            await asyncio.sleep(SETTLING)
            spell = await host.watch(2 * SPELL)
        for player in players:
            felt = Felt([player], spell.games)
            behind = "".join(f"{percentile(felt.ages, n):5.0f} ms" for n in (50, 95, 100))
            keys = "".join(f"{percentile(felt.keys, n):5.0f} ms" for n in (50, 95))
            window, frames = "{}×{}".format(*size), percentile(felt.frames, 50)
            print(f"{player.game:10}{window:>7}{frames:10.1f}{behind:>32}{keys:>22}")


async def stalled(_: Sequence[int]) -> None:
    """Ten Universe Destruction players whose clients stop reading, beside ten in SHOOT!"""

    async def connect(host: Host) -> Wire:
        wire = Wire()
        port = await wire.lay(host.port)
        for n in range(10):
            await Player("universe", answers=n < 5).enter(port, WINDOW)
        await asyncio.sleep(SETTLING)
        return wire

    print(HEADINGS)
    async with hosted() as host:
        empty, players = host.megabytes, await admit(host, ["shoot"] * 10)
        megabytes = host.megabytes - empty
        (await connect(host)).reading.clear()
        report(players, await host.watch(SPELL), megabytes)
    for state in ("reading", "stalled"):
        async with hosted() as host:
            wire, before = await connect(host), host.megabytes
            if state == "stalled":
                wire.reading.clear()
            await host.watch(2 * SPELL)
            print(f"Alone and {state}, they add {host.megabytes - before:.1f} MB in {2 * SPELL} s.")


PARTS = {part.__name__: part for part in (shoot, mixed, idle, churn, link, stalled)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--players", nargs="+", type=int, default=(), metavar="N")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"There is no part {unknown.pop()!r}. Choose from: {', '.join(PARTS)}.")
    os.sched_setaffinity(0, CORES[1:] or CORES)
    for name in arguments.parts or PARTS:
        print(f"\n{PARTS[name].__doc__}")
        asyncio.run(PARTS[name](sorted(arguments.players)))


if __name__ == "__main__":
    main()
