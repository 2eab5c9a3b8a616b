"""SHOOT!, a twin-stick arena shooter in characters."""

from typing import Any

from termarcade.engine.colour import BLACK
from termarcade.engine.controls import Control, Kind
from termarcade.engine.game import Game, Legend, Section, later
from termarcade.engine.options import Choice, File, Letters, Number
from termarcade.engine.parts import Parts
from termarcade.games.shoot import poster
from termarcade.games.shoot.content import DIRECTIONS, DRINK, LEVELS, POTION, SHIELD, SPECIES

_MOVE_KEYS = ("w up", "a left", "s down", "d right", "q", "e", "z", "c")
_FIRE_KEYS = ("i", "j", "k", "l", "u", "o", "m", ".")
_OPPOSITES = {
    name: other
    for name, (x, y) in DIRECTIONS.items()
    for other, way in DIRECTIONS.items()
    if way == (-x, -y)
}

CONTROLS = (
    *(
        Control(way, f"Move {way}", Kind.WALK, (keys,), "move", _OPPOSITES[way], "-" not in way)
        for way, keys in zip(DIRECTIONS, _MOVE_KEYS, strict=True)
    ),
    *(
        Control(f"fire-{way}", f"Fire {way}", Kind.LATCH, (key,), "fire", hinted="-" not in way)
        for way, key in zip(DIRECTIONS, _FIRE_KEYS, strict=True)
    ),
    Control("nova", "Nova: fire all eight ways", Kind.TAP, ("space",), "nova"),
    Control("finish", "Finish, once you have won", Kind.TAP, ("enter",), "finish", hinted=False),
)

MAP = File(
    "map",
    "Map",
    "maps",
    ".shoot",
    later("termarcade.games.shoot.mapfile", "load"),
    later("termarcade.games.shoot.mapfile", "preview"),
    help="The arena",
    place="custom",
)

OPTIONS = (
    Choice(
        "difficulty", "Difficulty", tuple(LEVELS), default="easy", help="Each has its own arena"
    ),
    MAP,
    Number("hp", "Your HP", 1, 999, help="What you start with", place="custom"),
    Letters("mobs", "Mobs", "".join(SPECIES), help="Which kinds of mob come", place="custom"),
    Number("max-mobs", "Most alive", 1, 500, help="Mobs alive at once", place="custom"),
    Number(
        "spawn-interval",
        "Spawn interval",
        0.1,
        60,
        whole=False,
        help="Seconds between groups",
        place="custom",
    ),
)

HELP = (
    Section(
        "The fight",
        "You are @. Mobs come in waves from the four sides, each wave faster and longer than the "
        "last. Some charge; dim ones lurk, and dash when you come near. Clear wave 5 to win, "
        "then finish, or fight on to raise your score. The nova takes 5 seconds to recharge.",
    ),
    Section(
        "Mobs",
        f"{'':14} Steps/s    HP  Damage  Points",
        tuple(
            Legend(
                kind.icon,
                kind.colour,
                None,
                f"{kind.name:13}{kind.steps_per_second:7g}{kind.hp:6}{kind.damage:8}{kind.points:8}",
            )
            for kind in SPECIES.values()
        ),
        on_form=True,
    ),
    Section(
        "Items",
        "They last 15 seconds, and a mob that gets there first gains the same.",
        (
            Legend("7", BLACK, DRINK.colour, "Energy Drink: as much extra HP as it shows."),
            Legend(POTION.icon, BLACK, POTION.colour, "Strengthen Potion: more damage for 15 s."),
            Legend(SHIELD.icon, BLACK, SHIELD.colour, "Shield: mobs cannot see you for a time."),
        ),
    ),
)


def _parts() -> Parts[Any, Any]:
    from termarcade.games.shoot import bot, draw, rules, sounds

    return Parts(rules.Shoot, draw.ShootPainter, bot.Bot, sounds.SOUNDS)


GAME = Game(
    name="shoot",
    title="SHOOT!",
    marquee="SHOOT!",
    tagline="Alone, locked in, and eight ways to fire.",
    story="The doors are sealed and the mobs are coming, from all four sides. Move with one "
    "hand, fire with the other, and outlast five waves.",
    colour=0xFFAF00,
    posters=(poster.SMALL, poster.LARGE),
    help=HELP,
    controls=CONTROLS,
    options=OPTIONS,
    prepare=later("termarcade.games.shoot.setups", "prepare"),
    daily=later("termarcade.games.shoot.setups", "daily"),
    parts=_parts,
    columns=("Wave", "Kills", "Time"),
    standard=tuple({"difficulty": level} for level in LEVELS),
)
