"""Remakes the house boards from games that the bots really play: python -m tools.house

A bot's whole game is out of a newcomer's reach, so the lower scores are from games that were
stopped early, and count as they stood.
"""

from collections.abc import Mapping
from pathlib import Path

from termarcade.engine.game import Game, fingerprint
from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games import GAMES
from termarcade.storage.boards import HOUSE, encode, ranked
from termarcade.storage.files import replace
from termarcade.storage.scores import FORMAT, Board, Entry, now
from termarcade.ticket import Ticket

SEEDS = (1, 2, 3)
SHARES = (0.1, 0.22, 0.4, 0.65)
"""For each lower score, how much of the best seed's game is played."""
LONGEST = ticks(3600)


def main() -> None:
    for game in GAMES.values():
        for options in game.standard:
            path, board = remake(game, options, HOUSE)
            print(f"{path.name}: {', '.join(f'{entry.score:g}' for entry in board.entries)}")


def remake(game: Game, options: Mapping[str, str], folder: Path) -> tuple[Path, Board]:
    ticket = Ticket(game, game.setup(options))
    games = [_play(ticket, seed, LONGEST) for seed in SEEDS]
    best = max(games, key=lambda match: match.world.results()[0].score)
    stopped = [_play(ticket, best.seed, round(best.ticks * share)) for share in SHARES]
    entries = {entry.score: entry for entry in map(_entry, [*stopped, best]) if entry.score}
    key = ticket.key
    board = Board(FORMAT, key.game, key.board, key.title, ranked(entries.values()))
    path = folder / f"{key.stem}.json"
    replace(path, encode(board))
    return path, board


def _play(ticket: Ticket, seed: int, most_ticks: int) -> Match:
    match = Match(ticket.game, ticket.setup, seed)
    match.run(most_ticks)
    return match


def _entry(match: Match) -> Entry:
    result = match.world.results()[0]
    return Entry(
        "CPU",
        id=fingerprint(match.seed, match.ticks, result.score),
        score=result.score,
        when=now(),
        tiebreak=tuple(+figure for figure in result.tiebreak),
        details=dict(result.details),
        house=True,
    )


if __name__ == "__main__":
    main()
