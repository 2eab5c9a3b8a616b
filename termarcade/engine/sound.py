"""Sound effects and music, as data. Games write them, and `termarcade.audio` plays them."""

from dataclasses import dataclass
from typing import Literal

Wave = Literal["sine", "triangle", "square", "saw", "noise"]


@dataclass(frozen=True)
class Tone:
    """A note that glides between two pitches, in Hz, as it dies away.

    The pitch of noise is how often it changes: 500 rumbles, and 8000 hisses.
    """

    wave: Wave
    start: float
    end: float
    seconds: float
    volume: float = 0.5
    delay: float = 0


@dataclass(frozen=True)
class Sound:
    tones: tuple[Tone, ...]
    big: bool = False
    """Worth the terminal bell, for a remote player who asked for it."""


def sound(*tones: Tone, big: bool = False) -> Sound:
    return Sound(tones, big)


def jingle(wave: Wave, *pitches: float, each: float = 0.08, big: bool = False) -> Sound:
    """Pitches, one after another."""
    tones = (Tone(wave, hz, hz, each * 1.5, 0.35, each * n) for n, hz in enumerate(pitches))
    return Sound(tuple(tones), big)


@dataclass(frozen=True)
class Voice:
    wave: Wave
    notes: str
    """Such as "C4 F#4:2 - Bb3:4 | ...": a pitch or a rest, and its length in eighth notes.

    Bar lines are only for the reader. A voice that is shorter than the others repeats.
    """
    volume: float = 0.2


@dataclass(frozen=True)
class Tune:
    """Music that loops."""

    beats_per_minute: float
    voices: tuple[Voice, ...]
