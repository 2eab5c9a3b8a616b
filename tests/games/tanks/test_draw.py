"""What is seen and heard."""

import subprocess
import sys
from functools import partial

import numpy as np
import pytest

from termarcade.engine.colour import WHITE
from termarcade.games.tanks import GAME, art
from termarcade.games.tanks.badges import BADGES
from termarcade.games.tanks.devices import DEVICES
from termarcade.games.tanks.fences import AbsorbingFence, ElectricFence, Fence, OneWayFence
from termarcade.games.tanks.powers import POWERS, Ammo, Concealer, Instant, Roulette, Tripler
from termarcade.games.tanks.projectiles import Bullet, ExtremeBullet, HomingBullet, Missile
from termarcade.games.tanks.settings import COLOURS
from termarcade.games.tanks.sudden import SUDDEN_DEATHS, Glitchy
from tests.games.tanks.ground import Ground, hold
from tests.watching import Viewer

SIZES = [(80, 24), (107, 39), (120, 40), (220, 60)]
GREEN = art.LIVERIES["Green"]


class Watched(Ground):
    """After the banner of the first round has gone."""

    def __init__(self, size=(120, 40), scene=None, **settings):
        super().__init__(**settings)
        self.viewer = Viewer(self.match, *size, **(scene or {}))
        self.run(1)

    def pixels(self):
        self.viewer.draw()
        return self.viewer.painter.field.colours.copy()

    def where(self, *colours):
        """The places in the world of the pixels in these colours."""
        rows, columns = np.nonzero(np.isin(self.pixels(), colours))
        return (columns + 0.5 + 1j * (rows + 0.5)) / self.viewer.painter.field.scale


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("scene", [{}, {"plain": True}, {"calm": True, "reduced_motion": True}])
def test_a_busy_round_is_drawn_at_every_size(size, scene):
    ground = Watched(size, scene, PickupTime=100, SuddenDeathAfter=3, seed=size[0])
    ground.match.seats = [ground.match.bot(seat) for seat in range(4)]
    for _ in range(40):
        ground.run(0.15)
        assert ground.viewer.text().count("Wins") == 4


def test_at_full_size_a_tank_is_five_pixels_square_with_a_bright_barrel():
    ground = Watched()
    near = ground.pixels()[36:41, 13:18]
    assert set(near.flat) == {GREEN.body, GREEN.dim, WHITE}
    assert list(near[2, 2:]) == [WHITE] * 3


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("scale", [0.25, 1.3, 2, 7])
def test_a_tank_looks_no_smaller_than_it_is(size, scale):
    ground = Watched(size, TankScale=scale)
    body = ground.where(GREEN.body, GREEN.dim)
    pixel = 1 / ground.viewer.painter.field.scale
    assert np.ptp(body.imag) + pixel >= 2 * ground.me.radius


@pytest.mark.parametrize("size", SIZES)
def test_every_tap_of_a_turn_key_moves_the_aim_dots_at_once(size):
    ground = Watched(size)
    ground.put(ground.me, 500 + 500j)
    for _ in range(32):
        before = ground.pixels()
        ground.press("right")
        assert (ground.pixels() != before).any()
        (dot,) = ground.where(GREEN.light)
        assert abs(np.angle((dot - ground.me.at) / ground.me.heading)) < 0.3


def test_a_tank_shows_on_both_sides_as_it_crosses_an_edge():
    ground = Watched()
    ground.put(ground.me, 2 + 500j, 1j)
    xs = ground.where(GREEN.body).real
    assert (xs.min() < 30, xs.max() > 970) == (True, True)


def test_tanks_wear_their_numerals_and_a_concealer_copies_one():
    ground = Watched(Players=2)

    def numerals():
        return sorted(
            c for line in ground.viewer.draw().lines() for c in line[22:98] if c.isdigit()
        )

    assert numerals() == ["1", "2"]
    ground.give(Concealer())
    ground.run(1)
    assert numerals() == ["2", "2"]
    assert not ground.where(GREEN.body).size


def test_a_concealer_masks_both_cards_and_the_feed_until_it_ends():
    texts = []
    for victim in (0, 1):
        ground = Watched(Players=2, EndingDelay=60_000)
        ground.give(Concealer())
        ground.kill(victim)
        ground.run(1)
        texts.append([line[:21] + line[99:] for line in ground.viewer.draw().lines()])
    assert texts[0] == texts[1]
    ground.run(9.5)
    assert " 2  died" in ground.viewer.text()


def test_a_bullet_leaves_a_trail_in_its_owners_colour():
    ground = Watched()
    ground.kill(0)
    shot = ground.shot(400 + 300j, 1, ground.me)
    ground.run(1)
    trail = ground.where(GREEN.body, GREEN.dark, GREEN.dim) - shot.at
    assert len(trail) == 3
    assert ((trail.real > -60) & (trail.real < 0)).all()


@pytest.mark.parametrize("size", SIZES)
def test_a_card_shows_points_shots_fences_slots_and_timers(size):
    ground = Watched(size)
    ground.press("shoot")
    for power in (Roulette(), Tripler(), Ammo(Missile)):
        ground.give(power)
    ground.press("left")
    ground.run(1.5)
    words = " ".join(line[: size[0] // 2] for line in ground.viewer.draw().lines()).split()
    assert {"0/5", "oo.", "===", "Roulette", "Tripler", "9", "Missile"} <= set(words)


def test_the_feed_says_who_killed_whom_and_with_what():
    ground = Watched()
    ground.shot_at(ground.foe, ground.me, HomingBullet)
    ground.run(0.5)
    assert " 1  killed  2 " in ground.viewer.text()
    assert "Homing bullet" in ground.viewer.text()


def test_people_who_share_a_keyboard_find_their_keys_on_their_cards():
    shared = Watched(scene={"keys": {(0, "shoot"): "E", (1, "shoot"): "/"}}).viewer.text()
    alone = Watched(scene={"keys": {(0, "shoot"): "E"}}).viewer.text()
    assert ("E shoot" in shared, "/ shoot" in shared, "E shoot" in alone) == (True, True, False)


def test_the_dead_are_told_which_key_fast_forwards():
    ground = Watched(scene={"keys": {(0, "shoot"): "E"}})
    ground.kill(0)
    ground.run(1)
    assert "E fast-forwards" in ground.viewer.text()


def test_every_power_up_has_its_own_badge_and_a_line_of_help():
    names = [make().name for make in POWERS] + [device.name for device in DEVICES]
    legend = [entry for section in GAME.help for entry in section.legend]
    assert sorted(entry.text.split(":")[0] for entry in legend) == sorted(names)
    assert len({entry.badge for entry in legend}) == len(names) == 21


@pytest.mark.parametrize("size", SIZES)
def test_a_pickup_shows_its_badge_on_a_tile(size):
    ground = Watched(size)
    ground.drop(Roulette(), 500 + 300j)
    ground.run(0.3)
    assert ground.viewer.text().count(BADGES["Roulette"].badge) == 2
    assert ground.where(art.NOBODY.body).size >= 12, "a dark tile has a light outline"


def use(make, ground):
    ground.give(power := make())
    ground.run(1)
    if isinstance(power, Instant):
        ground.press("place")


def appear(kind, ground):
    ground.arena.device = kind(ground.arena)


def begin(kind, ground):
    ground.arena.sudden_death = kind()


@pytest.mark.parametrize("size", SIZES[:2])
@pytest.mark.parametrize(
    "stagings",
    [
        [partial(use, make) for make in POWERS],
        [partial(appear, kind) for kind in DEVICES],
        [partial(begin, kind) for kind in SUDDEN_DEATHS],
        [
            lambda ground, kind=kind: ground.shot(500 + 300j, kind=kind)
            for kind in (Bullet, ExtremeBullet, HomingBullet, Missile)
        ],
        [
            lambda ground, kind=kind: ground.fence(500 + 300j, kind=kind)
            for kind in (Fence, OneWayFence, AbsorbingFence, ElectricFence)
        ],
    ],
    ids=["power-ups", "devices", "sudden deaths", "projectiles", "fences"],
)
def test_each_thing_has_a_look_of_its_own(size, stagings):
    looks = set()
    for stage in [lambda _: None, *stagings]:
        ground = Watched(size)
        stage(ground)
        ground.run(0.15)
        looks.add(ground.pixels().tobytes())
    assert len(looks) == len(stagings) + 1


def test_glitchy_smears_trails_and_then_fills_the_screen_with_faces():
    ground = Watched()
    begin(Glitchy, ground)
    for _ in range(20):
        ground.run(0.1, hold("forward"))
        ground.pixels()
    assert np.ptp(ground.where(GREEN.dim).real) > 350
    ground.run(7.9)
    assert np.mean(ground.pixels() == art.GOLD) < 0.1
    ground.run(2)
    assert np.mean(ground.pixels() == art.GOLD) > 0.4


def test_the_sudden_deaths_are_behind_a_spoiler_warning():
    (spoiler,) = (section for section in GAME.help if section.spoiler)
    assert all(f"{kind.name}:" in spoiler.text for kind in SUDDEN_DEATHS)


def test_there_are_eight_colours():
    assert set(art.LIVERIES) == set(COLOURS)
    assert len({livery.body for livery in art.LIVERIES.values()}) == 8


def test_every_event_has_a_sound():
    ground = Ground(PickupTime=100, SuddenDeathAfter=10, seed=1)
    ground.match.seats = [ground.match.bot(seat) for seat in range(4)]
    ground.run(60)
    kinds = {event.kind for event in ground.events}
    assert len(kinds) > 15
    assert kinds <= set(ground.match.parts.sounds)


def test_the_posters_are_full_and_of_the_right_size():
    assert [(poster.width, poster.height) for poster in GAME.posters] == [(13, 14), (21, 24)]
    assert all(None not in row for poster in GAME.posters for row in poster.rows)


def test_the_declaration_loads_neither_numpy_nor_the_rules():
    code = "import sys, termarcade.games.tanks; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "termarcade.games.tanks.arena"} & set(loaded)
