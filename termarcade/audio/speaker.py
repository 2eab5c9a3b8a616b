"""Where a player's sound goes."""

from collections.abc import Callable

from termarcade.engine.sound import Sound, Tune


class Speaker:
    """For a player who is not at this machine: silent, but for the bell if they ask for it."""

    def __init__(self, bell: Callable[[], None]) -> None:
        self._bell = bell
        self.audible = False

    def adjust(self, volume: float, bell: bool) -> None:
        self.audible = bell and volume > 0

    def play(self, sound: Sound) -> None:
        if sound.big:
            self._bell()

    def music(self, tune: Tune | None) -> None:
        """Keep this playing, or none."""

    def close(self) -> None:
        """The player has left."""
