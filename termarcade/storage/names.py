"""Players' names, which may be in any script and are only ever text."""

import unicodedata

from termarcade.engine.cell import glyphs, printable
from termarcade.engine.options import Option

WIDEST_NAME = 16
"""In cells."""
_MOST_CHARACTERS = 4 * WIDEST_NAME
"""Accents take no cells, so there is a limit on characters too."""


def as_text(text: str) -> str:
    """Safe to print: a control code becomes a question mark."""
    return "".join(character if printable(character) else "?" for character in text)


class Name(Option):
    @property
    def allowed(self) -> str:
        return f"a name of 1 to {WIDEST_NAME} cells"

    def parse(self, text: str) -> str:
        name = as_text(unicodedata.normalize("NFC", " ".join(text.split())))
        if len(name) > _MOST_CHARACTERS or not 0 < len(glyphs(name)) <= WIDEST_NAME:
            raise self.refuse(text)
        return name
