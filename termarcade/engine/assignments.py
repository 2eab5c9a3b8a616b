"""Files of `name = value` lines, which people edit by hand and forms edit in place.

Names ignore case. Comments start with # or ;, and they and [headers] mean nothing.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from termarcade.engine.options import Refusal

LARGEST = 65536

_LINES = re.compile(r"([^\r\n]*)([\r\n]*)")
_LINE_END = re.compile(r"\r\r?\n|\r|\n")
_QUOTED = re.compile(r"""(["'“‘])(.*?)(?:\1|[”’])(?=\s*(?:[#;]|$))""")
_COMMENT = re.compile(r"(?:^|(?<=\s))[#;]")
_BOM = "\ufeff"


class Assignment(NamedTuple):
    line: int
    name: str
    value: str | None
    """None on a line that has no equals sign."""
    comment: str = ""


def read(content: bytes) -> Iterator[Assignment]:
    for number, line in enumerate(_LINE_END.split(_text(content).removeprefix(_BOM)), 1):
        if found := _parse(number, line):
            yield found


def write(content: bytes, changes: Mapping[str, str], equals: str = " = ") -> bytes:
    """Set some names and keep everything else. An empty value removes its line."""
    text = _text(content)
    wanted = {name.casefold(): (name, value) for name, value in changes.items()}
    missing = dict(wanted)
    out = [_BOM] * text.startswith(_BOM)
    for line, ending in _LINES.findall(text.removeprefix(_BOM)):
        found = _parse(0, line)
        if found and (key := found.name.casefold()) in wanted:
            missing.pop(key, None)
            value = wanted[key][1]
            setting = f"{found.name}{equals}{_quoted(value)}" if value else ""
            line = f"{setting}  {found.comment}".strip()
            ending = ending if line else _LINE_END.sub("", ending, 1)
        out.append(line + ending)
    newline = match[0] if (match := _LINE_END.search(text)) else "\n"
    added = [
        f"{name}{equals}{_quoted(value)}{newline}" for name, value in missing.values() if value
    ]
    kept = "".join(out)
    if added and kept.removeprefix(_BOM) and not kept.endswith(("\r", "\n")):
        kept += newline
    return (kept + "".join(added)).encode(errors="surrogateescape")


def _text(content: bytes) -> str:
    if len(content) > LARGEST:
        raise Refusal(f"It is larger than {LARGEST // 1024} kB, so it is not a settings file.")
    if b"\0" in content:
        raise Refusal("It has NUL bytes, so it is UTF-16 or not text. Save it as UTF-8.")
    return content.decode(errors="surrogateescape")


def _parse(number: int, line: str) -> Assignment | None:
    line = line.strip()
    if not line or line[0] in "#;" or (line[0] == "[" and "]" in line):
        return None
    name, equals, rest = (part.strip() for part in line.partition("="))
    if not equals:
        return Assignment(number, name, None)
    if quoted := _QUOTED.match(rest):
        return Assignment(number, name, quoted[2], rest[quoted.end() :].strip())
    end = comment.start() if (comment := _COMMENT.search(rest)) else len(rest)
    return Assignment(number, name, rest[:end].strip(), rest[end:])


def _quoted(value: str) -> str:
    """The plainest spelling that reads back as the value."""
    spellings = (value, f'"{value}"', f"'{value}'")
    readings = ((spelling, _parse(0, f"name={spelling}")) for spelling in spellings)
    return next((spelling for spelling, back in readings if back and back.value == value), value)
