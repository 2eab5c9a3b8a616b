"""What Watch Out Below! sounds like, and its tune, the Pigeon Polka."""

from termarcade.engine.sound import Tone, Tune, Voice, jingle, sound
from termarcade.games.watchout.levels import LEVELS
from termarcade.games.watchout.rules import DRAIN_END, DRAIN_START, Phase, World

SOUNDS = {
    "fire": sound(Tone("sine", 190, 55, 0.16, 0.6), Tone("noise", 1800, 500, 0.1, 0.3)),
    "burst": sound(Tone("noise", 1100, 220, 0.4, 0.45), Tone("triangle", 110, 45, 0.3, 0.4)),
    # A blowtorch: the click of the lighter, and then the roar of the gas.
    "burn": sound(
        Tone("square", 2400, 1800, 0.015, 0.15),
        Tone("noise", 4500, 9000, 0.35, 0.35, 0.02),
        Tone("noise", 600, 1100, 0.3, 0.2, 0.02),
    ),
    "down": sound(Tone("saw", 900, 1500, 0.07, 0.25), Tone("saw", 1400, 420, 0.25, 0.25, 0.08)),
    "squat": sound(
        Tone("triangle", 330, 440, 0.1, 0.15), Tone("triangle", 420, 300, 0.15, 0.15, 0.1)
    ),
    "drop": sound(Tone("sine", 1500, 700, 0.3, 0.14)),
    "stain": sound(Tone("noise", 1500, 400, 0.07, 0.25), Tone("sine", 260, 120, 0.06, 0.25)),
    "squelch": sound(
        Tone("noise", 2200, 250, 0.25, 0.45),
        Tone("sine", 420, 70, 0.14, 0.5),
        Tone("sine", 110, 380, 0.12, 0.4, 0.14),
        Tone("sine", 300, 60, 0.16, 0.35, 0.26),
    ),
    "nuke": sound(Tone("noise", 3000, 90, 1.3, 0.55), Tone("sine", 90, 28, 1.1, 0.45), big=True),
    "opening": jingle("square", 392, 392, 523, 659, each=0.11),
    "play": jingle("triangle", 784, 1047),
    "won": jingle("square", 523, 659, 784, 880, 784, 1047, big=True),
    "closing": jingle("triangle", 698, 880, 1047, 880, 1047, 1397, each=0.1),
    "choice": jingle("square", 523, 698, 880, 784, 932, 1175, 1047, 1397, each=0.13),
    "bank": jingle("sine", 1568, 2093, 1760, 2349, 2093, 2794, each=0.06, big=True),
    "splat": sound(Tone("noise", 1600, 90, 0.7, 0.55), Tone("sine", 260, 35, 0.6, 0.45), big=True),
    "drain": sound(Tone("square", 660, 55, DRAIN_END - DRAIN_START, 0.25)),
}

_MELODY = """
    C5 A4 C5 F5 E5 F5 A5:2 | G5 F5 D5 B4 C5:2 - C5 |
    Bb4 G4 Bb4 E5 D5 E5 G5:2 | F5 E5 D5 G#4 A4:2 -:2 |
    C5 A4 C5 F5 E5 F5 A5:2 | Bb5 A5 G5 F#5 G5:2 D5:2 |
    C5 F5 A5 F5 G5 E5 C5 E5 | F5:2 C5 A4 F4 - -:2 |
    D5:2 - D5 F5 D5 Bb4:2 | C5:2 - C5 F5 C5 A4:2 |
    B4 D5 G5 D5 B4 D5 F5 D5 | E5 G5 C6 - C5 - -:2 |
    D5:2 - D5 Bb5 F5 D5:2 | C5:2 - C5 A5 F5 C5:2 |
    G5 F#5 G5 A5 Bb5 G5 E5 C5 | F5 - A5 - F5 - -:2
"""
_HARMONY = ("F", "F", "C", "F", "F", "Gm", "C", "F", "Bb", "F", "G", "C", "Bb", "F", "C", "F")
_CHORDS = {
    "F": ("F2", "C3", "A3"),
    "C": ("C3", "G2", "E3"),
    "G": ("G2", "D3", "B3"),
    "Gm": ("G2", "D3", "Bb3"),
    "Bb": ("Bb2", "F2", "D4"),
}
"""The root and the fifth, for the oom, and the third, for the pah."""


def _accompaniment(bar: str) -> str:
    return " | ".join(bar.format(*_CHORDS[chord]) for chord in _HARMONY)


_VOICES = (
    Voice("square", _MELODY, 0.08),
    Voice("triangle", _accompaniment("{0} - {1} - {0} - {1} -"), 0.2),
    Voice("square", _accompaniment("- {2} - {2} - {2} - {2}"), 0.04),
)
POLKAS = tuple(Tune(tempo, _VOICES) for tempo in (126, 138, 152, 168))
"""It quickens with each of the three levels, and once more for all the further ones."""


def music(world: World) -> Tune | None:
    if world.phase not in (Phase.TITLE, Phase.OPENING, Phase.PLAY):
        return None
    return POLKAS[min(world.level.number - 1, len(LEVELS))]
