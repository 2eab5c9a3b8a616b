"""The score line over the arena, and the key to its symbols underneath."""

import math
from functools import lru_cache
from typing import NamedTuple

from termarcade.engine.canvas import Canvas, Cells
from termarcade.engine.colour import BLACK, WHITE
from termarcade.engine.parts import Scene
from termarcade.engine.units import DT, clamp
from termarcade.games.shoot.art import BLOOD, GOLD, LABEL
from termarcade.games.shoot.content import BOSS, DRINK, GIFTS, POTION, SHIELD, SPECIES
from termarcade.games.shoot.rules import Shoot
from termarcade.games.shoot.waves import BOSS_WAVE

ROOMY = 100
"""The width from which the line has room for a bar."""


class Figures(NamedTuple):
    hp: int
    full_hp: int
    score: int
    best: int
    wave: int
    damage: int
    nova: int
    shield: int
    boss: int


def figures(world: Shoot, scene: Scene) -> Figures:
    player, now = world.player, world.tick
    bosses = (mob.hp for mob in world.mobs.values() if mob.species is BOSS)
    return Figures(
        player.hp,
        world.level.hp,
        world.score,
        max(world.score, int(scene.top[0][1]) if scene.top else 0),
        world.wave.number,
        player.damage(now),
        max(0, math.ceil((world.next_nova - now) * DT)),
        max(0, math.ceil((player.shielded_until - now) * DT)),
        min(bosses, default=0) if BOSS.icon in world.level.mobs else 0,
    )


@lru_cache(maxsize=256)
def score_line(shown: Figures, width: int) -> Cells:
    line, roomy = Canvas(width, 1), width >= ROOMY
    health = shown.hp / shown.full_hp
    colour = DRINK.colour if health > 0.5 else GOLD if health > 0.25 else BLOOD
    bar = ("■" * min(10, math.ceil(health * 10))).ljust(10, "·")
    fields = [
        ("HP", f"{shown.hp:<3}" + f" {bar}" * roomy, colour),
        ("SCORE", f"{shown.score:<4}", WHITE),
        ("BEST", f"{shown.best:<4}", LABEL),
        ("WAVE", f"{shown.wave}" + f"/{BOSS_WAVE}" * (shown.wave <= BOSS_WAVE), WHITE),
        ("DMG", str(shown.damage), POTION.colour if shown.damage > 1 else WHITE),
        ("NOVA", f"{shown.nova}s   " if shown.nova else "ready", LABEL if shown.nova else GOLD),
        *[("SHIELD", f"{shown.shield}s", SHIELD.colour)] * (shown.shield > 0),
        *[("BOSS", str(shown.boss), BOSS.colour)] * (shown.boss > 0),
    ]
    needed = sum(len(label) + 1 + len(value) for label, value, _ in fields)
    x, spacing = 1, clamp((width - needed) // len(fields), 1, 2 + roomy)
    for label, value, ink in fields:
        x = line.text(line.text(x, 0, f"{label} ", LABEL), 0, value, ink) + spacing
    return line.cells


@lru_cache(maxsize=32)
def legend(mobs: str, width: int) -> Cells:
    line, x = Canvas(width, 1), 1
    for icon in mobs:
        x = line.text(x, 0, icon, SPECIES[icon].colour)
        x = line.text(x, 0, f" {SPECIES[icon].name}  ", LABEL)
    x = width - 36
    for gift, effect in zip(GIFTS, ("health", "damage", "unseen"), strict=True):
        x = line.text(x + 3, 0, gift.icon or "5", BLACK, gift.colour)
        x = line.text(x, 0, f" {effect}", LABEL)
    return line.cells
