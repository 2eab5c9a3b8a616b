"""The real arcade, recording its replay as usual, with a bot at the keys and no end to the games.

python -m benchmarks.autopilot GAME SEED [sound] [hurried] [SECONDS] [NAME=VALUE ...]

Given a number of seconds, it freezes there, and sets the window's title to "still".
"""

import asyncio
import os
import sys

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from termarcade.engine.units import ticks
from termarcade.games import GAMES
from termarcade.launch import launch
from termarcade.ticket import Ticket
from termarcade.ui.arcade import Arcade

HURRIED_TICKS = 20


def main(name: str, seed: str, *words: str) -> None:
    game = GAMES[name]
    setup = game.setup(dict(word.split("=") for word in words if "=" in word))
    last_tick = next((ticks(int(word)) for word in words if word.isdecimal()), None)
    if "sound" in words:
        import miniaudio

        from termarcade.audio import device

        # miniaudio's null device takes samples in real time, as a sound card would.
        device.REAL_BACKENDS[:] = [miniaudio.Backend.NULL]
    else:
        os.environ["SSH_TTY"] = "none"

    def start(arcade: Arcade, number: int = 0) -> None:
        # A ticket with a seed would play on an empty board of its own.
        Ticket.pick_seed = lambda _: int(seed) + number
        arcade.play(Ticket(game, setup))
        assert arcade.playing
        contest = arcade.playing.contest
        bots = list(map(contest.match.bot, range(len(setup.seats))))

        def watch(_: object) -> None:
            contest.match.seats[:] = bots
            if contest.tick == last_tick:
                contest.views.clear()
                arcade.terminal.send(b"\x1b]2;still\a")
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
