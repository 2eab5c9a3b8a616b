"""The tables of SHOOT!: its mobs, items, levels and directions."""

from typing import NamedTuple


class Species(NamedTuple):
    icon: str
    name: str
    steps_per_second: float
    hp: int
    damage: int
    points: int
    frequency: float
    """How common it is in a wave, on average."""
    colour: int
    dim_colour: int
    """While it lurks."""


SPECIES = {
    species.icon: species
    for species in (
        Species("Z", "Zombie", 1, 1, 1, 1, 4, 0x87FF5F, 0x5F8700),
        Species("T", "Troll", 0.5, 5, 2, 5, 1.5, 0xFFAF00, 0x875F00),
        Species("z", "Baby Zombie", 2, 1, 1, 2, 3, 0x5FFFD7, 0x008787),
        Species("M", "Monster", 2, 10, 5, 10, 2, 0xFF5F5F, 0xAF0000),
        Species("B", "Boss", 0.25, 1000, 50, 100, 0.05, 0xFF5FFF, 0x870087),
    )
}
BOSS = SPECIES["B"]


class Gift(NamedTuple):
    """A kind of item."""

    name: str
    icon: str
    """Empty for one that shows its value."""
    least: int
    most: int
    colour: int


DRINK = Gift("Energy Drink", "", 1, 9, 0x5FD75F)
POTION = Gift("Strengthen Potion", "!", 1, 3, 0xFF87FF)
SHIELD = Gift("Shield", "O", 3, 12, 0x5FD7FF)
GIFTS = (DRINK, POTION, SHIELD)


class Level(NamedTuple):
    hp: int
    mobs: str
    max_mobs: int
    spawn_interval: float
    speed_up: float
    """What each wave adds, as a share of the first."""
    lurkers: float
    """The share of mobs that lurk. The bigger the crowd, the less it needs cunning."""
    map: str
    stray_bosses: bool = False
    """Whether Bosses come in the mix, as well as at the head of every fifth wave."""


LEVELS = {
    "easy": Level(100, "Zz", 10, 5, 0.1, 0.7, "courtyard"),
    "medium": Level(50, "ZTzM", 15, 3, 0.2, 0.5, "foundry"),
    "hard": Level(25, "ZTzMB", 30, 2, 0.3, 0.1, "colosseum"),
}

DIRECTIONS = {
    "up": (0, -1),
    "left": (-1, 0),
    "down": (0, 1),
    "right": (1, 0),
    "up-left": (-1, -1),
    "up-right": (1, -1),
    "down-left": (-1, 1),
    "down-right": (1, 1),
}
