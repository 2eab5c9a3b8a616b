"""The games, in the order of their cabinets."""

from importlib import import_module

from termarcade.engine.game import Game

FOLDERS = (
    "shoot",
    "universe",
    "lemmings",
    "watchout",
    "tanks",
)

GAMES: dict[str, Game] = {name: import_module(f"{__name__}.{name}").GAME for name in FOLDERS}
