"""Turns the options, or the day's seed, into a game to play."""

from collections.abc import Mapping
from typing import Any

from termarcade.engine.game import Setup, fingerprint
from termarcade.engine.shipped import SHIPPED
from termarcade.games.shoot.content import LEVELS, Level
from termarcade.games.shoot.generator import generate
from termarcade.games.shoot.mapfile import Survey, load, survey

MOBS_OF_WEIGHT_ONE = 50


def prepare(values: Mapping[str, Any]) -> Setup:
    difficulty = values["difficulty"]
    level = LEVELS[difficulty]
    found: Survey = values["map"] or _shipped(level.map)
    assert found.arena
    changes = {
        name: value
        for name in ("hp", "mobs", "max_mobs", "spawn_interval")
        if (value := values[name.replace("_", "-")]) is not None
    }
    if not changes and not values["map"]:
        return _setup(found, level, difficulty, difficulty.title(), difficulty)
    medium = LEVELS["medium"]
    level = level._replace(
        **changes, speed_up=medium.speed_up, lurkers=medium.lurkers, stray_bosses=True
    )
    facts = (level.hp, level.mobs, level.max_mobs, float(level.spawn_interval))
    board = "custom-" + fingerprint(found.rows, found.arena.start, *facts)
    title = "{}: {} HP, {}, {} alive, {:g} s".format(found.arena.name, *facts)
    return _setup(found, level, board, title, "custom")


def daily(seed: int) -> Setup:
    return _setup(survey(generate(seed), "daily"), LEVELS["medium"], "medium", "Medium", "medium")


def _shipped(name: str) -> Survey:
    with (SHIPPED / "maps" / f"{name}.shoot").open("rb") as stream:
        return load(stream, f"{name}.shoot")


def _setup(found: Survey, level: Level, board: str, title: str, difficulty: str) -> Setup:
    assert found.arena
    options = {
        "difficulty": difficulty,
        "map": found.arena.name,
        "hp": level.hp,
        "mobs": level.mobs,
        "max_mobs": level.max_mobs,
        "spawn_interval": level.spawn_interval,
    }
    weight = max(1, level.max_mobs / MOBS_OF_WEIGHT_ONE)
    return Setup((found.arena, level), board, title, options, notes=found.notes, weight=weight)
