"""The lemming in its three states, its portraits, and what falls on it, at both sizes."""

from functools import cache
from typing import NamedTuple

from termarcade.engine.picture import Picture, mirrored, picture

PALETTE = {
    "G": 0x5FFF00,  # hair
    "g": 0x00AF00,
    "S": 0xFFD7AF,  # skin
    "s": 0xD7AF87,
    "P": 0xFF8787,
    "M": 0x5F0000,
    "B": 0x5F87FF,  # jersey
    "b": 0x005FD7,
    "W": 0xFFFFFF,  # bone
    "w": 0xC6C6C6,
    "K": 0x000000,
    "R": 0xD70000,
    "O": 0xFF8700,  # fire
    "Y": 0xFFFF5F,
    "I": 0x9E9E9E,  # iron
    "i": 0x1C1C1C,
    "T": 0xFFD7D7,  # stone
    "t": 0xAF8787,
}


class Figure(NamedTuple):
    """The parts of the lemming at one size. Walking, it faces right.

    In a body, "o" is the middle of the jersey, where the first hit leaves its hole.
    """

    front: str
    side: str
    skull: str
    standing: str
    walking: tuple[str, ...]


_COMPACT = Figure(
    front=".G.G.G. GGGGGGG gSSSSSg .SKSKS. .SSPSS.",
    side=".G.GG.. GGGGGG. ggSSSGG .gSKSK. ..SSSSS",
    skull=".G.GG.. GWWWWWG .WKWKW. .WWWWW. ..WKW..",
    standing=".BBBBB. SBBoBBS .BBBBB. ..S.S.. .SS.SS.",
    walking=(
        ".BBBBBS SBBoBB. .BBBBB. .S...S. .S...SS",
        ".BBBBB. .SBoBBS .BBBBB. .SSS... ...SS..",
        "SBBBBB. .BBoBBS .BBBBB. SS..S.. ....SS.",
        ".BBBBB. SBBoBS. .BBBBB. ..S.SS. ..SS...",
    ),
)
_FULL = Figure(
    front="""
        .G.GG.G.
        .GGGGGG.
        GGGGGGGG
        gGSSSSGg
        gSKSSKSg
        .SSSSSS.
        ..SPPS..
    """,
    side="""
        .G..GG..
        .GGGGGG.
        GGGGGGGG
        .ggSSSGG
        ggSKSKS.
        .sSSSSSS
        ..sSSP..
    """,
    skull="""
        .G..GG..
        GGGGGGG.
        gWWWWWWW
        gWKKWKKW
        .WKKWKKW
        .WWWKWWW
        ..WKWKW.
    """,
    standing=".BBBBBB. bBBooBBb SBBooBBS .bBBBBb. ..S..S.. .SS..SS.",
    walking=(
        ".bBBBB.S bBBooBBS SbBooBB. .bBBBBB. .s....S. .ss...SS",
        ".bBBBB.. .BBooBB. .SBooBBS .bBBBBB. .sssS... ....SS..",
        "SbBBBB.. SBBooBBb .bBooBBS .bBBBBB. SS...s.. S....ss.",
        ".bBBBB.. .BBooBB. SbBooBS. .bBBBBB. ...sSSS. ...ss...",
    ),
)
POSES = len(_FULL.walking)


@cache
def lemming(hits: int, heading: int, pose: int, full: bool) -> Picture:
    figure = _FULL if full else _COMPACT
    head = figure.skull if hits >= 2 else figure.side if heading else figure.front
    body = figure.walking[pose] if heading else figure.standing
    whole = picture(f"{head} {body}", PALETTE | {"o": PALETTE["K" if hits else "B"]})
    return mirrored(whole) if heading < 0 else whole


class Portrait(NamedTuple):
    hair: str
    faces: tuple[str, str, str]
    """Cheerful, worried, and a skull."""
    jerseys: tuple[str, str]
    """Whole, and holed."""
    remains: str


_SMALL_PORTRAIT = Portrait(
    hair="""
        ...G..GG..G...
        ..GGGGGGGGG.G.
        .GGGGGGGGGGGG.
        GGGgGGGgGGGgGG
    """,
    faces=(
        """
        .GgSSgGSSSSgG.
        .gSWKSSSSKWSg.
        .sSWKSSSSKWSs.
        .sPSSSSSSSSPs.
        ..SSSMSSMSSS..
        ...SSSMMSSS...
        ....sSSSSs....
        """,
        """
        .GgSSgGSSSSgG.
        .gSWKSSSSKWSg.
        .sSWWSSSSWWSs.
        .sSSSSssSSSSs.
        ..SSSSMMSSSS..
        ...SSSMMSSS...
        ....sSSSSs....
        """,
        """
        .GgWWWWWWWWgG.
        .gWKKKWWKKKWg.
        ..WKRKWWKRKW..
        ..WKKWWWWKKW..
        ..wWWWKKWWWw..
        ....WWWWWW....
        ....WKWWKW....
        """,
    ),
    jerseys=(
        """
        ..bBBBWWBBBb..
        .bBBBBBBBBBBb.
        .bBBBBBBBBBBb.
        .SbBBBBBBBBbS.
        .SbBBBBBBBBbS.
        """,
        """
        ..bBBBWWBBBb..
        .bBBBBKKOBBBb.
        .bBBBKKKKBBBb.
        .SbBBOKKBBBbS.
        .SbBBBBBBBBbS.
        """,
    ),
    remains="""
        .....G.GG.....
        ....GGGGGGG...
        ...GGgGGgGGG..
        ...wwwwwwwwG..
        ..wwwwwwwwwwI.
        ..wwwwKKwwwwI.
        ..wwKKKKKKwwI.
        ..wwKKKKKKwwI.
        ..wwwwKKwwwwI.
        ..wwwwKKwwwwI.
        ..wwwwKKwwwwI.
        ..wwwwwwwwwwI.
        ..wwwwwwwwwwI.
        .gwgwwwwwwgwIg
        gggggggggggggg
        gggggggggggggg
    """,
)
_LARGE_PORTRAIT = Portrait(
    hair="""
        .....G...GG........
        ...G.GG.GGG..GG....
        ...GGGGGGGGGGGG.G..
        .GGGGGGGGGGGGGGGG..
        ..GGGGGgGGGGGgGGGGG
        GGGGgGGgGGgGGggGGG.
    """,
    faces=(
        """
        .GGgsgGsSgGSSSsgGG.
        .GgSSSSSSSSSSSSSgG.
        ..gSSWWWSSSWWWSSg..
        .ssSSWKKSSSKKWSSss.
        .ssSSWKKSSSKKWSSss.
        ..sPPSSSSsSSSSPPs..
        ..sSSSMSSSSSMSSSs..
        ...sSSSMMMMMSSSs...
        ....sSSSSPSSSSs....
        ......ssSSSss......
        """,
        """
        .GGgsgGsSgGSSSsgGG.
        .GgSSWWWSSSWWWSSgG.
        ..gSSWKWSSSWKWSSg.B
        .ssSSWWWSSSWWWSSssB
        .ssSSsssSSSsssSSss.
        ..sSSSSSsssSSSSSs..
        ..sSSSSSSSSSSSSSs..
        ...sSSSSMMMSSSSs...
        ....sSSMSSSMSSs....
        ......ssSSSss......
        """,
        """
        .GGgwgGwWgGWWWwgGG.
        .GgWWWWWWWWWWWWWgG.
        ..gWWKKKWWWKKKWWg..
        ..wWKKRKKWKKRKKWw..
        ..wWKKKKWWWKKKKWw..
        ..wWWKKWWKWWKKWWw..
        ...wWWWWKKKWWWWw...
        .....WWWWWWWWW.....
        .....WKWKWKWKW.....
        ......wWWWWWw......
        """,
    ),
    jerseys=(
        """
        ....bBBWWWWWBBb....
        ..bBBBBBBBBBBBBBb..
        .bBBBBBBBBBBBBBBBb.
        .bBbBBBBBBBBBBBbBb.
        .bbbBBBBBBBBBBBbbb.
        .SSbBBBBBBBBBBBbSS.
        .SSbbBBBBBBBBBbbSS.
        """,
        """
        ....bBBWWWWWBBb....
        ..bBBBBBBBBBBBBBb..
        .bBBBBBBKKKOBBBBBb.
        .bBbBBBKKKKKBBBbBb.
        .bbbBBOKKKKKBBBbbb.
        .SSbBBBBKKKOBBBbSS.
        .SSbbBBBBBBBBBbbSS.
        """,
    ),
    remains=_SMALL_PORTRAIT.remains,
)


@cache
def portrait(hits: int, full: bool) -> Picture:
    parts = _LARGE_PORTRAIT if full else _SMALL_PORTRAIT
    if hits >= len(parts.faces):
        return picture(parts.remains, PALETTE)
    return picture(parts.hair + parts.faces[hits] + parts.jerseys[hits > 0], PALETTE)


def _drawn(*arts: str) -> tuple[Picture, ...]:
    return tuple(picture(art, PALETTE) for art in arts)


_SMALL_BALL = "..s.. .III. IWiiI IiiiI IiiiI .III."
_LARGE_BALL = """
    ...s...
    ..III..
    .IiiiI.
    IiWiiiI
    IiiiiiI
    IiiiiiI
    .IiiiI.
    ..III..
"""
BOMBS = (
    _drawn(f"..O.. ...Y. {_SMALL_BALL}", f"....Y ...O. {_SMALL_BALL}"),
    _drawn(f"....O.. ...OYO. {_LARGE_BALL}", f"...Y.Y. ....W.. {_LARGE_BALL}"),
)
"""Compact and full, each with the two looks of its spark."""
STALACTITES = _drawn(
    "TTt TTt TTt TTt .Tt .T. .T.",
    "TTTtt TTTtt TTTtt TTTt. .TTt. .TTt. .TTt. ..Tt. ..T.. ..T..",
)
HEART, LOST_HEART = (
    picture(art, {"R": 0xFF005F, "W": 0xFFAFD7, "i": 0x585858})
    for art in ("RR.RR RWRRR .RRR. ..R..", "ii.ii i.i.i .i.i. ..i..")
)
