"""A guide for the lemming: it heads for the nearest spot that stays safe, with late hands."""

from random import Random
from typing import NamedTuple

from termarcade.engine.controls import IDLE, Input
from termarcade.engine.units import ticks
from termarcade.games.lemmings.ground import EVERYWHERE, SPOTS, within_a_stride
from termarcade.games.lemmings.rules import HEADINGS, Bombardment


class Skill(NamedTuple):
    patience: int
    """Ticks between decisions."""
    foresight: float
    """Seconds."""
    lateness: float
    """The ticks by which a key press is usually late."""


SKILLS = {
    "novice": Skill(patience=20, foresight=0.5, lateness=8),
    "normal": Skill(patience=12, foresight=0.8, lateness=4),
    "expert": Skill(patience=7, foresight=1.1, lateness=1.5),
}
KEYS = {heading: Input(pressed={control}) for control, heading in HEADINGS.items()}


class Guide:
    def __init__(self, world: Bombardment, _: int, grade: str, random: Random) -> None:
        self.world = world
        self.skill = SKILLS[grade]
        self.random = random
        self.heading = world.lemming.heading
        self.next_press = self.next_look = 0

    def __call__(self) -> Input:
        tick = self.world.tick
        if tick >= self.next_look:
            self.heading = self._choose()
            self.next_press = tick + round(abs(self.random.gauss(0, self.skill.lateness)))
            self.next_look = max(tick + self.skill.patience, self.next_press + 1)
        if tick == self.next_press and self.heading != self.world.lemming.heading:
            return KEYS[self.heading]
        return IDLE

    def _choose(self) -> int:
        """The heading that is safe until the next decision and leaves most room after it."""
        world, lemming = self.world, self.world.lemming
        soon = world.tick + self.skill.patience
        hopeful = staying = EVERYWHERE
        for tick in range(world.tick + ticks(self.skill.foresight), soon, -1):
            free = ~world.danger.get(tick, 0)
            hopeful = within_a_stride(hopeful & free)
            staying &= free

        def cost(heading: int) -> tuple[int, int, float]:
            spot, grazes = lemming.spot, 0
            for tick in range(world.tick + 1, soon + 1):
                spot = _bounced(lemming.spot + heading * (tick - world.tick))
                grazes += world.danger.get(tick, 0) >> spot & 1
            # With nothing to fear it strolls to the middle, where there are two ways out.
            restless = abs(spot - SPOTS / 2) - 10 * (heading == lemming.heading)
            return grazes + _distance(spot, hopeful), _distance(spot, staying), restless

        return min(KEYS, key=cost)


def _bounced(spot: int) -> int:
    return SPOTS - 1 - abs(SPOTS - 1 - abs(spot))


def _distance(spot: int, spots: int) -> int:
    """Strides to the nearest of the spots."""
    above, below = spots >> spot, spots & (1 << spot) - 1
    right = (above & -above).bit_length() - 1 if above else SPOTS
    left = spot + 1 - below.bit_length() if below else SPOTS
    return min(left, right)
