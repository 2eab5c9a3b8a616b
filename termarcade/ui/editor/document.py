"""A map file that is open in the editor."""

import codecs
from io import BytesIO
from pathlib import Path

from termarcade.engine.options import Refusal
from termarcade.games.shoot import MAP
from termarcade.games.shoot.arena import HEIGHT
from termarcade.games.shoot.drafting import Draft
from termarcade.games.shoot.mapfile import LARGEST, LINE_END, mapped_part, read_lines
from termarcade.storage.shelf import Shelf, as_path


class Document:
    """It keeps whatever the file had beyond the map, byte for byte, and its line endings."""

    def __init__(self, shelf: Shelf, name: str = "", path: Path | None = None) -> None:
        self.shelf = shelf
        self.name = name
        self.path = path
        """Where Save writes."""
        self.draft = Draft()
        self._original: bytes | None = None
        self._saved_lines = self.draft.lines

    @staticmethod
    def opened(shelf: Shelf, name: str) -> "Document":
        """Someone else's map, such as a shipped one, is saved as the player's own copy."""
        with shelf.open(MAP, name) as (stream, shown):
            content = stream.read(LARGEST + 1)
        if len(content) > LARGEST:
            raise Refusal(f"{shown} passes 16 MB, which is too much to edit. Trim its notes first.")
        document = Document(shelf, shown, shelf.destination(MAP, name))
        document._original = content
        if content:
            document.draft = Draft(read_lines(BytesIO(content), shown))
            document._saved_lines = document.draft.lines
        return document

    @staticmethod
    def named_on_command_line(shelf: Shelf, name: str) -> "Document":
        """A new file goes exactly where the player said."""
        if shelf.find(MAP, name):
            return Document.opened(shelf, name)
        path = as_path(name)
        if not path.parent.is_dir():
            raise Refusal(f"The folder {str(path.parent)!r} does not exist. Make it first.")
        return Document(shelf, path.name, path)

    @property
    def changed(self) -> bool:
        return self.draft.lines != self._saved_lines

    def would_overwrite(self, path: Path) -> bool:
        """Whether another file is there, or this one as someone else has since changed it."""
        try:
            original = self._original if path == self.path else None
            same_size = original is not None and path.stat().st_size == len(original)
            return path.exists() and not (same_size and path.read_bytes() == original)
        except OSError:
            return False

    def save(self, path: Path) -> None:
        content = self.content()
        self.shelf.save(MAP, path, content)
        self.path, self.name = path, path.name
        self._original = content
        self.count_as_saved()

    def count_as_saved(self) -> None:
        self._saved_lines = self.draft.lines

    def content(self) -> bytes:
        original = self._original or b""
        body = original.removeprefix(codecs.BOM_UTF8)
        newline = found[0] if (found := LINE_END.search(body)) else b"\n"
        *old_lines, notes = [*LINE_END.split(body, HEIGHT), *[b""] * HEIGHT][: HEIGHT + 1]
        lines = (
            _bytes(line) + old[len(_bytes(mapped_part(old))) :] + newline
            for line, old in zip(self.draft.lines, old_lines, strict=True)
        )
        return original[: len(original) - len(body)] + b"".join(lines) + notes


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
