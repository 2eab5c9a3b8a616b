"""Tanks, bullets, fences, pickups and teams."""

from cmath import phase, rect
from math import degrees, radians

import pytest
from pytest import approx

from termarcade.games.tanks import GAME
from termarcade.games.tanks.fences import AbsorbingFence, ElectricFence, OneWayFence
from termarcade.games.tanks.lineup import MOST_FENCES, MOST_PICKUPS, MOST_PROJECTILES
from termarcade.games.tanks.powers import (
    Ammo,
    Deflector,
    Fencing,
    Ghost,
    Minimize,
    Roulette,
    Tripler,
)
from termarcade.games.tanks.projectiles import HomingBullet, Missile
from tests.games.tanks.ground import Ground, hold, tap

PAIRS = {f"Player{number}TeamString": team for number, team in enumerate("aabb", 1)}


def test_each_tank_starts_in_its_own_corner_facing_the_centre():
    tanks = Ground(parked=False).tanks
    assert {tank.at for tank in tanks} == {120 + 120j, 880 + 120j, 120 + 880j, 880 + 880j}
    for tank in tanks:
        assert tank.at + tank.heading * abs(500 + 500j - tank.at) == approx(500 + 500j)


def test_the_four_default_sets_of_keys_share_none_and_need_no_numpad():
    keys = [key for control in GAME.controls for seat in control.keys for key in seat.split()]
    assert [len(control.keys) for control in GAME.controls] == [4] * 6
    assert len(set(keys)) == len(keys)
    assert not any(key.isdigit() or key.startswith("numpad") for key in keys)


def test_a_tank_crosses_a_fifth_of_the_board_in_a_second_either_way():
    ground = Ground()
    ground.run(1, hold("forward"))
    assert ground.me.at == approx(400 + 500j)
    ground.run(0.5, hold("back"))
    assert ground.me.at == approx(300 + 500j)


def test_a_tap_turns_a_thirty_second_of_a_circle_and_a_hold_turns_smoothly():
    ground = Ground()
    ground.press("right")
    assert degrees(phase(ground.me.heading)) == approx(11.25)
    ground.run(0.5, hold("left"))
    assert degrees(phase(ground.me.heading)) == approx(11.25 - 90)


def test_four_tanks_drive_and_shoot_at_once():
    ground = Ground(parked=False)
    starts = [tank.at for tank in ground.tanks]
    ground.keys = dict.fromkeys(range(4), hold("forward", "shoot"))
    ground.match.step()
    assert all(tank.at != start for tank, start in zip(ground.tanks, starts, strict=True))
    assert [shot.owner for shot in ground.arena.projectiles] == ground.tanks


def test_tanks_wrap_round_the_edges_and_pass_through_each_other():
    ground = Ground()
    ground.put(ground.foe, 100 + 500j)
    ground.run(1.5, hold("back"))
    assert ground.me.at == approx(900 + 500j)
    assert ground.foe.at == 100 + 500j


def test_a_tank_that_is_crossing_an_edge_can_be_hit_on_either_side():
    ground = Ground()
    ground.put(ground.me, 5 + 500j)
    ground.shot(985 + 400j, 1j)
    ground.run(0.3)
    assert not ground.me.alive


def test_projectiles_bounce_off_the_edges_like_light():
    ground = Ground()
    shot = ground.shot(500 + 100j, rect(1, radians(-30)))
    ground.run(1)
    assert shot.heading == approx(rect(1, radians(30)))
    assert shot.at == approx(500 + 100j + 400 * shot.heading.real)


def test_a_tank_may_have_three_shots_out_and_each_lasts_ten_seconds():
    ground = Ground()
    ground.me.grace_until = 10_000
    ground.run(9.9, hold("shoot"))
    assert len(ground.seen("shot")) == len(ground.arena.projectiles) == 3
    ground.run(0.7)
    assert not ground.arena.projectiles
    ground.press("shoot")
    assert len(ground.arena.projectiles) == 1


def test_the_rate_of_fire_does_not_depend_on_how_keys_repeat():
    held, hammered = Ground(ShotLimit=-1), Ground(ShotLimit=-1)
    held.run(1, hold("shoot"))
    hammered.run(1, tap("shoot"))
    assert len(held.seen("shot")) == len(hammered.seen("shot")) == 5


def test_your_own_bullet_kills_you_once_it_has_bounced():
    ground = Ground()
    ground.press("shoot")
    ground.run(3.5)
    assert ground.me.alive
    ground.run(1)
    (death,) = ground.seen("death")
    assert (death.seat, death.value, death.text) == (0, 0, "Bullet")


@pytest.mark.parametrize(("wait", "survives"), [(0, True), (1, False)])
def test_overtaking_your_own_bullet_kills_you_only_if_it_had_cleared_you(wait, survives):
    ground = Ground(BulletSpeed=1)
    ground.press("shoot")
    ground.run(wait)
    ground.run(1, hold("forward"))
    assert ground.me.alive == survives


def test_a_fence_lies_across_the_heading_just_ahead():
    ground = Ground()
    ground.press("place")
    (fence,) = ground.arena.fences
    assert fence.start.real == fence.end.real == approx(257.6)
    assert fence.start.imag + fence.end.imag == approx(1000)


def test_a_tank_may_have_three_fences_and_each_lasts_ten_seconds():
    ground = Ground()
    ground.run(9.9, tap("place"))
    assert len(ground.seen("fence")) == len(ground.arena.fences) == 3
    ground.run(0.7)
    assert not ground.arena.fences


@pytest.mark.parametrize("speed", [1, 5, 50])
@pytest.mark.parametrize("rushing", [False, True])
def test_a_fence_stops_tanks_and_deflects_projectiles_at_any_speed(speed, rushing):
    ground = Ground(TankSpeed=speed, BulletSpeed=2 * speed, TankScale=0.5)
    fence = ground.fence(230 + 500j)
    shot = ground.shot(900 + 500j, -1)
    ground.me.rush_until = shot.rush_until = 1000 * rushing
    for _ in range(60):
        ground.run(0, hold("forward"))
        assert ground.me.at.real < fence.at.real < shot.at.real
    assert fence.clearance(ground.me.at) == approx(ground.me.radius)
    assert not shot.gone


def test_a_fence_stops_a_tank_that_is_coming_round_the_edge():
    ground = Ground()
    ground.fence(990 + 500j)
    ground.run(2, hold("back"))
    assert ground.me.at == approx(31.6 + 500j)


def test_a_tank_slides_along_a_slanting_fence():
    ground = Ground()
    ground.fence(300 + 500j, rect(1, radians(45)))
    ground.run(2, hold("forward"))
    assert ground.me.at.real > 400
    assert ground.me.at.imag < 450


def test_a_fence_laid_on_a_tank_pushes_it_out():
    ground = Ground()
    fence = ground.fence(ground.me.at + 5)
    ground.run()
    assert fence.clearance(ground.me.at) == approx(ground.me.radius)


def test_fences_give_way_to_a_tank_that_grows_between_them():
    ground = Ground(FenceTimeLimit=-1)
    ground.give(Minimize())
    ground.fence(ground.me.at + 25)
    ground.fence(ground.me.at - 25)
    ground.run(9.9)
    assert len(ground.arena.fences) == 2
    ground.run(0.2)
    assert not ground.arena.fences


def test_a_one_way_fence_passes_only_its_owners_shots():
    ground = Ground()
    ground.give(Fencing(OneWayFence))
    ground.press("place")
    ground.press("shoot")
    theirs = ground.shot(400 + 500j, -1, ground.foe)
    ground.run(0.6)
    assert [shot.heading for shot in ground.arena.projectiles] == approx([1, 1])
    assert theirs.at.real > 260
    assert ground.me.alive


def test_an_absorbing_fence_swallows_shots():
    ground = Ground()
    ground.fence(500 + 500j, kind=AbsorbingFence)
    ground.shot(400 + 500j, kind=Missile)
    ground.run(0.5)
    assert (ground.arena.projectiles, ground.arena.blasts) == ([], [])
    assert ground.arena.fences


@pytest.mark.parametrize("owner", [0, 1])
def test_an_electric_fence_kills_other_tanks_that_touch_it(owner):
    ground = Ground()
    ground.fence(300 + 500j, owner=ground.tanks[owner], kind=ElectricFence)
    ground.run(1, hold("forward"))
    assert [death.text for death in ground.seen("death")] == ["Electric fence"] * owner


def test_a_fence_pickup_changes_one_fence_and_waits_while_you_have_none_left():
    ground = Ground(FenceLimit=1, FenceTimeLimit=1000)
    ground.press("place")
    ground.give(Fencing(ElectricFence))
    names = []
    for _ in range(3):
        ground.run(0.3)
        ground.press("place")
        names += [fence.name for fence in ground.arena.fences]
        ground.run(0.8)
    assert names == ["Fence", "Electric fence", "Fence"]


def test_a_pickup_appears_every_five_seconds_and_lasts_ten():
    ground = Ground(PickupTime=5000, seed=1)
    counts = []
    for seconds in (4.9, 0.2, 5, 4.8, 0.2):
        ground.run(seconds)
        counts.append(len(ground.arena.pickups) + bool(ground.arena.device))
    assert counts == [0, 1, 2, 2, 2]


def test_a_tank_has_three_slots_and_leaves_a_pickup_whose_slot_is_full():
    ground = Ground()
    for power in (Deflector(), Tripler(), Ammo(Missile), Roulette(), Ghost(), Ammo(HomingBullet)):
        ground.give(power)
    carried = [power.name for power in (ground.me.instant, ground.me.timed, ground.me.ammo)]
    assert carried == ["Deflector", "Tripler", "Missile"]
    assert len(ground.arena.pickups) == 3


def test_the_board_has_a_cap_on_everything_and_drops_the_oldest():
    ground = Ground(FenceLimit=-1, FenceTimeLimit=-1, PickupTime=100, PickupDuration=60_000)
    for tank in ground.tanks:
        ground.put(tank, 10 + 10j)
    ground.run(15, tap("place"))
    shots = [ground.shot(500 + 500j) for _ in range(MOST_PROJECTILES + 5)]
    assert ground.arena.projectiles == shots[5:]
    assert len(ground.arena.fences) == MOST_FENCES
    assert len(ground.arena.pickups) == MOST_PICKUPS


@pytest.mark.parametrize(
    ("status", "selfish", "shooter", "outcome"),
    [
        ("None", True, 1, "dies"),
        ("Shield", False, 1, "deflects"),
        ("Shield", False, 0, "dies"),
        ("Shield", True, 0, "deflects"),
        ("Shield", True, 2, "dies"),
        ("Ghost", False, 1, "passes"),
        ("Ghost", False, 0, "dies"),
        ("Ghost", True, 0, "passes"),
        ("Ghost", True, 2, "dies"),
    ],
)
def test_team_status_decides_what_a_friendly_bullet_does(status, selfish, shooter, outcome):
    ground = Ground(TeamStatus=status, Selfish=selfish, **PAIRS)
    shot = ground.shot_at(ground.me, ground.tanks[shooter])
    ground.run(0.4)
    fate = "passes" if shot.heading.real > 0 else "deflects"
    assert (fate if ground.me.alive else "dies") == outcome


def test_a_teams_shield_stops_only_normal_bullets():
    ground = Ground(TeamStatus="Shield", **PAIRS)
    ground.shot_at(ground.me, ground.foe, HomingBullet)
    ground.run(0.4)
    assert not ground.me.alive


@pytest.mark.parametrize(("owner", "passes"), [(1, True), (2, False)])
def test_a_ghost_team_drives_through_its_own_fences(owner, passes):
    ground = Ground(TeamStatus="Ghost", **PAIRS)
    ground.fence(300 + 500j, owner=ground.tanks[owner])
    ground.run(1, hold("forward"))
    assert (ground.me.at.real > 300) == passes
