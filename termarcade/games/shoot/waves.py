"""Which mobs come, when, and where."""

import math
from collections.abc import Iterator
from random import Random

from termarcade.engine.units import TICKS_PER_SECOND, ticks
from termarcade.games.shoot.arena import HEIGHT, WIDTH, Arena, at
from termarcade.games.shoot.content import BOSS, SPECIES, Level, Species
from termarcade.games.shoot.fighters import Mob, Mood

BOSS_WAVE = 5
"""Every fifth wave is led by the Boss, and must be cleared to the last mob."""
GROWTH = 0.4
"""What each wave adds to the length of the first."""
GROUP = (0.4, 0.7)
"""The least and the most that follow together, as shares of the limit on mobs alive."""
STRAGGLER_SECONDS = 10


class Wave:
    def __init__(self, number: int, level: Level, chance: Random, now: int) -> None:
        self.number = number
        self.speed = 1 + level.speed_up * (number - 1)
        self.interval = max(1, ticks(level.spawn_interval / self.speed))
        self.queue = _mix(number, level, chance)
        """Those still to come, the next one last."""
        self._limit = level.max_mobs
        self._lurkers = level.lurkers
        self._chance = chance
        self._next_group = self._last_entry = now
        self._group = math.ceil(self._limit / 3)

    def due(self, now: int, alive: int) -> int:
        """How many mobs should enter in this tick."""
        if now < self._next_group or not self.queue:
            return 0
        count = min(self._group, self._limit - alive, len(self.queue))
        if count > 0:
            self._next_group = now + self.interval
            self._last_entry = now
            self._group = self._chance.randint(*(math.ceil(self._limit * share) for share in GROUP))
        return count

    def next_mob(self, cell: int) -> Mob:
        species = self.queue.pop()
        lurks = species is not BOSS and self._chance.random() < self._lurkers
        return Mob(
            cell,
            species.hp,
            species.damage,
            species=species,
            pace=TICKS_PER_SECOND / (species.steps_per_second * self.speed),
            mood=Mood.CREEPING if lurks else Mood.CHARGING,
        )

    def is_over(self, now: int, alive: int) -> bool:
        dragging = now > self._last_entry + ticks(STRAGGLER_SECONDS) and self.number % BOSS_WAVE > 0
        return not self.queue and (not alive or dragging)


def entrances(arena: Arena, chance: Random) -> Iterator[int]:
    """For ever: the reachable cell nearest to a random point on a random side."""
    while True:
        x, y = chance.randrange(WIDTH), chance.randrange(HEIGHT)
        sides = (at(x, 0), at(x, HEIGHT - 1), at(0, y), at(WIDTH - 1, y))
        yield arena.entrance(chance.choice(sides))


def _mix(number: int, level: Level, chance: Random) -> list[Species]:
    kinds = [SPECIES[icon] for icon in level.mobs if icon != BOSS.icon or level.stray_bosses]
    weights = [kind.frequency * chance.uniform(0.4, 1.6) for kind in kinds]
    extra = math.ceil(level.max_mobs * GROWTH)
    length = level.max_mobs + extra * (number - 1) + chance.randrange(extra)
    queue = chance.choices(kinds, weights, k=length)
    if BOSS.icon in level.mobs and number % BOSS_WAVE == 0:
        queue[-1] = BOSS
    return queue
