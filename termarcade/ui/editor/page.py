"""The map editor's keys, clicks and questions."""

import random
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from io import BytesIO
from pathlib import Path

from termarcade.contest import Contest
from termarcade.engine.canvas import Canvas
from termarcade.engine.options import Refusal
from termarcade.games.shoot import GAME, MAP
from termarcade.games.shoot.arena import xy
from termarcade.games.shoot.drafting import MIRRORS
from termarcade.games.shoot.generator import generate
from termarcade.games.shoot.mapfile import read_lines
from termarcade.storage.names import as_text
from termarcade.terminal.reports import Action, Focus, Mouse, Pasted, Report, Stroke
from termarcade.ticket import Ticket
from termarcade.ui.arcade import Actions
from termarcade.ui.dialogs import Picker, Prompt, Question
from termarcade.ui.editor.document import Document
from termarcade.ui.editor.easel import SCROLLS, Easel
from termarcade.ui.editor.manual import Manual
from termarcade.ui.editor.pencil import TOOLS, Pencil
from termarcade.ui.grid import GridPage
from termarcade.ui.play import Play

_MOVES = {
    "up": (0, -1),
    "down": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
    "pageup": (0, -8),
    "pagedown": (0, 8),
    "home": (-20, 0),
    "end": (20, 0),
}


class Trial(Play):
    """A game that keeps no score, and from which Esc goes straight back to the editor."""

    def use(self, report: Report) -> None:
        if not isinstance(report, Focus):
            super().use(report)

    def pause(self) -> None:
        self.back()

    def on_unmount(self) -> None:
        self.contest.withdraw(self.seats)

    def hint_line(self) -> list[tuple[str, str]]:
        return [(key, "edit" if key == "Esc" else what) for key, what in super().hint_line()]


class Editor(GridPage):
    def __init__(self, document: Document | None = None) -> None:
        super().__init__()
        self._easel = Easel()
        self._take_up(document or Document(self.app.shelf))

    def paint(self, canvas: Canvas) -> None:
        self._easel.draw(canvas, self.document, self._pencil, self.app.terminal.look.plain)
        space = ("Space", "lift" if self._pencil.anchor else "draw")
        files = [("T", "test"), ("W", "save"), ("A", "save as"), ("O", "open")]
        self.hints.show([("←↑↓→", "move"), space, *files, ("F1", "help"), ("Esc", "leave")])

    def use(self, report: Report) -> None:
        try:
            match report:
                case Stroke(key, action=Action.PRESS | Action.REPEAT, shift=shift) if key in _MOVES:
                    self._nudge(*_MOVES[key], times=5 if shift else 1)
                case Stroke(key, text, Action.PRESS, ctrl):
                    letter = text.lower() if text.isascii() and text.isalpha() else ""
                    self._command(
                        "w" if ctrl and key == "s" else letter or self.app.layout.place(report)
                    )
                case Mouse():
                    self._point(report)
                case Pasted(text) if text.strip():
                    self._paste(text)
        except Refusal as refusal:
            self._say(refusal)
        if self.is_active:
            self.redraw()

    def back(self) -> None:
        self._once_safe(super().back)

    def objects_to_quitting(self) -> bool:
        self._once_safe(self.app.exit)
        return True

    def rescue(self) -> None:
        if self.document.changed:
            with suppress(Refusal):
                shelf = self.document.shelf
                where = shelf.whereabouts(MAP, shelf.rescue(MAP, self.document.content()))
                self.document.count_as_saved()
                self.app.last_words.append(f"Your unsaved map is kept as {where}.")

    def _take_up(self, document: Document) -> None:
        self.document, self._pencil = document, Pencil(document.draft)

    def _paste(self, text: str) -> None:
        draft = self._pencil.draft
        draft.change(read_lines(BytesIO(text.encode()), "The pasted text"))
        found = draft.survey
        self._pencil.anchor = None
        self._pencil.move_to(*xy(found.arena.start if found.arena else found.errors[0].cell or 0))

    def _nudge(self, dx: int, dy: int, times: int = 1) -> None:
        x, y = self._pencil.spot
        self._pencil.move_to(x + dx * times, y + dy * times)

    def _scroll(self, dx: int, dy: int) -> None:
        self._easel.corner = (self._easel.corner[0] + dx, self._easel.corner[1] + dy)
        self._nudge(dx, dy)

    def _point(self, mouse: Mouse) -> None:
        pencil = self._pencil
        if mouse.kind.startswith("wheel"):
            self._scroll(0, 2 if mouse.kind == "wheel down" else -2)
        elif mouse.kind == "down" and (button := self.canvas.button_at(mouse.x, mouse.y)):
            self._command(button)
        elif mouse.kind == "down" and self._easel.shows(mouse.x, mouse.y):
            pencil.anchor = None
            pencil.move_to(*self._easel.spot_at(mouse.x, mouse.y))
            pencil.down(erasing=mouse.button == 3)
        elif mouse.kind == "move" and mouse.button and pencil.anchor:
            pencil.move_to(*self._easel.spot_at(mouse.x, mouse.y))
        elif mouse.kind == "up":
            pencil.up()

    def _command(self, key: str) -> None:
        pencil, draft = self._pencil, self._pencil.draft
        was_down = pencil.anchor is not None
        if key in ("space", "enter"):
            (pencil.up if was_down else pencil.down)()
            return
        commands: dict[str, Callable[[], object]] = {
            **{key: partial(setattr, pencil, "tool", tool) for key, tool in TOOLS.items()},
            **{arrow: partial(self._scroll, *way) for arrow, way in SCROLLS.items()},
            "u": draft.undo,
            "r": draft.redo,
            "m": self._next_mirror,
            "g": lambda: draft.change(generate(random.getrandbits(32))),
            "t": self._test,
            "f1": lambda: self.app.push_screen(Manual()),
            "w": self._save,
            "a": self._save_as,
            "o": partial(self._once_safe, self._open),
            "escape": (lambda: None) if was_down else self.back,
        }
        if key in commands:
            pencil.anchor = None
            commands[key]()

    def _next_mirror(self) -> None:
        draft = self._pencil.draft
        draft.mirror = MIRRORS[(MIRRORS.index(draft.mirror) + 1) % len(MIRRORS)]

    def _say(self, message: object) -> None:
        self.app.clear_notifications()
        self.app.notify(as_text(str(message)), markup=False)

    def _test(self) -> None:
        found = self.document.draft.survey
        if found.errors:
            raise Refusal(f"Mend this first. {found.errors[0].message}")
        difficulty = self.app.drafts[GAME.name].get("difficulty", "")
        setup = GAME.setup({"difficulty": difficulty, MAP.name: "draft"}, lambda *_: found)
        self.app.push_screen(Trial(Contest(Ticket(GAME, setup), {}, self.app.home), [0]))

    def _once_safe(self, action: Callable[[], object]) -> None:
        """Do something that drops the map, having asked about any changes."""
        if self.document.changed:
            answers: Actions = {"Save": partial(self._save, action), "Discard": action}
            self.app.push_screen(Question("This map has changes that are not saved.", answers))
        else:
            action()

    def _open(self) -> None:
        def chosen(name: str) -> None:
            try:
                self._take_up(Document.opened(self.app.shelf, name))
            except Refusal as refusal:
                self._say(refusal)

        self.app.push_screen(Picker("Map", self.app.shelf.names(MAP), chosen))

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        if self.document.path:
            self._save_to(self.document.path, then)
        else:
            self._save_as(then)

    def _save_as(self, then: Callable[[], object] = lambda: None) -> None:
        def accept(name: str) -> Callable[[], None]:
            if not name:
                raise Refusal("Type a name for the map.")
            return partial(self._save_to, self.app.shelf.destination(MAP, name), then)

        self.app.push_screen(Prompt("Save the map as", self.document.name, accept))

    def _save_to(self, path: Path, then: Callable[[], object]) -> None:
        def write() -> None:
            try:
                self.document.save(path)
            except Refusal as refusal:
                self._say(refusal)
            else:
                warning = " It cannot be played yet." * bool(self.document.draft.survey.errors)
                self._say(f"Saved {self.app.shelf.whereabouts(MAP, path)}.{warning}")
                then()

        if self.document.would_overwrite(path):
            question = f"A different {as_text(path.name)} is already there. Overwrite it?"
            self.app.push_screen(Question(question, {"Overwrite": write}))
        else:
            write()
