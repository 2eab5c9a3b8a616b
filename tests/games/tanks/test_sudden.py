"""The seven sudden deaths."""

import pytest
from pytest import approx

from termarcade.games.tanks.devices import Portal
from termarcade.games.tanks.powers import ExtraLife, ForceField, Ghost, Minimize, Roulette
from termarcade.games.tanks.projectiles import HomingBullet
from termarcade.games.tanks.sudden import (
    SUDDEN_DEATHS,
    Explosion,
    Glitchy,
    Holey,
    Homing,
    Possession,
    Shrinking,
    Supernova,
)
from tests.games.tanks.ground import Ground, hold


def dying(kind, **settings):
    """The round goes on for long after the last death, so that it can be looked at."""
    ground = Ground(**{"EndingDelay": 60_000} | settings)
    ground.arena.sudden_death = kind()
    return ground


def causes(ground):
    return [death.text for death in ground.seen("death")]


def test_one_of_the_seven_begins_at_random_when_its_time_comes():
    names = set()
    for seed in range(30):
        ground = Ground(seed, SuddenDeathAfter=0.5)
        ground.run(0.48)
        assert not ground.arena.sudden_death
        ground.run()
        names |= {event.text for event in ground.seen("sudden death")}
    assert len(names) == 7


@pytest.mark.parametrize("kind", SUDDEN_DEATHS)
def test_at_twenty_seconds_nothing_saves_or_revives_a_tank(kind):
    ground = dying(kind, ShotTimeLimit=500)
    for _ in range(4):
        ForceField().give(ground.arena, ground.me)
        ground.run(4.98)
    ground.me.instant, ground.me.extra_life = Roulette(), ExtraLife()
    assert ground.me.alive
    ground.run(0.1)
    assert ground.alive() == []
    ground.press("place")
    assert ground.alive() == []
    assert not ground.seen("revive")


def test_explosion_blows_everyone_up():
    ground = dying(Explosion)
    ground.run(3.9)
    assert len(ground.alive()) == 4
    ground.run(0.2)
    assert causes(ground) == ["Explosion"] * 4


@pytest.mark.parametrize(("kind", "seconds"), [(Explosion, 7.2), (Shrinking, 11.2)])
def test_an_extra_life_absorbs_one_death_and_can_win_the_round(kind, seconds):
    ground = dying(kind, EndingDelay=3000)
    ground.give(ExtraLife())
    ground.run(seconds)
    assert ground.battle.points == [1, 0, 0, 0]


def test_glitchy_kills_once_the_faces_have_filled_the_screen():
    ground = dying(Glitchy)
    ground.run(11.9)
    assert len(ground.alive()) == 4
    ground.run(0.2)
    assert causes(ground) == ["Glitchy"] * 4


def test_shrinking_shrinks_everyone_to_nothing():
    ground = dying(Shrinking)
    ground.run(4)
    assert [tank.radius for tank in ground.tanks] == approx([16] * 4)
    ground.run(4)
    assert ground.me.radius < 0.1
    assert causes(ground) == ["Shrinking"] * 4


def test_holey_sucks_in_everything():
    ground = dying(Holey, PickupDuration=60_000, FenceTimeLimit=-1, ShotTimeLimit=-1)
    arena = ground.arena
    ground.fence(900 + 500j)
    ground.drop(Ghost(), 500 + 900j)
    ground.shot(500 + 100j)
    arena.device = Portal(arena)
    ground.run(9)
    assert causes(ground) == ["Holey"] * 4
    assert (arena.fences, arena.pickups, arena.projectiles, arena.device) == ([], [], [], None)


def test_homing_sends_a_homing_bullet_in_from_each_side():
    ground = dying(Homing, ShotTimeLimit=100)
    ground.put(ground.me, 100 + 100j)
    ground.run()
    shots = ground.arena.projectiles
    assert [type(shot) for shot in shots] == [HomingBullet] * 4
    assert {shot.corner for shot in shots} == {500, 500j, 1000 + 500j, 500 + 1000j}
    ground.run(10)
    assert set(causes(ground)) == {"Homing bullet"}


def test_the_homing_bullets_can_be_dodged():
    ground = dying(Homing)
    ground.kill(1, 2, 3)
    ground.put(ground.me, 70 + 250j)
    ground.run()
    for _ in range(10):
        way = "back" if ground.me.at.real < 500 else "forward"
        while min(abs(shot.at - ground.me.at) for shot in ground.arena.projectiles) > 260:
            ground.run()
        ground.run(0.7, hold(way))
    assert ground.me.alive, "by hopping across an edge, which bullets cannot do"
    assert len(ground.arena.projectiles) == 4


def test_possession_makes_everyone_fire_until_the_board_is_full():
    ground = dying(Possession, ShotLimit=0)
    ground.run(5)
    assert len(ground.arena.projectiles) > 200
    assert {shot.owner for shot in ground.arena.projectiles} == set(ground.tanks)
    assert ground.alive() == []


def test_supernova_swallows_four_stacks_and_bursts_into_a_ring_of_360():
    ground = dying(Supernova)
    for tank in ground.tanks:
        ground.put(tank, 100 + 500j)
    ground.run(0.5)
    assert {shot.corner for shot in ground.arena.projectiles} == {0, 1000, 1000j, 1000 + 1000j}
    ground.run(3.9)
    assert not ground.arena.projectiles
    ground.run(0.6)
    radii = [abs(shot.at - (500 + 500j)) for shot in ground.arena.projectiles]
    assert radii == approx([200] * 360)


@pytest.mark.parametrize("defence", [ForceField, Ghost, ExtraLife, Minimize])
def test_only_a_force_field_or_ghost_lives_through_a_supernova(defence):
    ground = dying(Supernova, TankScale=0.25)
    ground.fence(ground.me.at + 20)
    ground.give(defence())
    ground.run(7)
    assert ground.alive() == ([0] if defence in (ForceField, Ghost) else [])
