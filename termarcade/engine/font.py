"""A pixel font five pixels high, for titles and banners."""

from functools import lru_cache

from termarcade.engine.picture import Picture, from_rows

_SHEETS = {
    "ABCDEFGHIJKLM": """
        .#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #...#
        #.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ##.##
        ### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. #.#.#
        #.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #...#
        #.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #...#
    """,
    "NOPQRSTUVWXYZ": """
        #..# .#. ##. .#.. ##. .## ### #.# #.# #...# #.# #.# ###
        ##.# #.# #.# #.#. #.# #.. .#. #.# #.# #...# #.# #.# ..#
        #.## #.# ##. #.#. ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
        #..# #.# #.. #.#. #.# ..# .#. #.# #.# ##.## #.# .#. #..
        #..# .#. #.. .#.# #.# ##. .#. ### .#. #...# #.# .#. ###
    """,
    "0123456789": """
        ### .#. ### ### #.# ### ### ### ### ###
        #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
        #.# .#. ### .## ### ### ### ..# ### ###
        #.# .#. #.. ..# ..# ..# #.# .#. #.# ..#
        ### ### ### ### ..# ### ### .#. ### ###
    """,
    " !?.,:'-+/": """
        .. # ##. . .. . # ... ... ..#
        .. # ..# . .. # # ... .#. ..#
        .. # .#. . .. . . ### ### .#.
        .. . ... . .# # . ... .#. #..
        .. # .#. # #. . . ... ... #..
    """,
}
_LETTERS = {
    letter: sheet.split()[index :: len(letters)]
    for letters, sheet in _SHEETS.items()
    for index, letter in enumerate(letters)
}
HEIGHT = 5


@lru_cache(maxsize=256)
def lettering(text: str, *shades: int, bold: bool = False) -> Picture:
    """The text in capitals. With several shades, they run from its top to its bottom."""
    letters = [letter if letter in _LETTERS else "?" for letter in text.upper()]
    shapes = [_emboldened(letter) if bold else _LETTERS[letter] for letter in letters]
    return from_rows(
        (
            shades[y * len(shades) // HEIGHT] if dot == "#" else None
            for dot in ".".join(shape[y] for shape in shapes)
        )
        for y in range(HEIGHT)
    )


def _emboldened(letter: str) -> list[str]:
    """With its upright strokes doubled."""
    shape = _LETTERS[letter]
    width = len(shape[0])
    doubled = range(width) if letter in "TY" else (1,) if letter in "I1+-" else (0, width - 1)
    return ["".join(dot * (1 + (x in doubled)) for x, dot in enumerate(row)) for row in shape]
