"""Entries and replays to store."""

from datetime import UTC, datetime

import msgspec

from termarcade.engine.canvas import Canvas
from termarcade.storage.files import DISK
from termarcade.storage.recording import Heading
from termarcade.storage.replays import Recorder
from termarcade.storage.scores import BoardKey, Entry, new_id

KEY = BoardKey("shoot", "custom-test", "A test")
AWKWARD_NAMES = ["[red]x", "../a", "\x1b[2J", "名前", '{"name":', "a\u202eb"]


def entry(score, name="Ann", **more):
    plain = Entry(name, id=new_id(), score=score, when=datetime(2026, 5, 4, tzinfo=UTC))
    return msgspec.structs.replace(plain, **more)


def scores(standing):
    return [each.score for each in standing.entries]


def frame(text, width=12, height=3):
    canvas = Canvas(width, height)
    canvas.text(0, 1, text, 0xFFAF00, 0x123456)
    return canvas


def recorded(folder, frames):
    """A finished recorder, given the canvas at each tick."""
    recorder = Recorder(folder, Heading("shoot", "A test", []))
    for tick, canvas in frames.items():
        recorder.add(tick, canvas)
    recorder.finish()
    DISK.submit(int).result()
    return recorder


FILM = {
    0: frame("start"),
    3: frame("a名前b"),
    6: frame("名前 e\u0301 🙂"),
    300: frame("a new run"),
    303: frame("wider", 20, 4),
    900: frame("end"),
}
