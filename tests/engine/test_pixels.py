import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.picture import picture
from termarcade.engine.pixels import Pixels

ARROW = picture("#.. ### #..", {"#": 1})
SHAPES = {
    "dot": lambda pixels, x, y: pixels.dot(x, y, 1),
    "dots": lambda pixels, x, y: pixels.dots([x, x + 2], [y, y - 1], 1),
    "rect": lambda pixels, x, y: pixels.rect(x, y, 3, 2, 1),
    "line": lambda pixels, x, y: pixels.line(x, y, x + 4, y + 2, 1),
    "disc": lambda pixels, x, y: pixels.disc(x, y, 5, 1),
    "ring": lambda pixels, x, y: pixels.ring(x, y, 3, 1),
    "sprite": lambda pixels, x, y: pixels.sprite(x, y, ARROW),
}


def drawn(draw, size=5, scale=1):
    pixels = Pixels.blank(size, size, scale)
    draw(pixels)
    return " ".join("".join(".#"[dot] for dot in row) for row in pixels.colours.tolist())


def test_each_shape_looks_as_it_should():
    assert drawn(lambda p: p.disc(2.5, 2.5, 2.5, 1)) == ".###. ##### ##### ##### .###."
    assert drawn(lambda p: p.ring(2.5, 2.5, 2.5, 1)) == ".###. ##.## #...# ##.## .###."
    assert drawn(lambda p: p.line(0, 0, 2, 2, 1), 3) == "#.. .#. ..#"
    assert drawn(lambda p: p.sprite(1.5, 1.5, ARROW), 3) == "#.. ### #.."
    assert drawn(lambda p: p.disc(1.5, 1.5, 0, 1), 3) == "... .#. ..."


def test_places_and_lengths_are_in_the_surfaces_units():
    assert drawn(lambda p: p.rect(10, 0, 20, 10, 1), 3, scale=0.1) == ".## ... ..."


def test_a_window_has_its_own_origin_and_clips():
    assert drawn(lambda p: p.window(1, 1, 2, 1).rect(0, 0, 9, 9, 1), 4) == ".... .##. .... ...."


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
@given(x=st.integers(-14, 20), y=st.integers(-14, 20))
def test_a_shape_at_the_edge_is_cut_and_never_moved(shape, x, y):
    small, large = Pixels.blank(6, 6), Pixels.blank(60, 60)
    shape(small, x, y)
    shape(large, x + 24, y + 24)
    assert np.array_equal(small.colours, large.colours[24:30, 24:30])
