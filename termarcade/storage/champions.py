"""One ranking across all games, from each player's places on the standard boards."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain, takewhile
from operator import attrgetter

import msgspec

from termarcade.storage.boards import Standing
from termarcade.storage.scores import BoardKey, Entry, Who

POINTS = (25, 18, 15, 12, 10, 8, 6, 4, 3, 2)
"""For the first ten places on a board. Any later place is worth 1."""


class _Placing(msgspec.Struct, gc=False):
    who: Who
    place: int
    entry: Entry


class Champion(msgspec.Struct, gc=False):
    """There may be 100,000, so each is small and all share one table of placings."""

    who: Who
    points: int
    placings: dict[BoardKey, dict[object, _Placing]]

    @property
    def bests(self) -> dict[BoardKey, tuple[int, Entry]]:
        """Their place and their best entry on each board."""
        identity = _identity(self.who)
        return {
            key: (placing.place, placing.entry)
            for key, board in self.placings.items()
            if (placing := board.get(identity))
        }


def champions(standings: Sequence[Standing]) -> list[Champion]:
    placings = {standing.key: _placings(standing) for standing in standings}
    found: dict[object, Champion] = {}
    names = _latest_names(standings)
    for board in placings.values():
        for identity, placing in board.items():
            points = POINTS[placing.place - 1] if placing.place <= len(POINTS) else 1
            if champion := found.get(identity):
                champion.points += points
            else:
                found[identity] = Champion(names.get(identity, placing.who), points, placings)
    return sorted(found.values(), key=attrgetter("points"), reverse=True)


def history(who: Who, standing: Standing) -> Iterator[Entry]:
    """A player's entries on a board."""
    wanted = _identity(who)
    for entry in standing.entries:
        if _identity(entry) == wanted or (
            entry.partners and wanted in map(_identity, entry.partners)
        ):
            yield entry


def _placings(standing: Standing) -> dict[object, _Placing]:
    """A player takes one place on a board, however many entries they have. Zero takes none."""
    placed: dict[object, _Placing] = {}
    place = 1
    for entry in takewhile(lambda entry: entry.score > 0, standing.entries):
        before = len(placed)
        for who in (entry, *entry.partners) if entry.partners else (entry,):
            if (identity := _identity(who)) not in placed:
                placed[identity] = _Placing(who, place, entry)
        place += len(placed) > before
    return placed


def _latest_names(standings: Sequence[Standing]) -> dict[object, Who]:
    """A key goes by the name under which it last scored."""
    latest: dict[object, tuple[datetime, Who]] = {}
    for entry in chain.from_iterable(standing.entries for standing in standings):
        for who in (entry, *entry.partners) if entry.owner or entry.partners else ():
            if who.owner not in latest or entry.when > latest[who.owner][0]:
                latest[who.owner] = entry.when, who
    return {owner: who for owner, (_, who) in latest.items()}


def _identity(who: Who) -> object:
    return who.owner or (who.name, who.guest, getattr(who, "house", False))
