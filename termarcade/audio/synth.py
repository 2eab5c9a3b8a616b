"""Turns tones and tunes into samples."""

import re
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from termarcade.engine.sound import Sound, Tone, Tune, Voice, Wave

RATE = 22050
Samples = NDArray[np.float32]

_NOTE = re.compile(r"(?:-|([A-G])([#b]?)(\d))(?::([\d.]+))?")
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_EDGE = RATE * 3 // 1000
"""Samples over which a note starts and stops, so that it does not click."""
_NOISE = np.random.default_rng(0).uniform(-1, 1, 4096)
_SNARE = 8
"""Notes of noise are this many times their pitch, which makes drums of ordinary octaves."""


@lru_cache(maxsize=256)
def render_sound(sound: Sound) -> Samples:
    samples = np.zeros(
        _count(max(tone.delay + tone.seconds for tone in sound.tones)) + 1, np.float32
    )
    for tone in sound.tones:
        part = _tone(tone, fade=1)
        samples[_count(tone.delay) :][: len(part)] += part
    return samples[:-1]


@lru_cache(maxsize=4)
def render_tune(tune: Tune) -> Samples:
    voices = [_voice(voice, 30 / tune.beats_per_minute) for voice in tune.voices]
    length = max(map(len, voices))
    return np.asarray(sum(np.resize(voice, length) for voice in voices), np.float32)


def _voice(voice: Voice, eighth: float) -> Samples:
    parts, eighths = [], 0.0
    for word in voice.notes.replace("|", " ").split():
        if not (note := _NOTE.fullmatch(word)):
            raise ValueError(f"{word!r} is not a note")
        letter, accidental, octave, length = note.groups()
        # Counted from the start of the tune, so that rounding cannot pull the voices apart.
        start, eighths = _count(eighths * eighth), eighths + float(length or 1)
        samples = np.zeros(_count(eighths * eighth) - start, np.float32)
        if letter:
            above_a = (
                _SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental] + 12 * (int(octave) - 4)
            )
            drum = voice.wave == "noise"
            pitch = 440 * 2 ** (above_a / 12) * (_SNARE if drum else 1)
            seconds = min(len(samples) / RATE * 0.92, 0.09 if drum else 4)
            part = _tone(Tone(voice.wave, pitch, pitch, seconds, voice.volume), 1 if drum else 0.5)
            samples[: len(part)] = part
        parts.append(samples)
    return np.concatenate(parts)


def _tone(tone: Tone, fade: float) -> Samples:
    count = _count(tone.seconds)
    cycles = np.cumsum(np.geomspace(tone.start, tone.end, count)) / RATE
    ramp = np.arange(count)
    envelope = np.linspace(1, 1 - fade, count) * np.minimum(1, np.minimum(ramp, ramp[::-1]) / _EDGE)
    return np.asarray(_wave(tone.wave, cycles) * envelope * tone.volume, np.float32)


def _wave(wave: Wave, cycles: NDArray[np.float64]) -> NDArray[np.float64]:
    phase = cycles % 1
    match wave:
        case "sine":
            return np.sin(2 * np.pi * phase)
        case "triangle":
            return np.asarray(4 * np.abs(phase - 0.5) - 1)
        case "square":
            return np.where(phase < 0.5, 1.0, -1.0)
        case "saw":
            return 2 * phase - 1
        case "noise":
            return np.take(_NOISE, cycles.astype(np.intp) % len(_NOISE))


def _count(seconds: float) -> int:
    return round(seconds * RATE)
