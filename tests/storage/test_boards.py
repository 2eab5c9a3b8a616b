import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import jsonschema
import msgspec
import pytest

from termarcade.engine.options import Refusal
from termarcade.games import GAMES
from termarcade.storage.boards import HOUSE, Boards
from termarcade.storage.scores import BoardKey, Entry, Who
from termarcade.ticket import standard_boards
from tests.storage.samples import AWKWARD_NAMES, KEY, entry, scores
from tools.house import remake

SCHEMA = json.loads((HOUSE / "board.schema.json").read_text())
NOBODY = 65534


@pytest.fixture
def boards(home):
    return Boards(home)


@pytest.fixture
def file(home):
    home.mkdir()
    return home / f"{KEY.stem}.json"


def saver(home, script):
    """Another process, which has `boards`, `KEY` and `entry`."""
    start = (
        "import os, sys, pathlib; from termarcade.storage.boards import Boards; "
        "from tests.storage.samples import KEY, entry; boards = Boards(pathlib.Path(sys.argv[1]))\n"
    )
    return subprocess.Popen(
        [sys.executable, "-c", start + script, home],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )


@contextmanager
def full_disk():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (50, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_every_score_is_kept_by_score_then_tiebreak_then_age(boards, home):
    first, second, third = entry(5, tiebreak=(2,)), entry(5, tiebreak=(1,)), entry(5, tiebreak=(1,))
    last = entry(4.5, tiebreak=(9,))
    for each in (last, second, first, third):
        boards.save(KEY, [each])
    standing = Boards(home).read(BoardKey(KEY.game, KEY.board))
    assert standing.entries == [first, second, third, last]
    assert (standing.key, standing.place(third.id), standing.place("none")) == (KEY, 3, None)


def test_saving_the_same_id_again_raises_that_entry(boards):
    boards.save(KEY, [entry(5, id="a"), entry(7)])
    assert scores(boards.save(KEY, [entry(9, id="a")])) == [9, 7]


def test_a_score_can_be_removed(boards):
    boards.save(KEY, [entry(5, id="a"), entry(7)])
    assert boards.remove(KEY, "a").score == 5
    assert boards.remove(KEY, "a") is None
    assert scores(boards.read(KEY)) == [7]


def test_a_saved_board_meets_the_schema_which_knows_every_field(boards, file):
    full = entry(
        1.5,
        guest=True,
        owner="key",
        tiebreak=(1, 2.5),
        details={"Wave": "5 won", "Kills": 3},
        partners=(Who("Bo", True, "other"),),
    )
    boards.save(KEY, [full, entry(1)])
    board = json.loads(file.read_bytes())
    jsonschema.validate(board, SCHEMA)
    described = {name for part in SCHEMA["$defs"].values() for name in part["properties"]}
    assert described == {field.name for field in msgspec.structs.fields(Entry)}
    del board["entries"][0]["name"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(board, SCHEMA)


def test_every_standard_board_has_a_spread_of_house_scores(boards):
    keys = [key for game in GAMES.values() for key in standard_boards(game)]
    assert {path.stem for path in HOUSE.iterdir()} == {"board.schema", *(key.stem for key in keys)}
    for key in keys:
        jsonschema.validate(json.loads((HOUSE / f"{key.stem}.json").read_bytes()), SCHEMA)
        standing = boards.read(key)
        assert {(each.name, each.house) for each in standing.entries} == {("CPU", True)}
        assert 0 < 2 * min(scores(standing)) <= max(scores(standing))


def test_a_house_board_is_remade_from_real_games(tmp_path):
    path, board = remake(GAMES["shoot"], {"difficulty": "easy"}, tmp_path)
    jsonschema.validate(json.loads(path.read_bytes()), SCHEMA)
    assert len(board.entries) == 5
    assert all(each.details["Kills"] <= each.score for each in board.entries)


def test_house_scores_are_shown_but_never_copied(boards, home):
    standing = boards.save(BoardKey("shoot", "easy"), [entry(10**6)])
    assert [each.house for each in standing.entries[:2]] == [False, True]
    assert b"CPU" not in (home / "shoot.easy.json").read_bytes()


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_a_name_stays_text(boards, file, name):
    boards.save(KEY, [entry(1, name)])
    (saved,) = boards.read(KEY).entries
    assert (saved.name, saved.team.isprintable()) == (name, True)
    assert [*file.parent.parent.rglob("*.json")] == [file]


def test_reading_never_writes(boards, home):
    assert boards.read(KEY).entries == []
    assert boards.keys("shoot")
    assert not home.exists()


def test_eight_processes_saving_at_once_lose_nothing(boards, home):
    script = (
        "print(flush=True); input()\nfor n in range(10): assert boards.save(KEY, [entry(n)]).saved"
    )
    savers = [saver(home, script) for _ in range(8)]
    for each in savers:
        each.stdout.readline()
    for each in savers:
        os.write(each.stdin.fileno(), b"\n")
    for each in savers:
        each.communicate()
    assert [each.returncode for each in savers] == [0] * 8
    assert scores(boards.read(KEY)) == sorted([*range(10)] * 8, reverse=True)


def test_a_process_killed_during_a_save_leaves_the_board_whole_and_unlocked(boards, file):
    boards.save(KEY, [entry(1)])
    stall = "sys.addaudithook(lambda name, _: name == 'os.rename' and (print(flush=True), input()))"
    with saver(file.parent, f"{stall}\nboards.save(KEY, [entry(2)])") as process:
        process.stdout.readline()
        process.kill()
    assert [*file.parent.glob(".*.tmp")]
    standing = boards.save(KEY, [entry(3)])
    assert (scores(standing), standing.notices) == ([3, 1], [])
    assert not [*file.parent.glob(".*.tmp")]


def test_a_full_disk_loses_nothing_and_the_score_is_saved_later(boards, file):
    boards.save(KEY, [entry(1)])
    before = file.read_bytes()
    with full_disk():
        standing = boards.save(KEY, [entry(2)])
        with pytest.raises(Refusal, match=r"Ann's score of 2 .*\nMake room"):
            boards.last_try()
    assert (standing.saved, scores(standing), file.read_bytes()) == (False, [2, 1], before)
    assert "not saved yet: file too large" in standing.notices[0]
    boards.save(BoardKey("shoot", "other"), [entry(3)])
    assert scores(Boards(file.parent).read(KEY)) == [2, 1]


def test_a_read_only_folder_is_reported_and_can_still_be_read():
    # Not under tmp_path, which only its owner may enter: root must stand down to be refused.
    with tempfile.TemporaryDirectory() as name:
        boards, user = Boards(Path(name), house=Path(name, "none")), os.geteuid()
        boards.save(KEY, [entry(1)])
        boards.folder.chmod(0o555)
        os.seteuid(user or NOBODY)
        try:
            standing = boards.save(KEY, [entry(2)])
        finally:
            os.seteuid(user)
    assert (standing.saved, scores(standing)) == (False, [2, 1])
    assert "permission denied" in standing.notices[0]
    assert name not in standing.notices[0]


@pytest.mark.parametrize(
    "content",
    [b"", b"\0" * 99, b"\xff{", b"[]", b'{"format":1,"game":"sh', b'{"format":1}', b"[" * 10**5],
    ids=range(7),
)
def test_a_damaged_board_is_kept_aside_by_the_next_save_and_the_player_told(boards, file, content):
    file.write_bytes(content)
    assert "damaged" in boards.read(KEY).notices[0]
    assert [*file.parent.iterdir()] == [file]
    standing = boards.save(KEY, [entry(1)])
    (aside,) = file.parent.glob("*damaged*")
    assert (aside.read_bytes(), scores(standing)) == (content, [1])
    assert aside.name in standing.notices[0]
    assert not boards.read(KEY).notices


def test_a_newer_board_is_left_untouched_and_scores_go_beside_it(boards, file):
    file.write_bytes(newer := b'{"format": 2, "rows": {}}')
    boards.save(KEY, [entry(1)])
    boards.save(KEY, [entry(2)])
    standing = Boards(file.parent).read(KEY)
    assert (file.read_bytes(), scores(standing)) == (newer, [2, 1])
    assert "newer termarcade" in standing.notices[0]


def test_a_board_of_format_1_always_opens(boards, file):
    shutil.copy(Path(__file__).parent / "fixtures" / "board-1.json", file)
    standing = boards.save(KEY, [entry(0)])
    assert [each.team for each in standing.entries] == ["名前 & Bo (guest)", "Ann", "Ann"]
    assert (scores(standing), standing.notices) == ([120, 7.5, 0], [])
