"""SHOOT!'s posters: a lone gunner, and what is coming for them."""

from termarcade.engine.picture import picture

_PALETTE = {
    "_": 0x12121C,
    "-": 0x1C1C30,
    "w": 0x005F87,
    "W": 0x5FAFD7,
    "@": 0xFFFFFF,
    "y": 0xFFFF87,
    "o": 0xFF8700,
    "Z": 0x87FF5F,
    "z": 0x5FFFD7,
    "M": 0xFF5F5F,
    "T": 0xFFAF00,
    "B": 0xFF5FFF,
}

SMALL = picture(
    """
    ZZZ___y__M___
    __Z______MM_M
    _Z____y__M_M_
    ZZZ______M___
    ____@@@@_____
    ___@____@____
    y__@_@@_@_oyy
    ___@_@@@@____
    ___@_________
    ____@@@@__TTT
    zz_________T_
    _z____y____T_
    _zz__________
    WWWW__y__WWWW
    """,
    _PALETTE,
)

LARGE = picture(
    """
    WWWWWWW___y___WWWWWWW
    wwwwwww_______wwwwwww
    __________y__________
    _ZZZZ_____y____M___M_
    ___Z___________MM_MM_
    __Z_______o____M_M_M_
    _ZZZZ__________M___M_
    _____y__@@@@@________
    _______@-----@_______
    ______@--@@@--@______
    ______@-@--@--@______
    yy_yo_@-@--@--@_oy_yy
    ______@--@@@@@_______
    _______@-------______
    ________@@@@@________
    _____y_________y_____
    __________o_____BBB__
    _TTTTT__________B__B_
    ___T______y_____BBB__
    ___T______y_____B__B_
    ___T____________BBB__
    __________y__________
    WWWWWWW_______WWWWWWW
    wwwwwww___y___wwwwwww
    """,
    _PALETTE,
)
