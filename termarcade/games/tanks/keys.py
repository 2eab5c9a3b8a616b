"""The six controls, and the names that settings files give to keys."""

from termarcade.engine.controls import Control, Kind, is_key
from termarcade.engine.options import Option, Refusal

FORWARD, LEFT, BACK, RIGHT, PLACE, SHOOT = "forward", "left", "back", "right", "place", "shoot"

CONTROLS = (
    Control(FORWARD, "Forward", Kind.LATCH, ("w", "up", "i", "t"), "drive", opposite=BACK),
    Control(BACK, "Back", Kind.LATCH, ("s", "down", "k", "g"), "drive", opposite=FORWARD),
    Control(LEFT, "Rotate left", Kind.STEP, ("a", "left", "j", "f"), "turn", opposite=RIGHT),
    Control(RIGHT, "Rotate right", Kind.STEP, ("d", "right", "l", "h"), "turn", opposite=LEFT),
    Control(PLACE, "Place", Kind.TAP, ("q", ".", "u", "r"), "place"),
    Control(SHOOT, "Shoot", Kind.TAP, ("e space", "/ enter", "o", "y"), "shoot"),
)

FILE_ORDER = (FORWARD, LEFT, BACK, RIGHT, PLACE, SHOOT)
ORDER_LABEL = ", ".join(FILE_ORDER)

_SPELLINGS = {
    ".": "oemperiod period dot decimal",
    ",": "oemcomma comma",
    "/": "oemquestion slash divide",
    ";": "oemsemicolon semicolon",
    "'": "oemquotes quote apostrophe",
    "[": "oemopenbrackets",
    "]": "oemclosebrackets",
    "\\": "oempipe oembackslash backslash",
    "-": "oemminus minus subtract",
    "=": "oemplus equals",
    "`": "oemtilde backtick",
    "+": "add plus",
    "*": "multiply",
    "backspace": "back",
    "enter": "return",
    "space": "spacebar",
    "leftcontrol": "leftctrl",
    "rightcontrol": "rightctrl",
    **{str(digit): f"d{digit}" for digit in range(10)},
}
_ALIASES = {alias: key for key, aliases in _SPELLINGS.items() for alias in aliases.split()}
_ROWS = ("1234567890", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./", "qsd", "426")


class KeyList(Option):
    """One player's six keys, by their XNA names or plain ones."""

    @property
    def allowed(self) -> str:
        return f"six different keys with commas, for {ORDER_LABEL}, such as W,A,S,D,Z,X"

    def parse(self, text: str) -> tuple[str, ...]:
        names = [name.strip() for name in text.split(",")]
        keys = tuple(_key(name) for name in names)
        if len(keys) != len(FILE_ORDER) or len(set(keys)) != len(keys):
            raise self.refuse(text)
        for name, key in zip(names, keys, strict=True):
            if not is_key(key):
                raise Refusal(
                    f"{self.label} cannot use the key {name[:20]!r}. Give a letter, a digit or "
                    "a name such as Up, Space, OemPeriod or NumPad8, but not Esc, F1 or F2."
                )
        return keys


def _key(name: str) -> str:
    name = name.lower().replace(" ", "")
    name = name.strip("\"'") or name
    return _ALIASES.get(name, name)


def looks_misordered(keys: tuple[str, ...]) -> bool:
    """Whether the keys seem to be for forward, left, right, back, as W,A,D,S are."""
    left, third, fourth = (key.removeprefix("numpad") for key in keys[1:4])
    in_a_row = any(left + fourth + third in row for row in _ROWS)
    return in_a_row or (third, fourth) == ("right", "down")
