"""Draws SHOOT!: the whole arena, or the part of it round the player in a small window."""

from collections.abc import Sequence

import numpy as np

from termarcade.engine.canvas import Canvas, Cells
from termarcade.engine.cell import cell
from termarcade.engine.colour import BLACK
from termarcade.engine.parts import Event, Painter, Scene
from termarcade.engine.units import clamp, ticks
from termarcade.games.shoot import art
from termarcade.games.shoot.arena import HEIGHT, STEPS, WIDTH, at, xy
from termarcade.games.shoot.fighters import Mood
from termarcade.games.shoot.rules import Shoot
from termarcade.games.shoot.scoreline import figures, legend, score_line
from termarcade.games.shoot.sparks import Sparks

BLINK_TICKS = ticks(3)
MARGIN = (24, 7)
"""The view moves when the player comes this near to its edge."""
SIGHT_MARKS = {step: (3, 6, 9) if abs(step) == 1 else (2, 4) for step in STEPS}
LOOKS = {
    Mood.CHARGING: art.MOBS,
    Mood.CREEPING: art.LURKERS,
    Mood.WAITING: art.LURKERS,
    Mood.DASHING: art.DASHERS,
}


class ShootPainter(Painter):
    def __init__(self, world: Shoot) -> None:
        self.world = world
        self.sparks = Sparks()
        self._backdrops: dict[bool, Cells] = {}
        self._scene = np.empty((HEIGHT, WIDTH), np.uint64)
        self._cells = self._scene.data.cast("B").cast("Q")
        self._corner: tuple[int, int] | None = None
        self._sights: tuple[int, list[int]] = (0, [])

    def note(self, events: Sequence[Event]) -> None:
        self.sparks.advance()
        for event in events:
            self.sparks.react(event)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        self._paint_arena(scene)
        width, height = min(WIDTH, canvas.width), min(HEIGHT, canvas.height - 1)
        spare = canvas.height - height - 1
        left, top = (canvas.width - width) // 2, spare // 2 + 1
        x, y = self._follow(width, height)
        columns = slice(left, left + width)
        view = canvas.cells[top : top + height, columns]
        view[:] = self._scene[y : y + height, x : x + width]
        if (width, height) != (WIDTH, HEIGHT):
            self._point_to_unseen(view, x, y)
        line = top - 1 - (spare > 3)
        canvas.cells[line, columns] = score_line(figures(self.world, scene), width)
        if spare > 3 and width == WIDTH:
            canvas.cells[top + height + 1, columns] = legend(self.world.level.mobs, width)
        self._write_notices(canvas, scene, top, height)

    def _write_notices(self, canvas: Canvas, scene: Scene, top: int, height: int) -> None:
        middle = canvas.width // 2
        if self.sparks.tick < self.sparks.banner_until:
            text, colour = self.sparks.banner
            canvas.text(middle, top, text, BLACK, colour, "centre")
        if self.world.won and not self.world.over and (key := scene.keys.get((0, "finish"))):
            offer = f" {key}: finish as the winner "
            canvas.text(middle, top + height - 1, offer, art.GOLD, BLACK, "centre")

    def _paint_arena(self, scene: Scene) -> None:
        world, cells, now = self.world, self._cells, self.sparks.tick
        if scene.plain not in self._backdrops:
            self._backdrops[scene.plain] = art.backdrop(world.arena, scene.plain)
        self._scene[:] = self._backdrops[scene.plain]
        for place in self._lines_of_fire():
            cells[place] = art.SIGHT
        for start, end, place, spark, over_walls in self.sparks.live:
            if start <= now < end and (over_walls or not world.arena.walls[place]):
                cells[place] = spark
        blink = now // 10 % 2
        for place, item in world.items.items():
            if blink or item.expires - world.tick > BLINK_TICKS:
                cells[place] = art.item_cell(item)
        for place in world.arrivals:
            cells[place] = art.WARNINGS[blink]
        for bullet in world.bullets:
            shapes = art.STRONG_BULLETS if bullet.damage > 1 else art.BULLETS
            cells[bullet.cell] = shapes[bullet.step]
        self._paint_fighters(scene, blink)

    def _paint_fighters(self, scene: Scene, blink: int) -> None:
        world, cells, now = self.world, self._cells, self.world.tick
        for place, mob in world.mobs.items():
            if mob.shielded_until > now:
                cells[place] = art.SHIMMER[blink]
            else:
                cells[place] = LOOKS[mob.mood][mob.species.icon]
        for place in () if scene.reduced_motion else self.sparks.struck:
            if struck := world.mobs.get(place):
                cells[place] = art.STRUCK[struck.species.icon]
        player = world.player
        if not player.hp:
            cells[player.cell] = art.DEAD_PLAYER
        elif self.sparks.tick < self.sparks.hurt_until and not scene.reduced_motion:
            cells[player.cell] = art.HURT_PLAYER
        else:
            cells[player.cell] = art.SHIELDED_PLAYER if player.shielded_until > now else art.PLAYER

    def _lines_of_fire(self) -> list[int]:
        here, walls = self.world.player.cell, self.world.arena.walls
        if self._sights[0] != here:
            marks = []
            for step, distances in SIGHT_MARKS.items():
                for distance in range(1, distances[-1] + 1):
                    if walls[here + step * distance]:
                        break
                    if distance in distances:
                        marks.append(here + step * distance)
            self._sights = (here, marks)
        return self._sights[1]

    def _follow(self, width: int, height: int) -> tuple[int, int]:
        """The top left cell of the view, which stays still while it can."""
        x, y = xy(self.world.player.cell)
        left, top = self._corner or (x - width // 2, y - height // 2)
        left = clamp(left, x + MARGIN[0] + 1 - width, x - MARGIN[0])
        top = clamp(top, y + MARGIN[1] + 1 - height, y - MARGIN[1])
        self._corner = clamp(left, 0, WIDTH - width), clamp(top, 0, HEIGHT - height)
        return self._corner

    def _point_to_unseen(self, view: Cells, left: int, top: int) -> None:
        height, width = view.shape
        for place, mob in self.world.mobs.items():
            x, y = place % WIDTH - left, place // WIDTH - top
            if not (0 <= x < width and 0 <= y < height) and mob.shielded_until <= self.world.tick:
                arrow = "<" if x < 0 else ">" if x >= width else "^" if y < 0 else "v"
                x, y = clamp(x, 0, width - 1), clamp(y, 0, height - 1)
                if at(left + x, top + y) not in self.world.mobs:
                    view[y, x] = cell(arrow, mob.species.colour, art.FLOOR)
