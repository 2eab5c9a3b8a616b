"""The editor's cursor and tool. The mouse and the keyboard work it alike: down, move, up."""

from termarcade.engine.units import clamp
from termarcade.games.shoot.arena import AIR, HEIGHT, WALL, WIDTH
from termarcade.games.shoot.drafting import Draft, Spot, box, line

TOOLS = {"p": "Pen", "l": "Line", "b": "Box", "f": "Fill", "e": "Erase", "s": "Start"}
_SHAPES = {"Line": line, "Box": box}


class Pencil:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.tool = "Pen"
        self.spot: Spot = (WIDTH // 2, HEIGHT // 2)
        self.anchor: Spot | None = None
        """Where it went down, while it is down."""
        self._ink = WALL
        self._marked = False

    @property
    def outline(self) -> set[Spot]:
        """The shape that lifting it would draw."""
        if self.anchor and self.tool in _SHAPES:
            return self.draft.reflected(_SHAPES[self.tool](self.anchor, self.spot))
        return set()

    def down(self, erasing: bool = False) -> None:
        self._ink = AIR if erasing or self.tool == "Erase" else WALL
        x, y = self.spot
        if self.tool == "Fill":
            self.draft.fill(self.spot, AIR if self.draft.lines[y][x] == WALL else self._ink)
        elif self.tool == "Start":
            self.draft.place_start(x, y)
        else:
            self.anchor, self._marked = self.spot, False
            self.move_to(x, y)

    def move_to(self, x: int, y: int) -> None:
        start, self.spot = self.spot, (clamp(x, 0, WIDTH - 1), clamp(y, 0, HEIGHT - 1))
        if self.anchor and self.tool not in _SHAPES:
            self._marked |= self.draft.paint(line(start, self.spot), self._ink, self._marked)

    def up(self) -> None:
        self.draft.paint(self.outline, self._ink)
        self.anchor = None
