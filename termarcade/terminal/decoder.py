"""Turns a terminal's bytes into reports. Whatever it does not know, it drops."""

import codecs
import re
from collections.abc import Iterator

from termarcade.engine.cell import printable
from termarcade.terminal.reports import (
    Action,
    CursorAt,
    Focus,
    Mouse,
    Pasted,
    Report,
    Stroke,
    Version,
)

LONGEST_PASTE = 65536
ESCAPE_PATIENCE = 0.1
"""Seconds to wait before a lone ESC is the Esc key: longer than the gap between its repeats."""
SEQUENCE_PATIENCE = 1.0

_TOKEN = re.compile(
    rb"""
      (?P<text>[^\x1b]+)
    | \x1b\[M(?P<old_mouse>...)
    | \x1b\[\[(?P<console>[A-E])
    | (?P<unfinished>
        \x1b+ | \x1b(?:\[M.{0,2} | \[\[ | \[[ -?]{0,256} | O | [\]P_][ -~]{0,1024}\x1b?)
      )\Z
    | \x1b\[(?P<numbers>[ -?]*)(?P<final>[@-~]?)
    | \x1bO(?P<shifted>[A-Za-z])
    | \x1bP>\|(?P<version>[ -~]*)\x1b\\
    | \x1b[\]P_][ -~]*(?:\x07|\x1b\\)
    | (?P<escape>\x1b)
    """,
    re.VERBOSE | re.DOTALL,
)
_NUMBERS = re.compile(r"[<?]?\d{0,7}(?:[:;]\d{0,7}){0,32}")
_PASTE_END = b"\x1b[201~"

_CONTROLS = {8: "backspace", 9: "tab", 10: "enter", 13: "enter", 32: "space", 127: "backspace"}
_BY_LETTER = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end"} | {
    "P": "f1",
    "Q": "f2",
    "R": "f3",
    "S": "f4",
    "M": "enter",
    "Z": "tab",
}
_BY_NUMBER = {1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown"} | {
    7: "home",
    8: "end",
    **{code: f"f{n}" for n, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)},
}
_KITTY_KEYPAD = ". / * - + enter = , left right up down pageup pagedown home end insert delete"
_KITTY = {
    **_CONTROLS,
    27: "escape",
    **{57399 + digit: f"numpad{digit}" for digit in range(10)},
    **dict(enumerate(_KITTY_KEYPAD.split(), 57409)),
    **dict(enumerate(("leftshift", "leftcontrol", "leftalt"), 57441)),
    **dict(enumerate(("rightshift", "rightcontrol", "rightalt"), 57447)),
}
_KITTY_FUNCTIONS = range(57344, 63744)
_KITTY_REPORTS_ALL_RELEASES = 0b1010
_SHIFT, _CTRL = 1, 4


class Decoder:
    def __init__(self) -> None:
        self.releases = False
        """Whether this terminal reports the release of letters."""
        self._arrow_releases = False
        self._down: str | None = None
        self._pending = b""
        self._paste: bytes | None = None
        self._utf8 = codecs.getincrementaldecoder("utf-8")("ignore")

    @property
    def patience(self) -> float | None:
        """How long to wait for more bytes before calling `give_up`, if any are awaited."""
        if self._paste is None and len(self._pending.lstrip(b"\x1b")) < 2:
            lone = not self._pending.endswith(b"[")
            return (ESCAPE_PATIENCE if lone else SEQUENCE_PATIENCE) if self._pending else None
        return SEQUENCE_PATIENCE

    def feed(self, data: bytes) -> Iterator[Report]:
        data, self._pending, at = self._pending + data, b"", 0
        while at < len(data):
            if self._paste is not None:
                end = data.find(_PASTE_END, at)
                stop = end if end >= 0 else max(at, len(data) - len(_PASTE_END))
                self._paste = (self._paste + data[at:stop])[:LONGEST_PASTE]
                if end < 0:
                    self._pending = data[stop:]
                    return
                at = end + len(_PASTE_END)
                yield self._end_paste()
            elif token := _TOKEN.match(data, at):
                at = token.end()
                yield from self._read(token)

    def give_up(self) -> Iterator[Report]:
        """No more is coming: what looked like the start of a sequence was keys, or noise."""
        pending, self._pending = self._pending, b""
        rest = pending.lstrip(b"\x1b")
        escapes = len(pending) - len(rest)
        if self._paste is not None:
            self._paste += pending
            yield self._end_paste()
        elif escapes > 2:  # No finger is that quick, so Esc is being held.
            yield Stroke("escape", action=Action.REPEAT)
        elif len(rest) < 2:
            yield from [Stroke("escape")] * escapes
            yield from self.feed(rest)

    def _end_paste(self) -> Pasted:
        pasted, self._paste = self._paste or b"", None
        return Pasted(pasted.decode(errors="ignore"))

    def _read(self, token: re.Match[bytes]) -> Iterator[Report]:
        match token.lastgroup:
            case "text":
                yield from filter(None, map(_typed, self._utf8.decode(token[0])))
            case "unfinished":
                self._pending = token[0] if token[0].strip(b"\x1b") else token[0][:3]
            case "escape":
                yield Stroke("escape")
            case "old_mouse":
                code, x, y = (byte - 32 for byte in token["old_mouse"])
                yield _mouse(code, x, y, released=code & 0b1100011 == 3)
            case "version":
                yield Version(token["version"].decode())
            case "console":
                yield Stroke(f"f{token['console'][0] - ord('@')}")
            case "shifted" if key := _BY_LETTER.get(token["shifted"].decode()):
                yield Stroke(key)
            case "final" if _NUMBERS.fullmatch(numbers := token["numbers"].decode()):
                if report := self._sequence(numbers, token["final"].decode()):
                    yield report

    def _sequence(self, numbers: str, final: str) -> Report | None:
        fields = [[int(n or 0) for n in f.split(":")] for f in numbers.lstrip("<?").split(";")]
        first, second, third, *_ = *fields, [0], [0]
        if numbers.startswith("<"):
            return _mouse(first[0], second[0], third[0], final == "m") if final in "Mm" else None
        if numbers.startswith("?"):
            if final == "u":
                wanted = _KITTY_REPORTS_ALL_RELEASES
                self.releases = self._arrow_releases = first[0] & wanted == wanted
        elif final == "R" and first[0] > 1:  # In row 1, it would be F3.
            return CursorAt(first[0], second[0])
        elif final in ("I", "O"):
            self._down = None
            return Focus(final == "I")
        elif (first[0], final) == (200, "~"):
            self._paste = b""
        else:
            return self._key(first, second, third, final)
        return None

    def _key(self, codes: list[int], state: list[int], typed: list[int], end: str) -> Stroke | None:
        held = max(0, state[0] - 1) | (_SHIFT if end == "Z" else 0)
        action = Action(state[1]) if state[1:] in ([2], [3]) else Action.PRESS
        if end == "u":
            key, text = _kitty_key(codes, typed, held)
        else:
            key = _BY_NUMBER.get(codes[0], "") if end == "~" else _BY_LETTER.get(end, "")
            text = ""
        if not (key or text):
            return None
        releases = self._trust(key, action, letter=end == "u")
        return Stroke(key, text, action, bool(held & _CTRL), bool(held & _SHIFT), releases, True)

    def _trust(self, key: str, action: Action, letter: bool) -> bool:
        """Some multiplexers pass on the releases of arrows alone, or promise more than they do."""
        if action is not Action.PRESS:
            self._arrow_releases = True
            self.releases |= letter
        elif key and key == self._down:
            self.releases = False
            self._arrow_releases &= letter
        self._down = key if action is Action.PRESS else None
        return self.releases if letter else self._arrow_releases


def _typed(character: str) -> Stroke | None:
    code = ord(character)
    if code in _CONTROLS:
        return Stroke(_CONTROLS[code], " " if character == " " else "")
    if 1 <= code <= 26:
        return Stroke(chr(code + 96), ctrl=True)
    if printable(character):
        return Stroke(character.lower(), character, shift=character.isupper())
    return None


def _kitty_key(codes: list[int], typed: list[int], held: int) -> tuple[str, str]:
    code, shifted, base, *_ = *codes, 0, 0
    # Ctrl+C goes by the letter on the key, unless the layout has no Latin letters.
    place = code if held & _CTRL and code < 128 else base or code
    text = "".join(map(_character, typed))
    if not text and not held & _CTRL and code not in _KITTY_FUNCTIONS:
        text = _character(shifted or code)
    return _KITTY.get(place) or (
        "" if place in _KITTY_FUNCTIONS else _character(place).lower()
    ), text


def _character(code: int) -> str:
    return chr(code) if code < 0x110000 and printable(chr(code)) else ""


def _mouse(code: int, column: int, row: int, released: bool) -> Mouse:
    x, y, button = max(0, column - 1), max(0, row - 1), (code + 1) & 3
    if code & 64:
        return Mouse("move" if code & 2 else "wheel down" if code & 1 else "wheel up", x, y)
    if code & 32:
        return Mouse("move", x, y, button)
    return Mouse("up" if released else "down", x, y, button or 1)
