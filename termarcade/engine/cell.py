"""A character cell packed in one integer: 16 bits of glyph, 24 of ink, 24 of paper.

A whole screen is then one array, and finding what changed is one comparison.
"""

import unicodedata
from functools import lru_cache

from rich.cells import split_graphemes

GLYPH_SHIFT = 48
INK_SHIFT = 24
COLOUR = 0xFFFFFF

LARGEST_GRID = (1000, 400)
"""The most columns and rows that are ever drawn."""

TAIL = 0
"""The glyph in the right half of a double-width character."""

SHARED = range(0xD800, 0xF8FF)
"""Surrogates and private use, lent out to the characters that do not fit in 16 bits."""

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_BIDI_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_clusters: list[str] = []
_lent: dict[str, int] = {}


def cell(character: str, ink: int, paper: int = 0) -> int:
    """One narrow character of the arcade's own art. Other text goes through `glyphs`."""
    return ord(character) << GLYPH_SHIFT | ink << INK_SHIFT | paper


BLANK = cell(" ", 0)


def printable(character: str) -> bool:
    """Whether a terminal would draw this character, rather than obey it."""
    return (
        unicodedata.category(character) not in _UNPRINTABLE
        and unicodedata.bidirectional(character) not in _BIDI_CONTROLS
    )


@lru_cache(maxsize=2048)
def glyphs(text: str) -> tuple[int, ...]:
    """A glyph for each column that the text fills. Control codes come out as question marks."""
    if text.isascii() and text.isprintable():
        return tuple(text.encode())
    text = "".join(character if printable(character) else "?" for character in text)
    row: list[int] = []
    for start, end, width in split_graphemes(text)[0]:
        if width:
            row += [_glyph(text[start:end]), TAIL][:width]
    return tuple(row)


def cut(text: str, cells: int) -> str:
    """As much of the text as fits."""
    while len(glyphs(text)) > cells:
        text = text[:-1]
    return text


def text_of(glyph: int) -> str:
    """What to print for a glyph: never a control code, whatever the number."""
    if glyph in SHARED:
        index = glyph - SHARED.start
        return _clusters[index] if index < len(_clusters) else "?"
    return chr(glyph) if printable(chr(glyph)) else "?"


def _glyph(cluster: str) -> int:
    if len(cluster) == 1 and ord(cluster) <= 0xFFFF and ord(cluster) not in SHARED:
        return ord(cluster)
    if cluster not in _lent and len(_clusters) < len(SHARED):
        _lent[cluster] = SHARED[len(_clusters)]
        _clusters.append(cluster)
    return _lent.get(cluster, ord("?"))
