"""Whatever is drawn, in whatever order, the terminal ends up showing exactly that."""

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.canvas import Canvas
from termarcade.engine.cell import cell
from termarcade.engine.colour import snap
from termarcade.terminal.display import HOLE, Display
from termarcade.terminal.look import Mark, detect_ascii, detect_depth, look
from tests.screens import picture_of, picture_on

WIDTH, HEIGHT = 12, 6
COLOURS = st.sampled_from([0x000000, 0xFFFFFF, 0x123456, 0xFF5F00, 0x080808])
WRITES = st.tuples(
    st.integers(0, WIDTH - 1),
    st.integers(0, HEIGHT - 1),
    st.text("a ▀▄█名é", min_size=1, max_size=4),
    COLOURS,
    COLOURS,
)


class Rig:
    def __init__(self, smears=False):
        self.display = Display(look("true", False, smears), WIDTH, HEIGHT)
        self.canvas = Canvas(WIDTH, HEIGHT)
        self.screen = pyte.Screen(WIDTH, HEIGHT)
        self.stream = pyte.Stream(self.screen)
        self.stream.feed("\x1b[?7l")
        for y in range(HEIGHT):
            self.display.write(0, y, HOLE * WIDTH, 0, 0)

    def update(self):
        sent = self.display.update(self.canvas)
        self.stream.feed(sent)
        return sent


@given(st.lists(st.lists(WRITES, max_size=6), max_size=8), st.booleans())
def test_the_screen_equals_the_canvas(frames, smears):
    rig = Rig(smears)
    for writes in frames:
        for write in writes:
            rig.canvas.text(*write)
        rig.update()
        assert picture_on(rig.screen) == picture_of(rig.canvas)


def test_widgets_cover_the_canvas_and_give_it_back():
    rig = Rig()
    rig.canvas.text(0, 1, "名前 under", 0xFFFFFF)
    rig.display.write(1, 1, "TOAST", 0xFFFFFF, 0)
    rig.update()
    assert rig.screen.display[1] == " TOASTnder  "
    rig.display.write(1, 1, HOLE * 5, 0, 0)
    rig.update()
    assert picture_on(rig.screen) == picture_of(rig.canvas)


def test_where_half_blocks_spill_their_neighbours_are_redrawn_after_them():
    rig = Rig(smears=True)
    rig.canvas.put(5, 2, cell("▀", 0xFFFFFF))
    assert "▄" in rig.update()
    rig.canvas.clear()
    assert rig.update().endswith("\b\b   ")


def test_nothing_is_sent_when_nothing_changed():
    rig = Rig()
    assert rig.update()
    assert rig.update() == ""


def test_a_step_sideways_costs_a_few_bytes():
    rig = Rig()
    for x in (3, 4, 5):
        rig.canvas.clear()
        rig.canvas.put(x, 2, cell("@", 0xFFFFFF))
        sent = rig.update()
    assert sent == "\b @"


@pytest.mark.parametrize("glyph", [*range(1, 32), 127, 0x9B, 0x202E, 0xD900, 0x0301])
def test_no_cell_can_send_a_control_code(glyph):
    assert look("true", False)[glyph << 48].text == "?"


def test_sixteen_colours_keep_eight_hues_apart():
    hues = (0xFF0000, 0x00D700, 0x005FFF, 0x00FFFF, 0xAF5FFF, 0xFF87D7, 0xFFFF00, 0xFF8700)
    assert len({look("16", False)[cell("x", hue)].pen for hue in hues}) == len(hues)


def test_monochrome_shows_bright_pixels_and_reverses_bright_paper():
    mono = look("mono", False)
    assert mono[cell("▀", 0x202020, 0xFF0000)] == Mark("27", "", "▄")
    assert mono[cell("▀", 0x202020, 0x000030)] == Mark("27", "", " ")
    assert mono[cell("x", 0, 0xFFD75F)] == Mark("7", "", "x")


def test_a_palette_colour_takes_the_short_code_even_in_true_colour():
    assert snap(0xFF5F00) == 0xFF5F00
    assert look("true", False)[cell("x", 0xFF5F00, 0x123456)].pen == "48;2;18;52;86 38;5;202"


@pytest.mark.parametrize(
    ("environ", "depth", "ascii_only"),
    [
        (
            {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "de_DE.UTF-8"},
            "true",
            False,
        ),
        ({"TERM": "xterm-kitty"}, "true", False),
        ({"TERM": "xterm-256color"}, "256", False),
        ({"TERM": "screen.xterm-256color", "COLORTERM": "truecolor", "STY": "1"}, "256", False),
        ({"TERM": "linux", "LANG": "en_GB.utf8"}, "16", False),
        ({"TERM": "xterm-kitty", "NO_COLOR": "1"}, "mono", False),
        ({"TERM": "xterm-256color", "LC_ALL": "C", "LANG": "en_US.UTF-8"}, "256", True),
        ({"TERM": "vt100"}, "mono", True),
    ],
)
def test_what_a_terminal_can_show_is_read_from_its_environment(environ, depth, ascii_only):
    assert (detect_depth(environ), detect_ascii(environ)) == (depth, ascii_only)


def test_in_monochrome_ascii_pixels_are_characters_of_like_weight():
    pixels = [(0xFFFFFF, 0), (0, 0xFFFFFF), (0xFFFFFF, 0xFFFFFF), (0, 0)]
    marks = [look("mono", True)[cell("▀", *halves)] for halves in pixels]
    assert marks == [Mark("27", "", text) for text in '"o8 ']


def test_text_of_no_width_draws_nothing():
    rig = Rig()
    rig.update()
    assert rig.display.write(3, 1, "\u0301", 0xFFFFFF, 0) == 3
    assert rig.update() == ""
