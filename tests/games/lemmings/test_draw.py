import numpy as np
import pytest

from benchmarks.scenes.lemmings import busiest
from termarcade.engine.units import ticks
from termarcade.games.lemmings import GAME, art, scenery
from termarcade.games.lemmings.hazards import BOMB, STALACTITE
from termarcade.games.lemmings.rules import HALF_WIDTH, HEIGHT
from tests.games.lemmings.staging import (
    dry_match,
    hit,
    new_match,
    press,
    put_a_bomb_on_its_head,
    wait,
)
from tests.watching import Viewer

WINDOWS = [(80, 24), (120, 40), (220, 60)]
BOTH_SIZES = pytest.mark.parametrize("full", [False, True], ids=["compact", "full"])


def field(viewer):
    viewer.draw()
    return viewer.painter.field.colours.copy()


def count(picture, letter):
    return sum(row.count(art.PALETTE[letter]) for row in picture.rows)


@pytest.mark.parametrize("window", WINDOWS)
def test_the_same_seed_gives_the_same_game_at_every_window_size(window):
    unwatched, watched = new_match(5), new_match(5)
    events, viewer = [], Viewer(watched, *window)
    unwatched.watchers.append(events.extend)
    for _ in range(ticks(120)):
        watched.step()
        if viewer.painter.effects.tick % 20 == 0:
            viewer.draw()
    unwatched.run(ticks(120))
    assert viewer.events == events
    assert {event.kind for event in events} == set(watched.parts.sounds)


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("mode", ["paused", "plain", "calm", "reduced_motion"])
def test_the_busiest_scene_is_drawn_in_every_mode(window, mode):
    match = busiest(1)
    viewer = Viewer(match, *window, **{mode: True})
    for _ in range(12):
        match.run(match.ticks + 50)
        assert "LEVEL 3" in viewer.text()
    assert len(match.world.hazards) > 3


@pytest.mark.parametrize("window", WINDOWS)
def test_the_play_screen_shows_the_name_the_seconds_and_the_lives(window):
    match = dry_match()
    viewer = Viewer(match, *window, names=["名前 [red]"], top=[("CPU", 61.5)])
    wait(match.world, 3.45)
    assert all(words in viewer.text() for words in ("名前 [red]", "3.4 seconds", "record 61.5"))
    shine = art.HEART.rows[1][1]
    for lives in (3, 2, 1, 0):
        viewer.draw()
        assert np.count_nonzero(viewer.painter.stage.colours == shine) == lives
        match.world.lemming.blinking = 0
        hit(match.world)


@BOTH_SIZES
@pytest.mark.parametrize("heading", [-1, 0, 1])
def test_the_first_hit_holes_the_jersey_and_the_second_bares_the_skull(full, heading):
    whole, holed, skull = (art.lemming(hits, heading, 0, full) for hits in range(3))
    assert count(whole, "G") and count(whole, "B") > count(holed, "B") == count(skull, "B")
    assert count(whole, "W") == count(holed, "W") == 0 < count(skull, "W")


@BOTH_SIZES
def test_the_larger_portrait_has_a_look_for_every_state(full):
    portraits = [art.portrait(hits, full) for hits in range(4)]
    assert len({portrait.rows for portrait in portraits}) == 4
    assert all(portrait.height > art.lemming(0, 0, 0, full).height for portrait in portraits)


@pytest.mark.parametrize("window", WINDOWS[:2])
def test_a_key_shows_at_once_and_the_walk_has_a_cycle(window):
    match = dry_match()
    viewer = Viewer(match, *window)
    for control in ("left", "right", "stop"):
        before = field(viewer)
        press(match.world, control)
        assert (field(viewer) != before).any()
    full = viewer.painter.stage.full
    assert len({art.lemming(0, 1, pose, full).rows for pose in range(art.POSES)}) == 4


def test_it_blinks_after_a_hit_and_is_gone_after_the_last():
    match = dry_match()
    viewer = Viewer(match)

    def shows_hair():
        match.step()
        return art.PALETTE["G"] in field(viewer)

    put_a_bomb_on_its_head(match.world)
    assert {shows_hair() for _ in range(ticks(1))} == {True, False}
    assert all(shows_hair() for _ in range(20))
    match.world.lemming.lives = 1
    put_a_bomb_on_its_head(match.world)
    assert not [shows_hair() for _ in range(ticks(2))][-1]


@pytest.mark.parametrize("window", WINDOWS[:2])
def test_a_bomb_has_a_sparking_fuse_and_a_shadow_that_grows(window):
    match = dry_match()
    viewer = Viewer(match, *window)
    match.world.drop(BOMB, 15)
    shadows, sparks = [], set()
    for _ in range(3):
        wait(match.world, 0.7)
        pixels = field(viewer)
        shadows.append(np.count_nonzero(pixels == scenery.SETTINGS[0].shadow))
        sparks.add(tuple(np.nonzero(pixels == art.PALETTE["Y"])[1]))
    assert shadows[0] > 0 and shadows == sorted(shadows) and shadows[-1] > shadows[0]
    assert len(sparks) == 2


def test_a_stalactite_wobbles_before_it_falls():
    match = dry_match()
    viewer, places = Viewer(match), set()
    match.world.drop(STALACTITE, 15)
    for _ in range(6):
        wait(match.world, 0.05)
        rows, columns = np.nonzero(field(viewer) == art.PALETTE["T"])
        places.add((columns[-1], rows[-1]))
    assert len(places) == 3 and len({row for _, row in places}) == 1


@BOTH_SIZES
def test_no_hit_box_is_larger_than_its_picture(full):
    scale = (scenery.FULL if full else scenery.COMPACT).scale
    lemming = art.lemming(0, 0, 0, full)
    assert 2 * HALF_WIDTH * scale <= lemming.width and HEIGHT * scale <= lemming.height
    assert 2 * BOMB.half_width * scale <= art.BOMBS[full][0].width
    assert 2 * STALACTITE.half_width * scale <= art.STALACTITES[full].width


@pytest.mark.parametrize("window", WINDOWS[:2])
def test_each_level_has_its_own_background(window):
    match = dry_match()
    viewer, skies = Viewer(match, *window), []
    for _ in range(3):
        skies.append(field(viewer))
        wait(match.world, 8)
    assert all(np.mean(skies[n] != skies[n - 1]) > 0.9 for n in range(3))


def test_the_music_quickens_with_the_level():
    match, tempos = dry_match(), []
    for seconds in (0, 5, 10, 60, 60):
        wait(match.world, seconds)
        tempos.append(match.parts.music(match.world).beats_per_minute)
    assert tempos == sorted(set(tempos))


def test_every_bar_of_the_music_is_eight_eighths_long():
    match = dry_match()
    melody, bass, drums = (
        [
            sum(int(note.partition(":")[2] or 1) for note in bar.split())
            for bar in voice.notes.split("|")
            if bar.strip()
        ]
        for voice in match.parts.music(match.world).voices
    )
    assert melody == bass == [8] * 16 and set(drums) == {8}


def test_the_posters_fill_their_frames():
    assert [(poster.width, poster.height) for poster in GAME.posters] == [(13, 14), (21, 24)]
    assert all(None not in row for poster in GAME.posters for row in poster.rows)
    assert len(GAME.story) <= 200
