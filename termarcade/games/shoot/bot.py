"""A bot that plays like a fair human: it lines up shots, backs off, and takes time to react."""

from random import Random

from termarcade.engine.controls import IDLE, Input
from termarcade.games.shoot.arena import STEPS, Field, gap
from termarcade.games.shoot.content import BOSS, DIRECTIONS
from termarcade.games.shoot.rules import FIRE, Shoot

NAMES = dict(zip(STEPS, DIRECTIONS, strict=True))
REACTION_TICKS = (12, 24)
SIGHT = 26
DANGER = 2
ERRAND = 22
"""How many steps it will go for an item."""
LAST_WAVE = 6
"""Once it has won, it fights on through this wave if it is healthy."""


class Bot:
    def __init__(self, world: Shoot, seat: int, grade: str, chance: Random) -> None:
        self.world = world
        self.chance = chance
        self._next_thought = 0
        self._firing = IDLE

    def __call__(self) -> Input:
        world = self.world
        if world.tick < self._next_thought:
            return self._firing
        self._next_thought = world.tick + self.chance.randint(*REACTION_TICKS)
        here = world.player.cell
        threats = [cell for cell in world.mobs if gap(cell, here) <= DANGER]
        step = self._retreat(threats) if threats else self._advance()
        aim = self._aim(here + step)
        self._firing = Input({FIRE + NAMES[aim]}) if aim else IDLE
        taps = {NAMES[step]} if step else set()
        if len(threats) > 1:
            taps.add("nova")
        if world.won and (world.player.hp < world.level.hp / 2 or world.wave.number > LAST_WAVE):
            taps.add("finish")
        return Input(self._firing.held, taps)

    def _aim(self, origin: int) -> int:
        """The direction of the nearest mob in a line of fire, or 0."""
        walls, mobs = self.world.arena.walls, self.world.mobs
        best, nearest = 0, SIGHT
        for step in STEPS:
            for distance in range(1, nearest):
                cell = origin + step * distance
                if cell in mobs:
                    best, nearest = step, distance
                if cell in mobs or walls[cell]:
                    break
        return best

    def _open_steps(self) -> list[int]:
        world, here = self.world, self.world.player.cell
        return [s for s in STEPS if not world.arena.walls[here + s] and here + s not in world.mobs]

    def _retreat(self, threats: list[int]) -> int:
        here = self.world.player.cell

        def safety(step: int) -> tuple[float, bool]:
            return -sum(1 / gap(here + step, cell) ** 2 for cell in threats), self._lined_up(step)

        return max([0, *self._open_steps()], key=safety)

    def _lined_up(self, step: int) -> bool:
        return self._aim(self.world.player.cell + step) != 0

    def _advance(self) -> int:
        """Fetch an item, hold a line of fire, find one, or else close in."""
        world = self.world
        distance = world.hunt.to_player.distance
        crowded = any(
            gap(cell, world.player.cell) < 3 * DANGER and mob.species is not BOSS
            for cell, mob in world.mobs.items()
        )
        errands = [cell for cell in world.items if distance(cell) <= ERRAND]
        if errands and not crowded:
            return self._towards(min(errands, key=distance))
        for step in (0, *self._open_steps()):
            if self._lined_up(step):
                return step
        return self._towards(min(world.mobs, key=distance)) if world.mobs else 0

    def _towards(self, goal: int) -> int:
        here, field = self.world.player.cell, Field(goal, self.world.arena.floor)
        return min(self._open_steps(), key=lambda step: field.distance(here + step), default=0)
