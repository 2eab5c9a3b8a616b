"""The settings file: what each name allows, and how a file is loaded and edited."""

from collections.abc import Mapping
from typing import Any, BinaryIO, NamedTuple

from termarcade.engine import inifile
from termarcade.engine.options import Choice, File, Form, Number, Option, Refusal
from termarcade.games.tanks.keys import ORDER_LABEL, KeyList, looks_misordered

MOST_BYTES = inifile.LARGEST
MOST_COMPLAINTS = 12
TILE = 32
"""World units to one of TankScale or BlastRadius."""
TANKS_ACROSS = 4
"""The fewest that must fit along the board's side."""
HOUR = 3_600_000
PLAYERS = range(1, 5)
COLOURS = ("Green", "Red", "Blue", "Yellow", "Aqua", "Purple", "Pink", "Orange")
"""In the order in which they go to tanks that have none."""


class Limit(Number):
    """A number that any negative one turns off."""

    @property
    def allowed(self) -> str:
        return f"{super().allowed}, or a negative one for no limit"

    def parse(self, text: str) -> float:
        if text.startswith("-") and text[1:].replace(".", "", 1).isdecimal() and float(text):
            return -1
        return super().parse(text)


def _number(
    name: str, default: int, low: float, high: float, text: str, kind: type[Number] = Number
) -> Number:
    """Fractions are allowed wherever the lowest value is written with a point."""
    return kind(name, name, low, high, isinstance(low, int), default=str(default), help=text)


def _player(number: int) -> tuple[Option, ...]:
    keys, colour, team = (f"Player{number}{part}" for part in ("Keys", "Color", "TeamString"))
    return (
        KeyList(keys, keys, help=ORDER_LABEL.capitalize()),
        Choice(colour, colour, COLOURS, help="The tank's colour"),
        Option(team, team, help="Tanks with the same string win together"),
    )


FIELDS = (
    _number("Players", 4, 2, 4, "Tanks on the board"),
    _number("PointsToWin", 5, 1, 99, "Rounds that win the match"),
    _number("ShotLimit", 3, 0, 1000, "Shots out for each tank; negative is unlimited", Limit),
    _number("FenceLimit", 3, 0, 1000, "Fences for each tank; negative is unlimited", Limit),
    _number("ShotTimeLimit", 10_000, 0, HOUR, "A shot's life in ms; negative is for ever", Limit),
    _number("FenceTimeLimit", 10_000, 0, HOUR, "A fence's life in ms; negative is for ever", Limit),
    _number("EndingDelay", 3000, 0, 60_000, "How long the last tank must survive, in ms"),
    _number("FreezeTime", 1000, 0, 60_000, "How long a round's last frame stays, in ms"),
    _number("ScreenWidth", 1000, 200, 10_000, "The board's side, if ScreenHeight is no smaller"),
    _number("ScreenHeight", 1000, 200, 10_000, "The board's side, if ScreenWidth is no smaller"),
    _number("TankScale", 2, 0.25, 10, f"A tank is {TILE} times this across"),
    _number("PickupTime", 5000, 100, HOUR, "Time between pickups, in ms"),
    _number("PickupDuration", 10_000, 0, HOUR, "A pickup's time on the board, in ms"),
    _number("SuddenDeathAfter", 60, 0.0, 3600, "Seconds into a round; negative is never", Limit),
    _number("TankSpeed", 5, 0.1, 50, "5 crosses the usual board in five seconds"),
    _number("BulletSpeed", 10, 0.1, 100, "10 crosses the usual board in two and a half seconds"),
    _number("BlastRadius", 2, 0.1, 50, f"A missile's blast reaches {TILE} times this"),
    _number("SpeedBoostFactor", 2, 0.1, 10, "How many times faster Speed Boost makes a tank"),
    *(field for number in PLAYERS for field in _player(number)),
    Choice(
        "TeamStatus",
        "TeamStatus",
        ("None", "Shield", "Ghost"),
        default="None",
        help="Shield deflects team-mates' bullets; Ghost passes their bullets and fences",
    ),
    Choice(
        "Selfish",
        "Selfish",
        ("False", "True"),
        default="False",
        help="Whether TeamStatus covers your own bullets and fences too",
    ),
)
_BY_NAME = {field.name.casefold(): field for field in FIELDS}


class Settings(NamedTuple):
    name: str
    values: Mapping[str, Any]
    """Of every field."""
    notes: tuple[str, ...] = ()


DEFAULTS = Settings(
    "", {field.name: field.parse(field.default) if field.default else None for field in FIELDS}
)


def load(file: BinaryIO, name: str) -> Settings:
    """Read a settings file, or refuse its bad lines all at once."""
    data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise Refusal(f"{name} is too large for a settings file. The most is {MOST_BYTES:,} bytes.")
    values = dict(DEFAULTS.values)
    lines: dict[str, int] = {}
    complaints, notes = [], []
    for entry in inifile.entries(data):
        where = f"{name}, line {entry.line}"
        try:
            field = _field(entry)
            value = field.parse(entry.value) if entry.value else DEFAULTS.values[field.name]
        except Refusal as refusal:
            complaints.append(f"{where}: {refusal}")
            if len(complaints) == MOST_COMPLAINTS:
                complaints.append("The rest of the file was not checked.")
                break
            continue
        if field.name in lines and value != values[field.name]:
            notes.append(f"{where}: this {field.name} replaces that of line {lines[field.name]}.")
        if isinstance(field, KeyList) and value and looks_misordered(value):
            notes.append(
                f"{where}: {field.name} looks like forward, left, right, back. "
                f"The order is {ORDER_LABEL}."
            )
        values[field.name], lines[field.name] = value, entry.line
    if complaints:
        raise Refusal("\n".join(complaints))
    _check_fit(values, name, lines)
    return Settings(name, values, tuple(notes[:MOST_COMPLAINTS]))


def _field(entry: inifile.Entry) -> Option:
    if entry.value is None:
        raise Refusal(f"{entry.name[:40]!r} is not Name=Value. Start a comment with #.")
    if field := _BY_NAME.get(entry.name.casefold()):
        return field
    from difflib import get_close_matches  # Slow to import, and this file loads at launch.

    if near := get_close_matches(entry.name[:40].casefold(), _BY_NAME, 1, 0.7):
        advice = f"Did you mean {_BY_NAME[near[0]].name}?"
    else:
        advice = f"The names are {', '.join(field.name for field in FIELDS)}."
    raise Refusal(f"There is no setting {entry.name[:40]!r}. {advice}")


def _check_fit(values: Mapping[str, Any], name: str, lines: Mapping[str, int]) -> None:
    smaller = min("ScreenWidth", "ScreenHeight", key=values.__getitem__)
    most = values[smaller] / TANKS_ACROSS / TILE
    if values["TankScale"] > most:
        raise Refusal(
            f"{name}, line {lines.get('TankScale') or lines[smaller]}: {TANKS_ACROSS} tanks must "
            f"fit across the board. Give a TankScale up to {most:.10g}, or a larger {smaller}."
        )


def preview(settings: Settings) -> str:
    """What differs from the defaults, in two columns."""
    changed = [
        f"{name}={','.join(value) if isinstance(value, tuple) else value}"[:25].ljust(25)
        for name, value in settings.values.items()
        if value != DEFAULTS.values[name]
    ]
    if len(changed) > 16:
        changed[15:] = [f"and {len(changed) - 15} more"]
    rows = (" ".join(changed[at : at + 2]).rstrip() for at in range(0, len(changed), 2))
    return "\n".join(rows) or "Every setting is at its default."


def _read(data: bytes) -> dict[str, str]:
    return {
        field.name: entry.value
        for entry in inifile.entries(data)
        if (field := _BY_NAME.get(entry.name.casefold())) and entry.value is not None
    }


def _write(data: bytes, changes: Mapping[str, str]) -> bytes:
    order = {f"Player{number}Keys": f"Keys are in the order {ORDER_LABEL}." for number in PLAYERS}
    return inifile.edited(data, changes, order)


SETTINGS = File(
    "settings",
    "Settings file",
    "settings",
    ".ini",
    load,
    preview,
    Form(FIELDS, _read, _write),
    help="Rules, keys, colours and teams",
    place="custom",
)
