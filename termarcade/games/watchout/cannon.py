"""The cannon: how it is aimed, and the fireballs and bursts that come out of it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from termarcade.engine.controls import Input
from termarcade.engine.parts import Event, Point
from termarcade.engine.units import DT, clamp, ticks
from termarcade.games.watchout.birds import Dropping
from termarcade.games.watchout.levels import HORIZON, WIDTH

PIVOT = (WIDTH / 2, HORIZON)

AIM_STEP = math.radians(2)
AIM_DELAY = 0.1
"""A key that is down no longer than this is a tap."""
AIM_ACCELERATION = math.radians(600)
AIM_TOP_SPEED = math.radians(140)

FIREBALL_RADIUS = 2
FIREBALL_SPEED = HORIZON / 0.6
FUSE = 0.15
BURST_GROWTH = 0.3
BURST_LIFE = 0.45


@dataclass
class Fireball:
    x: float
    y: float
    dx: float
    dy: float
    """With `dx`, the way that it flies, one unit long."""
    age: int = 0


@dataclass
class Burst:
    x: float
    y: float
    reach: float
    age: int = 0

    @property
    def radius(self) -> float:
        grown = min(1, self.age * DT / BURST_GROWTH)
        return FIREBALL_RADIUS + (self.reach - FIREBALL_RADIUS) * grown


class Cannon:
    def __init__(self, reach: float) -> None:
        self.angle = math.pi / 2
        """From 0, pointing right, to pi, pointing left."""
        self.fireball: Fireball | None = None
        self.bursts: list[Burst] = []
        self._reach = reach
        self._turning = 0
        self._turned_for = 0.0

    def aim(self, controls: Input, droppings: Iterable[Dropping]) -> None:
        self._turn(controls)
        if controls.wants("lowest"):
            # One that has sunk below the barrel's half circle is past saving.
            in_reach = [dropping for dropping in droppings if dropping.y <= HORIZON]
            if lowest := max(in_reach, key=lambda dropping: dropping.y, default=None):
                self._point_at((lowest.x, lowest.y))
        if controls.pointer:
            self._point_at(controls.pointer)

    def trigger(self) -> list[Event]:
        """Fire, or burst the fireball that is flying."""
        ball = self.fireball
        if ball is None:
            self.fireball = Fireball(*PIVOT, math.cos(self.angle), -math.sin(self.angle))
            return [Event("fire", *PIVOT, self.angle)]
        if ball.age < ticks(FUSE):
            return []
        self.fireball = None
        self.bursts.append(Burst(ball.x, ball.y, self._reach))
        return [Event("burst", ball.x, ball.y)]

    def advance(self) -> None:
        if ball := self.fireball:
            ball.x += ball.dx * FIREBALL_SPEED * DT
            ball.y += ball.dy * FIREBALL_SPEED * DT
            ball.age += 1
            if ball.y < 0 or not 0 <= ball.x <= WIDTH:
                self.fireball = None
        for burst in self.bursts:
            burst.age += 1
        if self.bursts and self.bursts[0].age >= ticks(BURST_LIFE):
            del self.bursts[0]

    def flames(self) -> list[tuple[Point, float]]:
        """The centre and radius of everything that burns."""
        flames = [((burst.x, burst.y), burst.radius) for burst in self.bursts]
        if ball := self.fireball:
            flames.append(((ball.x, ball.y), FIREBALL_RADIUS))
        return flames

    def _turn(self, controls: Input) -> None:
        way = controls.axis("right", "left")
        key = "left" if way > 0 else "right"
        holding = way == self._turning and key in controls.held
        self._turning = way
        self._turned_for = self._turned_for + DT if holding else 0
        if way:
            speed = clamp((self._turned_for - AIM_DELAY) * AIM_ACCELERATION, 0, AIM_TOP_SPEED)
            turn = max(speed * DT, AIM_STEP if key in controls.pressed else 0)
            self.angle = clamp(self.angle + way * turn, 0, math.pi)

    def _point_at(self, place: Point) -> None:
        self.angle = math.atan2(max(0.0, PIVOT[1] - place[1]), place[0] - PIVOT[0])
