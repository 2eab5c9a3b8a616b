"""What to play: a game, its settled options, and the board on which it counts."""

import random
from dataclasses import dataclass
from datetime import UTC, date, datetime

from termarcade.engine.game import HUMAN, Game, Setup, fingerprint
from termarcade.storage.boards import Boards
from termarcade.storage.scores import BoardKey


@dataclass(frozen=True)
class Ticket:
    game: Game
    setup: Setup
    seed: int | None = None
    """None for a new one every game."""
    day: date | None = None
    """Set for a daily challenge."""

    @staticmethod
    def daily(game: Game, day: date | None = None) -> "Ticket":
        day = day or datetime.now(UTC).date()
        seed = int(fingerprint(game.name, day.isoformat()), 16)
        return Ticket(game, game.daily(seed) if game.daily else game.setup({}), seed, day)

    @property
    def key(self) -> BoardKey:
        game, board, title = self.game.name, self.setup.board, self.setup.title
        if self.day:
            return BoardKey(game, f"daily-{self.day}", f"Daily challenge, {self.day}")
        if self.seed is not None:
            return BoardKey(game, f"{board}-seed-{self.seed}", f"{title}, seed {self.seed}")
        return BoardKey(game, board, title)

    @property
    def human_seats(self) -> list[int]:
        return [seat for seat, player in enumerate(self.setup.seats) if player == HUMAN]

    def pick_seed(self) -> int:
        return random.getrandbits(32) if self.seed is None else self.seed

    def again(self) -> "Ticket":
        """The same once more, unless midnight has brought a new challenge."""
        return Ticket.daily(self.game) if self.day else self


def standard_boards(game: Game) -> list[BoardKey]:
    return [Ticket(game, game.setup(options)).key for options in game.standard]


def boards_of(game: Game, boards: Boards) -> list[BoardKey]:
    """The standard boards, then the daily ones from the newest, then the rest."""
    standard = standard_boards(game)
    known = {key.board for key in standard}
    others = [key for key in boards.keys(game.name) if key.board not in known]
    daily = [key for key in others if key.board.startswith("daily-")]
    return [*standard, *reversed(daily), *(key for key in others if key not in daily)]
