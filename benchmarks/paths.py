"""The same frames, in 256 colours at 60 a second, sent four ways."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.frames import drawn
from benchmarks.running import PYTHON, running, table
from benchmarks.scenes import shoot
from benchmarks.senders import SENDERS
from termarcade.engine.cell import COLOUR, GLYPH_SHIFT, INK_SHIFT, cell
from termarcade.engine.colour import snap
from termarcade.engine.match import Match
from termarcade.games import GAMES

SIZE = (107, 39)
FRAMES = 360


def _plainest(packed: int) -> int:
    """In palette colours, and a blank where both halves are alike: fair to every sender."""
    text, paper = chr(packed >> GLYPH_SHIFT), snap(packed & COLOUR)
    ink = snap(packed >> INK_SHIFT & COLOUR)
    return cell(" ", paper, paper) if text == " " or ink == paper else cell(text, ink, paper)


def paths(seed: int) -> None:
    """Our path beside Textual's Line API, Static.update and ncurses."""
    universe = Match(GAMES["universe"], GAMES["universe"].setup({}), seed)
    universe.run(3600)

    def rows(folder: Path) -> Iterator[tuple[object, ...]]:
        for scene, match in {"SHOOT!, 50 mobs": shoot.crowd(seed), "Universe": universe}.items():
            frames = np.array([canvas.cells.copy() for canvas in drawn(match, 107, 38, FRAMES)])
            distinct, places = np.unique(frames, return_inverse=True)
            plain = np.array([_plainest(packed) for packed in distinct.tolist()], np.uint64)
            np.save(file := folder / "frames.npy", plain[places].reshape(frames.shape))
            ours = None
            for sender in SENDERS:
                command = [*PYTHON, "benchmarks.senders", sender, str(file)]
                with running(command, SIZE, COLORTERM="", OPENBLAS_NUM_THREADS="1") as program:
                    program.wait_for("\x1b]2;start")
                    cpu, received = program.cpu_seconds(), program.received
                    seconds = program.wait_for("\x1b]2;end")
                    cpu, sent = program.cpu_seconds() - cpu, program.received - received
                ours = ours or (cpu, sent)
                ratios = (f"{ours[0] / cpu:.2f}", f"{ours[1] / sent:.2f}")
                yield scene, sender, 100 * cpu / seconds, sent / seconds / 1000, *ratios

    with tempfile.TemporaryDirectory() as folder:
        headings = ("Scene", "Way", "CPU %", "kB/s", "Our CPU ÷ its", "Our bytes ÷ its")
        table("Sending the same frames", headings, rows(Path(folder)))
