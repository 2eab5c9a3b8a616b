"""Draws the editor: a tool bar, as much of the map as fits, and what is wrong with it."""

from termarcade.engine.canvas import Button, Canvas, Cells
from termarcade.engine.cell import COLOUR, INK_SHIFT, cell
from termarcade.engine.colour import BLACK
from termarcade.engine.units import clamp
from termarcade.games.shoot import art
from termarcade.games.shoot.arena import HEIGHT, START, WIDTH, Arena, at, xy
from termarcade.games.shoot.drafting import Draft, Spot
from termarcade.games.shoot.mapfile import Survey
from termarcade.storage.names import as_text
from termarcade.ui.editor.document import Document
from termarcade.ui.editor.pencil import TOOLS, Pencil
from termarcade.ui.palette import ALARM, BRIGHT, GOLD, QUIET, SKY, TEXT, WELL
from termarcade.ui.widgets import wrapped

COMMANDS = {"u": "Undo", "r": "Redo", "m": "Mirror", "g": "Generate"}
SCROLLS = {"◂": (-12, 0), "▴": (0, -6), "▾": (0, 6), "▸": (12, 0)}
_CUT_OFF = cell("/", 0xAF5F00, art.FLOOR)
_OUTLINE = cell("+", BLACK, SKY)


class Easel:
    def __init__(self) -> None:
        self.corner = (WIDTH, HEIGHT)
        """The cell of the map at the top left of the view."""
        self._origin = self._size = (0, 0)
        self._drawn: tuple[Survey, bool, Cells] | None = None

    def spot_at(self, column: int, row: int) -> Spot:
        return column - self._origin[0] + self.corner[0], row - self._origin[1] + self.corner[1]

    def shows(self, column: int, row: int) -> bool:
        x, y = column - self._origin[0], row - self._origin[1]
        return 0 <= x < self._size[0] and 0 <= y < self._size[1]

    def draw(self, canvas: Canvas, document: Document, pencil: Pencil, plain: bool) -> None:
        cells = self._map(document.draft, plain).copy()
        for x, y in pencil.outline:
            cells[y, x] = _OUTLINE
        x, y = pencil.spot
        bare = int(cells[y, x]) & ~(COLOUR << INK_SHIFT | COLOUR)
        cells[y, x] = bare | GOLD if document.draft.lines[y][x] == START else cell("+", BLACK, GOLD)
        width, height = min(WIDTH, canvas.width), min(HEIGHT, canvas.height - 4)
        column, row = (canvas.width - width) // 2, (canvas.height - height - 2) // 2
        if self._size != (width, height):
            self.corner = (x - width // 2, y - height // 2)
        left = clamp(clamp(self.corner[0], x - width + 2, x - 1), 0, WIDTH - width)
        top = clamp(clamp(self.corner[1], y - height + 2, y - 1), 0, HEIGHT - height)
        self.corner, self._origin, self._size = (left, top), (column, row), (width, height)
        seen = cells[top : top + height, left : left + width]
        canvas.cells[row : row + height, column : column + width] = seen
        self._tool_bar(canvas, column, row - 1, pencil)
        self._status(canvas, row + height, document, pencil)

    def _map(self, draft: Draft, plain: bool) -> Cells:
        found = draft.survey
        if not self._drawn or self._drawn[0] is not found or self._drawn[1] != plain:
            cells = art.backdrop(found.arena or Arena(found.rows, 0), plain, art.STONES[0])
            flat = cells.ravel()
            flat[found.cut_off] = _CUT_OFF
            if found.arena:
                flat[found.arena.start] = cell(START, BLACK, BRIGHT)
            for problem in found.errors:
                if problem.cell is not None:
                    x, y = xy(problem.cell)
                    for n, character in enumerate(draft.lines[y][x : x + problem.length]):
                        shown = character if " " < character <= "~" else "?"
                        flat[at(x + n, y)] = cell(shown, BRIGHT, 0xD70000)
            self._drawn = (found, plain, cells)
        return self._drawn[2]

    def _tool_bar(self, canvas: Canvas, x: int, y: int, pencil: Pencil) -> None:
        for key, label in (TOOLS | COMMANDS).items():
            on = label == pencil.tool or (label == "Mirror" and pencil.draft.mirror != "off")
            end = canvas.text(x, y, f" {label} ", BLACK if on else TEXT, GOLD if on else WELL)
            canvas.text(x + 1, y, label[0], BLACK if on else GOLD)
            canvas.buttons.append(Button(x, y, end - x, 1, key))
            x = end + 1

    def _status(self, canvas: Canvas, y: int, document: Document, pencil: Pencil) -> None:
        left, width = self._origin[0], self._size[0]
        found, (column, line) = document.draft.survey, pencil.spot
        name = as_text(document.name or "New map")[:20] + "*" * document.changed
        facts = f"{name}  line {line + 1}, column {column + 1}  mirror {pencil.draft.mirror}"
        canvas.text(left, y, facts, QUIET)
        for n, arrow in enumerate(SCROLLS if self._size != (WIDTH, HEIGHT) else (), -len(SCROLLS)):
            canvas.text(left + width + 3 * n, y, f" {arrow} ", TEXT, WELL)
            canvas.buttons.append(Button(left + width + 3 * n, y, 3, 1, arrow))
        if found.errors:
            count = f"({len(found.errors)}) " * (len(found.errors) > 1)
            message, ink = count + found.errors[0].message, ALARM
        elif found.notes:
            message, ink = f"/ {found.notes[0]}", 0xFFAF5F
        else:
            message, ink = "No errors. Paste text to replace the map with it.", QUIET
        for row, text in enumerate(wrapped(message, width), y + 1):
            canvas.text(left, row, text, ink)
