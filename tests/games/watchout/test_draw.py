import numpy as np
import pytest

from termarcade.engine.colour import BLACK
from termarcade.engine.controls import HELP, PAUSE, QUIT
from termarcade.engine.font import lettering
from termarcade.engine.units import ticks
from termarcade.games.watchout import GAME, art
from termarcade.games.watchout.levels import CELEBRITIES
from termarcade.games.watchout.palette import CREAM, GOLD, PALETTE
from termarcade.games.watchout.rules import Phase
from termarcade.games.watchout.themes import THEMES
from tests.games.watchout.staging import hang, new_match, perch, press, soil, staged, wait
from tests.watching import Viewer

SIZES = [(80, 24), (120, 40), (220, 60)]
BOTH = pytest.mark.parametrize(
    ("size", "sprites"), [((80, 24), art.COMPACT), ((120, 40), art.FULL)], ids=["compact", "full"]
)


def find(viewer, picture):
    """The top left pixel at which the whole of a picture shows on the stage, or None."""
    viewer.draw()
    views = np.lib.stride_tricks.sliding_window_view(
        viewer.painter.stage.colours, (picture.height, picture.width)
    )
    wanted = np.array([[-1 if dot is None else dot for dot in row] for row in picture.rows])
    places = np.argwhere(((views == wanted) | (wanted < 0)).all(axis=(2, 3)))
    return (places[0][1], places[0][0]) if len(places) else None


def cell_of(viewer, words):
    lines = viewer.draw().lines()
    return next((line.find(words), row) for row, line in enumerate(lines) if words in line)


def button(viewer, words):
    return viewer.canvas.button_at(*cell_of(viewer, words))


def test_a_seed_gives_the_same_game_whoever_watches_at_whatever_size():
    alone, watched = new_match(4), new_match(4)
    scenes = [{}, {"plain": True}, {"calm": True, "reduced_motion": True}]
    viewers = [Viewer(watched, *size, **scene) for size in SIZES for scene in scenes]
    alone.run(ticks(300))
    while not watched.world.over:
        watched.step()
        if watched.ticks % 47 == 0:
            for viewer in viewers:
                viewer.draw()
    assert (watched.ticks, watched.world.results()) == (alone.ticks, alone.world.results())


@BOTH
def test_every_target_has_a_look_of_its_own(size, sprites):
    assert len({look.calm.rows for look in sprites.targets.values()}) == 21


@BOTH
@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_no_hit_box_is_larger_than_its_target(size, sprites, level):
    match = staged(level)
    viewer = Viewer(match, *size)
    for target in match.world.targets:
        for other in match.world.targets:
            other.clean = other is target
        look = sprites.targets[target.name].calm
        x, y = find(viewer, look)
        field = viewer.painter.field
        half = target.family.width / 2
        assert x <= (target.x - half) * field.scale
        assert x + look.width >= (target.x + half) * field.scale
        assert y - field.origin[1] <= target.top * field.scale


@BOTH
def test_a_celebrity_looks_up_in_alarm_and_is_gone_once_soiled(size, sprites):
    match = staged()
    viewer, world = Viewer(match, *size), match.world
    for target in world.targets[:5]:
        calm, alarmed = sprites.targets[target.name]
        assert find(viewer, calm)
        hang(world, target.x, 25)
        assert find(viewer, alarmed)
        assert not find(viewer, calm)
        soil(world, target)
        assert not find(viewer, alarmed)
        assert find(viewer, sprites.heap)


@BOTH
def test_a_squatting_bird_has_its_own_pose(size, sprites):
    match = staged()
    viewer, bird = Viewer(match, *size), perch(match.world, 20, 10)
    assert not find(viewer, sprites.birds[0].squat)
    bird.squatted = 1
    assert find(viewer, sprites.birds[0].squat)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("control", ["left", "right", "fire"])
def test_a_key_changes_the_picture_in_its_own_tick(size, control):
    match = staged()
    viewer = Viewer(match, *size)
    before = viewer.draw().cells.copy()
    press(match.world, control)
    assert (viewer.draw().cells != before).any()


def test_the_aim_is_a_dotted_line_and_a_miss_leaves_a_mark():
    match = staged()
    viewer = Viewer(match, plain=True)
    viewer.draw()
    field = viewer.painter.field.colours
    assert list(field[:36, 45]).count(PALETTE["a"]) == 8
    assert field[62, 13] == BLACK
    hang(match.world, 13.5, 62)
    press(match.world)
    viewer.draw()
    assert field[62, 13] != BLACK


@pytest.mark.parametrize("size", SIZES)
def test_the_first_opening_shows_every_portrait_with_its_name(size):
    viewer = Viewer(staged(phase=Phase.OPENING), *size)
    for name in CELEBRITIES.names:
        assert name in viewer.text()
        full = viewer.painter.stage.full
        assert find(viewer, art.PORTRAITS[name] if full else art.FULL.targets[name].calm)


@pytest.mark.parametrize("size", SIZES[:2])
def test_every_splash_screen_has_its_own_picture_and_moves(size):
    screens = [(1, Phase.TITLE), (3, Phase.CHOICE), (1, Phase.SPLAT)]
    screens += [(n, phase) for n in (1, 2, 3, 4) for phase in (Phase.OPENING, Phase.CLOSING)]
    pictures = set()
    for level, phase in screens:
        match = staged(level, phase)
        viewer = Viewer(match, *size)
        for _ in range(2):
            wait(match.world, 0.4)
            viewer.draw()
            pictures.add(viewer.painter.field.colours.tobytes())
    assert len(pictures) == 2 * len(screens)
    assert len({t.opening for t in THEMES} | {t.closing for t in THEMES}) == 8


@pytest.mark.parametrize(("scene", "patience"), [({}, 9), ({"reduced_motion": True}, 1)])
def test_a_choice_left_waiting_stands_still(scene, patience):
    match = staged(3, Phase.CHOICE)
    viewer = Viewer(match, **scene)
    wait(match.world, patience)
    before = viewer.draw().cells.copy()
    wait(match.world, 1.3)
    assert (viewer.draw().cells == before).all()


def test_the_choice_names_the_keys_as_they_are_bound():
    match = staged(3, Phase.CHOICE)
    viewer = Viewer(match, keys={(0, "bank"): "K"})
    assert button(viewer, "K: Bank") is None
    wait(match.world, 1)
    assert (button(viewer, "K: Bank"), button(viewer, "R: Risk")) == ("bank", "risk")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("plain", [False, True])
def test_the_panel_has_the_score_above_its_buttons_and_the_high_scores(size, plain):
    match = staged()
    match.world.score = 1235
    viewer = Viewer(match, *size, plain=plain, top=[("Ada", 980), ("名前" * 4, 75)])
    order = ["SCORE", "Nuke the Poop", "Start", "Help", "Quit", "HIGH SCORES", "Ada"]
    columns, rows = zip(*(cell_of(viewer, words) for words in order), strict=True)
    assert list(rows) == sorted(rows)
    assert min(columns) > size[0] * 0.7
    assert [button(viewer, words) for words in order[1:5]] == ["nuke", PAUSE, HELP, QUIT]
    assert find(viewer, lettering("1235", CREAM, GOLD, GOLD))
    assert " 980" in viewer.text()
    assert " 75" in viewer.text()


def test_start_moves_a_splash_screen_on_and_resumes_a_paused_game():
    viewer = Viewer(new_match())
    assert button(viewer, "Start") == "start"
    viewer.scene.paused = True
    assert button(viewer, "Start") == PAUSE


def test_a_spent_nuke_is_no_button():
    match = staged()
    viewer = Viewer(match)
    hang(match.world, 20, 20)
    press(match.world, "nuke")
    assert button(viewer, "Nuke used") is None


def test_the_posters_are_filled_and_of_the_right_sizes():
    assert [(poster.width, poster.height) for poster in GAME.posters] == [(13, 14), (21, 24)]
    assert all(None not in row for poster in GAME.posters for row in poster.rows)
