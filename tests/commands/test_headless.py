import json

import pytest

from termarcade.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_outcome_in_any_process_and_nothing_is_saved(cli, home, game):
    command = ("demo", game, "--headless", "--seed", 7, "--seconds", 8)
    first, second = (cli(*command, PYTHONHASHSEED=salt).stdout for salt in "12")
    assert first == second
    outcome = json.loads(first)
    assert outcome.items() >= {"game": game, "seed": 7, "ticks": 480, "over": False}.items()
    assert {"score", "options"} <= outcome.keys()
    assert not home.exists()


def test_it_plays_to_the_end_and_shows_the_options_in_force(cli, tmp_path):
    (tmp_path / "my map.txt").write_text("\n P")
    flags = ("--map", "my map.txt", "--hp", 1, "--mobs", "Mz", "--max-mobs", 99, "--seed", 1)
    outcome = json.loads(cli("demo", "shoot", "--headless", *flags).stdout)
    assert outcome["over"]
    assert outcome["options"] == {
        "difficulty": "custom",
        "map": "my map.txt",
        "hp": 1,
        "mobs": "zM",
        "max_mobs": 99,
        "spawn_interval": 5,
    }
