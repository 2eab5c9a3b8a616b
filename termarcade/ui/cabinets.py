"""The menu's art: the sign over the door, and a cabinet round each game's poster."""

from functools import cache

from termarcade.engine.colour import BLACK, mix
from termarcade.engine.picture import Picture, from_rows

_SIGN = """
    ######.######.#####..##...##..####..#####...#####..####..#####..######
    ######.##.....##..##.###.###.##..##.##..##.##.....##..##.##..##.##....
    ..##...##.....##..##.#######.##..##.##..##.##.....##..##.##..##.##....
    ..##...#####..#####..##.#.##.######.#####..##.....######.##..##.#####.
    ..##...##.....##.##..##...##.##..##.##.##..##.....##..##.##..##.##....
    ..##...##.....##..##.##...##.##..##.##..##.##.....##..##.##..##.##....
    ..##...######.##..##.##...##.##..##.##..##..#####.##..##.#####..######
"""
_SUNSET = (0xFFFFAF, 0xFFD75F, 0xFFAF5F, 0xFF875F, 0xFF5F87, 0xFF5FAF, 0xD75FD7)
_BLANK = "." * len(_SIGN.split()[0])

SIGN = from_rows(
    (shade if dot == "#" else None for dot in row)
    for row, shade in zip((_BLANK, *_SIGN.split()), (0, *_SUNSET), strict=True)
)

# Each is drawn round a gap (*) for the poster. The marquee's text goes on the second row of cells.
_SMALL = """
    ...............
    .ccccccccccccc.
    cMMMMMMMMMMMMMc
    cMMMMMMMMMMMMMc
    ckkkkkkkkkkkkkc
    *
    ckkrkkkkkkkkkkc
    cddwddddydbdddc
    DDDDDDDDDDDDDDD
    .sssssssssssss.
    .sssskokoksssS.
    .sssskkkkksssS.
    .SSSSSSSSSSSSS.
"""
_LARGE = """
    ..ccccccccccccccccccc..
    .cMMMMMMMMMMMMMMMMMMMc.
    cMMMMMMMMMMMMMMMMMMMMMc
    cMMMMMMMMMMMMMMMMMMMMMc
    cMMMMMMMMMMMMMMMMMMMMMc
    ckkkkkkkkkkkkkkkkkkkkkc
    *
    ckkkkrrkkkkkkkkkkkkkkkc
    ckkkkrrkkkkkkkkkkkkkkkc
    cdddddwdddddyyddbbddddc
    cddddkkkddddddddddddddc
    DDDDDDDDDDDDDDDDDDDDDDD
    .SSSSSSSSSSSSSSSSSSSSS.
    .cssssssssssssssssssSc.
    .csssssskkkkkkksssssSc.
    .csssssskokkkoksssssSc.
    .csssssskokkkoksssssSc.
    .csssssskkkkkkksssssSc.
    .csssssskkwwwkksssssSc.
    .cssssssssssssssssssSc.
    .SSSSSSSSSSSSSSSSSSSSS.
"""


@cache
def cabinet(poster: Picture, colour: int, lit: bool) -> Picture:
    palette = {
        ".": None,
        "M": colour,
        "c": mix(colour, BLACK, 0.45),
        "D": mix(colour, BLACK, 0.2),
        "k": 0x121212,
        "d": 0x444444,
        "s": 0x303030,
        "S": 0x1C1C1C,
        "r": 0xFF0000,
        "w": 0xBCBCBC,
        "y": 0xFFD700,
        "b": 0x00AFFF,
        "o": 0xFF8700,
    }
    rows: list[list[int | None]] = []
    for word in (_SMALL if poster.width < 20 else _LARGE).split():
        if word == "*":
            rows += [[palette["c"], *row, palette["c"]] for row in poster.rows]
        else:
            rows.append([palette[letter] for letter in word])
    return from_rows((dot if lit or dot is None else unlit(dot) for dot in row) for row in rows)


@cache
def unlit(colour: int) -> int:
    return mix(colour, BLACK, 0.3)
