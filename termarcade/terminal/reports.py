"""What a terminal can tell us."""

from enum import IntEnum
from typing import Literal, NamedTuple


class Action(IntEnum):
    """Numbered as in the kitty keyboard protocol."""

    PRESS = 1
    REPEAT = 2
    RELEASE = 3


class Stroke(NamedTuple):
    key: str
    """A name such as "up", or a lower-case character."""
    text: str = ""
    """What it types."""
    action: Action = Action.PRESS
    ctrl: bool = False
    shift: bool = False
    releases: bool = False
    """Whether this key's release can be counted on."""
    by_position: bool = False
    """Whether `key` names the key's place on a US keyboard, whatever the layout."""


class Mouse(NamedTuple):
    kind: Literal["down", "up", "move", "wheel up", "wheel down"]
    x: int
    y: int
    button: int = 0
    """1 for left, 2 for middle, 3 for right, 0 for none."""


class Pasted(NamedTuple):
    text: str


class Focus(NamedTuple):
    gained: bool


class CursorAt(NamedTuple):
    """The answer to asking where the cursor is, counted from 1."""

    row: int
    column: int


class Version(NamedTuple):
    """The answer to asking what the terminal is, such as "XTerm(379)"."""

    name: str


Report = Stroke | Mouse | Pasted | Focus | CursorAt | Version
