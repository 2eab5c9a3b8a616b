"""The help page."""

from collections.abc import Mapping

from termarcade.engine.game import Legend, Section
from termarcade.games.tanks import badges


def _legend(table: Mapping[str, Legend]) -> tuple[Legend, ...]:
    return tuple(badge._replace(text=f"{name}: {badge.text}") for name, badge in table.items())


HELP = (
    Section(
        "Last tank standing",
        "Be the last one left, and stay alive for 3 seconds more, to take the point. Five points "
        "win. Tanks wrap round the edges, but shots bounce off them, and yours can kill you. "
        "Place lays a fence that stops tanks and turns shots. You may have three shots and three "
        "fences out, and each lasts 10 seconds. When no human is alive, Shoot fast-forwards.",
    ),
    Section(
        "Instants",
        "You carry one instant, one timed power-up and one special shot. Place uses an instant, "
        "even when you are dead.",
        _legend(badges.INSTANTS),
    ),
    Section("Timed power-ups", "They start when taken.", _legend(badges.TIMED)),
    Section("Special shots", "Each is your next shot.", _legend(badges.AMMO)),
    Section(
        "Special fences",
        "Each is your next fence, and waits in the instant's slot.",
        _legend(badges.FENCES),
    ),
    Section(
        "Appearing power-ups",
        "They cannot be taken, and act on whatever comes by.",
        _legend(badges.APPEARING),
    ),
    Section(
        "Sudden death",
        "After a minute one of these begins, and 20 seconds later nobody is left.\n"
        "Explosion: everyone blows up.\n"
        "Glitchy: tanks smear, and grinning faces fill the screen.\n"
        "Shrinking: everyone shrinks to nothing.\n"
        "Holey: a black hole sucks in everything. Drive away from it.\n"
        "Homing: four homing bullets come in from the sides. Dodge, or cross an edge.\n"
        "Possession: everyone fires uncontrollably.\n"
        "Supernova: a ring of 360 bullets. Only a Force Field or a Ghost lives through it.",
        spoiler=True,
    ),
    Section(
        "Settings files",
        "A settings file has a Name=Value on each line,\n"
        "for limits, speeds, keys, colours and teams.\n"
        "Other rules have a board of their own, but\n"
        "keys and colours do not change the board.",
        on_form=True,
    ),
)
