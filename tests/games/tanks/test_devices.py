"""The power-ups that cannot be taken."""

import pytest
from pytest import approx

from termarcade.games.tanks.devices import Accelerator, BlackHole, Portal
from termarcade.games.tanks.projectiles import Bullet, Missile
from tests.games.tanks.ground import Ground, hold


def ground_with(kind, *places, **settings):
    ground = Ground(**settings)
    ground.arena.device = kind(ground.arena)
    ground.arena.device.places = list(places)
    return ground


@pytest.mark.parametrize(("control", "way"), [("forward", 1), ("back", -1)])
def test_a_tank_goes_through_a_portal_once_in_its_direction_of_travel(control, way):
    ground = ground_with(Portal, 200 + 102 * way + 500j, 600 + 200j)
    ground.run(1, hold(control))
    assert ground.me.at == approx(600 + 150 * way + 200j)
    assert ground.me.heading == 1
    assert len(ground.seen("portal")) == 1
    assert ground.arena.device, "it stays"


def test_a_tank_that_stops_in_a_portal_stays_there():
    ground = ground_with(Portal, 300 + 500j, 600 + 200j)
    ground.run(0.3, hold("forward"))
    ground.run(2, hold("left"))
    assert len(ground.seen("portal")) == 1


def test_projectiles_go_through_a_portal_from_either_end():
    ground = ground_with(Portal, 400 + 400j, 700 + 600j)
    there, back = ground.shot(400 + 300j, 1j), ground.shot(800 + 600j, -1)
    ground.run(0.4)
    assert (there.at.real, there.heading) == (700, 1j)
    assert (back.at.imag, back.heading) == (400, -1)


def test_an_accelerator_gives_twenty_times_the_speed_for_a_tenth_of_a_second():
    ground = ground_with(Accelerator, 300 + 500j, TankSpeed=3, BulletSpeed=3)
    shot = ground.shot(300 + 400j, 1j)
    ground.run(1, hold("forward"))
    assert ground.me.at - (200 + 500j) == approx(120 * (0.9 + 0.1 * 20))
    assert shot.at - (300 + 400j) == approx(120j * (0.9 + 0.1 * 20))


def test_a_black_hole_sucks_in_every_projectile_and_bursts_them_out():
    ground = ground_with(BlackHole, 600 + 400j)
    ground.shot(100 + 100j, -1j, ground.me)
    ground.shot(800 + 700j, 1, ground.foe, Missile)
    ground.run(9.9)
    assert not ground.arena.projectiles
    ground.run(0.2)
    first, second = ground.arena.projectiles
    assert {(type(shot), shot.owner) for shot in (first, second)} == {
        (Bullet, ground.me),
        (Missile, ground.foe),
    }
    assert first.heading == approx(-second.heading)
    assert not ground.arena.device


@pytest.mark.parametrize(("count", "out"), [(49, 0), (50, 50)])
def test_a_black_hole_overloads_at_fifty(count, out):
    ground = ground_with(BlackHole, 600 + 400j)
    for _ in range(count):
        ground.shot(500 + 400j)
    ground.run(0.4)
    assert len(ground.arena.projectiles) == out


@pytest.mark.parametrize("shooting", [False, True])
def test_one_appears_at_a_time_and_a_black_hole_only_among_projectiles(shooting):
    ground = Ground(PickupTime=100, PickupDuration=300)
    lives = {}
    for tank in ground.tanks:
        ground.put(tank, 0j)
    for _ in range(300):
        ground.arena.projectiles.clear()
        if shooting:
            ground.shot(950 + 500j, 1j)
        ground.run(0.1)
        if device := ground.arena.device:
            lives[device] = lives.get(device, 0) + 1
    names = {"Portal", "Accelerator"} | ({"Black Hole"} if shooting else set())
    assert {device.name for device in lives} == names
    assert set(list(lives.values())[:-1]) == {3}, "none was cut short by another"
