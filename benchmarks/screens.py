"""How quickly screens open and answer, with a great deal stored."""

import gc
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median
from timeit import repeat

from benchmarks.frames import drawn
from benchmarks.running import ARCADE, Program, running, table
from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games import GAMES
from termarcade.storage.files import DISK
from termarcade.storage.home import Home
from termarcade.storage.recording import Heading
from termarcade.storage.replays import Recorder
from termarcade.storage.scores import BoardKey, Entry, new_id, now

SCORES, NAMES = 100_000, 5000
DOWN, RIGHT = "\x1b[B", "\x1b[C"


def _milliseconds(program: Program, keys: str, text: str) -> float:
    program.idle(0.6)
    program.send(keys)
    return 1000 * program.wait_for(text)


def _long_replay(home: Home, seed: int) -> Path:
    game, tick = GAMES["universe"], 0
    recorder = Recorder(home.replays.folder, Heading(game.name, "", []))
    while tick < ticks(20 * 60):
        for canvas in drawn(Match(game, game.setup({}), seed + tick), 120, 39, ticks(120)):
            recorder.add(tick := tick + 1, canvas)
    recorder.finish()
    DISK.submit(lambda: None).result()
    return recorder.path


def screens(seed: int) -> None:
    """Boards of 100,000 scores, the editor's fill, and a skip in a 20-minute replay."""

    def rows(home: Home) -> Iterator[tuple[str, float]]:
        chance, key = Random(seed), BoardKey("shoot", "easy", "Easy")

        def entry(name: str, score: int) -> Entry:
            details = {"Wave": "3", "Kills": score, "Time": "1:23"}
            return Entry(
                name, id=new_id(), score=score, when=now(), tiebreak=(0, 3), details=details
            )

        crowd = [
            entry(f"p{chance.randrange(NAMES)}", chance.randrange(9999)) for _ in range(SCORES)
        ]
        home.boards.save(key, crowd)
        saves = repeat(lambda: home.boards.save(key, [entry("Winner", 10**5)]), gc.enable, number=1)
        yield "Saving a score among 100,000 (median of 5)", 1000 * median(saves)
        folder = str(home.folder)
        for label, keys in {"High scores": DOWN + "\r", "Champions": DOWN + RIGHT + "\r"}.items():
            with running(ARCADE, home=folder) as program:
                program.wait_for("Champions")
                yield f"{label}, with 100,000", _milliseconds(program, keys, "Winner")
        with running(ARCADE) as program:
            program.wait_for("Champions")
            yield "A start screen", _milliseconds(program, "\r", "Daily")
            yield "From there into the game", _milliseconds(program, "\r", "@")
            yield "Pausing", _milliseconds(program, "\x1b[27u", "resumes")
        with running([*ARCADE, "map", "edit", f"{folder}/new.shoot"]) as program:
            program.wait_for("errors")
            yield "Filling a whole map", _milliseconds(program, "f ", "walled")
        with running([*ARCADE, "replay", str(_long_replay(home, seed))]) as program:
            program.wait_for("pause")
            program.send(" ")
            skips = [
                _milliseconds(program, keys, "\x1b")
                for keys in ("\x1b[F", "\x1b[D", "\x1b[H", RIGHT)
            ]
            yield "The slowest of four skips in a 20-minute replay", max(skips)

    with tempfile.TemporaryDirectory() as folder:
        table("Screens", ("Action", "ms"), rows(Home(Path(folder))))
