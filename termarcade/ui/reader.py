"""Scrolling text, made from a game's help sections or from a long message."""

from collections.abc import Iterable, Sequence

from textual import events

from termarcade.engine.game import Legend, Section
from termarcade.engine.picture import Picture
from termarcade.engine.units import clamp
from termarcade.ui.palette import GOLD, QUIET, TEXT
from termarcade.ui.sketch import Sketch, Sketched, width_of
from termarcade.ui.widgets import wrapped


class Reader(Sketched, can_focus=True):
    def __init__(self, sections: Sequence[Section] = (), id: str | None = None) -> None:
        super().__init__(id=id)
        self._sections = sections
        self._picture: Picture | None = None
        self._ink = TEXT
        self._top = self._last_top = 0

    def show(self, content: Sequence[Section] | str | Picture, ink: int = TEXT) -> None:
        self._picture = content if isinstance(content, Picture) else None
        if isinstance(content, str):
            self._sections, self._top = [Section("", content)], 0
        else:
            self._sections = () if isinstance(content, Picture) else content
        self._ink = ink
        self.refresh()

    def draw(self, sketch: Sketch) -> None:
        if self._picture:
            sketch.picture((sketch.width - self._picture.width) // 2, 0, self._picture)
        lines = [
            line for section in self._sections for line in self._lines(section, sketch.width - 2)
        ]
        self._last_top = max(0, len(lines) - 1 - sketch.height)
        self._top = min(self._top, self._last_top)
        for y, (badge, ink, paper, text) in enumerate(lines[self._top :][: sketch.height]):
            sketch.text(sketch.text(0, y, badge, ink, paper), y, text, self._ink)
        ink = GOLD if self.has_focus else QUIET
        sketch.text(sketch.width - 1, 0, "▲" * (self._top > 0), ink)
        sketch.text(sketch.width - 1, sketch.height - 1, "▼" * (self._top < self._last_top), ink)

    def _lines(self, section: Section, width: int) -> Iterable[Legend]:
        if section.title:
            yield Legend(section.title.upper(), GOLD, None, "")
        for line in wrapped(section.text, width) if section.text else ():
            yield Legend("", TEXT, None, line)
        indent = max((width_of(legend.badge) for legend in section.legend), default=0) + 1
        for legend in section.legend:
            first, *rest = wrapped(legend.text, width - indent)
            yield legend._replace(text=" " * (indent - width_of(legend.badge)) + first)
            yield from (Legend("", TEXT, None, " " * indent + line) for line in rest)
        yield Legend("", TEXT, None, "")

    def slide(self, lines: int) -> bool:
        top, self._top = self._top, clamp(self._top + lines, 0, self._last_top)
        self.refresh()
        return top != self._top

    def on_key(self, event: events.Key) -> None:
        page = self.size.height - 1
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "space": page}
        if self.slide((steps | {"home": -self._top, "end": self._last_top}).get(event.key, 0)):
            event.stop()

    def on_mouse_scroll_down(self) -> None:
        self.slide(3)

    def on_mouse_scroll_up(self) -> None:
        self.slide(-3)

    def on_click(self, event: events.Click) -> None:
        self.slide((self.size.height - 1) * (1 if event.y >= self.size.height // 2 else -1))


class Placard(Reader, can_focus=False):
    """Text that is only there to be glanced at."""
