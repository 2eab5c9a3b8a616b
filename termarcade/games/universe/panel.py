"""The side panel: each player's hull, score, guns and weapon, and the way to the next step."""

import math

from termarcade.engine.cell import cut
from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.font import lettering
from termarcade.engine.parts import Scene
from termarcade.engine.pixels import Label, Pixels
from termarcade.engine.stage import Stage
from termarcade.engine.units import DT
from termarcade.games.universe.art import CRATES, LIVERIES
from termarcade.games.universe.destroyer import HULL, Destroyer
from termarcade.games.universe.federation import STEPS
from termarcade.games.universe.packages import UPGRADE_TIME
from termarcade.games.universe.rules import Universe

WIDTH = 25
INNER = WIDTH - 2
LOW_HULL = 4
PAPER, RULE, DIM, TEXT, ALARM = 0x121212, 0x3A3A3A, 0x808080, 0xBCBCBC, 0xFF5F5F


class Panel:
    """It is painted only when what it shows has changed, which is in few frames."""

    def __init__(self, world: Universe, pixels: Pixels, stage: Stage) -> None:
        self.world = world
        self.pixels = pixels
        self.full = stage.full
        self.zoom = stage.zoom
        self._shown: object = None
        self._labels: list[Label] = []

    def draw(self, scene: Scene) -> None:
        """To be called before any other text is put on the stage."""
        players = [
            (d.hull, d.score, _seconds(d.upgrade), d.spares, d.weapon, _seconds(d.laser))
            for d in self.world.destroyers
        ]
        showing = (players, self.world.kills, [*scene.names], [*scene.top[:3]], {**scene.keys})
        if showing == self._shown:
            self.pixels.labels += self._labels
        else:
            self._paint(scene)
            self._shown, self._labels = showing, list(self.pixels.labels)

    def _paint(self, scene: Scene) -> None:
        self.pixels.fill(BLACK if scene.plain else PAPER)
        y = 2 * self.full
        for destroyer in self.world.destroyers:
            self._player(y, destroyer, scene)
            y += 22 if self.full else 18
        self._progress(y)
        y += 14 if self.full else 12
        if y + 8 <= self.pixels.height:
            self._best(y, scene)
        if y + 24 <= self.pixels.height:
            self._legend(self.pixels.height - 14)

    def _player(self, y: int, destroyer: Destroyer, scene: Scene) -> None:
        pixels, livery = self.pixels, LIVERIES[destroyer.seat]
        colour = livery.colour if destroyer.hull else DIM
        pixels.text(1, y, scene.names[destroyer.seat], colour)
        score = lettering(str(destroyer.score), WHITE, colour)
        if score.width < INNER - 7:
            pixels.sprite(WIDTH - 4.5, y + 5.5, livery.ship[False])
        pixels.sprite(1 + score.width / 2, y + 5.5, score)
        tall = 2 + self.full
        for pip in range(HULL):
            if pip < destroyer.hull:
                ink = ALARM if destroyer.hull <= LOW_HULL else colour
                pixels.rect(1 + 2 * pip, y + 9, 1, tall, ink)
            else:
                pixels.dot(1 + 2 * pip, y + 8 + tall, RULE)
        y += 14 if self.full else 12
        if destroyer.hull:
            self._guns(y, destroyer)
            self._weapon(y + 2, destroyer, scene.keys.get((destroyer.seat, "use"), ""))
        else:
            pixels.text(1, y, "DESTROYED", ALARM)
        pixels.text(1, y + 4, "─" * INNER * self.zoom, RULE)

    def _guns(self, y: int, destroyer: Destroyer) -> None:
        if destroyer.upgrade:
            self._line(y, "3 GUNS", f"{_seconds(destroyer.upgrade)}s", CRATES["upgrade"].colour)
        else:
            kept = f"+{destroyer.spares * UPGRADE_TIME}s kept" if destroyer.spares else ""
            self._line(y, "1 gun", kept, DIM)

    def _weapon(self, y: int, destroyer: Destroyer, key: str) -> None:
        if destroyer.weapon:
            crate = CRATES[destroyer.weapon.name]
            self.pixels.text(1, y, f" {crate.tag} ", BLACK, crate.colour)
            self.pixels.text(WIDTH - 1, y, key and f"[{key}]", WHITE, align="right")
        elif destroyer.laser:
            self._line(y, "LASER ON", f"{_seconds(destroyer.laser)}s", CRATES["laser"].colour)
        else:
            self.pixels.text(1, y, "no weapon", DIM)

    def _progress(self, y: int) -> None:
        stage, kills = self.world.stage, self.world.kills
        self._line(y, f"WARP {stage + 1}", f"kills {kills}", TEXT)
        share, note = 1.0, "top speed"
        if stage + 1 < len(STEPS):
            start, end = STEPS[stage].kills, STEPS[stage + 1].kills
            left = max(0, end - kills)
            share, note = 1 - left / (end - start), f"{left} to next warp"
        self.pixels.rect(1, y + 3, INNER, 2, RULE)
        self.pixels.rect(1, y + 3, INNER * share, 2, 0xFFAF00)
        self.pixels.text(1, y + 6, note, DIM)

    def _best(self, y: int, scene: Scene) -> None:
        if scene.top:
            self.pixels.text(1, y, "MOST WANTED", TEXT)
        for place, (name, score) in enumerate(scene.top[:3], 1):
            self._line(y + 2 * place, cut(name, INNER * self.zoom - 6), f"{score:.0f}", DIM)

    def _legend(self, y: int) -> None:
        for row, (name, crate) in enumerate(CRATES.items()):
            self.pixels.text(1, y + 2 * row, crate.badge, BLACK, crate.colour)
            self.pixels.text(5, y + 2 * row, name, DIM)

    def _line(self, y: int, left: str, right: str, ink: int) -> None:
        self.pixels.text(1, y, left, ink)
        if right:
            self.pixels.text(WIDTH - 1, y, right, ink, align="right")


def _seconds(ticks_left: int) -> int:
    return math.ceil(ticks_left * DT)
