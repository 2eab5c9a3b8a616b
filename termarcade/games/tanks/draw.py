"""Paints a battle: the board in the middle, the panels beside it, and an effect for each event."""

import cmath
from math import ceil

from termarcade.engine.canvas import Canvas
from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.effects import FIRE, Effects
from termarcade.engine.parts import Event, Scene
from termarcade.engine.pixels import Pixels
from termarcade.engine.stage import PixelPainter, Stage
from termarcade.engine.units import DT
from termarcade.games.tanks import art
from termarcade.games.tanks.badges import BADGES
from termarcade.games.tanks.board import CROWD, Board
from termarcade.games.tanks.keys import SHOOT
from termarcade.games.tanks.panels import Panels
from termarcade.games.tanks.rules import Battle
from termarcade.games.tanks.spectacles import SPECTACLES

NARROWEST_PANEL = 14
WIDEST_PANEL = 21
LARGEST_BOARD = 150
"""In pixels. Beyond it a larger window would only cost more bytes."""
REFRESH_EVERY = 15
"""Ticks between looks at the panels, when nothing has happened."""

RIPPLES = {
    "appear": (0.06, (WHITE, 0xBCBCBC, 0x6C6C6C)),
    "portal": (0.07, (WHITE, 0x87D7FF, 0x005FD7)),
    "deflector": (0.5, (0xAFFFAF, 0x00D75F, 0x008700)),
    "disabler": (0.9, (WHITE, 0xFF5F5F, 0xAF0000)),
    "roulette": (0.14, (WHITE, 0x303030) * 3),
    "switcher": (0.1, (WHITE, 0xD7AFFF, 0x8700D7)),
    "lock": (0.1, (WHITE, art.GOLD, 0xAF8700)),
    "revive": (0.13, (WHITE, 0xAFFFD7, 0x5FD7AF)),
    "burst": (0.16, (WHITE, 0xD7AFFF, 0x5F5F87)),
}
"""The events that spread a ring: its reach, in boards, and its colours."""
SPARKS = {
    "shot": (0.025, 3, FIRE[:3], 0.12),
    "bounce": (0.025, 3, (WHITE, 0x949494), 0.15),
    "fence": (0.05, 5, (0xBCBCBC, 0x6C6C6C), 0.2),
    "deflect": (0.05, 6, (WHITE, art.AURA), 0.25),
    "absorb": (0.035, 5, (0xFF87FF, 0x870087), 0.3),
    "crumble": (0.09, 12, (WHITE, 0xBCBCBC, 0x6C6C6C), 0.4),
    "saved": (0.12, 14, (WHITE, 0xFF5F87, art.ALARM), 0.6),
}
"""The events that throw sparks: their reach, in boards, and their number, colours and life."""


class SquareStage(Stage):
    """A square as large as the window allows, since all of this game's art is made to measure."""

    @staticmethod
    def fit(columns: int, rows: int) -> tuple[int, int, int]:
        height = min(2 * rows, columns - 2 * NARROWEST_PANEL - 2, LARGEST_BOARD) // 2
        return 2 * height, height, 1


class BattlePainter(PixelPainter):
    kind_of_stage = SquareStage

    def __init__(self, battle: Battle) -> None:
        super().__init__()
        self.battle = battle
        self.panels = Panels(battle)
        self.board: Board | None = None
        self._refresh_at = 0
        self._announce_round()

    def arrange(self, stage: Stage, scene: Scene) -> Pixels:
        self.panels.fit(min(WIDEST_PANEL, stage.left - 1), stage.height // 2)
        self.board, self._refresh_at = None, 0
        inside = stage.width - 2
        return stage.window(1, 1, inside, inside, inside / self.battle.terms.side)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        super().draw(canvas, scene)
        if self.effects.tick >= self._refresh_at or scene.paused:
            self._refresh_at = self.effects.tick + REFRESH_EVERY
            self.panels.refresh(scene)
        left, top = self.stage.left, self.stage.top
        columns = (left - 1 - self.panels.width, left + self.stage.width + 1)
        for x, side in zip(columns, self.panels.sides, strict=True):
            canvas.cells[top : top + side.height, x : x + side.width] = side.cells

    def paint(self, scene: Scene) -> None:
        arena = self.battle.arena
        if not self.board or self.board.arena is not arena:
            self.board = Board(arena, self.field, scene)
        if self.stage.colours[0, 0] != (frame := self._frame_colour()):
            self.stage.fill(frame)
        self.board.draw(scene)
        if arena.sudden_death:
            SPECTACLES[arena.sudden_death.name](self.board, arena.sudden_death)
        self.effects.draw(self.field, scene)
        if notice := self._notice(scene):
            middle, bottom = self.stage.width / 2, self.stage.height - 1
            self.stage.text(middle, bottom, f" {notice} ", BLACK, WHITE, "centre")

    def react(self, event: Event) -> None:
        kind, x, y = event[:3]
        side = self.battle.terms.side
        if kind == "bounce" and len(self.battle.arena.projectiles) > CROWD:
            return
        if kind != "bounce":
            self._refresh_at = 0
        if kind in RIPPLES:
            self._ripple(x, y, RIPPLES[kind][0] * side, RIPPLES[kind][1])
        if kind in SPARKS:
            reach, count, colours, seconds = SPARKS[kind]
            self.effects.debris(x, y, reach * side, count, colours, seconds)
        if kind in ("death", "revive"):
            self.panels.feed.appendleft(event)
        self._stage_event(event)

    def _stage_event(self, event: Event) -> None:
        effects, side = self.effects, self.battle.terms.side
        match event.kind:
            case "death":
                self._explode(event)
            case "blast":
                effects.blast(event.x, event.y, min(event.value * 1.4, side / 3), seconds=0.4)
            case "pickup":
                self._ripple(
                    event.x, event.y, side * 0.07, (WHITE, BADGES[event.text].paper or WHITE)
                )
                effects.caption(event.x, event.y - side * 0.05, event.text, WHITE)
            case "accelerate":
                self._streak(complex(event.x, event.y), cmath.rect(side * 0.4, event.value), WHITE)
            case "uproot":
                at, colour = complex(event.x, event.y), self.panels.liveries[event.seat or 0].body
                self._streak(at, self.battle.arena.centre - at, colour)
            case "supernova":
                effects.flash()
            case "sudden death":
                effects.announce(event.text, art.ALARM, "SUDDEN DEATH")
            case "round":
                self.effects = Effects()
                self._announce_round()
            case "point" | "draw" | "victory":
                self._announce_winner(event.kind == "victory")

    def _explode(self, death: Event) -> None:
        tank = self.battle.arena.tanks[death.seat or 0]
        livery, radius = self.panels.liveries[tank.guise], self.battle.terms.tank_radius
        self.effects.blast(death.x, death.y, radius * 2.6, seconds=0.45)
        self.effects.debris(death.x, death.y, radius * 5, 22, livery, 0.8)
        self.effects.debris(death.x, death.y, radius * 3.5, 12)
        if self.board and not self.board.scene.plain:
            self.board.ground.disc(death.x, death.y, radius * 1.7, art.SCORCH)

    def _ripple(self, x: float, y: float, reach: float, colours: tuple[int, ...]) -> None:
        def draw(pixels: Pixels, progress: float, _: Scene) -> None:
            colour = colours[int(progress * len(colours))]
            pixels.ring(x, y, reach * (0.3 + 0.7 * progress), colour)

        self.effects.add(0.35, draw)

    def _streak(self, start: complex, way: complex, colour: int) -> None:
        def draw(pixels: Pixels, progress: float, _: Scene) -> None:
            tail, head = start + way * progress, start + way * min(1, progress + 0.3)
            pixels.line(tail.real, tail.imag, head.real, head.imag, colour)

        self.effects.add(0.3, draw)

    def _announce_round(self) -> None:
        self.effects.announce(f"Round {self.battle.round}", art.GOLD, seconds=0.9)

    def _announce_winner(self, of_match: bool) -> None:
        terms, winners = self.battle.terms, self.battle.survivors
        seconds = terms.freeze * DT + 60 * of_match
        if not winners:
            self.effects.announce("Draw", art.NOBODY.body, "Nobody scores", seconds)
            return
        names = [terms.colours[seat] for seat in winners]
        verb = ("win" if of_match else "score") + "s" * (len(names) == 1)
        detail = f"{' and '.join(names)} {verb}{' the match' * of_match}"
        title = names[0] if len(names) == 1 else "Team"
        self.effects.announce(f"{title}!", art.LIVERIES[names[0]].body, detail, seconds)

    def _frame_colour(self) -> int:
        return 0xAF0000 if self.battle.arena.sudden_death else art.FRAME

    def _notice(self, scene: Scene) -> str:
        battle, arena = self.battle, self.battle.arena
        if battle.pace > 1:
            return f">> x{battle.pace}"
        if arena.ends_at is not None and not arena.over:
            return f"Round ends in {ceil((arena.ends_at - arena.now) * DT)}"
        key = next((scene.keys[s, SHOOT] for s in battle.humans if (s, SHOOT) in scene.keys), "")
        return f"{key} fast-forwards" if key and battle.may_fast_forward else ""
