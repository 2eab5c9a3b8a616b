"""Settles who plays, on what terms and for which board, from the options and a settings file."""

from collections import Counter
from collections.abc import Mapping
from itertools import zip_longest
from math import inf
from typing import Any, NamedTuple

from termarcade.engine.game import HUMAN, Setup, fingerprint
from termarcade.engine.options import Refusal
from termarcade.engine.units import DT, ticks
from termarcade.games.tanks.keys import FILE_ORDER
from termarcade.games.tanks.settings import COLOURS, DEFAULTS, PLAYERS, TILE, Settings

MOST_PROJECTILES = 600
MOST_FENCES = 60
MOST_PICKUPS = 24
"""On the board at once, whatever the settings. One more takes the place of the oldest."""

SPEED = 40 * DT
"""World units a tick, to one of TankSpeed or BulletSpeed."""

_SEAT_ORDER = (HUMAN, "hard", "normal", "easy")


class Terms(NamedTuple):
    """The settings as the rules use them: in ticks and world units, with `inf` for no limit."""

    seats: tuple[str, ...]
    colours: tuple[str, ...]
    teams: tuple[int, ...]
    """For each seat, the first seat of its team."""
    team_status: str
    selfish: bool
    points_to_win: int
    side: float
    tank_radius: float
    tank_speed: float
    bullet_speed: float
    blast_radius: float
    boost: float
    shot_limit: float
    fence_limit: float
    shot_life: float
    fence_life: float
    pickup_every: float
    pickup_life: float
    sudden_death_after: float
    ending_delay: float
    freeze: float


def prepare(options: Mapping[str, Any]) -> Setup:
    settings: Settings = options["settings"] or DEFAULTS
    seats = _seats(options, settings.values["Players"])
    values = {**settings.values, "Players": len(seats)}
    numbers = PLAYERS[: len(seats)]
    notes = list(settings.notes)

    colours = _colours([values[f"Player{number}Color"] for number in numbers])
    values |= {f"Player{seat + 1}Color": colour for seat, colour in enumerate(colours)}
    if len(set(colours)) < len(colours):
        notes.append("Two tanks have the same colour, so only their numerals tell them apart.")

    teams = _teams([values[f"Player{number}TeamString"] for number in numbers])
    if len(set(teams)) == 1:
        teams = tuple(range(len(seats)))
        values |= {f"Player{number}TeamString": None for number in numbers}
        notes.append("All the tanks are on one team, so each plays for itself instead.")

    terms = _terms(values, seats, colours, teams)
    keys = {
        (number - 1, control): key
        for number in numbers
        for control, key in zip(FILE_ORDER, values[f"Player{number}Keys"] or (), strict=False)
    }
    in_force = {
        "players": len(seats),
        "bots": len(seats) - seats.count(HUMAN),
        **{f"seat{n}": seat for n, seat in zip_longest(PLAYERS, seats, fillvalue="none")},
        "settings": settings.name or None,
        **{name: list(v) if isinstance(v, tuple) else v for name, v in values.items()},
        "Selfish": terms.selfish,
    }
    board, title = _board(terms, settings.name)
    return Setup(terms, board, title, in_force, seats, keys, tuple(notes), _weight(terms))


def _seats(options: Mapping[str, Any], in_file: int) -> tuple[str, ...]:
    """The flags come first, then each seat's own choice, then the file."""
    chosen: list[str | None] = [options[f"seat{number}"] for number in PLAYERS]
    count: int = options["players"] or _count(chosen, in_file)
    bots: int | None = options["bots"]
    if bots is None:
        usual = (HUMAN, "normal", "normal", "normal")
        return tuple(
            choice if choice and choice != "none" else usual[seat]
            for seat, choice in enumerate(chosen[:count])
        )
    if bots > count:
        raise Refusal(f"There cannot be {bots} bots among {count} tanks. Give at most {count}.")
    grades = (
        c if c and c not in (HUMAN, "none") else "normal" for c in chosen[count - bots : count]
    )
    return (HUMAN,) * (count - bots) + tuple(grades)


def _count(chosen: list[str | None], in_file: int) -> int:
    filled = max((seat + 1 for seat, c in enumerate(chosen) if c and c != "none"), default=0)
    room = chosen.index("none") if "none" in chosen else len(chosen)
    if filled > room:
        raise Refusal("Seat 4 cannot be filled while seat 3 is empty. Fill seat 3 first.")
    return max(filled, min(room, in_file))


def _colours(wishes: list[str | None]) -> tuple[str, ...]:
    spare = (colour for colour in COLOURS if colour not in wishes)
    return tuple(wish or next(spare) for wish in wishes)


def _teams(strings: list[str | None]) -> tuple[int, ...]:
    names = [(string or "none").casefold() for string in strings]
    return tuple(seat if name == "none" else names.index(name) for seat, name in enumerate(names))


def _terms(
    values: Mapping[str, Any],
    seats: tuple[str, ...],
    colours: tuple[str, ...],
    teams: tuple[int, ...],
) -> Terms:
    def limit(name: str) -> float:
        return inf if values[name] < 0 else float(values[name])

    def duration(name: str, unit: float = 0.001) -> float:
        return inf if values[name] < 0 else ticks(values[name] * unit)

    return Terms(
        seats,
        colours,
        teams,
        team_status=values["TeamStatus"],
        selfish=values["Selfish"] == "True",
        points_to_win=values["PointsToWin"],
        side=min(values["ScreenWidth"], values["ScreenHeight"]),
        tank_radius=values["TankScale"] * TILE / 2,
        tank_speed=values["TankSpeed"] * SPEED,
        bullet_speed=values["BulletSpeed"] * SPEED,
        blast_radius=values["BlastRadius"] * TILE,
        boost=values["SpeedBoostFactor"],
        shot_limit=limit("ShotLimit"),
        fence_limit=limit("FenceLimit"),
        shot_life=duration("ShotTimeLimit"),
        fence_life=duration("FenceTimeLimit"),
        pickup_every=duration("PickupTime"),
        pickup_life=duration("PickupDuration"),
        sudden_death_after=duration("SuddenDeathAfter", unit=1),
        ending_delay=duration("EndingDelay"),
        freeze=duration("FreezeTime"),
    )


def _board(terms: Terms, file_name: str) -> tuple[str, str]:
    """Its name and title. Who sits where matters only when there are teams."""
    counts = Counter(sorted(terms.seats, key=_SEAT_ORDER.index))
    name = "-".join(f"{count}{seat}" for seat, count in counts.items())
    title = ", ".join(
        f"{count} {seat if seat == HUMAN else f'{seat} bot'}{'s' * (count > 1)}"
        for seat, count in counts.items()
    )
    alone = tuple(range(len(terms.seats)))
    facts = terms._replace(colours=(), seats=() if terms.teams == alone else terms.seats)
    if facts == _terms(DEFAULTS.values, (), (), alone):
        return name, title
    return f"{name}-{fingerprint(*facts)}", f"{title} ({file_name})"


def _weight(terms: Terms) -> float:
    """Every projectile is tried against every fence. A tank makes up to five of each a second."""
    tanks = len(terms.seats)
    projectiles = min(MOST_PROJECTILES, tanks * min(terms.shot_limit, terms.shot_life / 12))
    fences = min(MOST_FENCES, tanks * min(terms.fence_limit, terms.fence_life / 12))
    return max(1, round((projectiles * (1 + fences / 30) + fences) / 60, 1))
