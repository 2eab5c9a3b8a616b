"""Sets up a fight from a little picture, and draws it again afterwards."""

from random import Random
from textwrap import dedent

from termarcade.engine.controls import Input
from termarcade.engine.units import ticks
from termarcade.games.shoot.arena import HEIGHT, WIDTH, at
from termarcade.games.shoot.content import LEVELS, SPECIES
from termarcade.games.shoot.fighters import Item, Mob
from termarcade.games.shoot.mapfile import survey
from termarcade.games.shoot.rules import Shoot

NEVER = 10**9
OPEN = "\n".join(["." * 100] * 15 + ["." * 50 + "@" + "." * 49] + ["." * 100] * 14)


class Fight:
    """The picture's top left is the cell (1, 1), and all round it is wall.

    Dots are air, @ is the player and letters are mobs. Unless `level` is given no others come.
    """

    def __init__(self, picture, level=None, seed=0, frozen=False, **changes):
        self.rows = dedent(picture).split()
        lines = ["X" * WIDTH, *(f"X{row}".ljust(WIDTH, "X") for row in self.rows)]
        lines += ["X" * WIDTH] * (HEIGHT - len(lines))
        arena = survey([line.replace("@", "P") for line in lines]).arena
        self.world = Shoot((arena, LEVELS[level or "easy"]._replace(**changes)), Random(seed))
        self.player = self.world.player
        self.events = []
        self._items = None if level else []
        if not level:
            self.world.next_wave_at = NEVER
        self.mobs = [
            self.add(icon, x, y, frozen)
            for y, row in enumerate(self.rows)
            for x, icon in enumerate(row)
            if icon in SPECIES
        ]

    def add(self, icon, x, y, frozen=False):
        kind, cell = SPECIES[icon], at(x + 1, y + 1)
        pace = 60 / kind.steps_per_second
        first = NEVER if frozen else self.world.tick + pace
        mob = Mob(cell, kind.hp, kind.damage, species=kind, pace=pace, next_step=first)
        self.world.mobs[cell] = mob
        return mob

    def drop(self, gift, value, x, y):
        item = self.world.items[at(x + 1, y + 1)] = Item(gift, value, self.world.tick + ticks(15))
        self._items.append(item)

    def step(self, held="", pressed=""):
        world = self.world
        events = world.step([Input(set(held.split()), set(pressed.split()))])
        self.events += events
        if self._items is not None:
            for cell in [cell for cell, item in world.items.items() if item not in self._items]:
                del world.items[cell]
        return events

    def tap(self, controls):
        self.step(pressed=controls)
        self.wait(0.2)

    def wait(self, seconds, held=""):
        for _ in range(ticks(seconds)):
            self.step(held)

    def until(self, condition, seconds=60):
        """How many seconds it took."""
        for tick in range(ticks(seconds)):
            if condition():
                return tick / 60
            self.step()
        raise AssertionError(f"Not within {seconds} s:\n" + "\n".join(self.picture()))

    def count(self, kind):
        return sum(event.kind == kind for event in self.events)

    def picture(self):
        def look(cell):
            if mob := self.world.mobs.get(cell):
                return mob.species.icon
            return "@" if cell == self.player.cell else ".X"[self.world.arena.walls[cell]]

        return [
            "".join(look(at(x + 1, y + 1)) for x in range(len(row)))
            for y, row in enumerate(self.rows)
        ]

    def shows(self, picture):
        assert self.picture() == picture.split()
