"""The screen of the cabinet: a tank at dusk, and its shot glancing off a fence."""

from termarcade.engine.picture import picture

_PALETTE = {
    "1": 0x120C38,
    "2": 0x2C1458,
    "3": 0x581C6C,
    "4": 0x942C6C,
    "5": 0xD84C54,
    "6": 0xFF8840,
    "e": 0x40202C,
    "f": 0x24141C,
    "k": 0x101014,
    "s": 0x9098A8,
    "L": 0xAFFF87,
    "G": 0x30D040,
    "g": 0x108030,
    "W": 0xFFFFFF,
    "Y": 0xFFF060,
    "O": 0xFFAF00,
    "B": 0x87D7FF,
    "b": 0x0087FF,
}

POSTERS = (
    picture(
        """
        1111WY11111Bb
        1W1111O1111Bb
        222222222OWWb
        222222222Y2Bb
        3333333YWO3Bb
        3333333WWY333
        444444WO44444
        44LLLW4444444
        55GGGG5555555
        6LLLLLLLL6666
        gGGGGGGGGg666
        kskskskskkeee
        ekkkkkkkkeeee
        fffffffffffff
        """,
        _PALETTE,
    ),
    picture(
        """
        111111111WW1111111111
        11W111111WWY111111Bb1
        111111111111YO1111Bb1
        11111s11111111O51YBb1
        2121212121212121YWWb1
        22222222222222222WWb2
        2222222222222222O2Bb2
        323232323232O32Y32Bb3
        3333333333333YY333Bb3
        333333333333YWWYO3333
        434343434343WWWY43434
        44444444444WWYO444444
        4444gg4444WW44O444444
        545LLLLL5WW5454545454
        55LGGGGGWW55555555555
        55GGWGGGGg55555YYY555
        66gggggggg6666YYYYY66
        6LLLLLLLLLLLL6YYYYY66
        LGGGGGGGGGGGGLeeYYY6e
        ggggggggggggggeeeeeee
        kkskkskkskkskkeeeeeee
        eksskssksskskeeffeeee
        ffkkkkkkkkkkfffffffef
        fffffffffffffffffffff
        """,
        _PALETTE,
    ),
)
