"""The box over a finished game: the score, its place, and what to do next."""

import time
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from termarcade.storage.boards import Standing
from termarcade.storage.preferences import NAMES
from termarcade.terminal.reports import Mouse, Report, Stroke
from termarcade.ui.dialogs import Picker, Prompt
from termarcade.ui.page import Dialog
from termarcade.ui.palette import ALARM, BRIGHT, GOLD, TEXT
from termarcade.ui.widgets import Notice, PushButton, Title

if TYPE_CHECKING:
    from termarcade.ui.play import Play

HAMMERING = 0.7
"""Seconds that a game key must rest before it counts here: more than a held key's silence."""


class GameOver(Dialog):
    def __init__(self, play: "Play") -> None:
        super().__init__()
        self._play = play
        self._contest = contest = play.contest
        self._result = max(map(contest.result_of, play.seats or [0]), key=lambda r: r.score)
        entered = contest.entrants.keys() & play.seats
        self._ranked = bool(entered) and contest.saving is not None
        self._entry_id = contest.entry_ids[self._result.seats[0]]
        self._place = Notice("Saving…" * self._ranked, id="place")

    def compose(self) -> ComposeResult:
        game, result = self._play.game, self._result
        with Vertical(classes="box"):
            # Among several seats, the game's own colour could be taken for the winner's.
            yield Title(result.headline, colour=BRIGHT if self._contest.names[1:] else game.colour)
            yield Notice(f"Score {game.score_format.format(result.score)}", BRIGHT)
            yield Notice("   ".join(f"{name} {value}" for name, value in result.details.items()))
            yield self._place
            with Horizontal(classes="buttons"):
                again = "Rematch" if self._contest.shared else "Play again"
                yield PushButton("Lobby" if self._play.spectating else again, self._again)
                if self._ranked:
                    yield PushButton("High scores", self._scores)
                    yield PushButton("Rename", self._ask_whom)
                yield PushButton("Menu", self.back)

    def on_mount(self) -> None:
        if self._ranked and self._contest.saving:
            self.after(self._contest.saving, self._show_place)

    def take(self, report: Report) -> bool:
        """Swallow whichever of the game's keys is still being hammered."""
        match report:
            case Stroke():
                key = self.app.layout.place(report)
            case Mouse("down" | "up"):
                key = "mouse1"
            case _:
                return False
        now, struck = time.monotonic(), self._play.struck
        if hammered := now - struck.get(key, -HAMMERING) < HAMMERING:
            struck[key] = now
        return hammered

    def back(self) -> None:
        self.app.open_menu()

    def _again(self) -> None:
        self.app.again(self._play)

    def _scores(self) -> None:
        self.app.open_scores(self._contest.ticket.key, self._entry_id, self._again)

    def _ask_whom(self) -> None:
        entrants = self._contest.entrants
        seats = {f"{seat + 1}  {entrants[seat].who.name}": seat for seat in self._play.seats}
        if len(seats) == 1:
            self._ask_name(*seats.values())
        else:
            self.app.push_screen(Picker("Rename", list(seats), lambda n: self._ask_name(seats[n])))

    def _ask_name(self, seat: int) -> None:
        name = self._contest.entrants[seat].who.name
        self.app.push_screen(Prompt(f"A new name for {name}", name, partial(self._rename, seat)))

    def _rename(self, seat: int, text: str) -> None:
        preference = NAMES[self._play.seats.index(seat)].name
        self.app.prefer({preference: text})
        who = self._contest.entrants[seat].who
        self._contest.rename(seat, replace(who, name=self.app.preferences[preference]))
        self.on_mount()

    def _show_place(self, standing: Standing) -> None:
        place = standing.place(self._entry_id) or len(standing.entries)
        team = standing.entries[place - 1].team
        text = f"{team}: place {place:,} of {len(standing.entries):,} on {standing.key.title}"
        if not standing.saved:
            self._place.say(standing.notices[-1], ALARM)
            return
        earlier = any(entry.id not in self._contest.entry_ids for entry in standing.entries)
        best = place == 1 and earlier and self._result.score > 0
        self._place.say("A new record!\n" * best + text, GOLD if best else TEXT)
        self.app.tell(*standing.notices)
