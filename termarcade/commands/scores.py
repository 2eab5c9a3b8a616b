"""The boards as text or JSON."""

import json
from collections.abc import Iterator

import msgspec
from rich.cells import cell_len

from termarcade.engine.game import Game
from termarcade.engine.options import Choice
from termarcade.games import GAMES
from termarcade.storage.boards import Boards, Standing
from termarcade.storage.names import as_text
from termarcade.ticket import boards_of

SHOWN = 10
"""Entries of a board in the text. The JSON has them all."""


def report(boards: Boards, game_name: str, as_json: bool) -> tuple[str, list[str]]:
    """What to print, and the notices about damaged files."""
    names = [Choice("game", "The game", tuple(GAMES)).parse(game_name)] if game_name else GAMES
    standings = [boards.read(key) for name in names for key in boards_of(GAMES[name], boards)]
    notices = [notice for standing in standings for notice in standing.notices]
    if as_json:
        records = (json.dumps(record) for standing in standings for record in _records(standing))
        return "[" + ",\n".join(records) + "]", notices
    tables = [_table(GAMES[standing.key.game], standing) for standing in standings]
    return "\n\n".join(tables), notices


def _records(standing: Standing) -> Iterator[dict[str, object]]:
    key = standing.key
    for place, entry in enumerate(standing.entries, 1):
        yield {
            "game": key.game,
            "board": key.board,
            "title": key.title,
            "place": place,
            "id": entry.id,
            "name": " & ".join(who.name for who in (entry, *entry.partners)),
            "score": entry.score,
            "when": msgspec.to_builtins(entry.when),
            "details": entry.details,
            "guest": entry.guest,
            "house": entry.house,
        }


def _table(game: Game, standing: Standing) -> str:
    rows = [["#", "Name", "Score", *game.columns, "Date", "Id"]]
    for place, entry in enumerate(standing.entries[:SHOWN], 1):
        details = (str(entry.details.get(column, "")) for column in game.columns)
        score = game.score_format.format(entry.score)
        rows.append(
            [str(place), entry.team, score, *details, entry.date, entry.id * (not entry.house)]
        )
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = [f"{game.title}: {standing.key.title or standing.key.board}"]
    for row in rows if standing.entries else ():
        padded = (
            text + " " * (width - cell_len(text)) if n == 1 else text.rjust(width)
            for n, (text, width) in enumerate(zip(row, widths, strict=True))
        )
        lines.append(f"  {'  '.join(padded)}".rstrip())
    if not standing.entries:
        lines.append("  No scores yet.")
    elif (more := len(standing.entries) - SHOWN) > 0:
        lines.append(f"  and {more:,} more, which --json lists")
    return "\n".join(map(as_text, lines))
