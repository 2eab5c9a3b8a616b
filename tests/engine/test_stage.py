import pytest

from termarcade.engine.canvas import Canvas
from termarcade.engine.cell import cell
from termarcade.engine.stage import Stage


def shown(stage, size=(80, 23)):
    canvas = Canvas(*size)
    stage.show(canvas)
    return canvas


@pytest.mark.parametrize(
    ("size", "full", "zoom"),
    [
        ((80, 23), False, 1),
        ((106, 38), False, 1),
        ((107, 37), False, 1),
        ((107, 38), True, 1),
        ((220, 59), False, 2),
        ((300, 79), True, 2),
    ],
)
def test_the_stage_is_the_tallest_whole_multiple_that_fits_and_is_centred(size, full, zoom):
    stage = Stage(*size)
    assert (stage.full, stage.zoom) == (full, zoom)
    rows = [line for line in shown(stage, size).lines() if line.strip()]
    assert (len(rows[0].strip()), 2 * len(rows)) == (stage.width * zoom, stage.height * zoom)
    assert rows[0].index("▀") == (size[0] - stage.width * zoom) // 2


def test_a_cell_is_two_pixels_and_text_lies_over_them_for_one_frame():
    stage = Stage(80, 23)
    stage.dot(0, 0, 1)
    stage.dot(0, 1, 2)
    stage.window(10, 10, 20, 20, scale=2).text(1, 1, "hi", 3)
    canvas = shown(stage)
    assert (canvas.cells[0, 0], canvas.lines()[6].index("hi")) == (cell("▀", 1, 2), 12)
    assert "hi" not in "".join(shown(stage).lines())


@pytest.mark.parametrize("size", [(80, 23), (120, 39), (220, 59)])
def test_a_click_finds_the_place_and_the_button_drawn_under_it(size):
    stage = Stage(*size)
    field = stage.window(10, 4, 40, 40, scale=0.5)
    field.dot(30, 20, 0xFF)
    stage.button(25, 14, 1, 2, "go")
    canvas = shown(stage, size)
    row, column = (int(found[0]) for found in (canvas.cells >> 24 & 0xFF).nonzero())
    assert stage.locate(column, row, field) == pytest.approx((30, 20), abs=2)
    assert (canvas.button_at(column, row), canvas.button_at(column - 1, row)) == ("go", None)
