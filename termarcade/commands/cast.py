"""Writes a replay as an asciicast, version 2."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from termarcade.engine.options import Refusal
from termarcade.engine.units import DT
from termarcade.storage.files import reason, replace
from termarcade.storage.names import as_text
from termarcade.storage.recording import Recording
from termarcade.terminal.encoder import Encoder
from termarcade.terminal.look import look


def write_cast(recording: Recording, source: Path, destination: Path) -> None:
    content = "".join(json.dumps(line) + "\n" for line in _lines(recording)).encode()
    try:
        if destination.exists() and destination.samefile(source):
            raise Refusal("That would overwrite the replay itself. Give the cast another name.")
        if destination.exists() and not destination.is_file():
            destination.write_bytes(content)
        else:
            replace(destination, content)
    except OSError as error:
        raise Refusal(f"{as_text(str(destination))} cannot be written: {reason(error)}.") from error


def _lines(recording: Recording) -> Iterator[object]:
    yield {
        "version": 2,
        "width": max(run.width for run in recording.runs),
        "height": max(run.height for run in recording.runs),
        "title": as_text(f"{recording.heading.game}: {recording.heading.title}"),
        "env": {"TERM": "xterm-256color"},
    }
    shown = np.zeros((0, 0), np.uint64)
    for tick, canvas in recording.frames():
        cells, text = canvas.cells.ravel(), ""
        if canvas.cells.shape != shown.shape:
            encoder = Encoder(look("true", False), canvas.width)
            shown, text = ~canvas.cells, "\x1b[?25l\x1b[?7l\x1b[m\x1b[2J"
        places = (canvas.cells != shown).ravel().nonzero()[0]
        text += encoder.encode(places.tolist(), cells[places].tolist(), cells.tolist())
        shown = canvas.cells.copy()
        if text:
            # A player's terminal may turn a line feed into a new line, so move down another way.
            yield [round(tick * DT, 3), "o", text.replace("\n", "\x1b[B")]
    yield [round(recording.length * DT, 3), "o", f"\x1b[m\x1b[?7h\x1b[?25h\x1b[{len(shown)}H\r\n"]
