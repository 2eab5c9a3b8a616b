"""The small widgets from which every screen is built."""

import textwrap
from collections.abc import Callable, Sequence

from textual import events
from textual.geometry import Size

from termarcade.engine.colour import BLACK, mix
from termarcade.engine.font import lettering
from termarcade.engine.picture import Picture
from termarcade.ui.palette import ALARM, BRIGHT, GOLD, QUIET, TEXT, WELL
from termarcade.ui.sketch import Sketch, Sketched, width_of


class PushButton(Sketched, can_focus=True):
    """Enter or a click presses it. Space does not, since Space is fire.

    Styles go by class name, so one called Button would share them with Textual's.
    """

    def __init__(self, label: str, press: Callable[[], object], id: str | None = None) -> None:
        super().__init__(id=id)
        self.label = label
        self.press = press

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return width_of(self.label) + 4

    def draw(self, sketch: Sketch) -> None:
        ink, paper, ends = (BLACK, GOLD, "▸◂") if self.has_focus else (TEXT, WELL, "  ")
        sketch.text(0, 0, f"{ends[0]}{self.label:^{sketch.width - 2}}{ends[1]}", ink, paper)

    def key_enter(self, event: events.Key) -> None:
        event.stop()
        self.press()

    def on_click(self) -> None:
        self.press()


class Selector(Sketched, can_focus=True):
    """One of a few choices, changed with Left and Right or a click."""

    def __init__(
        self,
        choices: Sequence[str],
        value: str,
        changed: Callable[[str], object] = lambda value: None,
        label: Callable[[str], str] = str,
    ) -> None:
        super().__init__()
        self.choices = choices
        self.value = value
        self.placeholder = "auto"
        """What a blank value comes to."""
        self._changed = changed
        self._label = label

    def turn(self, step: int) -> None:
        index = self.choices.index(self.value) + step if self.value in self.choices else 0
        self.value = self.choices[index % len(self.choices)]
        self.refresh()
        self._changed(self.value)

    def draw(self, sketch: Sketch) -> None:
        ink, paper = (BLACK, GOLD) if self.has_focus else (TEXT, WELL)
        sketch.text(0, 0, f"◂{'▸':>{sketch.width - 1}}", ink if self.has_focus else QUIET, paper)
        label = self._label(self.value) if self.value else f"({self.placeholder})"
        sketch.text(2, 0, label, ink, most=sketch.width - 3)

    def on_key(self, event: events.Key) -> None:
        if event.key in ("left", "right", "space"):
            event.stop()
            self.turn(-1 if event.key == "left" else 1)

    def on_click(self, event: events.Click) -> None:
        self.turn(-1 if event.x < self.size.width // 3 else 1)


class Hints(Sketched):
    """The bottom line: keys and what they do. Clicking one presses its key."""

    def __init__(self, *hints: tuple[str, str]) -> None:
        super().__init__()
        self.hints: Sequence[tuple[str, str]] = hints
        self._ends: list[tuple[int, int, str]] = []

    def show(self, hints: Sequence[tuple[str, str]]) -> None:
        if hints != self.hints:
            self.hints = hints
            self.refresh()

    def key_at(self, x: int) -> str | None:
        """The key of the hint in a column, where it is a single named key such as Esc."""
        label = next((label for start, end, label in self._ends if start <= x < end), "")
        return {"Esc": "escape"}.get(label, label.lower()) if label.isalnum() else None

    def draw(self, sketch: Sketch) -> None:
        used = sum(width_of(f"{key} {what}") for key, what in self.hints)
        gap = max(1, min(3, (sketch.width - used) // max(1, len(self.hints) - 1)))
        x = max(0, (sketch.width - used - gap * (len(self.hints) - 1)) // 2)
        self._ends = []
        for key, what in self.hints:
            end = sketch.text(sketch.text(x, 0, key, GOLD), 0, f" {what}", QUIET)
            self._ends.append((x, end, key))
            x = end + gap

    def on_click(self, event: events.Click) -> None:
        if key := self.key_at(event.x):
            self.app.simulate_key(key)


class Art(Sketched):
    """A picture, centred. It is asked for at each repaint, so it can depend on the room."""

    def __init__(self, picture: Callable[[], Picture], id: str | None = None) -> None:
        super().__init__(id=id)
        self._picture = picture

    def draw(self, sketch: Sketch) -> None:
        picture = self._picture()
        sketch.picture((sketch.width - picture.width) // 2, 0, picture)


class Title(Sketched):
    """The first of some wordings that fits in pixel letters, or else the last as text."""

    def __init__(self, *wordings: str, colour: int = GOLD) -> None:
        super().__init__()
        self._wordings = wordings
        self._colour = colour

    def draw(self, sketch: Sketch) -> None:
        colour = self._colour
        shades = (mix(colour, BRIGHT, 0.45), mix(colour, BRIGHT, 0.2), colour, colour, colour)
        for wording in self._wordings if not self.app.terminal.look.ascii_only else ():
            for bold in (True, False):
                letters = lettering(wording, *shades, bold=bold)
                if letters.width <= sketch.width:
                    sketch.picture((sketch.width - letters.width) // 2, 0, letters)
                    return
        sketch.text(sketch.width // 2, 1, self._wordings[0].upper(), colour, align="centre")


class Notice(Sketched):
    """Lines of text that are wrapped to fit, and cut short if there are too many."""

    def __init__(self, text: str = "", ink: int = QUIET, id: str | None = None) -> None:
        super().__init__(id=id)
        self.text = text
        self._ink = ink

    def say(self, text: str, ink: int = QUIET) -> None:
        self.text, self._ink = text, ink
        self.refresh()

    def complain(self, trouble: object) -> None:
        self.say(str(trouble), ALARM)

    def draw(self, sketch: Sketch) -> None:
        lines = wrapped(self.text, sketch.width)
        if len(lines) > sketch.height:
            lines[sketch.height - 1] += " …"
        centred = self.styles.text_align == "center"
        for y, line in enumerate(lines[: sketch.height]):
            x = (sketch.width - width_of(line)) // 2 if centred else 0
            sketch.text(x, y, line, self._ink)


def wrapped(text: str, width: int) -> list[str]:
    """An indented line is a table or an excerpt, and is left whole."""
    return [
        part
        for line in text.split("\n")
        for part in ([line] if width_of(line) <= width or line[:1] == " " else _wrap(line, width))
    ]


def _wrap(line: str, width: int) -> list[str]:
    """textwrap counts characters, so a wide one is given a filler for its second cell."""
    filled = "".join(character.ljust(width_of(character), "\0") for character in line)
    return [part.replace("\0", "") for part in textwrap.wrap(filled, max(1, width))]
