"""One ranking across all games, from each player's places on the standard boards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from termarcade.storage.boards import Standing
from termarcade.storage.scores import BoardKey, Entry, Who

POINTS = (25, 18, 15, 12, 10, 8, 6, 4, 3, 2)
"""For the first ten places on a board. Any later place is worth 1."""


@dataclass(slots=True)
class Champion:
    who: Who
    points: int = 0
    bests: dict[BoardKey, tuple[int, Entry]] = field(default_factory=dict)
    """Their place and their best entry on each board."""


def champions(standings: Sequence[Standing]) -> list[Champion]:
    """A player takes one place on a board, however many entries they have on it."""
    found: dict[object, Champion] = {}
    for standing in standings:
        placed: set[object] = set()
        place = 0
        for entry in standing.entries:
            if not entry.partners and _identity(entry) in placed:
                continue
            team = {_identity(who): who for who in (entry, *entry.partners)}
            newcomers = [identity for identity in team if identity not in placed]
            place += bool(newcomers)
            placed.update(newcomers)
            for identity in newcomers:
                champion = found.get(identity) or found.setdefault(
                    identity, Champion(team[identity])
                )
                champion.points += POINTS[place - 1] if place <= len(POINTS) else 1
                champion.bests[standing.key] = (place, entry)
    return sorted(found.values(), key=lambda champion: -champion.points)


def history(who: Who, standing: Standing) -> Iterator[Entry]:
    """A player's entries on a board."""
    wanted = _identity(who)
    for entry in standing.entries:
        if _identity(entry) == wanted or (
            entry.partners and wanted in map(_identity, entry.partners)
        ):
            yield entry


def _identity(who: Who) -> object:
    return who.owner or (who.name, who.guest, getattr(who, "house", False))
