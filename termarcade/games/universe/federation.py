"""The Federation: its starships, planets and stars, their formations, and how it steps up."""

from dataclasses import dataclass
from typing import NamedTuple

from termarcade.games.universe.bodies import Body


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    half_width: float
    half_height: float
    speed: float
    strength: int
    """The shots that kill it, and the points that it is worth."""
    harm: int
    """What ramming it costs the hull."""


STARSHIP = Kind("starship", 3.5, 2.5, speed=15, strength=1, harm=2)
PLANET = Kind("planet", 4.5, 4.5, speed=11, strength=3, harm=4)
STAR = Kind("star", 6.5, 6.5, speed=8, strength=6, harm=12)

STARSHIP_INTERVAL = 1 / 1.2
"""Seconds for each starship, on average. A formation is followed by a longer wait."""
ARRIVALS = {PLANET: (4, 6), STAR: (12, 18)}
"""The shortest and longest wait for the next, in seconds."""

FIRST_SHOT = (0.2, 1.2)
RELOAD = (1, 3)
SHOT_SPEED = 22
"""On top of the speed of the starship that fired it."""
SHOT_HARM = 1


class Step(NamedTuple):
    kills: int
    speed: float
    interval: float


STEPS = (
    Step(0, speed=1, interval=1),
    Step(50, speed=1.25, interval=0.8),
    Step(200, speed=1.5, interval=0.6),
    Step(500, speed=1.8, interval=0.45),
    Step(1000, speed=2.2, interval=0.35),
)


class Formation(NamedTuple):
    odds: int
    places: tuple[tuple[int, int], ...]
    """How far each starship is to the side of the leader, and how far behind."""


FORMATIONS = (
    Formation(14, ((0, 0),)),
    Formation(2, ((-5, 0), (5, 0))),
    Formation(2, ((0, 0), (0, 8), (0, 16))),
    Formation(2, ((0, 0), (-9, 5), (9, 5))),
    Formation(1, ((-13, 0), (-4, 7), (5, 14), (14, 21))),
    Formation(1, ((13, 0), (4, 7), (-5, 14), (-14, 21))),
    Formation(1, ((0, 0), (-9, 5), (9, 5), (-18, 10), (18, 10))),
)


@dataclass(slots=True, eq=False)
class Enemy(Body):
    kind: Kind
    look: int = 0
    """Tells one planet from another, for the painter."""
    hits: int = 0
    hit_at: int = -1000
    """The tick of the last hit."""
    reload: int = 0
    """Ticks until a starship fires."""


@dataclass(slots=True, eq=False)
class Shot(Body):
    """A starship's."""

    half_width: float = 1
    half_height: float = 1
    speed: float = SHOT_SPEED
