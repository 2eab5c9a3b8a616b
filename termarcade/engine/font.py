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
def lettering(text: str, *shades: int) -> Picture:
    """The text in capitals. With several shades, they run from its top to its bottom."""
    shapes = [_LETTERS.get(letter, _LETTERS["?"]) for letter in text.upper()]
    return from_rows(
        (
            shades[y * len(shades) // HEIGHT] if dot == "#" else None
            for dot in ".".join(shape[y] for shape in shapes)
        )
        for y in range(HEIGHT)
    )
