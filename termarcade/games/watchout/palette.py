"""The letters in which the game's pictures are written. Every colour is one of xterm's."""

from termarcade.engine.picture import Picture, picture

_GREYS = {"k": 0x121212, "d": 0x585858, "g": 0x8A8A8A, "l": 0xC6C6C6, "w": 0xFFFFFF}
_SKINS = {"s": 0xFFAF87, "t": 0xD7AF87, "u": 0xD7875F, "h": 0xAF875F, "n": 0xAF5F00, "m": 0x87875F}
_REDS = {"e": 0x870000, "r": 0xFF0000, "f": 0xFF5F5F, "q": 0xD75FAF, "p": 0xFF87D7}
_YELLOWS = {"o": 0xFF8700, "a": 0xD7AF00, "y": 0xFFD700, "c": 0xFFFFAF}
_GREENS = {"H": 0x008700, "G": 0x5FD700, "T": 0x00D7D7}
_BLUES = {"B": 0x005FAF, "b": 0x0087FF, "i": 0x87D7FF, "V": 0x875FD7, "v": 0xAF5FFF}
PALETTE = _GREYS | _SKINS | _REDS | _YELLOWS | _GREENS | _BLUES

GOLD, CREAM, SILVER, GREY, RED, GREEN = (PALETTE[letter] for letter in "yclgfG")


def strip(art: str, **more: int) -> tuple[Picture, ...]:
    """Pictures that are written side by side, from the tallest to the shortest."""
    lines = [line.split() for line in art.strip().splitlines()]
    return tuple(
        picture(" ".join(line[n] for line in lines if n < len(line)), PALETTE | more)
        for n in range(len(lines[0]))
    )
