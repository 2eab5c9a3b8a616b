"""Runs the arcade in the terminal from which the program was started."""

import asyncio
import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from termarcade.audio.loudspeaker import speaker_for
from termarcade.storage.files import DISK
from termarcade.storage.home import Home
from termarcade.storage.shelf import Shelf
from termarcade.terminal.local import local_terminal, require_terminal
from termarcade.ui.arcade import Arcade

WARM_UP_AFTER = 0.15
"""Seconds from the first screen until what the next ones need is loaded."""


def launch(opening: Callable[[Arcade], object] | None = None) -> None:
    require_terminal()
    home = Home.of_user()
    try:
        asyncio.run(_run(home, opening))
    finally:
        DISK.submit(home.boards.last_try).result()


async def _run(home: Home, opening: Callable[[Arcade], object] | None) -> None:
    terminal = local_terminal()
    speaker = speaker_for(os.environ, terminal.bell)
    arcade = Arcade(terminal, home, Shelf(home.folder), speaker, opening)
    asyncio.get_running_loop().call_later(WARM_UP_AFTER, _warm_up)
    try:
        await arcade.serve()
    finally:
        speaker.close()
        with suppress(OSError):  # The terminal may be gone.
            for line in arcade.last_words:
                print(line, file=sys.stderr)


def _warm_up() -> None:
    import termarcade.terminal.layers
    import termarcade.ui.play
    import termarcade.ui.start  # noqa: F401

    # What is loaded by now lives to the end, and collections that skip it cannot drop a frame.
    gc.freeze()
    gc.enable()
