"""Colours, which are integers written 0xRRGGBB.

A colour from the xterm palette (each channel one of CUBE, or one of GREYS) takes about half
the bytes of any other on the wire and looks the same on a 256-colour terminal, so art that
moves is drawn in those.
"""

from functools import lru_cache

BLACK = 0x000000
WHITE = 0xFFFFFF

CUBE = (0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF)
GREYS = range(8, 239, 10)


def channels(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def rgb(red: int, green: int, blue: int) -> int:
    return red << 16 | green << 8 | blue


def mix(first: int, second: int, share: float) -> int:
    """The colour that lies `share` (0 to 1) of the way from the first to the second."""
    pairs = zip(channels(first), channels(second), strict=True)
    return rgb(*(round(a + (b - a) * share) for a, b in pairs))


def distance(first: int, second: int) -> int:
    return sum((a - b) ** 2 for a, b in zip(channels(first), channels(second), strict=True))


@lru_cache(maxsize=4096)
def snap(colour: int) -> int:
    """The nearest colour of the xterm palette."""
    parts = channels(colour)
    in_cube = rgb(*(min(CUBE, key=lambda level: abs(level - part)) for part in parts))
    grey = min(GREYS, key=lambda level: abs(3 * level - sum(parts))) * 0x010101
    return min(in_cube, grey, key=lambda near: distance(near, colour))
