import json

import pytest

CELL = "XXXXXX\nX    X\nX P  X\nX    X\nXXXXXX\n"


@pytest.fixture
def deathtrap(tmp_path):
    """Options for a game of SHOOT! that is lost within two seconds."""
    (tmp_path / "cell.shoot").write_text(CELL)
    return ("--map", "cell.shoot", "--hp", "1", "--mobs", "M", "--spawn-interval", "0.1")


@pytest.fixture
def lost_game(arcade, deathtrap):
    def lose(*arguments, **options):
        console = arcade("play", "shoot", *deathtrap, *arguments, **options)
        console.expect("Play again", ": place ")
        return console

    return lose


@pytest.fixture
def scores(cli):
    """The players' entries, as `termarcade scores --json` has them."""
    return lambda: [e for e in json.loads(cli("scores", "--json").stdout) if not e["house"]]


@pytest.fixture
def start_screen(arcade):
    def open_game(number, **options):
        console = arcade(**options)
        console.expect("Champions")
        console.send(str(number))
        console.expect("Daily challenge")
        return console

    return open_game
