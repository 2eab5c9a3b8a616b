"""Whole matches between bots: what must hold under any settings, and how well the bots play."""

from collections import Counter
from math import radians
from random import Random

import pytest

from benchmarks.duels import duels
from benchmarks.scenes.tanks import busiest, possession, unlimited
from termarcade.engine.geometry import angle_to, images, shortest, unit
from termarcade.engine.match import Match
from termarcade.engine.units import ticks
from termarcade.games.tanks import GAME, motion
from termarcade.games.tanks.lineup import MOST_FENCES, MOST_PROJECTILES
from termarcade.games.tanks.powers import Ghost, Switcher
from termarcade.games.tanks.projectiles import Projectile
from tests.games.tanks.ground import Ground, hold, lines, setup_of
from tests.watching import Viewer

GRADES = ("easy", "normal", "hard")


def wild_match(seed):
    """Settings from the ends of their ranges as often as from the middle, and many pickups."""
    pick = Random(seed).choice
    side = pick((200, 1000, 1000, 10_000))
    settings = {
        "Players": pick((2, 3, 4)),
        "ShotLimit": pick((-1, 0, 1, 3)),
        "FenceLimit": pick((-1, 1, 3, 8)),
        "ShotTimeLimit": pick((-1, 0, 2000, 10_000)),
        "FenceTimeLimit": pick((-1, 500, 10_000)),
        "EndingDelay": pick((0, 3000)),
        "FreezeTime": pick((0, 100)),
        "ScreenWidth": side,
        "ScreenHeight": side,
        "TankScale": min(side / 128, pick((0.25, 2, 2, 10))),
        "PickupTime": pick((100, 100, 700)),
        "PickupDuration": pick((0, 3000, 10_000, 10_000)),
        "SuddenDeathAfter": pick((0, 3, 8)),
        "TankSpeed": pick((0.1, 5, 5, 50)),
        "BulletSpeed": pick((0.1, 10, 10, 100)),
        "BlastRadius": pick((0.1, 2, 50)),
        "SpeedBoostFactor": pick((0.1, 2, 10)),
        "TeamStatus": pick(("None", "Shield", "Ghost")),
        "Selfish": pick((True, False)),
        **{f"Player{number}TeamString": pick(("", "a", "b")) for number in (1, 2, 3, 4)},
    }
    seats = {f"seat{number + 1}": pick(GRADES) for number in range(settings["Players"])}
    return Match(GAME, setup_of(lines(settings), **seats), seed)


def crosses(start, end, fence):
    """Whether a straight move passes from one side of a fence's middle line to the other."""
    a, b = ((place - fence.start) / (fence.end - fence.start) for place in (start, end))
    if a.imag * b.imag >= 0:
        return False
    return 0 <= a.real + (b.real - a.real) * a.imag / (a.imag - b.imag) <= 1


@pytest.fixture
def no_tunnelling(monkeypatch):
    """Checks every straight stretch that a tank or projectile moves. Counts those near a fence."""
    checked = Counter()

    def watch(name):
        move = getattr(motion, name)

        def watched(arena, body, *rest):
            moving.append((arena, body))
            move(arena, body, *rest)
            moving.pop()

        monkeypatch.setattr(motion, name, watched)

    def set_place(body, name, value):
        if name == "at" and moving and moving[-1][1] is body:
            arena = moving[-1][0]
            if not (arena.device and value in arena.device.places):
                check(arena, body, value)
        object.__setattr__(body, name, value)

    def check(arena, body, end):
        side, shot = arena.terms.side, isinstance(body, Projectile)
        move = end - body.at if shot else shortest(end - body.at, side)
        for fence in arena.fences:
            if fence.gone or (fence.admits(body.owner) if shot else body.passes(fence.owner)):
                continue
            checked[shot] += 1
            for start in (body.at,) if shot else (body.at, end - move):
                assert not crosses(start, start + move, fence)

    moving = []
    watch("fly")
    watch("drive")
    monkeypatch.setattr(motion.Tank.__base__, "__setattr__", set_place, raising=False)
    return checked


def check_board(arena):
    terms = arena.terms
    assert len(arena.projectiles) <= MOST_PROJECTILES
    assert len(arena.fences) <= MOST_FENCES
    for body in arena.projectiles + arena.tanks:
        assert max(abs((body.at - arena.centre).real), abs((body.at - arena.centre).imag)) <= (
            terms.side / 2 + 1e-6
        )
    for tank in arena.tanks:
        assert min(arena.shots_left(tank), arena.fences_left(tank)) >= 0
    for tank in arena.living():
        for fence in arena.fences:
            room = min(map(fence.clearance, images(tank.at, tank.radius, terms.side)))
            assert room > tank.radius - 1e-3 or tank.passes(fence.owner)
    assert arena.now <= terms.sudden_death_after + ticks(20) + terms.ending_delay


@pytest.mark.parametrize("seed", range(24))
def test_limits_fences_and_the_deadline_hold_under_any_settings(seed, no_tunnelling):
    match = wild_match(seed)
    viewer = Viewer(match, *Random(seed).choice(((80, 24), (120, 40))))
    while match.ticks < 500 or not match.world.arena.over:
        match.step()
        check_board(match.world.arena)
        if match.ticks % 25 == 0:
            viewer.draw()
        if match.world.over:
            break
    assert match.world.results()


@pytest.mark.parametrize("seed", range(8))
def test_nothing_passes_or_sticks_in_a_thicket_of_fences_at_twenty_times_the_speed(
    seed, no_tunnelling
):
    random = Random(seed)
    ground = Ground(seed, TankSpeed=random.choice((5, 50)), BulletSpeed=random.choice((10, 100)))
    ground.match.seats = [ground.match.bot(seat) for seat in range(4)]

    def anywhere():
        return complex(random.uniform(0, 1000), random.uniform(0, 1000))

    for _ in range(12):
        ground.fence(anywhere(), 1j ** random.uniform(0, 4))
        ground.shot(anywhere(), 1j ** random.uniform(0, 4))
    for body in ground.tanks + ground.arena.projectiles:
        body.rush_until = body.grace_until = 1000
    ground.arena.terms = ground.arena.terms._replace(fence_limit=20)
    for _ in range(100):
        ground.run()
        check_board(ground.arena)
    for shot in ground.arena.projectiles:
        assert all(fence.clearance(shot.at) > 0 for fence in ground.arena.fences[:12])
    assert min(no_tunnelling[True], no_tunnelling[False]) > 100


def test_the_same_seed_gives_the_same_game_at_every_window_size():
    def story(size):
        match = Match(GAME, setup_of("PickupTime=500\nSuddenDeathAfter=5"), 7)
        viewer = Viewer(match, *size)
        for _ in range(60):
            match.run(match.ticks + 15)
            viewer.draw()
        return viewer.events, [tank.at for tank in match.world.arena.tanks]

    assert story((80, 24)) == story((120, 40)) == story((220, 60))


def test_hard_beats_easy_at_least_four_times_in_five():
    assert duels("hard", "easy", 60).won >= 48


def test_a_normal_bot_kills_its_opponent_more_often_than_itself():
    record = duels("normal", "normal", 30)
    assert record.kills > record.own_goals


def against_a_bot(grade="hard", seed=0, **settings):
    """The bot drives the first tank, and the other stands still."""
    ground = Ground(seed, seats={"players": 2, "seat1": grade}, **settings)
    ground.match.seats[0] = ground.match.bot(0)
    return ground


def test_a_bot_dodges_but_only_after_a_humans_reaction_time():
    def survives(distance):
        ground = against_a_bot(ShotLimit=0, FenceLimit=0)
        ground.kill(1)
        ground.run(0.5)
        ground.shot(ground.me.at + distance, -1, ground.foe)
        ground.run(1.2)
        return ground.me.alive

    assert survives(400)
    assert not survives(120)


def test_a_bot_leads_a_moving_target():
    ground = against_a_bot()
    ground.match.seats[1] = lambda: hold("forward")
    ground.put(ground.foe, 100 + 200j)
    while not ground.arena.projectiles:
        ground.run()
    (shot,) = ground.arena.projectiles
    assert angle_to(unit(ground.foe.at - ground.me.at), shot.heading) > radians(10)


def test_a_bot_banks_a_shot_round_a_fence():
    ground = against_a_bot(TankSpeed=0.1)
    ground.put(ground.me, 300 + 150j)
    ground.put(ground.foe, 700 + 150j)
    ground.fence(500 + 150j)
    ground.run(5)
    assert ground.seen("bounce")[0].y == pytest.approx(0)
    assert ground.alive() == [0]


@pytest.mark.parametrize("grade", GRADES)
def test_a_bot_fetches_pickups_and_uses_its_instant_when_dead(grade):
    ground = against_a_bot(grade, ShotLimit=0, EndingDelay=60_000)
    ground.drop(Switcher(), 300 + 400j)
    ground.drop(Ghost(), 400 + 400j)
    ground.run(4)
    assert not ground.arena.pickups
    ground.me.timed.until = 0
    ground.run()
    ground.kill(0)
    ground.run(15)
    assert ground.alive() == [0]


def test_a_bot_with_no_shots_fences_itself_against_a_tank_that_faces_it():
    ground = against_a_bot(TankSpeed=0.1, ShotLimit=1)
    ground.put(ground.foe, 600 + 500j, -1)
    ground.shot(900 + 100j, 1j, ground.me).counted = True
    ground.run(0.5)
    assert ground.seen("fence")


@pytest.mark.parametrize("scene", [busiest, possession, lambda seed: unlimited(seed, 300)])
def test_the_benchmark_scenes_stay_busy(scene):
    match = scene(1)
    match.run(match.ticks + 5)
    for _ in range(6):
        assert len(match.world.arena.projectiles) >= 300
        match.run(match.ticks + 99)
    assert match.world.round == 1
