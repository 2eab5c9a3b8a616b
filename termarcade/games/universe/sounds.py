"""What each event sounds like, and the Destroyer's march."""

from termarcade.engine.sound import Tone, Tune, Voice, jingle, sound

SOUNDS = {
    "fire": sound(Tone("square", 900, 350, 0.05, 0.08)),
    "chip": sound(Tone("triangle", 330, 200, 0.05, 0.3)),
    "starship": sound(Tone("noise", 4500, 900, 0.16, 0.3)),
    "planet": sound(Tone("noise", 1800, 250, 0.4, 0.45), Tone("sine", 130, 45, 0.3, 0.4)),
    "star": sound(Tone("noise", 3000, 150, 0.8, 0.45), Tone("sine", 700, 35, 1.0, 0.4, 0.1)),
    "hurt": sound(Tone("saw", 210, 70, 0.2, 0.45), Tone("noise", 1200, 500, 0.12, 0.3)),
    "destroyed": sound(Tone("noise", 2500, 80, 1.2, 0.5), Tone("saw", 260, 30, 1.1, 0.3), big=True),
    "package": jingle("square", 659, 880, 1319, each=0.05),
    "laser": sound(Tone("saw", 200, 1500, 0.25, 0.3), Tone("saw", 1500, 1100, 1.0, 0.15, 0.25)),
    "black holes": sound(Tone("sine", 420, 40, 1.1, 0.5), Tone("triangle", 445, 43, 1.1, 0.3)),
    "extinction": sound(
        Tone("noise", 9000, 120, 1.4, 0.5), Tone("sine", 95, 28, 1.2, 0.45), big=True
    ),
    "step": jingle("square", 330, 392, 494, 659, 494, 659, each=0.09, big=True),
}

_MARCH = (
    Voice(
        "square",
        """
        E4:3 B4 Bb4:2 G4:2 | A4 G4 F4 G4 E4:3 -  | E4:3 B4 C5:2 E5:2 | D#5 C5 B4 A4 B4:3 - |
        C5:3 G4 A4:2 C5:2  | B4:3 F#4 G4:2 B4:2  | A4 C5 F5:2 E5 C5 A4:2 | B4:2 D#5:2 F#5:2 - B4 |
        E5:3 B4 G5:2 F5:2  | E5 D5 B4 D5 E5:3 -  | C5:3 E5 A5:2 G5:2 | F#5 E5 D#5 E5 F#5:3 - |
        G5:2 E5 C5 F5:2 C5 A4 | E5:2 B4 G4 C5:2 A4 F4 | G4 A4 B4:2 F4:2 D#4:2 | E4:5 -:3
        """,
        0.07,
    ),
    Voice(
        "triangle",
        """
        E2 E2 E3 E2 E2 E3 E2 E3 | F2 F2 F3 F2 E2 E3 E2 E3 | C2 C2 C3 C2 C2 C3 C2 C3 |
        B1 B1 B2 B1 B1 B2 B1 B2 | A1 A1 A2 A1 A1 A2 A1 A2 | E2 E2 E3 E2 E2 E3 E2 E3 |
        F2 F2 F3 F2 F2 F3 F2 F3 | B1 B1 B2 B1 D#2 D#3 F#2 B2 |
        E2 E2 E3 E2 E2 E3 E2 E3 | G2 G2 G3 G2 E2 E3 E2 E3 | A1 A1 A2 A1 A1 A2 A1 A2 |
        B1 B1 B2 B1 B1 B2 B1 B2 | C2 C2 C3 C2 F2 F3 F2 F3 | E2 E2 E3 E2 F2 F3 F2 F3 |
        E2 E2 E3 E2 B1 B2 B1 B2 | E2 E2 E3 E2 E2 B1 D2 D#2
        """,
        0.2,
    ),
    Voice("noise", "C2 - C5 - C2 C2 C5 - | C2 - C5 - C2 C5 C5 C6", 0.05),
)
TUNES = tuple(Tune(tempo, _MARCH) for tempo in (126, 136, 146, 158, 172))
"""One for each speed step."""
