import threading
import time

import miniaudio
import pytest

from termarcade.audio import device
from termarcade.audio.loudspeaker import Loudspeaker, speaker_for
from termarcade.engine.sound import Tone, Tune, Voice, sound
from tests.console import PATIENCE

BEEP = sound(Tone("sine", 440, 440, 0.05))
BANG = sound(Tone("noise", 900, 90, 0.05), big=True)
TUNE = Tune(120, (Voice("sine", "A4 C5"),))


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def speaker(monkeypatch):
    """It plays to miniaudio's null device, which keeps time like a real one."""
    monkeypatch.setattr(device, "REAL_BACKENDS", [miniaudio.Backend.NULL])
    monkeypatch.setattr(device, "REST_AFTER_SECONDS", 0.1)
    loudspeaker = Loudspeaker()
    loudspeaker.adjust(0.5, bell=False)
    yield loudspeaker
    loudspeaker.close()


def playing(speaker):
    return speaker.device is not None and speaker.device.running


def test_the_device_opens_at_the_first_sound_rests_after_it_and_wakes_again(speaker, capfd):
    speaker.music(None)
    assert speaker.device is None
    for _ in range(2):
        speaker.play(BEEP)
        until(lambda: playing(speaker))
        until(lambda: not playing(speaker))
        assert speaker.device.mixer.idle
    assert capfd.readouterr() == ("", "")


def test_muting_stops_the_music(speaker):
    speaker.music(TUNE)
    until(lambda: playing(speaker))
    assert speaker.device.mixer.volume == 0.5
    speaker.adjust(0, bell=False)
    assert (speaker.audible, speaker.device.mixer.volume) == (False, 0)
    until(lambda: not playing(speaker))


def test_closing_stops_the_device_in_the_middle_of_a_tune(speaker):
    speaker.music(TUNE)
    until(lambda: playing(speaker))
    speaker.close()
    assert not playing(speaker)


def test_the_game_does_not_wait_for_a_tune_to_render(speaker, monkeypatch):
    game_went_on, render = threading.Event(), device.render_tune
    monkeypatch.setattr(device, "render_tune", lambda tune: game_went_on.wait(5) and render(tune))
    speaker.music(TUNE)
    speaker.play(BEEP)
    assert not playing(speaker)
    game_went_on.set()
    until(lambda: playing(speaker))


def test_with_no_device_it_falls_silent_without_a_word(speaker, monkeypatch, capfd):
    # A backend of another system, so that the test is silent on a machine that has speakers.
    monkeypatch.setattr(device, "REAL_BACKENDS", [miniaudio.Backend.WEBAUDIO])
    speaker.play(BEEP)
    until(lambda: not speaker.audible)
    speaker.adjust(1, bell=False)
    speaker.music(TUNE)
    speaker.close()
    assert (speaker.audible, capfd.readouterr()) == (False, ("", ""))


@pytest.mark.parametrize("name", ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"])
def test_an_ssh_login_gets_the_bell_for_big_events_if_asked_and_never_the_speakers(name):
    rings = []
    remote = speaker_for({name: "x"}, lambda: rings.append(name))
    assert not isinstance(remote, Loudspeaker)
    for volume, bell, audible in ((1, False, False), (0, True, False), (1, True, True)):
        remote.adjust(volume, bell)
        assert remote.audible == audible
    remote.play(BEEP)
    remote.play(BANG)
    assert rings == [name]


def test_someone_at_the_machine_gets_the_speakers():
    assert isinstance(speaker_for({"SSH_AUTH_SOCK": "x"}, print), Loudspeaker)
