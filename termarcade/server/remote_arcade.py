"""One remote player's arcade: the same app as at home, with a lobby, an identity and limits."""

from __future__ import annotations

import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from termarcade.audio.speaker import Speaker
from termarcade.contest import Contest, Entrant
from termarcade.engine.game import Game
from termarcade.engine.options import Refusal
from termarcade.server.hall import Hall, log
from termarcade.server.limits import KEY_COST, Allowance
from termarcade.server.lobby import Lobby
from termarcade.server.register import BANNED
from termarcade.server.room import TableRoom
from termarcade.server.tables import GameTable
from termarcade.storage.preferences import NAMES
from termarcade.storage.scores import Who
from termarcade.storage.shelf import Locker
from termarcade.terminal.reports import Report, Stroke
from termarcade.terminal.terminal import Terminal
from termarcade.ticket import Ticket
from termarcade.ui.arcade import Actions, Arcade
from termarcade.ui.page import Page
from termarcade.ui.play import Play
from termarcade.ui.start import Start

SILENT_AFTER = 2
"""Seconds without an answer, after which a link is taken to be down."""
WARNING_SECONDS = 60
_NAME = NAMES[0]


class RemoteArcade(Arcade):
    CSS_PATH = [Arcade.CSS_PATH, Path(__file__).with_name("lobby.tcss")]  # type: ignore[assignment]  # noqa: RUF012

    def __init__(
        self,
        terminal: Terminal,
        hall: Hall,
        locker: Locker,
        identity: str,
        player: str,
        name: str,
        game: Game | None,
    ) -> None:
        super().__init__(
            terminal, hall.home, locker, Speaker(terminal.bell), lambda _: self._arrive(game)
        )
        self.hall = hall
        self.identity = identity
        """Empty for a guest."""
        self.table: GameTable | None = None
        self.leaving = False
        self.farewell = ""
        """Why they were shown out, if they were."""
        self._player = player
        self._allowance = Allowance(hall.limits.input_rate)
        self._active = time.monotonic()
        self._warned = self._silent = False
        self.preferences.assume(_NAME.name, name)

    @property
    def ticks_a_frame(self) -> float:
        return self.hall.governor.ticks_a_frame

    @property
    def player_name(self) -> str:
        return str(self.preferences[_NAME.name])

    @property
    def label(self) -> str:
        return self.entrant(0).who.label

    @property
    def contest(self) -> Contest | None:
        """The one in which they are playing now."""
        play = self.playing
        return play.contest if play and play.seats and not play.contest.done else None

    @property
    def link_is_silent(self) -> bool:
        return self.terminal.pacer.silence > SILENT_AFTER

    # Identity and limits

    def entrant(self, nth: int) -> Entrant:
        """Friends at the same keyboard are guests, since the key vouches for one name alone."""
        owner = "" if nth else self.identity
        return Entrant(Who(self.preferences[NAMES[nth].name], not owner, owner), self._player)

    def prefer(self, texts: Mapping[str, str]) -> None:
        """A blank name is no change, since the default would free the one that the key holds."""
        texts = {name: text for name, text in texts.items() if text or name != _NAME.name}
        for option in NAMES:
            if option.name in texts:
                name = option.parse(texts[option.name] or option.default)
                if name != self.preferences[option.name]:
                    self.hall.register.claim(name, self.identity if option is _NAME else "")
                    self.hall.changed()
        super().prefer(texts)

    def play(self, ticket: Ticket, demonstration: bool = False) -> None:
        if ticket.setup.weight > self.hall.limits.heaviest:
            raise Refusal(
                f"That is {ticket.setup.weight:.1f} times as heavy as a standard game, and this "
                f"server allows {self.hall.limits.heaviest:g}. Allow fewer things at once."
            )
        super().play(ticket, demonstration)

    def charge(self, cost: int) -> bool:
        """Count some input, and say whether to take it."""
        if not self._allowance.spend(cost):
            rate = self.hall.limits.input_rate // 1000
            self.guarded(self.dismiss, f"Too much input: the limit is {rate} kB a second.")
        return self._allowance.spend(0)

    def command(self, stroke: Stroke) -> bool:
        self._stir()
        return not self.charge(KEY_COST) or super().command(stroke)

    def intercept(self, report: Report) -> bool:
        self._stir()
        return super().intercept(report)

    def window_changed(self) -> None:
        super().window_changed()
        self._mention_window()

    def look_over(self) -> None:
        """Called a few times a second, for whatever no event announces."""
        self._follow_register()
        self._mind_idling()
        self._mind_link()
        self.terminal.drained()

    def _follow_register(self) -> None:
        register = self.hall.register
        if register.is_banned(self.identity):
            self.dismiss(BANNED)
        elif name := register.name_of(self.identity):
            self.preferences.assume(_NAME.name, name)
        elif self.identity:
            self.dismiss("The host has freed your name. Connect again to choose another.")

    def _mind_idling(self) -> None:
        allowed = self.hall.limits.idle_seconds
        left = self._active + allowed - time.monotonic()
        if left <= 0:
            self.dismiss(f"You pressed no key for {allowed:,} seconds. Come back any time.")
        elif left <= min(WARNING_SECONDS, allowed / 2) and not self._warned:
            self._warned = True
            warning = f"Still there? Press a key within {left:.0f} seconds to stay connected."
            self.notify(warning, timeout=left)

    def _mind_link(self) -> None:
        """A quiet link may come back, so its seat is minded long before it is given up."""
        was_silent, self._silent = self._silent, self.link_is_silent
        play, contest = self.playing, self.contest
        if self._silent == was_silent or not (play and contest):
            return
        log.info("%r %s", self.player_name, "has gone quiet" if self._silent else "is back")
        if not self._silent:
            play.on_screen_resume()  # It takes its seats back.
            contest.come_back(play.seats)
        elif contest.shared:
            contest.step_away(play.seats)
        else:
            play.pause()

    def _stir(self) -> None:
        if self._warned:
            self.clear_notifications()
        self._active, self._warned = time.monotonic(), False

    # Coming and going

    def dismiss(self, why: str) -> None:
        if not self.leaving:
            self.leaving, self.farewell = True, why
            self.hung_up()

    def dropped(self) -> None:
        """The link is gone. A key's seat is kept for it; a guest's score is saved as it stands."""
        play = self.playing
        for other in self.hall.players if self.contest else ():
            if other is not self and other.contest is self.contest:
                other.guarded(other.tell, f"{self.label} has dropped out. A bot takes the seat.")
        if play and self.contest and self.identity and not self.leaving:
            self.hall.keep_seat(self.identity, play.contest, play.seats, self.table)
            play.seats = []
            self.playing = None
        self.dismiss("")

    async def serve(self) -> None:
        try:
            await super().serve()
        finally:
            self._leave_table()

    def _arrive(self, game: Game | None) -> None:
        self._mention_window()
        if self.leaving:
            return
        if kept := self.hall.reclaim_seat(self.identity):
            if table := kept.table:
                self._sit_at(table)
            self.attend(kept.contest, kept.seats)
            assert self.playing
            if not kept.contest.shared:
                self.playing.call_after_refresh(self.playing.pause)
            self.playing.call_after_refresh(kept.contest.come_back, kept.seats)
        elif game:
            self.play(Ticket(game, game.setup({})))

    def _mention_window(self) -> None:
        if self.terminal.cropped:
            self.tell("This server uses at most {}×{} of a window.".format(*self.terminal.largest))

    # The lobby and its tables

    def menu_actions(self) -> Actions:
        return {"Lobby": self.open_lobby, **super().menu_actions()}

    def game_actions(self, start: Start) -> Actions:
        actions = super().game_actions(start)
        if start.game.table_sizes:
            actions["Play online"] = partial(start.attempt, partial(self._find_table, start.game))
        return actions

    def go(self, page: Page) -> None:
        stays = isinstance(page, TableRoom) or (
            isinstance(page, Play) and self.table and page.contest is self.table.contest
        )
        if not stays:
            self._leave_table()
        super().go(page)
        self.hall.changed()

    def open_lobby(self) -> None:
        self.go(Lobby())

    def spectate(self, contest: Contest) -> None:
        if contest.done:
            self.notify("That game has just ended.")
        else:
            self.attend(contest, [])

    def quit_game(self, play: Play) -> None:
        if self.table or not play.seats:
            self.open_lobby()
        else:
            super().quit_game(play)

    def open_table(self, game: Game) -> None:
        self.join(GameTable(game, game.table_sizes[0]))

    def join(self, table: GameTable) -> None:
        if not table.has_room and self not in table.members:
            self.notify("That table has just filled up.")
            return
        self._sit_at(table)
        if self not in table.waiting:
            table.waiting.append(self)
        self.go(TableRoom(table))

    def start_table(self) -> None:
        """Whoever has not come back to the table is left behind. Raises Refusal."""
        if (table := self.table) and self in table.waiting:
            absent = table.absent
            table.start(self.home)
            for member in absent:
                member._leave_table()
                member.guarded(member.notify, "The rematch has started without you.")

    def again(self, play: Play) -> None:
        """At a table, the rematch starts when the last member asks for it."""
        if table := self.table:
            self.join(table)
            if not table.absent and (len(table.members) > 1 or not play.contest.shared):
                with suppress(Refusal):
                    self.start_table()
        elif play.contest.shared or not play.seats:
            self.open_lobby()
        else:
            super().again(play)

    def _find_table(self, game: Game) -> None:
        open_tables = (table for table in self.hall.tables if table.game is game and table.has_room)
        self.join(next(open_tables, None) or GameTable(game, game.table_sizes[0]))

    def _sit_at(self, table: GameTable) -> None:
        self.table = table
        if self not in table.members:
            table.members.append(self)
        if table not in self.hall.tables:
            self.hall.tables.append(table)

    def _leave_table(self) -> None:
        if self.table:
            self.table.remove(self)
            self.table = None
            self.hall.changed()
