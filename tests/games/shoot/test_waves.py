from random import Random

import pytest

from termarcade.engine.parts import MILESTONE
from termarcade.games.shoot.arena import gap, squared_gap, xy
from termarcade.games.shoot.content import BOSS, LEVELS
from termarcade.games.shoot.rules import ELBOW_ROOM
from termarcade.games.shoot.waves import STRAGGLER_SECONDS, Wave
from tests.games.shoot.staging import OPEN, Fight


def slay_until(fight, condition):
    def slay():
        fight.world.mobs.clear()
        return condition()

    return fight.until(slay, 300)


def test_mobs_come_from_all_four_sides_far_from_you_after_a_warning():
    fight = Fight(OPEN, "hard", max_mobs=150)
    fight.player.cell -= 48
    fight.step()
    warned = set(fight.world.arrivals)
    assert not fight.world.mobs
    sides = {(x == 1, x == 100, y == 1, y == 30) for x, y in map(xy, warned)}
    assert all(map(any, sides))
    assert all(map(any, zip(*sides, strict=True)))
    assert min(gap(cell, fight.player.cell) for cell in warned) >= ELBOW_ROOM
    assert fight.until(lambda: fight.world.mobs) < 1
    assert set(fight.world.mobs) == warned


def test_an_entrance_is_the_nearest_reachable_cell():
    arena = Fight("..X....X.. ..X.@..X.. ..X..X.X.. ..X....X..").world.arena
    for point in range(0, 102 * 32, 7):
        nearest = min(squared_gap(cell, point) for cell in arena.reachable)
        assert squared_gap(arena.entrance(point), point) == nearest


def test_nothing_spawns_where_you_cannot_go():
    fight = Fight("..X.@....X.. ..X......X..", "medium", hp=10**6)
    for _ in range(40):
        fight.wait(1)
        world = fight.world
        assert {*world.mobs, *world.arrivals, *world.items} <= set(world.arena.reachable)
    assert fight.world.mobs


def test_the_smallest_map_takes_the_largest_crowd():
    fight = Fight("@.", "hard", max_mobs=500, spawn_interval=0.1)
    fight.until(lambda: fight.world.over)
    assert len(fight.world.mobs) == 1


def test_a_mob_never_enters_on_top_of_you():
    fight = Fight(OPEN, "easy")
    fight.step()
    fight.player.cell = next(iter(fight.world.arrivals))
    fight.wait(0.9)
    assert fight.player.cell not in fight.world.mobs
    assert len(fight.world.mobs) + len(fight.world.arrivals) == 4


@pytest.mark.parametrize(("level", "third", "interval"), [("easy", 4, 5), ("hard", 10, 2)])
def test_a_third_enter_together_and_a_group_follows_at_each_interval(level, third, interval):
    fight = Fight(OPEN, level)
    fight.wait(1)
    assert len(fight.world.mobs) == third
    assert fight.until(lambda: fight.world.arrivals) == pytest.approx(interval - 1, abs=0.02)


@pytest.mark.parametrize("level", LEVELS.values())
def test_waves_differ_and_each_is_faster_longer_and_quicker_to_spawn(level):
    waves = [Wave(number, level, Random(number), 0) for number in range(1, 9)]
    lengths = [len(wave.queue) for wave in waves]
    assert level.max_mobs <= lengths[0]
    assert lengths == sorted(set(lengths))
    assert [w.speed for w in waves] == pytest.approx([1 + level.speed_up * n for n in range(8)])
    intervals = [wave.interval for wave in waves]
    assert intervals[0] == 60 * level.spawn_interval
    assert intervals == sorted(set(intervals), reverse=True)
    assert {kind.icon for wave in waves for kind in wave.queue} == set(level.mobs)
    assert len({tuple(Wave(1, level, Random(seed), 0).queue) for seed in range(10)}) == 10


def test_some_mobs_charge_and_some_lurk():
    wave = Wave(4, LEVELS["medium"], Random(0), 0)
    assert {wave.next_mob(0).lurking for _ in list(wave.queue)} == {True, False}


def test_the_limit_on_mobs_alive_never_grows():
    fight, most = Fight(OPEN, "medium", hp=10**6), 0
    for tick in range(90 * 60):
        fight.step()
        most = max(most, len(fight.world.mobs) + len(fight.world.arrivals))
        if tick % 600 == 599:
            fight.world.mobs.clear()
    assert fight.world.wave.number > 2
    assert most == 15


def test_the_next_wave_starts_three_seconds_after_the_last_mob_falls():
    fight = Fight(OPEN, "easy")
    slay_until(fight, lambda: fight.count("cleared"))
    assert fight.until(lambda: fight.world.wave.number == 2) == 3


def test_stragglers_do_not_hold_up_the_next_wave():
    fight = Fight(OPEN, "easy", hp=10**6)
    slay_until(fight, lambda: not fight.world.wave.queue)
    assert fight.until(lambda: fight.world.wave.number == 2) < STRAGGLER_SECONDS + 0.1
    assert fight.world.mobs


def test_one_boss_leads_wave_five_and_must_fall_for_a_win():
    fight = Fight(OPEN, "hard", hp=10**6)
    assert not any(BOSS in Wave(n, LEVELS["hard"], Random(n), 0).queue for n in range(1, 5))
    slay_until(fight, lambda: fight.world.wave.number == 5)
    assert fight.world.wave.queue.count(BOSS) == 1
    fight.wait(1)
    (boss,) = (mob for mob in fight.world.mobs.values() if mob.species is BOSS)
    for _ in range(40):
        fight.world.mobs.clear()
        fight.world.mobs[boss.cell] = boss
        fight.wait(1)
    assert (fight.world.won, fight.world.wave.number) == (False, 5)
    assert slay_until(fight, lambda: fight.world.won) < 0.1


def test_clearing_wave_five_wins_and_you_may_fight_on_or_finish():
    fight = Fight(OPEN, "easy")
    fight.step(pressed="finish")
    assert not fight.world.over
    slay_until(fight, lambda: fight.count(MILESTONE))
    (at_victory,) = fight.world.results()
    assert (at_victory.headline, at_victory.details["Wave"]) == ("VICTORY", "5 won")
    slay_until(fight, lambda: fight.world.wave.number == 6)
    assert fight.world.results()[0].tiebreak > at_victory.tiebreak
    fight.step(pressed="finish")
    assert (fight.world.over, fight.count(MILESTONE)) == (True, 1)
