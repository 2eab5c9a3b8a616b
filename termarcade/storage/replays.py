"""Records games as they are played, and keeps each player's last and each board's top ten."""

import shutil
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path

import numpy as np

from termarcade.engine.canvas import Canvas, Cells
from termarcade.engine.units import ticks
from termarcade.storage import recording
from termarcade.storage.boards import Standing
from termarcade.storage.files import DISK
from termarcade.storage.recording import Frame, Heading
from termarcade.storage.scores import BoardKey, Entry, new_id

TICKS_A_FRAME = 3
RUN_TICKS = ticks(5)
"""A skip unpacks at most this much."""
MOST_RUN_CELLS = 500_000
TOP = 10
MOST_SPACE = 256 * 2**20
STALE_SECONDS = 24 * 3600


class Recorder:
    """Streams to a hidden file. A replay is a luxury, so a disk that fails just ends it."""

    def __init__(self, folder: Path, heading: Heading) -> None:
        self.path = folder / f".{new_id()}.recording"
        self._frames: list[Frame] = []
        self._last: Cells = np.zeros((0, 0), np.uint64)
        self._due = self._run_cells = self._runs = self._written = 0
        self._full = self._broken = False
        DISK.submit(self._append, recording.opening(heading))

    def add(self, tick: int, canvas: Canvas) -> None:
        if not self._due <= tick < recording.LONGEST or self._full:
            return
        self._due = tick + TICKS_A_FRAME
        cells = canvas.cells
        if self._frames and (
            cells.shape != self._last.shape
            or tick - self._frames[0].tick >= RUN_TICKS
            or self._run_cells > MOST_RUN_CELLS
        ):
            self._end_run()
        places = (
            (cells != self._last).ravel().nonzero()[0] if self._frames else np.arange(cells.size)
        )
        self._frames.append(Frame(tick, places, cells.ravel()[places]))
        self._run_cells += len(places)
        self._last = cells.copy()

    def finish(self) -> None:
        self._end_run()
        DISK.submit(self._append, recording.ending())

    def discard(self) -> None:
        DISK.submit(self.path.unlink, missing_ok=True)

    @property
    def whole(self) -> bool:
        """To be asked on the DISK thread, after `finish`."""
        return self._runs > 0 and not self._broken

    def _end_run(self) -> None:
        if self._frames:
            height, width = self._last.shape
            DISK.submit(self._append_run, width, height, self._frames)
        self._frames, self._run_cells = [], 0

    def _append_run(self, width: int, height: int, frames: list[Frame]) -> None:
        """A game that outgrows the format's limits keeps its beginning."""
        block = recording.run_block(width, height, frames)
        size = self._written + len(block) + len(recording.ending())
        self._full |= size > recording.LARGEST or self._runs == recording.MOST_RUNS
        if not self._full:
            self._runs += 1
            self._append(block)

    def _append(self, data: bytes) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as stream:
                self._written += stream.write(data)
        except OSError:
            self._broken = True


class Replays:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def of(self, key: BoardKey, entry: Entry) -> Path | None:
        """The entry's replay, if it is kept. Its id comes from a file, so it is not trusted."""
        path = self._ranked(key, entry.id)
        return path if entry.id.isalnum() and len(entry.id) < 64 and path.exists() else None

    def last(self, player: str) -> Path:
        """`player` is empty at home."""
        return self.folder / f"last{'-' * bool(player)}{player}.replay"

    def keep(
        self, recorder: Recorder, standing: Standing, ids: list[str], players: list[str]
    ) -> None:
        """File a finished game, and drop what it has pushed out."""
        top = {entry.id for entry in islice((e for e in standing.entries if not e.house), TOP)}
        ranked = [self._ranked(standing.key, entry_id) for entry_id in ids if entry_id in top]
        with suppress(OSError):
            for path in [*ranked, *map(self.last, players)] if recorder.whole else ():
                copy = shutil.copyfile(recorder.path, recorder.path.with_suffix(".copy"))
                Path(copy).replace(path)
            if standing.saved and not standing.notices:
                for path in self.folder.glob(f"{standing.key.stem}.*.replay"):
                    if path.suffixes[-2][1:] not in top:
                        path.unlink()
            self._stay_within_space()
        with suppress(OSError):
            recorder.path.unlink()

    def _ranked(self, key: BoardKey, entry_id: str) -> Path:
        return self.folder / f"{key.stem}.{entry_id}.replay"

    def _stay_within_space(self) -> None:
        """The oldest go first, as do the leavings of a program that was killed."""
        files = [(path.stat(), path) for path in self.folder.iterdir()]
        used = 0
        for facts, path in sorted(files, key=lambda file: -file[0].st_mtime):
            if path.suffix in (".recording", ".copy"):
                if time.time() - facts.st_mtime > STALE_SECONDS:
                    path.unlink()
            elif path.suffix == ".replay" and (used := used + facts.st_size) > MOST_SPACE:
                path.unlink()
