"""Plays seeded one-round duels between Tanks bots, and prints how each grade fares.

Run as `python -m benchmarks.duels [DUELS]`. It exits with 1 if the bots miss their targets.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from termarcade.engine.match import Match
from termarcade.engine.parts import Event
from termarcade.engine.units import DT
from termarcade.games.tanks import GAME

DUELS = 200
PAIRS = (("hard", "easy"), ("hard", "normal"), ("normal", "easy"), ("normal", "normal"))


class Record(NamedTuple):
    """How the first grade of a pair did against the second."""

    won: int
    lost: int
    drawn: int
    kills: int
    own_goals: int
    seconds: float


def duels(first: str, second: str, count: int) -> Record:
    """With the default settings and seeds from 0. The two change corners for each duel."""
    tally: Counter[str] = Counter()
    for seed in range(count):
        seat = seed % 2
        options = {"players": "2", f"seat{1 + seat}": first, f"seat{2 - seat}": second}
        match = Match(GAME, GAME.setup(options), seed)

        def count_kills(events: Sequence[Event], seat: int = seat) -> None:
            for event in events:
                if event.kind == "death" and event.value == seat:
                    tally["own_goals" if event.seat == seat else "kills"] += 1

        match.watchers.append(count_kills)
        while not match.world.arena.over:
            match.step()
        survivors = match.world.survivors
        tally["won" if seat in survivors else "lost" if survivors else "drawn"] += 1
        tally["ticks"] += match.ticks
    return Record(*(tally[name] for name in Record._fields[:-1]), tally["ticks"] * DT / count)


def main(count: int = DUELS) -> int:
    print(f"{count} duels a pair. The figures are those of the first bot.\n")
    print("| Duel | Won | Lost | Drawn | Kills | Own goals | Mean length |")
    print("| --- " * 7 + "|")
    records = {}
    for pair in PAIRS:
        *counts, seconds = records[pair] = duels(*pair, count)
        print(
            "|", " v ".join(pair), *(f"| {n}" for n in counts), f"| {seconds:.0f} s |", flush=True
        )
    normal = records["normal", "normal"]
    targets = {
        "Hard beats easy at least 4 times in 5": records["hard", "easy"].won >= 0.8 * count,
        "A normal bot kills its opponent more often than itself": normal.kills > normal.own_goals,
    }
    print()
    for target, met in targets.items():
        print(f"{target}: {'yes' if met else 'NO'}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
