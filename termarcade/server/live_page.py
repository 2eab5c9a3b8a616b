"""A page that follows the hall's news."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from termarcade.ui.page import Page

if TYPE_CHECKING:
    from termarcade.server.remote_arcade import RemoteArcade


class LivePage(Page):
    if TYPE_CHECKING:
        app: RemoteArcade

    def update(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._listener = partial(self.app.guarded, self.update)
        self.app.hall.listeners.add(self._listener)
        self.update()

    def on_unmount(self) -> None:
        self.app.hall.listeners.discard(self._listener)
