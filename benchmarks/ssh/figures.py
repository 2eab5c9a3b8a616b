"""What players felt, from the server's notes and their own."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

import numpy as np

from benchmarks.ssh.player import Player

SHORTEST_GAME = 2
"""Seconds. Rates over less than this say little."""


class Felt:
    def __init__(self, players: Iterable[Player], games: Mapping[str, Any]) -> None:
        self.ticks: list[float] = []
        self.frames: list[float] = []
        self.kilobytes: list[float] = []
        """These three are rates, one for each game."""
        self.keys: list[float] = []
        """Milliseconds from sending a key to having the whole of a frame that was drawn from it."""
        self.ages: list[float] = []
        """Milliseconds since each frame was drawn, at the moment when the next replaced it."""
        named = {player.name: player for player in players}
        for game, notes in games.items():
            if (player := named.get(game.split()[0])) and notes.get("frames"):
                self._add(player, notes["frames"], notes.get("keys", ()))

    def _add(self, player: Player, frames: list[Any], keys: Iterable[Any]) -> None:
        ticks, seconds, size = np.subtract(frames[-1], frames[0])
        if seconds >= SHORTEST_GAME:
            self.ticks.append(ticks / seconds)
            self.frames.append((len(frames) - 1) / seconds)
            self.kilobytes.append(size / seconds / 1000)
        seen = [(tick, drawn, max(drawn, player.arrival(sent))) for tick, drawn, sent in frames]
        self.ages += [1000 * (new[2] - old[1]) for old, new in pairwise(seen)]
        for taken, place in keys:
            shown = next((arrival for tick, _, arrival in seen if tick > taken), None)
            if shown and place in player.typed:
                self.keys.append(1000 * (shown - player.typed[place]))


def percentile(figures: list[float], share: float) -> float:
    return float(np.percentile(figures or [np.nan], share, method="nearest"))
