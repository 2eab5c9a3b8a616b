"""The sprites of play, gathered into one set for each size of stage."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from termarcade.engine.picture import Picture
from termarcade.games.watchout.faces import FACES
from termarcade.games.watchout.palette import strip
from termarcade.games.watchout.props import PROPS

# Wings up, wings down and squatting, at each size. X is the body and Z the wing.
_BIRDS = """
    ..ZZ.......  ...........  .Z.....ff..  .ZZ....  .......  Z...ff.
    ..ZZZ...XX.  ........XX.  .ZZ...fkfo.  ..ZZ.X.  .....X.  .Z..ffo
    ...ZZZ.XXko  .......XXko  ..ZZ..fff..  X.XZXXo  X.XXXXo  .XZXXX.
    X..XZZXXXX.  X..XXXXXXX.  ..XZZXXXX..  .XXXXX.  .XZZXX.  XXXXXX.
    XXXXXXXXX..  XXXZZZZXX..  .XXXXXXXX..  .......  ..Z....  X.owo..
    ..XXXXXX...  ..XZZZXX...  XXXXXXXX...
    ...........  ...ZZ......  X..o.w.o...
"""
PLUMAGES = (
    (0xAFAFD7, 0x8787AF),  # pigeons
    (0x87FF5F, 0xFFFF5F),  # parakeets
    (0xEEEEEE, 0x9E9E9E),  # gulls
    (0x5FAFFF, 0xD7FFFF),  # jays
)
"""The body and the wing of each theme's birds."""

_DROPPINGS = strip("""
    .w.  w..  ..w  .w.  .w.  .w.  w..  ..w
    .ww  .w.  .ww  w..  ww.  .ww  ww.  .ww
    www  www  wwl  ww.  wlw  wwl  www  wwl
    wwl  wwm  wwm  wlw  www  ww.  .wl  ww.
    lwm  .wl  wl.  mww
""")

# The cannon, a fireball and what is left of a target, at each size.
_CANNON, _SMALL_CANNON, _FIREBALL, _HEAP, _SMALL_FIREBALL, _SMALL_HEAP = strip("""
    ...wwl...  ..wwl..  .oyo.  ....ww.....  oyo  ..ww...
    ..wwkwl..  wwwwwwl  oywyo  ..wwwlw..w.  ywy  .wwlww.
    wwwwwwwwl  wiiiiib  ywwwy  .wwmwwwww..  oyo  wlwmwww
    wiiiiiiib  wiiiiib  oywyo  wwlwwwmwlww
    wiwiiiwib  ykykyky  .oyo.
    wiiiiiiib  wiiiiib
    wiiiiiiib  yyybyyy
    ykkyykkyy  yky.yky
    kkyykkyyk  yyy.yyy
    wiiiiiiib
    yyyiiiyyy
    ykybbbyky
    yyy...yyy
""")

(STAIN,) = strip("""
    .lw..
    lwmwl
""")


class Poses(NamedTuple):
    up: Picture
    down: Picture
    squat: Picture


class Look(NamedTuple):
    calm: Picture
    alarmed: Picture


@dataclass(frozen=True)
class Sprites:
    targets: Mapping[str, Look]
    birds: tuple[Poses, ...]
    """Of each theme, facing right."""
    droppings: tuple[Picture, ...]
    cannon: Picture
    fireball: Picture
    heap: Picture


_FACES = {name: strip(art) for name, art in FACES.items()}
_PROPS = {name: strip(art) for name, art in PROPS.items()}
_FLOCKS = [strip(_BIRDS, X=body, Z=wing) for body, wing in PLUMAGES]

PORTRAITS = {name: face[0] for name, face in _FACES.items()}
FULL = Sprites(
    {name: Look(*face[1:3]) for name, face in _FACES.items()}
    | {name: Look(prop[0], prop[0]) for name, prop in _PROPS.items()},
    tuple(Poses(*poses[:3]) for poses in _FLOCKS),
    _DROPPINGS[:4],
    _CANNON,
    _FIREBALL,
    _HEAP,
)
COMPACT = Sprites(
    {name: Look(*face[3:]) for name, face in _FACES.items()}
    | {name: Look(prop[1], prop[1]) for name, prop in _PROPS.items()},
    tuple(Poses(*poses[3:]) for poses in _FLOCKS),
    _DROPPINGS[4:],
    _SMALL_CANNON,
    _SMALL_FIREBALL,
    _SMALL_HEAP,
)
