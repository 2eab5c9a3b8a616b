"""The field, and what each level puts on it. Lengths are in world units, and y runs down."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

WIDTH = 91
GROUND = 62
HORIZON = 50
"""The height of the cannon's pivot, and roughly of the tops of the targets."""


class Family(NamedTuple):
    """Targets that share a hit box."""

    width: float
    height: float
    names: tuple[str, ...]
    rise: float = 0
    """How far above the ground one is, in the back row."""


CELEBRITIES = Family(
    8, 11, ("Dame Fifi", "Rex Riot", "Lord Plume", "Coco Nova", "Tex Buckle", "DJ Wobble")
)
FOODS = Family(11, 10, ("Burger", "Cake", "Pizza", "Roast", "Sundae", "Melon"))
CARS = Family(16, 7.5, ("Limousine", "Supercar", "Roadster", "Vintage", "Off-roader", "Coupe"), 7)
WASHING = Family(16, 7.5, ("Shirts", "Bloomers"), 11)
BASKETS = Family(11, 10, ("Towels",))

# Where the targets stand. Wide ones overlap, so the middle one of each side is further back.
ONE_ROW = (6.5, 20.5, 34.5, 56.5, 70.5, 84.5)
TWO_ROWS = (9.5, 20.5, 30.5, 60.5, 70.5, 81.5)
BACK_ROW = (1, 4)


@dataclass(frozen=True)
class Level:
    number: int
    fall: float
    """Seconds from a bird down to the horizon."""
    gap: float
    """Seconds between drops, on average."""
    birds: int
    at_once: int
    burst: float = 11
    """The radius that a burst grows to."""


LEVELS = (
    Level(1, fall=5, gap=1.6, birds=12, at_once=3),
    Level(2, fall=4, gap=1.2, birds=16, at_once=4),
    Level(3, fall=3, gap=0.8, birds=20, at_once=5),
)


@dataclass
class Target:
    name: str
    family: Family
    x: float
    foot: float
    clean: bool = True

    def under(self, x: float) -> bool:
        return abs(x - self.x) <= self.family.width / 2

    @property
    def top(self) -> float:
        return self.foot - self.family.height


def level(number: int) -> Level:
    """Any level. Those past the table get harder without end."""
    if number <= len(LEVELS):
        return LEVELS[number - 1]
    last, further = LEVELS[-1], number - len(LEVELS)
    return Level(
        number,
        fall=last.fall * 0.86**further,
        gap=last.gap * 0.85**further,
        birds=last.birds + 4 * further,
        at_once=min(8, last.at_once + further),
        # Or a wall of bursts over one target would hold for ever.
        burst=2.5 + (last.burst - 2.5) * 0.7**further,
    )


def line_up(number: int, chance: Random) -> list[Target]:
    """Six fresh targets for a level."""
    if number <= len(LEVELS):
        family = (CELEBRITIES, FOODS, CARS)[number - 1]
        cast = [(name, family) for name in family.names]
    else:
        families = chance.sample((CELEBRITIES, FOODS, CARS, BASKETS), 4)
        cast = [(chance.choice(family.names), family) for family in families]
        for place, name in zip(BACK_ROW, WASHING.names, strict=True):
            cast.insert(place, (name, WASHING))
    across = ONE_ROW if number < len(LEVELS) else TWO_ROWS
    return [
        Target(name, family, across[place], GROUND - family.rise * (place in BACK_ROW))
        for place, (name, family) in enumerate(cast)
    ]
