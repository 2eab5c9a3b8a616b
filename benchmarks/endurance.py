"""Whether memory stays flat over an hour of play, and over 100 games in one launch."""

import gc
from collections.abc import Iterator

import psutil

from benchmarks.frames import drawn
from benchmarks.running import PYTHON, running, table
from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games import GAMES

HOUR = ticks(3600)


def hour(seed: int) -> None:
    """Each game's bot for an hour of game time, at full speed, with every frame drawn."""

    def rows() -> Iterator[tuple[object, ...]]:
        for name, game in GAMES.items():
            played, games, sizes = 0, 0, []
            while played < HOUR:
                match, games = Match(game, game.setup({}), seed + games), games + 1
                for _ in drawn(match, 120, 39, HOUR - played):
                    if (played := played + 1) in (HOUR // 6, HOUR):
                        gc.collect()
                        sizes.append(psutil.Process().memory_info().rss / 1e6)
                    if match.world.over:
                        break
            yield name, games, *sizes

    table("An hour of play", ("Game", "Games", "MB at 10 min", "MB at 60 min"), rows())


def hundred(seed: int) -> None:
    """Short games, one after another, each saved with its replay."""

    def rows() -> Iterator[tuple[object, ...]]:
        for game in GAMES:
            with running([*PYTHON, "benchmarks.autopilot", game, str(seed), "hurried"]) as program:
                sizes = []
                for number in (20, 60, 100):
                    program.wait_for(f"game {number}\a")
                    sizes.append(program.process.memory_info().rss / 1e6)
                yield game, *sizes

    table("100 games in a row", ("Game", "MB at 20", "MB at 60", "MB at 100"), rows())
