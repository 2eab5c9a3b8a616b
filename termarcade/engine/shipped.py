"""Where the maps and house boards that ship with the arcade are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent

SHIPPED = _PACKAGE if (_PACKAGE / "maps").is_dir() else _PACKAGE.parent
"""A wheel has those folders inside the package, and a checkout beside it."""
