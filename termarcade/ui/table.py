"""A scrolling table that makes only the rows in sight, so 100,000 cost no more than ten."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events

from termarcade.engine.colour import BLACK
from termarcade.engine.units import clamp
from termarcade.ui.palette import GOLD, QUIET, TEXT, WELL
from termarcade.ui.sketch import Sketch, Sketched, width_of


class Column(NamedTuple):
    heading: str
    numeric: bool = False


class Row(NamedTuple):
    cells: Sequence[str]
    ink: int = TEXT


class Table(Sketched, can_focus=True):
    def __init__(
        self,
        chosen: Callable[[int], object] = lambda index: None,
        moved: Callable[[int], object] = lambda index: None,
    ) -> None:
        super().__init__()
        self.cursor = self.count = self._top = 0
        self._chosen = chosen
        self._moved = moved
        self._columns: Sequence[Column] = ()
        self._row: Callable[[int], Row] = lambda index: Row(())
        self._empty = ""

    def show(
        self,
        columns: Sequence[Column],
        count: int,
        row: Callable[[int], Row],
        cursor: int = 0,
        empty: str = "",
    ) -> None:
        self._columns, self.count, self._row, self._empty = columns, count, row, empty
        self._top = -1
        self.move_to(cursor)

    def move_to(self, index: int) -> None:
        self.cursor = clamp(index, 0, max(0, self.count - 1))
        self.refresh()
        if self.count:
            self._moved(self.cursor)

    def draw(self, sketch: Sketch) -> None:
        room = sketch.height - 1
        top = self.cursor - room // 2 if self._top < 0 and self.cursor >= room else self._top
        top = clamp(top, self.cursor - room + 1, self.cursor)
        self._top = top = clamp(top, 0, max(0, self.count - room))
        rows = [self._row(index) for index in range(top, min(self.count, top + room))]
        headings = Row([column.heading.upper() for column in self._columns], QUIET)
        widths = self._widths([headings, *rows], sketch.width)
        for y, (cells, ink) in enumerate([headings, *rows]):
            if y and top + y - 1 == self.cursor:
                ink, paper = (BLACK, GOLD) if self.has_focus else (ink, WELL)
                sketch.text(0, y, "▸".ljust(sketch.width), ink, paper)
            x = 2
            for column, text, width in zip(self._columns, cells, widths, strict=True):
                if column.numeric:
                    sketch.text(x + width - 2, y, text, ink, align="right", most=width - 2)
                else:
                    sketch.text(x, y, text, ink, most=width - 2)
                x += width
        if not rows:
            sketch.text(sketch.width // 2, 2, self._empty, QUIET, align="centre")
        elif self.count > room:
            sketch.text(
                sketch.width - 1, 1 + (room - 1) * self.cursor // (self.count - 1), "█", QUIET
            )

    def _widths(self, rows: Sequence[Row], room: int) -> list[int]:
        """With two cells between columns. The widest gives way, and any slack is shared out."""
        cells = zip(*(row.cells for row in rows), strict=True)
        widths = [min(room, max(map(width_of, column))) + 2 for column in cells]
        while sum(widths) > room - 1:
            widths[widths.index(max(widths))] -= 1
        slack = (room - 1 - sum(widths)) // max(1, len(widths) - 1)
        return [width + slack * (n > 0) for n, width in enumerate(widths)]

    def on_key(self, event: events.Key) -> None:
        page = self.size.height - 2
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        step = (steps | {"home": -self.count, "end": self.count}).get(event.key, 0)
        if event.key == "enter" and self.count:
            event.stop()
            self._chosen(self.cursor)
        elif step and clamp(self.cursor + step, 0, max(0, self.count - 1)) != self.cursor:
            event.stop()
            self.move_to(self.cursor + step)

    def on_click(self, event: events.Click) -> None:
        index = self._top + event.y - 1
        if event.y and index == self.cursor < self.count:
            self._chosen(index)
        elif event.y and index < self.count:
            self.move_to(index)

    def on_mouse_scroll_down(self) -> None:
        self.move_to(self.cursor + 3)

    def on_mouse_scroll_up(self) -> None:
        self.move_to(self.cursor - 3)
