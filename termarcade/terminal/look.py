"""How a cell looks on a terminal: in true colour, 256 colours, 16 or none, in Unicode or ASCII."""

import colorsys
import sys
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache

from rich.cells import cell_len

from termarcade.engine.cell import COLOUR, GLYPH_SHIFT, INK_SHIFT, TAIL, text_of
from termarcade.engine.colour import CUBE, GREYS, channels, snap

DEPTHS = ("true", "256", "16", "mono")
LIT = 0x70
"""In monochrome, a colour shows if its brightest channel reaches this."""
MOST_MARKS = 30_000

_ASCII = {
    character: plain
    for characters, plain in {
        "─━═–—╌": "-",
        "│┃║▌▐▏▕": "|",
        "┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝┏┓┗┛♥": "+",
        "█▓▒■▮▉▊▋▎▍": "#",
        "░·…▯□": ".",
        "←◂◄◀‹«": "<",
        "→▸►▶›»": ">",
        "↑▲▴": "^",
        "↓▼▾": "v",
        "╱↗↙": "/",
        "╲↖↘": "\\",
        "•●◆★☼": "*",
        "○◦°◇": "o",
        "×": "x",
        "▁▂▃": "_",
        "▅▆▇": "=",
        "▀“”": '"',
        "▄": "o",
        "‘’": "'",
    }.items()
    for character in characters
}
_HUES = (
    # Up to this many degrees: the ANSI colour when dim, and when bright. Orange and purple
    # take the dim shades, which keeps them apart from yellow and pink.
    (16, 1, 9),
    (47, 3, 3),
    (72, 3, 11),
    (160, 2, 10),
    (200, 6, 14),
    (256, 4, 12),
    (295, 5, 5),
    (342, 5, 13),
    (360, 1, 9),
)


@dataclass(slots=True)
class Mark:
    """A cell, ready to send."""

    paper: str
    ink: str
    """SGR parameters. A blank needs no ink."""
    text: str
    width: int = 1
    """0 for the tail of a wide character."""
    pen: str = field(init=False)
    """Both colours, by which marks are grouped and sorted."""
    simple: bool = field(init=False)
    """Whether every terminal moves its cursor one column for it."""

    def __post_init__(self) -> None:
        self.pen = sys.intern(f"{self.paper} {self.ink}")
        self.simple = self.width == len(self.text) == 1


class Look(dict[int, Mark]):
    """Maps cells to marks, working each out when it is first asked for."""

    def __init__(self, depth: str, ascii_only: bool, smears: bool = False) -> None:
        super().__init__()
        self.smears = smears
        """Whether half blocks come from a font, and so spill into the cells on either side."""
        self.depth = depth
        self.ascii_only = ascii_only

    @property
    def plain(self) -> bool:
        return self.ascii_only or self.depth in ("16", "mono")

    def __missing__(self, cell: int) -> Mark:
        if len(self) > MOST_MARKS:
            self.clear()
        mark = self[cell] = self._mark(
            cell >> GLYPH_SHIFT, cell >> INK_SHIFT & COLOUR, cell & COLOUR
        )
        return mark

    def _mark(self, glyph: int, ink: int, paper: int) -> Mark:
        text = " " if glyph == TAIL else text_of(glyph)
        if text == "█":
            text, paper = " ", ink
        elif text in ("▀", "▄"):
            # The darker half is the paper, so that cells on one background share it.
            # But a font's upper half stops short of the top of its cell, and leaves a line.
            swap = (max(channels(ink)), ink) < (max(channels(paper)), paper)
            if text == "▀" if self.smears and not self.plain else swap:
                text, ink, paper = "▄" if text == "▀" else "▀", paper, ink
            if _code(self.depth, ink, True) == _code(self.depth, paper, True):
                text = " "
                if self.ascii_only and self.depth == "mono" and max(channels(ink)) >= LIT:
                    # A solid cell would outshine the characters that stand for halves.
                    text, paper = "8", 0
        elif self.depth == "16" and _ansi(ink) == _ansi(paper):
            ink = 0x808080 if _ansi(paper) == 0 else 0
        if self.ascii_only:
            text = _transliterated(text)
        elif cell_len(text) not in (1, 2):
            text = "?"
        ink_code = "" if text == " " else _code(self.depth, ink, False)
        width = 0 if glyph == TAIL else cell_len(text)
        return Mark(_code(self.depth, paper, True), ink_code, text, width)


@cache
def look(depth: str, ascii_only: bool, smears: bool = False) -> Look:
    """Terminals of one kind share their marks."""
    return Look(depth, ascii_only, smears)


def detect_depth(environ: Mapping[str, str]) -> str:
    term = environ.get("TERM", "")
    if environ.get("NO_COLOR") or term.startswith("vt") or term.endswith(("-m", "-mono")):
        return "mono"
    # GNU screen hands on its terminal's COLORTERM, but mangles true colour.
    if "STY" not in environ and (
        environ.get("COLORTERM") in ("truecolor", "24bit")
        or "WT_SESSION" in environ
        or any(name in term for name in ("direct", "kitty", "alacritty", "foot", "wez", "ghostty"))
    ):
        return "true"
    few = term in ("linux", "ansi", "screen", "rxvt", "cons25", "xterm-color", "xterm-16color")
    return "16" if few else "256"


def detect_ascii(environ: Mapping[str, str]) -> bool:
    """A locale that is not set says nothing: SSH clients often send none."""
    locale = environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG") or "utf8"
    return environ.get("TERM", "").startswith("vt") or "utf8" not in locale.lower().replace("-", "")


def _transliterated(text: str) -> str:
    bare = unicodedata.normalize("NFD", text)[0]
    return bare if bare.isascii() else _ASCII.get(text, "?")


@lru_cache(maxsize=8192)
def _code(depth: str, colour: int, paper: bool) -> str:
    if depth == "mono":
        return ("7" if max(channels(colour)) >= LIT else "27") if paper else ""
    if depth == "16":
        ansi = _ansi(colour)
        return str((30 + ansi if ansi < 8 else 82 + ansi) + 10 * paper)
    index = xterm_index(snap(colour))
    # Themes often repaint entries 16 to 21, so true colour does not lean on them.
    if depth == "256" or (snap(colour) == colour and index > 21):
        return f"{38 + 10 * paper};5;{index}"
    return "{};2;{};{};{}".format(38 + 10 * paper, *channels(colour))


def xterm_index(colour: int) -> int:
    red, green, blue = channels(colour)
    if red not in CUBE:
        return 232 + GREYS.index(red)
    return 16 + 36 * CUBE.index(red) + 6 * CUBE.index(green) + CUBE.index(blue)


def _ansi(colour: int) -> int:
    """By hue rather than by distance, which would turn most dim or pale colours grey."""
    hue, saturation, value = colorsys.rgb_to_hsv(*channels(colour))
    if value < 0x50:
        return 0
    if saturation < 0.22:
        return 8 if value < 0x98 else 7 if value < 0xE0 else 15
    dim, bright = next(shades for end, *shades in _HUES if hue * 360 <= end)
    return bright if value > 0xC0 else dim
