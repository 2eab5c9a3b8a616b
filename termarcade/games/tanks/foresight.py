"""What a bot can work out by looking: where shots will go, and where it is safe to drive."""

import cmath
from collections.abc import Iterator
from functools import lru_cache
from math import inf, radians
from typing import NamedTuple

from termarcade.engine.geometry import (
    angle_to,
    images,
    ray_to_circle,
    ray_to_walls,
    reflected,
    shortest,
)
from termarcade.engine.units import clamp
from termarcade.games.tanks.arena import TURN, Arena
from termarcade.games.tanks.fences import ElectricFence
from termarcade.games.tanks.motion import fences_near
from termarcade.games.tanks.projectiles import Bullet, Projectile
from termarcade.games.tanks.things import Tank

MOST_LEGS = 4
BEAT = 4
"""Ticks between the moments at which the future is checked."""
MOST_BEATS = 14
NOTCH = radians(15)
BERTH = 1.45
"""The room that a bot likes to give a danger, in touching distances."""


class Leg(NamedTuple):
    start: complex
    heading: complex
    length: float


class Danger(NamedTuple):
    """A place to keep away from at one moment, relative to the tank as it stands now."""

    beat: int
    at: complex
    reach: float


class Course(NamedTuple):
    """A heading to turn to, while driving forward (1), back (-1) or not at all."""

    heading: complex
    throttle: int


def legs(arena: Arena, shot: Projectile, distance: float) -> Iterator[Leg]:
    """The straight parts of a projectile's path, off edges and fences."""
    at, heading = shot.at, shot.heading
    for _ in range(MOST_LEGS):
        length, normal = ray_to_walls(at, heading, arena.terms.side)
        for fence in () if shot.razes else arena.fences:
            across = (fence.at - at) / heading
            reach = fence.reach + shot.radius
            if abs(across.imag) < reach and -reach < across.real < min(length, distance) + reach:
                gap = inf if fence.admits(shot.owner) else fence.ray(at, heading, shot)
                if gap < length:
                    length, normal = gap, fence.normal(at + heading * gap)
        yield Leg(at, heading, min(length, distance))
        distance -= length
        if distance <= 0:
            return
        at, heading = at + heading * length, reflected(heading, normal)


def first_struck(
    arena: Arena, tank: Tank, heading: complex, distance: float, target: complex
) -> Tank | complex | None:
    """What a shot would reach first: the target place, the tank or a team-mate, or nothing."""
    reach = arena.terms.tank_radius * BERTH
    friends = [
        friend
        for friend in arena.tanks
        if friend.team == tank.team and friend.alive and tank not in friend.shielded_from
    ]
    for index, leg in enumerate(legs(arena, Bullet(arena, tank.at, heading, tank), distance)):
        gap, struck = ray_to_circle(leg.start, leg.heading, target, reach * BERTH), None
        for friend in friends:
            nearer = ray_to_circle(leg.start, leg.heading, friend.at, reach)
            if nearer < gap and (index or friend is not tank) and not friend.passes(tank):
                gap, struck = nearer, friend
        if gap <= leg.length:
            return struck or target
    return None


def shot_dangers(arena: Arena, tank: Tank, shot: Projectile, beats: int) -> Iterator[Danger]:
    """Where the projectile will be, at the moments when the tank could be there too."""
    side, stride = arena.terms.side, shot.speed * BEAT
    reach = (tank.radius + shot.radius) * BERTH
    range_a_beat = arena.terms.tank_speed * tank.timed.speed * BEAT
    views = images(tank.at, min(side / 2, reach + range_a_beat * beats), side)
    beat, flown = 1, 0.0
    for index, leg in enumerate(legs(arena, shot, stride * beats)):
        last = min(beats, int((flown + leg.length) / stride + 1e-6))
        for view in () if index == 0 and shot.leaving is tank else views:
            offset = leg.start - leg.heading * flown - view
            if abs((offset / leg.heading).imag) > reach + range_a_beat * last:
                continue
            for moment in range(beat, last + 1):
                at = offset + leg.heading * stride * moment
                if abs(at) < reach + range_a_beat * moment:
                    yield Danger(moment, at, reach)
        beat, flown = last + 1, flown + leg.length


def standing_dangers(arena: Arena, tank: Tank, beats: int) -> Iterator[Danger]:
    """Blasts and live wires."""
    spots = [(blast.at, blast.radius) for blast in arena.blasts]
    for fence in arena.fences:
        if isinstance(fence, ElectricFence) and fence.owner is not tank:
            spots += [(at, fence.reach / 4) for at in (fence.start, fence.at, fence.end)]
    for place, radius in spots:
        at, reach = shortest(place - tank.at, arena.terms.side), radius + tank.radius * BERTH
        if abs(at) < reach + arena.terms.tank_speed * BEAT * beats:
            yield from (Danger(beat, at, reach) for beat in range(2, beats, 2))


def risk(arena: Arena, tank: Tank, course: Course, dangers: list[Danger]) -> float:
    """0 for a course that keeps clear. A near miss counts for little, and a hit soon for most."""
    path = _path(round(angle_to(tank.heading, course.heading) / NOTCH))
    scale = tank.heading * course.throttle * arena.terms.tank_speed * tank.timed.speed
    last = MOST_BEATS
    if course.throttle:
        way = cmath.rect(1, cmath.phase(scale * path[MOST_BEATS // 2]))
        near = fences_near(arena, tank, abs(scale) * BEAT * MOST_BEATS / 2)
        room = min((fence.ray(origin, way, tank) for fence, origin in near), default=inf)
        last = int(min(last, room / abs(scale) / BEAT))
    total = 0.0
    for beat, at, reach in dangers:
        depth = 1 - abs(at - scale * path[beat if beat < last else last]) / reach
        if depth > 0:
            total += depth * depth / (beat + 4)
    return total


@lru_cache
def _path(notches: int) -> tuple[complex, ...]:
    """Where a tank of speed 1 that starts along the x axis is at each beat, as it makes a turn."""
    places = [0j]
    for tick in range(1, BEAT * MOST_BEATS + 1):
        places.append(places[-1] + cmath.rect(1, clamp(notches * NOTCH, -tick * TURN, tick * TURN)))
    return tuple(places[::BEAT])
