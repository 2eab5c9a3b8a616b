"""Who is known to the server: each key's name, and the keys that are banned.

It is one file, changed under a lock, so the host's commands work while the server runs.
"""

import base64
import binascii
import unicodedata
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path

import msgspec

from termarcade.engine.options import Refusal
from termarcade.storage.files import locked, reason, replace
from termarcade.storage.preferences import NAMES

FORMAT = 1
BANNED = "This key is banned from the arcade."
_RESERVED = {"", "cpu", "guest"}
_UNSEEN = {*map(chr, range(0xFE00, 0xFE10)), *"\u034f\u115f\u1160\u2800"}
"""Variation selectors and fillers, which show as nothing."""


class _Book(msgspec.Struct):
    format: int = FORMAT
    names: dict[str, str] = {}
    """By identity."""
    banned: set[str] = set()


def identity_of(fingerprint: str) -> str:
    """A key's identity, which also names its folder: the start of its SHA-256, in hex."""
    try:
        digest = base64.b64decode(fingerprint.removeprefix("SHA256:") + "=", validate=True)
    except (binascii.Error, ValueError):
        digest = b""
    if len(digest) != 32:
        raise Refusal(
            f"{fingerprint[:60]!r} is no fingerprint. `ssh-keygen -lf KEY.pub` prints one."
        )
    return digest[:16].hex()


@lru_cache(maxsize=16384)
def _folded(name: str) -> str:
    """Names that differ only in case, width, spaces or invisible characters are one name."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(
        c for c in plain if unicodedata.category(c) not in ("Cf", "Zs") and c not in _UNSEEN
    )


class Register:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "register.json"
        self._stamp: object = None
        self._book = _Book()
        self._owners: dict[str, str] = {}
        self.refresh()

    def __len__(self) -> int:
        return len(self._book.names)

    def refresh(self) -> None:
        """Read the file again if it has changed."""
        try:
            facts = self._path.stat()
            if self._stamp != (stamp := (facts.st_ino, facts.st_mtime_ns, facts.st_size)):
                book = msgspec.json.decode(self._path.read_bytes(), type=_Book)
                if book.format != FORMAT:
                    raise Refusal(
                        f"{self._path.name} is from a newer termarcade. Upgrade this one."
                    )
                self._adopt(book)
                self._stamp = stamp
        except FileNotFoundError:
            pass
        except OSError as error:
            raise Refusal(
                f"server/{self._path.name} cannot be read: {reason(error)}. "
                "Check the data folder, which TERMARCADE_HOME sets."
            ) from error
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise Refusal(
                f"{self._path.name} is damaged ({error}). Restore it from a backup."
            ) from error

    def name_of(self, identity: str) -> str | None:
        return self._book.names.get(identity)

    def is_banned(self, identity: str) -> bool:
        return identity in self._book.banned

    def is_free(self, name: str, identity: str = "") -> bool:
        folded = _folded(name)
        return folded not in _RESERVED and self._owners.get(folded, identity) == identity

    def suggest(self, wish: str, identity: str = "", in_use: Container[str] = ()) -> str:
        """The wished-for name if it will do, or else something near it."""
        for stem in (wish, NAMES[0].default):
            with suppress(Refusal):
                for n in count(1) if _folded(stem) not in _RESERVED else ():
                    name: str = NAMES[0].parse(stem if n == 1 else f"{stem}{n}")
                    if self.is_free(name, identity) and name not in in_use:
                        return name
        raise Refusal("No name is free.")

    def claim(self, name: str, identity: str) -> None:
        """A key has one name, so this frees its last. A guest, with no identity, only borrows."""
        if not self.is_free(name, identity):
            raise Refusal(f"The name {name} is taken. Choose another.")
        if identity and self.name_of(identity) != name:
            with self._editing() as book:
                if not self.is_free(name, identity):
                    raise Refusal(f"The name {name} is taken. Choose another.")
                book.names[identity] = name

    def free(self, name: str) -> None:
        with self._editing() as book:
            del book.names[self.find(name)]

    def set_banned(self, who: str, banned: bool) -> None:
        """`who` is a player's name, or a key's fingerprint."""
        with self._editing() as book:
            identity = identity_of(who) if who.startswith("SHA256:") else self.find(who)
            (book.banned.add if banned else book.banned.discard)(identity)

    def find(self, name: str) -> str:
        if identity := self._owners.get(_folded(name)):
            return identity
        raise Refusal(f"No key has the name {name!r}. The server's log shows who has come in.")

    def _adopt(self, book: _Book) -> None:
        self._book = book
        self._owners = {_folded(name): identity for identity, name in book.names.items()}

    @contextmanager
    def _editing(self) -> Iterator[_Book]:
        try:
            with locked(self._path.parent):
                self.refresh()
                book = _Book(FORMAT, dict(self._book.names), set(self._book.banned))
                yield book
                replace(self._path, msgspec.json.format(msgspec.json.encode(book)) + b"\n")
                self._adopt(book)
        except OSError as error:
            raise Refusal(f"{self._path.name} cannot be written: {reason(error)}.") from error
