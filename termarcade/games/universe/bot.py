"""A pilot: it picks something to shoot or catch, and the safest lane on the way there."""

from random import Random
from typing import NamedTuple

from termarcade.engine.controls import IDLE, Input
from termarcade.engine.units import DT, clamp
from termarcade.games.universe.bodies import WIDTH, Body
from termarcade.games.universe.destroyer import HOME_ROW, MARGIN, SPEED
from termarcade.games.universe.federation import SHOT_HARM, STARSHIP
from termarcade.games.universe.packages import can_take
from termarcade.games.universe.rules import Universe


class Skill(NamedTuple):
    patience: int
    """Ticks between looks at the screen."""
    lag: int
    """Ticks from a look until its hands act on it."""
    attention: float
    """The chance that a look takes in any one threat."""
    foresight: float
    """Seconds."""
    wobble: float
    """How far it stops from where it meant to."""


SKILLS = {
    "novice": Skill(patience=26, lag=17, attention=0.35, foresight=0.8, wobble=3),
    "normal": Skill(patience=15, lag=9, attention=0.8, foresight=0.9, wobble=1.5),
    "expert": Skill(patience=10, lag=6, attention=0.92, foresight=0.9, wobble=0.8),
}
SIDESTEPS = (0, -4, 4, -8, 8, -13, 13, -20, 20)
CLEARANCE = 1
CAUTION = 40
"""The detour, in units, that is worth one point of hull."""
CROWD = 5
"""So many enemies in view are worth a weapon."""


class Threat(NamedTuple):
    left: float
    right: float
    start: float
    """Seconds until it is level with the Destroyer."""
    end: float
    harm: int


class Pilot:
    def __init__(self, world: Universe, seat: int, grade: str, random: Random) -> None:
        self.world = world
        self.ship = world.destroyers[seat]
        self.skill = SKILLS[grade]
        self.random = random
        self.lane = self.ship.x
        self.row: float = HOME_ROW
        self.intent = (self.lane, self.row)
        self.looked = self.next_look = 0

    def __call__(self) -> Input:
        ship = self.ship
        if not ship.hull:
            return IDLE
        pressed = set()
        if self.world.tick == self.looked + self.skill.lag:
            self.lane, self.row = self.intent
        if self.world.tick >= self.next_look:
            self._look()
            if ship.weapon and self._weapon_is_due():
                pressed.add("use")
        held = {"fire"}
        if abs(self.lane - ship.x) > SPEED * DT:
            held.add("left" if self.lane < ship.x else "right")
        elif abs(self.row - ship.y) > SPEED * DT:
            held.add("up" if self.row < ship.y else "down")
        return Input(held, pressed)

    def _look(self) -> None:
        self.looked = self.world.tick
        self.next_look = self.looked + round(self.skill.patience * self.random.uniform(0.7, 1.3))
        threats = self._threats()
        prize = self._prize()
        goal = prize.x if prize else self._post()
        lanes = [goal, *(self.ship.x + step for step in SIDESTEPS)]
        best = min(
            (clamp(lane, MARGIN, WIDTH - MARGIN) for lane in lanes),
            key=lambda lane: abs(lane - goal) + CAUTION * self._risk(lane, threats),
        )
        lane = clamp(best + self.random.gauss(0, self.skill.wobble), MARGIN, WIDTH - MARGIN)
        fetching = prize in self.world.packages and not threats
        self.intent = (lane, HOME_ROW - 16 if fetching else HOME_ROW)

    def _post(self) -> float:
        """Where it waits: each of a pair minds one side."""
        players = len(self.world.destroyers)
        return WIDTH * (players - self.ship.seat) / (players + 1)

    def _prize(self) -> Body | None:
        ship, post = self.ship, self._post()
        for package in self.world.packages:
            if 30 < package.y < ship.y + 3 and can_take(ship, package.cargo):
                return package
        return min(
            (enemy for enemy in self.world.enemies if 0 < enemy.y < ship.y - 12),
            key=lambda enemy: abs(enemy.x - ship.x) + 0.4 * (abs(enemy.x - post) - enemy.y),
            default=None,
        )

    def _threats(self) -> list[Threat]:
        world, ship = self.world, self.ship
        falling: list[tuple[Body, float, int]] = [(s, s.speed, SHOT_HARM) for s in world.shots]
        falling += [(e, world.speed_of(e.kind), e.kind.harm) for e in world.enemies]
        threats = []
        for body, speed, harm in falling:
            depth = body.half_height + ship.half_height + CLEARANCE
            start, end = (ship.y - depth - body.y) / speed, (ship.y + depth - body.y) / speed
            # The bigger the thing, the harder it is to overlook.
            overlooked = (1 - self.skill.attention) ** harm
            if end > 0 and start < self.skill.foresight and self.random.random() >= overlooked:
                reach = body.half_width + ship.half_width + CLEARANCE
                threats.append(Threat(body.x - reach, body.x + reach, max(0, start), end, harm))
        return threats

    def _risk(self, lane: float, threats: list[Threat]) -> float:
        """The harm of flying to a lane and staying there. Sooner and deeper are worse."""
        x, way = self.ship.x, lane - self.ship.x
        risk = 0.0
        for left, right, start, end, harm in threats:
            first = x + clamp(way, -SPEED * start, SPEED * start)
            last = x + clamp(way, -SPEED * end, SPEED * end)
            depth = min(right - min(first, last), max(first, last) - left)
            if depth > 0:
                risk += harm * (1 + depth / 4) / (0.5 + start)
        return risk

    def _weapon_is_due(self) -> bool:
        ahead = [enemy for enemy in self.world.enemies if 0 < enemy.y < self.ship.y]
        crowd = sum(1 if enemy.kind is STARSHIP else 2 for enemy in ahead)
        return crowd >= CROWD and not self.ship.laser
