"""What moves on the splash screens. Each effect is drawn from the time alone."""

import cmath
import math
from collections.abc import Callable, Iterator

from termarcade.engine.colour import WHITE
from termarcade.engine.picture import Picture
from termarcade.engine.pixels import Pixels
from termarcade.games.watchout.palette import CREAM, GREY, PALETTE, strip

Sparkle = Callable[[Pixels, float], None]
"""Given the screen, and for how many seconds it has been up."""

_FLASH, _HEART, _BUBBLE, _ROSE, _COIN, _GLINT, _LEAF = strip("""
    ..c..  ff.ff  .ii.  rr.  .yy.  .w.  .G
    ..w..  fffff  iw.i  rf.  ycya  www  GH
    cwwwc  .fff.  i..i  .GG  ycya  .w.
    ..w..  ..f..  .ii.  .G.  .aa.
    ..c..
""")
_SCATTER = tuple(((0.2 + index * 0.618) % 1, index * 0.414 % 1) for index in range(34))
"""Places, as shares of the screen, of which no two in a row are near each other."""


def cameras(screen: Pixels, seconds: float) -> None:
    for index in range(3):
        shot, age = divmod(seconds * 2 + index / 3, 1)
        x, y = _SCATTER[(int(shot) * 3 + index) % len(_SCATTER)]
        if age < 0.5:
            screen.sprite(x * screen.width, y * screen.height, _FLASH if age < 0.3 else _GLINT)


def steam(screen: Pixels, seconds: float) -> None:
    for x, y in _drift(screen, seconds, 8, 0, -0.15):
        for down in range(6):
            screen.dot(x + math.sin((y + down) / 1.5), y + down, GREY)


def speed_lines(screen: Pixels, seconds: float) -> None:
    for x, y in _drift(screen, seconds, 9, -0.8, 0):
        screen.rect(x, int(y), 7, 1, PALETTE["q"])


def fireworks(screen: Pixels, seconds: float) -> None:
    for index, letter in enumerate("yTp"):
        rocket, age = divmod(seconds * 0.9 + index / 3, 1)
        x, y = _SCATTER[(int(rocket) * 3 + index) % len(_SCATTER)]
        middle = complex(x * screen.width, (0.15 + y / 2) * screen.height + 4 * age**2)
        reach = screen.height / 5 * math.sqrt(age)
        for ray in range(12):
            for share, shade in ((1, WHITE if age < 0.6 else CREAM), (0.7, PALETTE[letter])):
                spark = middle + cmath.rect(reach * share, ray * math.tau / 12)
                screen.dot(spark.real, spark.imag, shade)


def _shower(piece: Picture, count: int, across: float, down: float) -> Sparkle:
    def draw(screen: Pixels, seconds: float) -> None:
        for x, y in _drift(screen, seconds, count, across, down):
            screen.sprite(x + math.sin(y / 4), y, piece)

    return draw


def _drift(
    screen: Pixels, seconds: float, count: int, across: float, down: float
) -> Iterator[tuple[float, float]]:
    """Scattered places that move by so many screens a second, and wrap round."""
    for index, (pace, y) in enumerate(_SCATTER[:count]):
        time = seconds * (0.7 + 0.6 * pace)
        x = (index + 0.5) / count
        yield (x + across * time) % 1 * screen.width, (y + down * time) % 1 * screen.height


roses = _shower(_ROSE, 9, 0, 0.25)
hearts = _shower(_HEART, 7, 0, -0.2)
bubbles = _shower(_BUBBLE, 9, 0, -0.18)
leaves = _shower(_LEAF, 12, 0.5, 0.12)
coins = _shower(_COIN, 14, 0, 0.7)
