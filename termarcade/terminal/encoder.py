"""Turns changed cells into as few bytes as will draw them.

Colour codes cost more than cursor moves, so cells are sent grouped by their colours, not in
reading order. The terminal's colours and cursor are remembered from one frame to the next.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from termarcade.terminal.look import Look, Mark

Pen = tuple[str, str]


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
        if self._halves or any(mark.width != 1 for mark in marks.values()):
            marks = self._with_whole_characters(marks, frame)
        out: list[str] = []
        width, cursor = self._width, self._cursor
        for pen, group in sorted(self._by_pen(marks).items()):
            out.append(self._take(*pen))
            for place in sorted(group):
                if place != cursor:
                    out.append(_move(cursor, place, width))
                _, text, columns = marks[place]
                out.append(text)
                # Terminals disagree on where the cursor is after the last column or a cluster.
                cursor = place + 1 if (place + 1) % width and columns == len(text) == 1 else None
        self._cursor = cursor
        return "".join(out)

    def _by_pen(self, marks: dict[int, Mark]) -> dict[Pen, list[int]]:
        """A blank takes the pen of a neighbour on the same paper, which saves a journey to it."""
        groups: dict[Pen, list[int]] = defaultdict(list)
        pens = {place: mark.pen for place, mark in marks.items() if mark.pen[1]}
        width = self._width
        for place, (pen, _, _) in marks.items():
            if not pen[1]:
                near = (
                    pens.get(place - 1)
                    or pens.get(place + 1)
                    or pens.get(place + width)
                    or pens.get(place - width)
                )
                if near and near[0] == pen[0]:
                    pen = pens[place] = near
            groups[pen].append(place)
        return groups

    def _take(self, paper: str, ink: str) -> str:
        ink = ink or self._ink
        codes = [paper] * (paper != self._paper) + [ink] * (ink != self._ink)
        self._paper, self._ink = paper, ink
        return f"\x1b[{';'.join(codes)}m" if codes else ""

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
                    mark = Mark((mark.pen[0], ""), " ", 1)
            mended[place] = mark
        return mended


def _move(cursor: int | None, place: int, width: int) -> str:
    row, column = divmod(place, width)
    jump = _jump(row, column)
    if cursor is None:
        return jump
    step = _step(row - cursor // width, column - cursor % width)
    return step if len(step) < len(jump) else jump


@lru_cache(maxsize=32768)
def _jump(row: int, column: int) -> str:
    return f"\x1b[{row + 1};{column + 1}H" if column else f"\x1b[{row + 1}H"


@lru_cache(maxsize=32768)
def _step(down: int, right: int) -> str:
    def slide(count: int, letter: str) -> str:
        return f"\x1b[{count if count > 1 else ''}{letter}"

    vertical = "\n" * down if 0 <= down < 4 else slide(abs(down), "B" if down > 0 else "A")
    across = "\b" * -right if -4 < right <= 0 else slide(abs(right), "C" if right > 0 else "D")
    return vertical + across
