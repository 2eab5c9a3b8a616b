"""What is written beside the board: a card for each tank, the clock, and the feed of kills."""

from collections import deque
from math import ceil, inf
from typing import NamedTuple

from termarcade.engine.canvas import Canvas
from termarcade.engine.cell import cell
from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.font import lettering
from termarcade.engine.game import HUMAN
from termarcade.engine.parts import Event, Scene
from termarcade.engine.picture import Picture
from termarcade.engine.units import DT, TICKS_PER_SECOND, minutes
from termarcade.games.tanks import art
from termarcade.games.tanks.badges import BADGES
from termarcade.games.tanks.keys import BACK, FORWARD, LEFT, PLACE, RIGHT, SHOOT
from termarcade.games.tanks.powers import NOTHING
from termarcade.games.tanks.rules import Battle
from termarcade.games.tanks.sudden import DEADLINE
from termarcade.games.tanks.things import Tank

TEXT = 0xD0D0D0
FAINT = 0x808080
SPENT = 0x4E4E4E
CARD = 0x1C1C1C
CARD_ROWS = 7
PORTRAIT_ROWS = 4
ROOMY = 34
"""From this many rows, a card has a portrait."""
CORNERS = ((0, 0), (1, 1), (1, 0), (0, 1))
"""Of each seat's card, to the right and down, which is where its tank starts."""
KEY_HINTS = {"drive": (FORWARD, LEFT, BACK, RIGHT), "place": (PLACE,), "shoot": (SHOOT,)}


class Span(NamedTuple):
    text: str
    ink: int = TEXT
    paper: int | None = None


Line = tuple[Span, ...]


class Block(NamedTuple):
    """Lines, and pictures between the first of them and the rest."""

    lines: tuple[Line, ...]
    paper: int = BLACK
    pictures: tuple[Picture, ...] = ()


class Panels:
    """They are kept as finished cells, and a block is written again only when it changes."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.liveries = [art.LIVERIES[colour] for colour in battle.terms.colours]
        self.feed: deque[Event] = deque(maxlen=12)
        self.fit(0, 0)

    def fit(self, width: int, rows: int) -> None:
        self.width = width
        self.sides = (Canvas(width, rows), Canvas(width, rows))
        self._roomy = rows >= ROOMY
        self._written: dict[tuple[int, int], Block] = {}

    def refresh(self, scene: Scene) -> None:
        rows = self.sides[0].height
        height = CARD_ROWS + PORTRAIT_ROWS * self._roomy
        masked = self.battle.arena.masked
        for tank, (side, low) in zip(self.battle.arena.tanks, CORNERS, strict=False):
            card = self._card(tank, scene, tank.seat in masked)
            self._write(side, low * (rows - height), height, card)
        between = rows - 2 * height - 2
        self._write(0, height + 1, between, Block(self._status()))
        self._write(1, height + 1, between, Block(self._kills(between // 2, bool(masked))))

    def _write(self, side: int, top: int, height: int, block: Block) -> None:
        if self._written.get((side, top)) == block:
            return
        self._written[side, top] = block
        canvas = self.sides[side]
        canvas.cells[top : top + height] = cell(" ", 0, block.paper)
        for index, line in enumerate(block.lines[:height]):
            x, y = 0, top + index + (PORTRAIT_ROWS if block.pictures and index else 0)
            for span in line:
                x = canvas.text(x, y, *span)
        if block.pictures:
            portrait, points = block.pictures
            _blit(canvas, -2, top + 1, portrait, block.paper)
            _blit(canvas, self.width - points.width - 1, top + 1, points, block.paper)

    def _card(self, tank: Tank, scene: Scene, masked: bool) -> Block:
        battle, arena, terms = self.battle, self.battle.arena, self.battle.terms
        who, points = terms.seats[tank.seat], battle.points[tank.seat]
        colours = self.liveries[tank.seat]
        shown = tank.alive or masked
        name = scene.names[tank.seat] if who == HUMAN else f"{who.title()} bot"
        title = Span(f" {tank.seat + 1} {name}".ljust(self.width), BLACK, colours.body)
        lines = [
            (title if shown else Span(f" x {name}".ljust(self.width), TEXT, colours.dim),),
            (Span(" Wins   ", FAINT), Span(f"{points}/{terms.points_to_win}", WHITE)),
        ]
        if terms.teams.count(tank.team) > 1:
            lines[1] += (Span(" T", FAINT), self._numeral(tank.team, ""))
        if masked:
            lines += [(Span(f" {label:7}", FAINT), Span("???")) for label in ("Shots", "Fences")]
            lines += [(Span(" "), Span("??", BLACK, WHITE), Span(" Concealed"))]
        else:
            lines += [
                _gauge("Shots", "o", arena.shots_left(tank), terms.shot_limit, colours.light),
                _gauge("Fences", "=", arena.fences_left(tank), terms.fence_limit, colours.light),
                *(self._keys(tank, scene) or self._slots(tank)),
            ]
            if tank.extra_life:
                lines[2] += (Span(" "), Span(*BADGES[tank.extra_life.name][:3]))
        half = 3 if self.width > 17 else 2
        pictures = (
            art.tank(half, 0, colours) if shown else art.tank(half, 2, art.WRECK, art.WRECK.light),
            lettering(str(points), WHITE, colours.light, colours.body),
        )
        return Block(tuple(lines), BLACK if scene.plain else CARD, pictures * self._roomy)

    def _keys(self, tank: Tank, scene: Scene) -> list[Line]:
        """For people who share a keyboard, in the first round, until the slots are needed."""
        shared = len({seat for seat, _ in scene.keys}) > 1 and (tank.seat, SHOOT) in scene.keys
        if not shared or self.battle.round > 1 or tank.instant or tank.ammo or tank.timed.name:
            return []
        return [
            (
                Span(" " + "".join(scene.keys.get((tank.seat, c), "") for c in controls), art.GOLD),
                Span(f" {word}", FAINT),
            )
            for word, controls in KEY_HINTS.items()
        ]

    def _slots(self, tank: Tank) -> list[Line]:
        timed = None if tank.timed is NOTHING else tank.timed
        return [
            self._item(power.name, power.until if power is timed and timed else inf)
            if power
            else (Span(f" -- {slot}", SPENT),)
            for slot, power in (("instant", tank.instant), ("timed", timed), ("shot", tank.ammo))
        ]

    def _item(self, name: str, until: float = inf) -> Line:
        """A badge, its name, and the seconds that it has left."""
        left = "" if until == inf else f" {ceil((until - self.battle.arena.now) * DT)}"
        room = self.width - 4 - len(left) - bool(left)
        short = name if len(name) <= room else name.split()[0][:room]
        return Span(" "), Span(*BADGES[name][:3]), Span(f" {short:{room}}"), Span(left, WHITE)

    def _status(self) -> tuple[Line, ...]:
        arena = self.battle.arena
        lines: list[Line] = [(Span(f" ROUND {self.battle.round}", WHITE),)]
        if death := arena.sudden_death:
            left = ceil(max(0, DEADLINE - death.age) * DT)
            lines.append((Span(f" {death.name} {left}", 0xFF5F5F),))
        elif arena.terms.sudden_death_after == inf:
            lines.append((Span(f" Time {minutes(arena.now // TICKS_PER_SECOND)}", FAINT),))
        else:
            left = ceil((arena.terms.sudden_death_after - arena.now) * DT)
            lines.append((Span(f" Doom in {minutes(left)}", FAINT if left > 10 else art.GOLD),))
        lines.append(())
        lines += [self._item(arena.device.name)] if arena.device else []
        return (*lines, *(self._item(pickup.power.name) for pickup in arena.pickups))

    def _kills(self, most: int, masked: bool) -> tuple[Line, ...]:
        if masked:
            return ((Span(" ? killed ?", FAINT),), (Span("  with ???", FAINT),))
        lines: list[Line] = []
        for kind, _, _, killer, seat, cause in list(self.feed)[:most]:
            victim = self._numeral(seat or 0)
            if kind == "revive":
                lines += [(Span(" "), victim, Span(" revived")), ()]
                continue
            if killer in (-1, seat):
                deed: Line = (victim, Span(" own goal" if killer == seat else " died"))
            else:
                deed = (self._numeral(int(killer)), Span(" killed "), victim)
            lines += [(Span(" " * (self.width > 14)), *deed), (Span(f" {cause}", FAINT),)]
        return tuple(lines)

    def _numeral(self, seat: int, margin: str = " ") -> Span:
        return Span(f"{margin}{seat + 1}{margin}", BLACK, self.liveries[seat].body)


def _gauge(label: str, pip: str, left: float, limit: float, ink: int) -> Line:
    name = Span(f" {label:7}", FAINT)
    if limit == inf:
        return name, Span("any", ink)
    if limit > 4:
        return name, Span(f"{left:.0f}", ink)
    return name, Span(pip * int(left), ink), Span("." * int(limit - left), FAINT)


def _blit(canvas: Canvas, left: int, top: int, picture: Picture, paper: int) -> None:
    """A picture in half blocks, centred in the rows of a portrait."""

    def pixel(x: int, y: int) -> int:
        y += (picture.height - 2 * PORTRAIT_ROWS) // 2
        colour = picture.rows[y][x] if 0 <= y < picture.height else None
        return paper if colour is None else colour

    for row in range(PORTRAIT_ROWS):
        for x in range(picture.width):
            if (pair := (pixel(x, 2 * row), pixel(x, 2 * row + 1))) != (paper, paper):
                canvas.put(left + x, top + row, cell("▀", *pair))
