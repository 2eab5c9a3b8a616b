import json

import pyte
import pytest

from termarcade.engine.canvas import Canvas
from termarcade.engine.cell import cell
from termarcade.engine.match import Match
from termarcade.games import GAMES
from termarcade.storage.recording import Heading, Recording, ending, opening
from tests.storage.samples import FILM, recorded
from tests.watching import Viewer


@pytest.fixture
def cast(cli, tmp_path):
    def convert(path):
        assert cli("replay", path, "--cast", "a.cast").returncode == 0
        header, *events = map(json.loads, (tmp_path / "a.cast").read_text().splitlines())
        return header, events

    return convert


def screens(header, events):
    screen = pyte.Screen(header["width"], header["height"])
    stream = pyte.Stream(screen)
    for seconds, kind, text in events:
        assert kind == "o"
        stream.feed(text)
        yield round(seconds * 60), screen


def test_a_cast_shows_each_frame_at_its_time_through_resizes(cast, tmp_path):
    header, events = cast(recorded(tmp_path, FILM).path)
    assert (header["version"], header["width"], header["height"]) == (2, 20, 4)
    seen = {
        tick: "".join(screen.buffer[1][x].data for x in range(20)).rstrip()
        for tick, screen in screens(header, events[:-1])
    }
    assert seen == {
        tick: canvas.lines()[1].rstrip().replace("e\u0301", "é") for tick, canvas in FILM.items()
    }
    assert "\x1b[?25h" in events[-1][2]


def test_a_cast_of_a_real_game_ends_on_its_last_picture(cast, tmp_path):
    match = Match(GAMES["shoot"], GAMES["shoot"].setup({"difficulty": "hard"}), 1)
    viewer, frames = Viewer(match, 80, 24, plain=True), {}
    for tick in range(0, 900, 30):
        match.run(tick)
        frames[tick] = Canvas(80, 23)
        frames[tick].cells[:] = viewer.draw().cells
    header, events = cast(recorded(tmp_path, frames).path)
    *_, (_, screen) = screens(header, events[:-1])
    assert screen.display == viewer.canvas.lines()
    assert screen.buffer[0][1].fg == f"{viewer.canvas.cells[0, 1] >> 24 & 0xFFFFFF:06x}"


def test_a_replays_control_codes_never_reach_the_cast(cast, tmp_path):
    canvas = Canvas(12, 1)
    canvas.cells[0] = [cell(character, 0xFFFFFF) for character in "\x1b]0;owned\x07\x9b\r"]
    path = recorded(tmp_path, {0: canvas}).path
    runs = path.read_bytes()[len(opening(Recording(path).heading)) : -len(ending())]
    path.write_bytes(opening(Heading("\x1b[2J", "\x07", [])) + runs + ending())
    header, events = cast(path)
    assert header["title"] == "?[2J: ?"
    assert "?]0;owned???" in events[0][2]


def test_a_refusal_leaves_the_replay_and_the_old_cast_alone(cli, tmp_path):
    path = recorded(tmp_path, FILM).path
    content = path.read_bytes()
    (tmp_path / "cut").write_bytes(content[:-20])
    (tmp_path / "old.cast").write_text("old")
    assert "overwrite the replay" in cli("replay", path, "--cast", path).stderr
    assert "cut is damaged" in cli("replay", "cut", "--cast", "old.cast").stderr
    assert "is a directory" in cli("replay", path, "--cast", tmp_path).stderr
    assert (path.read_bytes(), (tmp_path / "old.cast").read_text()) == (content, "old")
