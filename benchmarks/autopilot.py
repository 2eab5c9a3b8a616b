"""The real arcade, recording its replay as usual, with a bot at the keys and no end to the games.

python -m benchmarks.autopilot GAME SEED [sound] [hurried] [NAME=VALUE ...]
"""

import asyncio
import os
import sys

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from termarcade.games import GAMES
from termarcade.launch import launch
from termarcade.ticket import Ticket
from termarcade.ui.arcade import Arcade

HURRIED_TICKS = 20


def main(name: str, seed: str, *words: str) -> None:
    game = GAMES[name]
    setup = game.setup(dict(word.split("=") for word in words if "=" in word))
    if "sound" in words:
        import miniaudio

        from termarcade.audio import device

        # miniaudio's null device takes samples in real time, as a sound card would.
        device.REAL_BACKENDS[:] = [miniaudio.Backend.NULL]
    else:
        os.environ["SSH_TTY"] = "none"

    def start(arcade: Arcade, number: int = 0) -> None:
        arcade.play(Ticket(game, setup, int(seed) + number))
        assert arcade.playing
        contest = arcade.playing.contest
        bots = list(map(contest.match.bot, range(len(setup.seats))))

        def watch(_: object) -> None:
            contest.match.seats[:] = bots
            if contest.match.world.over or ("hurried" in words and contest.tick > HURRIED_TICKS):
                contest.match.watchers.remove(watch)
                asyncio.get_running_loop().call_soon(arcade.guarded, follow)

        def follow() -> None:
            arcade.cut_short()
            arcade.terminal.send(b"\x1b]2;game %d\a" % (number + 1))
            start(arcade, number + 1)

        contest.match.watchers.append(watch)

    launch(start)


if __name__ == "__main__":
    main(*sys.argv[1:])
