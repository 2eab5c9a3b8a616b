"""Random keys, clicks, pastes, stray bytes and resizes, at every screen.

For a longer run: FUZZ_ROUNDS=20 pytest tests/ui/test_any_input.py
"""

import asyncio
import os
from random import Random

import pytest

from termarcade.games import GAMES
from termarcade.ticket import Ticket
from termarcade.ui.custom import Custom
from termarcade.ui.doctor import Doctor
from tests.ui.rig import running

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1"))
KEYS = [*"wasdijklpobfetgurm1234 \t\x7f\x0c", *"\r" * 8, "\x1b[27u", "\x1b[Z", "\x1bOP", "\x1bOQ"]
KEYS += [f"\x1b[{end}" for end in (*"ABCD" * 3, "H", "F", "5~", "6~", "I", "O", "100;1:3u")]
PASTES = ["[red]x[/]", "名前" * 40, "\x1b[2J\x07", "-1", "nan", "XP\r\nX", "\0", "e\u0301" * 90]

SCREENS = {
    "menu": None,
    "scores": lambda app: app.open_scores(),
    "champions": lambda app: app.open_champions(),
    "preferences": lambda app: app.open_settings(),
    "keys": lambda app: app.open_keys(GAMES["tanks"]),
    "help": lambda app: app.open_help(GAMES["tanks"]),
    "editor": lambda app: app.open_editor(),
    "doctor": lambda app: app.push_screen(Doctor()),
    "start": lambda app: app.open_game(GAMES["tanks"]),
    "custom shoot": lambda app: app.go(Custom(GAMES["shoot"])),
    "custom tanks": lambda app: app.go(Custom(GAMES["tanks"])),
    **{
        name: lambda app, game=game: app.play(Ticket(game, game.setup({}), seed=1))
        for name, game in GAMES.items()
    },
}


def something(chance, columns, rows):
    x, y = chance.randint(0, columns + 2), chance.randint(0, rows + 1)
    return chance.choice(
        [
            *(key.encode() for key in chance.choices(KEYS, k=6)),
            b"\x1b[<0;%d;%dM\x1b[<0;%d;%dm" % (x, y, x, y),
            b"\x1b[<%d;%d;%dM" % (chance.choice([0, 2, 32, 35, 64, 65]), x, y),
            f"\x1b[200~{chance.choice(PASTES)}\x1b[201~".encode(),
            chance.randbytes(3).replace(b"\x03", b"").replace(b"/", b""),
        ]
    )


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_crashes_or_hangs(home, tmp_path, monkeypatch, screen, seed):
    monkeypatch.chdir(tmp_path)

    async def scenario():
        chance = Random(f"{screen} {seed}")
        async with running(home) as (app, terminal):
            # Quit is a button like any other, but the run should go on.
            app.exit, really_exit = lambda: None, app.exit
            for _ in range(2):
                app.guarded(type(app).open_menu, app)
                if SCREENS[screen]:
                    app.guarded(SCREENS[screen], app)
                for _ in range(25):
                    if chance.random() < 0.04:
                        terminal.resize(*chance.choice([(1, 1), (79, 23), (80, 24), (119, 39)]))
                    terminal.feed(something(chance, *terminal.size))
                    await asyncio.sleep(0.002)
                await terminal.until(lambda: app.caught_up)
            terminal.resize(80, 24)
            app.guarded(app.open_menu)
            try:
                await terminal.until(lambda: "Champions" in terminal.text)
            finally:
                app.exit = really_exit
            assert not app.return_code

    asyncio.run(scenario())
