"""Plane geometry, with complex numbers for places and directions. A direction has length 1.

The `ray_to_` functions tell how far something can travel before it touches a shape, so that
nothing tunnels at any speed. A miss is infinitely far.
"""

import cmath
from math import inf, sqrt

from termarcade.engine.units import clamp

GRAZE = 1e-9
"""A ray that closes on a shape more slowly than this is sliding along it."""


def dot(first: complex, second: complex) -> float:
    return first.real * second.real + first.imag * second.imag


def unit(vector: complex, otherwise: complex = 1) -> complex:
    length = abs(vector)
    return vector / length if length > GRAZE else otherwise


def turned(direction: complex, radians: float) -> complex:
    return cmath.rect(1, cmath.phase(direction) + radians)


def angle_to(direction: complex, vector: complex) -> float:
    """The shortest turn, in radians, that points the direction along the vector."""
    return cmath.phase(vector * direction.conjugate())


def steered(direction: complex, vector: complex, most: float) -> complex:
    """The direction, turned towards the vector by at most so many radians."""
    return turned(direction, clamp(angle_to(direction, vector), -most, most))


def reflected(direction: complex, normal: complex) -> complex:
    """The direction after a bounce. One that already leaves the surface is unchanged."""
    return direction - 2 * min(0, dot(direction, normal)) * normal


def off_segment(place: complex, start: complex, end: complex) -> complex:
    """The vector to the place from the nearest point of a segment."""
    span = end - start
    share = clamp(((place - start) / span).real, 0.0, 1.0) if span else 0
    return place - start - span * share


def ray_to_circle(origin: complex, direction: complex, centre: complex, radius: float) -> float:
    """From inside the circle it is 0."""
    local = (centre - origin) / direction
    if abs(local) < radius:
        return 0
    if local.real <= 0 or abs(local.imag) >= radius:
        return inf
    return max(0, local.real - sqrt(radius * radius - local.imag * local.imag))


def ray_to_capsule(
    origin: complex, direction: complex, start: complex, end: complex, radius: float
) -> float:
    """A capsule is all within `radius` of a segment. From inside, only the way out is free."""
    away = off_segment(origin, start, end)
    if dot(direction, away) >= -GRAZE * abs(away):
        return inf
    if abs(away) <= radius:
        return 0
    along = unit(end - start)
    place, way = (origin - start) / along, direction / along
    if place.imag * way.imag < 0:
        gap = (abs(place.imag) - radius) / abs(way.imag)
        if gap >= -GRAZE and 0 <= place.real + way.real * gap <= abs(end - start):
            return max(0, gap)
    return min(
        ray_to_circle(origin, direction, start, radius),
        ray_to_circle(origin, direction, end, radius),
    )


def ray_to_walls(origin: complex, direction: complex, side: float) -> tuple[float, complex]:
    """From inside a square with a corner at 0: how far its wall is, and that wall's normal."""
    dx, dy = direction.real, direction.imag
    across = (side * (dx > 0) - origin.real) / dx if abs(dx) > GRAZE else inf
    down = (side * (dy > 0) - origin.imag) / dy if abs(dy) > GRAZE else inf
    if across < down:
        return max(0, across), -1 if dx > 0 else 1
    return max(0, down), -1j if dy > 0 else 1j


def wrapped(place: complex, side: float) -> complex:
    """The place on a square whose opposite edges are joined."""
    return complex(place.real % side, place.imag % side)


def shortest(vector: complex, side: float) -> complex:
    """The shortest way to make the same journey on such a square."""
    half = side / 2
    return complex((vector.real + half) % side - half, (vector.imag + half) % side - half)


def images(place: complex, radius: float, side: float) -> tuple[complex, ...]:
    """Every centre at which a disc shows on such a square: up to four, in a corner."""
    x, y, far = place.real, place.imag, side - radius
    if radius <= x <= far and radius <= y <= far:
        return (place,)
    across = (0, side) if x < radius else (0, -side) if x > far else (0,)
    down = (0, side) if y < radius else (0, -side) if y > far else (0,)
    return tuple(place + complex(dx, dy) for dx in across for dy in down)
