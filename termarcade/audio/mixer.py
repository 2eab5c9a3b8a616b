"""Mixes overlapping effects with looping music."""

from collections import deque

import numpy as np

from termarcade.audio.synth import Samples

MOST_EFFECTS = 10
CEILING = 0.95


class Mixer:
    """One thread may add to it while another calls `mix`."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.music: Samples | None = None
        self._position = 0
        self._looping: Samples | None = None
        self._new: deque[Samples] = deque(maxlen=MOST_EFFECTS)
        self._playing: list[Samples] = []

    @property
    def idle(self) -> bool:
        return self.music is None and not self._playing and not self._new

    def add(self, effect: Samples) -> None:
        self._new.append(effect)

    def mix(self, count: int) -> Samples:
        block = np.zeros(count, np.float32)
        while self._new:
            self._playing.append(self._new.popleft())
        for rest in self._playing[-MOST_EFFECTS:]:
            block[: len(rest)] += rest[:count]
        self._playing = [
            rest[count:] for rest in self._playing[-MOST_EFFECTS:] if len(rest) > count
        ]
        if (music := self.music) is not None:
            if music is not self._looping:
                self._looping, self._position = music, 0
            block += music.take(np.arange(self._position, self._position + count), mode="wrap")
            self._position = (self._position + count) % len(music)
        # However much is going on, tanh rounds it off short of clipping.
        return np.asarray(np.tanh(block) * (CEILING * self.volume), np.float32)
