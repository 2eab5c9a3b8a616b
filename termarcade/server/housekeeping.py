"""What a host can do from the command line, whether or not the server is running."""

from termarcade.engine.options import Refusal
from termarcade.games import GAMES
from termarcade.storage.files import reason
from termarcade.storage.home import Home


def remove_score(home: Home, entry_id: str) -> str:
    try:
        for key in (key for game in GAMES for key in home.boards.keys(game)):
            if entry := home.boards.remove(key, entry_id):
                if replay := home.replays.of(key, entry):
                    replay.unlink()
                return f"Removed {entry.team}'s {entry.score} from {key.stem}."
    except OSError as error:
        raise Refusal(f"The boards cannot be changed: {reason(error)}.") from error
    raise Refusal(f"No player's score has the id {entry_id!r}. `termarcade scores` shows the ids.")
