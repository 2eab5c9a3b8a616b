import json

import pytest

from tests.console import CTRL_C, DOWN, ENTER, ESC, RIGHT

WHOLE = (110, 40)


@pytest.fixture
def rows(cli):
    return lambda name: json.loads(cli("map", "check", name, "--json").stdout)["rows"]


def place(console, x, y):
    """Where a cell of the map is on the screen, when all of it shows."""
    left, top = console.until(lambda: console.find(" Pen "))
    return left + x, top + 1 + y


def drag(console, start, end):
    (x0, y0), (x1, y1) = place(console, *start), place(console, *end)
    console.send(f"\x1b[<0;{x0 + 1};{y0 + 1}M\x1b[<32;{x1 + 1};{y1 + 1}M\x1b[<0;{x1 + 1};{y1 + 1}m")


def save(console):
    console.send("w")
    console.expect("Saved")


def test_the_mouse_draws_boxes_fills_mirrors_and_undoes(arcade, rows):
    console = arcade("map", "edit", "new.shoot", size=WHOLE)
    console.click_on("Mirror")
    console.click_on("Box")
    drag(console, (2, 2), (6, 4))
    console.expect("6 cells cannot be reached")
    console.send("f")
    console.click(*place(console, 4, 3))
    console.expect("No errors")
    console.send("u")
    console.expect("cannot be reached")
    console.send("r")
    save(console)
    assert rows("new.shoot")[3] == "X XXXXX" + " " * 88 + "XXXXX X"


def test_the_keyboard_draws_and_the_view_scrolls_at_80_by_24(arcade, rows):
    console = arcade("map", "edit", "new.shoot")
    console.expect("column 52")
    console.send(DOWN * 13 + RIGHT * 45 + " " + RIGHT * 2 + " ")
    console.expect("line 30, column 99")
    assert console.find("+")
    save(console)
    assert rows("new.shoot")[29].endswith(" XXX  X")


def test_saving_keeps_notes_beyond_the_map_and_its_line_endings(arcade, tmp_path):
    lines = [b"", b" P".ljust(102) + b" # caf\xe9", *[b""] * 30, b"Notes:", b"by Ann"]
    (file := tmp_path / "old.txt").write_bytes(b"\r\n".join(lines))
    console = arcade("map", "edit", "old.txt")
    console.expect("No errors")
    console.send("  ")
    save(console)
    saved = file.read_bytes().split(b"\r\n")
    assert saved[1] == b"XP".ljust(101) + b"X # caf\xe9"
    assert (saved[16][51:52], saved[32:]) == (b"X", [b"Notes:", b"by Ann"])


def test_pasted_text_becomes_the_map_and_its_errors_show(arcade):
    console = arcade("map", "edit", "new.shoot")
    console.expect("No errors")
    console.send("\x1b[200~XXX\rXP#\x1b[201~")
    console.expect("Line 2, column 3: the character '#'")
    console.send("t")
    console.expect("Mend this first")


def test_one_key_test_plays_a_generated_map_and_comes_back(start_screen, scores):
    console = start_screen(1)
    console.click_on("Map editor")
    console.expect("New map")
    console.send("gt")
    console.expect("WAVE 1", "Esc edit")
    console.send(ESC)
    console.expect("New map*")
    assert scores() == []


def test_it_asks_before_dropping_changes_or_overwriting_another_file(arcade, tmp_path):
    (other := tmp_path / "other.shoot").write_text("precious")
    console = arcade("map", "edit", "new.shoot")
    console.expect("No errors")
    console.send("g" + ESC)
    console.click_on("Cancel")
    console.expect_gone("not saved")
    console.send("aother.shoot" + ENTER)
    console.expect("Overwrite it?")
    console.click_on("Cancel")
    console.expect_gone("Overwrite it?")
    console.send(CTRL_C)
    console.click_on("Discard")
    assert console.status() == 0
    assert other.read_text() == "precious" and not (tmp_path / "new.shoot").exists()


def test_a_shipped_map_is_saved_as_the_players_own_copy(arcade, home):
    console = arcade("map", "edit", "keep")
    console.expect("keep.shoot")
    console.send("g")
    save(console)
    assert (home / "maps" / "keep.shoot").exists()


def test_unsaved_work_is_rescued_when_the_terminal_closes(arcade, home):
    console = arcade("map", "edit", "new.shoot")
    console.expect("No errors")
    console.send("g")
    console.expect("new.shoot*")
    console.hang_up()
    console.status()
    assert len(list((home / "maps").glob("rescued-*.shoot"))) == 1


def test_quitting_a_test_game_keeps_the_map_and_says_where(arcade, home):
    console = arcade("map", "edit", "new.shoot")
    console.expect("No errors")
    console.send("gt")
    console.expect("Esc edit")
    console.send(CTRL_C)
    console.status()
    (rescued,) = (home / "maps").glob("rescued-*.shoot")
    assert f"kept as {rescued.name}, among your own maps" in console.output.decode()


def test_f1_explains_the_keys_and_a_long_error_shows_its_fix(arcade):
    console = arcade("map", "edit", "new.shoot")
    console.expect("No errors")
    console.send("\x1b[200~\n hello world\x1b[201~")
    console.expect("ello world", "Use X for a wall", "for the start")
    console.send("\x1bOP")
    console.expect("erase with the right")
