import pytest

from termarcade.games.shoot.arena import xy
from termarcade.games.shoot.drafting import BLANK, Draft, box, line
from termarcade.games.shoot.generator import generate
from termarcade.games.shoot.mapfile import survey


def corner(draft, width=7, height=5):
    return " ".join(row[1 : width + 1].replace(" ", ".") for row in draft.lines[1 : height + 1])


def test_a_blank_draft_can_be_played():
    assert not Draft().survey.errors


def test_a_line_has_no_gaps_and_a_box_is_hollow():
    draft = Draft()
    draft.paint(line((1, 1), (7, 3)), "X")
    assert corner(draft, 7, 3) == "XX..... ..XXX.. .....XX"
    draft = Draft()
    draft.paint(box((5, 4), (2, 2)), "X")
    assert corner(draft) == "....... .XXXX.. .X..X.. .XXXX.. ......."


def test_a_fill_stops_at_a_diagonal_wall():
    draft = Draft()
    draft.paint(line((4, 1), (1, 4)), "X")
    draft.fill((1, 1), "X")
    assert corner(draft) == "XXXX... XXX.... XX..... X...... ......."


def test_filling_everything_spares_the_start_and_erasing_everything_spares_the_ring():
    draft = Draft()
    draft.fill((1, 1), "X")
    assert "".join(draft.lines).replace("X", "") == "P"
    assert "walled in" in draft.survey.errors[0].message
    draft.fill((1, 1), " ")
    assert not draft.paint([(0, 0), (101, 5)], " ")
    assert draft.lines == BLANK


@pytest.mark.parametrize(
    ("mirror", "copies"),
    [
        ("off", set()),
        ("left-right", {(99, 3)}),
        ("top-bottom", {(2, 28)}),
        ("both", {(99, 3), (2, 28), (99, 28)}),
    ],
)
def test_the_mirror_repeats_a_stroke(mirror, copies):
    draft = Draft()
    draft.mirror = mirror
    draft.paint([(2, 3)], "X")
    walls = {(x, y) for x in range(1, 101) for y in range(1, 31) if draft.lines[y][x] == "X"}
    assert walls == {(2, 3), *copies}


def test_placing_the_start_moves_it():
    draft = Draft(["", " P P"])
    draft.place_start(9, 4)
    assert (draft.survey.errors, xy(draft.survey.arena.start)) == ((), (9, 4))


def test_a_stroke_is_one_step_of_undo_and_a_new_one_ends_redo():
    draft = Draft()
    draft.paint([(1, 1)], "X")
    draft.paint([(2, 1)], "X", continuing=True)
    draft.undo()
    draft.undo()
    assert draft.lines == BLANK
    draft.redo()
    assert corner(draft, 3, 1) == "XX."
    draft.undo()
    draft.paint([(3, 1)], "X")
    draft.redo()
    assert corner(draft, 3, 1) == "..X"


def test_a_mistake_is_kept_to_be_shown_until_it_is_drawn_over():
    draft = Draft(["#", " P#"])
    assert len(draft.survey.errors) == 2
    draft.paint([(0, 0), (2, 1)], " ")
    assert not draft.survey.errors


def test_generated_arenas_differ_and_are_roomy_and_wholly_reachable():
    found = [survey(generate(seed)) for seed in range(60)]
    assert len({each.rows for each in found}) == 60
    for each in found:
        assert not (each.errors or each.notes)
        assert 2000 < len(each.arena.reachable) < 2950
