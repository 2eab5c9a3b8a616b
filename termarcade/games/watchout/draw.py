"""Paints Watch Out Below!: the fight itself, or a splash screen, beside the control panel."""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache

from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.effects import FIRE
from termarcade.engine.parts import Event, Scene
from termarcade.engine.picture import Picture, from_rows, mirrored
from termarcade.engine.pixels import Pixels
from termarcade.engine.stage import PixelPainter, Stage
from termarcade.engine.units import ticks
from termarcade.games.watchout import art, scenery
from termarcade.games.watchout.birds import Bird
from termarcade.games.watchout.cannon import BURST_LIFE, PIVOT
from termarcade.games.watchout.levels import GROUND, WASHING, WIDTH, Target
from termarcade.games.watchout.palette import CREAM, GOLD, GREY, PALETTE, SILVER
from termarcade.games.watchout.panel import Panel
from termarcade.games.watchout.rules import FIGHT, Phase, World
from termarcade.games.watchout.splash import Splash
from termarcade.games.watchout.themes import THEMES, theme_index

BARREL = 11
RECOIL = 2
SIGHT = range(BARREL + 4, 68, 5)
"""How far from the pivot each dot of the aiming line is."""
TICKS_A_FLAP = 12
CALM_STRIDE, CALM_FALL = 3, 2
"""On a slow link birds and bursts move this far at a time, and droppings that far."""
EMBERS = ((FIRE[0], FIRE[1]), (FIRE[1], FIRE[3]), (FIRE[3], FIRE[4]))
"""The inside and the outside of a burst's ring, as it cools."""
TAIL = ((4, FIRE[2]), (6, FIRE[3]))
"""The sparks behind a fireball."""
MUCK = (WHITE, WHITE, SILVER, PALETTE["m"])


class WatchOutPainter(PixelPainter):
    def __init__(self, world: World) -> None:
        super().__init__()
        self._world = world
        self._overtime = 0

    def arrange(self, stage: Stage, scene: Scene) -> Pixels:
        width, top = (WIDTH, 2) if stage.full else (65, 0)
        self._sprites = art.FULL if stage.full else art.COMPACT
        self._screen = stage.window(0, 0, width, stage.height)
        self._splash = Splash(self._world, stage, self._screen)
        self._panel = Panel(self._world, stage, width)
        self._still = Pixels.blank(width, stage.height - top, width / WIDTH)
        self._still_shows: object = None
        return stage.window(0, top, width, stage.height - top, width / WIDTH)

    def note(self, events: Sequence[Event]) -> None:
        self._overtime += self._world.over
        super().note(events)

    def react(self, event: Event) -> None:
        effects, (kind, x, y, value, *_) = self.effects, event
        match kind:
            case "fire":
                effects.debris(*_along(value, BARREL + 1), 4, 5, FIRE, 0.15)
            case "burn":
                effects.debris(x, y, 6, 8, FIRE, 0.4, fall=-4)
                effects.caption(x, y - 3, f"+{value:.0f}", GOLD, 0.6)
            case "down":
                self._tumble(x, y, int(value))
            case "stain":
                effects.debris(x, y - 1, 4, 5, MUCK, 0.3, fall=2)
            case "squelch":
                effects.debris(x, y - 8, 13, 26, MUCK, 0.7, fall=10)
                effects.caption(min(max(x, 6), WIDTH - 6), y - 14, "SQUELCH!", WHITE)
            case "nuke":
                effects.flash(CREAM)
                effects.add(0.4, _shock_wave)
            case "bonus":
                effects.caption(x, y - 3, f"+{value:.0f}", GOLD, 1.3)
            case "won":
                effects.announce("ALL CLEAR!", GOLD, seconds=1.3)
            case "lost":
                effects.shake()

    def paint(self, scene: Scene) -> None:
        if self._world.phase in FIGHT:
            self._paint_fight(scene)
        else:
            self._splash.paint(scene, self._world.age + self._overtime)
        self._panel.paint(scene)

    def _paint_fight(self, scene: Scene) -> None:
        world, field = self._world, self.field
        self._paint_still(scene)
        if world.phase is Phase.PLAY:
            for reach in SIGHT:
                field.dot(*_along(world.cannon.angle, reach), PALETTE["a"])
        self._paint_cannon(scene)
        for bird in world.flock.birds:
            self._paint_bird(bird, scene)
        for dropping in world.droppings:
            y = round(dropping.y / CALM_FALL) * CALM_FALL if scene.calm else dropping.y
            field.sprite(dropping.x, y, self._sprites.droppings[dropping.shape])
        self._paint_bursts(scene)
        self.effects.draw(field, scene)
        if self.stage.full:
            self._paint_captions()

    def _paint_still(self, scene: Scene) -> None:
        """The scenery, the stains and the targets, drawn afresh only when one of them changes."""
        world, still = self._world, self._still
        looks = [self._look(target) for target in world.targets]
        shows = (world.level.number, len(world.stains), looks)
        if shows != self._still_shows:
            self._still_shows = shows
            if scene.plain:
                still.fill(BLACK)
                still.rect(0, GROUND + 1, WIDTH, 1 / still.scale, GREY)
            else:
                place = THEMES[theme_index(world.level)].place
                still.paste(scenery.backdrop(place, still.width, still.height))
            for x in world.stains:
                still.sprite(x, GROUND + 0.5, art.STAIN)
            for target, look in sorted(zip(world.targets, looks, strict=True), key=_back_first):
                _stand(still, target, look)
        self.field.paste(still)

    def _look(self, target: Target) -> Picture:
        if not target.clean:
            return self._sprites.heap
        world, look = self._world, self._sprites.targets[target.name]
        if look.alarmed is not look.calm:
            for dropping in world.droppings:
                if target.under(dropping.x):
                    return look.alarmed
            for bird in world.flock.birds:
                if bird.squatted and target.under(bird.x):
                    return look.alarmed
        return look.calm

    def _paint_bird(self, bird: Bird, scene: Scene) -> None:
        poses = self._sprites.birds[theme_index(self._world.level)]
        x = bird.x
        if bird.squatted:
            pose = poses.squat
        elif scene.calm:
            pose, x = poses.down, round(x / CALM_STRIDE) * CALM_STRIDE
        else:
            # The height sets each bird's beat apart from the others'.
            pose = poses[(self._world.age + int(bird.y * 7)) // TICKS_A_FLAP % 2]
        self.field.sprite(x, bird.y, pose if bird.heading > 0 else mirrored(pose))

    def _paint_cannon(self, scene: Scene) -> None:
        field, cannon = self.field, self._world.cannon
        ball = cannon.fireball
        if ball:
            for behind, shade in () if scene.calm else TAIL:
                field.dot(ball.x - ball.dx * behind, ball.y - ball.dy * behind, shade)
            field.sprite(ball.x, ball.y, self._sprites.fireball)
        length = BARREL - RECOIL * bool(ball and ball.age < 8)
        barrel = _barrel(round(math.degrees(cannon.angle)), length, field.scale)
        field.sprite(*PIVOT, barrel)
        box = self._sprites.cannon
        field.sprite(PIVOT[0], GROUND - box.height / 2 / field.scale, box)

    def _paint_bursts(self, scene: Scene) -> None:
        field = self.field
        for burst in self._world.cannon.bursts:
            # Rounded up: few sizes to send, and none smaller than what burns.
            stride = CALM_STRIDE if scene.calm else 1 / field.scale
            radius = math.ceil(burst.radius / stride) * stride
            inner, outer = EMBERS[burst.age * len(EMBERS) // ticks(BURST_LIFE)]
            if not scene.calm:
                field.ring(burst.x, burst.y, radius, inner, 2)
            field.ring(burst.x, burst.y, radius, outer)

    def _paint_captions(self) -> None:
        """The full stage has room for the name of the level, and of each target."""
        world, screen = self._world, self._screen
        title = f"Level {world.level.number}: {THEMES[theme_index(world.level)].title}"
        screen.rect(0, 0, screen.width, 2, BLACK)
        screen.text(screen.width / 2, 0, title, CREAM, BLACK, "centre")
        for target in world.survivors:
            y = GROUND + (4 if target.foot == GROUND else 8)
            self.field.text(target.x, y, f" {target.name} ", CREAM, BLACK, "centre")

    def _tumble(self, x: float, y: float, heading: int) -> None:
        """A downed bird falls on its back, in a cloud of its own feathers."""
        flock = theme_index(self._world.level)

        def draw(pixels: Pixels, progress: float, _: Scene) -> None:
            bird = _on_its_back(self._sprites.birds[flock].up)
            pixels.sprite(x + heading * 8 * progress, y + 34 * progress**2 - 4 * progress, bird)

        self.effects.add(0.6, draw)
        self.effects.debris(x, y, 9, 12, (WHITE, *art.PLUMAGES[flock]), 0.8, fall=6)


def _along(angle: float, reach: float) -> tuple[float, float]:
    return PIVOT[0] + math.cos(angle) * reach, PIVOT[1] - math.sin(angle) * reach


def _back_first(standing: tuple[Target, Picture]) -> float:
    return standing[0].foot


def _stand(pixels: Pixels, target: Target, look: Picture) -> None:
    foot = target.foot
    if target.family is WASHING:
        for side in (-1, 1):
            pole = target.x + side * 9.5
            pixels.line(pole, target.top - 1, pole, GROUND - 3, PALETTE["n"])
        foot = foot if target.clean else GROUND - 3
    pixels.sprite(target.x, foot - look.height / 2 / pixels.scale, look)


def _shock_wave(pixels: Pixels, progress: float, scene: Scene) -> None:
    step = int(progress * len(FIRE))
    pixels.ring(*PIVOT, 12 * (step + 1), FIRE[step], 1 if scene.calm else 3)


@lru_cache(maxsize=8)
def _on_its_back(bird: Picture) -> Picture:
    return from_rows(bird.rows[::-1])


@lru_cache(maxsize=1024)
def _barrel(degrees: int, length: float, scale: float) -> Picture:
    """A picture with the pivot at its centre: a brass tube with a white muzzle."""
    way = cmath.rect(1, -math.radians(degrees))

    def shade(offset: complex) -> int | None:
        at = offset / scale / way
        if not (0 <= at.real <= length and abs(at.imag) <= 1.55):
            return None
        return WHITE if at.real > length - 1.6 else GOLD if at.imag < 0.5 else PALETTE["o"]

    span = range(-round(length * scale) - 1, round(length * scale) + 2)
    return from_rows((shade(complex(x, y)) for x in span) for y in span)
