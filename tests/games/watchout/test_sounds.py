from termarcade.engine.controls import IDLE
from termarcade.engine.units import ticks
from termarcade.games.watchout.rules import Phase
from termarcade.games.watchout.sounds import POLKAS, SOUNDS, music
from tests.games.watchout.staging import hang, new_match, press, staged
from tests.watching import Viewer


def test_every_sound_belongs_to_something_that_happens():
    won, lost, nuked = new_match(2), new_match(), staged().world
    lost.seats[0], lost.world.score = (lambda: IDLE), 5
    hang(nuked, 20, 20)
    events = press(nuked, "nuke")
    for match in (won, lost):
        viewer = Viewer(match)
        match.run(ticks(300))
        events += viewer.events
    assert set(SOUNDS) <= {event.kind for event in events}


def test_every_voice_of_the_polka_has_sixteen_full_bars():
    for voice in POLKAS[0].voices:
        bars = [bar.split() for bar in voice.notes.split("|")]
        assert [sum(int(note.partition(":")[2] or 1) for note in bar) for bar in bars] == [8] * 16


def test_the_polka_quickens_with_the_levels_and_stops_for_the_splat():
    first, second, third, ninth = (music(staged(n).world).beats_per_minute for n in (1, 2, 3, 9))
    assert first < second < third < ninth
    assert music(staged(phase=Phase.SPLAT).world) is None
