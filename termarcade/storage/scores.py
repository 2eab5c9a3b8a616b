"""What a board holds. leaderboards/board.schema.json says the same for other programs."""

import os
from datetime import UTC, datetime
from typing import Annotated

import msgspec

from termarcade.storage.names import as_text

FORMAT = 1


class Who(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    name: str
    guest: bool = False
    owner: str = ""
    """The identity of the SSH key that played, which outlasts a change of name."""

    @property
    def label(self) -> str:
        return as_text(self.name) + " (guest)" * self.guest


class Entry(Who, frozen=True, omit_defaults=True, gc=False, kw_only=True):
    id: str
    score: int | float
    when: Annotated[datetime, msgspec.Meta(tz=True)]
    tiebreak: tuple[int | float, ...] = ()
    details: dict[str, str | int] = {}
    partners: tuple[Who, ...] = ()
    house: bool = False

    @property
    def team(self) -> str:
        return " & ".join(who.label for who in (self, *self.partners))

    @property
    def date(self) -> str:
        return self.when.date().isoformat()


class BoardKey(msgspec.Struct, frozen=True):
    game: str
    board: str
    title: str = ""

    @property
    def stem(self) -> str:
        return f"{self.game}.{self.board}"


class Board(msgspec.Struct):
    format: int
    game: str
    board: str
    title: str
    entries: list[Entry]


def new_id() -> str:
    return os.urandom(6).hex()


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
