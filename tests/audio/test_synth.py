import numpy as np
import pytest

from termarcade.audio.mixer import MOST_EFFECTS, Mixer
from termarcade.audio.synth import RATE, render_sound, render_tune
from termarcade.engine.match import Match
from termarcade.engine.sound import Tone, Tune, Voice, jingle, sound
from termarcade.engine.units import ticks
from termarcade.games import GAMES


def pitches(samples, count=1):
    """The strongest frequencies, lowest first."""
    spectrum = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), RATE))
    found = []
    for _ in range(count):
        found.append(int(spectrum.argmax()))
        spectrum[max(0, found[-1] - 30) : found[-1] + 30] = 0
    return pytest.approx(sorted(found), rel=0.02)


def beep(hertz, seconds=0.5, wave="sine"):
    return render_sound(sound(Tone(wave, hertz, hertz, seconds)))


def heard(mixer, seconds):
    """Mixed in blocks, as a device asks for it."""
    return np.concatenate([mixer.mix(441) for _ in range(round(seconds * RATE / 441))])


def tunes_of(game):
    match, found = Match(game, game.setup({}), 1), set()
    for second in range(20):
        match.run(ticks(second))
        found.add(match.parts.music(match.world))
    return found - {None}


@pytest.mark.parametrize("wave", ["sine", "triangle", "square", "saw"])
def test_a_tone_has_its_pitch_and_length_and_does_not_click(wave):
    samples = beep(440, 0.4, wave)
    assert (pitches(samples), len(samples)) == ([440], RATE * 0.4)
    assert samples[0] == samples[-1] == 0


def test_a_tone_glides_and_a_jingle_steps():
    glide = np.array_split(render_sound(sound(Tone("sine", 1000, 1200, 1))), 10)
    assert (pitches(glide[0]), pitches(glide[-1])) == ([1010], [1190])
    steps = render_sound(jingle("sine", 400, 600, each=0.2))
    assert (pitches(steps[: RATE // 5]), pitches(steps[-RATE // 5 :])) == ([400], [600])


def test_notes_have_their_pitches_and_lengths_and_a_short_voice_repeats():
    tune = Tune(60, (Voice("sine", "A4 C#5:2 | - Bb3"),))
    eighths = np.split(render_tune(tune), 5)
    assert len(eighths[0]) == RATE / 2
    assert [pitches(eighths[n]) for n in (0, 1, 2, 4)] == [[440], [554], [554], [233]]
    assert not eighths[3].any()
    duet = render_tune(Tune(60, (*tune.voices, Voice("sine", "A5"))))
    assert pitches(np.split(duet, 5)[4], 2) == [233, 880]


def test_a_misspelt_note_is_named():
    with pytest.raises(ValueError, match="'H4' is not a note"):
        render_tune(Tune(60, (Voice("sine", "A4 H4"),)))


def test_effects_overlap_each_other_and_the_music_which_loops():
    mixer = Mixer()
    mixer.music = render_tune(Tune(150, (Voice("sine", "A3"),)))
    mixer.add(beep(700))
    heard(mixer, 0.1)
    mixer.add(beep(1500))
    assert pitches(heard(mixer, 0.3), 3) == [220, 700, 1500]
    heard(mixer, 0.2)
    first, second = heard(mixer, 0.2), heard(mixer, 0.2)
    assert pitches(first) == [220]
    assert np.array_equal(first, second)
    mixer.music = None
    assert mixer.idle
    assert not heard(mixer, 0.1).any()


def test_volume_scales_the_mix():
    def peak(volume):
        mixer = Mixer()
        mixer.volume = volume
        mixer.add(beep(440))
        return heard(mixer, 0.1).max()

    assert (peak(0), peak(0.5)) == (0, pytest.approx(peak(1) / 2))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_sound_and_tune_is_audible_and_nothing_clips_even_all_at_once(game):
    effects = []
    for each in game.parts().sounds.values():
        effects.append(samples := render_sound(each))
        seconds = max(tone.delay + tone.seconds for tone in each.tones)
        assert len(samples) == pytest.approx(seconds * RATE, abs=1)
        assert np.abs(samples).max() > 0.02
    tunes = [render_tune(tune) for tune in tunes_of(game)]
    assert all(np.abs(samples).max() > 0.05 for samples in tunes)
    for music in tunes or [None]:
        for effect in effects:
            mixer = Mixer()
            mixer.music = music
            for _ in range(2 * MOST_EFFECTS):
                mixer.add(effect)
            assert np.abs(heard(mixer, 0.2)).max() < 1


def test_lemmings_has_a_tune_for_each_level():
    assert len(tunes_of(GAMES["lemmings"])) == 3
