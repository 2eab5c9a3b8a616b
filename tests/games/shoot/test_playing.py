from itertools import combinations

import pytest

from benchmarks.scenes.shoot import busiest, crowd
from termarcade.engine.controls import IDLE
from termarcade.engine.match import Match
from termarcade.engine.options import Refusal
from termarcade.engine.shipped import SHIPPED
from termarcade.engine.units import ticks
from termarcade.games.shoot import GAME, MAP
from termarcade.games.shoot.content import LEVELS
from termarcade.storage.shelf import Shelf

ARENAS = sorted(path.stem for path in (SHIPPED / "maps").glob("*.shoot"))


@pytest.fixture
def setup(tmp_path):
    def settle(**texts):
        flags = {name.replace("_", "-"): text for name, text in texts.items()}
        return GAME.setup(flags, Shelf(tmp_path).load)

    return settle


def wins(level, games):
    matches = [Match(GAME, GAME.setup({"difficulty": level}), seed) for seed in range(games)]
    for match in matches:
        while not (match.world.won or match.world.over):
            match.step()
    return sum(match.world.won for match in matches)


def test_each_level_has_its_figures_its_arena_and_its_board(setup):
    assert {name: level[:5] for name, level in LEVELS.items()} == {
        "easy": (100, "Zz", 10, 5, 0.1),
        "medium": (50, "ZTzM", 15, 3, 0.2),
        "hard": (25, "ZTzMB", 30, 2, 0.3),
    }
    setups = [setup(difficulty=name) for name in LEVELS]
    assert [each.board for each in setups] == list(LEVELS)
    assert len({each.rules[0].rows for each in setups}) == 3


def test_the_bot_wins_easy_often_loses_medium_and_mostly_loses_hard():
    assert wins("easy", 2) == 2
    assert 2 <= wins("medium", 8) <= 6
    assert wins("hard", 4) <= 1


@pytest.mark.parametrize("level", LEVELS)
def test_standing_still_is_fatal(level):
    match = Match(GAME, GAME.setup({"difficulty": level}), 1)
    match.seats[0] = lambda: IDLE
    match.run(ticks(60))
    assert match.world.over


def test_at_least_six_arenas_ship_each_whole_and_unlike_the_rest(tmp_path):
    found = [Shelf(tmp_path).load(MAP, name) for name in ARENAS]
    assert len(found) >= 6
    assert not any(each.notes for each in found)
    for first, second in combinations(found, 2):
        assert (first.arena.floor ^ second.arena.floor).bit_count() > 200


@pytest.mark.parametrize("arena", ARENAS)
def test_nobody_shares_a_cell_or_stands_in_a_wall(setup, arena):
    match = Match(GAME, setup(map=arena, hp="999", mobs="ZTzMB", max_mobs="60"), 0)
    world = match.world
    for second in range(1, 31):
        match.run(ticks(second))
        assert all(cell == mob.cell for cell, mob in world.mobs.items())
        assert world.player.cell not in world.mobs
        assert not any(world.arena.walls[cell] for cell in (*world.mobs, world.player.cell))
    assert world.kills


def test_a_custom_game_takes_every_option_and_speeds_up_as_medium_does(setup):
    custom = setup(map="keep", hp="7", mobs="BT", max_mobs="3", spawn_interval="0.5")
    arena, level = custom.rules
    assert (arena.name, *level[:5]) == ("keep.shoot", 7, "TB", 3, 0.5, 0.2)


def test_a_game_of_bosses_alone_has_many(setup):
    match = Match(GAME, setup(mobs="B"), 0)
    match.run(ticks(2))
    assert [mob.species.icon for mob in match.world.mobs.values()] == ["B"] * 4


def test_every_bad_option_is_refused_at_once(setup):
    with pytest.raises(Refusal) as refusal:
        setup(map="nowhere", hp="1000", mobs="Zq", max_mobs="501", spawn_interval="0.09")
    for allowed in ("courtyard", "1 to 999", "ZTzMB", "1 to 500", "0.1 to 60"):
        assert allowed in str(refusal.value)


def test_a_custom_board_is_named_by_the_map_itself_and_the_options(setup, tmp_path):
    (tmp_path / "a").write_bytes(b"\n P\n")
    (tmp_path / "b").write_bytes(b"XXX\r\nXP   \r\n")
    (tmp_path / "c").write_bytes(b"\n P X\n")
    a, b, c = (setup(map=str(tmp_path / name)).board for name in "abc")
    assert a == b != c
    assert a != setup(map=str(tmp_path / "a"), hp="99").board


def test_the_daily_arena_comes_from_the_seed():
    first, again, other = (GAME.daily(seed).rules[0].rows for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(("scene", "alive"), [(crowd, 50), (busiest, 500)])
def test_the_benchmark_scenes_stay_full(scene, alive):
    match = scene(0)
    for _ in range(600):
        match.step()
        assert len(match.world.mobs) == alive
    assert not match.world.over
