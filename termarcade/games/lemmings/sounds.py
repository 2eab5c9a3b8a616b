"""What each event sounds like, and the lemming's polka, which quickens with the level."""

from termarcade.engine.sound import Tone, Tune, Voice, jingle, sound
from termarcade.games.lemmings.rules import Bombardment

SOUNDS = {
    "bomb": sound(Tone("noise", 1300, 250, 0.18, 0.2), Tone("sine", 110, 50, 0.12, 0.2)),
    "wobble": sound(*(Tone("triangle", 1250, 1050, 0.05, 0.15, 0.12 * n) for n in range(3))),
    "stalactite": sound(Tone("noise", 8000, 3000, 0.14, 0.2), Tone("sine", 1900, 1700, 0.1, 0.12)),
    "hit": sound(Tone("square", 700, 1400, 0.08, 0.3), Tone("square", 1300, 400, 0.25, 0.3, 0.1)),
    "explode": sound(
        Tone("square", 1200, 250, 0.2, 0.25),
        Tone("noise", 3500, 100, 1.0, 0.5, 0.08),
        Tone("sine", 120, 30, 0.7, 0.25, 0.08),
        big=True,
    ),
    "level": jingle("square", 587, 740, 880, 1175, each=0.07, big=True),
}

_MELODY = """
    D5 A4 F#4 A4 B4:2 A4 - | G4 B4 E5 D5 C#5:2 A4 - |
    D5 F#5 E5 D5 B4 G4 B4 D5 | C#5 E5 A4:2 - A4 B4 C#5 |
    D5 A4 F#4 A4 C5:2 A4 - | B4 D5 G5 F#5 E5:2 Bb4 - |
    A4 F#5 D5 A4 G4 E5 C#5 A4 | D5:2 A4 F#4 D4:2 -:2 |
    B4:3 C#5 D5 - F#5 - | E5 D5 C#5 A#4 F#4:3 - |
    G4:3 A4 B4 - E5 - | D5 C#5 B4 G#4 A4:3 - |
    G5 - G5 E5 F#5 - F#5 D5 | E5 - E5 C#5 D5 B4 A4 F#4 |
    G4 B4 E5 G5 A5 G5 E5 C#5 | D5 - A4 - D5:2 -:2 |
"""
_BASS = """
    D2 - A2 - G2 - D3 - | E2 - B2 - A2 - E2 - |
    B1 - F#2 - G2 - D3 - | A2 - E2 - A2 G2 F#2 E2 |
    D2 - A2 - F#2 - D3 - | G2 - D3 - G2 - E2 - |
    A2 - D3 - A2 - A1 - | D2 - A2 - D2 - C#2 - |
    B1 - F#2 - B1 - D2 - | F#2 - C#3 - F#2 - A#1 - |
    E2 - B2 - E2 - G2 - | E2 - G#2 - A2 - E2 - |
    E2 - A2 - D2 - A2 - | C#2 - A2 - B1 - F#2 - |
    E2 - G2 - A2 - A1 - | D2 - A1 - D2 - A1 C#2 |
"""
_FLATTENED = {"F#": "F", "B4": "Bb4", "B2": "Bb2", "B1": "Bb1", "A#": "A", "G#": "G"}
_TIPTOE = "C2 - C5 - C2 - C5 -"
_TROT = "C2 C6 C5 C6 C2 C6 C5 C6 | C2 C6 C5 C6 C2 C2 C5 C5"
_GALLOP = "C2 C5 C2 C5 C2 C5 C2 C5 | C2 C5 C2 C5 C5 C5 C6 C6"


def _in_minor(notes: str) -> str:
    for major, minor in _FLATTENED.items():
        notes = notes.replace(major, minor)
    return notes


def _polka(tempo: int, drums: str, melody: str = _MELODY, bass: str = _BASS) -> Tune:
    voices = (
        Voice("square", melody, 0.09),
        Voice("triangle", bass, 0.22),
        Voice("noise", drums, 0.06),
    )
    return Tune(tempo, voices)


TUNES = (
    _polka(132, _TIPTOE),
    _polka(156, _TROT),
    *(_polka(tempo, _GALLOP, _in_minor(_MELODY), _in_minor(_BASS)) for tempo in (184, 204, 228)),
)
"""One for each level, and then two more for ever crazier times."""
TEMPO_STEP = 0.45
"""The rise in pace that brings the next tune."""


def music(world: Bombardment) -> Tune:
    return TUNES[min(len(TUNES) - 1, world.stage + int((world.pace - 1) / TEMPO_STEP))]
