"""The control panel at the right: the score, the buttons and the high scores."""

from typing import NamedTuple

from termarcade.engine.cell import cut, glyphs
from termarcade.engine.colour import BLACK, WHITE, mix
from termarcade.engine.controls import HELP, PAUSE, QUIT
from termarcade.engine.font import lettering
from termarcade.engine.parts import Scene
from termarcade.engine.pixels import Label
from termarcade.engine.stage import Stage
from termarcade.games.watchout.palette import CREAM, GOLD, GREEN, GREY, PALETTE, RED, SILVER
from termarcade.games.watchout.rules import FIGHT, QUOTA, Phase, World

PAPER = 0x1C1C1C
TRACK = 0x3A3A3A


class Key(NamedTuple):
    """A button. With no control it is out of use."""

    label: str
    control: str
    colour: int


class Layout(NamedTuple):
    """Where the parts of the panel start, in pixels from its top."""

    digits: int
    tally: int
    tally_step: int
    keys: tuple[int, ...]
    scores: int


class Readings(NamedTuple):
    """Everything that the panel shows."""

    counter: int
    level: int
    burned: int
    birds: int
    keys: tuple[Key, ...]
    top: tuple[tuple[str, float], ...]


COMPACT = Layout(digits=2, tally=8, tally_step=2, keys=(16, 20, 24, 28), scores=32)
FULL = Layout(digits=3, tally=10, tally_step=4, keys=(26, 34, 40, 46), scores=52)


def draw_key(
    stage: Stage, scene: Scene, key: Key, x: int, y: int, width: int, tall: bool = False
) -> None:
    """A button whose label is in the row of cells at `y`."""
    _paint_key(stage, scene, key, x, y, width, tall)
    _wire_key(stage, key, x, y, width, tall)


def _paint_key(
    stage: Stage, scene: Scene, key: Key, x: int, y: int, width: int, tall: bool
) -> None:
    if scene.plain:
        label = f"[{key.label:^{width - 2}}]" if key.control else key.label
        stage.text(x + width / 2, y, label, key.colour, BLACK, "centre")
        return
    face = key.colour if key.control else TRACK
    stage.rect(x, y - 1, width, 3 + tall, face)
    if tall:
        stage.rect(x, y + 3, width, 1, mix(face, BLACK, 0.5))
    stage.text(x + width / 2, y, key.label, BLACK if key.control else GREY, face, "centre")


def _wire_key(stage: Stage, key: Key, x: int, y: int, width: int, tall: bool) -> None:
    if key.control:
        stage.button(x, y - 2, width, 4 + 2 * tall, key.control)


class Panel:
    """It is painted only when a reading changes, since the stage keeps its pixels."""

    def __init__(self, world: World, stage: Stage, left: int) -> None:
        self._world = world
        self._stage = stage
        self._left = left
        self._pixels = stage.window(left, 0, stage.width - left, stage.height)
        self._layout = FULL if stage.full else COMPACT
        self._shown: Readings | None = None
        self._labels: list[Label] = []

    def paint(self, scene: Scene) -> None:
        stage, readings = self._stage, self._read(scene)
        if readings == self._shown:
            stage.labels += self._labels
        else:
            first = len(stage.labels)
            self._repaint(readings, scene)
            self._shown, self._labels = readings, stage.labels[first:]
        for key, y in zip(readings.keys, self._layout.keys, strict=True):
            _wire_key(stage, key, self._left + 1, y, self._pixels.width - 2, stage.full)

    def _read(self, scene: Scene) -> Readings:
        world = self._world
        if scene.paused:
            start = Key("Start", PAUSE, GREEN)
        elif world.phase in (*FIGHT, Phase.CHOICE):
            start = Key("Start/Pause", PAUSE, GREEN)
        else:
            start = Key("Start", "start", GREEN)
        nuke = Key(
            "Nuke the Poop" if world.has_nuke else "Nuke used",
            "nuke" if world.phase is Phase.PLAY and world.has_nuke else "",
            PALETTE["o"],
        )
        keys = (nuke, start, Key("Help", HELP, PALETTE["i"]), Key("Quit", QUIT, RED))
        return Readings(
            world.counter, world.level.number, world.burned, world.flock.left, keys, (*scene.top,)
        )

    def _repaint(self, readings: Readings, scene: Scene) -> None:
        pixels, layout = self._pixels, self._layout
        paper = BLACK if scene.plain else PAPER
        middle, inner = pixels.width / 2, pixels.width - 2
        pixels.fill(paper)
        pixels.text(middle, 0, "SCORE", GREY, paper, "centre")
        digits = lettering(str(readings.counter), CREAM, GOLD, GOLD)
        if digits.width <= pixels.width:
            pixels.sprite(middle, layout.digits + 2.5, digits)
        else:
            pixels.text(middle, layout.digits + 2, str(readings.counter), GOLD, paper, "centre")
        self._tally(readings, paper)
        for key, y in zip(readings.keys, layout.keys, strict=True):
            _paint_key(self._stage, scene, key, self._left + 1, y, inner, self._stage.full)
        pixels.text(middle, layout.scores, "HIGH SCORES", GOLD, paper, "centre")
        rows = range(layout.scores + 2, pixels.height, 2)
        for y, (name, score) in zip(rows, readings.top[:10], strict=False):
            self._row(y, name, f"{score:.0f}", SILVER, paper)

    def _tally(self, readings: Readings, paper: int) -> None:
        pixels, layout = self._pixels, self._layout
        lines = (
            ("Level", str(readings.level), 0, 0),
            ("Burned", f"{readings.burned}/{QUOTA}", readings.burned / QUOTA, PALETTE["o"]),
            ("Birds", str(readings.birds), readings.birds / self._world.level.birds, PALETTE["i"]),
        )
        for index, (name, value, share, colour) in enumerate(lines):
            y = layout.tally + index * layout.tally_step
            self._row(y, name, value, WHITE, paper)
            if colour and self._stage.full:
                pixels.rect(1, y + 2, pixels.width - 2, 1, TRACK)
                pixels.rect(1, y + 2, (pixels.width - 2) * min(1, share), 1, colour)

    def _row(self, y: int, name: str, value: str, ink: int, paper: int) -> None:
        """A name at the left and a value at the right, the name cut short if they would meet."""
        room = (self._pixels.width - 2) * self._stage.zoom - len(value)
        name = cut(name, max(0, room - 1))
        self._pixels.text(1, y, name + " " * (room - len(glyphs(name))) + value, ink, paper)
