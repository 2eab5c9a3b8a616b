"""Plays a seat with the same six keys as a person, and no quicker to notice things."""

from collections import deque
from collections.abc import Set
from math import pi, radians
from random import Random
from typing import NamedTuple

from termarcade.engine.controls import IDLE, Input
from termarcade.engine.geometry import angle_to, images, shortest, turned, unit
from termarcade.engine.units import ticks
from termarcade.games.tanks import foresight
from termarcade.games.tanks.arena import RELOAD, TURN, Arena
from termarcade.games.tanks.foresight import BEAT, Course, Danger
from termarcade.games.tanks.keys import BACK, FORWARD, LEFT, PLACE, RIGHT, SHOOT
from termarcade.games.tanks.motion import fences_near
from termarcade.games.tanks.powers import Concealer, Fencing, Roulette
from termarcade.games.tanks.projectiles import Bullet, Projectile
from termarcade.games.tanks.rules import Battle
from termarcade.games.tanks.sudden import Holey
from termarcade.games.tanks.things import Tank

THINK_EVERY = 6
PLAN_EVERY = ticks(0.8)
OPENING = ticks(2)
"""It holds its fire at the start of a round, while people find their tanks."""
NEAR, FAR = 0.26, 0.34
"""The range, in boards, from which it likes to shoot."""
HOMESICKNESS = 2.5
"""How strongly it keeps from the edges, where shots come from both sides."""
MOST_WATCHED = 5
CORNERED = 0.02
"""The risk of its best course above which it expects to be hit."""
SWERVES = (0, radians(45), radians(-45), radians(90), radians(-90))


class Skill(NamedTuple):
    reaction: int
    """Ticks before it notices a new shot, or that a tank has changed course."""
    beats: int
    """How far it looks ahead."""
    alertness: float
    """The chance that it notices a shot at all."""
    wobble: float
    """The standard deviation of its aim, in radians."""
    lead: float
    """The share of a target's movement that it allows for."""
    rest: int
    """Ticks between its shots."""
    guile: float
    """The chance, for each plan, that it thinks of a bank shot, a fence or its instant."""
    greed: float
    """How far it will go for a pickup, in boards."""


SKILLS = {
    "easy": Skill(ticks(0.5), 7, 0.6, radians(10), 0.4, ticks(2.2), 0.25, 0.25),
    "normal": Skill(ticks(0.35), 10, 0.93, radians(5), 0.7, ticks(1.2), 0.55, 0.45),
    "hard": Skill(ticks(0.22), 12, 1, radians(1), 1, ticks(0.3), 0.9, 1),
}


class Sighting(NamedTuple):
    when: int
    places: list[complex]
    velocities: list[complex]


class Bot:
    def __init__(self, battle: Battle, seat: int, grade: str, random: Random) -> None:
        self.battle = battle
        self.seat = seat
        self.skill = SKILLS[grade]
        self.random = random
        self.pilot = Pilot(battle.arena, seat, self.skill, random)

    def __call__(self) -> Input:
        arena = self.battle.arena
        if arena is not self.pilot.arena:
            self.pilot = Pilot(arena, self.seat, self.skill, self.random)
        return IDLE if arena.over else self.pilot.keys(self.battle.pace)


class Pilot:
    """A bot's mind for one round. It plans now and then, thinks often, and steers every tick."""

    def __init__(self, arena: Arena, seat: int, skill: Skill, random: Random) -> None:
        self.arena = arena
        self.tank = arena.tanks[seat]
        self.skill = skill
        self.random = random
        self.course = Course(self.tank.heading, 0)
        self.sightings: deque[Sighting] = deque(maxlen=skill.reaction // THINK_EVERY + 1)
        self.noticed: dict[Projectile, bool] = {}
        self.next_thought = arena.now + skill.reaction + seat
        self.next_plan = 0
        self.next_shot = arena.now + OPENING + random.randrange(skill.rest)
        self.target: Tank | None = None
        self.wall: complex | None = None
        """The outward direction of the edge off which it means to bank its shot."""
        self.error = 0.0
        self.crafty = False
        self.hand = random.choice((1j, -1j))
        """The way in which it circles its target."""

    def keys(self, pace: int) -> Input:
        pressed: set[str] = set()
        if self.arena.now >= self.next_thought:
            self.next_thought = self.arena.now + THINK_EVERY
            pressed |= self._think() if self.tank.alive else self._haunt()
        if not self.tank.alive:
            return Input(pressed=pressed)
        held = {FORWARD if self.course.throttle > 0 else BACK} if self.course.throttle else set()
        turn = angle_to(self.tank.heading, self.course.heading)
        step = TURN * self.tank.timed.turn
        if abs(turn) > step / 2 and SHOOT not in pressed:
            key = RIGHT if turn > 0 else LEFT
            held.add(key)
            if abs(turn) < step * pace:
                pressed.add(key)  # In fast-forward, a fresh press turns for one tick only.
        return Input(held, pressed)

    def _haunt(self) -> Set[str]:
        """The dead can still use an instant."""
        useful = self.tank.instant and not isinstance(self.tank.instant, Fencing)
        return {PLACE} if useful and self.random.random() < self.skill.guile / 8 else set()

    def _think(self) -> Set[str]:
        arena = self.arena
        places, velocities = [t.at for t in arena.tanks], [t.velocity for t in arena.tanks]
        self.sightings.append(Sighting(arena.now, places, velocities))
        if arena.now >= self.next_plan or (self.target and not self.target.alive):
            self._plan()
        pressed = set()
        aim = self._aim()
        if aim and self._may_shoot(*aim):
            pressed.add(SHOOT)
            self.next_shot = arena.now + self.skill.rest
            self.error = self.random.gauss(0, self.skill.wobble)
        self.course = self._round_fences(self._wish(aim[0] if aim else None))
        danger = self._dodge()
        if self.crafty and self._should_place(danger):
            self.crafty = False
            return {PLACE}
        return pressed

    def _plan(self) -> None:
        arena, tank, random = self.arena, self.tank, self.random
        self.next_plan = arena.now + PLAN_EVERY
        self.crafty = random.random() < self.skill.guile
        self.error = random.gauss(0, self.skill.wobble)
        self.noticed = {shot: seen for shot, seen in self.noticed.items() if not shot.gone}
        if random.random() < 0.2:
            self.hand = -self.hand
        rivals = [rival for rival in arena.living() if rival.team != tank.team]
        self.target = min(rivals, key=self._remoteness, default=None)
        walls: list[complex | None] = [None, *((1, -1, 1j, -1j) if self.crafty else ())]
        self.wall = None
        if self.target:
            at = self.target.at
            walls.sort(key=lambda wall: self._effort(self._mirrored(at, wall) - tank.at))
            self.wall = next((wall for wall in walls if self._clear(at, wall)), None)

    def _remoteness(self, rival: Tank) -> float:
        safe = rival.timed.wards_off(Bullet.cause)
        return self._effort(rival.at - self.tank.at) * (3 if safe else 1)

    def _effort(self, way: complex) -> float:
        """The ticks that it takes to turn that way and for a shot to get there."""
        turning = abs(angle_to(self.tank.heading, way)) / TURN
        return turning + abs(way) / self.arena.terms.bullet_speed

    def _mirrored(self, place: complex, wall: complex | None) -> complex:
        """Where to aim, to reach a place off a wall."""
        if wall is None:
            return place
        depth = self.arena.terms.side / 2 - ((place - self.arena.centre) / wall).real
        return place + 2 * depth * wall

    def _clear(self, place: complex, wall: complex | None) -> bool:
        way = self._mirrored(place, wall) - self.tank.at
        return foresight.first_struck(self.arena, self.tank, unit(way), abs(way), place) == place

    def _aim(self) -> tuple[complex, complex] | None:
        """The way to shoot, and where the target will be, judging by what it saw a moment ago."""
        arena, tank = self.arena, self.tank
        if not self.target or arena.now < self.next_shot - PLAN_EVERY / 2:
            return None
        if not tank.timed.free_shots and arena.shots_left(tank) <= 0:
            return None
        when, places, velocities = self.sightings[0]
        seen, velocity = places[self.target.seat], velocities[self.target.seat]
        place = seen = seen + velocity * (arena.now - when)
        for _ in range(2):
            flight = abs(self._mirrored(place, self.wall) - tank.at) / arena.terms.bullet_speed
            place = seen + velocity * self.skill.lead * min(flight, PLAN_EVERY)
        way = self._mirrored(place, self.wall) - tank.at
        return turned(way, self.error) * abs(way), place

    def _may_shoot(self, way: complex, place: complex) -> bool:
        arena, tank = self.arena, self.tank
        lined_up = abs(angle_to(tank.heading, way)) < max(TURN, tank.radius / 2 / (abs(way) + 1))
        if arena.now < self.next_shot or not lined_up or not self.target:
            return False
        plenty = tank.timed.free_shots or arena.shots_left(tank) >= min(3, arena.terms.shot_limit)
        if abs(way) > arena.terms.side * (0.75 if plenty else 0.4):
            return False
        if self.target.timed.wards_off(Bullet.cause):
            return False
        reach = abs(way) + arena.terms.side / 4
        return not isinstance(foresight.first_struck(arena, tank, tank.heading, reach, place), Tank)

    def _wish(self, aim: complex | None) -> Course:
        """Where it would go if nothing were flying at it."""
        arena, tank, side = self.arena, self.tank, self.arena.terms.side
        if isinstance(arena.sudden_death, Holey):
            return Course(unit(tank.at - arena.centre), 1)
        prize = self._prize()
        if prize is not None and (aim is None or abs(prize) < abs(aim) * 0.8):
            return Course(unit(prize), int(abs(angle_to(tank.heading, prize)) < pi / 3))
        if aim is not None:
            facing = abs(angle_to(tank.heading, aim)) < pi / 2
            throttle = -1 if abs(aim) < side * NEAR else int(abs(aim) > side * FAR)
            return Course(unit(aim), throttle * facing)
        if not self.target:
            return Course(tank.heading, 0)
        way = self.target.at - tank.at
        outwards = -1 if abs(way) < side * 0.4 else 0.5
        inwards = (arena.centre - tank.at) / side * HOMESICKNESS
        return Course(unit(unit(way) * (self.hand + outwards) + inwards), 1)

    def _prize(self) -> complex | None:
        """The way to the nearest pickup worth fetching. In a duel a Concealer fools nobody."""
        arena, tank, side = self.arena, self.tank, self.arena.terms.side
        if self.crafty and self.target and abs(self.target.at - tank.at) < side * NEAR:
            return None
        ways = (
            shortest(pickup.at - tank.at, side)
            for pickup in arena.pickups
            if pickup.power.fits(arena, tank)
            and not (isinstance(pickup.power, Concealer) and len(arena.living()) < 3)
        )
        return min(
            (way for way in ways if abs(way) < side * self.skill.greed), key=abs, default=None
        )

    def _round_fences(self, course: Course) -> Course:
        """Follow a fence that is in the way, towards the end that it is already making for."""
        tank = self.tank
        for fence, origin in fences_near(self.arena, tank, tank.radius * course.throttle):
            if course.throttle and fence.ray(origin, course.heading, tank) < tank.radius:
                along = fence.normal(origin) * 1j
                return Course(along if abs(angle_to(tank.heading, along)) < pi / 2 else -along, 1)
        return course

    def _dodge(self) -> float:
        """Change to the safest course if this one is not safe. Returns the risk that is left."""
        arena, tank = self.arena, self.tank
        dangers = self._dangers()
        if not dangers or not (least := foresight.risk(arena, tank, self.course, dangers)):
            return 0
        for swerve in SWERVES:
            for throttle in (1, -1) if swerve else (1, -1, 0):
                course = Course(turned(tank.heading, swerve), throttle)
                if (danger := foresight.risk(arena, tank, course, dangers)) < least:
                    least, self.course = danger, course
                if not least:
                    return 0
        return least

    def _dangers(self) -> list[Danger]:
        arena, tank, beats = self.arena, self.tank, self.skill.beats
        if tank.timed.wards_off(Bullet.cause):
            return []
        horizon = (arena.terms.bullet_speed + arena.terms.tank_speed) * BEAT * beats
        views = images(tank.at, min(arena.terms.side / 2, horizon / 3), arena.terms.side)
        near = {
            shot: abs(shot.at + shot.heading * horizon / 4 - view)
            for view in views
            for shot in arena.projectiles
            if abs(shot.at - view) < horizon
        }
        dangers = list(foresight.standing_dangers(arena, tank, beats))
        for shot in sorted(near, key=near.__getitem__)[:MOST_WATCHED]:
            if self._notices(shot):
                dangers += foresight.shot_dangers(arena, tank, shot, beats)
        return dangers

    def _notices(self, shot: Projectile) -> bool:
        tank = self.tank
        if tank.passes(shot.owner) or (shot.cause.normal and shot.owner in tank.shielded_from):
            return False
        if shot.owner is tank:
            return True
        if shot not in self.noticed:
            self.noticed[shot] = self.random.random() < self.skill.alertness
        return self.noticed[shot] and self.arena.now - shot.born >= self.skill.reaction

    def _should_place(self, danger: float) -> bool:
        """Roulette is for when it is dead, other instants for a tight spot, a fence for cover."""
        tank, target = self.tank, self.target
        if tank.instant and not isinstance(tank.instant, Fencing):
            return danger > CORNERED and not isinstance(tank.instant, Roulette)
        if self.arena.now < tank.next_shot + RELOAD:
            return False  # The fence would turn back the shot that it has just fired.
        if danger > CORNERED:
            return self.course.throttle <= 0 or self._threatened_from_ahead()
        if not target or self.arena.shots_left(target) <= 0:
            return False
        way = target.at - tank.at
        face_to_face = max(
            abs(angle_to(tank.heading, way)), abs(angle_to(target.heading, -way))
        ) < radians(35)
        exposed = bool(tank.instant) or self.arena.shots_left(tank) <= 0
        return face_to_face and exposed and abs(way) < self.arena.terms.side * 0.6

    def _threatened_from_ahead(self) -> bool:
        tank = self.tank
        return any(
            seen and not shot.gone and abs(angle_to(tank.heading, shot.at - tank.at)) < pi / 4
            for shot, seen in self.noticed.items()
        )
