"""The replay file: what was drawn, as runs of frames that can each be read alone.

    "termarcade replay 1\\n", then blocks: a kind (1 byte), a length and a CRC-32 (4 bytes each,
    little-endian), and that many bytes. First H, a JSON heading; then any number of R; last E.

An R block is a Run header and a zlib stream of a msgpack _Frames. Its first frame has every cell,
and each later one only the cells that changed.
"""

import struct
import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from termarcade.engine.canvas import Canvas, Cells
from termarcade.engine.cell import GLYPH_SHIFT, LARGEST_GRID, SHARED, glyphs, text_of
from termarcade.engine.options import Refusal
from termarcade.storage.files import reason
from termarcade.storage.names import as_text

SIGNATURE = b"termarcade replay "
VERSION = b"1\n"
LARGEST = 48 * 2**20
WIDEST, TALLEST = LARGEST_GRID
LARGEST_RUN = 32 * 2**20
"""Bytes in a run once it is unpacked."""
LONGEST = 24 * 3600 * 60
"""In ticks."""
MOST_RUNS = 20_000
MOST_FRAMES = 1000
"""In a run."""

_BLOCK = struct.Struct("<cII")
_RUN = struct.Struct("<IIHH")
_COLOURS = np.uint64(2**GLYPH_SHIFT - 1)


class Heading(msgspec.Struct):
    game: str
    title: str
    entries: list[str]
    """The ids of the board entries that the game made."""


class Frame(NamedTuple):
    tick: int
    places: NDArray[np.intp]
    cells: Cells


class Run(NamedTuple):
    first_tick: int
    last_tick: int
    width: int
    height: int

    @property
    def possible(self) -> bool:
        return 0 < self.width <= WIDEST and 0 < self.height <= TALLEST and self.last_tick < LONGEST


class _Frames(msgspec.Struct, array_like=True):
    ticks: Annotated[list[int], msgspec.Meta(max_length=MOST_FRAMES)]
    counts: Annotated[
        list[Annotated[int, msgspec.Meta(ge=0, le=WIDEST * TALLEST)]],
        msgspec.Meta(max_length=MOST_FRAMES),
    ]
    gaps: bytes
    """From each changed cell's place to the next, as 32-bit integers."""
    cells: bytes
    clusters: Annotated[
        dict[int, Annotated[str, msgspec.Meta(max_length=64)]], msgspec.Meta(max_length=256)
    ]
    """The text of the glyphs whose numbers were only lent."""


def opening(heading: Heading) -> bytes:
    return SIGNATURE + VERSION + _block(b"H", msgspec.json.encode(heading))


def run_block(width: int, height: int, frames: list[Frame]) -> bytes:
    cells = np.concatenate([frame.cells for frame in frames]).astype("<u8")
    places = np.concatenate([frame.places for frame in frames])
    shapes = cells >> GLYPH_SHIFT
    lent = set(shapes[_is_lent(shapes)].tolist())
    packed = _Frames(
        [frame.tick for frame in frames],
        [len(frame.cells) for frame in frames],
        np.diff(places, prepend=0).astype("<i4").tobytes(),
        cells.tobytes(),
        {glyph: text_of(glyph) for glyph in lent},
    )
    header = _RUN.pack(frames[0].tick, frames[-1].tick, width, height)
    return _block(b"R", header + zlib.compress(msgspec.msgpack.encode(packed), 4))


def ending() -> bytes:
    return _block(b"E", b"")


class Recording:
    """A replay file, open for playing. Anything wrong with it raises Refusal."""

    def __init__(self, path: Path) -> None:
        self._name = as_text(path.name)
        blocks = list(islice(self._blocks(self._content(path)), MOST_RUNS + 2))
        if len(blocks) < 3 or b"".join(kind for kind, _ in blocks).replace(b"R", b"") != b"HE":
            raise self._damaged("it is cut short")
        try:
            self.heading = msgspec.json.decode(blocks[0][1], type=Heading)
            self.runs = [Run(*_RUN.unpack_from(body)) for _, body in blocks[1:-1]]
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, struct.error) as error:
            raise self._damaged("its heading is garbled") from error
        if not all(run.possible for run in self.runs):
            raise self._damaged("its size is impossible")
        if not _in_order(tick for run in self.runs for tick in (run.first_tick, run.last_tick)):
            raise self._damaged("its frames are out of order")
        self.length = self.runs[-1].last_tick
        self._packed = [body[_RUN.size :] for _, body in blocks[1:-1]]
        self._index, self._frames, self._played = -1, list[Frame](), 0
        self._canvas = Canvas(1, 1)

    def at(self, tick: int) -> Canvas:
        """What was on the screen. The canvas is reused by the next call."""
        index = max(0, bisect_right(self.runs, tick, key=lambda run: run.first_tick) - 1)
        if index != self._index:
            self._frames, self._index, self._played = self._unpack(index), index, 0
            self._canvas = Canvas(self.runs[index].width, self.runs[index].height)
        wanted = max(1, bisect_right(self._frames, tick, key=lambda frame: frame.tick))
        cells = self._canvas.cells.ravel()
        for frame in self._frames[self._played if wanted >= self._played else 0 : wanted]:
            cells[frame.places] = frame.cells
        self._played = wanted
        return self._canvas

    def frames(self) -> Iterator[tuple[int, Canvas]]:
        for run in self.runs:
            self.at(run.first_tick)
            for frame in self._frames:
                yield frame.tick, self.at(frame.tick)

    def _content(self, path: Path) -> memoryview:
        try:
            if path.exists() and not path.is_file():
                raise Refusal(f"{self._name} is not a file. Name a .replay file.")
            if path.stat().st_size > LARGEST:
                raise Refusal(f"{self._name} is too large: a replay is at most {LARGEST >> 20} MB.")
            content = path.read_bytes()
        except OSError as error:
            raise Refusal(f"{self._name} cannot be read: {reason(error)}.") from error
        if not content.startswith(SIGNATURE):
            raise Refusal(f"{self._name} is not a termarcade replay.")
        if not content.startswith(SIGNATURE + VERSION):
            raise Refusal(f"{self._name} is damaged, or from a newer termarcade. Try upgrading.")
        return memoryview(content)[len(SIGNATURE + VERSION) :]

    def _blocks(self, content: memoryview) -> Iterator[tuple[bytes, memoryview]]:
        while len(content) >= _BLOCK.size:
            kind, length, checksum = _BLOCK.unpack_from(content)
            body, content = content[_BLOCK.size :][:length], content[_BLOCK.size + length :]
            if len(body) < length:
                return
            if zlib.crc32(body) != checksum or kind not in b"HRE":
                raise self._damaged("a checksum is wrong")
            yield kind, body

    def _unpack(self, index: int) -> list[Frame]:
        run = self.runs[index]
        try:
            unpacked = zlib.decompressobj().decompress(self._packed[index], LARGEST_RUN)
            frames = msgspec.msgpack.decode(unpacked, type=_Frames)
            places = np.frombuffer(frames.gaps, "<i4").cumsum(dtype=np.intp)
            cells = _relent(np.frombuffer(frames.cells, "<u8"), frames.clusters)
            if not len(places) == len(cells) == sum(frames.counts):
                raise ValueError("the counts disagree")
            if not 0 <= places.min() <= places.max() < run.width * run.height:
                raise ValueError("a cell is outside the picture")
            if frames.counts[0] != run.width * run.height:
                raise ValueError("the first frame is not whole")
            if not _in_order([run.first_tick, *frames.ticks, run.last_tick]):
                raise ValueError("a frame is out of its time")
            ends = np.cumsum(frames.counts)[:-1]
            parts = zip(frames.ticks, np.split(places, ends), np.split(cells, ends), strict=True)
            return [Frame(*part) for part in parts]
        except (zlib.error, msgspec.DecodeError, ValueError) as error:
            raise self._damaged("its frames are garbled") from error

    def _damaged(self, how: str) -> Refusal:
        return Refusal(f"{self._name} is damaged: {how}.")


def _block(kind: bytes, body: bytes) -> bytes:
    return _BLOCK.pack(kind, len(body), zlib.crc32(body)) + body


def _in_order(ticks: Iterable[int]) -> bool:
    return all(earlier <= later for earlier, later in pairwise(ticks))


def _is_lent(shapes: NDArray[np.integer]) -> NDArray[np.bool_]:
    return (shapes >= SHARED.start) & (shapes < SHARED.stop)


def _relent(cells: Cells, clusters: dict[int, str]) -> Cells:
    """Swap the recorder's numbers for clusters for this process's own."""
    shapes = cells >> GLYPH_SHIFT
    lent = _is_lent(shapes)
    known = {number: (*glyphs(text), ord("?"))[0] for number, text in clusters.items()}
    shapes[lent] = [known.get(number, ord("?")) for number in shapes[lent].tolist()]
    return np.asarray(shapes << GLYPH_SHIFT | cells & _COLOURS, np.uint64)
