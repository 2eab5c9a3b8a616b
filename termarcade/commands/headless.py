"""Bots play at full speed, with no screen."""

import json

from termarcade.engine.match import Match
from termarcade.engine.options import Number
from termarcade.engine.units import ticks
from termarcade.ticket import Ticket

SECONDS = Number("seconds", "--seconds", 0, 10**7, whole=False)


def play_headless(ticket: Ticket, seconds: str) -> str:
    """The outcome as JSON, the same for the same seed."""
    match = Match(ticket.game, ticket.setup, ticket.pick_seed())
    match.run(ticks(SECONDS.parse(seconds)))
    result = match.world.results()[0]
    outcome = {
        "game": ticket.game.name,
        "seed": match.seed,
        "ticks": match.ticks,
        "score": result.score,
        "over": match.world.over,
        "details": dict(result.details),
        "options": dict(ticket.setup.options),
    }
    return json.dumps(outcome)
