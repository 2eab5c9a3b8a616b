"""The map editor: the one part of the app that knows a particular game."""

from termarcade.games.shoot import GAME, MAP

__all__ = ["GAME", "MAP"]
