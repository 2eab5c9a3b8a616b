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
    "menu": TERMARCADE,
    # The seed, and the second at which to freeze.
    "shoot": [*PILOT, "shoot", "3", "40", "difficulty=hard"],
    "universe": [*PILOT, "universe", "5", "123"],
    "lemmings": [*PILOT, "lemmings", "2", "12"],
    "watchout": [*PILOT, "watchout", "3", "14"],
    "tanks": [*PILOT, "tanks", "4", "9"],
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


def take(name: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        console = Console(SHOTS[name], environment(home), (120 if name == "menu" else 108, 39))
        try:
            while console.screen.title != "still" and "Ctrl+C quit" not in console.text:
                assert console.process.poll() is None, console.text
                time.sleep(0.5)
            time.sleep(1)  # The rest of the frame may still be on its way.
            photograph(console.screen).save(FOLDER / f"{name}.png", optimize=True)
        finally:
            console.close()


if __name__ == "__main__":
    for name in sys.argv[1:] or SHOTS:
        take(name)
