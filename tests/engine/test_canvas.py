import pytest
from hypothesis import given
from hypothesis import strategies as st

from termarcade.engine.canvas import Button, Canvas
from termarcade.engine.cell import TAIL, cell, cut, glyphs, printable, text_of


@pytest.mark.parametrize(
    ("text", "cells"), [("ab", 2), ("名前", 4), ("e\u0301", 1), ("🙂", 2), ("\ue000", 1)]
)
def test_text_in_any_script_fills_its_cells_and_comes_back(text, cells):
    row = glyphs(text)
    assert len(row) == cells
    assert "".join(text_of(glyph) for glyph in row if glyph != TAIL) == text


def test_no_glyph_is_a_control_code():
    assert glyphs("\x1b\n\x9b\u202e\udc80") == glyphs("?????")
    assert all(printable(character) for glyph in range(2**16) for character in text_of(glyph))


def test_a_cut_never_halves_a_wide_character():
    assert [cut("a名前", cells) for cells in range(6)] == ["", "a", "a", "a名", "a名", "a名前"]


@pytest.mark.parametrize(
    ("x", "align", "line"),
    [
        (1, "left", " abc "),
        (2, "centre", " abc "),
        (5, "right", "  abc"),
        (-1, "left", "bc   "),
        (4, "left", "    a"),
        (-9, "left", "     "),
    ],
)
def test_text_is_aligned_and_clipped(x, align, line):
    canvas = Canvas(5, 1)
    canvas.text(x, 0, "abc", 1, align=align)
    assert canvas.lines() == [line]


def test_text_keeps_the_paper_unless_told_and_says_where_it_ended():
    canvas = Canvas(2, 1)
    canvas.cells.fill(cell(" ", 0, 7))
    canvas.text(canvas.text(0, 0, "a", 1), 0, "b", 2, 3)
    assert canvas.cells.tolist() == [[cell("a", 1, 7), cell("b", 2, 3)]]


@given(st.integers(-9, 9), st.sampled_from([-2, -1, 2]), st.text(max_size=6))
def test_nothing_wraps_round_from_outside(x, y, text):
    canvas = Canvas(3, 2)
    canvas.text(x, y, text, 1)
    canvas.put(x, y, cell("x", 1))
    assert canvas.lines() == ["   "] * 2


def test_a_button_covers_its_cells_until_the_canvas_is_cleared():
    canvas = Canvas(5, 3)
    canvas.buttons.append(Button(1, 1, 2, 1, "go"))
    assert [(x, y) for x in range(5) for y in range(3) if canvas.button_at(x, y)] == [
        (1, 1),
        (2, 1),
    ]
    canvas.clear()
    assert canvas.button_at(1, 1) is None
