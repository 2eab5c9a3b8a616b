"""The ships, shots and packages, each as a pair of pictures: compact, then full."""

from collections.abc import Mapping
from typing import NamedTuple

from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.picture import Picture, picture

Sizes = tuple[Picture, Picture]
"""Indexed by `stage.full`."""


def _sizes(palette: Mapping[str, int], compact: str, full: str) -> Sizes:
    return picture(compact, palette), picture(full, palette)


class Livery(NamedTuple):
    """A player's look. The two differ in outline as well as in colour."""

    colour: int
    ship: Sizes
    bolt: Sizes


_GREEN = {"W": WHITE, "L": 0xAFFF5F, "G": 0x5FD700, "P": 0xFF5FFF}
_BLUE = {"W": WHITE, "L": 0x87FFFF, "G": 0x00AFFF, "P": 0xFFD700}
_BOLT = ("L L L", "L L L L")

LIVERIES = (
    Livery(
        _GREEN["L"],
        _sizes(
            _GREEN,
            """
            ...W...
            L..W..L
            L.LPL.L
            GLLLLLG
            .G.G.G.
            """,
            """
            ....W....
            L..LWL..L
            LG.LPL.GL
            GLGLPLGLG
            .GLLLLLG.
            ..GLLLG..
            .GG.G.GG.
            """,
        ),
        _sizes(_GREEN, *_BOLT),
    ),
    Livery(
        _BLUE["L"],
        _sizes(
            _BLUE,
            """
            ...W...
            ..LWL..
            .LLPLL.
            LLGLGLL
            L.G.G.L
            """,
            """
            ....W....
            ...LWL...
            ..GLPLG..
            .LLLPLLL.
            LLGLLLGLL
            LG.GLG.GL
            L..G.G..L
            """,
        ),
        _sizes(_BLUE, *_BOLT),
    ),
)

_FEDERATION = {"S": 0xBCBCBC, "s": 0x808080, "R": 0xFF005F, "O": 0xFF5F5F}
STARSHIP = _sizes(
    _FEDERATION,
    """
    R...R
    sSSSs
    .SRS.
    ..S..
    """,
    """
    R.....R
    Ss.S.sS
    sSSSSSs
    ..SRS..
    ...S...
    """,
)
SHOT = _sizes(_FEDERATION, "OO OO", "OO OO")


class Crate(NamedTuple):
    colour: int
    badge: str
    """The same sign in characters."""
    tag: str
    sizes: Sizes


def _crate(colour: int, badge: str, tag: str, compact: str, full: str) -> Crate:
    return Crate(colour, badge, tag, _sizes({"#": colour, "-": BLACK}, compact, full))


CRATES = {
    "upgrade": _crate(
        0x5FFF5F,
        " ^ ",
        "GUNS",
        "##### ##-## #---# #-#-# #####",
        "####### ###-### ##---## #-----# ###-### ###-### #######",
    ),
    "maintaining": _crate(
        0xFFD700,
        " + ",
        "+10s",
        "##### ##-## #---# ##-## #####",
        "####### ###-### ###-### #-----# ###-### ###-### #######",
    ),
    "laser": _crate(
        0x5FFFFF,
        "|||",
        "LASER",
        "##### #-#-# #-#-# #-#-# #####",
        "####### #-#-#-# #-#-#-# #-#-#-# #-#-#-# #-#-#-# #######",
    ),
    "black holes": _crate(
        0xD787FF,
        " O ",
        "BLACK HOLES",
        "##### #---# #-#-# #---# #####",
        "####### ##---## #-###-# #-#-#-# #-###-# ##---## #######",
    ),
    "extinction": _crate(
        WHITE,
        " X ",
        "EXTINCTION",
        "##### #-#-# ##-## #-#-# #####",
        "####### #--#--# #--#--# ###-### ####### .#-#-#. .#####.",
    ),
}
"""By the name of the cargo."""
