"""Tribute to Lemmings: keep one lemming alive under falling bombs."""

from typing import Any

from termarcade.engine.controls import Control, Kind
from termarcade.engine.game import Game, Section, Setup
from termarcade.engine.parts import Parts
from termarcade.games.lemmings.poster import POSTERS


def _parts() -> Parts[Any, Any]:
    from termarcade.games.lemmings.bot import Guide
    from termarcade.games.lemmings.draw import LemmingsPainter
    from termarcade.games.lemmings.rules import Bombardment
    from termarcade.games.lemmings.sounds import SOUNDS, music

    return Parts(Bombardment, LemmingsPainter, Guide, SOUNDS, music)


GAME = Game(
    name="lemmings",
    title="Tribute to Lemmings",
    marquee="LEMMINGS",
    tagline="One lemming, three lives, and a sky full of bombs.",
    story=(
        "All the other lemmings went over the cliff. This one stayed behind, and now it is "
        "raining bombs. It will walk wherever you point it. Every second that it lives is a point."
    ),
    colour=0x5F87FF,
    posters=POSTERS,
    help=(
        Section(
            "The lemming",
            "It keeps walking until you stop it, and turns at the walls. The first hit holes its "
            "jersey, the second leaves it a skull for a face, and at the third it explodes. "
            "While it blinks, nothing can hurt it. Your score is the time alive.",
        ),
        Section(
            "What falls",
            "A shadow grows where each bomb will land, and one that misses is harmless. There is "
            "always a way through, but some bombs are aimed at you, so keep moving.",
        ),
        Section(
            "Levels",
            "Level 1 lasts 5 seconds and level 2 lasts 10. Level 3 never ends and never stops "
            "speeding up. Its stalactites wobble, and then fall twice as fast as a bomb.",
        ),
    ),
    controls=(
        Control("left", "Walk left", Kind.TAP, ("left a",), "walk"),
        Control("right", "Walk right", Kind.TAP, ("right d",), "walk"),
        Control("stop", "Stop", Kind.TAP, ("down s",), "stop"),
    ),
    prepare=lambda _: Setup(None, "standard", "Standard"),
    parts=_parts,
    columns=("Level",),
    score_format="{:,.1f} s",
)
