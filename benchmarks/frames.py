"""How long the busiest frames take: rules, bots, drawing, diffing and encoding together."""

import time
from collections.abc import Iterator
from importlib import import_module

from benchmarks.running import percentile, table
from benchmarks.scenes import tanks
from termarcade.engine.canvas import Canvas
from termarcade.engine.match import Match
from termarcade.engine.parts import Scene
from termarcade.games import GAMES
from termarcade.terminal.display import HOLE, Display
from termarcade.terminal.look import look

TICKS = 600


def drawn(match: Match, columns: int, rows: int, count: int = TICKS) -> Iterator[Canvas]:
    painter, canvas, scene = match.painter(), Canvas(columns, rows), Scene()
    match.watchers.append(painter.note)
    for _ in range(count):
        match.step()
        canvas.clear()
        painter.draw(canvas, scene)
        yield canvas


def _milliseconds(match: Match, columns: int, rows: int) -> list[float]:
    display = Display(look("true", False), columns, rows)
    for y in range(rows):
        display.write(0, y, HOLE * columns, 0, 0)
    times, started = [], time.perf_counter()
    for canvas in drawn(match, columns, rows - 1):
        display.update(canvas).encode()
        times.append(1000 * (time.perf_counter() - started))
        started = time.perf_counter()
    return times


def busiest(seed: int) -> None:
    """Each game at its busiest, and Tanks with more and more projectiles."""
    scenes = {name: import_module(f"benchmarks.scenes.{name}").busiest for name in GAMES}
    scenes["tanks, Possession"] = tanks.possession
    rows = (
        (
            name,
            *(
                percentile(_milliseconds(scene(seed), *size), 0.99)
                for size in ((120, 40), (300, 80))
            ),
        )
        for name, scene in scenes.items()
    )
    table("The busiest moments: 99% of frames, in ms", ("Scene", "120×40", "300×80"), rows)
    growth = (
        (count, percentile(_milliseconds(tanks.unlimited(seed, count), 120, 40), 0.5))
        for count in (75, 150, 300, 600)
    )
    table("Tanks with unlimited shots", ("Projectiles", "Median ms a frame"), growth)
