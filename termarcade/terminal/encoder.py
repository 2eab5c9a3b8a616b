"""Turns changed cells into as few bytes as will draw them.

Colour codes cost more than cursor moves, so cells are sent grouped by their colours, not in
reading order. The terminal's colours and cursor are remembered from one frame to the next.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter

from termarcade.engine.cell import LARGEST_GRID
from termarcade.terminal.look import Look, Mark

_COLUMNS, _ROWS = LARGEST_GRID


def _slides(most: int, forwards: str, back: str) -> list[str]:
    """Cursor moves by their distance. A negative one counts from the end, as an index does."""
    distances = (*range(most), *range(-most, 0))
    return [f"\x1b[{abs(n) if abs(n) > 1 else ''}{back if n < 0 else forwards}" for n in distances]


_TO_ROW = [f"\x1b[{row + 1}" for row in range(_ROWS)]
_TO_COLUMN = ["H", *(f";{column + 1}H" for column in range(1, _COLUMNS))]
_DOWN = ["", "\n", "\n\n", "\n\n\n", *_slides(_ROWS, "B", "A")[4:]]
_RIGHT = ["", *_slides(_COLUMNS, "C", "D")[1:-3], "\b\b\b", "\b\b", "\b"]


class Encoder:
    """For a terminal with autowrap off, and on which a line feed only moves down."""

    def __init__(self, look: Look, width: int) -> None:
        self._look = look
        self._width = width
        self._cursor: int | None = None
        self._paper = self._ink = ""
        self._halves: set[int] = set()
        """Where halves of wide characters are."""

    def lose_cursor(self) -> None:
        self._cursor = None

    def encode(self, places: Iterable[int], cells: Iterable[int], frame: Sequence[int]) -> str:
        """Draw these cells of the frame. A place is row × width + column, and places ascend."""
        marks = dict(zip(places, map(self._look.__getitem__, cells), strict=True))
        if self._halves or not all(map(attrgetter("simple"), marks.values())):
            marks = self._with_whole_characters(marks, frame)
        out: list[str] = []
        width, cursor = self._width, self._cursor
        groups = self._by_pen(marks)
        for pen in sorted(groups):
            out.append(self._take(pen))
            for place in groups[pen]:
                column = place % width
                if place != cursor:
                    row = place // width
                    move = _TO_ROW[row] + _TO_COLUMN[column]
                    if cursor is not None:
                        step = _DOWN[row - cursor // width] + _RIGHT[column - cursor % width]
                        move = step if len(step) < len(move) else move
                    out.append(move)
                mark = marks[place]
                out.append(mark.text)
                # Terminals disagree on where the cursor is after the last column or a cluster.
                cursor = place + 1 if mark.simple and column + 1 < width else None
        self._cursor = cursor
        return "".join(out)

    def _by_pen(self, marks: dict[int, Mark]) -> dict[str, list[int]]:
        """A blank takes the pen of a neighbour on the same paper, which saves a journey to it."""
        groups: dict[str, list[int]] = defaultdict(list)
        inked = {place: mark for place, mark in marks.items() if mark.ink}
        width = self._width
        for place, mark in marks.items():
            if not mark.ink:
                near = (
                    inked.get(place - 1)
                    or inked.get(place + 1)
                    or inked.get(place + width)
                    or inked.get(place - width)
                )
                if near and near.paper == mark.paper:
                    mark = inked[place] = near
            groups[mark.pen].append(place)
        return groups

    def _take(self, pen: str) -> str:
        paper, _, ink = pen.partition(" ")
        same_paper, self._paper = paper == self._paper, paper
        if not ink or ink == self._ink:
            return "" if same_paper else f"\x1b[{paper}m"
        self._ink = ink
        return f"\x1b[{ink}m" if same_paper else f"\x1b[{paper};{ink}m"

    def _with_whole_characters(
        self, marks: dict[int, Mark], frame: Sequence[int]
    ) -> dict[int, Mark]:
        """Redraw both halves of a wide character together, and blank a half that is left alone."""

        def at(place: int) -> Mark:
            return self._look[int(frame[place])]

        def whole(head: int) -> bool:
            fits = (head + 1) % self._width > 0
            return fits and at(head).width == 2 and at(head + 1).width == 0

        touched = {p for p in self._halves if p - 1 in marks or p + 1 in marks} | marks.keys()
        self._halves -= touched
        mended = {}
        for place in sorted(touched):
            mark = at(place)
            if mark.width != 1:
                self._halves.add(place)
                head = place if mark.width else place - 1
                if whole(head):
                    place, mark = head, at(head)
                else:
                    mark = Mark(mark.paper, "", " ")
            mended[place] = mark
        return mended
