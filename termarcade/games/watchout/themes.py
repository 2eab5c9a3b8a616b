"""How each level is dressed: its place, its words, and the pictures that open and close it."""

from collections.abc import Callable
from dataclasses import dataclass

from termarcade.engine.picture import Picture
from termarcade.engine.pixels import Pixels
from termarcade.games.watchout import emblems, scenery, sparkle
from termarcade.games.watchout.levels import Level
from termarcade.games.watchout.sparkle import Sparkle


@dataclass(frozen=True)
class Theme:
    title: str
    warning: str
    praise: str
    place: Callable[[Pixels], None]
    rays: tuple[int, int]
    opening: Sparkle
    closing: Sparkle
    prize: Picture


THEMES = (
    Theme(
        title="The Premiere",
        warning="Six stars, and pigeons with no respect for fame.",
        praise="Encore!",
        place=scenery.premiere,
        rays=(0x5F0000, 0x870000),
        opening=sparkle.cameras,
        closing=sparkle.roses,
        prize=emblems.STAR,
    ),
    Theme(
        title="The Picnic",
        warning="Lunch is served. The parakeets have had theirs.",
        praise="Tasty!",
        place=scenery.picnic,
        rays=(0x005F5F, 0x005F87),
        opening=sparkle.steam,
        closing=sparkle.hearts,
        prize=emblems.CHEF,
    ),
    Theme(
        title="The Promenade",
        warning="Freshly waxed. The gulls have noticed.",
        praise="Shiny!",
        place=scenery.promenade,
        rays=(0x5F005F, 0x5F0087),
        opening=sparkle.speed_lines,
        closing=sparkle.fireworks,
        prize=emblems.CUP,
    ),
    Theme(
        title="Washing Day",
        warning="Everything is on the line, your score included.",
        praise="Fresh!",
        place=scenery.garden,
        rays=(0x00005F, 0x000087),
        opening=sparkle.leaves,
        closing=sparkle.bubbles,
        prize=emblems.WASHER,
    ),
)


def theme_index(level: Level) -> int:
    """Every level past the third has the last theme."""
    return min(level.number, len(THEMES)) - 1
