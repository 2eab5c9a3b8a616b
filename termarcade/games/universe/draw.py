"""Paints the battle, and gives each event its explosion, caption or banner."""

from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.effects import FIRE
from termarcade.engine.parts import Event, Scene
from termarcade.engine.picture import Picture, silhouette
from termarcade.engine.pixels import Pixels
from termarcade.engine.stage import PixelPainter, Stage
from termarcade.engine.units import DT, clamp, ticks
from termarcade.games.universe import art, heavens, panel
from termarcade.games.universe.black_hole import LIFE, BlackHole
from termarcade.games.universe.bodies import HEIGHT, WIDTH
from termarcade.games.universe.destroyer import BEAMS, THREE_GUNS, Destroyer
from termarcade.games.universe.federation import PLANET, STARSHIP, STEPS, Enemy
from termarcade.games.universe.packages import Package, can_take
from termarcade.games.universe.rules import Universe

EXPLOSIONS = {
    "starship": (4, 6, 0.25, FIRE),
    "planet": (9, 14, 0.45, FIRE),
    "star": (16, 24, 0.6, (WHITE, 0xFFFF87, 0xFFAFFF, 0xAF5FFF, 0x5F00AF)),
    "destroyed": (20, 40, 0.9, FIRE),
}
"""Radius, particles, seconds and colours, by the kind of event."""
BEAM_CORE, BEAM_GLOW = 0xD7FFFF, 0x0087FF
EXHAUST = (0xFFFF5F, 0xFF8700)
FADED = 0x585858
"""Grey in sixteen colours and dark in monochrome, where a red ship would look unchanged."""
HIT_FLASH = ticks(0.05)
HOLE_SWELL = ticks(0.3)
NAME_TAGS = ticks(4)
"""For so long, each of a pair has its name and keys over its ship."""


class UniversePainter(PixelPainter):
    def __init__(self, world: Universe) -> None:
        super().__init__()
        self.world = world

    def arrange(self, stage: Stage, scene: Scene) -> Pixels:
        scale = stage.height / HEIGHT
        width = round(WIDTH * scale)
        left = (stage.width - width - panel.WIDTH) // 2
        field = stage.window(left, 0, width, stage.height, scale)
        side = stage.window(left + width, 0, panel.WIDTH, stage.height)
        self._panel = panel.Panel(self.world, side, stage)
        self._nebula = heavens.nebula(width, stage.height)
        self._stars = heavens.StarField(field)
        if left:
            stage.rect(left - 1, 0, 1, stage.height, panel.RULE)
        return field

    def react(self, event: Event) -> None:
        effects, x, y = self.effects, event.x, event.y
        if event.kind in EXPLOSIONS:
            self._explode(event)
        match event.kind:
            case "chip":
                effects.debris(x, y, 4, 3, FIRE[:3], 0.15)
            case "hurt":
                effects.debris(x, y, 9, 8, (WHITE, panel.ALARM, 0xAF0000), 0.35)
                effects.caption(x, y - 8, f"-{event.value:.0f}", panel.ALARM, 0.6)
                if event.value >= PLANET.harm:
                    effects.shake()
            case "destroyed":
                effects.blast(x, y, 10, FIRE[::-1], 0.7)
                effects.shake(0.25)
            case "package":
                crate = art.CRATES[event.text]
                effects.blast(x, y, 8, (WHITE, crate.colour), 0.2)
                effects.caption(clamp(x, 10, WIDTH - 10), y - 6, crate.tag, crate.colour)
            case "extinction":
                effects.blast(x, y, HEIGHT, (WHITE, 0xD7D7FF, 0x8787AF), 0.3)
                effects.flash()
            case "step":
                stage = int(event.value)
                detail = f"{STEPS[stage].kills} starships! Hull repaired."
                effects.announce(f"WARP {stage + 1}", 0xFFAF00, detail)

    def _explode(self, event: Event) -> None:
        radius, particles, seconds, colours = EXPLOSIONS[event.kind]
        self.effects.blast(event.x, event.y, radius, colours, seconds * 0.7)
        self.effects.debris(event.x, event.y, radius * 1.6, particles, colours, seconds * 1.2)
        if event.kind != "destroyed" and event.seat is not None:
            colour = art.LIVERIES[event.seat].colour
            self.effects.caption(event.x, event.y, f"+{event.value:.0f}", colour, 0.6)

    def paint(self, scene: Scene) -> None:
        world, field, full = self.world, self.field, self.stage.full
        self._panel.draw(scene)
        self._sky(scene)
        for hole in world.holes:
            field.sprite(hole.x, hole.y, self._black_hole(hole, scene))
        for destroyer in world.flying:
            if destroyer.laser:
                self._beams(destroyer, scene)
        for enemy in world.enemies:
            field.sprite(enemy.x, self._row(enemy.y, scene), self._enemy(enemy, scene))
        for package in world.packages:
            self._package(package, scene)
        for bolt in world.bolts:
            y = bolt.y - bolt.y % (8 if scene.calm else 2)
            field.sprite(bolt.x, y, art.LIVERIES[bolt.seat].bolt[full])
        self.effects.draw(field, scene)
        for shot in world.shots:
            field.sprite(shot.x, self._row(shot.y, scene), art.SHOT[full])
        for destroyer in world.flying:
            self._destroyer(destroyer, scene)

    def _row(self, y: float, scene: Scene) -> float:
        """On a slow link things fall by whole cells, which halves what they cost."""
        return y - y % (2 / self.field.scale) + 1 / self.field.scale if scene.calm else y

    def _sky(self, scene: Scene) -> None:
        if scene.plain or scene.calm:
            self.field.fill(BLACK)
        else:
            self.field.paste(self._nebula)
        self._stars.draw(0 if scene.calm or scene.reduced_motion else self.world.tick * DT)

    def _enemy(self, enemy: Enemy, scene: Scene) -> Picture:
        full, tick = self.stage.full, self.world.tick
        if enemy.kind is STARSHIP:
            return art.STARSHIP[full]
        if enemy.kind is PLANET:
            look = heavens.planet(enemy.look % heavens.PLANET_LOOKS, enemy.hits, full)
        else:
            look = heavens.star(enemy.hits, not scene.calm and tick // 20 % 2 == 1, full)
        flashing = tick - enemy.hit_at < HIT_FLASH and not (scene.reduced_motion or scene.calm)
        return silhouette(look, WHITE) if flashing else look

    def _black_hole(self, hole: BlackHole, scene: Scene) -> Picture:
        grown = min(1, (ticks(LIFE) - hole.left) / HOLE_SWELL, hole.left / HOLE_SWELL)
        radius = max(3, round(hole.reach * self.field.scale * grown))
        return heavens.black_hole(radius, 0 if scene.calm else hole.left // 6 % heavens.HOLE_POSES)

    def _package(self, package: Package, scene: Scene) -> None:
        crate, y = art.CRATES[package.cargo.name], self._row(package.y, scene)
        self.field.sprite(package.x, y, crate.sizes[self.stage.full])
        wanted = any(can_take(destroyer, package.cargo) for destroyer in self.world.flying)
        tag, ink = (crate.tag, crate.colour) if wanted else ("hands full", panel.DIM)
        self._tag(package.x, y - 8, tag, ink)

    def _tag(self, x: float, y: float, text: str, ink: int) -> None:
        room = (len(text) / 2 + 1) / self.field.scale / self.stage.zoom
        self.field.text(clamp(x, room, WIDTH - room), y, text, ink, align="centre")

    def _beams(self, destroyer: Destroyer, scene: Scene) -> None:
        field, pixel = self.field, 1 / self.field.scale
        for beam in BEAMS:
            x = destroyer.x + beam
            if not beam and not scene.calm:
                field.rect(x - 1.5 * pixel, 0, 3 * pixel, destroyer.y - 2, BEAM_GLOW)
            field.rect(x - 0.5 * pixel, 0, pixel, destroyer.y, BEAM_CORE)
            field.disc(x, destroyer.y, 1.6, BEAM_GLOW)

    def _destroyer(self, destroyer: Destroyer, scene: Scene) -> None:
        field, livery = self.field, art.LIVERIES[destroyer.seat]
        x, y, pixel = destroyer.x, destroyer.y, 1 / field.scale
        if scene.calm:
            x = 2 * round(x / 2)
        ship = livery.ship[self.stage.full]
        across, along = destroyer.heading
        # The exhaust answers a key at once, even when the ship has not yet moved a whole pixel.
        tail = y + (ship.height + 1) / 2 * pixel
        for length, colour in enumerate(EXHAUST[: 1 - along]):
            field.dot(x - across * pixel, tail + length * pixel, colour)
        if destroyer.grace // (15 if scene.reduced_motion else 5) % 2:
            ship = silhouette(ship, FADED if scene.plain else panel.ALARM)
        field.sprite(x, y, ship)
        if destroyer.upgrade:
            for gun in THREE_GUNS[::2]:
                field.rect(x + gun - pixel / 2, y - 4.5, pixel, 3, WHITE)
        if self.world.tick < NAME_TAGS and len(self.world.destroyers) > 1:
            self._introduce(destroyer, scene)

    def _introduce(self, destroyer: Destroyer, scene: Scene) -> None:
        seat, line = destroyer.seat, 2 / self.field.scale
        moves = "".join(scene.keys.get((seat, way), "") for way in ("up", "left", "down", "right"))
        for row, text in enumerate(
            (f"{moves} {scene.keys.get((seat, 'fire'), '')}", scene.names[seat])
        ):
            self._tag(
                destroyer.x, destroyer.y - 7 - row * line, text.strip(), art.LIVERIES[seat].colour
            )
