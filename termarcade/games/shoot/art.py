"""How the arena, its walls and everything in it look."""

from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from termarcade.engine.canvas import Cells
from termarcade.engine.cell import cell
from termarcade.engine.colour import BLACK, WHITE
from termarcade.games.shoot.arena import HEIGHT, STEPS, WIDTH, Arena
from termarcade.games.shoot.content import BOSS, SPECIES
from termarcade.games.shoot.fighters import Item

FLOOR = 0x080808
BEDROCK = 0x1C1C1C
"""The inside of a thick wall."""
GOLD = 0xFFD75F
BLOOD = 0xFF5F5F
FAINT = 0x585858
LABEL = 0x8A8A8A


class Stone(NamedTuple):
    """An arena's walls. They are darker than any mob, so that the eye goes to what moves."""

    top: int
    face: int
    """The side that looks down the screen, which makes a wall stand up from the floor."""
    plain: int
    """For a terminal with few colours."""


STONES = (
    Stone(0x005F87, 0x00005F, 0x5F87D7),
    Stone(0x875F5F, 0x3A3A3A, 0xAF875F),
    Stone(0x5F5F87, 0x303030, 0x875FAF),
    Stone(0x005F5F, 0x303030, 0x5FAFAF),
)

PLAYER = cell("@", BLACK, WHITE)
SHIELDED_PLAYER = cell("@", BLACK, 0xAFFFFF)
HURT_PLAYER = cell("@", WHITE, 0xD70000)
DEAD_PLAYER = cell("%", BLOOD, FLOOR)
SIGHT = cell("·", FAINT, FLOOR)
WARNINGS = (cell("×", 0xFF5F00, FLOOR), cell("+", GOLD, FLOOR))
SHIMMER = (cell("~", FAINT, FLOOR), cell("-", FAINT, FLOOR))

BULLETS, STRONG_BULLETS = (
    {step: cell(shape, ink, FLOOR) for step, shape in zip(STEPS, "|-|-\\//\\", strict=True)}
    for ink in (0xFFFF87, 0xFF87FF)
)
MOBS = {
    icon: cell(icon, WHITE, 0xAF00AF) if kind is BOSS else cell(icon, kind.colour, FLOOR)
    for icon, kind in SPECIES.items()
}
LURKERS = {icon: cell(icon, kind.dim_colour, FLOOR) for icon, kind in SPECIES.items()}
DASHERS = {icon: cell(icon, BLACK, kind.colour) for icon, kind in SPECIES.items()}
STRUCK = {icon: cell(icon, WHITE, 0xD70000) for icon in SPECIES}


def item_cell(item: Item) -> int:
    return cell(item.gift.icon or str(item.value), BLACK, item.gift.colour)


def backdrop(arena: Arena, plain: bool, stone: Stone | None = None) -> Cells:
    stone = stone or STONES[crc32(arena.walls) % len(STONES)]
    walls = np.frombuffer(arena.walls, np.bool_).reshape(HEIGHT, WIDTH)
    cells = np.full((HEIGHT, WIDTH), cell(" ", 0, FLOOR), np.uint64)
    if plain:
        cells[walls] = cell("▒", stone.plain, FLOOR)
    else:
        around = sliding_window_view(np.pad(walls, 1, constant_values=True), (3, 3))
        cells[walls] = cell(" ", 0, stone.top)
        cells[walls & ~around[..., 2, 1]] = cell("▀", stone.top, stone.face)
        cells[around.all(axis=(2, 3))] = cell(" ", 0, BEDROCK)
    return cells
