"""Draws what is on the board: the ground, devices, pickups, fences, projectiles and tanks."""

import cmath
from collections.abc import Callable
from math import ceil, tau

import numpy as np

from termarcade.engine.colour import BLACK, WHITE, channels
from termarcade.engine.effects import FIRE
from termarcade.engine.geometry import images, wrapped
from termarcade.engine.parts import Scene
from termarcade.engine.picture import Picture
from termarcade.engine.pixels import Pixels
from termarcade.engine.units import ticks
from termarcade.games.tanks import art
from termarcade.games.tanks.arena import Arena
from termarcade.games.tanks.art import Livery
from termarcade.games.tanks.badges import BADGES
from termarcade.games.tanks.devices import OVERLOAD, BlackHole, Device
from termarcade.games.tanks.fences import ElectricFence
from termarcade.games.tanks.keys import SHOOT
from termarcade.games.tanks.projectiles import BLAST_TIME, Bullet, Projectile
from termarcade.games.tanks.things import Blast, Pickup, Tank

SQUARES = 8
FADING = ticks(1.5)
"""How long before its end a thing starts to blink."""
CROWD = 40
"""Among more projectiles than this, small bullets are drawn all at once, without trails."""
HOLE_RAYS = (WHITE, BLACK)
PORTAL_RINGS = ((0xFFD75F, 0xFF8700, 0xAF5F00), (0xAFFFFF, 0x00AFFF, 0x005FD7))


class Board:
    """One round, as seen at one size. Places are complex numbers, in world units."""

    def __init__(self, arena: Arena, field: Pixels, scene: Scene) -> None:
        self.arena = arena
        self.field = field
        self.scene = scene
        self.pixel = 1 / field.scale
        self.liveries = [art.LIVERIES[colour] for colour in arena.terms.colours]
        self.ground = Pixels.blank(field.width, field.height, field.scale)
        """It keeps the tracks and scorch marks of the round."""
        if not scene.plain:
            square = np.arange(field.width) * SQUARES // field.width
            self.ground.colours[:] = np.take(art.FLOOR, (square[:, None] + square) % 2)

    def draw(self, scene: Scene) -> None:
        arena = self.arena
        self.scene = scene
        self.field.paste(self.ground)
        for tank in arena.tanks:
            if not tank.alive:
                self.sprite(tank.at, self.picture_of(tank, art.WRECK, art.WRECK.light))
        if arena.device:
            DEVICE_LOOKS[arena.device.name](self, arena.device)
        for pickup in arena.pickups:
            self._pickup(pickup)
        for blast in arena.blasts:
            self._blast(blast)
        self._fences()
        living = arena.living()
        for tank in living:
            if not scene.calm or (tank.guise, SHOOT) in scene.keys:
                self._aim_dots(tank)
        self._projectiles()
        for tank in living:
            self._tank(tank)

    def livery(self, seat: int | None) -> Livery:
        return art.NOBODY if seat is None else self.liveries[seat]

    def beat(self, every: int) -> int:
        """A count for animation. It stops with the round, and is slower on a slow link."""
        return self.arena.now // (every * 3 if self.scene.calm else every)

    def lasting(self, until: float) -> bool:
        """False for the dark half of each blink, as a thing's time runs out."""
        return until - self.arena.now > FADING or self.arena.now % 16 < 10

    def dot(self, at: complex, colour: int) -> None:
        self.field.dot(at.real, at.imag, colour)

    def sprite(self, at: complex, picture: Picture) -> None:
        self.field.sprite(at.real, at.imag, picture)

    def whirl(
        self, at: complex, radius: float, arms: int, colours: tuple[int, ...], core: float
    ) -> None:
        half = max(2, art.half_width(radius / self.pixel))
        pose = 0 if self.scene.reduced_motion else self.beat(6) * 2 % art.POSES
        self.sprite(at, art.whirl(half, pose, arms, colours, core))

    def hole(self, at: complex, radius: float, rays: tuple[int, ...] = HOLE_RAYS) -> None:
        half = max(2, art.half_width(radius / self.pixel))
        self.field.disc(at.real, at.imag, (half + 1.5) * self.pixel, 0x875FD7)
        self.whirl(at, radius, 5 if half < 5 else 7, rays, 0.3)

    def half(self, tank: Tank) -> int:
        return art.half_width(tank.radius / self.pixel)

    def picture_of(self, tank: Tank, livery: Livery, barrel: int = WHITE) -> Picture:
        return art.tank(self.half(tank), art.pose_of(tank.heading), livery, barrel)

    def middle(self, at: complex) -> complex:
        """The middle of the pixel that holds a place, so that marks keep step with a sprite."""
        at *= self.field.scale
        return complex(at.real // 1 + 0.5, at.imag // 1 + 0.5) * self.pixel

    def _blast(self, blast: Blast) -> None:
        """Its rim stays put, to show what is deadly, while its heart throbs and shrinks."""
        x, y = blast.at.real, blast.at.imag
        radius = min(blast.radius, self.arena.terms.side * 1.5) + self.pixel / 2
        heat = ceil(4 * (blast.until - self.arena.now) / BLAST_TIME) / 4
        throb = 0 if self.scene.reduced_motion else self.beat(8) % 2 / 10
        self.field.disc(x, y, radius, FIRE[4])
        for share, colour in zip((0.8, 0.55, 0.3), FIRE[3:0:-1], strict=True):
            self.field.disc(x, y, radius * (share + throb) * (0.4 + 0.6 * heat), colour)

    def _pickup(self, pickup: Pickup) -> None:
        badge, ink, paper, _ = BADGES[pickup.power.name]
        paper = paper or BLACK
        tile = self.field.window(0, 0, self.field.width, self.field.height)
        x = round(pickup.at.real / self.pixel) - 1
        y = int(pickup.at.imag / self.pixel)
        y -= (y + self.field.origin[1]) % 2
        if self.lasting(pickup.until):
            rim = max(1, round(pickup.radius / self.pixel) - 1)
            size = 2 + 2 * rim
            if max(channels(paper)) < 0x70:
                tile.rect(x - rim, y - rim, size, size, art.NOBODY.body)
                tile.rect(x - rim + 1, y - rim + 1, size - 2, size - 2, paper)
            else:
                tile.rect(x - rim, y - rim, size, size, paper)
        if not any(t.alive and abs(t.at - pickup.at) < t.radius for t in self.arena.tanks):
            tile.text(x, y, badge, ink, paper)  # Text would cover a tank that is on top.

    def _fences(self) -> None:
        for fence in self.arena.fences:
            livery = self.liveries[fence.livery]
            if not self.lasting(fence.until):
                livery = Livery(livery.dark, livery.dim, livery.dim, livery.dim)
            phase = self.beat(6) % 2 if isinstance(fence, ElectricFence) else 0
            span, radius = (fence.end - fence.at) / self.pixel, fence.radius / self.pixel
            self.sprite(fence.at, art.fence(fence.name, span, radius, livery, phase))

    def _aim_dots(self, tank: Tank) -> None:
        livery, half, side = self.liveries[tank.guise], self.half(tank), self.arena.terms.side
        start, spacing = self.middle(tank.at), max(2.5, half * 0.9)
        for index, colour in enumerate((livery.light, livery.dark, livery.dim)):
            at = start + tank.heading * (half * 1.4 + 1 + spacing * (index + 1)) * self.pixel
            self.dot(wrapped(at, side) if len(tank.images) > 1 else at, colour)

    def _tank(self, tank: Tank) -> None:
        livery, half = self.liveries[tank.guise], self.half(tank)
        blinking = self.arena.now < tank.grace_until and self.arena.now % 8 < 4
        picture = self.picture_of(tank, art.NOBODY if blinking else livery)
        if tank.timed.ghostly:
            picture = art.striped(picture, self.beat(10) % 2)
        aura = TANK_LOOKS.get(tank.timed.name) if self.lasting(tank.timed.until) else None
        for at in images(tank.at, (half + 3) * self.pixel, self.arena.terms.side):
            self.sprite(at, picture)
            if aura:
                aura(self, tank, self.middle(at))
            if tank.extra_life:
                _halo(self, tank, self.middle(at))
            if tank.ammo:
                muzzle = self.middle(at) + tank.heading * (half * 1.2 + 1) * self.pixel
                self.dot(muzzle, SHOT_COLOURS[tank.ammo.name])
        behind = self.middle(tank.at) - tank.heading * (half * 1.15 + 2.2) * self.pixel
        behind = wrapped(behind, self.arena.terms.side)
        self.field.text(behind.real, behind.imag, str(tank.guise + 1), livery.light, BLACK)
        if tank.velocity and half > 1 and not (self.scene.plain or self.scene.calm):
            for tread in (0.8j, -0.8j):
                at = tank.at + tank.heading * tank.radius * tread
                self.ground.dot(at.real, at.imag, art.TRACK)

    def _projectiles(self) -> None:
        shots = self.arena.projectiles
        if len(shots) > CROWD and Bullet.size * self.arena.terms.tank_radius < self.pixel:
            crowd = [shot for shot in shots if isinstance(shot, Bullet)]
            shots = [shot for shot in shots if not isinstance(shot, Bullet)]
            places = np.array([shot.at for shot in crowd], complex)
            colours = [
                FIRE[1] if shot.livery is None else self.liveries[shot.livery].body
                for shot in crowd
            ]
            self.field.dots(places.real, places.imag, np.array(colours, np.uint64))
        for shot in shots:
            SHOT_LOOKS.get(shot.cause.name, _bullet)(self, shot)

    def trail(self, shot: Projectile, colours: tuple[int, ...]) -> None:
        """Back along its path, but not past its last bounce."""
        length = abs(shot.at - shot.corner)
        step = self.pixel * (4 if self.arena.rush(shot) > 1 else 1)
        at, back, dot = shot.at, shot.heading * step, self.field.dot
        for colour in colours[: int(length / step)]:
            at -= back
            dot(at.real, at.imag, colour)

    def spot(self, shot: Projectile, colour: int) -> None:
        if shot.radius * 2 <= self.pixel:
            self.dot(shot.at, colour)
        else:
            self.field.disc(shot.at.real, shot.at.imag, shot.radius + self.pixel / 4, colour)


def _bullet(board: Board, shot: Projectile) -> None:
    livery = board.livery(shot.livery)
    if board.scene.calm:
        board.spot(shot, livery.light)
    else:
        board.trail(shot, (livery.body, livery.dark, livery.dim))
        board.spot(shot, WHITE)


def _extreme_bullet(board: Board, shot: Projectile) -> None:
    livery = board.livery(shot.livery)
    board.trail(shot, (livery.body,) * 5 + (livery.dark, livery.dim))
    board.sprite(shot.at, art.oval(shot.radius / board.pixel, art.pose_of(shot.heading)))


def _homing_bullet(board: Board, shot: Projectile) -> None:
    livery = board.livery(shot.livery)
    board.trail(shot, (livery.body, livery.dark, livery.dim))
    reach = max(board.pixel, shot.radius)
    for arm in (1, 1j, -1, -1j):
        board.dot(shot.at + arm * reach * (1 + 1j * (board.beat(8) % 2)), art.ALARM)
    board.spot(shot, 0xFF8787)


def _missile(board: Board, shot: Projectile) -> None:
    flame = FIRE[1:4] if board.beat(4) % 2 else FIRE[2:]
    board.trail(shot, (WHITE, board.livery(shot.livery).body, *flame))
    for fin in (-1.5 + 1j, -1.5 - 1j):
        board.dot(shot.at + shot.heading * fin * board.pixel, art.NOBODY.body)
    board.spot(shot, WHITE)


SHOT_LOOKS: dict[str, Callable[[Board, Projectile], None]] = {
    "Extreme bullet": _extreme_bullet,
    "Homing bullet": _homing_bullet,
    "Missile": _missile,
}
SHOT_COLOURS = {"Extreme bullet": 0x808080, "Homing bullet": art.ALARM, "Missile": 0xFF8700}
"""Of the muzzle, while one is loaded."""


def _exhaust(board: Board, tank: Tank, at: complex) -> None:
    half = board.half(tank)
    for index, colour in enumerate(FIRE[1 : 3 + board.beat(4) % 2]):
        for tread in (1j, -1j):
            flame = -(half + 1 + index) + tread * max(1, half * 0.7)
            board.dot(at + tank.heading * flame * board.pixel, colour)


def _side_barrels(board: Board, tank: Tank, at: complex) -> None:
    for angle in tank.timed.volley[1:]:
        way = tank.heading * cmath.rect(board.pixel, angle)
        for out in (1, 2):
            board.dot(at + way * (board.half(tank) + out), WHITE)


def _aura(board: Board, tank: Tank, at: complex) -> None:
    board.field.ring(
        at.real, at.imag, (round(board.half(tank) * 1.2) + 2.5) * board.pixel, art.AURA
    )


def _padlock(board: Board, tank: Tank, at: complex) -> None:
    board.sprite(at - 1j * (board.half(tank) + 2) * board.pixel, art.PADLOCK)


def _halo(board: Board, tank: Tank, at: complex) -> None:
    radius = (board.half(tank) * 1.2 + 2) * board.pixel
    for bead in range(6):
        angle = tau * (bead / 6 + board.beat(4) / 36)
        board.dot(at + cmath.rect(radius, angle), 0xFF5F87 if bead % 2 else art.ALARM)


TANK_LOOKS: dict[str, Callable[[Board, Tank, complex], None]] = {
    "Speed Boost": _exhaust,
    "Tripler": _side_barrels,
    "Force Field": _aura,
    "Lock": _padlock,
}
"""The other timed power-ups show in the tank itself: its size, its stripes or its colour."""


def _portal(board: Board, portal: Device) -> None:
    for at, colours in zip(portal.places, PORTAL_RINGS, strict=True):
        board.whirl(at, portal.radius, 2, colours, 0.5 if board.lasting(portal.until) else 0.75)


def _accelerator(board: Board, pad: Device) -> None:
    at = pad.places[0]
    board.field.ring(at.real, at.imag, pad.radius, WHITE)
    if board.lasting(pad.until):
        board.sprite(at, art.CHEVRONS if pad.radius > 2.5 * board.pixel else art.SMALL_CHEVRONS)


def _black_hole(board: Board, hole: Device) -> None:
    """It swells as it feeds."""
    fed = len(hole.swallowed) / OVERLOAD if isinstance(hole, BlackHole) else 0
    rays = HOLE_RAYS if board.lasting(hole.until) else (art.ALARM, BLACK)
    board.hole(hole.places[0], hole.radius * (1.3 + fed), rays)


DEVICE_LOOKS: dict[str, Callable[[Board, Device], None]] = {
    "Portal": _portal,
    "Accelerator": _accelerator,
    "Black Hole": _black_hole,
}
