"""The commands that `ssh HOST ...` runs without a screen. There are no others."""

import shlex
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from io import BytesIO

from termarcade.commands.scores import report
from termarcade.engine.options import Refusal
from termarcade.games import GAMES
from termarcade.storage.files import on_disk
from termarcade.storage.home import Home
from termarcade.storage.shelf import Locker
from termarcade.ui.editor import MAP

USAGE = f"""\
ssh HOST                        opens the arcade
ssh -t HOST GAME                goes straight into {", ".join(GAMES)}
ssh HOST scores [GAME] [--json] prints the boards
ssh HOST map add NAME < FILE    checks a map and adds it to your own
ssh HOST map get NAME           prints a map
ssh HOST map remove NAME        removes one of your own
ssh HOST map list               lists the maps that you can play
"""


def stores(command: str) -> bool:
    return command.split()[:2] == ["map", "add"]


@dataclass
class Errand:
    home: Home
    locker: Locker
    has_key: bool
    upload: Callable[[], Awaitable[bytes]]

    async def run(self, command: str) -> str | bytes:
        try:
            words = shlex.split(command[:500])
        except ValueError:
            words = []
        match words:
            case ["help" | "--help"]:
                return USAGE
            case ["scores", *rest] if len(games := [word for word in rest if word != "--json"]) < 2:
                text, _ = await on_disk(report, self.home.boards, "".join(games), "--json" in rest)
                return text + "\n"
            case ["map", "list"]:
                return "".join(f"{name}\n" for name in self.locker.names(MAP))
            case ["map", "get", name]:
                with self.locker.open(MAP, name) as (stream, _):
                    return stream.read(self.locker.largest_file)
            case ["map", "add", name]:
                return await self._add_map(name)
            case ["map", "remove", name]:
                return await on_disk(self._remove_map, name)
            case ["map", *_]:
                raise Refusal(f"That map command is incomplete or unknown.\n{USAGE.rstrip()}")
        raise Refusal(f"This is an arcade, not a shell. It knows only these:\n{USAGE.rstrip()}")

    async def _add_map(self, name: str) -> str:
        if not self.has_key:
            raise Refusal("A guest cannot keep maps. Connect with a key: ssh-keygen makes one.")
        path, content = self.locker.destination(MAP, name), await self.upload()
        notes = MAP.load(BytesIO(content), path.name).notes
        verb = "Replaced" if path.exists() else "Added"
        await on_disk(self.locker.save, MAP, path, content)
        return "\n".join([f"{verb} {path.name}. Play it as a custom game.", *notes, ""])

    def _remove_map(self, name: str) -> str:
        path = self.locker.destination(MAP, name)
        if not path.is_file():
            raise Refusal(f"You have no map of your own called {path.name}.")
        path.unlink()
        return f"Removed {path.name}.\n"
