import pytest

from termarcade.engine.canvas import Canvas
from termarcade.engine.colour import snap
from termarcade.engine.match import Match
from termarcade.engine.parts import Scene
from termarcade.games.shoot import GAME
from termarcade.games.shoot.arena import at
from termarcade.games.shoot.content import DRINK, POTION, SHIELD
from termarcade.games.shoot.draw import ShootPainter
from termarcade.games.shoot.fighters import Mood
from tests.games.shoot.staging import OPEN, Fight
from tests.watching import Viewer


def draw(fight, columns=107, rows=39, events=(), **scene):
    painter, canvas = ShootPainter(fight.world), Canvas(columns, rows - 1)
    painter.sparks.banner_until = 0
    painter.note(events)
    painter.draw(canvas, Scene(**scene))
    return canvas


def field(fight, **options):
    """The arena's characters, without its ring."""
    return [line[3:103] for line in draw(fight, **options).lines()[4:34]]


@pytest.mark.parametrize("size", [(107, 39), (120, 40), (300, 80)])
def test_the_whole_arena_shows_from_107_by_39(size):
    text = "".join(draw(Fight(OPEN), *size, plain=True).lines())
    assert text.count("▒") == 2 * 102 + 2 * 30


@pytest.mark.parametrize("size", [(80, 24), (80, 60), (200, 24), (101, 33), (102, 34)])
@pytest.mark.parametrize("place", [(1, 1), (100, 1), (1, 30), (100, 30), (50, 15)])
def test_a_smaller_view_follows_you(size, place):
    match = Match(GAME, GAME.setup({}), 0)
    viewer = Viewer(match, *size)
    viewer.draw()
    match.world.player.cell = at(*place)
    assert viewer.text().count("@") == 1


def test_marks_at_the_edge_point_to_mobs_out_of_sight():
    fight = Fight(OPEN)
    for x, y in ((0, 15), (99, 15), (50, 0), (50, 29)):
        fight.add("Z", x, y)
    lines = draw(fight, 80, 24).lines()
    assert (lines[12][0], lines[12][79], lines[1][40], lines[22][40]) == tuple("<>^v")


def test_faint_marks_show_the_lines_of_fire_as_far_as_a_wall():
    fight = Fight("....... ....... .X.@... ....... .......")
    assert [row[:7] for row in field(fight, plain=True)[:5]] == [
        " · · · ",
        "       ",
        " ▒ @  ·",
        "       ",
        " · · · ",
    ]


def test_the_score_line_holds_everything_at_80_columns():
    fight = Fight("@..B", "hard", hp=999)
    fight.world.score, fight.player.shielded_until = 12345, 12 * 60
    fight.player.potions = [(11, 900)]
    fight.step(pressed="nova")
    line = draw(fight, 80, 24, top=[("Ann", 54321)]).lines()[0]
    expected = "HP 999 SCORE 12345 BEST 54321 WAVE 1/5 DMG 12 NOVA 5s SHIELD 12s BOSS 1000"
    assert line.split() == expected.split()


def test_items_differ_in_shape_and_blink_for_their_last_three_seconds():
    fight = Fight("@X...")
    for x, gift in enumerate((DRINK, POTION, SHIELD), 2):
        fight.drop(gift, 3, x, 0)
    painter, canvas, looks = ShootPainter(fight.world), Canvas(107, 38), []
    for _ in range(15 * 6 - 1):
        for _ in range(10):
            painter.note(fight.step())
        painter.draw(canvas, Scene())
        looks.append(canvas.lines()[4][5:8])
    assert set(looks[:71]) == {"3!O"}
    assert set(looks[72:]) == {"3!O", "   "}


def test_a_lurker_is_dimmer_a_dasher_stands_out_and_a_shielded_mob_shimmers():
    fight = Fight("@XZZZZ")
    _, lurker, dasher, shielded = fight.mobs
    lurker.mood, dasher.mood, shielded.shielded_until = Mood.WAITING, Mood.DASHING, 99
    assert field(fight)[0][2:6] == "ZZZ~"
    charging, lurking, dashing = draw(fight).cells[4, 5:8].tolist()
    assert lurking >> 32 & 255 < charging >> 32 & 255
    assert dashing & 0xFFFFFF != charging & 0xFFFFFF


def test_a_warning_mark_shows_where_each_mob_will_enter():
    fight = Fight(OPEN, "easy")
    fight.step()
    assert "".join(field(fight)).count("×") == 4


def test_a_floating_figure_can_be_read_over_a_wall():
    fight = Fight("XXXXXXXX ...@....")
    fight.drop(DRINK, 4, 4, 1)
    assert "+4 HP" in field(fight, events=fight.step(pressed="right"))[0]


def test_reduced_motion_has_no_flashes():
    fight = Fight("@M")
    fight.wait(0.5, held="fire-right")
    flashing, still = (
        draw(fight, events=fight.events, reduced_motion=reduced).cells[4, 3:5]
        for reduced in (False, True)
    )
    assert (still == draw(fight).cells[4, 3:5]).all()
    assert (flashing != still).all()


def test_a_winner_is_told_which_key_finishes():
    fight = Fight(OPEN)
    fight.world.won = True
    assert "Enter: finish" in "".join(draw(fight, keys={(0, "finish"): "Enter"}).lines())


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
def test_watching_changes_nothing_and_uses_only_the_xterm_palette(size):
    watched, alone = (Match(GAME, GAME.setup({"difficulty": "hard"}), 3) for _ in range(2))
    viewer, colours = Viewer(watched, *size), set()
    for tick in range(0, 1800, 45):
        watched.run(tick)
        colours |= viewer.colours()
    alone.run(watched.ticks)
    assert watched.world.results() == alone.world.results()
    assert all(snap(int(colour)) == colour for colour in colours)
