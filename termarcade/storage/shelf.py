"""Finds the files that a player names, such as maps, and keeps their own."""

import os
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from termarcade.engine.options import File, Refusal
from termarcade.engine.shipped import SHIPPED
from termarcade.storage.files import reason, replace
from termarcade.storage.names import as_text


@dataclass(frozen=True)
class Shelf:
    """At home any path will do: it is tried as given, then among their own and the shipped."""

    own: Path
    others: Sequence[Path] = (SHIPPED,)

    def names(self, kind: File) -> list[str]:
        folders = (root / kind.folder for root in (self.own, *self.others))
        found = (path.name for folder in folders for path in sorted(folder.glob(f"*{kind.suffix}")))
        return list(dict.fromkeys(found))

    def find(self, kind: File, text: str) -> Path | None:
        """A folder that happens to have the name does not hide a file."""
        with _explained(text):
            found = [path for path in self._candidates(kind, text) if path.exists()]
            return min(found, key=Path.is_dir, default=None)

    def load(self, kind: File, text: str) -> Any:
        with self.open(kind, text) as (stream, name):
            return kind.load(stream, name)

    @contextmanager
    def open(self, kind: File, text: str) -> Iterator[tuple[BinaryIO, str]]:
        """The file, and its name as it may be shown."""
        path, shown = self.find(kind, text), as_text(text)
        if path is None:
            known = as_text(", ".join(name.removesuffix(kind.suffix) for name in self.names(kind)))
            hint = f", or give one of: {known}" if known else ""
            raise Refusal(f"{shown} was not found. Check its spelling{hint}.")
        if path.is_dir():
            raise Refusal(f"{shown} is a folder. Name a file in it.")
        with _explained(text), open(path, "rb", opener=_without_waiting) as stream:
            if stream.isatty():
                raise Refusal(f"{shown} is a terminal. Name a file.")
            yield stream, as_text(path.name)

    def destination(self, kind: File, text: str) -> Path:
        """Where a file of this name is saved. A bare name goes among the player's own."""
        with _explained(text, "written"):
            path = as_path(text)
            if path.name != text or path.exists():
                return path
        return self._among_own(kind, text)

    def save(self, kind: File, path: Path, content: bytes) -> None:
        with _explained(path.name, "written"):
            replace(path, content)

    def rescue(self, kind: File, content: bytes) -> Path:
        """Keep unsaved work among the player's own files."""
        path = self._among_own(kind, time.strftime("rescued-%Y%m%d-%H%M%S"))
        self.save(kind, path, content)
        return path

    def whereabouts(self, kind: File, path: Path) -> str:
        if path.parent == self.own / kind.folder:
            return f"{as_text(path.name)}, among your own {kind.folder}"
        return as_text(str(path))

    def _among_own(self, kind: File, name: str) -> Path:
        return self.own / kind.folder / (name.removesuffix(kind.suffix) + kind.suffix)

    def _candidates(self, kind: File, text: str) -> list[Path]:
        return [as_path(text), *self._shelved(kind, text)]

    def _shelved(self, kind: File, text: str) -> list[Path]:
        roots = (self.own, *self.others)
        return [root / kind.folder / name for root in roots for name in (text, text + kind.suffix)]


@dataclass(frozen=True)
class Locker(Shelf):
    """A remote player's shelf. It takes plain names and never paths, and has limits."""

    most_files: int = 20
    largest_file: int = 65536

    def destination(self, kind: File, text: str) -> Path:
        return self._among_own(kind, _plain_name(text))

    def save(self, kind: File, path: Path, content: bytes) -> None:
        if len(content) > self.largest_file:
            raise Refusal(f"A file may be at most {self.largest_file // 1024} kB here.")
        if not path.exists() and len(list(path.parent.glob(f"*{kind.suffix}"))) >= self.most_files:
            raise Refusal(
                f"You may keep {self.most_files} {kind.suffix} files here. Save over one of them."
            )
        super().save(kind, path, content)

    def rescue(self, kind: File, content: bytes) -> Path:
        """A full locker still has one spare place."""
        try:
            return super().rescue(kind, content)
        except Refusal:
            path = self._among_own(kind, "rescued")
            super().save(kind, path, content[: self.largest_file])
            return path

    def _candidates(self, kind: File, text: str) -> list[Path]:
        return [
            path for path in self._shelved(kind, _plain_name(text)) if path.suffix == kind.suffix
        ]


def as_path(text: str) -> Path:
    if not text:
        raise Refusal("The file's name is empty. Give a name or a path.")
    if "\0" in text:
        raise Refusal(f"{text[:200]!r} has a NUL character, which no file name can. Delete it.")
    return Path(os.path.expanduser(text))  # noqa: PTH111 (it leaves an unknown ~user be)


def _plain_name(text: str) -> str:
    if not re.fullmatch(r"\w[\w .-]{0,47}", text):
        raise Refusal(
            f"{text[:48]!r} cannot name a file here. Use up to 48 letters, digits and dashes."
        )
    return text


def _without_waiting(path: str, flags: int) -> int:
    """Opening a pipe that nobody writes to would otherwise never return."""
    descriptor = os.open(path, flags | getattr(os, "O_NONBLOCK", 0))
    if os.name == "posix":
        os.set_blocking(descriptor, True)
    return descriptor


@contextmanager
def _explained(name: str, verb: str = "read") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"{as_text(name[:200])} cannot be {verb}: {reason(error)}.") from error
