"""The screen of the cabinet: a duel across a fence, settled by a bank shot."""

from termarcade.engine.picture import picture

_PALETTE = {
    "_": 0x080818,
    "-": 0x181830,
    "G": 0x5FFF5F,
    "g": 0x00AF00,
    "d": 0x005F00,
    "R": 0xFF5F5F,
    "r": 0xD70000,
    "m": 0x870000,
    "W": 0xFFFFFF,
    "Y": 0xFFFF5F,
    "O": 0xFFAF00,
    "o": 0xFF5F00,
    "B": 0x5FAFFF,
    "b": 0x005FD7,
}

POSTERS = (
    picture(
        """
        ___-__mrrrm_o
        ___-__rRRRrO_
        ---o--rRWYYo-
        ___-__rRYWYO_
        ___-__m_WOY_o
        ___-____Wo_G_
        bBBBBb-----_g
        ___-____-___W
        ___W____-__g_
        ___W____-_d__
        _g_W_g---d---
        _dGWGd__-____
        _gGWGg__-____
        _dGGGd__-____
        """,
        _PALETTE,
    ),
    picture(
        """
        _____-____mmrrrmm__o_
        _____-____rrRRRrr____
        _____-____mrRWRrmO__O
        _____-____rrRWROYYo__
        -----------rRWOYWWYO-
        _____-____rr_WoYWWY__
        _____-____mm_W_OYYO_o
        _____-____-__Wo_oOG__
        _____-____-____O___G_
        _____-__bBBBBBBb____W
        --------bbbbbbbb---g-
        _YO__-____-____-__g__
        _OY__-____-____-_g___
        _____-____-____-d____
        _____-____-____d_____
        ----dg-----Y--d------
        ___dggG___WYO__-_____
        __dggGGG_WW____-_____
        _dggGGGGWW_____-_____
        _ggGGWWWW_-____-_____
        --gGGWWWGGg----------
        ___GGGWGGggd___-_____
        ____GGGGggd____-_____
        _____GGggd-____-_____
        """,
        _PALETTE,
    ),
)
