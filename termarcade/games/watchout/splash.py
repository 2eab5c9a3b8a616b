"""The screens between the fights: title, openings, closings, the choice and the Splat."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import TypeVar

from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.font import lettering
from termarcade.engine.parts import Point, Scene
from termarcade.engine.picture import Picture, enlarged, mirrored, silhouette
from termarcade.engine.pixels import Pixels
from termarcade.engine.stage import Stage
from termarcade.engine.units import DT, clamp
from termarcade.games.watchout import art, emblems, scenery, sparkle
from termarcade.games.watchout.levels import (
    BASKETS,
    CARS,
    CELEBRITIES,
    FOODS,
    GROUND,
    WASHING,
    WIDTH,
)
from termarcade.games.watchout.palette import CREAM, GOLD, GREEN, GREY, PALETTE, RED, SILVER
from termarcade.games.watchout.panel import Key, draw_key
from termarcade.games.watchout.rules import BURN_POINTS, QUOTA, TARGET_POINTS, Phase, World
from termarcade.games.watchout.themes import THEMES, Theme, theme_index

TICKS_A_POSE = 4
CELEBRATION = 8
"""Seconds of fireworks at the choice. It may be left waiting, and should then cost nothing."""

Number = TypeVar("Number", int, float)

_FLAME = (CREAM, GOLD, GOLD, PALETTE["o"], PALETTE["o"])
_MATS = (0x005F5F, 0x00005F, 0x005F00, 0x005F87, 0x5F005F, 0x303030)


class Splash:
    """Draws on the part of the stage that is left of the panel, in pixels."""

    def __init__(self, world: World, stage: Stage, screen: Pixels) -> None:
        self._world = world
        self._stage = stage
        self._screen = screen
        self._middle = screen.width / 2
        self._times = 2 if stage.full else 1
        self._scene = Scene()
        self._seconds = 0.0

    def paint(self, scene: Scene, age: int) -> None:
        self._scene = scene
        self._seconds = (age - age % TICKS_A_POSE) * DT
        theme = THEMES[theme_index(self._world.level)]
        match self._world.phase:
            case Phase.TITLE:
                self._title()
            case Phase.OPENING:
                self._opening(theme)
            case Phase.CLOSING:
                self._closing(theme)
            case Phase.CHOICE:
                self._choice()
            case _:
                self._splat()

    def _title(self) -> None:
        screen, times = self._screen, self._times
        self._rays((0x00005F, 0x000087))
        perch = 18 * times
        screen.rect(7 * times, perch, 9 * times, 1, PALETTE["n"])
        self._exhibit(11 * times, perch, self._big(emblems.GULL))
        if self._stage.full:
            self._letters(66, 11, "WATCH", 2)
            self._letters(66, 25, "OUT", 2)
            self._letters(53, 46, "BELOW!", 3, _FLAME)
        else:
            self._letters(43, 14, "WATCH OUT", 1)
            self._letters(40, 25, "BELOW!", 2, _FLAME)
        fallen = self._seconds / 1.5 % 1
        y = perch - 3 + fallen * (screen.height - perch - 13)
        screen.sprite(4 * times + 0.5, y, self._big(art.FULL.droppings[0]))
        for index, name in enumerate(CELEBRITIES.names):
            look = art.FULL.targets[name]
            face = look.alarmed if fallen > 0.2 + index / 12 else look.calm
            screen.sprite(screen.width * (index + 0.5) / 6, screen.height - 6.5, face)
        fire = self._key("fire", "Space")
        screen.text(screen.width - 2, self._pick(2, 56), f"Click or {fire}", SILVER, align="right")

    def _opening(self, theme: Theme) -> None:
        number = self._world.level.number
        self._rays(theme.rays)
        self._sparkle(theme.opening)
        self._screen.rect(0, 0, self._screen.width, self._pick(7, 9), BLACK)
        self._letters(self._middle, self._pick(3.5, 4.5), theme.title, 1, _FLAME)
        exhibits = (self._portraits, self._dishes, self._motorcade, self._washing)
        exhibits[theme_index(self._world.level)]()
        if number == 1:
            advice = f"Click or {self._key('fire', 'Space')} fires. Again bursts. Burn {QUOTA}!"
        else:
            advice = f"Burn {QUOTA} droppings, or down all {self._world.level.birds} birds."
        self._footer(f"Level {number}. {theme.warning}", advice)

    def _portraits(self) -> None:
        for name, mat, (x, y) in zip(CELEBRITIES.names, _MATS, self._grid(3), strict=True):
            face = art.PORTRAITS[name] if self._stage.full else art.FULL.targets[name].calm
            left, top = int(x - face.width / 2) - 2, y - face.height - 1
            if not self._scene.plain:
                self._screen.rect(left, top - 1, face.width + 4, face.height + 4, PALETTE["a"])
                self._screen.rect(left + 1, top, face.width + 2, face.height + 1, mat)
            self._exhibit(left + 2 + face.width / 2, y, face, name)

    def _dishes(self) -> None:
        for name, (x, y) in zip(FOODS.names, self._grid(3), strict=True):
            self._exhibit(x, y, self._big(art.FULL.targets[name].calm), name)

    def _motorcade(self) -> None:
        for index, (name, (x, y)) in enumerate(zip(CARS.names, self._grid(2), strict=True)):
            to_go = 0 if self._still else clamp(0.6 + index / 10 - self._seconds, 0, 1) ** 2
            car = self._big(art.FULL.targets[name].calm)
            self._exhibit(x - to_go * 3 * self._screen.width, y, car, "" if to_go else name)

    def _washing(self) -> None:
        screen, times = self._screen, self._times
        line, lawn = self._pick(10, 14), screen.height - 6
        screen.rect(0, line, screen.width, times, GREY)
        for side, name in zip((-1, 1), WASHING.names, strict=True):
            gust = 0 if self._still else math.sin(self._seconds * 3 + side)
            clothes = self._big(art.FULL.targets[name].calm)
            screen.sprite(
                self._middle + side * self._pick(13, 22) + gust, line + 4 * times, clothes
            )
        basket = self._big(art.FULL.targets[BASKETS.names[0]].calm)
        self._exhibit(screen.width * 0.25, lawn, basket)
        self._exhibit(screen.width * 0.7, lawn, self._big(mirrored(emblems.GULL)))

    def _closing(self, theme: Theme) -> None:
        world, screen = self._world, self._screen
        self._rays(theme.rays)
        self._sparkle(theme.closing)
        self._letters(self._middle, self._pick(6, 7), theme.praise, 2, _FLAME)
        screen.sprite(self._middle, self._pick(21.5, 32), self._big(theme.prize))
        sprites = art.FULL if self._stage.full else art.COMPACT
        scale = screen.width / WIDTH
        for index, target in enumerate(world.targets):
            raised = (GROUND - target.foot) * scale * target.clean
            hop = target.clean and not self._still and (int(self._seconds * 4) + index) % 2
            look = sprites.targets[target.name].calm if target.clean else sprites.heap
            self._exhibit(target.x * scale, self._pick(41, 68) - raised - hop, look)
        clean = len(world.survivors)
        self._footer(
            f"Level {world.level.number} won" + (", and not a spot!" if clean == 6 else "."),
            f"{world.burned} burned: {world.burned * BURN_POINTS}    "
            f"{clean} still clean: {clean * TARGET_POINTS}",
        )

    def _choice(self) -> None:
        world = self._world
        self._rays((0x080808, 0x1C1C1C))
        if self._seconds < CELEBRATION:
            self._sparkle(sparkle.fireworks)
        self._letters(self._middle, self._pick(7, 10), "VICTORY!", 2, _FLAME)
        if world.over:
            self._sparkle(sparkle.coins)
        offers = (
            ("bank", emblems.PIGGY_BANK, f"Bank {world.score}", GREEN),
            ("risk", mirrored(emblems.GULL), "Risk it all", RED),
        )
        y, width = self._pick(34, 60), self._pick(22, 30)
        for side, (control, emblem, words, colour) in zip((-1, 1), offers, strict=True):
            x = self._middle + side * self._pick(16, 23)
            self._exhibit(x, y - 3, self._big(emblem))
            label = f"{self._key(control, control[0].upper())}: {words}"
            key = Key(label, control, colour) if world.choosing else Key(label, "", GREY)
            draw_key(self._stage, self._scene, key, round(x - width / 2), y, width, tall=True)
        self._footer(
            f"Level {world.level.number + 1} is harder. Lose it and you lose every point.",
            "Take the points and go, or play on?" if world.choosing else "Cease fire to choose...",
        )

    def _splat(self) -> None:
        screen, world = self._screen, self._world
        self._rays((0x080808, 0x5F0000))
        size = screen.height * (1 if self._still else min(1, 0.4 + self._seconds * 4))
        middle = complex(self._middle, screen.height * 0.33)
        for shade, sunk in ((GREY, 1), (WHITE, 0)):
            for offset, radius, run in _blobs():
                at = middle + offset * size + sunk * 1j
                drip = run * size * min(1, self._seconds / 3)
                screen.disc(at.real, at.imag, radius * size, shade)
                if drip:
                    screen.rect(round(at.real) - 1, at.imag, 2, drip, shade)
                    screen.disc(round(at.real), at.imag + drip, self._pick(3, 4) / 2, shade)
        if size == screen.height:
            for offset, radius, _ in _blobs()[10::9]:
                at = middle + offset * size * 1.05
                screen.disc(at.real, at.imag, radius * size / 2, PALETTE["m"])
            word = enlarged(lettering("SPLAT!", 0x5F0000), self._pick(2, 3))
            screen.sprite(middle.real, middle.imag, word)
        screen.sprite(11, screen.height - self._pick(12, 14) - 0.5, emblems.GULL)
        self._letters(self._middle + 10, screen.height - 12, str(world.counter), 2, (RED,))
        self._footer("Every target is soiled.", "There go all your points.")

    @property
    def _still(self) -> bool:
        return self._scene.calm or self._scene.reduced_motion

    def _pick(self, compact: Number, full: Number) -> Number:
        return full if self._stage.full else compact

    def _big(self, picture: Picture) -> Picture:
        return enlarged(picture, self._times)

    def _key(self, control: str, usual: str) -> str:
        return self._scene.keys.get((0, control), usual)

    def _grid(self, columns: int) -> list[Point]:
        """Where the feet of six exhibits go."""
        feet = ((22, 40), (36, 66)) if columns == 3 else ((16, 28, 40), (28, 48, 68))
        across = [self._screen.width * (column + 0.5) / columns for column in range(columns)]
        return [(x, y) for y in feet[self._stage.full] for x in across]

    def _exhibit(self, x: float, foot: float, picture: Picture, name: str = "") -> None:
        self._screen.sprite(x, foot - picture.height / 2, picture)
        if name:
            self._screen.text(x, foot, f" {name} ", CREAM, BLACK, "centre")

    def _rays(self, shades: tuple[int, int]) -> None:
        screen = self._screen
        if self._scene.plain:
            screen.fill(BLACK)
        elif self._scene.calm:
            screen.fill(shades[0])
        else:
            screen.paste(scenery.sunburst(shades, screen.width, screen.height))

    def _sparkle(self, effect: sparkle.Sparkle) -> None:
        effect(self._screen, 0.6 if self._still else self._seconds)

    def _letters(
        self, x: float, y: float, text: str, times: int, shades: Sequence[int] = (WHITE,)
    ) -> None:
        letters = enlarged(lettering(text, *shades), times)
        self._screen.sprite(x + 1, y + 1, silhouette(letters, BLACK))
        self._screen.sprite(x, y, letters)

    def _footer(self, first: str, second: str) -> None:
        screen = self._screen
        screen.rect(0, screen.height - self._pick(4, 5), screen.width, 5, BLACK)
        screen.text(self._middle, screen.height - 4, first, WHITE, BLACK, "centre")
        screen.text(self._middle, screen.height - 2, second, GOLD, BLACK, "centre")


@lru_cache(maxsize=1)
def _blobs() -> list[tuple[complex, float, float]]:
    """The great splat: the place, radius and length of drip of each disc, in screen heights."""
    uniform = Random(5).uniform
    blobs = [(complex(x / 10, 0), 0.21 - abs(x) / 60, 0.0) for x in range(-3, 4)]
    for arm in range(13):
        way = cmath.rect(1, math.tau * (arm + uniform(-0.2, 0.2)) / 13)
        way = complex(way.real * 0.47, way.imag * 0.21) * uniform(0.95, 1.1)
        run = uniform(0.1, 0.22) if way.imag > 0.03 else 0
        blobs += [(way, 0.06, 0), (way * 1.14, 0.04, run), (way * 1.4, uniform(0.015, 0.03), 0)]
    return blobs
