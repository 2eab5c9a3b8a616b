"""This machine's sound device. All work on it is done off the game's thread."""

import os
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import miniaudio

from termarcade.audio.mixer import Mixer
from termarcade.audio.synth import RATE, render_sound, render_tune
from termarcade.engine.sound import Sound, Tune

BUFFER_MILLISECONDS = 30
REST_AFTER_SECONDS = 3
REAL_BACKENDS = [backend for backend in miniaudio.Backend if backend.name not in ("NULL", "CUSTOM")]


class Device:
    """It rests when there has been nothing to play for a while, so that a menu costs nothing."""

    def __init__(self, worker: ThreadPoolExecutor) -> None:
        """Raises miniaudio.MiniaudioError when there is no device."""
        self.mixer = Mixer()
        self._worker = worker
        with _hushed():
            self._device = miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=BUFFER_MILLISECONDS,
                backends=REAL_BACKENDS,
                app_name="termarcade",
            )

    @property
    def running(self) -> bool:
        return bool(self._device.running)

    def play(self, sound: Sound) -> None:
        self.mixer.add(render_sound(sound))
        self._wake()

    def music(self, tune: Tune | None) -> None:
        self.mixer.music = render_tune(tune) if tune else None
        if tune:
            self._wake()

    def close(self) -> None:
        with _hushed():
            self._device.close()

    def _wake(self) -> None:
        if not self.running:
            stream = self._stream()
            next(stream)
            with _hushed():
                self._device.start(stream)

    def _rest(self) -> None:
        if self.mixer.idle:
            with _hushed():
                self._device.stop()

    def _stream(self) -> Generator[bytes, int, None]:
        count, silence = (yield b""), 0
        while True:
            silence = silence + count if self.mixer.idle else 0
            if silence > REST_AFTER_SECONDS * RATE:
                silence = 0
                with suppress(RuntimeError):  # The program is ending.
                    self._worker.submit(self._rest)
            count = yield self.mixer.mix(count).tobytes()


@contextmanager
def _hushed() -> Iterator[None]:
    """Sound libraries print their troubles to stderr, which is the middle of the game."""
    stderr = os.dup(2)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
