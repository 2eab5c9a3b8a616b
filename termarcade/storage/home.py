"""The folder in which everything is stored."""

from __future__ import annotations

import os
import time
import traceback
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from termarcade.storage.boards import Boards
    from termarcade.storage.replays import Replays


class Home:
    """Its stores load when first used, which keeps them off the way to the menu."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @staticmethod
    def of_user() -> Home:
        if chosen := os.environ.get("TERMARCADE_HOME"):
            return Home(Path(os.path.expanduser(chosen)).absolute())  # noqa: PTH111 (never raises)
        from platformdirs import user_data_path

        return Home(user_data_path("termarcade", appauthor=False))

    @cached_property
    def boards(self) -> Boards:
        from termarcade.storage.boards import Boards

        return Boards(self.folder / "leaderboards")

    @cached_property
    def replays(self) -> Replays:
        from termarcade.storage.replays import Replays

        return Replays(self.folder / "replays")

    def log_crash(self, error: BaseException) -> Path:
        path = self.folder / "logs" / time.strftime("crash-%Y%m%d-%H%M%S.log")
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            traceback.print_exception(error, file=log)
        return path
