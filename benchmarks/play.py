"""What play costs the whole process, and how soon a key is seen."""

import time
from collections.abc import Iterator
from itertools import cycle
from random import Random

from benchmarks.running import ARCADE, PYTHON, percentile, running, table
from termarcade.games import GAMES

SECONDS = 10
SIZES = ((80, 24), (120, 40), (220, 60), (300, 80))
OPTIONS = {"shoot": ["difficulty=hard"], "tanks": ["seat2=hard", "seat3=hard", "seat4=hard"]}
WARM_UP = {"watchout": 8, "lemmings": 16}
"""Seconds to let pass, to be past the splash screens and into the endless level."""
KEYS = {"shoot": "da", "universe": "ad", "lemmings": "ad", "watchout": "ad", "tanks": "ad"}


def _piloted(game: str, seed: int, size: tuple[int, int], *words: str) -> tuple[float, ...]:
    command = [*PYTHON, "benchmarks.autopilot", game, str(seed), *OPTIONS.get(game, ()), *words]
    with running(command, size) as program:
        program.wait_for("pause")
        program.idle(WARM_UP.get(game, 5))
        return program.cost(SECONDS)


def crowds(seed: int) -> None:
    """SHOOT! with 50 and 500 mobs, played from the keyboard."""

    def rows() -> Iterator[tuple[object, ...]]:
        for mobs, kinds, size in (
            (50, "ZTzM", SIZES[1]),
            (50, "ZTzM", SIZES[0]),
            (500, "ZTz", SIZES[1]),
        ):
            options = (
                f"--max-mobs {mobs} --mobs {kinds} --hp 999 --spawn-interval 0.1 --seed {seed}"
            )
            moves = cycle(key for leg in ("dl", "si", "aj", "wk") for key in [leg, *leg[0] * 24])
            with running([*ARCADE, "play", "shoot", *options.split()], size) as program:
                program.wait_for("pause")
                program.idle(2)
                yield mobs, "{}×{}".format(*size), *program.cost(SECONDS, moves.__next__)

    table("SHOOT!, moving and firing", ("Mobs", "Window", "CPU %", "kB/s", "MB"), rows())


def games(seed: int) -> None:
    """Each game at 120×40, silent and with sound."""
    rows = (
        (game, *_piloted(game, seed, SIZES[1]), _piloted(game, seed, SIZES[1], "sound")[0])
        for game in GAMES
    )
    table("Ordinary play at 120×40", ("Game", "CPU %", "kB/s", "MB", "CPU % with sound"), rows)


def sizes(seed: int) -> None:
    """Each game in small and very large windows."""
    others = [size for size in SIZES if size != SIZES[1]]
    rows = (
        (game, *("{:.1f}%, {:.0f} kB/s".format(*_piloted(game, seed, size)) for size in others))
        for game in GAMES
    )
    table("Other windows", ("Game", *("{}×{}".format(*size) for size in others)), rows)


def latency(seed: int) -> None:
    """From writing a key to reading its frame: in SHOOT! the moved @, elsewhere the next frame."""

    def rows() -> Iterator[tuple[object, ...]]:
        chance = Random(seed)
        for game in GAMES:
            with running([*ARCADE, "play", game, "--seed", str(seed)]) as program:
                program.wait_for("pause")
                program.idle(8 if game == "watchout" else 1)
                delays = []
                for key in KEYS[game] * (15 if game == "lemmings" else 30):
                    program.idle(chance.uniform(0.13, 0.16))
                    program.send(key)
                    delays.append(1000 * program.wait_for("@" if game == "shoot" else "\x1b"))
                yield game, percentile(delays, 0.5), percentile(delays, 0.95)

    table("Key to screen", ("Game", "Median ms", "95% ms"), rows())


def rest(seed: int) -> None:
    """A menu and a paused game."""

    def rows() -> Iterator[tuple[object, ...]]:
        for screen, words, keys in (
            ("Menu", [], ""),
            ("Start screen, typing a name", [], "\r\x1b[B"),
            ("Paused", ["play", "universe"], "\x1b"),
        ):
            with running([*ARCADE, *words]) as program:
                program.idle(1.5)
                program.send(keys)
                program.idle(1)
                yield screen, *program.cost(4)

    table("At rest", ("Screen", "CPU %", "kB/s", "MB"), rows())


def launch(seed: int) -> None:
    """From starting the process to the menu, beside an empty Textual app."""
    empty = (
        "from textual.app import App\nfrom textual.widgets import Static\n"
        "class Empty(App):\n    def compose(self): yield Static('Champions')\nEmpty().run()"
    )
    commands = {"An empty Textual app": [PYTHON[0], "-c", empty], "termarcade": ARCADE}
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(15):
        for name, command in commands.items():
            started = time.perf_counter()
            with running(command) as program:
                program.wait_for("Champions")
                times[name].append(1000 * (time.perf_counter() - started))
    medians = {name: percentile(samples, 0.5) for name, samples in times.items()}
    base = next(iter(medians.values()))
    rows = ((name, f"{ms:.0f}", f"{ms / base:.2f}") for name, ms in medians.items())
    table("Launch", ("Program", "Median ms", "Ratio"), rows)
