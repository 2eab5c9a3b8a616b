"""A proving ground: a battle in which the tests place the pieces and press the keys."""

import io

from termarcade.engine.controls import IDLE, Input
from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games.tanks import GAME
from termarcade.games.tanks.fences import Fence
from termarcade.games.tanks.projectiles import Bullet
from termarcade.games.tanks.things import Pickup

QUIET = {"PickupTime": 3_600_000, "SuddenDeathAfter": -1}
PARKING = (200 + 500j, 900 + 900j, 900 + 100j, 100 + 900j)
"""The first tank has the middle row to itself, and faces along it."""


def setup_of(text="", **options):
    data = text if isinstance(text, bytes) else text.encode()
    texts = {"settings": "test.ini"} | {name: str(value) for name, value in options.items()}
    return GAME.setup(texts, lambda option, name: option.load(io.BytesIO(data), name))


def lines(settings):
    return "\n".join(f"{name}={value}" for name, value in settings.items())


def hold(*controls):
    return Input(held=set(controls))


def tap(*controls):
    return Input(pressed=set(controls))


class Ground:
    """Nothing appears and nobody moves unless the test says so."""

    def __init__(self, seed=0, parked=True, seats=None, **settings):
        self.match = Match(GAME, setup_of(lines(QUIET | settings), **(seats or {})), seed)
        self.battle = self.match.world
        self.keys = {}
        self.match.seats = [
            lambda seat=seat: self.keys.get(seat, IDLE) for seat in range(len(self.match.seats))
        ]
        self.events = []
        self.match.watchers.append(self.events.extend)
        self.me, self.foe = self.tanks[:2]
        for tank, at in zip(self.tanks, PARKING if parked else (), strict=False):
            self.put(tank, at)

    @property
    def arena(self):
        return self.battle.arena

    @property
    def tanks(self):
        return self.arena.tanks

    def run(self, seconds=0, keys=IDLE, seat=0):
        """For at least one tick."""
        self.keys = {seat: keys}
        for _ in range(max(1, ticks(seconds))):
            self.match.step()
        self.keys = {}

    def press(self, control, seat=0):
        self.run(0, tap(control), seat)

    def put(self, tank, at, heading=1):
        tank.at, tank.heading, tank.images = at, complex(heading), (at,)

    def give(self, power, tank=None):
        """Drop a pickup on a tank, and let it take it."""
        self.drop(power, (tank or self.me).at)
        self.run()

    def drop(self, power, at):
        self.arena.pickups.append(Pickup(power, at, 24, self.arena.now + ticks(10)))

    def shot(self, at, heading=1, owner=None, kind=Bullet):
        return self.arena.launch(kind(self.arena, at, complex(heading), owner))

    def shot_at(self, tank, owner=None, kind=Bullet):
        """From the left, to arrive in about a fifth of a second."""
        return self.shot(tank.at - 120, 1, owner, kind)

    def fence(self, at, facing=1, owner=None, kind=Fence):
        owner = owner or self.foe
        was = owner.at, owner.heading
        self.put(owner, at - facing * 1.8 * owner.radius, facing)
        self.arena.fences.append(kind(self.arena, owner))
        self.put(owner, *was)
        return self.arena.fences[-1]

    def kill(self, *seats):
        for seat in seats:
            self.arena.harm(self.tanks[seat], Bullet.cause)

    def alive(self):
        return [tank.seat for tank in self.arena.living()]

    def seen(self, kind):
        return [event for event in self.events if event.kind == kind]
