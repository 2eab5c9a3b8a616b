"""Moves tanks and projectiles from one contact to the next, so that nothing tunnels."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING

from termarcade.engine.geometry import dot, images, ray_to_walls, unit, wrapped
from termarcade.games.tanks.fences import HALF_THICKNESS, Fence
from termarcade.games.tanks.things import Obstacle, Tank

if TYPE_CHECKING:
    from termarcade.games.tanks.arena import Arena
    from termarcade.games.tanks.projectiles import Projectile

MOST_BOUNCES = 24
"""In one tick. A projectile that needs more is wedged, and is crushed."""
MOST_STOPS = 4
STRIDE = 0.1
"""The share of the board that a tank crosses at a go, so that it wraps at most once."""
CLEAR = 1.25
"""How far from a tank, in touching distances, a projectile has left it."""
SNUG = 1e-6

Bounds = tuple[complex, float, Obstacle]
"""A circle, and the obstacle that lies within it."""


def obstacles(arena: Arena) -> list[Bounds]:
    bounds: list[Bounds] = [(fence.at, fence.reach, fence) for fence in arena.fences]
    bounds += [(at, tank.radius, tank) for tank in arena.tanks if tank.alive for at in tank.images]
    if device := arena.device:
        bounds += [(at, device.radius, device) for at in device.places]
    return bounds


def fly(arena: Arena, shot: Projectile, distance: float, around: Sequence[Bounds]) -> None:
    if (tank := shot.leaving) and not tank.touches(
        shot.at, (tank.radius + shot.radius) * CLEAR - tank.radius
    ):
        shot.leaving, shot.fresh = None, False
    side = arena.terms.side
    for _ in range(MOST_BOUNCES):
        at, span = shot.at, distance + shot.radius
        end = at + shot.heading * distance
        gap, normal, met = inf, 0j, None
        if not (0 <= end.real <= side and 0 <= end.imag <= side):
            gap, normal = ray_to_walls(at, shot.heading, side)
        for centre, reach, obstacle in around:
            if abs(centre - at) <= reach + span and (free := obstacle.gap(shot)) < gap:
                gap, met = free, obstacle
        if gap > distance:
            shot.at = end
            return
        shot.at += shot.heading * gap
        distance -= gap
        if met:
            met.meet(arena, shot)
        else:
            shot.hit_edge(arena, normal)
        if shot.gone:
            return
    shot.gone = True


def drive(arena: Arena, tank: Tank, move: complex) -> None:
    """Move a tank round the edges, through devices and along any fence that stops it."""
    side, device, stops = arena.terms.side, arena.device, 0
    while abs(move) > SNUG and stops < MOST_STOPS and tank.alive:
        way = unit(move)
        stride = gap = min(abs(move), side * STRIDE)
        met = None
        for fence, origin in fences_near(arena, tank, stride):
            if (free := fence.ray(origin, way, tank)) < gap:
                gap, met = free, (fence, origin)
        entering = device.entry(tank, way) if device else inf
        travel = way * min(gap, entering)
        tank.at = wrapped(tank.at + travel, side)
        move -= travel
        if device and entering <= gap:
            device.meet(arena, tank)
            stops += 1
        elif met:
            fence, origin = met
            normal = fence.normal(origin + travel)
            move -= normal * dot(move, normal)
            fence.stop_tank(arena, tank)
            stops += 1


def make_room(arena: Arena, tank: Tank) -> None:
    """Push a tank out of the fences that it has grown, landed or been caught in.

    Where there is no room for it, the fences give way.
    """
    caught = _overlaps(arena, tank)
    if not caught:
        return
    for fence, _ in caught:
        fence.stop_tank(arena, tank)
    for _ in range(MOST_STOPS):
        if not (caught and tank.alive):
            return
        fence, origin = caught[0]
        drive(arena, tank, fence.normal(origin) * (tank.radius - fence.clearance(origin)))
        caught = _overlaps(arena, tank)
    for fence, _ in caught:
        fence.crumble(arena)


def fences_near(arena: Arena, tank: Tank, distance: float) -> list[tuple[Fence, complex]]:
    """Those that could stop the tank within a distance, each with the tank's image beside it."""
    if not arena.fences:
        return []
    span = tank.radius + distance
    overhang = HALF_THICKNESS * arena.terms.tank_radius
    return [
        (fence, origin)
        for origin in images(tank.at, span + overhang, arena.terms.side)
        for fence in arena.fences
        if abs(fence.at - origin) <= fence.reach + span
        and not (fence.gone or tank.passes(fence.owner))
    ]


def _overlaps(arena: Arena, tank: Tank) -> list[tuple[Fence, complex]]:
    near = fences_near(arena, tank, 0)
    return near and [(f, at) for f, at in near if f.clearance(at) < tank.radius - 2 * SNUG]
