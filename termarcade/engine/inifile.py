"""Reads and edits a file of Name=Value lines, whatever the names mean."""

import codecs
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

LARGEST = 64 * 1024

_BOM = "\ufeff"
_QUOTED = r"""\s*(?:"((?:[^"]|"")*)"|'([^']*)'|[“‘]([^”’]*)[”’])(?=\s*(?:$|#|;|//))"""
# Beside a comma these marks are keys, and "Team #2" is a name.
_COMMENT = r"(?:(?:^|(?<=[^,\s]))\s+|^)(?:#(?!\d)|;|//)(?!\s*,)"


class Entry(NamedTuple):
    line: int
    name: str
    value: str | None
    """None on a line that has no equals sign."""


def entries(data: bytes) -> Iterator[Entry]:
    """Every line but the blank ones, the comments and the section headers."""
    for number, line in enumerate(_lines(data), 1):
        line = line.lstrip(_BOM).strip().encode(errors="surrogateescape").decode(errors="replace")
        if line and not line.startswith(("#", ";", "//", "[")):
            name, equals, rest = line.partition("=")
            yield Entry(number, name.strip(), _split(rest)[0] if equals else None)


def edited(data: bytes, changes: Mapping[str, str], remarks: Mapping[str, str] = {}) -> bytes:
    """The file with these values, and all else kept. A remark goes once, above its first name."""
    lines = _lines(data)
    newline = "\r\n" if lines and lines[0].endswith("\r\n") else "\n"
    present = {entry.name.casefold() for entry in entries(data) if entry.value is not None}
    for name, value in changes.items():
        if value.strip() and name.casefold() not in present:
            if lines and not lines[-1].endswith(("\r", "\n")):
                lines[-1] += newline
            lines.append(f"{name}={newline}")

    values = {name.casefold(): " ".join(value.split()) for name, value in changes.items()}
    remarks = {name.casefold(): remark for name, remark in remarks.items()}
    mark = _BOM if lines and lines[0].startswith(_BOM) else ""
    original, written = "".join(lines), []
    for line in lines:
        line = line.lstrip(_BOM)
        name = line.partition("=")[0].strip().casefold()
        if name in remarks and remarks[name] not in original:
            written.append(f"# {remarks[name]}{newline}")
            original += remarks[name]
        written.append(_with_value(line, values[name]) if name in values else line)
    return (mark + "".join(written)).encode(*_codec(data))


def _codec(data: bytes) -> tuple[str, str]:
    """Bytes that are not UTF-8, as in an old comment, are written back as they came."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16", "replace"
    return "utf-8", "surrogateescape"


def _lines(data: bytes) -> list[str]:
    return re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", data.decode(*_codec(data)))


def _split(rest: str) -> tuple[str, str]:
    """What follows the equals sign, as the value and the comment after it."""
    if quoted := re.match(_QUOTED, rest):
        doubled, *others = quoted.groups("")
        return "".join([doubled.replace('""', '"'), *others]).strip(), rest[quoted.end() :]
    comment = re.search(_COMMENT, rest)
    end = comment.start() if comment else len(rest)
    return rest[:end].strip(), rest[end:]


def _with_value(line: str, value: str) -> str:
    body = line.rstrip("\r\n")
    name, equals, rest = body.partition("=")
    old, comment = _split(rest)
    if equals and old == value:
        return line
    comment = comment if comment[:1] in ("", " ", "\t") else f" {comment}"
    if any(_split(f"{value}{after}")[0] != value for after in ("", comment)):
        value = '"{}"'.format(value.replace('"', '""'))
    space = " " if rest.startswith(" ") else ""
    return f"{name}={space}{value}{comment}{line[len(body) :]}"
