"""Tanks: two to four tanks on a square board, and the last one left takes the point."""

from typing import Any

from termarcade.engine.game import HUMAN, Game, later
from termarcade.engine.options import Choice, Number
from termarcade.engine.parts import Parts
from termarcade.games.tanks.help import HELP
from termarcade.games.tanks.keys import CONTROLS
from termarcade.games.tanks.poster import POSTERS
from termarcade.games.tanks.settings import PLAYERS, SETTINGS


def _seat(number: int) -> Choice:
    choices = (HUMAN, "easy", "normal", "hard", *(("none",) if number > 2 else ()))
    usual = "a human" if number == 1 else "a normal bot"
    return Choice(f"seat{number}", f"Seat {number}", choices, help=f"Who drives; usually {usual}")


def _parts() -> Parts[Any, Any]:
    from termarcade.games.tanks.bot import Bot
    from termarcade.games.tanks.draw import BattlePainter
    from termarcade.games.tanks.rules import Battle
    from termarcade.games.tanks.sounds import SOUNDS, music

    return Parts(Battle, BattlePainter, Bot, SOUNDS, music)


GAME = Game(
    name="tanks",
    title="Tanks",
    marquee="TANKS",
    tagline="Bank shots, fences and dirty tricks for up to four",
    story=(
        "Every shot bounces, and your own can kill you. Lay fences, grab power-ups and be the "
        "last tank rolling. Take too long, and sudden death settles it. First to five wins."
    ),
    colour=0x5FD75F,
    posters=POSTERS,
    help=HELP,
    controls=CONTROLS,
    prepare=later("termarcade.games.tanks.lineup", "prepare"),
    parts=_parts,
    options=(
        Number("players", "Players", 2, 4, help="How many tanks, bots included", place="flag"),
        Number("bots", "Bots", 0, 4, help="How many of the tanks are bots", place="flag"),
        *(_seat(number) for number in PLAYERS),
        SETTINGS,
    ),
    columns=("Margin", "Time"),
    standard=({}, {"seat2": "hard", "seat3": "none", "seat4": "none"}),
    table_sizes=(4, 3, 2),
    lineup=lambda seats, people: {"players": str(seats), "bots": str(seats - people)},
)
