import json

import pytest
from rich.cells import cell_len

from termarcade.games import GAMES
from termarcade.storage.home import Home
from termarcade.storage.scores import BoardKey
from tests.storage.samples import AWKWARD_NAMES, KEY, entry


def test_a_new_player_sees_every_games_house_scores_and_nothing_is_written(cli, home):
    records = json.loads(cli("scores", "--json").stdout)
    assert {record["game"] for record in records} == set(GAMES)
    assert all(record["house"] and record["name"] == "CPU" for record in records)
    assert not home.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_the_json_has_every_entry_with_its_name_as_it_is(cli, home, encoding):
    names = [*AWKWARD_NAMES, "é", "🙂", *"abc"]
    Home(home).boards.save(KEY, [entry(1, name) for name in names])
    printed = cli("scores", "shoot", "--json", PYTHONIOENCODING=encoding).stdout
    mine = [record for record in json.loads(printed) if not record["house"]]
    assert [record["name"] for record in mine] == names
    facts = {"game": "shoot", "board": KEY.board, "score": 1, "when": "2026-05-04T00:00:00Z"}
    assert mine[0].items() >= facts.items()


def test_the_text_is_a_straight_table_of_ten_with_no_control_codes(cli, home):
    Home(home).boards.save(KEY, [entry(1234, name) for name in AWKWARD_NAMES * 2])
    title, *rows, more = cli("scores", "SHOOT").stdout.split("\n\n")[-1].splitlines()
    assert (title, more) == ("SHOOT!: A test", "  and 2 more, which --json lists")
    assert len(set(map(cell_len, rows))) == 1
    assert rows[1].split()[:3] == ["1", "[red]x", "1,234"]
    assert all(map(str.isprintable, rows))


def test_a_damaged_board_is_named_on_stderr_and_the_rest_is_printed(cli, home):
    Home(home).boards.save(BoardKey("shoot", "hard"), [entry(1)])
    (home / "leaderboards" / "shoot.easy.json").write_text("{")
    result = cli("scores", "--json")
    assert "shoot.easy.json is damaged" in result.stderr
    assert "Ann" in {record["name"] for record in json.loads(result.stdout)}
