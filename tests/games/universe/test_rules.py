from collections import defaultdict
from functools import cache
from itertools import pairwise

import pytest

from termarcade.engine.controls import Input, Kind
from termarcade.engine.options import Refusal
from termarcade.engine.units import DT, ticks
from termarcade.games.universe import GAME
from termarcade.games.universe.bodies import HEIGHT, WIDTH
from termarcade.games.universe.destroyer import HULL, SPEED, Bolt
from termarcade.games.universe.federation import PLANET, STAR, STARSHIP, Shot
from termarcade.games.universe.packages import (
    BLACK_HOLE_GUN,
    EXTINCTION,
    LASER,
    MAINTAINING,
    UPGRADE,
)
from tests.games.universe.staging import (
    USE,
    empty,
    hand_over,
    holding,
    kinds,
    new_match,
    play,
    shoot_at,
)

FIRE = holding("fire")


@cache
def arrivals(stage=0):
    """The second at which each thing appears, over ten minutes."""
    world = new_match().world
    world.stage = stage
    times = defaultdict(list)
    for _ in range(ticks(600)):
        play(world, 0)
        for thing in [e.kind for e in world.enemies] + [p.cargo for p in world.packages]:
            times[thing].append(world.tick * DT)
        world.enemies.clear()
        world.packages.clear()
    return times


def test_each_player_has_their_own_keys_and_moving_and_firing_latch_apart():
    controls = {control.name: control for control in GAME.controls}
    assert {name: control.keys for name, control in controls.items()} == {
        "up": ("up", "w"),
        "left": ("left", "a"),
        "down": ("down", "s"),
        "right": ("right", "d"),
        "fire": ("p mouse1", "space"),
        "use": ("o", "r"),
    }
    assert [name for name, c in controls.items() if c.kind is not Kind.LATCH] == ["use"]
    assert controls["fire"].group != controls["left"].group


def test_a_diagonal_is_no_faster_and_the_edges_hold():
    world, ship = empty()
    start = complex(ship.x, ship.y)
    play(world, 0.5, holding("up", "left"))
    assert abs(complex(ship.x, ship.y) - start) == pytest.approx(SPEED / 2)
    play(world, 4, holding("down", "right"))
    assert WIDTH - 6 < ship.x < WIDTH and HEIGHT - 6 < ship.y < HEIGHT


@pytest.mark.parametrize("trigger", [FIRE, Input(pressed={"fire"})], ids=["held", "hammered"])
def test_the_gun_fires_six_shots_a_second(trigger):
    world, _ = empty()
    assert kinds(play(world, 2, trigger)) == ["fire"] * 12
    assert not play(world, 1)


def test_the_hull_takes_twelve_shots():
    world, ship = empty()
    for _ in range(11):
        shoot_at(world, ship)
        play(world, 0.5)
    assert not world.over
    assert kinds(shoot_at(world, ship)) == ["destroyed"]
    assert world.over


@pytest.mark.parametrize(("kind", "hull"), [(STARSHIP, 10), (PLANET, 8), (STAR, 0)])
def test_ramming_costs_hull_and_destroys_the_enemy_for_no_points(kind, hull):
    world, ship = empty()
    world.launch(kind, ship.x, ship.y)
    assert kind.name in kinds(play(world, 0))
    assert (ship.hull, ship.score, world.kills) == (hull, 0, 0)
    assert not world.enemies and not world.holes


def test_half_a_second_of_grace_follows_a_hit():
    world, ship = empty()
    for _ in range(ticks(0.5)):
        shoot_at(world, ship)
    assert ship.hull == HULL - 1
    shoot_at(world, ship)
    assert ship.hull == HULL - 2


def test_two_players_move_and_fire_at_once_and_cannot_hurt_each_other():
    world, one, two = empty(2)
    two.x, two.y = one.x, one.y - 20
    one.laser = ticks(1)
    play(world, 1, FIRE)
    events = play(world, 0.45, holding("up", "fire"), holding("down", "fire"))
    assert one.y < two.y
    assert {event.seat for event in events} == {0, 1}
    assert one.hull == two.hull == HULL


def test_two_players_have_their_own_hull_score_and_packages():
    world, one, two = empty(2)
    shoot_at(world, one)
    hand_over(world, two, LASER)
    world.launch(PLANET, two.x, 20)
    play(world, 1, FIRE, FIRE)
    assert (one.hull, one.score, one.weapon) == (11, 0, None)
    assert (two.hull, two.score, two.weapon) == (12, 3, LASER)


def test_a_pair_plays_until_both_are_destroyed_and_shares_one_result():
    world, one, two = empty(2)
    one.score, two.score = 5, 7
    world.launch(STAR, one.x, one.y)
    play(world, 0)
    assert not play(world, 1, FIRE)
    assert not world.over
    world.launch(STAR, two.x, two.y)
    play(world, 0)
    (result,) = world.results()
    assert (world.over, result.score, result.seats) == (True, 12, (0, 1))
    assert tuple(result.details) == GAME.columns


def test_pairs_have_their_own_board():
    assert [GAME.setup(options).board for options in GAME.standard] == ["solo", "pair"]
    assert len(GAME.setup(GAME.lineup(2, 2)).seats) == 2
    with pytest.raises(Refusal, match="one of 1, 2"):
        GAME.setup({"players": "3"})


@pytest.mark.parametrize(("kind", "shots"), [(STARSHIP, 1), (PLANET, 3), (STAR, 6)])
def test_an_enemy_is_worth_as_many_points_as_it_takes_shots(kind, shots):
    world, ship = empty()
    enemy = world.launch(kind, 20, 20)
    for _ in range(shots):
        assert world.enemies and not ship.score
        world.bolts.append(Bolt(enemy.x, enemy.y + 2))
        play(world, 0)
    assert (world.enemies, world.bolts, ship.score) == ([], [], shots)
    assert world.kills == (kind is STARSHIP)


@pytest.mark.parametrize("kind", [STARSHIP, PLANET, STAR])
def test_enemies_fall_straight_and_leave_without_harm(kind):
    world, ship = empty()
    enemy = world.launch(kind, 10, 0)
    assert not play(world, 12)
    assert (enemy.x, world.enemies, world.shots, ship.hull) == (10, [], [], HULL)


def test_a_starship_fires_every_one_to_three_seconds():
    world, _ = empty()
    starship, times = world.launch(STARSHIP, 10, 10), []
    for _ in range(ticks(40)):
        starship.y = 10
        play(world, 0)
        times += [world.tick] * len(world.shots)
        world.shots.clear()
    assert len(times) > 13
    assert all(ticks(1) <= b - a <= ticks(3) for a, b in pairwise(times))


@pytest.mark.parametrize(
    ("stage", "kills", "speed"), [(1, 50, 1.25), (2, 200, 1.5), (3, 500, 1.8), (4, 1000, 2.2)]
)
def test_a_step_speeds_up_the_starships_and_repairs_the_hulls(stage, kills, speed):
    world, one, two = empty(2)
    world.stage, world.kills, one.hull, two.hull = stage - 1, kills - 2, 3, 5
    world.kill(world.launch(STARSHIP, 9, 9), seat=0)
    assert not play(world, 0)
    world.kill(world.launch(STARSHIP, 9, 9), seat=1)
    starship = world.launch(STARSHIP, 9, 0)
    assert kinds(play(world, 0)) == ["step"]
    starship.y = 0
    play(world, 1)
    assert starship.y == pytest.approx(STARSHIP.speed * speed)
    assert one.hull == two.hull == HULL


def test_a_step_does_not_revive_a_destroyed_player():
    world, one, _ = empty(2)
    world.launch(STAR, one.x, one.y)
    world.kills = 50
    assert "step" in kinds(play(world, 0))
    assert one.hull == 0


@pytest.mark.parametrize(("stage", "interval"), list(enumerate([1, 0.8, 0.6, 0.45, 0.35])))
def test_starships_appear_sooner_at_each_step(stage, interval):
    assert len(arrivals(stage)[STARSHIP]) / 600 == pytest.approx(1.2 / interval, rel=0.06)


def test_starships_come_singly_and_in_formations():
    times = arrivals()[STARSHIP]
    assert {times.count(time) for time in times} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    ("thing", "shortest", "longest"),
    [
        (PLANET, 4, 6),
        (STAR, 12, 18),
        (UPGRADE, 20, 30),
        (LASER, 20, 40),
        (BLACK_HOLE_GUN, 40, 60),
        (EXTINCTION, 60, 120),
    ],
)
def test_each_thing_arrives_on_its_own_random_timer(thing, shortest, longest):
    waits = {round(b - a, 2) for a, b in pairwise([0, *arrivals()[thing]])}
    assert len(waits) > 3
    assert shortest <= min(waits) and max(waits) <= longest


def test_a_star_collapses_into_a_black_hole_that_feeds_the_score_for_four_seconds():
    world, _, two = empty(2)
    world.kill(world.launch(STAR, 20, 30), two.seat)
    world.launch(STARSHIP, 28, 15)
    world.launch(PLANET, 12, 15)
    world.shots.append(Shot(26, 15))
    play(world, 1.5)
    assert (world.enemies, world.shots, two.score, world.kills) == ([], [], 10, 1)
    play(world, 2.4)
    assert world.holes[0].y > 35
    play(world, 0.1)
    assert not world.holes


def test_a_black_hole_only_tugs_at_the_destroyer():
    world, ship = empty()
    start = ship.x
    world.kill(world.launch(STAR, start + 8, ship.y), ship.seat)
    play(world, 1)
    assert ship.x > start + 5
    play(world, 0.6, holding("left"))
    assert ship.x < start - 8 and ship.hull == HULL


def test_an_upgrade_gives_two_more_guns_for_ten_seconds():
    world, ship = empty()
    hand_over(world, ship, UPGRADE)
    world.timetable.clear()
    for wait, guns in ((9.5, 3), (1, 1)):
        play(world, wait)
        play(world, 0, FIRE)
        assert len(world.bolts) == guns


@pytest.mark.parametrize("cargo", [UPGRADE, MAINTAINING])
def test_a_package_caught_during_an_upgrade_adds_ten_seconds(cargo):
    world, ship = empty()
    ship.upgrade = ticks(4) + 1
    hand_over(world, ship, cargo)
    assert ship.upgrade == ticks(14)


def test_one_maintaining_package_drops_during_each_upgrade():
    world, ship = empty()
    hand_over(world, ship, UPGRADE)
    play(world, 5)
    assert [package.cargo for package in world.packages] == [MAINTAINING]
    assert not world.timetable
    assert MAINTAINING not in arrivals()


def test_maintaining_caught_too_late_is_kept_for_the_next_upgrade():
    world, ship = empty()
    hand_over(world, ship, MAINTAINING)
    assert not ship.upgrade
    hand_over(world, ship, UPGRADE)
    assert (ship.upgrade, ship.spares) == (ticks(20), 0)


def test_a_weapon_is_kept_until_its_key_is_pressed():
    world, ship = empty()
    assert not play(world, 0, USE)
    hand_over(world, ship, LASER)
    play(world, 30, FIRE)
    assert (ship.weapon, ship.laser) == (LASER, 0)
    assert kinds(play(world, 0.1, USE)) == ["laser"]
    assert ship.weapon is None


@pytest.mark.parametrize(("common", "rare"), list(pairwise([LASER, BLACK_HOLE_GUN, EXTINCTION])))
def test_a_commoner_weapon_never_replaces_a_rarer_one(common, rare):
    world, ship = empty()
    for cargo in (common, rare, common):
        hand_over(world, ship, cargo)
    assert ship.weapon is rare
    assert [package.cargo for package in world.packages] == [common]


def test_three_laser_beams_pierce_and_follow_the_ship_for_five_seconds():
    world, ship = empty()
    ship.weapon = LASER
    for x in (-10, 0, 10):
        for y in (5, 25):
            world.launch(STARSHIP, ship.x + x, y)
    world.launch(PLANET, 10, 0)
    play(world, 0.1, USE)
    assert (ship.score, world.kills) == (6, 6)
    play(world, 4.7, holding("left"))
    assert ship.score == 9 and ship.laser
    play(world, 0.3)
    assert not ship.laser


def test_the_black_hole_gun_sweeps_the_width_of_the_field_for_four_seconds():
    world, ship = empty()
    ship.weapon = BLACK_HOLE_GUN
    for x in range(5, WIDTH, 6):
        world.launch(STARSHIP, x, 10)
    play(world, 3.9, USE)
    assert (len(world.holes), ship.score, world.kills) == (3, 13, 13)
    play(world, 0.1)
    assert not world.holes


def test_instant_extinction_kills_everything_on_the_screen_at_once():
    world, ship = empty()
    ship.weapon = EXTINCTION
    for kind, x, y in ((STARSHIP, 5, 70), (PLANET, 40, 3), (STAR, 70, 30)):
        world.launch(kind, x, y)
    unseen = world.launch(STARSHIP, 20, -15)
    play(world, 0, USE)
    assert (world.enemies, ship.score, world.kills) == ([unseen], 10, 1)
