"""Paints the lemming's world and the panel beside it, and gives each event its burst."""

import math

from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.effects import FIRE
from termarcade.engine.font import lettering
from termarcade.engine.parts import Event, Scene
from termarcade.engine.picture import Picture, silhouette
from termarcade.engine.pixels import Pixels
from termarcade.engine.stage import PixelPainter, Stage
from termarcade.engine.units import clamp
from termarcade.games.lemmings import art, scenery
from termarcade.games.lemmings.ground import GROUND, WIDTH
from termarcade.games.lemmings.hazards import BOMB, LEVELS, Hazard
from termarcade.games.lemmings.rules import LIVES, Bombardment

PAPER, DIM, TEXT, GOLD = 0x121212, 0x808080, 0xD0D0D0, 0xFFD75F
STRIDES_A_POSE = 5
TICKS_A_SPARK = 6
TICKS_A_BLINK = 5
CRIES = {2: "My jersey!", 1: "My face!"}
"""By the lives left."""
BANNERS = ("", "LEVEL 2", "CRAZY!")
CONFETTI = ("G", "B", "W", "S")


def _hop(pixels_a_tick: float, calm: bool) -> int:
    """The pixels by which a falling thing moves at once. Each move costs as much, however long."""
    hop = pixels_a_tick * (8 if calm else 3)
    return 2 * round(hop / 2) if hop > 1.5 else 1


class LemmingsPainter(PixelPainter):
    def __init__(self, world: Bombardment) -> None:
        super().__init__()
        self.world = world

    def arrange(self, stage: Stage, scene: Scene) -> Pixels:
        """The field that is returned starts at the roof line, and `_view` holds all of it."""
        self._view = view = scenery.FULL if stage.full else scenery.COMPACT
        self._whole = stage.window(0, 0, view.width, view.height)
        self._panel = stage.window(view.width, 0, stage.width - view.width, view.height)
        self._panel_shows: object = None
        top = round(view.headroom * view.scale)
        return stage.window(0, top, view.width, view.height - top, view.scale)

    def react(self, event: Event) -> None:
        effects, x, y = self.effects, event.x, event.y
        match event.kind:
            case "bomb":
                effects.blast(x, y - 2, 4.5, FIRE[1:], 0.2)
                effects.debris(x, y - 3, 7, 5, FIRE[1:], 0.35, fall=3)
            case "stalactite":
                effects.debris(x, y - 3, 7, 7, (art.PALETTE["T"], art.PALETTE["t"]), 0.35, fall=4)
            case "wobble":
                effects.debris(x, 4, 4, 3, (art.PALETTE["t"],), 0.6, fall=10)
            case "hit":
                torn = art.PALETTE["B" if event.value == LIVES - 1 else "S"]
                effects.debris(x, y, 14, 14, (WHITE, torn, torn), 0.6, fall=6)
                effects.caption(clamp(x, 8, WIDTH - 8), y - 12, CRIES[int(event.value)], WHITE, 1.2)
                effects.shake(0.1)
            case "explode":
                effects.blast(x, y, 16, seconds=0.5)
                for letter in CONFETTI:
                    effects.debris(x, y - 4, 38, 16, (art.PALETTE[letter],), 1.4, fall=22)
                effects.flash()
            case "level":
                stage = int(event.value)
                effects.announce(BANNERS[stage], scenery.SETTINGS[stage].colour, seconds=1.2)

    def paint(self, scene: Scene) -> None:
        world, whole = self.world, self._whole
        # On a slow link a new level's scenery would hide the bombs for half a second.
        whole.paste(scenery.backdrop(world.stage, self._view, scene.plain or scene.calm))
        for hazard in world.hazards:
            self._hazard(hazard, scene)
        roof = scenery.roof(world.stage, self._view, scene.plain)
        whole.sprite(whole.width / 2, roof.height / 2, roof)
        self.effects.draw(self.field, scene)
        if not world.over:
            self._lemming(scene)
        self._paint_panel(scene)

    def _stand(self, x: float, bottom: int, look: Picture) -> None:
        """Draw a picture that ends just above a row of pixels."""
        self._whole.sprite(x * self._view.scale, bottom - look.height / 2, look)

    def _hazard(self, hazard: Hazard, scene: Scene) -> None:
        view, tick, x = self._view, self.world.tick, hazard.x
        depth = hazard.depth(tick)
        middle = round(x * view.scale - 0.5)
        half = round((hazard.kind.half_width + 0.5) * view.scale * max(0, depth) / GROUND)
        shade = BLACK if scene.plain else scenery.SETTINGS[self.world.stage].shadow
        self._whole.rect(middle - half, view.floor, 2 * half + 1, scenery.TURF_ROWS, shade)
        bottom = view.floor - round((GROUND - depth) * view.scale)
        if tick > hazard.released:
            bottom = min(view.floor, bottom + -bottom % _hop(hazard.speed * view.scale, scene.calm))
        if hazard.kind is BOMB:
            spark = 0 if scene.calm else (tick - hazard.born) // TICKS_A_SPARK % 2
            self._stand(x, bottom, art.BOMBS[self.stage.full][spark])
        else:
            wobble = (0, 1, 0, -1)[tick // 3 % 4] if tick < hazard.released else 0
            self._stand(x + wobble / view.scale, bottom, art.STALACTITES[self.stage.full])

    def _lemming(self, scene: Scene) -> None:
        lemming = self.world.lemming
        pose = lemming.spot * lemming.heading // STRIDES_A_POSE % art.POSES
        look = art.lemming(LIVES - lemming.lives, lemming.heading, pose, self.stage.full)
        slower = 3 if scene.reduced_motion else 1
        if lemming.blinking // (TICKS_A_BLINK * slower) % 2:
            look = silhouette(look, 0x585858 if scene.plain else 0xFF5F5F)
        self._stand(lemming.x, self._view.floor, look)

    def _paint_panel(self, scene: Scene) -> None:
        world, panel, full = self.world, self._panel, self.stage.full
        middle = panel.width / 2
        name_at, face_at, lives_at, clock_at, level_at = (
            (2, 17.5, 33, 42.5, 52) if full else (0, 10, 21, 28.5, 36)
        )
        # The pixels stay on the stage, so they are painted only when the clock has changed.
        if self._panel_shows != (shows := (world.seconds, world.lemming.lives, world.stage)):
            self._panel_shows = shows
            panel.fill(BLACK if scene.plain else PAPER)
            panel.sprite(middle, face_at, art.portrait(LIVES - world.lemming.lives, full))
            for life in range(LIVES):
                heart = art.HEART if life < world.lemming.lives else art.LOST_HEART
                panel.sprite(middle + 6 * (life - 1), lives_at, heart)
            self._clock(clock_at)
        setting = scenery.SETTINGS[world.stage]
        panel.text(middle, name_at, scene.names[0], WHITE, align="centre")
        panel.text(middle, clock_at + 4, f"{world.seconds:.1f} seconds", TEXT, align="centre")
        panel.text(middle, level_at, f"LEVEL {world.stage + 1}", setting.colour, align="centre")
        panel.text(middle, level_at + 2, world.level.name, DIM, align="centre")
        panel.text(middle, level_at + 4, self._outlook(), DIM, align="centre")
        if scene.top:
            best = scene.top[0][1]
            record = "NEW RECORD!" if world.seconds > best else f"record {best:.1f}"
            panel.text(middle, level_at + 8 + 4 * full, record, GOLD, align="centre")

    def _clock(self, y: float) -> None:
        """Large figures, without the tenths once those no longer fit."""
        panel, seconds = self._panel, self.world.seconds
        figures = lettering(f"{seconds:.1f}", WHITE, GOLD)
        if figures.width > panel.width:
            figures = lettering(str(int(seconds)), WHITE, GOLD)
        panel.sprite(panel.width / 2, y, figures)

    def _outlook(self) -> str:
        world = self.world
        if world.level is LEVELS[-1]:
            return f"speed x{world.pace:.1f}"
        return f"next in {math.ceil(world.level.seconds - world.level_seconds)}"
