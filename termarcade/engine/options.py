"""A game's options. The form and the command line both hand them text, so both refuse alike."""

import math
from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, BinaryIO, Literal

from termarcade.engine.picture import Picture


class Refusal(Exception):
    """Bad input. The message is for the player, and names the cause and the fix."""


@dataclass(frozen=True)
class Option:
    """Free text, and the base of the other kinds. An option with no default is None when blank."""

    name: str
    """As in its flag: "max-mobs" is --max-mobs."""
    label: str
    _: KW_ONLY
    default: str = ""
    help: str = ""
    place: Literal["start", "custom", "flag"] = "start"
    """On the start screen, on the form for custom games, or on the command line alone."""

    @property
    def allowed(self) -> str:
        return "any text"

    def parse(self, text: str) -> Any:
        return text

    def refuse(self, text: str) -> Refusal:
        return Refusal(f"{self.label} cannot be {text[:40]!r}. Give {self.allowed}.")


@dataclass(frozen=True)
class Choice(Option):
    choices: tuple[str, ...]

    @property
    def allowed(self) -> str:
        return "one of " + ", ".join(self.choices)

    def parse(self, text: str) -> str:
        for choice in self.choices:
            if choice.casefold() == text.casefold():
                return choice
        raise self.refuse(text)


@dataclass(frozen=True)
class Number(Option):
    low: float
    high: float
    whole: bool = True

    @property
    def allowed(self) -> str:
        return f"a {'whole ' * self.whole}number from {self.low:.10g} to {self.high:.10g}"

    def parse(self, text: str) -> float:
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not self.low <= number <= self.high or (self.whole and not number.is_integer()):
            raise self.refuse(text)
        return int(number) if self.whole else number


@dataclass(frozen=True)
class Letters(Option):
    """Any of a few things, each named by a letter."""

    letters: str

    @property
    def allowed(self) -> str:
        return f"one or more of the letters {self.letters}"

    def parse(self, text: str) -> str:
        if not set(text) <= set(self.letters):
            raise self.refuse(text)
        return "".join(letter for letter in self.letters if letter in text)


@dataclass(frozen=True)
class Form:
    """How to edit a file field by field."""

    fields: tuple[Option, ...]
    read: Callable[[bytes], Mapping[str, str]]
    """The text of each field that the file sets, valid or not."""
    write: Callable[[bytes, Mapping[str, str]], bytes]
    """The file, which may be empty, with these fields changed and all else kept."""


@dataclass(frozen=True)
class File(Option):
    """The name of a file. The arcade finds and opens it, and the option's value is `load`'s."""

    folder: str
    """Where such files are kept, among the player's own and among those that ship."""
    suffix: str
    load: Callable[[BinaryIO, str], Any]
    """Given the open file and its name. Raises Refusal."""
    preview: Callable[[Any], Picture | str]
    """At most 51×16 pixels, or 8 lines of 51 cells."""
    form: Form | None = None

    @property
    def allowed(self) -> str:
        return f"the name or path of a {self.suffix} file"
