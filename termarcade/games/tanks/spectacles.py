"""How each sudden death looks, over and above what it puts on the board."""

import cmath
from collections.abc import Callable
from functools import lru_cache
from math import ceil, tau
from random import Random
from typing import Any

from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.effects import FIRE
from termarcade.engine.font import lettering
from termarcade.engine.picture import enlarged
from termarcade.engine.units import DT, ticks
from termarcade.games.tanks import art
from termarcade.games.tanks.board import HOLE_RAYS, Board
from termarcade.games.tanks.projectiles import HomingBullet
from termarcade.games.tanks.sudden import (
    Explosion,
    Glitchy,
    Holey,
    Homing,
    Possession,
    Shrinking,
    Supernova,
)

FACE_EVERY = ticks(0.9)
FACES_ACROSS = 10
MOTES = 36
DUST = (0xD7AFFF, 0x875FD7, 0x5F5F87)
SPIRIT = 0xD700FF


def _fuses(board: Board, death: Explosion) -> None:
    """A count in the middle, and a fuse that burns down round each tank."""
    left = death.FUSE - death.age % death.FUSE
    if tanks := board.arena.living():
        digit = lettering(str(ceil(left * DT)), *FIRE[1:4])
        board.sprite(board.arena.centre, enlarged(digit, board.field.width // 28))
    for tank in tanks:
        radius = (board.half(tank) * 1.2 + 3) * board.pixel
        length = ceil(20 * left / death.FUSE)
        for bead in range(length):
            colour = FIRE[board.beat(3) % 3] if bead == length - 1 else 0xAF5F00
            board.dot(board.middle(tank.at) + cmath.rect(radius, tau * (bead / 20 - 0.25)), colour)


@lru_cache(maxsize=1)
def _face_places() -> list[complex]:
    """On a board of side 1: a jumbled grid, so that all of them together cover it."""
    random, span = Random(0), range(FACES_ACROSS + 1)
    places = [
        complex(x + random.uniform(-0.2, 0.2), y + random.uniform(-0.2, 0.2)) / FACES_ACROSS
        for x in span
        for y in span
    ]
    random.shuffle(places)
    return places


def _faces(board: Board, death: Glitchy) -> None:
    for tank in board.arena.living():
        livery = board.livery(tank.guise)
        smear = art.Livery(livery.dark, livery.dim, livery.dim, livery.dim)
        board.ground.sprite(tank.at.real, tank.at.imag, board.picture_of(tank, smear, livery.dark))
    places = _face_places()
    if death.age < death.FLOOD:
        popped = death.age // FACE_EVERY + 1
        shown = places[popped // 2 : popped]
    else:
        shown = places[: len(places) * (death.age - death.FLOOD) // (death.FULL - death.FLOOD) + 12]
    face = enlarged(art.FACE, ceil(board.field.width / 90))
    for place in shown:
        board.sprite(place * board.arena.terms.side, face)


def _calipers(board: Board, death: Shrinking) -> None:
    """Four arrows press in on each tank."""
    for tank in board.arena.living():
        for corner in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
            out = board.half(tank) + 4 - board.beat(8) % 3
            tip = board.middle(tank.at) + corner * out * board.pixel
            for barb in (0, corner.real, corner.imag * 1j):
                board.dot(tip + barb * board.pixel, 0x87D7AF)


def _dust(board: Board, reach: float) -> None:
    """Motes that spiral into the middle."""
    if board.scene.calm or board.scene.reduced_motion:
        return
    for mote in range(MOTES):
        out = (mote * 0.618 - board.beat(2) / 45) % 1
        place = cmath.rect(reach * out**0.7, mote * 2.4 + out * 2)
        board.dot(board.arena.centre + place, DUST[int(out * len(DUST))])


def _maw(board: Board, death: Holey) -> None:
    centre = board.arena.centre
    _dust(board, board.arena.terms.side * 0.65)
    board.field.disc(centre.real, centre.imag, death.radius + board.pixel, BLACK)
    for out, colour in enumerate((WHITE, 0xAF87FF, 0x5F00AF), 1):
        board.field.ring(centre.real, centre.imag, death.radius + out * board.pixel, colour)


def _sights(board: Board, death: Homing) -> None:
    """Crosshairs on each tank that a bullet is after."""
    tanks = board.arena.living()
    for shot in board.arena.projectiles:
        if tanks and isinstance(shot, HomingBullet):
            prey = min((abs(tank.at - shot.at), tank.seat, tank) for tank in tanks)[2]
            for arm in (1, 1j, -1, -1j):
                for out in (3, 4):
                    reach = (board.half(prey) + out) * board.pixel
                    board.dot(board.middle(prey.at) + arm * reach, art.ALARM)


def _spirits(board: Board, death: Possession) -> None:
    """Horns on every tank, living or dead."""
    for tank in board.arena.tanks:
        half = board.half(tank)
        for side in (1, -1):
            for out, up in ((0, 1), (1, 2), (1, 3), (0, 4)):
                horn = complex(side * (half + out), -half - up) * board.pixel
                board.dot(board.middle(tank.at) + horn, SPIRIT)


def _nova(board: Board, death: Supernova) -> None:
    centre, side = board.arena.centre, board.arena.terms.side
    if death.age <= death.BURST:
        ripe = death.age / death.BURST
        _dust(board, side * 0.3)
        rays = HOLE_RAYS if ripe < 0.75 else (WHITE, FIRE[2])
        board.hole(centre, death.RADIUS * side * (1 + ripe / 2), rays)
    elif death.front and not board.scene.calm:
        board.field.ring(centre.real, centre.imag, death.front, WHITE)
        board.field.ring(centre.real, centre.imag, death.front - board.pixel, FIRE[3])


SPECTACLES: dict[str, Callable[[Board, Any], None]] = {
    "Explosion": _fuses,
    "Glitchy": _faces,
    "Shrinking": _calipers,
    "Holey": _maw,
    "Homing": _sights,
    "Possession": _spirits,
    "Supernova": _nova,
}
