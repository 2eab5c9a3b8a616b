import struct
import zlib
from pathlib import Path
from random import Random

import msgspec
import numpy as np
import pytest

from termarcade.engine.canvas import Canvas
from termarcade.engine.cell import GLYPH_SHIFT
from termarcade.engine.options import Refusal
from termarcade.storage import recording
from termarcade.storage.recording import Heading, Recording
from tests.storage.samples import FILM, frame, recorded

OPENING = recording.opening(Heading("shoot", "A test", []))


def block(kind, body):
    return struct.pack("<cII", kind, len(body), zlib.crc32(body)) + body


def run(size=(2, 1), span=(0, 3), packed=None, **changes):
    """A run of two frames, as another program might write it."""
    parts = {
        "ticks": list(span),
        "counts": [2, 1],
        "gaps": struct.pack("<3i", 0, 1, -1),
        "cells": struct.pack("<3Q", *(ord(letter) << GLYPH_SHIFT for letter in "abc")),
        "clusters": {},
    } | changes
    packed = packed or msgspec.msgpack.encode([*parts.values()])
    return block(b"R", struct.pack("<IIHH", *span, *size) + zlib.compress(packed, 1))


@pytest.fixture
def watch(tmp_path):
    def lines(content):
        (tmp_path / "a.replay").write_bytes(content)
        return ["".join(canvas.lines()) for _, canvas in Recording(tmp_path / "a.replay").frames()]

    return lines


def test_every_frame_comes_back_through_resizes_and_wide_characters(tmp_path):
    replay = Recording(recorded(tmp_path, FILM).path)
    assert [tick for tick, _ in replay.frames()] == [*FILM]
    for tick in [*FILM, *reversed(FILM)]:
        for moment in (tick, tick + 2):
            assert np.array_equal(replay.at(moment).cells, FILM[tick].cells)
    assert (replay.length, replay.heading.title) == (900, "A test")


def test_a_replay_of_format_1_always_opens():
    replay = Recording(Path(__file__).parent / "fixtures" / "replay-1.replay")
    lines = [canvas.lines()[1].rstrip() for _, canvas in replay.frames()]
    assert lines == ["start", "a名前b", "名前 e\u0301 🙂", "a new run", "wider", "end"]


def test_a_file_written_from_the_description_of_the_format_plays(watch):
    assert watch(OPENING + run() + block(b"E", b"")) == ["ab", "cb"]


@pytest.mark.parametrize(
    ("runs", "message"),
    [
        (lambda: b"", "cut short"),
        (lambda: run()[:-1] + b"?", "checksum"),
        (lambda: block(b"R", b"") * 10**6, "cut short"),
        (lambda: run(size=(65535, 65535)), "size is impossible"),
        (lambda: run(size=(1001, 1)), "size is impossible"),
        (lambda: run(span=(0, 2**32 - 1)), "size is impossible"),
        (lambda: run(span=(9, 12)) + run(), "out of order"),
        (lambda: run(ticks=[3, 0]), "garbled"),
        (lambda: run(counts=[1, 2]), "garbled"),
        (lambda: run(gaps=struct.pack("<3i", 0, 1, 1)), "garbled"),
        (lambda: run(gaps=struct.pack("<3i", 0, 1, -2)), "garbled"),
        (lambda: run(ticks=[0] * 10**5, counts=[2, 1] + [0] * (10**5 - 2)), "garbled"),
        (lambda: run(cells=bytes(recording.LARGEST_RUN)), "garbled"),
    ],
    ids=range(13),
)
def test_a_damaged_or_impossible_file_is_refused(watch, runs, message):
    with pytest.raises(Refusal, match=f"a.replay is damaged: .*{message}"):
        watch(OPENING + runs() + recording.ending())


def test_what_is_not_a_replay_is_named_for_what_it_is(tmp_path):
    (tmp_path / "text").write_text("hello")
    (tmp_path / "newer").write_text("termarcade replay 2\n")
    with (tmp_path / "huge").open("wb") as stream:
        stream.truncate(2**32)
    messages = {
        "text": "not a termarcade replay",
        "newer": "newer termarcade",
        "huge": "at most 48 MB",
        "missing": "no such file",
        "": "not a file",
    }
    for name, message in messages.items():
        with pytest.raises(Refusal, match=message):
            Recording(tmp_path / name)


def test_a_file_cut_anywhere_is_refused(tmp_path, watch):
    content = recorded(tmp_path, FILM).path.read_bytes()
    for length in range(0, len(content), 3):
        with pytest.raises(Refusal):
            watch(content[:length])


def test_random_damage_plays_as_text_or_is_refused_even_with_checksums_mended(watch):
    chance, played = Random(0), 0

    def damaged(content):
        content = bytearray(content)
        for _ in range(chance.randint(1, 3)):
            content[chance.randrange(len(content))] = chance.randrange(256)
        return bytes(content)

    body, heading = run(clusters={0xD800: "e\u0301"})[9:], OPENING[29:]
    for _ in range(300):
        for content in (
            damaged(OPENING + run()),
            OPENING[:20] + block(b"H", damaged(heading)) + run(),
            OPENING + block(b"R", damaged(body)),
            OPENING + run(packed=damaged(zlib.decompress(body[12:]))),
        ):
            try:
                lines = watch(content + recording.ending())
            except Refusal:
                continue
            played += 1
            assert not any(ord(c) < 32 or 127 <= ord(c) < 160 for c in "".join(lines))
    assert 0 < played < 600


def test_a_control_code_in_a_cell_or_a_cluster_comes_out_as_a_question_mark(watch):
    cells = struct.pack("<3Q", *(glyph << GLYPH_SHIFT for glyph in (0x1B, 0xD800, 0x9B)))
    forged = run(cells=cells, clusters={0xD800: "\x1b[2J"})
    assert watch(OPENING + forged + recording.ending()) == ["??", "??"]


@pytest.mark.parametrize(
    ("limit", "value"), [("LARGEST", 1000), ("MOST_RUNS", 3), ("LONGEST", 2000)]
)
def test_a_game_that_outgrows_a_limit_keeps_its_beginning(tmp_path, monkeypatch, limit, value):
    monkeypatch.setattr(recording, limit, value)
    recorder = recorded(tmp_path, {300 * n: frame(str(n)) for n in range(50)})
    assert recorder.whole
    assert 0 < Recording(recorder.path).length < 300 * 49


def test_twenty_frames_a_second_are_kept(tmp_path):
    replay = Recording(recorded(tmp_path, dict.fromkeys(range(60), Canvas(2, 2))).path)
    assert len([*replay.frames()]) == 20
