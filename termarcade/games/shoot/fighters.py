"""The player and the mobs, and the items that either may take."""

from dataclasses import dataclass, field
from enum import IntEnum, auto

from termarcade.engine.units import ticks
from termarcade.games.shoot.content import DRINK, POTION, Gift, Species

POTION_SECONDS = 15


@dataclass(slots=True)
class Item:
    gift: Gift
    value: int
    expires: int


@dataclass(slots=True, eq=False)
class Fighter:
    cell: int
    hp: int
    strength: int = 1
    shielded_until: int = 0
    potions: list[tuple[int, int]] = field(default_factory=list)
    """The extra damage of each, and the tick at which it wears off."""

    def damage(self, now: int) -> int:
        return self.strength + sum(extra for extra, until in self.potions if until > now)

    def take(self, item: Item, now: int) -> None:
        if item.gift is DRINK:
            self.hp += item.value
        elif item.gift is POTION:
            lasting = [potion for potion in self.potions if potion[1] > now]
            self.potions = [*lasting, (item.value, now + ticks(POTION_SECONDS))]
        else:
            self.shielded_until = max(self.shielded_until, now) + ticks(item.value)


class Mood(IntEnum):
    CHARGING = auto()
    CREEPING = auto()
    WAITING = auto()
    DASHING = auto()


@dataclass(slots=True, eq=False, kw_only=True)
class Mob(Fighter):
    species: Species
    pace: float
    """Ticks between its steps."""
    next_step: float = 0
    """The tick from which it may move again."""
    mood: Mood = Mood.CHARGING
    mood_until: int = 0
    detour: int = 0
    """For how many more steps it goes round the crowd, rather than straight at the player."""

    @property
    def lurking(self) -> bool:
        return self.mood is Mood.CREEPING or self.mood is Mood.WAITING
