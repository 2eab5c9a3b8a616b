"""Remakes the pictures in docs/pictures: `make pictures`.

Each is the real program on a pseudo-terminal, with a bot at the keys, drawn from what pyte
shows. It needs the DejaVu Sans Mono font.
"""

import sys
import tempfile
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

from tests.console import TERMARCADE, Console, environment

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
CELL_WIDTH, CELL_HEIGHT = 8, 16
PILOT = [sys.executable, "-m", "benchmarks.autopilot"]
SHOTS = {
    # The command, and how many seconds to let it run.
    "menu": (TERMARCADE, 2),
    "shoot": ([*PILOT, "shoot", "3", "difficulty=hard"], 26),
    "universe": ([*PILOT, "universe", "5", "players=2"], 41),
    "lemmings": ([*PILOT, "lemmings", "2"], 12),
    "watchout": ([*PILOT, "watchout", "3"], 14),
    "tanks": ([*PILOT, "tanks", "4"], 9),
}


def photograph(screen: pyte.Screen) -> Image.Image:
    font = ImageFont.truetype("DejaVuSansMono.ttf", 13)
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    pen, half = ImageDraw.Draw(image), CELL_HEIGHT // 2
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * CELL_WIDTH, row * CELL_HEIGHT
            for block, top in (("▀", y), ("▄", y + half)):
                colour = cell.fg if cell.data == block else cell.bg
                pen.rectangle((x, top, x + CELL_WIDTH - 1, top + half - 1), f"#{colour}")
            if cell.data not in " ▀▄":
                pen.text((x, y), cell.data, f"#{cell.fg}", font)
    return image


def main(names: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    for name in names or SHOTS:
        command, seconds = SHOTS[name]
        with tempfile.TemporaryDirectory() as home:
            console = Console(command, environment(home), (120 if name == "menu" else 108, 39))
            try:
                time.sleep(seconds)
                console.reading.clear()
                time.sleep(0.5)
                photograph(console.screen).save(FOLDER / f"{name}.png", optimize=True)
            finally:
                console.close()


if __name__ == "__main__":
    main(sys.argv[1:])
