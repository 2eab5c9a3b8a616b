"""The same arcade as at home, on each player's own terminal, with no way to the host's files."""

import re

import pytest

from termarcade.engine.shipped import SHIPPED
from termarcade.games import GAMES
from termarcade.server.register import identity_of
from tests.console import CTRL_C, ENTER, ESC
from tests.server.hosting import MENU, PLAYING, eventually, moves

F9 = "\x1b[20~"


def at_start_screen(person, number):
    console = person.visit()
    console.expect(MENU)
    console.send(str(number))
    return console


def prefer(server, person, text):
    """Write a player's preferences file, as if they had chosen these before."""
    folder = server.home / "server/players" / identity_of(person.key.get_fingerprint())
    folder.mkdir(parents=True)
    (folder / "preferences.ini").write_text(text)


@pytest.mark.parametrize("game", GAMES)
def test_a_command_goes_straight_to_a_game_and_ctrl_c_restores_the_terminal(server, game):
    console = server.guest().visit(game, kitty=True)
    console.expect(PLAYING)
    console.send(b"\xff\xfe\x1b[999;999zd")
    console.resize(120, 40)
    console.until(lambda: PLAYING in console.lines[39], "the hints to move down")
    console.send(CTRL_C)
    assert console.status() == 0 and not console.modes_left_on()


def test_each_player_gets_the_colours_of_their_own_terminal(server):
    looks = {
        "true": {},
        "256": {"COLORTERM": None},
        "16": {"COLORTERM": None, "TERM": "linux"},
        "mono": {"NO_COLOR": "1"},
        "ascii": {"COLORTERM": None, "TERM": "vt100"},
    }
    consoles = {name: server.guest().visit(**changes) for name, changes in looks.items()}
    for console in consoles.values():
        console.expect(MENU)

    def using(pattern):
        return {name for name, each in consoles.items() if re.search(pattern, bytes(each.output))}

    assert using(rb"[34]8;2;") == {"true"}
    assert using(rb"[34]8;5;") == {"true", "256"}
    assert using(rb"[\[;]9[0-7]m") >= {"16"} and not using(rb"[\[;][39][0-7]m") & {"mono", "ascii"}
    assert using(rb"[\x80-\xff]") == set(looks) - {"ascii"}


def test_a_terminal_of_no_size_gets_80_by_24_and_a_vast_one_is_told_the_limit(server):
    unknown = server.guest().visit(size=(0, 0))
    unknown.until(lambda: "Ctrl+C quit" in unknown.lines[23], "the hints")
    server.guest().visit(size=(330, 24)).expect("at most 320×100")


def test_a_terminal_that_never_answers_still_plays(server):
    console = server.guest().visit("universe", answers=False)
    console.expect(PLAYING)
    assert moves(console)


def test_a_key_keeps_its_preferences_and_the_bell_rings_only_for_those_who_ask(server):
    ringer = server.person()
    prefer(server, ringer, "bell = on\nkeys.tanks.1.shoot = x\n")
    heard, quiet = ringer.visit("tanks"), server.guest().visit("tanks")
    heard.expect("X shoot")
    quiet.expect("E shoot")
    eventually(lambda: heard.send("ax") or b"\a" in heard.output, "the bell")
    eventually(lambda: quiet.send("ae") or "Play again" in quiet.text, "the end")
    assert b"\a" not in quiet.output


def test_a_custom_game_takes_no_path_and_has_no_file_picker(server):
    secret = server.folder / "secret.shoot"
    secret.write_bytes((SHIPPED / "maps/keep.shoot").read_bytes())
    console = at_start_screen(server.person(), 1)
    console.click_on("Custom game")
    console.expect("Choose…")
    assert "Browse" not in console.text
    console.send(f"\x1b[200~{secret}\x1b[201~{ENTER}")
    console.expect("cannot name a file here")


def test_too_heavy_a_custom_game_is_refused(server):
    console = at_start_screen(server.person(), 1)
    console.click_on("Custom game")
    x, y = console.until(lambda: console.find("Most alive"))
    console.click(x + 18, y)
    console.send("500" + ENTER)
    console.expect("this server allows 3")


def test_the_settings_form_saves_among_the_players_own_files(server):
    console = at_start_screen(server.person(), 1 + list(GAMES).index("tanks"))
    console.click_on("Custom game")
    console.click_on("Edit…")
    console.click_on("Save")
    console.expect("Choose…", "my-settings")
    assert list(server.home.glob("server/players/*/*/my-settings.ini"))
    assert str(server.folder).encode() not in console.output


def test_the_editor_saves_only_among_the_players_own_maps(server):
    person = server.person()
    console = at_start_screen(person, 1)
    console.click_on("Map editor")
    console.expect("save as")
    console.send("ga../out" + ENTER)
    console.expect("cannot name a file here")
    console.send("\x15drawn" + ENTER)
    console.expect("Saved drawn.shoot")
    assert person.run("map get drawn")[1].count("\n") == 32
    assert str(server.folder).encode() not in console.output


def test_the_daily_challenge_counts_and_its_replay_can_be_watched(server):
    person = server.person()
    console = at_start_screen(person, 1 + list(GAMES).index("tanks"))
    console.click_on("Daily challenge")
    console.expect(PLAYING)
    eventually(lambda: console.send("ae") or "Play again" in console.text, "the end")
    assert eventually(person.scores)[0]["board"].startswith("daily-")
    eventually(lambda: list(server.home.glob("replays/tanks.daily*")))
    console.click_on("High scores")
    console.click_on("My last game")
    console.expect_gone("My last game")
    console.send(ESC)
    console.expect("My last game")
    assert str(server.folder).encode() not in console.output


def test_a_crash_is_logged_and_ends_that_connection_only(server):
    other, unlucky = server.guest().visit("universe"), server.guest().visit()
    other.expect(PLAYING)
    unlucky.expect(MENU)
    unlucky.send(F9)
    assert unlucky.status() == 1 and not unlucky.modes_left_on()
    assert b"the arcade crashed" in unlucky.output and b"Traceback" not in unlucky.output
    assert "ZeroDivisionError" in server.log and moves(other)
