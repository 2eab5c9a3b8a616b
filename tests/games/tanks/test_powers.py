"""The power-ups that a tank can take."""

from cmath import phase
from math import degrees

import pytest
from pytest import approx

from termarcade.games.tanks.devices import Portal
from termarcade.games.tanks.powers import (
    NOTHING,
    Ammo,
    Concealer,
    Deflector,
    Disabler,
    ExtraLife,
    ForceField,
    Ghost,
    Lock,
    Minimize,
    Roulette,
    SpeedBoost,
    Switcher,
    Tripler,
)
from termarcade.games.tanks.projectiles import Bullet, ExtremeBullet, HomingBullet, Missile
from termarcade.games.tanks.things import Cause
from tests.games.tanks.ground import Ground, hold, tap


@pytest.mark.parametrize("dead", [False, True])
def test_an_instant_waits_for_place_and_takes_the_place_of_a_fence_even_when_dead(dead):
    ground = Ground()
    ground.give(Deflector())
    ground.kill(*[0] * dead)
    ground.run(0.5)
    assert not ground.seen("deflector")
    ground.press("place")
    assert ground.seen("deflector")
    assert (ground.me.instant, ground.arena.fences) == (None, [])


def test_deflector_turns_every_projectile_right_round():
    ground = Ground()
    ground.give(Deflector())
    shots = [ground.shot(500 + 300j, 1j), ground.shot(600 + 300j, -1, ground.foe, Missile)]
    ground.press("place")
    assert [shot.heading for shot in shots] == [-1j, 1]


def test_disabler_clears_everyone_and_the_board():
    ground = Ground()
    for power in (ForceField(), Roulette(), Ammo(Missile), ExtraLife()):
        ground.give(power, ground.foe)
    ground.give(Ghost())
    ground.give(Disabler())
    ground.drop(Lock(), 500 + 200j)
    ground.shot(500 + 300j)
    ground.arena.device = Portal(ground.arena)
    ground.press("place")
    for tank in ground.tanks:
        assert (tank.timed, tank.instant, tank.ammo, tank.extra_life) == (NOTHING, None, None, None)
    assert (ground.arena.pickups, ground.arena.projectiles, ground.arena.device) == ([], [], None)


def test_roulette_kills_or_revives_any_tank_you_included():
    outcomes = set()
    for seed in range(24):
        ground = Ground(seed)
        ground.kill(3)
        ground.give(Roulette())
        ground.press("place")
        outcomes.add(tuple(ground.alive()))
    assert outcomes == {(1, 2), (0, 2), (0, 1), (0, 1, 2, 3)}


def test_switcher_swaps_place_rotation_and_timed_power_up_with_the_nearest_living_tank():
    ground = Ground()
    ground.put(ground.foe, 400 + 500j, 1j)
    ground.put(ground.tanks[2], 300 + 500j)
    ground.kill(2)
    ground.give(Tripler(), ground.foe)
    ground.give(Switcher())
    ground.press("place")
    assert (ground.me.at, ground.me.heading, ground.me.timed.name) == (400 + 500j, 1j, "Tripler")
    assert (ground.foe.at, ground.foe.heading, ground.foe.timed) == (200 + 500j, 1, NOTHING)
    assert ground.alive() == [0, 1, 3]


def test_switcher_used_when_dead_takes_the_other_tanks_life():
    ground = Ground()
    ground.put(ground.foe, 400 + 500j)
    ground.give(ForceField(), ground.foe)
    ground.give(Switcher())
    ground.kill(0)
    ground.press("place")
    assert ground.alive() == [0, 2, 3]
    assert (ground.me.at, ground.me.timed.name) == (400 + 500j, "Force Field")


def test_switcher_is_kept_when_there_is_nobody_to_swap_with():
    ground = Ground()
    ground.give(Switcher())
    ground.kill(1, 2, 3)
    ground.press("place")
    assert ground.me.instant
    assert not ground.arena.fences


@pytest.mark.parametrize(
    ("power", "seconds"),
    [
        *((Minimize, 10), (SpeedBoost, 5), (Tripler, 10), (ForceField, 10)),
        *((Lock, 3), (Ghost, 10), (Concealer, 10)),
    ],
)
def test_a_timed_power_up_starts_when_taken_and_runs_out(power, seconds):
    ground = Ground()
    ground.give(power())
    ground.run(seconds - 0.05)
    assert [tank.timed.name for tank in ground.tanks].count(power.name) == 1
    ground.run(0.1)
    assert all(tank.timed is NOTHING for tank in ground.tanks)


def test_minimize_makes_you_and_your_fences_three_times_smaller():
    ground = Ground()
    full = ground.fence(700 + 200j)
    ground.give(Minimize())
    ground.press("place")
    ground.shot(100 + 520j)
    ground.run(0.3)
    assert ground.me.radius == approx(32 / 3)
    assert ground.arena.fences[1].reach == approx(full.reach / 3)
    assert ground.me.alive


def test_speed_boost_is_faster_by_its_factor_with_sharper_turns():
    ground = Ground(SpeedBoostFactor=2.5)
    ground.give(SpeedBoost())
    ground.run(1, hold("forward"))
    assert ground.me.at == approx(700 + 500j)
    ground.run(0.5, hold("right"))
    assert degrees(phase(ground.me.heading)) == approx(135)


def test_tripler_fires_three_bullets_that_do_not_count():
    ground = Ground(ShotLimit=1)
    ground.press("shoot")
    ground.give(Tripler())
    ground.run(0.25, hold("shoot"))
    angles = [degrees(phase(shot.heading)) for shot in ground.arena.projectiles[1:]]
    assert angles == approx([0, -45, 45])
    assert ground.arena.shots_left(ground.me) == 0


def test_force_field_is_invincible():
    ground = Ground()
    ground.give(ForceField())
    for kind in (Bullet, ExtremeBullet, HomingBullet, Missile):
        ground.shot_at(ground.me, kind=kind)
        ground.run(0.5)
    assert not ground.arena.harm(ground.me, Cause("Roulette"))
    assert ground.me.alive


def test_force_field_sends_a_bullet_back_to_its_sender():
    ground = Ground()
    ground.give(ForceField())
    ground.put(ground.foe, 600 + 200j)
    ground.shot(400 + 490j, -1, ground.foe)
    ground.run(2)
    assert ground.alive() == [0, 2, 3]


@pytest.mark.parametrize("at", [200 + 500j, 5 + 500j, 3 + 3j])
@pytest.mark.parametrize("offset", [0, 3 + 20j, 30])
def test_a_bullet_never_sticks_in_a_force_field(at, offset):
    ground = Ground()
    ground.put(ground.me, at)
    ground.give(ForceField())
    shot = ground.shot(at + offset, -1, ground.me)
    ground.run(0.5)
    assert abs(shot.at - at) > 80
    assert not shot.gone


def test_extra_life_is_lost_in_place_of_a_death_and_deflects_the_bullet():
    ground = Ground()
    ground.give(Tripler())
    ground.give(ExtraLife())
    ground.run(20)
    shot = ground.shot_at(ground.me)
    ground.run(0.3)
    assert (ground.me.alive, ground.me.extra_life, shot.heading) == (True, None, -1)


@pytest.mark.parametrize(("later", "survives"), [(0.9, True), (1.1, False)])
def test_extra_life_saves_from_roulette_too_and_a_second_of_grace_follows(later, survives):
    ground = Ground()
    ground.give(ExtraLife())
    ground.arena.harm(ground.me, Cause("Roulette"))
    ground.run(later)
    ground.kill(0)
    assert ground.me.alive == survives


def test_lock_leaves_another_tank_helpless_and_without_its_timed_power_up():
    ground = Ground(Players=2)
    ground.give(ForceField(), ground.foe)
    ground.give(Lock())
    ground.run(2.9, tap("forward", "left", "shoot", "place"), seat=1)
    assert (ground.foe.at, ground.foe.heading) == (900 + 900j, 1)
    assert (ground.arena.projectiles, ground.arena.fences) == ([], [])
    ground.run(0.2, hold("back"), seat=1)
    assert ground.foe.at.real < 900
    assert ground.foe.timed is ground.me.timed is NOTHING


def test_ghost_passes_through_fences_and_bullets():
    ground = Ground()
    ground.give(Ghost())
    ground.fence(300 + 500j)
    shot = ground.shot(250 + 500j, -1)
    ground.run(0.3)
    assert (ground.me.alive, shot.heading) == (True, -1)
    shot.gone = True
    ground.run(1, hold("forward"))
    assert ground.me.at == approx(400 + 500j)
    assert ground.arena.harm(ground.me, Cause("Roulette"))


def test_concealer_takes_on_another_tanks_look_and_keys():
    ground = Ground(Players=2)
    ground.give(Concealer())
    start = ground.me.at
    ground.run(0.2, hold("forward"))
    assert ground.me.at == start
    ground.run(0.1, hold("back", "shoot"), seat=1)
    assert ground.me.at == approx(start - 20)
    assert [shot.livery for shot in ground.arena.projectiles] == [1, 1]


def test_concealer_swaps_the_two_tanks_half_the_time():
    swaps = 0
    for seed in range(60):
        ground = Ground(seed)
        ground.give(Concealer())
        swaps += ground.me.timed.model.at == 200 + 500j
    assert 20 <= swaps <= 40


def test_a_projectile_pickup_is_only_your_next_shot():
    ground = Ground()
    ground.give(Ammo(HomingBullet))
    ground.run(0.3, hold("shoot"))
    assert [type(shot) for shot in ground.arena.projectiles] == [HomingBullet, Bullet]


def test_an_extreme_bullet_destroys_everything_in_its_path_and_ends_at_the_edge():
    ground = Ground()
    ground.fence(350 + 500j)
    ground.put(ground.foe, 450 + 500j)
    ground.put(ground.tanks[2], 550 + 510j)
    ground.drop(Ghost(), 650 + 500j)
    ground.shot(900 + 500j, -1).speed = 1
    ground.give(Ammo(ExtremeBullet))
    ground.press("shoot")
    ground.run(2)
    assert ground.alive() == [0, 3]
    assert ground.arena.fences + ground.arena.pickups + ground.arena.projectiles == []


@pytest.mark.parametrize("defence", [ForceField, Ghost, ExtraLife, None])
def test_personal_defences_stop_an_extreme_bullet_but_a_teams_shield_does_not(defence):
    ground = Ground(Player1TeamString="a", Player2TeamString="a", TeamStatus="Shield")
    if defence:
        ground.give(defence())
    shot = ground.shot_at(ground.me, ground.foe, ExtremeBullet)
    ground.run(1.5)
    assert ground.me.alive == bool(defence)
    assert (shot.heading, shot.gone) == (1, False)


def test_a_homing_bullet_steers_at_the_nearest_tank_after_two_seconds_five_degrees_a_tick():
    ground = Ground(BulletSpeed=1)
    shot = ground.shot(200 + 300j, 1, ground.me, HomingBullet)
    ground.run(1.98)
    assert shot.heading == 1
    ground.run(0.1)
    assert degrees(phase(shot.heading)) == approx(30)
    ground.put(ground.foe, shot.at - 150j)
    ground.run()
    assert degrees(phase(shot.heading)) == approx(25)
    ground.kill(1)
    ground.run(6)
    assert not ground.me.alive, "it hunts its owner too"


def test_a_missile_explodes_when_its_time_is_up_and_the_blast_lasts_two_seconds():
    ground = Ground(ShotTimeLimit=500, BlastRadius=3)
    ground.shot(300 + 300j, kind=Missile)
    ground.run(2.3)
    (blast,) = ground.arena.blasts
    assert blast.radius == 96
    ground.put(ground.me, blast.at + 120)
    ground.put(ground.foe, blast.at + 135)
    ground.run(0.3)
    assert ground.alive() == [1, 2, 3]
    assert not ground.arena.blasts


@pytest.mark.parametrize("defence", [ForceField, Ghost])
def test_a_missile_explodes_on_a_tank_and_spares_only_a_force_field_or_ghost(defence):
    ground = Ground()
    ground.give(defence(), ground.foe)
    for tank in ground.tanks[1:3]:
        ground.put(tank, 180 + 570j)
    ground.shot_at(ground.me, kind=Missile)
    ground.run(1)
    assert ground.alive() == [1, 3]


def test_one_missile_in_ten_explodes_in_your_face():
    deaths = 0
    for seed in range(200):
        ground = Ground(seed)
        ground.give(Ammo(Missile))
        ground.press("shoot")
        deaths += not ground.me.alive
    assert 12 <= deaths <= 28
