"""How a mob decides where to step."""

from collections.abc import Mapping
from random import Random

from termarcade.engine.units import ticks
from termarcade.games.shoot.arena import (
    NOWHERE,
    STEPS,
    Arena,
    Field,
    bits,
    gap,
    in_line,
    squared_gap,
)
from termarcade.games.shoot.content import DRINK
from termarcade.games.shoot.fighters import Fighter, Item, Mob, Mood

AMBUSH_RANGE = 13
"""A lurker creeps to this many steps from the player, and waits."""
POUNCE_RANGE = 9
PATIENCE_SECONDS = 2
DASH_SECONDS = 1.8
DASH_PACE = 6
"""Ticks between the steps of a dash, whatever the mob: a little quicker than the player."""
DETOUR_STEPS = 12
CROWD_MEMORY = ticks(0.25)


class Hunt:
    """All mobs share one field of distances to the player, and one to each drink."""

    def __init__(
        self,
        arena: Arena,
        player: Fighter,
        mobs: Mapping[int, Mob],
        items: Mapping[int, Item],
        chance: Random,
    ) -> None:
        self._arena = arena
        self._player = player
        self._mobs = mobs
        self._items = items
        self._chance = chance
        self._to_player = self._round_crowd = Field(player.cell, arena.floor)
        self._crowd_seen = -CROWD_MEMORY
        self._to_drinks: dict[int, Field] = {}

    @property
    def to_player(self) -> Field:
        if self._to_player.origin != self._player.cell:
            self._to_player = Field(self._player.cell, self._arena.floor)
        return self._to_player

    def stalk(self, mob: Mob, now: int) -> bool:
        """Move a lurker on through its moods, and say whether it has just pounced."""
        if mob.mood is Mood.DASHING and now >= mob.mood_until:
            mob.mood = Mood.CHARGING
        if not mob.lurking:
            return False
        distance = self.to_player.distance(mob.cell)
        if distance <= POUNCE_RANGE or (mob.mood is Mood.WAITING and now >= mob.mood_until):
            mob.mood, mob.mood_until = Mood.DASHING, now + ticks(DASH_SECONDS)
        elif distance > AMBUSH_RANGE:
            mob.mood = Mood.CREEPING
        elif mob.mood is Mood.CREEPING:
            mob.mood, mob.mood_until = Mood.WAITING, now + ticks(PATIENCE_SECONDS)
        return mob.mood is Mood.DASHING

    def wander(self, mob: Mob) -> int:
        """For a mob that cannot see the player, and so has nobody to dash at."""
        if mob.mood is Mood.DASHING:
            mob.mood = Mood.CHARGING
        cell = mob.cell + self._chance.choice(STEPS)
        return cell if self._vacant(cell) else mob.cell

    def chase(self, mob: Mob, now: int) -> int:
        """The cell to step to, which is its own if it should stay."""
        if drink := self._drink_for(mob):
            return self._nearer(mob, drink) or mob.cell
        if mob.mood is Mood.WAITING:
            return mob.cell
        if not mob.detour:
            if cell := self._nearer(mob, self.to_player):
                return cell
            mob.detour = DETOUR_STEPS
        mob.detour -= 1
        return self._round_the_crowd(mob, now) or self._nearer(mob, self.to_player) or mob.cell

    def _vacant(self, cell: int) -> bool:
        return not (self._arena.walls[cell] or cell in self._mobs or cell == self._player.cell)

    def _nearer(self, mob: Mob, field: Field) -> int | None:
        closer = field.neighbours(mob.cell, max(0, field.distance(mob.cell) - 1))
        vacant = list(filter(self._vacant, closer))
        if mob.mood is not Mood.CHARGING:
            # A lurker keeps out of the lines of fire while it can.
            vacant = [cell for cell in vacant if not in_line(cell, self._player.cell)] or vacant
        return min(vacant, key=lambda cell: squared_gap(cell, field.origin), default=None)

    def _round_the_crowd(self, mob: Mob, now: int) -> int | None:
        if now >= self._crowd_seen + CROWD_MEMORY:
            self._crowd_seen = now
            self._round_crowd = Field(self._player.cell, self._arena.floor & ~bits(self._mobs))
        vacant = filter(self._vacant, (mob.cell + step for step in STEPS))
        ways = ((self._round_crowd.distance(cell), cell) for cell in vacant)
        distance, cell = min(ways, default=(NOWHERE, 0))
        return cell if distance < NOWHERE else None

    def _drink_for(self, mob: Mob) -> Field | None:
        """The way to a drink, for a wounded mob that is nearer to one than to the player."""
        if mob.hp >= mob.species.hp:
            return None
        self._to_drinks = {
            cell: self._to_drinks.get(cell) or Field(cell, self._arena.floor)
            for cell, item in self._items.items()
            if item.gift is DRINK
        }
        best, nearest = self.to_player.distance(mob.cell), None
        for cell, field in self._to_drinks.items():
            if gap(cell, mob.cell) < best and 0 < (distance := field.distance(mob.cell)) < best:
                best, nearest = distance, field
        return nearest
