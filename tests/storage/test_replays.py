import os

import pytest

from termarcade.storage import replays as replays_module
from termarcade.storage.boards import Standing
from termarcade.storage.files import DISK
from termarcade.storage.home import Home
from termarcade.storage.recording import Recording
from tests.storage.samples import FILM, KEY, entry, frame, recorded


@pytest.fixture
def store(home):
    return Home(home)


def play(store, score, player=""):
    made = entry(score)
    recorder = recorded(store.replays.folder, {0: frame(str(score))})
    store.replays.keep(recorder, store.boards.save(KEY, [made]), [made.id], [player])
    return made


def score_in(path):
    return int(Recording(path).at(0).lines()[1])


def test_the_top_ten_and_each_players_last_game_are_kept(store):
    made = [play(store, score) for score in (*range(10, 22), 1)]
    play(store, 2, "bo")
    kept = [score_in(path) for each in made if (path := store.replays.of(KEY, each))]
    assert kept == [*range(12, 22)]
    assert [score_in(store.replays.last(player)) for player in ("", "bo")] == [1, 2]
    assert len([*store.replays.folder.iterdir()]) == 12


def test_house_scores_take_no_room_in_the_top_ten(store):
    mine, house = entry(1), [entry(9, house=True) for _ in range(10)]
    recorder = recorded(store.replays.folder, FILM)
    store.replays.keep(recorder, Standing(KEY, [*house, mine]), [mine.id], [""])
    assert store.replays.of(KEY, mine)


def test_a_damaged_board_does_not_cost_its_replays(store):
    old = play(store, 5)
    (store.boards.folder / f"{KEY.stem}.json").write_text("oops")
    play(store, 6)
    assert store.replays.of(KEY, old)


def test_over_the_cap_the_oldest_go_first(store, monkeypatch):
    made = [play(store, score) for score in (3, 2, 1)]
    for age, each in enumerate(made):
        os.utime(store.replays.of(KEY, each), (age, age))
    monkeypatch.setattr(replays_module, "MOST_SPACE", 3.5 * store.replays.last("").stat().st_size)
    made.append(play(store, 4))
    assert [bool(store.replays.of(KEY, each)) for each in made] == [False, False, True, True]


def test_the_leavings_of_a_killed_program_go_but_a_game_in_progress_stays(store):
    stale, live = (recorded(store.replays.folder, FILM).path for _ in range(2))
    os.utime(stale, (0, 0))
    play(store, 1)
    assert (stale.exists(), live.exists()) == (False, True)


def test_a_game_that_was_quit_leaves_nothing(home):
    DISK.submit(recorded(home, FILM).discard).result()
    DISK.submit(int).result()
    assert not [*home.iterdir()]


def test_a_disk_that_fails_costs_the_replay_and_not_the_score(store, home):
    home.mkdir()
    (home / "replays").write_text("in the way")
    made = play(store, 1)
    assert store.replays.of(KEY, made) is None
    assert store.boards.read(KEY).entries == [made]


def test_an_id_from_a_board_cannot_name_a_path(store, home):
    (store.replays.folder / f"{KEY.stem}.").mkdir(parents=True)
    (home / "secret.replay").touch()
    assert store.replays.of(KEY, entry(1, id="/../../secret")) is None
