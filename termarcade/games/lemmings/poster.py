"""The cabinet's screen: the lemming at sunset, who has just noticed the bomb."""

from termarcade.engine.picture import picture

_PALETTE = {
    "1": 0x182458,
    "2": 0x403478,
    "3": 0x7C4074,
    "4": 0xB86050,
    "h": 0x283048,
    "G": 0x5FFF00,
    "g": 0x00AF00,
    "S": 0xFFD7AF,
    "B": 0x5F87FF,
    "b": 0x005FD7,
    "W": 0xFFFFFF,
    "K": 0x000000,
    "R": 0xD70000,
    "O": 0xFF8700,
    "Y": 0xFFFF5F,
    "I": 0x808080,
    "i": 0x303030,
    "T": 0x5FAF00,
    "d": 0x442C18,
}

POSTERS = (
    picture(
        """
        11111111111YO
        1111111111S11
        1G1G1G111III1
        GGGGGGG1IWiiI
        2gGSSGg2IiiiI
        2SKSSKS2IiiiI
        2SSSSSS22III2
        33SRRS3333333
        SBBBBBBS33333
        33BBBB3333443
        44BBBB4444YY4
        hhShhShh4YYYY
        TSSTTSSTTTTTT
        ddTdddTddTddd
        """,
        _PALETTE,
    ),
    picture(
        """
        11W11111111111111Y1O1
        111111111W11111111W11
        11111111111111111S1Y1
        111G11GG11G1111III111
        11GGGGGGGGG111IiiiI11
        2GGGGGGGGGGG2IiWiiiI2
        GGGgGGGgGGgGGIiiiiiI2
        2GgSSgSSSSSg2IiiiiiI2
        2gSWKSSSWKSg22IiiiI22
        22SWWSSSWWS2222III222
        33SSSSSSSSS3333333333
        33SSSSRRSSS3333333333
        S33SSSRRSS33S33333333
        SS33SSSSS33SS33333333
        3bBBBWWWBBBb333344433
        44bBBBBBBBb4444OYYYO4
        444BBBBBBB4444OYYYYYO
        h44BBBBBBB444hhYYYYYO
        hhhbBBBBBbhhhhhhhYYhh
        hhhhSShSShhhhhhhhhhhh
        hhhSSShSSShhhhhhhhhhh
        TTTTTTTTTTTTTTiiiiiTT
        dTddTdddTddTdddTdddTd
        ddddddddddddddddddddd
        """,
        _PALETTE,
    ),
)
