from collections import Counter
from statistics import median

import pytest

from termarcade.engine.controls import IDLE, Input, Kind
from termarcade.engine.units import ticks
from termarcade.games.lemmings import GAME
from termarcade.games.lemmings.ground import (
    EVERYWHERE,
    SPOTS,
    WALL,
    WIDTH,
    reachable,
    spots_between,
    x_of,
)
from termarcade.games.lemmings.hazards import BOMB, STALACTITE
from termarcade.games.lemmings.rules import HEADINGS
from tests.games.lemmings.staging import dry_match, hit, new_match, press, wait


def test_one_press_sets_it_walking_and_down_stops_it():
    world = dry_match().world
    start = world.lemming.x
    wait(world, 1)
    assert world.lemming.x == start
    press(world, "left")
    wait(world, 0.5)
    press(world, "stop")
    wait(world, 1)
    assert world.lemming.x == pytest.approx(start - 18.6)


@pytest.mark.parametrize(("control", "wall"), [("left", WALL), ("right", WIDTH - WALL)])
def test_it_turns_at_the_walls(control, wall):
    world = dry_match().world
    press(world, control)
    walk = [(world.step([IDLE]), world.lemming.x)[1] for _ in range(ticks(2))]
    assert (min if control == "left" else max)(walk) == pytest.approx(wall, abs=0.3)
    assert world.lemming.heading == -HEADINGS[control]


def test_holding_a_key_adds_nothing_so_every_terminal_plays_alike():
    world = dry_match().world
    world.step([Input(held={"left"})])
    assert world.lemming.heading == 0
    assert {control.kind for control in GAME.controls} == {Kind.TAP}


def test_it_explodes_at_the_third_hit():
    world = dry_match().world
    for lives in (2, 1):
        assert hit(world) == ["bomb", "hit"]
        assert (world.lemming.lives, world.over) == (lives, False)
        wait(world, 1)
    assert hit(world) == ["bomb", "explode"]
    assert world.over


def test_it_cannot_be_hurt_for_a_second_after_a_hit():
    world = dry_match().world
    for _ in range(ticks(1)):
        hit(world)
    assert world.lemming.lives == 2
    hit(world)
    assert world.lemming.lives == 1


def test_the_score_is_the_time_alive_to_a_tenth():
    world = dry_match().world
    wait(world, 12.38)
    (result,) = world.results()
    assert (result.score, result.details) == (12.3, {"Level": 2})
    assert GAME.score_format.format(result.score) == "12.3 s"


def test_the_levels_last_five_seconds_ten_seconds_and_for_ever():
    world = dry_match().world
    changes = [world.tick for _ in range(ticks(600)) if world.step([IDLE])]
    assert changes == [ticks(5), ticks(15)]


def test_each_level_has_more_bombs_and_only_the_third_has_stalactites():
    drops = Counter()
    for seed in range(4):
        world = new_match(seed).world
        for _ in range(ticks(35)):
            world.lemming.lives = 3
            world.step([IDLE])
            drops.update((world.stage, h.kind) for h in world.hazards if h.born == world.tick)
    assert drops[0, BOMB] / 5 < drops[1, BOMB] / 10 < drops[2, BOMB] / 20
    assert [stage for stage, kind in drops if kind is STALACTITE] == [2]


def seconds_to_land(kind, after):
    world = dry_match().world
    wait(world, after)
    world.drop(kind, 10)
    began = world.tick
    while world.hazards:
        world.step([IDLE])
    return (world.tick - began) / ticks(1)


def test_a_bomb_falls_for_two_and_a_half_seconds_and_then_ever_faster():
    times = [seconds_to_land(BOMB, after) for after in (0, 15, 60, 120, 600)]
    assert times[0] == pytest.approx(2.5, abs=0.02)
    assert times == sorted(set(times), reverse=True)


def test_a_stalactite_wobbles_then_falls_twice_as_fast_and_costs_a_life():
    world = dry_match().world
    world.drop(BOMB, 10)
    world.drop(STALACTITE, world.lemming.x)
    bomb, stalactite = world.hazards
    assert stalactite.depth(0) == stalactite.depth(ticks(0.7)) < stalactite.depth(ticks(0.8))
    assert stalactite.speed == pytest.approx(2 * bomb.speed)
    assert wait(world, 2) == ["stalactite", "hit"]


def test_a_bomb_that_misses_bursts_harmlessly():
    world = dry_match().world
    world.drop(BOMB, world.lemming.x + 4.6)
    assert wait(world, 3) == ["bomb"]
    assert world.lemming.lives == 3


def test_the_bomb_that_would_close_the_last_gap_is_not_dropped():
    world = dry_match().world
    dropped = [world.drop(BOMB, x) for x in range(WALL, WIDTH, 8)]
    assert dropped == [True] * 9 + [False]


def test_spots_are_counted_between_two_places_and_within_the_walls():
    assert spots_between(x_of(2) - 0.1, x_of(4) + 0.1) == 0b11100
    assert spots_between(-5, WIDTH + 5) == EVERYWHERE


@pytest.mark.parametrize("head_start", [0, 120, 600])
def test_there_is_always_a_way_through(head_start):
    """A player who only ever makes sure of the next stride is never hit, at any speed."""
    world = new_match(seed=head_start).world
    if head_start:
        world.stage, world.tick = 2, ticks(head_start)

    def leads_through(control):
        spot, tick = world.lemming.spot + HEADINGS[control], world.tick + 1
        if not 0 <= spot < SPOTS:
            return False
        start = 1 << spot & ~world.danger.get(tick, 0)
        return reachable(start, world.danger, range(tick + 1, tick + ticks(3)))

    landed = sum(len(press(world, next(filter(leads_through, HEADINGS)))) for _ in range(ticks(45)))
    assert world.lemming.lives == 3 and landed > 100


@pytest.mark.parametrize("spot", [*range(0, SPOTS, 9), SPOTS - 1])
def test_standing_still_anywhere_is_soon_fatal(spot):
    match = new_match(seed=spot)
    match.world.lemming.spot, match.seats = spot, [lambda: IDLE]
    match.run(ticks(12))
    assert match.world.over


def test_skill_pays_and_a_good_run_lasts_a_minute_or_two():
    def lasts(grade, seed):
        match = new_match(seed, grade)
        match.run(ticks(600))
        return match.world.seconds

    novice, normal, expert = (
        median(lasts(grade, seed) for seed in range(7)) for grade in ("novice", "normal", "expert")
    )
    assert 15 < novice < normal < expert < 200
    assert 45 < normal < 120
