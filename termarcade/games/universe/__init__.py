"""Universe Destruction: a vertical shoot-em-up in which you are the villain."""

from collections.abc import Mapping
from typing import Any

from termarcade.engine.controls import Control, Kind
from termarcade.engine.game import HUMAN, Game, Setup
from termarcade.engine.options import Choice
from termarcade.engine.parts import Parts
from termarcade.games.universe.help import HELP
from termarcade.games.universe.poster import POSTERS


def _prepare(options: Mapping[str, Any]) -> Setup:
    players = int(options["players"])
    board = "solo" if players == 1 else "pair"
    return Setup(players, board, board.title(), {"players": players}, (HUMAN,) * players)


def _parts() -> Parts[Any, Any]:
    from termarcade.games.universe.bot import Pilot
    from termarcade.games.universe.draw import UniversePainter
    from termarcade.games.universe.rules import Universe
    from termarcade.games.universe.sounds import SOUNDS, TUNES

    return Parts(Universe, UniversePainter, Pilot, SOUNDS, lambda world: TUNES[world.stage])


GAME = Game(
    name="universe",
    title="Universe Destruction",
    marquee="UNIVERSE",
    tagline="Be the villain. Shoot the stars, alone or with a friend.",
    story=(
        "You fly Weed, the Destroyer, terror of the galaxy. The interstellar Federation has sent "
        "every starship it has to stop you. Wreck them, crack their planets and put out their "
        "stars."
    ),
    colour=0xAF87FF,
    posters=POSTERS,
    help=HELP,
    controls=(
        Control("up", "Move up", Kind.LATCH, ("up", "w"), "move", opposite="down"),
        Control("left", "Move left", Kind.LATCH, ("left", "a"), "move", opposite="right"),
        Control("down", "Move down", Kind.LATCH, ("down", "s"), "move", opposite="up"),
        Control("right", "Move right", Kind.LATCH, ("right", "d"), "move", opposite="left"),
        Control("fire", "Fire", Kind.LATCH, ("p mouse1", "space"), "fire"),
        Control("use", "Use the weapon", Kind.TAP, ("o", "r"), "use"),
    ),
    prepare=_prepare,
    parts=_parts,
    options=(
        Choice("players", "Players", ("1", "2"), default="1", help="Alone, or with one friend."),
    ),
    columns=("Starships", "Time"),
    standard=({"players": "1"}, {"players": "2"}),
    table_sizes=(2,),
    lineup=lambda seats, people: {"players": str(seats)},
)
