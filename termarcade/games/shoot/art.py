"""How the arena, its walls and everything in it look."""

from zlib import crc32

import numpy as np

from termarcade.engine.canvas import Cells
from termarcade.engine.cell import cell
from termarcade.engine.colour import BLACK, WHITE, mix, snap
from termarcade.games.shoot.arena import HEIGHT, STEPS, WIDTH, Arena
from termarcade.games.shoot.content import BOSS, SPECIES
from termarcade.games.shoot.fighters import Item

FLOOR = 0x080808
GOLD = 0xFFD75F
BLOOD = 0xFF5F5F
FAINT = 0x585858
LABEL = 0x8A8A8A

STONES = (
    # A wall, and its lit top. Each arena has its own.
    (0x005F87, 0x5FAFD7),
    (0x875F00, 0xD7AF5F),
    (0x5F5F87, 0xAF87D7),
    (0x005F5F, 0x5FAF87),
)

PLAYER = cell("@", BLACK, WHITE)
SHIELDED_PLAYER = cell("@", BLACK, 0x5FD7FF)
HURT_PLAYER = cell("@", WHITE, 0xD70000)
DEAD_PLAYER = cell("%", BLOOD, FLOOR)
SIGHT = cell("·", FAINT, FLOOR)
WARNINGS = (cell("?", 0xFF5F00, FLOOR), cell("!", GOLD, FLOOR))
SHIMMER = (cell("~", FAINT, FLOOR), cell("-", FAINT, FLOOR))

BULLETS, STRONG_BULLETS = (
    {step: cell(shape, ink, FLOOR) for step, shape in zip(STEPS, "|-|-\\//\\", strict=True)}
    for ink in (0xFFFF87, 0xFF87FF)
)
MOBS = {
    icon: cell(icon, WHITE, 0xAF00AF) if kind is BOSS else cell(icon, kind.colour, FLOOR)
    for icon, kind in SPECIES.items()
}
LURKERS = {
    icon: cell(icon, snap(mix(kind.colour, FLOOR, 0.55)), FLOOR) for icon, kind in SPECIES.items()
}
DASHERS = {icon: cell(icon, BLACK, kind.colour) for icon, kind in SPECIES.items()}
STRUCK = {icon: cell(icon, WHITE, 0xD70000) for icon in SPECIES}


def item_cell(item: Item) -> int:
    return cell(item.gift.icon or str(item.value), BLACK, item.gift.colour)


def backdrop(arena: Arena, plain: bool, colours: tuple[int, int] | None = None) -> Cells:
    stone, top = colours or STONES[crc32(arena.walls) % len(STONES)]
    walls = np.frombuffer(arena.walls, np.bool_).reshape(HEIGHT, WIDTH)
    cells = np.full((HEIGHT, WIDTH), cell(" ", 0, FLOOR), np.uint64)
    if plain:
        cells[walls] = cell("▒", top, FLOOR)
    else:
        under_wall = np.vstack([np.zeros(WIDTH, np.bool_), walls[:-1]])
        cells[walls] = cell(" ", 0, stone)
        cells[walls & ~under_wall] = cell("▀", top, stone)
    return cells
