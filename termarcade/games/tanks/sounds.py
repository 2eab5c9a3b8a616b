"""What Tanks sounds like."""

from termarcade.engine.sound import Sound, Tone, Tune, Voice, jingle, sound
from termarcade.games.tanks.rules import Battle

SOUNDS: dict[str, Sound] = {
    "shot": sound(Tone("square", 330, 90, 0.09, 0.3), Tone("noise", 3000, 600, 0.08, 0.3)),
    "bounce": sound(Tone("triangle", 900, 1300, 0.03, 0.15)),
    "deflect": sound(Tone("sine", 1500, 2400, 0.12, 0.35)),
    "fence": sound(Tone("square", 140, 110, 0.05, 0.3), Tone("square", 210, 180, 0.06, 0.3, 0.05)),
    "absorb": sound(Tone("sine", 420, 70, 0.12, 0.35)),
    "crumble": sound(Tone("noise", 2400, 500, 0.18, 0.35)),
    "uproot": sound(Tone("saw", 320, 50, 0.3, 0.25)),
    "death": sound(Tone("noise", 1800, 120, 0.6, 0.7), Tone("sine", 110, 35, 0.5, 0.6), big=True),
    "blast": sound(Tone("noise", 900, 90, 0.9, 0.7), Tone("triangle", 70, 30, 0.7, 0.6)),
    "saved": sound(Tone("noise", 7000, 3000, 0.1, 0.3), Tone("triangle", 990, 495, 0.3, 0.4)),
    "revive": jingle("triangle", 262, 392, 523, 784, 1047, each=0.06),
    "appear": sound(Tone("sine", 660, 990, 0.1, 0.2)),
    "pickup": jingle("square", 659, 988, each=0.05),
    "deflector": sound(Tone("saw", 900, 200, 0.12, 0.3), Tone("saw", 200, 900, 0.12, 0.3, 0.12)),
    "disabler": sound(Tone("saw", 700, 40, 0.5, 0.4)),
    "roulette": jingle("square", 880, 660, 880, 660, 880, each=0.035),
    "switcher": sound(Tone("sine", 300, 1200, 0.2, 0.3), Tone("sine", 1200, 300, 0.2, 0.3)),
    "lock": sound(Tone("noise", 6000, 6000, 0.03, 0.4), Tone("square", 98, 82, 0.15, 0.4, 0.06)),
    "portal": sound(Tone("sine", 250, 1400, 0.14, 0.3)),
    "accelerate": sound(Tone("noise", 1500, 9000, 0.16, 0.35)),
    "burst": sound(Tone("saw", 60, 600, 0.25, 0.4), Tone("noise", 5000, 800, 0.3, 0.4)),
    "supernova": sound(Tone("noise", 6000, 80, 1.6, 0.8), Tone("saw", 55, 28, 1.4, 0.5), big=True),
    "sudden death": jingle("saw", 622, 440, 622, 440, 622, 440, each=0.16, big=True),
    "round": jingle("square", 392, 392, 587, each=0.09),
    "point": jingle("square", 523, 659, 784, each=0.09),
    "draw": jingle("triangle", 330, 311, 294, each=0.14),
    "victory": jingle("square", 523, 659, 784, 1047, 784, 1047, each=0.11, big=True),
}

MARCH = Tune(
    116,
    (
        Voice("triangle", "D2 - D2 D2 A2 - D2 - | F2 - F2 F2 C3 - A2 - ", 0.25),
        Voice(
            "square",
            "-:16 | D4:3 F4 A4:2 G4 F4 | E4:2 C4:2 A3:4 | -:16 | "
            "D4:3 F4 A4:2 C5 A4 | G4 F4 E4:2 D4:4",
            0.07,
        ),
    ),
)
PANIC = Tune(
    176,
    (
        Voice("triangle", "D2 D3 D2 D3 Eb2 Eb3 Eb2 Eb3", 0.28),
        Voice("saw", "A4:2 - Ab4 A4:2 -:2 | Bb4:2 - A4 Eb5:2 -:2", 0.07),
    ),
)


def music(battle: Battle) -> Tune | None:
    if battle.over:
        return None
    return PANIC if battle.arena.sudden_death else MARCH
