"""What people's terminals do to a program, each on a real pseudo-terminal."""

import re
import shlex
import shutil
import signal
import subprocess

import psutil
import pytest

from termarcade.games import GAMES
from tests.console import CTRL_C, ENTER, ESC, RIGHT, TERMARCADE, environment

SHOOT = ("play", "shoot", "--seed", "1")
WHOLE_ARENA = (107, 39)
MOVES = {"shoot": "d", "universe": "a", "lemmings": "d", "watchout": " ", "tanks": "w"}


def player(console):
    return console.until(lambda: console.find("@"), "the player")


def steps(console, keys, dx, dy):
    x, y = player(console)
    console.send(keys)
    console.until(lambda: console.find("@") == (x + dx, y + dy), f"a step by {keys!r}")


def plays(console, name):
    """Start moving, see the picture change, and pause."""
    console.expect("Esc pause")
    console.send(MOVES[name])
    before = console.text
    console.until(lambda: console.text != before, "a change")
    console.send(ESC)
    console.expect("Enter resumes")


def test_caps_lock_shift_arrows_and_cyrillic_all_move(anywhere):
    console = anywhere("shoot", size=WHOLE_ARENA)
    steps(console, "D", 1, 0)
    steps(console, "ц", 0, -1)
    steps(console, RIGHT, 1, 0)
    steps(console, "\x1b[115:83;66;83u\x1b[115;66:3u", 0, 1)
    steps(console, "\x1b[1092::97u\x1b[1092::97;1:3u", -1, 0)


def test_azerty_keeps_the_keys_in_their_places_and_names_them_as_printed(arcade, home):
    home.mkdir()
    (home / "preferences.ini").write_text("layout = azerty\n")
    console = arcade(*SHOOT, size=WHOLE_ARENA)
    console.expect("ZQSD move")
    steps(console, "z", 0, -1)


def test_with_releases_a_held_key_walks_on_through_the_silence(anywhere):
    console = anywhere("shoot", size=WHOLE_ARENA, kitty=True)
    console.expect("IJKL fire  ")
    x, y = player(console)
    console.send("\x1b[100;;100u")
    console.until(lambda: (console.find("@") or (0, 0)) >= (x + 4, y), "a walk")


def test_losing_focus_pauses_and_lets_go_of_held_keys(anywhere):
    console = anywhere("shoot", size=WHOLE_ARENA, kitty=True)
    console.expect("IJKL fire  ")
    console.send("\x1b[100;;100u\x1b[O")
    console.expect("Enter resumes")
    console.send("\x1b[13u\x1b[13;1:3u")
    console.expect_gone("Enter resumes")
    steps(console, "\x1b[119u\x1b[119;1:3u", 0, -1)


def test_a_held_esc_counts_once(anywhere):
    console = anywhere("shoot")
    player(console)
    console.send(ESC)
    console.expect("Enter resumes")
    console.send("\x1b[27;1:2u" * 12 + ENTER)
    console.expect_gone("Enter resumes")
    assert "Esc pause" in console.text


def test_a_sequence_split_across_reads_is_one_key_and_stray_bytes_are_none(anywhere):
    # An answer to a query could land between the two parts, which no real terminal would allow.
    console = anywhere("shoot", size=WHOLE_ARENA, answers=False)
    player(console)
    console.send(b"\xff\xc3\x1b[?62;4c\x1b[48;0;0;0;0t\x1b[M \xe8\xe8\x1b[")
    steps(console, "C", 1, 0)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    ("environ", "colours"),
    [
        ({"COLORTERM": "truecolor"}, rb"([34]8;2(;\d+){3}|[34]8;5;\d+|;)*"),
        ({"COLORTERM": None}, rb"([34]8;5;\d+|;)*"),
        ({"COLORTERM": None, "TERM": "linux"}, rb"((3|4|9|10)[0-7]|;)*"),
        ({"NO_COLOR": "1"}, rb"(7|27)?"),
        ({"TERM": "vt100"}, rb"(7|27)?"),
    ],
    ids=["true", "256", "16", "mono", "ascii"],
)
def test_every_game_plays_at_every_depth_of_colour(anywhere, name, environ, colours):
    console = anywhere(name, **environ)
    plays(console, name)
    sent = bytes(console.output)
    assert all(re.fullmatch(colours, code) for code in set(re.findall(rb"\x1b\[([\d;]*)m", sent)))
    assert sent.isascii() == (environ.get("TERM") == "vt100")
    assert "??" not in console.text


def test_an_ascii_locale_gets_ascii_menus_and_a_preference_overrides_the_colours(arcade, home):
    home.mkdir()
    (home / "preferences.ini").write_text("colours = 16\n")
    console = arcade(LANG=None, LC_ALL="C")
    console.expect("Champions")
    console.send(ENTER)
    console.expect("Daily challenge")
    assert console.output.isascii() and b"8;5;" not in console.output


def test_a_light_background_never_shows_through(anywhere):
    console = anywhere()
    for keys, text in (("", "Champions"), (ENTER, "Daily challenge"), (ENTER, "Esc pause")):
        console.send(keys)
        console.expect(text)
        cells = [console.screen.buffer[y][x] for y in range(24) for x in range(80)]
        assert all(c.bg != "default" and (c.fg != "default" or c.data == " ") for c in cells)


@pytest.mark.parametrize(
    "multiplexer",
    [("tmux", "-u", "-f", "/dev/null", "-S", "socket", "new"), ("screen", "-U", "-c", "/dev/null")],
    ids=["tmux", "screen"],
)
def test_it_plays_inside_a_multiplexer(console, multiplexer, tmp_path):
    if not shutil.which(multiplexer[0]):
        pytest.skip(f"{multiplexer[0]} is not installed")
    (sockets := tmp_path / "sockets").mkdir(mode=0o700)
    inside = console(*multiplexer, *TERMARCADE, *SHOOT, size=(110, 42), SCREENDIR=str(sockets))
    try:
        steps(inside, "d", 1, 0)
        steps(inside, "s", 0, 1)
    finally:
        inside.send(CTRL_C)
    assert inside.status() == 0


@pytest.mark.parametrize("name", GAMES)
def test_every_game_refits_and_waits_while_the_window_is_too_small(anywhere, name):
    console = anywhere(name)
    console.expect("Esc pause")
    console.resize(60, 20)
    console.expect("to 80x24", "It is 60x20")
    for columns, rows in ((120, 40), (80, 24)):
        console.resize(columns, rows)
        console.until(lambda: "Esc pause" in console.lines[-1], "the hints on the last row")
    plays(console, name)


def test_ctrl_l_redraws(anywhere):
    console = anywhere()
    console.expect("Champions")
    console.screen.erase_in_display(2)
    console.send("\x0c")
    console.expect("Champions")


@pytest.mark.parametrize("way_out", ["quit", "ctrl+c", "kitty ctrl+c", "SIGTERM", "SIGINT"])
def test_every_way_out_restores_the_terminal(arcade, way_out):
    console = arcade(*(() if way_out == "quit" else ("play", "watchout")), kitty=True)
    console.expect("quit" if way_out == "quit" else "Esc pause")
    if way_out == "quit":
        console.click_on("Quit")
    elif way_out.startswith("SIG"):
        console.process.send_signal(signal.Signals[way_out])
    else:
        console.send(CTRL_C if way_out == "ctrl+c" else "\x1b[99;5u\x1b[99;5:3u")
    assert console.status() == 0
    assert console.modes_left_on() == set()
    assert console.output.endswith(b"\x1b[?1049l")


def test_ctrl_z_restores_the_terminal_and_the_game_is_paused_on_return(arcade):
    console = arcade(*SHOOT)
    player(console)
    console.send("\x1a")
    console.until(lambda: psutil.Process(console.process.pid).status() == "stopped")
    console.until(lambda: not console.modes_left_on(), "the terminal to be restored")
    console.process.send_signal(signal.SIGCONT)
    console.expect("Enter resumes")


def test_a_crash_restores_the_terminal_keeps_the_score_and_says_where_its_log_is(console, home):
    sabotage = (
        "import sys; from termarcade.games.shoot.rules import Shoot; "
        "Shoot._tend_items = lambda self: self.tick < 9 or 1 / 0; "
        "from termarcade.__main__ import main; sys.argv[1:] = ['play', 'shoot']; main()"
    )
    crashed = console(TERMARCADE[0], "-c", sabotage)
    assert crashed.status() == 1
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert str(log).encode() in crashed.output and b"Traceback" not in crashed.output
    assert crashed.modes_left_on() == set()
    assert (home / "leaderboards" / "shoot.easy.json").exists()


def test_closing_the_terminal_ends_the_process_and_keeps_the_score(arcade, home):
    console = arcade("play", "shoot")
    player(console)
    console.hang_up()
    assert console.status() == 0
    assert (home / "leaderboards" / "shoot.easy.json").exists()


def test_without_a_terminal_there_is_one_plain_line(cli, arcade):
    piped = cli()
    assert (piped.returncode, piped.stdout, piped.stderr.count("\n")) == (1, "", 1)
    dumb = arcade(TERM="dumb")
    assert dumb.status() == 1
    assert b"TERM is dumb" in dumb.output and b"\x1b" not in dumb.output


def test_a_terminal_of_no_size_is_taken_for_80_by_24(arcade):
    console = arcade(size=(0, 0))
    console.until(lambda: "Ctrl+C quit" in console.lines[23])


@pytest.mark.parametrize("answers", [True, False])
def test_a_terminal_that_stops_reading_loses_frames_but_not_the_game(arcade, home, answers):
    console = arcade("play", "lemmings", "--seed", "1", size=(160, 48), answers=answers)
    console.expect("Esc pause")
    console.reading.clear()
    board = home / "leaderboards" / "lemmings.standard-seed-1.json"
    console.until(board.exists, "the lemming to die unseen")
    before = len(console.output)
    console.reading.set()
    console.expect("Play again")
    assert len(console.output) - before < 200_000


def test_nothing_on_the_way_to_local_play_needs_posix(home):
    check = (
        "import sys, asyncio, filelock, pkgutil, textual.app, textual_fspicker, typer\n"
        "for name in ('termios', 'tty', 'fcntl', 'pty', 'pwd', 'grp', 'resource'):\n"
        "    sys.modules[name] = None\n"
        "import termarcade\n"
        "for module in pkgutil.walk_packages(termarcade.__path__, 'termarcade.'):\n"
        "    if not module.name.endswith(('.posix', '.windows')) and 'server' not in module.name:\n"
        "        __import__(module.name)\n"
    )
    done = subprocess.run([TERMARCADE[0], "-c", check], env=environment(home), capture_output=True)
    assert done.stderr == b""


def test_the_doctor_reports_the_terminal_and_tests_keys(arcade):
    console = arcade("doctor", kitty=True, size=(120, 40))
    console.expect("120×40, so the art is full", "true colour", "any keys can be held together")
    console.send("\x1b[100u\x1b[100;1:3u")
    console.expect("press   D", "release D")
    console.send(ESC)
    assert console.status() == 0


def test_killing_a_suspended_game_from_the_shell_saves_its_score_and_ends_it(console, home):
    shell = console("bash", "--norc", "-ib")
    shell.send(shlex.join([*TERMARCADE, *SHOOT]) + ENTER)
    shell.expect("Esc pause")
    (game,) = psutil.Process(shell.process.pid).children()
    shell.send("\x1a")
    shell.expect("Stopped")
    shell.send("kill %1" + ENTER)
    shell.until(lambda: not game.is_running(), "the game to end")
    assert list(home.glob("leaderboards/shoot.*.json"))
