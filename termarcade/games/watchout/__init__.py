"""Watch Out Below!: birds are about to soil six celebrities, and you have a cannon."""

from typing import Any

from termarcade.engine.controls import Control, Kind
from termarcade.engine.game import Game, Section, Setup
from termarcade.engine.parts import Parts
from termarcade.games.watchout import poster

CONTROLS = (
    Control("left", "Aim left", Kind.STEP, ("left a",), "aim"),
    Control("right", "Aim right", Kind.STEP, ("right d",), "aim"),
    Control("lowest", "Aim at the lowest dropping", Kind.STEP, ("up w",), "lowest"),
    Control("fire", "Fire, then burst", Kind.TAP, ("space mouse1",), "fire, burst"),
    Control("nuke", "Nuke the Poop", Kind.TAP, ("n",), "nuke"),
    Control("start", "Skip a splash screen", Kind.TAP, ("enter",), "start", hinted=False),
    Control("bank", "Bank your score", Kind.TAP, ("b",), "bank", hinted=False),
    Control("risk", "Risk it all", Kind.TAP, ("r",), "risk", hinted=False),
)

HELP = (
    Section(
        "The cannon",
        "Click, and a fireball flies straight through that point. Click again, and it bursts into "
        "a ring of fire. Either burns a dropping for 5 points. A burst is much the easier hit, and "
        "never harms a target. A fireball also downs a bird, for nothing. Watch for a bird that "
        "squats.",
    ),
    Section(
        "Winning a level",
        "Burn 20 droppings, or down every bird and clear the sky. Each target that is still clean "
        "scores 25. Once a level, Nuke the Poop burns every dropping on the screen.",
    ),
    Section(
        "Bank or risk",
        "If all six targets are soiled, you lose every point. After level 3, and after each level "
        "beyond it, you may bank your score and end the game, or risk it all on a harder level.",
    ),
)


def _parts() -> Parts[Any, Any]:
    from termarcade.games.watchout import bot, draw, rules, sounds

    return Parts(rules.World, draw.WatchOutPainter, bot.Gunner, sounds.SOUNDS, sounds.music)


GAME = Game(
    name="watchout",
    title="Watch Out Below!",
    marquee="WATCH OUT!",
    tagline="Birds are about to soil six celebrities. You have a cannon.",
    story=(
        "The stars are out, lunch is served and the cars are waxed. The birds have been waiting "
        "for this all year. Burn whatever they drop, and know when to bank your score."
    ),
    colour=0xFF87D7,
    posters=(poster.SMALL, poster.LARGE),
    help=HELP,
    controls=CONTROLS,
    prepare=lambda _: Setup(None, "standard", "Standard"),
    parts=_parts,
    columns=("Level", "Burned", "Ending"),
)
