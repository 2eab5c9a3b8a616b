"""Debris, blasts, floating scores, banners, flashes and shakes: what makes an event felt.

Effects belong to one view and never touch the rules. Each is drawn from its age alone, so a
view that skips frames pays nothing for them.
"""

import cmath
import math
from collections import deque
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.font import lettering
from termarcade.engine.parts import Scene
from termarcade.engine.picture import silhouette
from termarcade.engine.pixels import Pixels
from termarcade.engine.units import ticks

FIRE = (WHITE, 0xFFFF5F, 0xFFAF00, 0xFF5F00, 0xAF0000)
MOST_EFFECTS = 64
TICKS_A_POSE = 2
"""Effects move 30 times a second: the eye cannot tell, and it halves their bytes."""


class _Effect(NamedTuple):
    born: int
    life: int
    draw: Callable[[Pixels, float, Scene], None]
    """Given how far through its life it is, from 0 up to 1."""


class Effects:
    """Places and lengths are in the units of the surface given to `draw`."""

    def __init__(self) -> None:
        self.tick = 0
        """The view's own clock, for animation. It runs on after the game is over."""
        self._random = Random(0)
        self._live: deque[_Effect] = deque(maxlen=MOST_EFFECTS)
        self._banner_until = 0
        self._banner = ("", WHITE, "")

    def advance(self) -> None:
        self.tick += 1

    def add(self, seconds: float, draw: Callable[[Pixels, float, Scene], None]) -> None:
        """Start an effect of the game's own. `draw` is given its progress, from 0 up to 1."""
        self._live.append(_Effect(self.tick, max(1, ticks(seconds)), draw))

    def debris(
        self,
        x: float,
        y: float,
        reach: float,
        count: int = 12,
        colours: Sequence[int] = FIRE,
        seconds: float = 0.5,
        fall: float = 0,
    ) -> None:
        """Particles that fly up to `reach`, sink by `fall`, and fade through the colours."""
        uniform = self._random.uniform
        flights = [cmath.rect(reach * uniform(0.3, 1), uniform(0, math.tau)) for _ in range(count)]

        def draw(pixels: Pixels, progress: float, scene: Scene) -> None:
            flown = 1 - (1 - progress) ** 2
            colour = colours[int(progress * len(colours))]
            sunk = y + fall * progress**2
            for flight in flights[:: 3 if scene.calm else 1]:
                pixels.dot(x + flight.real * flown, sunk + flight.imag * flown, colour)

        self.add(seconds, draw)

    def blast(
        self, x: float, y: float, radius: float, colours: Sequence[int] = FIRE, seconds: float = 0.3
    ) -> None:
        """A ball of fire that swells and hollows into a ring."""

        def draw(pixels: Pixels, progress: float, scene: Scene) -> None:
            size = radius * (0.4 + 0.6 * math.sqrt(progress))
            thickness = (
                1 if scene.calm else max(1, round(size * pixels.scale * (1 - progress) ** 2))
            )
            pixels.ring(x, y, size, colours[int(progress * len(colours))], thickness)

        self.add(seconds, draw)

    def caption(self, x: float, y: float, text: str, colour: int, seconds: float = 0.8) -> None:
        """Text that floats up from a place, such as the points just won."""

        def draw(pixels: Pixels, progress: float, _: Scene) -> None:
            pixels.text(x, y - 6 * progress / pixels.scale, text, colour, align="centre")

        self.add(seconds, draw)

    def flash(self, colour: int = WHITE, seconds: float = 0.07) -> None:
        """The whole field in one colour. It costs two full frames, so keep it for great events."""

        def draw(pixels: Pixels, _: float, scene: Scene) -> None:
            if not (scene.reduced_motion or scene.calm):
                pixels.fill(colour)

        self.add(seconds, draw)

    def shake(self, seconds: float = 0.15) -> None:
        """Jolt the field by a pixel. Like a flash it resends most of the picture."""

        def draw(pixels: Pixels, progress: float, scene: Scene) -> None:
            if not (scene.reduced_motion or scene.calm):
                pixels.colours[:] = np.roll(pixels.colours, 1 if progress < 0.5 else -1, axis=1)

        self.add(seconds, draw)

    def announce(self, title: str, colour: int, detail: str = "", seconds: float = 1.6) -> None:
        """A banner in pixel letters, with a line of text under it. It replaces the last one."""
        self._banner = (title, colour, detail)
        self._banner_until = self.tick + ticks(seconds)

    def draw(self, pixels: Pixels, scene: Scene) -> None:
        for effect in list(self._live):
            age = self.tick - effect.born
            if age >= effect.life:
                self._live.remove(effect)
            else:
                effect.draw(pixels, (age - age % TICKS_A_POSE) / effect.life, scene)
        if self.tick < self._banner_until:
            self._draw_banner(pixels.window(0, 0, pixels.width, pixels.height))

    def _draw_banner(self, pixels: Pixels) -> None:
        title, colour, detail = self._banner
        letters = lettering(title, WHITE, colour, colour)
        x, y = pixels.width / 2, pixels.height // 4
        if letters.width < pixels.width:
            pixels.sprite(x + 1, y + 1, silhouette(letters, BLACK))
            pixels.sprite(x, y, letters)
        else:
            pixels.text(x, y, f" {title.upper()} ", BLACK, colour, "centre")
        if detail:
            pixels.text(x, y + 6, f" {detail} ", WHITE, BLACK, "centre")
