"""The sounds of SHOOT!."""

from termarcade.engine.parts import MILESTONE
from termarcade.engine.sound import Tone, jingle, sound

SOUNDS = {
    "shot": sound(Tone("square", 900, 350, 0.05, 0.1)),
    "nova": sound(Tone("saw", 180, 1300, 0.25, 0.3), Tone("noise", 6000, 900, 0.3, 0.25)),
    "hit": sound(Tone("triangle", 260, 160, 0.04, 0.3)),
    "kill": sound(Tone("noise", 3000, 400, 0.14, 0.35), Tone("square", 330, 110, 0.1, 0.15)),
    "hurt": sound(Tone("saw", 150, 60, 0.18, 0.5)),
    "dash": sound(Tone("saw", 300, 760, 0.12, 0.15)),
    "pickup": jingle("square", 659, 880, 1319, each=0.05),
    "stolen": jingle("triangle", 440, 311, each=0.07),
    "wave": jingle("saw", 220, 220, 330, each=0.12),
    "cleared": jingle("square", 523, 659, 784),
    MILESTONE: jingle("square", 523, 659, 784, 1047, 784, 1047, 1319, each=0.13, big=True),
    "death": sound(Tone("saw", 400, 40, 0.9, 0.5), Tone("noise", 1500, 100, 0.8, 0.4), big=True),
}
