"""A game's declaration, from which the arcade makes its cabinet, forms, flags, help and boards.

Declarations are loaded at launch, so they stay light: numpy, the rules and the art load in `parts`.
"""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, NamedTuple

from termarcade.engine.controls import Control
from termarcade.engine.options import File, Option, Refusal
from termarcade.engine.parts import Parts
from termarcade.engine.picture import Picture

HUMAN = "human"

Opener = Callable[[File, str], Any]
"""Finds the file that the player named, and loads it."""


@dataclass(frozen=True)
class Setup:
    """One way to play a game, with every option settled."""

    rules: Any
    """Whatever the game's world is made from."""
    board: str
    """Lower-case letters, digits and dashes. Only games that can be ranked together share it."""
    title: str
    """Of the board."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """As in force, in values that JSON can hold."""
    seats: tuple[str, ...] = (HUMAN,)
    """For each seat HUMAN, or the grade of its bot."""
    keys: Mapping[tuple[int, str], str] = field(default_factory=dict)
    """Keys for a (seat, control) that override the defaults and the player's own."""
    notes: tuple[str, ...] = ()
    """Oddities in the options that the player should hear of."""
    weight: float = 1
    """Roughly its cost in CPU, where a standard game is 1. A server refuses heavy games."""


class Legend(NamedTuple):
    """A line of help that starts with a badge, as it looks in the game."""

    badge: str
    ink: int
    paper: int | None
    text: str


@dataclass(frozen=True)
class Section:
    """A part of the help page. The arcade lists the keys itself, as they are bound."""

    title: str
    text: str = ""
    legend: tuple[Legend, ...] = ()
    spoiler: bool = False
    on_form: bool = False
    """Also shown on the form for custom games."""


@dataclass(frozen=True)
class Game:
    name: str
    """As on the command line."""
    title: str
    marquee: str
    """At most 11 cells, for the top of its cabinet."""
    tagline: str
    """One line, for the menu."""
    story: str
    """At most 200 characters, for the start screen."""
    colour: int
    posters: tuple[Picture, Picture]
    """13×14 and 21×24 pixels."""
    help: tuple[Section, ...]
    controls: tuple[Control, ...]
    prepare: Callable[[Mapping[str, Any]], Setup]
    """Given each option's parsed value. Raises Refusal."""
    parts: Callable[[], Parts[Any, Any]]
    options: tuple[Option, ...] = ()
    columns: tuple[str, ...] = ()
    """The details of a result that a board shows beside the score."""
    score_format: str = "{:,.0f}"
    standard: tuple[Mapping[str, str], ...] = ({},)
    """The options of each standard board. Those have house scores, and count for the champions."""
    daily: Callable[[int], Setup] | None = None
    """The daily challenge for a seed, where it is more than the default game."""
    table_sizes: tuple[int, ...] = ()
    """How many seats a table may have over SSH, the usual first."""
    lineup: Callable[[int, int], Mapping[str, str]] = lambda seats, people: {}
    """The options for such a table. The people sit in the first seats."""

    def setup(self, texts: Mapping[str, str], opener: Opener | None = None) -> Setup:
        """Settle the options as the player wrote them, or refuse all the bad ones at once."""
        values, complaints = {}, []
        for option in self.options:
            text = texts.get(option.name, "").strip() or option.default
            try:
                if text and opener and isinstance(option, File):
                    values[option.name] = opener(option, text)
                else:
                    values[option.name] = option.parse(text) if text else None
            except Refusal as refusal:
                complaints.append(str(refusal))
        if complaints:
            # A file may have hundreds of errors, which should not bury a one-line complaint.
            raise Refusal("\n".join(sorted(complaints, key=lambda text: "\n" in text)))
        return self.prepare(values)


def fingerprint(*facts: object) -> str:
    """A short name for a custom board, from whatever makes its games alike, such as numbers."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]


def later(module: str, function: str) -> Callable[..., Any]:
    """A function whose module is loaded only when it is called, to keep a declaration light."""
    return lambda *arguments: getattr(import_module(module), function)(*arguments)
