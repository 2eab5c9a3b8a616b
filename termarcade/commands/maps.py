"""Checks a map for SHOOT!."""

import json

from termarcade.engine.options import Refusal
from termarcade.games.shoot import MAP
from termarcade.games.shoot.arena import START, xy
from termarcade.games.shoot.mapfile import complaint, read_lines, survey
from termarcade.storage.shelf import Shelf


def check_map(shelf: Shelf, file: str, as_json: bool) -> tuple[str, str]:
    """What to print, and what is wrong, if anything."""
    try:
        with shelf.open(MAP, file) as (stream, name):
            found = survey(read_lines(stream, name))
        errors, trouble = [str(error) for error in found.errors], complaint(found, name)
    except Refusal as refusal:
        found, errors, trouble = survey([]), [str(refusal)], str(refusal)
    player = found.arena and xy(found.arena.start)
    if as_json:
        facts = {"rows": found.rows, "player": player, "errors": errors, "notes": found.notes}
        return json.dumps(facts, indent=1) + "\n", trouble
    if trouble or not player:
        return "", trouble
    rows, (x, y) = list(found.rows), player
    rows[y] = rows[y][:x] + START + rows[y][x + 1 :]
    verdict = f"{name} is a good map. The start is at line {y + 1}, column {x + 1}."
    return "\n".join([*rows, verdict, *(f"Note: {note}" for note in found.notes), ""]), ""
