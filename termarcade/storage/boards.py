"""The leaderboards of every game: one JSON file for each game and set of rules."""

import codecs
import re
import time
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path

import msgspec

from termarcade.engine.options import Refusal
from termarcade.engine.shipped import SHIPPED
from termarcade.storage.files import locked, reason, replace, sweep
from termarcade.storage.scores import FORMAT, Board, BoardKey, Entry, new_id

HOUSE = SHIPPED / "leaderboards"

_merit = attrgetter("score", "tiebreak")
_FILE_NAME = re.compile(rf"(\w+)\.([a-z0-9-]+)(?:\.v{FORMAT})?\.json")


class _Versioned(msgspec.Struct):
    format: int


class _Damaged(Exception):
    pass


class _Newer(Exception):
    pass


@dataclass
class Standing:
    """A board as players see it: best first, with the house scores."""

    key: BoardKey
    entries: list[Entry] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    """What the player should be told about the file."""
    saved: bool = True

    def place(self, entry_id: str) -> int | None:
        return next((n for n, entry in enumerate(self.entries, 1) if entry.id == entry_id), None)

    def entitle(self, board: Board) -> None:
        self.key = BoardKey(self.key.game, self.key.board, self.key.title or board.title)


class Boards:
    """Its methods wait on the disk, so the app calls them on the DISK thread."""

    def __init__(self, folder: Path, house: Path = HOUSE) -> None:
        self.folder = folder
        self.house = house
        self.unsaved: dict[BoardKey, dict[str, Entry]] = {}
        """What the disk would not take. Every later save tries again."""

    def keys(self, game: str) -> list[BoardKey]:
        """The game's boards, without their titles."""
        paths = (path for folder in (self.house, self.folder) for path in folder.glob(f"{game}.*"))
        found = {match[2] for path in paths if (match := _FILE_NAME.fullmatch(path.name))}
        found |= {key.board for key in list(self.unsaved) if key.game == game}
        return [BoardKey(game, board) for board in sorted(found)]

    def read(self, key: BoardKey) -> Standing:
        standing = Standing(key)
        for path in self._paths(key):
            try:
                self._add(standing, _read(path))
            except _Damaged:
                standing.notices.append(f"{path.name} is damaged. The next score sets it aside.")
            except _Newer:
                standing.notices.append(_from_newer(path))
            except OSError as error:
                standing.notices.append(f"{path.name} cannot be read: {reason(error)}.")
        for unsaved, entries in self.unsaved.items():
            if unsaved.stem == key.stem:
                standing.entries = _merged(standing.entries, entries.values())
        standing.entries = ranked(standing.entries)
        return self._with_house(standing)

    def save(self, key: BoardKey, entries: Sequence[Entry]) -> Standing:
        """Add entries, or replace those with the same ids."""
        self.unsaved.setdefault(key, {}).update({entry.id: entry for entry in entries})
        try:
            standing = self._write(key)
        except OSError as error:
            standing = self.read(key)
            standing.saved = False
            standing.notices.append(
                f"The score is not saved yet: {reason(error)}. "
                "It will be tried again after each game, and on quitting."
            )
            return standing
        self.retry()
        return self._with_house(standing)

    def retry(self) -> None:
        for key in list(self.unsaved):
            try:
                self._write(key)
            except OSError:
                continue

    def last_try(self) -> None:
        """The program is ending. Raises Refusal, naming each score that is still unsaved."""
        self.retry()
        lost = [
            f"{entry.team}'s score of {entry.score} on {key.stem} could not be saved."
            for key, entries in self.unsaved.items()
            for entry in entries.values()
        ]
        if lost:
            raise Refusal("\n".join([*lost, f"Make room in {self.folder}, or make it writable."]))

    def remove(self, key: BoardKey, entry_id: str) -> Entry | None:
        with locked(self.folder):
            for path in self._paths(key):
                try:
                    board = _read(path)
                except (_Damaged, _Newer):
                    continue
                if board and (entry := next((e for e in board.entries if e.id == entry_id), None)):
                    board.entries.remove(entry)
                    replace(path, encode(board))
                    return entry
        return None

    def _paths(self, key: BoardKey) -> tuple[Path, Path]:
        """The board, and the file that stands in for it if a newer termarcade has taken it over."""
        return self.folder / f"{key.stem}.json", self.folder / f"{key.stem}.v{FORMAT}.json"

    def _write(self, key: BoardKey) -> Standing:
        standing = Standing(key)
        with locked(self.folder):
            sweep(self.folder)
            for path in self._paths(key):
                try:
                    self._add(standing, _read(path))
                except _Newer:
                    standing.notices.append(_from_newer(path))
                    continue
                except _Damaged:
                    aside = f"{path.name}.damaged-{time.strftime('%Y%m%d')}-{new_id()}"
                    path.rename(path.with_name(aside))
                    standing.notices.append(f"The board was damaged. It is kept aside as {aside}.")
                break
            else:
                raise OSError(0, "a newer termarcade has taken over this board")
            standing.entries = _merged(standing.entries, self.unsaved[key].values())
            board = Board(FORMAT, key.game, key.board, standing.key.title, standing.entries)
            replace(path, encode(board))
        del self.unsaved[key]
        return standing

    def _add(self, standing: Standing, board: Board | None) -> None:
        if board:
            standing.entitle(board)
            standing.entries = board.entries + standing.entries

    def _with_house(self, standing: Standing) -> Standing:
        """Slip the house scores in among entries that are already ranked."""
        if house := _read(self.house / f"{standing.key.stem}.json"):
            standing.entitle(house)
            for entry in reversed(house.entries):
                standing.entries.insert(_first_not_above(entry, standing.entries), entry)
        return standing


def encode(board: Board) -> bytes:
    """An entry a line, so that people and diffs can read it."""
    return msgspec.json.encode(board).replace(b'{"name":', b'\n{"name":') + b"\n"


def ranked(entries: Iterable[Entry]) -> list[Entry]:
    """Best first. Of two equals, the one that came first stays ahead."""
    return sorted(entries, key=_merit, reverse=True)


def _first_not_above(entry: Entry, entries: list[Entry]) -> int:
    return bisect_left(entries, True, key=lambda other: _merit(other) <= _merit(entry))


def _merged(entries: list[Entry], new: Iterable[Entry]) -> list[Entry]:
    """The file keeps its entries best first, so that sorting it again is quick."""
    new = list(new)
    replaced = {entry.id for entry in new}
    return ranked([*(entry for entry in entries if entry.id not in replaced), *new])


def _read(path: Path) -> Board | None:
    try:
        content = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    except (FileNotFoundError, NotADirectoryError):
        return None
    board: Board | None
    try:
        try:
            board = msgspec.json.decode(content, type=Board)
            version = board.format
        except msgspec.ValidationError:
            board, version = None, msgspec.json.decode(content, type=_Versioned).format
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _Damaged from error
    if version > FORMAT:
        raise _Newer
    if board is None or version != FORMAT:
        raise _Damaged
    return board


def _from_newer(path: Path) -> str:
    return f"{path.name} is from a newer termarcade and is left as it is. Scores go beside it."
