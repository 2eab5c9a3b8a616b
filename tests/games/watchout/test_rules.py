import math
from itertools import pairwise
from statistics import mean

import pytest

from termarcade.engine.controls import Input
from termarcade.engine.units import DT, ticks
from termarcade.games.watchout.birds import SQUAT
from termarcade.games.watchout.cannon import AIM_STEP, PIVOT
from termarcade.games.watchout.levels import GROUND, HORIZON, WASHING, WIDTH, level
from termarcade.games.watchout.rules import Phase
from tests.games.watchout.staging import hang, kinds, new_match, perch, press, soil, staged, wait

ABOVE = (PIVOT[0], 0)


@pytest.fixture
def world():
    return staged().world


def watch_birds(world, seconds, spared=None):
    """The tick of every event, while the droppings are whisked away."""
    if spared is not None:
        for target in world.targets:
            target.clean = target is world.targets[spared]
    seen = []
    for tick in range(ticks(seconds)):
        seen += [(tick, event) for event in press(world)]
        world.droppings.clear()
    return seen


def first_dropping(world):
    while not world.droppings:
        press(world)
    return world.droppings[0]


@pytest.mark.parametrize(("number", "at_once"), [(1, 3), (2, 4), (3, 5)])
def test_birds_cross_the_top_a_few_at_a_time(number, at_once):
    world = staged(number, birds=True).world
    places = []
    for _ in range(20):
        watch_birds(world, 1)
        places += [(bird.x, bird.y) for bird in world.flock.birds]
        assert len(world.flock.birds) <= at_once
    across, down = zip(*places, strict=True)
    assert len(world.flock.birds) == at_once
    assert min(across) < 10 < WIDTH - 10 < max(across)
    assert max(down) < GROUND / 4


def test_a_bird_squats_where_it_is_about_to_drop():
    seen = watch_birds(staged(birds=True).world, 30)
    squats = {(tick, event.x) for tick, event in seen if event.kind == "squat"}
    drops = {(tick - ticks(SQUAT), event.x) for tick, event in seen if event.kind == "drop"}
    assert len(drops) > 10
    assert drops <= squats


def test_droppings_are_irregular_in_shape():
    world = staged(3, birds=True).world
    shapes = set()
    for _ in range(12):
        shapes.add(first_dropping(world).shape)
        world.droppings.clear()
    assert len(shapes) > 2


def test_most_drops_are_over_a_target_that_is_still_there():
    world = staged(3, birds=True).world
    drops = [event.x for _, event in watch_birds(world, 60, spared=4) if event.kind == "drop"]
    assert 0.7 < mean(map(world.targets[4].under, drops)) < 1


@pytest.mark.parametrize(("number", "seconds"), [(1, 5), (2, 4), (3, 3)])
def test_droppings_fall_straight_down_and_faster_in_each_level(number, seconds):
    world = staged(number, birds=True).world
    dropping = first_dropping(world)
    x = dropping.x
    wait(world, 1)
    assert dropping.x == x
    assert (HORIZON - dropping.y) / dropping.speed == pytest.approx(seconds - 1, abs=0.05)


@pytest.mark.parametrize(("number", "gap"), [(1, 1.6), (2, 1.2), (3, 0.8)])
def test_drops_come_unevenly_and_more_often_in_each_level(number, gap):
    seen = watch_birds(staged(number, birds=True).world, 120)
    gaps = [(b - a) * DT for a, b in pairwise(tick for tick, e in seen if e.kind == "drop")]
    assert mean(gaps) == pytest.approx(gap, rel=0.1)
    assert max(gaps) > 2 * min(gaps)


@pytest.mark.parametrize("number", [1, 2, 3, 4, 9])
def test_three_targets_stand_on_each_side_of_the_cannon(number):
    targets = staged(number).world.targets
    assert PIVOT[0] == WIDTH / 2
    assert [target.x < PIVOT[0] for target in targets] == [True] * 3 + [False] * 3
    assert len({target.name for target in targets}) == 6


def test_targets_are_fresh_and_wider_in_each_level():
    casts = [staged(number).world.targets for number in (1, 2, 3)]
    assert len({target.name for cast in casts for target in cast}) == 18
    heads, food, cars = (cast[0].family for cast in casts)
    assert heads.width < food.width < cars.width


@pytest.mark.parametrize(
    ("pointer", "degrees"), [(ABOVE, 90), ((55.5, 40), 45), ((0, GROUND), 180), ((99, GROUND), 0)]
)
def test_the_barrel_follows_the_mouse_through_a_half_circle(world, pointer, degrees):
    press(world, at=pointer)
    assert math.degrees(world.cannon.angle) == pytest.approx(degrees)
    assert world.cannon.fireball is None


def test_a_click_fires_straight_through_its_point(world):
    press(world, "fire", at=(20, 30))
    path = []
    while ball := world.cannon.fireball:
        path.append((ball.x, ball.y))
        press(world, at=ABOVE)
    assert min(math.dist(place, (20, 30)) for place in path) < 0.7
    assert path[-1][0] < 2


def test_a_tap_turns_the_barrel_by_one_fine_step_however_it_is_reported(world):
    press(world, "left")
    assert world.cannon.angle == pytest.approx(math.pi / 2 + AIM_STEP)
    world.step([Input({"right"}, {"right"})])
    wait(world, 0.08, Input({"right"}))
    assert world.cannon.angle == pytest.approx(math.pi / 2)


def test_a_held_key_turns_the_barrel_ever_faster_up_to_the_stop(world):
    angles = [world.cannon.angle]
    for seconds in (0.2, 0.2, 2):
        wait(world, seconds, Input({"left"}))
        angles.append(world.cannon.angle)
    assert angles[2] - angles[1] > 3 * (angles[1] - angles[0]) > 0
    assert angles[3] == math.pi


def test_up_turns_towards_the_lowest_dropping_in_reach(world):
    hang(world, 10, 20)
    hang(world, PIVOT[0] + 10, HORIZON - 10)
    hang(world, PIVOT[0], HORIZON + 5)
    press(world, "lowest")
    assert math.degrees(world.cannon.angle) == pytest.approx(45)


def test_a_fireball_crosses_the_sky_in_six_tenths_of_a_second(world):
    press(world, "fire", at=ABOVE)
    wait(world, 0.55)
    assert world.cannon.fireball
    wait(world, 0.07)
    assert not world.cannon.fireball


def test_one_fireball_flies_at_a_time_and_cannot_burst_at_once(world):
    heard = [kinds(press(world, "fire")) for _ in range(ticks(0.15) + 2)]
    assert heard == [["fire"], *[[]] * (ticks(0.15) - 1), ["burst"], ["fire"]]


def test_a_burst_grows_and_burns_every_dropping_that_it_touches(world):
    press(world, "fire", at=ABOVE)
    wait(world, 0.3)
    ball = world.cannon.fireball
    near, far, beyond = (hang(world, ball.x + across, ball.y) for across in (5, -12, 14))
    press(world, "fire")
    assert world.droppings == [near, far, beyond]
    wait(world, 0.15)
    assert world.droppings == [far, beyond]
    wait(world, 0.5)
    assert (world.droppings, world.score, world.cannon.bursts) == ([beyond], 10, [])


def test_a_burst_never_harms_a_target(world):
    press(world, "fire", at=(0, HORIZON))
    wait(world, 0.15)
    assert kinds(press(world, "fire") + wait(world, 1)) == ["burst"]
    assert len(world.survivors) == 6


def test_a_fireball_burns_a_dropping_for_five_points(world):
    hang(world, 30, 20)
    assert kinds(press(world, "fire", at=(30, 20)) + wait(world, 1)) == ["fire", "burn"]
    assert (world.score, world.burned, world.droppings) == (5, 1, [])


def test_a_fireball_downs_a_bird_for_no_points(world):
    perch(world, 30, 10)
    assert kinds(press(world, "fire", at=(30, 10)) + wait(world, 1)) == ["fire", "down"]
    assert (world.score, world.flock.birds) == (0, [])


def test_a_dropping_takes_a_target_and_the_next_one_there_leaves_a_stain(world):
    target = world.targets[1]
    hang(world, target.x, 40, speed=20)
    hang(world, target.x, 30, speed=20)
    assert kinds(wait(world, 2)) == ["squelch", "stain"]
    assert target not in world.survivors
    assert (len(world.survivors), world.stains) == (5, [target.x])


def test_a_dropping_soils_only_the_higher_of_two_cars_under_it():
    world = staged(3).world
    hang(world, 15, 40, speed=20)
    assert [event.text for event in wait(world, 2)] == [world.targets[1].name]


def test_twenty_burns_win_the_level_and_each_target_left_scores_25(world):
    soil(world, *world.targets[:2])
    for _ in range(20):
        assert world.phase is Phase.PLAY
        hang(world, 30, 20)
        press(world, "fire", at=(30, 20))
        wait(world, 0.8)
    assert (world.phase, world.score) == (Phase.WON, 20 * 5 + 4 * 25)


@pytest.mark.parametrize(("number", "birds"), [(1, 12), (2, 16), (3, 20)])
def test_downing_every_bird_wins_the_level(number, birds):
    world = staged(number, birds=True).world
    events = []
    while world.phase is Phase.PLAY:
        world.droppings.clear()
        mark = next(((b.x, b.y) for b in world.flock.birds if b.squatted == 1), None)
        events += press(world, "fire", at=mark) if mark else press(world)
    assert (world.phase, kinds(events).count("down")) == (Phase.WON, birds)


def test_the_last_bird_wins_nothing_until_the_sky_is_clear(world):
    world.flock.waiting = 0
    hang(world, PIVOT[0], GROUND - 10, speed=10)
    wait(world, 0.9)
    assert world.phase is Phase.PLAY
    wait(world, 0.2)
    assert (world.phase, world.score) == (Phase.WON, 150)


def test_the_nuke_burns_every_dropping_once_a_level(world):
    for x in (5, 40, 85):
        hang(world, x, 30)
    assert kinds(press(world, "nuke")) == ["nuke", "burn", "burn", "burn"]
    assert (world.burned, world.score) == (3, 15)
    hang(world, 5, 30)
    assert press(world, "nuke") == []
    world.set_level(2)
    hang(world, 5, 30)
    assert "nuke" in kinds(press(world, "nuke"))


def test_the_nuke_is_not_spent_on_a_clear_sky(world):
    assert press(world, "nuke") == []
    assert world.has_nuke


def test_splash_screens_open_the_game_and_open_and_close_each_level_by_themselves():
    world = new_match().world
    shown = [world.phase.value]
    while world.phase is not Phase.CHOICE:
        world.burned = 20
        shown += [kind for kind in kinds(press(world)) if kind != "bonus"]
    assert shown == ["title", *["opening", "play", "won", "closing"] * 3, "choice"]


@pytest.mark.parametrize("control", ["fire", "start", "left"])
@pytest.mark.parametrize("phase", [Phase.TITLE, Phase.OPENING, Phase.CLOSING])
def test_a_key_moves_a_splash_screen_on(phase, control):
    world = staged(phase=phase).world
    wait(world, 1)
    assert world.phase is phase
    press(world, control)
    assert world.phase is not phase
    assert world.cannon.fireball is None


def test_a_late_shot_does_not_skip_the_closing_screen():
    world = staged(phase=Phase.CLOSING).world
    wait(world, 0.9, Input(pressed={"fire"}))
    assert world.phase is Phase.CLOSING


def test_banking_ends_the_game_with_the_score():
    world = staged(3, Phase.CHOICE).world
    world.score = 700
    wait(world, 60)
    assert not world.over
    press(world, "bank")
    (result,) = world.results()
    assert (world.over, result.score, result.details["Ending"]) == (True, 700, "Banked")


def test_risking_brings_a_level_with_washing_and_then_the_choice_again():
    world = staged(3, Phase.CHOICE).world
    for number in (4, 5):
        wait(world, 1)
        press(world, "risk")
        assert (world.phase, world.level.number) == (Phase.OPENING, number)
        assert WASHING in [target.family for target in world.targets]
        world.burned = 20
        wait(world, 12)
        assert world.phase is Phase.CHOICE


def test_every_level_is_harder_than_the_last():
    for easier, harder in pairwise(map(level, range(1, 30))):
        assert harder.fall < easier.fall
        assert harder.gap < easier.gap
        assert harder.birds > easier.birds


def test_the_choice_waits_for_a_ceasefire_and_fire_never_makes_it():
    world = staged(3, Phase.CHOICE).world
    for _ in range(10):
        press(world, "fire", "bank", "risk")
        wait(world, 0.7)
        assert not world.choosing
    wait(world, 0.4)
    wait(world, 1, Input(pressed={"fire", "start", "left", "right", "lowest", "nuke"}))
    assert world.choosing
    assert not world.over


def test_losing_every_target_drains_the_counter_and_ends_the_game(world):
    world.score = 300
    soil(world, *world.targets)
    assert world.results()[0].score == 0
    counts = []
    while not world.over:
        counts.append(world.counter)
        press(world, "fire")
    assert world.phase is Phase.SPLAT
    assert counts == sorted(counts, reverse=True)
    assert set(counts) == set(range(0, 301, 5))
    assert world.results()[0].headline == "SPLAT!"


def test_lost_games_rank_below_banked_ones_by_level_and_then_by_droppings_burned():
    def rank(number, burned, lost):
        world = staged(number).world
        world.score, world.total_burned = 75 + 5 * burned, burned
        soil(world, *world.targets[: 6 * lost])
        (result,) = world.results()
        return result.score, *result.tiebreak

    assert rank(3, 0, False) > rank(7, 10, True) > rank(6, 99, True) > rank(6, 98, True)


def test_a_wall_of_bursts_over_one_target_does_not_hold_for_ever():
    world = staged(14, birds=True).world
    wait(world, 30, Input(pressed={"fire"}, pointer=(60, 47)))
    assert not world.survivors
