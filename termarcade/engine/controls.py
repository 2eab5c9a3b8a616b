"""What a game lets a player do, and what a seat asks of it in one tick."""

from collections.abc import Set
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

PAUSE, HELP, QUIT = "arcade.pause", "arcade.help", "arcade.quit"
"""The arcade's own controls, which a button on the canvas may press."""

NAMED_KEYS = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "space": "Space",
    "enter": "Enter",
    "tab": "Tab",
    "backspace": "Backspace",
    "insert": "Insert",
    "delete": "Delete",
    "home": "Home",
    "end": "End",
    "pageup": "PageUp",
    "pagedown": "PageDown",
    "mouse1": "Click",
    **{f"f{number}": f"F{number}" for number in range(3, 13)},
}
"""Keys that any terminal sends, with their labels. Other keys go by their lower-case character."""

KITTY_KEYS = {
    **{f"numpad{digit}": f"Num{digit}" for digit in range(10)},
    **{
        f"{side}{key}": f"{side[0].upper()}.{key.title()}"
        for side in ("left", "right")
        for key in ("shift", "control", "alt")
    },
}
"""Keys that only a terminal with the kitty protocol tells apart, or sends at all."""


def is_key(name: str) -> bool:
    """Whether a control can be bound to this. Esc, F1 and F2 are the arcade's."""
    if len(name) == 1:
        return name.isprintable() and not name.isspace() and name == name.lower()
    return name in NAMED_KEYS or name in KITTY_KEYS


def key_label(name: str) -> str:
    return NAMED_KEYS.get(name) or KITTY_KEYS.get(name) or name.upper()


class Kind(Enum):
    """How a control works where releases are not reported. Elsewhere a key is held while down."""

    TAP = auto()
    """Every key event is a press, and it is never held."""
    STEP = auto()
    """A key event is a press. Repeats hold it, until they stop or another of its group comes."""
    WALK = auto()
    """As STEP, but a hold that some other key cut off carries on until the next of its group."""
    LATCH = auto()
    """Held from its press until another of its group replaces it, or its opposite stops it."""


@dataclass(frozen=True, eq=False)
class Control:
    name: str
    label: str
    kind: Kind
    keys: tuple[str, ...]
    """The default keys of each seat, with spaces between alternatives: ("p mouse1", "space").

    Someone alone at a keyboard gets every seat's keys.
    """
    group: str
    """Its word on the help line, shared with the other directions of the same action."""
    opposite: str = ""
    hinted: bool = True
    """False keeps its key off the help line."""


class Input(NamedTuple):
    """A seat's controls for one tick.

    A control that is pressed and not held is a tap, and is worth exactly one step.
    """

    held: Set[str] = frozenset()
    pressed: Set[str] = frozenset()
    pointer: tuple[float, float] | None = None
    """Where the mouse is, in world units, on a tick in which it moved or clicked."""

    def wants(self, control: str) -> bool:
        return control in self.held or control in self.pressed

    def axis(self, less: str, more: str) -> int:
        return self.wants(more) - self.wants(less)


IDLE = Input()
