"""Sound for a player who sits at this machine."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from termarcade.audio.speaker import Speaker
from termarcade.engine.sound import Sound, Tune

if TYPE_CHECKING:
    from termarcade.audio.device import Device


class Loudspeaker(Speaker):
    """It opens the device at the first sound, and is silent for good if there is none."""

    def __init__(self) -> None:
        super().__init__(bell=lambda: None)
        self._worker = ThreadPoolExecutor(1, "sound")
        self.device: Device | None = None
        self._missing = False
        self._volume = 0.0
        self._tune: Tune | None = None

    def adjust(self, volume: float, bell: bool) -> None:
        self._volume = volume
        self.audible = volume > 0 and not self._missing
        if self.device:
            self.device.mixer.volume = volume
        if not self.audible:
            self.music(None)

    def play(self, sound: Sound) -> None:
        self._worker.submit(self._use, lambda device: device.play(sound))

    def music(self, tune: Tune | None) -> None:
        if tune is not self._tune and tune != self._tune:
            self._tune = tune
            self._worker.submit(self._use, lambda device: device.music(tune))

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        if self.device:
            self.device.close()

    def _use(self, action: Callable[[Device], None]) -> None:
        import miniaudio

        from termarcade.audio.device import Device

        try:
            if not self._missing:
                self.device = self.device or Device(self._worker)
                self.device.mixer.volume = self._volume
                action(self.device)
        except miniaudio.MiniaudioError:
            self._missing, self.audible = True, False


def speaker_for(environ: Mapping[str, str], bell: Callable[[], None]) -> Speaker:
    """Someone logged in over SSH is not near the speakers."""
    remote = any(name in environ for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"))
    return Speaker(bell) if remote else Loudspeaker()
