import numpy as np
import pytest

from benchmarks.scenes.universe import busiest
from termarcade.engine.colour import WHITE
from termarcade.engine.parts import Event
from termarcade.engine.units import ticks
from termarcade.games.universe import GAME, art, heavens
from termarcade.games.universe.bodies import HEIGHT
from termarcade.games.universe.destroyer import Bolt, Destroyer
from termarcade.games.universe.federation import PLANET, STAR, STARSHIP, Shot
from termarcade.games.universe.packages import BLACK_HOLE_GUN, EXTINCTION, UPGRADE, Package
from tests.games.universe.staging import USE, holding, kinds, new_match, quiet_match
from tests.watching import Viewer

WINDOWS = [(80, 24), (120, 40), (220, 60)]
BOTH_SIZES = pytest.mark.parametrize("full", [False, True], ids=["compact", "full"])


def field(viewer):
    viewer.draw()
    return viewer.painter.field.colours.copy()


def monochrome(picture):
    return tuple(tuple(max((dot or 0).to_bytes(3)) >= 0x70 for dot in row) for row in picture.rows)


@pytest.mark.parametrize("window", WINDOWS)
def test_the_same_seed_gives_the_same_game_at_every_window_size(window):
    unwatched, watched = new_match(2, seed=5), new_match(2, seed=5)
    events, viewer = [], Viewer(watched, *window)
    unwatched.watchers.append(events.extend)
    for tick in range(0, ticks(40), 15):
        watched.run(tick)
        viewer.draw()
    unwatched.run(watched.ticks)
    assert viewer.events == events and "package" in kinds(events)


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("mode", ["paused", "plain", "calm", "reduced_motion"])
def test_the_busiest_scene_is_drawn_in_every_mode(window, mode):
    match = busiest(1)
    viewer = Viewer(match, *window, **{mode: True})
    for _ in range(12):
        match.run(match.ticks + 25)
        assert viewer.text().count("LASER ON") == 2
    assert len(match.world.holes) >= 6


@BOTH_SIZES
def test_everything_can_be_told_apart_without_colour(full):
    pictures = [
        *(livery.ship[full] for livery in art.LIVERIES),
        *(crate.sizes[full] for crate in art.CRATES.values()),
        *(heavens.planet(0, hits, full) for hits in range(3)),
        heavens.star(0, False, full),
        heavens.star(4, False, full),
        art.LIVERIES[0].bolt[full],
        art.STARSHIP[full],
        art.SHOT[full],
    ]
    assert len({monochrome(picture) for picture in pictures}) == len(pictures)


@BOTH_SIZES
def test_a_star_changes_colour_with_every_hit(full):
    palettes = {frozenset(sum(heavens.star(hits, False, full).rows, ())) for hits in range(6)}
    assert len(palettes) == 6


@BOTH_SIZES
def test_no_hit_box_is_larger_than_its_picture(full):
    scale = 1 if full else 46 / HEIGHT
    for box, picture in [
        (Destroyer(0, 0), art.LIVERIES[0].ship[full]),
        (Bolt(0, 0), art.LIVERIES[0].bolt[full]),
        (Shot(0, 0), art.SHOT[full]),
        (Package(0, 0, cargo=UPGRADE), art.CRATES["upgrade"].sizes[full]),
        (STARSHIP, art.STARSHIP[full]),
        (PLANET, heavens.planet(0, 0, full)),
        (STAR, heavens.star(0, False, full)),
    ]:
        assert 2 * box.half_width * scale <= picture.width
        assert 2 * box.half_height * scale <= picture.height


def test_whatever_is_destroyed_explodes_by_its_size():
    def blaze(kind):
        viewer = Viewer(quiet_match(), plain=True)
        before = field(viewer)
        viewer.painter.note([Event(kind, 40, 30)])
        return np.count_nonzero(field(viewer) != before)

    assert 0 < blaze("starship") < blaze("planet") < blaze("star") < blaze("destroyed")


@pytest.mark.parametrize(("calm", "moves"), [(False, True), (True, False)])
def test_the_background_moves_unless_the_link_is_slow(calm, moves):
    match = quiet_match()
    viewer = Viewer(match, calm=calm)
    before = field(viewer)
    match.run(ticks(1))
    assert (field(viewer) != before).any() == moves


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_extinction_flashes_unless_motion_is_reduced(reduced_motion):
    match = quiet_match()
    viewer = Viewer(match, reduced_motion=reduced_motion)
    match.world.destroyers[0].weapon, match.seats[0] = EXTINCTION, lambda: USE
    match.step()
    assert (np.mean(field(viewer) == WHITE) > 0.9) != reduced_motion


@pytest.mark.parametrize("window", WINDOWS[:2])
@pytest.mark.parametrize("control", ["left", "right", "up", "down", "fire"])
def test_a_key_shows_in_the_tick_in_which_it_arrives(window, control):
    def after(controls):
        match = quiet_match()
        match.seats[0] = lambda: controls
        match.step()
        return field(Viewer(match, *window))

    assert (after(holding(control)) != after(holding())).any()


@pytest.mark.parametrize("window", WINDOWS)
def test_the_panel_shows_each_player_and_the_kills_to_the_next_step(window):
    match = quiet_match(2)
    viewer = Viewer(match, *window, names=["Ann", "名前"], keys={(1, "use"): "R"})
    one, two = match.world.destroyers
    viewer.draw()
    one.upgrade, one.hull, two.weapon, match.world.kills = ticks(7), 5, BLACK_HOLE_GUN, 12
    text = viewer.text()
    for words in ("Ann", "名前", "3 GUNS", "7s", "BLACK HOLES", "[R]", "38 to next"):
        assert words in text
    stage = viewer.painter.stage.colours[:, -28:]
    pips = [(row == livery.colour).sum() for livery in art.LIVERIES for row in stage]
    assert {5, 12} <= set(pips)


def test_a_pair_starts_with_its_keys_on_show_and_long_names_leave_room_for_the_scores():
    keys = {
        (1, "up"): "W",
        (1, "left"): "A",
        (1, "down"): "S",
        (1, "right"): "D",
        (1, "fire"): "Space",
    }
    text = Viewer(quiet_match(2), keys=keys, top=[("名前" * 8, 1234)]).text()
    assert "WASD Space" in text and "1234" in text and "名前" * 5 not in text


def test_each_step_is_announced_and_quickens_the_music():
    match = quiet_match()
    viewer, slow = Viewer(match), match.parts.music(match.world)
    match.world.kills = 50
    match.step()
    assert "50 starships! Hull repaired." in viewer.text()
    assert match.parts.music(match.world).beats_per_minute > slow.beats_per_minute


def test_every_event_has_a_sound():
    match = new_match(grade="expert")
    viewer = Viewer(match)
    match.run(ticks(200))
    assert {*kinds(viewer.events), "hurt", "destroyed"} == set(match.parts.sounds)


def test_the_posters_fill_their_frames():
    assert [(poster.width, poster.height) for poster in GAME.posters] == [(13, 14), (21, 24)]
    assert all(None not in row for poster in GAME.posters for row in poster.rows)
    assert len(GAME.story) <= 200
