"""A player's preferences, in one file that they can read and edit."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from termarcade.engine import inifile
from termarcade.engine.controls import is_key
from termarcade.engine.game import Game
from termarcade.engine.options import Choice, Number, Option, Refusal
from termarcade.storage.files import DISK, locked, reason, replace
from termarcade.storage.names import Name

_SWITCH = ("off", "on")

NAMES = (
    Name("name", "Name", default="Player"),
    *(Name(f"name{n}", f"Player {n}'s name", default=f"Player {n}") for n in (2, 3, 4)),
)
SETTINGS = (
    Choice(
        "colours",
        "Colours",
        ("auto", "true", "256", "16", "mono"),
        default="auto",
        help="How many colours this terminal shows",
    ),
    Choice(
        "ascii",
        "ASCII only",
        ("auto", *_SWITCH),
        default="auto",
        help="For a terminal or a font without block characters",
    ),
    Choice("reduced_motion", "Reduced motion", _SWITCH, default="off", help="No flashes or shakes"),
    Choice("sound", "Sound", _SWITCH, default="on", help="F2 switches it at any time"),
    Number("volume", "Volume", 0, 100, default="70", help="From 0 to 100"),
    Choice("bell", "Terminal bell", _SWITCH, default="off", help="Rings for big events, over SSH"),
    Choice(
        "layout",
        "Keyboard",
        ("qwerty", "azerty", "dvorak"),
        default="qwerty",
        help="Keeps every control under the same finger",
    ),
    Choice(
        "latch_walking",
        "Keep walking",
        _SWITCH,
        default="off",
        help="Without key releases: one tap walks until you turn, or tap the opposite way",
    ),
)
_HEADING = b"# termarcade preferences. Whatever is not set here has its default.\n"


class Keys(Option):
    @property
    def allowed(self) -> str:
        return "keys with spaces between, each a character or a name such as up, space or enter"

    def parse(self, text: str) -> str:
        if not all(map(is_key, text.lower().split())):
            raise self.refuse(text)
        return text.lower()


def keys_name(game: str, key_set: int, control: str) -> str:
    return f"keys.{game}.{key_set + 1}.{control}"


class Preferences:
    def __init__(self, path: Path, games: Iterable[Game]) -> None:
        self.path = path
        self.problems: list[str] = []
        """The file's mistakes. Everything else in it applies."""
        self._options: dict[str, Option] = {option.name: option for option in (*NAMES, *SETTINGS)}
        for game in games:
            for control in game.controls:
                for key_set, keys in enumerate(control.keys):
                    name = keys_name(game.name, key_set, control.name)
                    self._options[name] = Keys(name, name, default=keys)
        self._values: dict[str, Any] = {}
        try:
            self._load()
        except OSError as error:
            self.problems.append(f"{path.name} cannot be read: {reason(error)}.")
        except Refusal as refusal:
            self.problems.append(f"{path.name}: {refusal}")

    def __getitem__(self, name: str) -> Any:
        option = self._options[name]
        return self._values[name] if name in self._values else option.parse(option.default)

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def is_on(self, name: str) -> bool:
        return bool(self[name] == "on")

    def assume(self, name: str, value: object) -> None:
        """Apply a value that is kept elsewhere, without saving it."""
        self._values[name] = value

    def change(self, texts: Mapping[str, str]) -> Future[None]:
        """Apply at once and save soon. Blank text restores a default. Raises Refusal."""
        values = {name: self._options[name].parse(text) for name, text in texts.items() if text}
        changed = {
            name: str(values.get(name, ""))
            for name in texts
            if (values[name] != self[name] if name in values else name in self)
        }
        self._values = {n: v for n, v in self._values.items() if n not in texts} | values
        return DISK.submit(self._save, changed)

    def _content(self) -> bytes:
        try:
            with self.path.open("rb") as stream:
                content = stream.read(inifile.LARGEST + 1)
        except (FileNotFoundError, NotADirectoryError):
            return _HEADING
        if len(content) > inifile.LARGEST:
            raise Refusal(f"It passes {inifile.LARGEST // 1024} kB. Trim it, or delete it.")
        return content

    def _load(self) -> None:
        for line, name, value in inifile.entries(self._content()):
            try:
                option = self._options.get(name.lower())
                if value is None:
                    raise Refusal("Write it as name = value.")
                if option is None:
                    raise Refusal(f"There is no preference called {name[:40]!r}.")
                if "\ufffd" in value:
                    raise Refusal("The line is not UTF-8. Save the file as UTF-8.")
                if value:
                    self._values[option.name] = option.parse(value)
            except Refusal as refusal:
                self.problems.append(f"{self.path.name}, line {line}: {refusal}")

    def _save(self, changed: Mapping[str, str]) -> None:
        if changed:
            with locked(self.path.parent):
                replace(self.path, inifile.edited(self._content(), changed))
